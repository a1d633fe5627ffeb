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
from contextlib import contextmanager

from tests.support.candidate import answer, begin_interview, ok
from tests.support.interviews import CHINESE_RESUME, GOOD, HALF, POINTS, QUESTION, RESUME, Sitting
from tests.support.mesh import GREENROOM, clean_environment

PROMPT = "\x1b[?2004h"  # The prompt turns bracketed paste on.
SECOND = QUESTION | {"text": "And what does a second index cost?"}
FIRST = "I explain the approach, [bold]in full[/bold] \x1b[2J.\nThen it gives the result."


def test_an_interview_is_left_taken_up_again_and_shown_to_the_browser(mesh, tmp_path):
    resume, saved = tmp_path / "my cv.txt", tmp_path / "report.md"
    resume.write_text(RESUME)

    left = mesh.command("practice", resume, "--questions", 2, "--follow-ups", 0, input=f"{FIRST}\n\n/quit\n")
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
    resume, questions = tmp_path / "cv.txt", tmp_path / f"{escapes} questions.csv"
    resume.write_text(RESUME)
    questions.write_text(f"Question,Answer\nWhat is odd{escapes}?,Not even\n", encoding="utf-8")
    user = mesh.user()
    interview_id = begin_interview(user)
    ok(answer(user, interview_id, "1", f"I measured {escapes} first."))

    asked = mesh.command("practice", resume, "--question-list", questions, input="")
    questions.write_text(f"Question{escapes},Question,question\nA?,B?,C?\n", encoding="utf-8")
    refused = mesh.command("practice", resume, "--question-list", questions, input="")
    path = f"/v1/interviews/{interview_id}/report/export"
    exports = {name: user.get(path, params={"format": name}).text for name in ("markdown", "html", "json")}
    with zipfile.ZipFile(io.BytesIO(user.get("/v1/account/export").content)) as archive:
        exports["account"] = archive.read(f"interview/interviews/{interview_id}.json").decode()

    assert (asked.returncode, "odd" in asked.stdout) == (0, True), asked.stderr
    assert (refused.returncode, "title" in refused.stderr) == (1, True)
    assert not controls.search(asked.stdout + asked.stderr + refused.stdout + refused.stderr)
    assert [name for name, text in exports.items() if controls.search(text) or "title" not in text] == []
    assert escapes in json.loads(exports["json"])["questions"][0]["turns"][0]["answer"]


def own_interview(mesh, **fields):
    return Sitting(mesh.admin(), questions=[QUESTION, SECOND], **fields)


def test_asides_a_mishearing_a_follow_up_and_the_close_make_one_conversation(mesh):
    sitting, misheard = own_interview(mesh, max_follow_ups=1), f"{GOOD} (pass)"
    typed = ["/answer", "/repeat", "/clarify Which database?", "/wait", HALF, "/hint", "", f"{POINTS[1]}\n"]
    typed += [f"{misheard}\n", "/answer", "What would I do first?\n", "/skip"]

    said = mesh.command("practice", "--interview", sitting.id, input="\n".join(typed), check=True).stdout

    rest = " ".join(said.replace("│", "").split())
    for expected in (
        *("Hello", "There are none to send", "Sure.", "Any kind of database", "Take your time", "85 at most"),
        *("The rest comes after the follow-up", "Question 1 of 2 · follow-up 1", "Question 2 of 2"),
        *("like to ask me", "That was taken as a pass", "90 / 100", "good one to ask", "Your report is ready"),
        "85 at most, after hints",
    ):
        assert expected in rest, said
        rest = rest.partition(expected)[2]
    assert ("-F1" in said, POINTS[1] in said.partition("follow-up 1")[0]) == (False, False)
    assert [turn["answer"] for turn in sitting.turns()] == [HALF, POINTS[1], misheard]


def test_an_exam_shows_its_marks_only_at_the_end(mesh):
    sitting = own_interview(mesh, exam_mode=True, max_follow_ups=1)

    during = mesh.command("practice", "--interview", sitting.id, input=f"{HALF}\n\n{GOOD}\n\n", check=True).stdout
    after = mesh.command("practice", "--interview", sitting.id, input=f"{GOOD}\n\n", check=True).stdout

    assert ("/ 100" in during, during.count("The marks come after the exam")) == (False, 2)
    first_score = f"{sitting.turns()[0]['evaluation']['score']} / 100"
    assert ("Question 1, follow-up 1" in after, first_score in after, "-F1" in after) == (True, True, False)


def test_a_tone_and_a_length_are_chosen_and_the_same_command_goes_on(mesh, tmp_path):
    resume = tmp_path / "cv.txt"
    resume.write_text(RESUME)
    command = ("practice", resume, "--tone", "tough", "--minutes", 20, "--format", "deep-dive")

    left, ended = mesh.command(*command, input="/quit\n").stdout, mesh.command(*command, input="/finish\n").stdout

    assert ("I'll press you" in left, "Question 1 of 5" in left, "Going on" in ended) == (True, True, True)
    assert "not both" in mesh.command(*command, "--questions", 2, input="").stderr


@contextmanager
def at_a_terminal(mesh, *arguments):
    """Yields a function that types something, then reads until it sees something."""
    keyboard, terminal = pty.openpty()
    command = [*GREENROOM, "practice", *arguments, "--data-dir", mesh.data_dir]
    environment = clean_environment() | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    process = subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment)

    def type_until(typed, expected):
        os.write(keyboard, typed.encode())
        seen, deadline = b"", time.monotonic() + 60
        while expected.encode() not in seen:
            assert time.monotonic() < deadline, seen.decode(errors="replace")
            if select.select([keyboard], [], [], 0.1)[0]:
                seen += os.read(keyboard, 65536)
        return seen.decode(errors="replace")

    try:
        type_until("", PROMPT)
        yield type_until
        assert process.wait(60) == 0
    finally:
        process.kill()
        os.close(keyboard)
        os.close(terminal)


def test_at_a_terminal_a_pasted_empty_line_stays_in_the_answer(mesh, tmp_path):
    resume = tmp_path / "简历.txt"
    resume.write_text(CHINESE_RESUME, encoding="utf-8")

    with at_a_terminal(mesh, resume, "--questions", "1", "--follow-ups", "0") as type_until:
        assert "想问我" in type_until("\x1b[200~第一段\n\n第二段\x1b[201~\r第三行\r\r", PROMPT)
        type_until("\r", "--save")

    owner = mesh.admin()
    newest = owner.get("/v1/interviews").json()["interviews"][0]
    [turn] = owner.get(f"/v1/interviews/{newest['id']}/turns").json()["turns"]
    assert turn["answer"] == "第一段\n\n第二段\n第三行"


def test_at_a_terminal_marks_arrive_while_the_next_answer_is_typed_and_an_aside_keeps_it(mesh):
    sitting = own_interview(mesh)
    mesh.model.cue(stage="evaluation", hold_after_chunks=12, times=1)

    with at_a_terminal(mesh, "--interview", sitting.id) as type_until:
        said = type_until(f"{GOOD}\r\r", PROMPT)
        assert (SECOND["text"] in said, "/ 100" in said) == (True, False)
        type_until(POINTS[0], "structure")
        mesh.model.reset()
        assert "90 / 100" in type_until("", SECOND["text"])
        type_until("\r/wait\r", "Take your time")
        type_until(f"{POINTS[1]}\r\r", "like to ask me")
        type_until("/quit\r", "--save")

    assert [turn["answer"] for turn in sitting.turns()] == [GOOD, "\n".join(POINTS)]
