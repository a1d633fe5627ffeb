"""Reads what a job advert asks for, and tells how far a text speaks to it."""

from greenroom_common.text.sentences import sentences
from greenroom_common.text.words import search_terms
from greenroom_interview.planning.builtin import vocabulary as words
from greenroom_interview.planning.builtin.resume import logical_lines, word_count

SHORTEST_REQUIREMENT_WORDS = 3
LONGEST_REQUIREMENT_WORDS = 45


def requirements(advert: str) -> list[str]:
    """The duties and demands that a candidate could tell a story about, in the advert's order."""
    found = []
    in_extras = False
    for line, bulleted in logical_lines(advert):
        if not bulleted and (line.endswith((":", "：")) or word_count(line) <= SHORTEST_REQUIREMENT_WORDS):
            in_extras = bool(words.ADVERT_EXTRAS.search(line))
        elif not in_extras:
            whole = bulleted and word_count(line) <= LONGEST_REQUIREMENT_WORDS
            found += [
                part.rstrip(" ;；。.")
                for part in ([line] if whole else sentences(line, edited=True))
                if (bulleted or words.REQUIREMENT.search(part) or words.ACTION.search(part))
                and SHORTEST_REQUIREMENT_WORDS <= word_count(part) <= LONGEST_REQUIREMENT_WORDS
                and not words.NOT_ASKABLE.search(part)
            ]
    return list(dict.fromkeys(found))


def terms(text: str) -> set[str]:
    """English stems and Chinese character pairs, without the words that every advert uses."""
    found = search_terms(words.FILLER.sub(" ", words.REQUIREMENT.sub(" ", text)), han_sizes=[2])
    return {term for term in found if term[0].isalpha()}


def coverage(requirement: str, known: set[str]) -> float:
    """The share of a requirement's terms that are among `known`."""
    wanted = terms(requirement)
    return len(wanted & known) / len(wanted) if wanted else 1
