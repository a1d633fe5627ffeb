"""Builds a better answer that says nothing about the candidate which they have not said themselves."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from greenroom.interview.v1 import practice_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.text.sentences import sentence_spans, sentences
from greenroom_interview.coaching.words import content_words
from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.quotes import Quotable
from greenroom_interview.scoring.rubrics import is_personal
from greenroom_interview.texts import say

Part = practice_pb2.AnswerPart

LONGEST_LEAD_IN = 300

_ONESELF = re.compile(r"\b(?:i(?![/.]\w)|my|me|myself)\b|我(?!们)|本人", re.IGNORECASE)
# Chinese leaves the subject out, so there the marks of past experience count too.
_ONES_OWN_PAST = re.compile(
    r"\b(?:we|our|us)\b|我们|曾|当时|负责[过了]|主导|上家|[做用写带]过(?!期|程|滤)", re.IGNORECASE
)
# Dropping one of these claims more, though it adds no word.
_QUALIFIER = re.compile(
    r"\b(?:not|no|never|without|cannot|help\w*|assist\w*|tried|plan(?:ned)?|would|almost|nearly|colleagues?)\b"
    r"|n['’]t\b|[不没未无]|协助|参与|配合|尝试|打算|差点|同事",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_ENDINGS = tuple(".!?。！？…")


class WrittenPart(BaseModel):
    origin: Literal["yours", "added", "blank"]
    text: str
    quote: str


@dataclass(frozen=True)
class Attempt:
    """All that the candidate said on one question, and how it was judged."""

    case: Case
    answers: Sequence[str]
    evaluations: Sequence[scoring_pb2.Evaluation]

    @property
    def is_story(self) -> bool:
        return is_personal(self.case.question)

    def quotes(self, verdict: scoring_pb2.Verdict.ValueType) -> list[str]:
        return [p.quote for each in self.evaluations for p in each.points if p.verdict == verdict and p.quote]


def wrong_sentences(attempt: Attempt) -> list[str]:
    """A story is the candidate's to tell, so nothing in it is corrected."""
    wrong = [] if attempt.is_story else attempt.quotes(scoring_pb2.VERDICT_CONTRADICTED)
    return [sentence for answer in attempt.answers for sentence in sentences(answer) if _overlaps(sentence, wrong)]


def rewrite(attempt: Attempt) -> list[Part]:
    """The candidate's sound sentences, then each point that they lack."""
    language, wrong = attempt.case.language, set(wrong_sentences(attempt))
    kept: dict[str, None] = {}
    covered = set()
    for answer, evaluation in zip(attempt.answers, attempt.evaluations, strict=True):
        made = [point for point in evaluation.points if point.verdict == scoring_pb2.VERDICT_COVERED]
        if made or (evaluation.score and not evaluation.points):
            kept |= dict.fromkeys(sentence for sentence in sentences(answer) if sentence not in wrong)
        # A point goes with its sentence, when that sentence also says something false.
        covered |= {point.point for point in made if not _overlaps(point.quote, wrong)}
    points = [point.point for point in attempt.evaluations[0].points] or _stated_points(attempt.case)
    parts = [_yours(sentence, language) for sentence in kept]
    parts += [
        _added(point, attempt) if _is_stated(point, attempt.case) else _blank(point, language)
        for point in points
        if point not in covered
    ]
    return parts or [Part(text=say(language, "coach.own_answer"), origin=practice_pb2.PART_ORIGIN_BLANK)]


def checked(claims: Iterable[WrittenPart], attempt: Attempt) -> list[Part]:
    """Keeps what a model wrote as far as it can be shown to invent nothing.

    A sentence about the candidate must rest on a real quote and bring no word of substance that the quote lacks.
    Otherwise the quote itself stands in, or a blank.
    """
    language, wrong = attempt.case.language, wrong_sentences(attempt)
    source = "\n".join([*attempt.answers, attempt.case.resume_text])
    quotable = Quotable(source)
    parts: dict[str, Part] = {}
    for claim in claims:
        if not (text := claim.text.strip()):
            continue
        if claim.origin == "added":
            part = _added(text, attempt)
        elif claim.origin == "blank":
            part = _blank(text, language)
        elif (quote := quotable.find(claim.quote)) and not _overlaps(quote, wrong):
            quote = _with_its_lead_in(quote, source)
            part = _yours(text if _says_no_more(text, quote) else quote, language)
        else:
            continue
        parts.setdefault(part.text, part)
    return list(parts.values())


def better_answer(number: str, parts: Sequence[Part], attempt: Attempt, writer: str) -> practice_pb2.BetterAnswer:
    return practice_pb2.BetterAnswer(
        question_number=number,
        text=say(attempt.case.language, "space").join(part.text for part in parts),
        parts=parts,
        removed=wrong_sentences(attempt),
        writer=writer,
    )


def _with_its_lead_in(quote: str, source: str) -> str:
    """Cut from "I never led a team", "led a team" would be a true quote and a false claim."""
    start = source.find(quote)
    before = source[max(0, start - LONGEST_LEAD_IN) : start]
    opening = max(at for at, _ in sentence_spans(before + quote) if at <= len(before))
    lead_in = before[opening:].lstrip()
    return lead_in + quote if _QUALIFIER.search(lead_in) else quote


def _says_no_more(text: str, quote: str) -> bool:
    takes_the_credit = _ONESELF.search(text) and _ONES_OWN_PAST.search(quote) and not _ONESELF.search(quote)
    return (
        set(content_words(text)) <= set(content_words(quote))
        and _NUMBER.findall(text) == _NUMBER.findall(quote)
        and len(_QUALIFIER.findall(text)) == len(_QUALIFIER.findall(quote))
        and not takes_the_credit
    )


def _stated_points(case: Case) -> list[str]:
    return [point.text for point in case.key_points] or sentences(case.question.reference_answer)


def _is_stated(point: str, case: Case) -> bool:
    """Whether it is a fact that came with the question, rather than the name of a rubric's part."""
    return any(point == each.text for each in case.key_points) or point in case.question.reference_answer


def _overlaps(text: str, others: Iterable[str]) -> bool:
    return any(text in other or other in text for other in others)


def _yours(text: str, language: str) -> Part:
    return Part(text=_ended(text, language), origin=practice_pb2.PART_ORIGIN_YOURS)


def _added(text: str, attempt: Attempt) -> Part:
    question = attempt.case.question
    # The "we" of a bank's knowledge point is anyone.
    is_fact = question.bank_id and any(text == point.text for point in question.key_points)
    if attempt.is_story or (not is_fact and (_ONESELF.search(text) or _ONES_OWN_PAST.search(text))):
        return _blank(text, attempt.case.language)
    return Part(text=_ended(text, attempt.case.language), origin=practice_pb2.PART_ORIGIN_ADDED)


def _blank(text: str, language: str) -> Part:
    return Part(
        text=say(language, "coach.blank", point=text.strip("[]【】.。 ")), origin=practice_pb2.PART_ORIGIN_BLANK
    )


def _ended(text: str, language: str) -> str:
    return text if text.endswith(_ENDINGS) else text.rstrip(",;，；") + say(language, "stop")
