"""Derives the table of occupations from O*NET's occupations.tsv, titles.tsv and tasks.tsv.

uv run python -m benchmarks.occupation_table FOLDER [--keep-vectors]
"""

import argparse
import csv
import re
from collections import defaultdict
from pathlib import Path

import numpy as np

from greenroom_aigateway.local.models import BuiltinModels

FOLDER = Path(__file__).parents[1] / "services/interview/greenroom_interview/planning/occupations"
MOST_TASKS, SHORTEST_TASK, LONGEST_TASK = 12, 3, 14
# Where a task goes on to its examples, tools or purpose.
_AFTERTHOUGHT = re.compile(
    r",? (?:such as|including|according to|in accordance with|in order to|as (?:needed|necessary|required|directed)"
    r"|(?:when|if) (?:needed|necessary)|to (?:ensure|determine|prevent|facilitate|verify))\b"
    r"|, (?:(?!(?:and|or)\b)[a-z]+ing [a-z]+|to|based on|by|for|in|with)\b| using\b|[;:]"
)
_ASIDE = re.compile(r" \([^()]*\)")
# "Plan, direct, or coordinate" is one verb when it is said aloud.
_VERBS = re.compile(r"^(\w+)(?:(?:, \w+)+, (?:and|or)| or) (?!\w+ (?:up|out|with|in|on|to|for|down)\b)\w+ ")
_UNFINISHED = re.compile(r"\b(?:and|or|of|by|for|to|in|with|the|are|is|that|other|related|various)$")
# These say nothing once their examples are cut.
_VAGUE = re.compile(r"\b(?:topics|activities|tasks|items|information|situation|factors|subjects|issues|areas)$")
_NO_QUESTION = re.compile(r"^(?:Attend|May|Be) |\b(?:licen[sc]|certificat|continuing education|duties|as assigned)")


def spoken(task):
    """The task as it could follow "How do you", or nothing if it is too long or too tangled to say."""
    task = _ASIDE.sub("", task).rstrip(".")
    head = _VERBS.sub(r"\1 ", _AFTERTHOUGHT.split(task)[0].rstrip(", "))
    is_cut_short = head != task and (head.count(",") == 1 or _VAGUE.search(head))
    sayable = SHORTEST_TASK <= len(head.split()) <= LONGEST_TASK and head.count(",") <= 2 and not is_cut_short
    if not sayable or _UNFINISHED.search(head) or _NO_QUESTION.search(task):
        return ""
    return head[0].lower() + head[1:]


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def vectors_of(occupations, titles):
    """The official title weighs as much as the others together, and twice as much as the description."""
    models, rows = BuiltinModels(), []
    for code, title, description in occupations:
        official, described, *others = models.embed([title, description.split(". ")[0], *titles[code]])
        vector = official + described / 2 + (np.mean(others, axis=0) if others else 0)
        rows.append(vector / np.linalg.norm(vector))
    return np.round(np.array(rows) * 127 / np.abs(rows).max()).astype(np.int8)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--keep-vectors", action="store_true", help="write the table alone, which needs no model")
    options = parser.parse_args()
    occupations, titles, tasks = rows_of(options.folder / "occupations.tsv"), defaultdict(list), defaultdict(list)
    for code, title in rows_of(options.folder / "titles.tsv"):
        titles[code].append(title)
    for code, task, kind in rows_of(options.folder / "tasks.tsv"):
        if kind != "Supplemental" and (said := spoken(task)) and said not in tasks[code]:
            tasks[code].append(said)
    lines = (
        "\t".join([code, title, "|".join(titles[code]), "|".join(tasks[code][:MOST_TASKS])]) + "\n"
        for code, title, _ in occupations
    )
    (FOLDER / "table.tsv").write_text("".join(lines), encoding="utf-8")
    if not options.keep_vectors:
        np.save(FOLDER / "vectors.npy", vectors_of(occupations, titles))


if __name__ == "__main__":
    main()
