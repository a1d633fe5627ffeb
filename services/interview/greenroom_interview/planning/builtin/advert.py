"""Reads what a job advert asks for, and tells how far a text speaks to it."""

import re
from functools import lru_cache

import snowballstemmer

from greenroom_common.language import HAN
from greenroom_interview.planning.builtin import vocabulary as words
from greenroom_interview.planning.builtin.resume import logical_lines, sentences, word_count

SHORTEST_REQUIREMENT_WORDS = 3
LONGEST_REQUIREMENT_WORDS = 45
_TERM = re.compile(rf"[a-z][a-z0-9+#]*|[{HAN}]+")


def requirements(advert: str) -> list[str]:
    """The duties and demands that a candidate could tell a story about, in the advert's order."""
    found = []
    in_extras = False
    for line, bulleted in logical_lines(advert):
        if not bulleted and (line.endswith((":", "：")) or word_count(line) <= SHORTEST_REQUIREMENT_WORDS):
            in_extras = bool(words.ADVERT_EXTRAS.search(line))
        elif not in_extras:
            found += [
                part.rstrip(" ;；。.")
                for part in ([line] if bulleted and word_count(line) <= LONGEST_REQUIREMENT_WORDS else sentences(line))
                if (bulleted or words.REQUIREMENT.search(part) or words.ACTION.search(part))
                and SHORTEST_REQUIREMENT_WORDS <= word_count(part) <= LONGEST_REQUIREMENT_WORDS
                and not words.NOT_ASKABLE.search(part)
            ]
    return list(dict.fromkeys(found))


def terms(text: str) -> set[str]:
    """English stems and Chinese character pairs, without the words that every advert uses."""
    found: set[str] = set()
    for run in _TERM.findall(words.FILLER.sub(" ", words.REQUIREMENT.sub(" ", text)).lower()):
        found.update([_stem(run)] if run.isascii() else (run[at : at + 2] for at in range(len(run) - 1)))
    return found


def coverage(requirement: str, known: set[str]) -> float:
    """The share of a requirement's terms that are among `known`."""
    wanted = terms(requirement)
    return len(wanted & known) / len(wanted) if wanted else 1


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    # A stemmer keeps state while it works, and preparations run on several threads.
    return str(snowballstemmer.stemmer("english").stemWord(word))
