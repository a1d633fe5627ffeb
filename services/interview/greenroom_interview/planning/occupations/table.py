"""Finds the O*NET occupation that a job title means. NOTICE credits the data."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from greenroom_common.importing import IMPORTING
from greenroom_common.text.language import has_han
from greenroom_common.text.words import clean

FOLDER = Path(__file__).parent
# One word, such as "Technician", names a job only if few occupations share it.
MOST_SHARING_A_WORD = 2
LEAST_LIKENESS = 0.6
DUTIES_WEIGHT = 0.5
LONGEST_TITLE = 20

_AFTER_THE_JOB = re.compile(r"[(,|]| [-–—] ")


@dataclass(frozen=True)
class Occupation:
    code: str
    title: str
    other_titles: tuple[str, ...]
    tasks: tuple[str, ...]
    """Its core tasks in O*NET's order, each as it would follow "How do you"."""


@cache
def occupations() -> list[Occupation]:
    rows = (line.split("\t") for line in (FOLDER / "table.tsv").read_text(encoding="utf-8").splitlines())
    return [Occupation(code, title, _listed(others), _listed(tasks)) for code, title, others, tasks in rows]


def named(title: str, context: str = "") -> Occupation | None:
    """The one with the longest title that stands in `title`. The words of `context` settle a title that is shared."""
    if has_han(title):
        return None
    words, known = _words(title)[:LONGEST_TITLE], set(_words(context))
    runs = [words[at : at + size] for size in range(len(words), 1, -1) for at in range(len(words) - size, -1, -1)]
    # In English the job is the last noun, and what comes before only narrows it.
    head = _words(_AFTER_THE_JOB.split(title.strip())[0])
    for run in (*runs, head[-1:]):
        found = _by_title().get(run, [])
        if official := [each for each in found if _words(each.title) == run]:
            return official[0]
        # A croupier may be called a dealer, but an antique dealer is no croupier.
        if found and (len(run) > 1 or (run == head and len(found) <= MOST_SHARING_A_WORD)):
            return max(found, key=lambda each: len(known.intersection(_words(" ".join([each.title, *each.tasks])))))
    return None


def nearest(embedded: bytes) -> Occupation | None:
    """`embedded` holds the embedding model's rows for a title in any language, and then for any of the job's duties."""
    with IMPORTING:
        import numpy as np

    table = np.load(FOLDER / "vectors.npy").astype(np.float32)
    table /= np.linalg.norm(table, axis=1, keepdims=True)
    title, *duties = np.frombuffer(embedded, "<f4").reshape(-1, table.shape[1])
    job = title + DUTIES_WEIGHT * np.mean(duties, axis=0) if duties else title
    likeness = table @ job / np.linalg.norm(job) * [bool(each.tasks) for each in occupations()]
    return occupations()[int(likeness.argmax())] if likeness.max() >= LEAST_LIKENESS else None


@cache
def _by_title() -> dict[tuple[str, ...], list[Occupation]]:
    index = defaultdict(list)
    for each in occupations():
        # "Chief Financial Officer (CFO)" is two titles.
        names = {_words(name) for title in (each.title, *each.other_titles) for name in title.split("(")}
        for name in filter(None, names if each.tasks else ()):
            index[name].append(each)
    return dict(index)


def _words(text: str) -> tuple[str, ...]:
    return tuple(word.removesuffix("s") for word in re.findall(r"[a-z0-9]+", clean(text).casefold()))


def _listed(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, cell.split("|")))
