"""Other people's graded answers, which are for measuring only."""

import json
import random

from benchmarks.grading.data import Graded, case_for

SAMPLE = 120


def spoken(folder):
    """Each is asked as a caller's own question, with whatever key points and reference it has."""
    rows = []
    for entry in _lines(folder / "spoken-answers.jsonl"):
        kind = "technical" if entry["kind"] == "follow_up" else entry["kind"]
        case = case_for(entry | {"kind": kind}, entry["answer"])
        rows.append(Graded(entry["question"], case, entry["kind"], entry["grade"]))
    return rows


def students(folder):
    """A seeded sample of each set that people have graded."""
    networking = [
        {
            **entry,
            "reference": entry["reference_answer"],
            "language": "en",
            "answer": each["text"],
            "grade": each["grade"],
        }
        for entry in _lines(folder / "networking.jsonl")
        for each in entry["answers"]
    ]
    sets = {"networking": networking} | {
        name: _lines(folder / f"{name}.jsonl") for name in ("circuits", "logistics-zh")
    }
    return {
        name: [
            Graded(
                entry["question"], case_for(entry | {"kind": "technical"}, entry["answer"]), name, 100 * entry["grade"]
            )
            for entry in random.Random(0).sample([entry for entry in entries if entry["answer"].strip()], SAMPLE)
        ]
        for name, entries in sets.items()
    }


def traps(file):
    return [
        Graded(entry["question"], case_for(entry | {"kind": "technical"}, answer), name)
        for entry in json.loads(file.read_bytes())
        for name, answer in entry["answers"].items()
    ]


def _lines(file):
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]
