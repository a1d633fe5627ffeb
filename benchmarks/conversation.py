"""How long a candidate waits for the interviewer's next words, through REST.

    uv run python -m benchmarks.conversation provider    # a model that starts in 0.5 s and writes 40 tokens a second
    uv run python -m benchmarks.conversation examiner [COUNT]

The second gives COUNT held-out project and behavioural answers to the real examiner, and prints its follow-ups.
"""

import statistics
import sys
import time

from benchmarks.grading import data
from greenroom_interview.conversation.vetting import listens
from greenroom_interview.texts import look_up
from tests.support.interviews import ADVERT, GOOD, HALF, QUESTION, RESUME, Sitting, upload
from tests.support.mesh import LocalMesh
from tests.support.waiting import eventually

# The scripted model streams 12 characters at a time, taken as 3.5 to a token.
SLOW_MODEL = {"latency_ms": 500, "chunk_delay_ms": 12 / 3.5 / 40 * 1000}
FOLLOW_UP = "You said that an index is a sorted structure, so what has to happen to it each time that a row is added?"
ROUNDS = 5
READING_SECONDS = 1.5


def until_said(sitting, text):
    """The seconds to `say`, and to the end of the stream."""
    began, body = time.perf_counter(), {"question_number": "1", "text": text}
    with sitting.user.stream("POST", f"{sitting.path}/messages", json=body) as reply:
        said = [time.perf_counter() - began for line in reply.iter_lines() if '"say":{' in line]
    return said[0], time.perf_counter() - began


def show(name, seconds):
    print(f"{name}: median {statistics.median(seconds):.2f} s, worst {max(seconds):.2f} s, of {len(seconds)}")


def slow_reply(covered):
    """Its follow-up is as long as the prompt allows, and its marks take many seconds."""
    points = [{"number": n, "point": "", "verdict": "covered", "quote": "sorted structure"} for n in covered]
    marks = {"correctness": 35, "completeness": 10, "logic": 15, "depth": 10, "clarity": 5}
    reading = {"move": "answer", "grade": 75, "open": sorted({1, 2} - set(covered)), "worry": False, "press": False}
    return reading | {"say": FOLLOW_UP, "points": points, "marks": marks, "feedback": "That was clear. " * 20}


def provider():
    with LocalMesh(model=True, without=["asr"]) as mesh:
        user = mesh.user()
        for name, text, covered in (("the next question", GOOD, [1, 2]), ("a follow-up", HALF, [1])):
            mesh.model.reset()
            mesh.model.cue(content=slow_reply(covered), **SLOW_MODEL)
            said, marked = zip(
                *(until_said(Sitting(user, questions=[QUESTION] * 2), text) for _ in range(ROUNDS)), strict=True
            )
            show(f"Send to {name}", said)
            print(
                f"  marks after {statistics.median(marked):.1f} s; {mesh.model.calls() / ROUNDS:.1f} model calls each"
            )
        mesh.model.reset()
        mesh.model.cue(**SLOW_MODEL)
        resume, taken = upload(user, "resume", "resume.txt", RESUME), []
        eventually(lambda: user.get(f"/v1/documents/{resume}").json()["state"] == "READY")
        for _ in range(ROUNDS):
            began, sitting = time.perf_counter(), Sitting(user, resume_id=resume, job_description=ADVERT)
            while not sitting.get()["question"]:
                time.sleep(0.05)
            taken.append(time.perf_counter() - began)
            user.delete(sitting.path)
        show("Start to the first question", taken)


def examiner(count=40):
    stories = [row for row in data.answers() if data.is_held_out(row) and row.kind in ("project", "behavioural")]
    stories = sorted(stories, key=lambda row: data.digest(row.case.answer))
    taken, heard, asked = {"a written follow-up": [], "a prepared question": []}, 0, 0
    with LocalMesh(without=["asr"], settings={"examiner": "on", "rate_limits": False}) as mesh:
        user = mesh.user()
        eventually(lambda: user.get("/v1/models").json()["examiner"]["state"] == "READY", 3600)
        for row in stories:
            case, question = row.case, {"text": row.case.question.text, "kind": row.kind.upper()}
            sitting = Sitting(user, questions=[question, QUESTION], language=case.language)
            user.put(f"{sitting.path}/draft", json={"question_number": "1", "text": case.answer[:-20]})
            time.sleep(READING_SECONDS)
            seconds, _ = until_said(sitting, case.answer)
            follow_up = sitting.turns()[0]["decision"]["follow_up"] if sitting.turns() else ""
            written = follow_up.startswith(tuple(look_up(case.language, "probe.opening").values())) and listens(
                follow_up, case
            )
            taken["a written follow-up" if written else "a prepared question"].append(seconds)
            if follow_up:
                asked, heard = asked + 1, heard + listens(follow_up, case)
                print(f"{seconds:.1f} s  {case.answer[:150]}\n    -> {follow_up}", flush=True)
            if asked == int(count):
                break
    for name, seconds in taken.items():
        show(f"Send to {name}", seconds)
    print(f"{heard} of {asked} first follow-ups use a word that only the candidate had said")


if __name__ == "__main__":
    {"provider": provider, "examiner": examiner}[sys.argv[1]](*sys.argv[2:])
