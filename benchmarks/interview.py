"""Times preparing, answering and reporting through REST, on a local mesh with an instant scripted model.

    uv run python -m benchmarks.interview [--resumes FOLDER]

With --resumes it also prints what the built-in interviewer makes of each file there.
"""

import argparse
import random
import statistics
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.interviews import ADVERT, POOR, QUESTION, RESUME, Sitting, upload
from tests.support.mesh import LocalMesh
from tests.support.stores import Stores

TURNS = [f"{main}{suffix}" for main in range(1, 31) for suffix in ("", "-F1", "-F2")]


class Timings(defaultdict):
    def __init__(self):
        super().__init__(list)

    def time(self, name, call):
        began = time.perf_counter()
        result = call()
        self[name].append(1000 * (time.perf_counter() - began))
        return result

    def median(self, name):
        return statistics.median(self[name])

    def compare(self, title, usual, large):
        small, big = self.median(usual), self.median(large)
        print(f"{title:<30}{usual:>22}: {small:6.1f} ms{large:>26}: {big:6.1f} ms   ratio {big / small:.2f}")


def long_answer(chance):
    return POOR + " " + " ".join(f"word{chance.randrange(10_000)}" for _ in range(110))


def answer(sitting, number, text):
    sitting.answer(number, text).raise_for_status()


def duplicates(mesh, user):
    sitting = Sitting(user, questions=[QUESTION])
    mesh.model.reset()
    with ThreadPoolExecutor(10) as pool:
        replies = list(pool.map(lambda _: sitting.answer("1", POOR).content, range(10)))
    print(f"10 copies of one answer: {len(set(replies))} reply, {len(sitting.turns())} turn, {mesh.model.calls()} call")


def answering(user, timings, rounds):
    """Returns an interview of 9 turns and one of 90. First and last turns alternate, so that drift hits both."""
    chance = random.Random(0)
    short, *sittings = (Sitting(user, questions=[QUESTION] * 30) for _ in range(rounds + 1))
    for sitting, numbers in ((short, TURNS[:9]), *((each, TURNS[:-1]) for each in sittings)):
        for number in numbers:
            answer(sitting, number, long_answer(chance))
    fresh = [Sitting(user, questions=[QUESTION] * 30) for _ in sittings]
    time.sleep(1)
    for new, old in zip(fresh, sittings, strict=True):
        timings.time("turn 1", lambda new=new: answer(new, TURNS[0], long_answer(chance)))
        timings.time("turn 90", lambda old=old: answer(old, TURNS[-1], long_answer(chance)))
    timings.compare("Answering", "turn 1", "turn 90")
    return short, sittings[0]


def reading(user, timings, short, long, rounds):
    parts = {"Interview": "", "Report": "/report", "Printable page": "/report/export?format=html"}
    for title, part in parts.items():
        timings.pop("9 turns", None), timings.pop("90 turns", None)
        for _ in range(rounds):
            for name, sitting in (("9 turns", short), ("90 turns", long)):
                timings.time(name, lambda path=sitting.path + part: user.get(path).raise_for_status())
        timings.compare(title, "9 turns", "90 turns")


def preparing(user, timings, rounds):
    resumes = {"1-page resume": 4, "10-page resume": 40}
    for name, copies in resumes.items():
        text = "\n".join(
            RESUME.replace("nurse", f"ward {n} nurse").replace("care", f"unit {n} care") for n in range(copies)
        )
        resumes[name] = read(user, "cv.txt", text)
    for _ in range(rounds):
        for name, resume_id in resumes.items():
            timings.time(
                name, lambda resume_id=resume_id: ready(Sitting(user, resume_id=resume_id, job_description=ADVERT))
            )
    timings.compare("Preparing with no model", *resumes)


def read(user, name, content):
    document_id = upload(user, "resume", name, content)
    while user.get(f"/v1/documents/{document_id}?wait_seconds=25").json()["state"] == "PARSING":
        pass
    return document_id


def ready(sitting):
    return sitting.created if sitting.created["state"] == "READY" else sitting.prepared()


def show(user, file):
    report = Sitting(user, resume_id=read(user, file.name, file.read_bytes())).skip_all()
    print(f"\n{file.name}: {report['title']}, resume score {report['resume']['score']}")
    for line in (*(f"{each['number']}. {each['text']}" for each in report["questions"]), *report["resume"]["advice"]):
        print(f"  {line}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--resumes", type=Path)
    parser.add_argument("--rounds", type=int, default=21)
    arguments = parser.parse_args()
    with Stores() as stores, LocalMesh(stores, model=True, settings={"rate_limits": False}, without=["asr"]) as mesh:
        user, timings = mesh.user(), Timings()
        duplicates(mesh, user)
        reading(user, timings, *answering(user, timings, arguments.rounds), arguments.rounds)
        mesh.admin().put("/v1/admin/bindings/EXTRACTION", json={"targets": []}).raise_for_status()
        preparing(user, timings, arguments.rounds)
        for file in sorted(arguments.resumes.iterdir()) if arguments.resumes else ():
            if file.name != "facts.json":
                show(user, file)


if __name__ == "__main__":
    main()
