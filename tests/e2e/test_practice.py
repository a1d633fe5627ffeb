"""`greenroom practice`, as a real process against the mesh."""

import io
import json
import os
import pty
import re
import select
import subprocess
import time
import zipfile

from tests.support.candidate import answer, begin_interview, ok
from tests.support.interviews import CHINESE_RESUME, RESUME
from tests.support.mesh import GREENROOM, clean_environment

FIRST = "I explain the approach, [bold]in full[/bold] \x1b[2J.\nThen it gives the result."


def test_an_interview_is_left_taken_up_again_and_shown_to_the_browser(mesh, tmp_path):
    resume, saved = tmp_path / "my cv.txt", tmp_path / "report.md"
    resume.write_text(RESUME)

    left = mesh.command("practice", resume, "--questions", 2, input=f"{FIRST}\n\n/quit\n")
    ended = mesh.command("practice", resume, "--save", saved, input="/skip\n")

    assert (left.returncode, ended.returncode) == (0, 0), left.stderr + ended.stderr
    assert "Question 2 of 2" in left.stdout
    assert "[bold]in full[/bold]" in left.stdout
    assert "\x1b" not in left.stdout
    assert "Question 1 of 2" not in ended.stdout
    assert "Needs work: 45 / 100" in ended.stdout
    assert "Needs work: 45 / 100" in saved.read_text()
    owner = mesh.admin()
    newest = owner.get("/v1/interviews").json()["interviews"][0]
    assert [turn["answer"] for turn in owner.get(f"/v1/interviews/{newest['id']}/turns").json()["turns"]] == [FIRST, ""]


def test_an_unreadable_resume_ends_with_its_cause(mesh, tmp_path):
    resume = tmp_path / "cv.pdf"
    resume.write_bytes(b"%PDF-1.7 and then nothing")

    result = mesh.command("practice", resume, input="")

    assert (result.returncode, "damaged" in result.stderr, "Traceback" in result.stderr) == (1, True, False)


def test_escape_sequences_in_a_file_or_an_answer_reach_neither_the_terminal_nor_an_export(mesh, tmp_path):
    escapes, controls = "\x1b]0;title\x07\x1b[2J\x9b31m\x7f", re.compile("[\x07\x1b\x7f\x9b]")
    resume, questions = tmp_path / "cv.txt", tmp_path / "questions.csv"
    resume.write_text(RESUME)
    questions.write_text(f"odd{escapes},even\n1,2\n", encoding="utf-8")
    user = mesh.user()
    interview_id = begin_interview(user)
    ok(answer(user, interview_id, "1", f"I measured {escapes} first."))

    refused = mesh.command("practice", resume, "--question-list", questions, input="")
    path = f"/v1/interviews/{interview_id}/report/export"
    exports = {name: user.get(path, params={"format": name}).text for name in ("markdown", "html", "json")}
    with zipfile.ZipFile(io.BytesIO(user.get("/v1/account/export").content)) as archive:
        exports["account"] = archive.read(f"interview/interviews/{interview_id}.json").decode()

    assert (refused.returncode, "questions.csv" in refused.stderr) == (1, True)
    assert not controls.search(refused.stdout + refused.stderr)
    assert [name for name, text in exports.items() if controls.search(text) or "title" not in text] == []
    assert escapes in json.loads(exports["json"])["questions"][0]["turns"][0]["answer"]


def test_at_a_terminal_a_pasted_empty_line_stays_in_the_answer(mesh, tmp_path):
    resume = tmp_path / "简历.txt"
    resume.write_text(CHINESE_RESUME, encoding="utf-8")
    keyboard, terminal = pty.openpty()
    command = [*GREENROOM, "practice", resume, "--questions", "1", "--follow-ups", "0", "--data-dir", mesh.data_dir]
    environment = clean_environment() | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    process = subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment)

    def read_until(expected):
        seen, deadline = b"", time.monotonic() + 120
        while expected.encode() not in seen:
            assert time.monotonic() < deadline, seen.decode(errors="replace")
            if select.select([keyboard], [], [], 0.1)[0]:
                seen += os.read(keyboard, 65536)

    try:
        read_until("\x1b[?2004h")  # The prompt turns bracketed paste on.
        os.write(keyboard, "\x1b[200~第一段\n\n第二段\x1b[201~\r第三行\r\r".encode())
        read_until("--save")
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(keyboard)
        os.close(terminal)
    owner = mesh.admin()
    newest = owner.get("/v1/interviews").json()["interviews"][0]
    [turn] = owner.get(f"/v1/interviews/{newest['id']}/turns").json()["turns"]
    assert turn["answer"] == "第一段\n\n第二段\n第三行"
