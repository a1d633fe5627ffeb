"""Linguistic signs that two similar statements disagree: negation, opposites, swapped subjects and wrong numbers."""

import re
from collections.abc import Iterable

from greenroom_common.text.words import stem, tokens
from greenroom_interview.scoring.light import words
from greenroom_interview.scoring.light.lexicon import opposites, word_list
from greenroom_interview.scoring.light.numbers import figures, same_figure

_NEGATORS = word_list("negators")
# Chinese writes "not" as a prefix, and the segmenter often keeps it attached. These words only look negated.
_NEGATED_WORD = re.compile(r"(?!不同|不断|不仅|不但|不过|不管|不少|不错|不然|不久|无论|无数|未来)[不没无未]")
_CLAUSE_END = re.compile(r"[,;:。!?(]|\.(?!\d)|\b(?:but|so|because|while|whereas|and|which|when)\b|但|所以|而|的")
# A condition asserts nothing, either way.
_CONDITION = re.compile(r"(?:\bif\b|如果|假如)[^,;]{0,400}[,;]", re.IGNORECASE)
_NOT_ONLY = re.compile(r"not (?:only|just)|不只是?|不仅仅?", re.IGNORECASE)
_OPPOSITES = [(frozenset(map(stem, left)), frozenset(map(stem, right))) for left, right in opposites()]


def negation(statement: str, passage: str) -> float:
    """The share of the statement's terms that the passage has too, but negated in only one of the two."""
    ours, theirs = _polarity(statement), _polarity(passage)
    flipped = sum(term in theirs and not signs & theirs[term] for term, signs in ours.items())
    return flipped / len(ours) if ours else 0.0


def has_negation(text: str) -> bool:
    return any(True in signs for signs in _polarity(text).values())


def _polarity(text: str) -> dict[str, set[bool]]:
    """For each term, whether it occurs negated, plain or both. A negator reaches to the end of its clause."""
    signs: dict[str, set[bool]] = {}
    for clause in _CLAUSE_END.split(_NOT_ONLY.sub("", _CONDITION.sub(",", text))):
        negated = False
        for token in tokens(clause):
            if token in _NEGATORS or token.endswith("n't") or _NEGATED_WORD.match(token):
                negated = not negated
            if words.is_content(token):
                for unit in words.units(token):
                    signs.setdefault(unit, set()).add(negated)
    return signs


def opposite(statement: str, passage: str) -> bool:
    """Whether the passage has the opposite of one of the statement's words, and not the word or its like."""
    ours, theirs = ({stem(token) for token in tokens(text)} for text in (statement, passage))
    return any(
        ours & side and theirs & other and not theirs & side and not ours & other
        for pair in _OPPOSITES
        for side, other in (pair, pair[::-1])
    )


def subjects(question: str, statements: Iterable[str]) -> frozenset[str]:
    """The things that a question compares: its words that open one of the statements."""
    asked = set(_content(question))
    return frozenset(opening for text in statements for opening in _content(text)[:1] if opening in asked)


def opens_with(text: str, compared: frozenset[str]) -> str | None:
    """The compared thing that the text names in its first few words, if any."""
    return next((word for word in _content(text)[:2] if word in compared), None)


def swapped(statement: str, passage: str, compared: frozenset[str]) -> bool:
    """Whether the two speak first of different ones among the things compared."""
    ours, theirs = ([word for word in _content(text) if word in compared] for text in (statement, passage))
    if not ours or not theirs or ours[0] == theirs[0]:
        return False
    if ours[0] not in theirs:
        return True
    # With both named, only a comparison can be turned around, and "A beats B" is "B loses to A".
    comparison = all(re.search(r"\bthan\b|比(?![如例较])", text) for text in (statement, passage))
    return comparison and not opposite(statement, passage)


def wrong_number(statement: str, passage: str) -> bool:
    """Whether the passage gives another figure in place of one of the statement's."""
    ours, theirs = figures(statement), figures(passage)
    numbers = [figure for figure in ours if isinstance(figure, float)]
    if re.search(r"\d ?(to|and|-|–|~|到|至) ?\d", statement):
        theirs = [min(numbers) if isinstance(x, float) and min(numbers) <= x <= max(numbers) else x for x in theirs]
    absent = [figure for figure in ours if not any(same_figure(figure, other) for other in theirs)]
    foreign = [figure for figure in theirs if not any(same_figure(figure, other) for other in ours)]
    return any(type(one) is type(other) for one in absent for other in foreign)


def _content(text: str) -> list[str]:
    return [stem(token) for token in tokens(text) if words.is_content(token)]
