"""Tells how far a text speaks to what a job advert asks for."""

from greenroom_common.text.careers import REQUIREMENT
from greenroom_common.text.words import search_terms
from greenroom_interview.planning.builtin import vocabulary as words


def terms(text: str) -> set[str]:
    """English stems and Chinese character pairs, without the words that every advert uses."""
    found = search_terms(words.FILLER.sub(" ", REQUIREMENT.sub(" ", text)), han_sizes=[2])
    return {term for term in found if term[0].isalpha()}


def coverage(requirement: str, known: set[str]) -> float:
    """The share of a requirement's terms that are among `known`."""
    wanted = terms(requirement)
    return len(wanted & known) / len(wanted) if wanted else 1
