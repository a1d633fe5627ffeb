"""Times preparing, answering and reporting through REST, on a local mesh with an instant scripted model.

    uv run python -m benchmarks.interview [--resumes FOLDER]

With --resumes it also prints what the built-in interviewer makes of each file there.
"""

import argparse
import itertools
import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.timing import compare
from greenroom_interview.planning.bank.loading import load_bank
from tests.support.candidate import ready_document
from tests.support.interviews import ADVERT, POOR, QUESTION, RESUME, Sitting, upload
from tests.support.mesh import LocalMesh
from tests.support.stores import Stores

TURNS = [f"{main}{suffix}" for main in range(1, 31) for suffix in ("", "-F1", "-F2")]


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


def answering(user, rounds):
    """Returns an interview of 9 turns and one of 90."""
    chance = random.Random(0)
    short, *sittings = (Sitting(user, questions=[QUESTION] * 30) for _ in range(rounds + 1))
    for sitting, numbers in ((short, TURNS[:9]), *((each, TURNS[:-1]) for each in sittings)):
        for number in numbers:
            answer(sitting, number, long_answer(chance))
    fresh = [Sitting(user, questions=[QUESTION] * 30) for _ in sittings]
    time.sleep(1)
    turns = {"turn 1": (iter(fresh), TURNS[0]), "turn 90": (iter(sittings), TURNS[-1])}
    compare("Answering", turns, lambda turn: answer(next(turn[0]), turn[1], long_answer(chance)), rounds)
    return {"9 turns": short, "90 turns": sittings[0]}


def answer_lengths(user, feature, rounds):
    """The bank's model answers to ever more questions, the first of which is asked."""
    bank, case = itertools.cycle(load_bank("en").questions.values()), {}

    def ask(characters):
        question = next(bank)
        case["text"] = question.model_answer
        while len(case["text"]) < characters:
            case["text"] += " " + next(bank).model_answer
        asked = {"text": question.text, "key_points": [point.text for point in question.key_points]}
        case["sitting"] = Sitting(user, questions=[asked], max_follow_ups=0)

    sizes = {"1,000 characters": 1000, "10,000 characters": 10_000}
    compare(feature, sizes, lambda size: answer(case["sitting"], "1", case["text"][:size]), rounds, ask)


def reading(user, sittings, rounds):
    parts = {"Reading the interview": "", "The report": "/report", "The printable page": "/report/export?format=html"}
    for title, part in parts.items():
        compare(title, sittings, lambda sitting, part=part: user.get(sitting.path + part).raise_for_status(), rounds)


def preparing(user, rounds):
    resumes = {"1-page resume": 4, "10-page resume": 40}
    for name, copies in resumes.items():
        text = "\n".join(
            RESUME.replace("nurse", f"ward {n} nurse").replace("care", f"unit {n} care") for n in range(copies)
        )
        resumes[name] = read(user, "cv.txt", text)
    compare(
        "Preparing with no model",
        resumes,
        lambda resume_id: Sitting(user, resume_id=resume_id, job_description=ADVERT).prepared(),
        rounds,
    )


def read(user, name, content):
    return ready_document(user, upload(user, "resume", name, content))["id"]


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
        user, admin, rounds = mesh.user(), mesh.admin(), arguments.rounds
        duplicates(mesh, user)
        reading(user, answering(user, rounds), rounds)
        answer_lengths(user, "Answering, scripted model", rounds)
        for stage in ("EXTRACTION", "EVALUATION"):
            admin.put(f"/v1/admin/bindings/{stage}", json={"targets": []}).raise_for_status()
        answer_lengths(user, "Answering, built-in evaluator", rounds)
        preparing(user := mesh.user(), rounds)
        for file in sorted(arguments.resumes.iterdir()) if arguments.resumes else ():
            if file.name != "facts.json":
                show(user, file)


if __name__ == "__main__":
    main()
