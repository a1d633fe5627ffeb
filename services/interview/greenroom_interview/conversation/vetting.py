"""Checks what a model wrote for the interviewer to say."""

import re
from collections.abc import Iterable

from greenroom_common.text.language import has_han
from greenroom_common.text.words import fold, search_terms
from greenroom_interview.scoring.cases import Case

LONGEST = 1000
GIVEN_AWAY_FROM = 0.7
# What models write in place of a question, matched with case, spaces and punctuation removed.
_NO_QUESTION = re.compile(
    r"(?:none|no|nil|null|na|false|empty|nothing|undefined|not(?:applicable|needed|necessary|required))"
    r"(?:further|more|additional)?(?:followups?)?(?:questions?)?(?:is|are)?(?:needed|necessary|required)?"
    r"|(?:暂时?|本题|此题)?(?:无|没有|否|空|不|不适用)(?:需要?|须|用|必)?(?:继续|进一步)?(?:追问|问题|提问){0,2}了?"
    r"|"
)


def is_usable(text: str, case: Case) -> bool:
    """Whether a proposal says anything at all, and something that has not been asked."""
    if len(text) > LONGEST or _NO_QUESTION.fullmatch(folded := fold(text)):
        return False
    return all(fold(asked) != folded for asked in (case.asked, *(turn.question for turn in case.earlier)))


def may_be_said(text: str, case: Case, unsaid_points: Iterable[str]) -> bool:
    """Whether it asks one thing at most, in the interview's language, and gives none of the points away."""
    if not is_usable(text, case) or text.count("?") + text.count("？") > 1 or has_han(text) != (case.language == "zh"):
        return False
    known, said = _terms(f"{case.question.text} {case.asked} {case.answer}"), _terms(text)
    secrets = (_terms(point) - known for point in unsaid_points)
    return not any(secret and len(secret & said) >= GIVEN_AWAY_FROM * len(secret) for secret in secrets)


def listens(text: str, case: Case) -> bool:
    """Whether it uses a word that the candidate brought in."""
    return bool(_terms(text) & _terms(case.answer) - _terms(f"{case.question.text} {case.asked}"))


def _terms(text: str) -> set[str]:
    """Short English words are mostly grammar."""
    return {term for term in search_terms(text, han_sizes=(2,)) if len(term) > 3 or not term.isalpha() or has_han(term)}
