"""Times what grows with a candidate's past, for one user with 100 interviews and one with 1,000.

uv run python -m benchmarks.history [--interviews 1000]
"""

import argparse
import itertools
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.timing import compare, seconds, worded
from greenroom_interview.planning.bank.loading import load_bank
from tests.support.candidate import answer, begin_interview, ok
from tests.support.interviews import ADVERT, Sitting
from tests.support.mesh import PASSWORD, LocalMesh

QUESTIONS_EACH = 8


def hold_interview(user, questions):
    bank = load_bank("en")
    own = [
        {"text": each.text, "topic": bank.topics[each.topic].name, "key_points": [p.text for p in each.key_points]}
        for each in questions
    ]
    interview_id = begin_interview(user, own)
    for number, question in enumerate(questions[:QUESTIONS_EACH], 1):
        ok(answer(user, interview_id, str(number), question.model_answer))
    return interview_id


def user_with(mesh, interviews):
    user, questions = mesh.user(), itertools.cycle(load_bank("en").questions.values())
    plans = [list(itertools.islice(questions, QUESTIONS_EACH)) for _ in range(interviews)]
    with ThreadPoolExecutor(16) as pool:
        list(pool.map(lambda plan: hold_interview(user, plan), plans))
    return user


def list_all(user, token=""):
    page = ok(user.get("/v1/interviews", params={"page_size": 100, "page_token": token}))
    if page["next_page_token"]:
        list_all(user, page["next_page_token"])


def prepare(user):
    assert Sitting(user, job_description=ADVERT).prepared()["question"]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--interviews", type=int, default=1000)
    most = parser.parse_args().interviews
    with LocalMesh(model=True, settings={"rate_limits": False}, without=["asr"]) as mesh:
        users = {f"{count:,} interviews": user_with(mesh, count) for count in (most // 10, most)}
        mesh.admin().put("/v1/admin/bindings/EXTRACTION", json={"targets": []}).raise_for_status()
        time.sleep(5)  # Snapshots are still being written.

        compare("The list's first page", users, lambda user: ok(user.get("/v1/interviews")), 21)
        compare("The whole list", users, list_all, 5)
        compare("Progress", users, lambda user: ok(user.get("/v1/progress")), 7)
        compare("Preparing the next interview", users, prepare, 7)

        exports = {}

        def export(user):
            exports[user] = user.get("/v1/account/export").raise_for_status().content

        compare("Export", users, export, 3)
        compare(
            "Import", users, lambda user: ok(mesh.user().post("/v1/account/import", files={"file": exports[user]})), 1
        )
        backup = seconds(lambda: mesh.command("backup", mesh.data_dir / "backup.zip", check=True))
        mesh.stop()
        mesh.start()
        print(
            f"With all {2.2 * most:,.0f} interviews: backup {worded(backup)}, start-up {worded(mesh.seconds_to_ready)}"
        )
        compare(
            "Deleting the account",
            users,
            lambda user: ok(user.post("/v1/account/delete", json={"password": PASSWORD})),
            1,
        )


if __name__ == "__main__":
    main()
