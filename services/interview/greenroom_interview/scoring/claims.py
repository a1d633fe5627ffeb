"""What a provider's model claims of an answer, and what code lets stand: quotes are checked and marks limited."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, TypeVar, cast

from pydantic import BaseModel, Field, create_model

from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.adapters.replies import Reply, marks_out_of
from greenroom_interview.domain.totals import rounded
from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.concerns import ceiling, gravest_first
from greenroom_interview.scoring.quotes import Quotable
from greenroom_interview.scoring.rubrics import TECHNICAL, Rubric, evaluation_of, rubric_for
from greenroom_interview.texts import say

# What an answer can earn of any criterion when no key point is shown by a quote from it.
UNSUPPORTED_SHARE = 0.35
MOST_OWN_POINTS = 8
MOST_CONCERNS = 5
# Past this many marks lost to the limits, the model's own words describe another score than the one shown.
OVERRULED_FROM = 20
VERDICTS = {
    "covered": scoring_pb2.VERDICT_COVERED,
    "another_route": scoring_pb2.VERDICT_COVERED,
    "missed": scoring_pb2.VERDICT_MISSED,
    "contradicted": scoring_pb2.VERDICT_CONTRADICTED,
}


class PointClaim(BaseModel):
    number: int
    point: str
    verdict: Literal["covered", "another_route", "missed", "contradicted"]
    quote: str


class ConcernClaim(BaseModel):
    kind: Literal["false", "unsafe", "dishonest", "abusive", "inconsistent"]
    quote: str
    explanation: str


class Claims(Reply):
    points: list[PointClaim]
    concerns: list[ConcernClaim] = Field(default_factory=list)
    marks: BaseModel
    feedback: str


class ClaimsWithFollowUp(Claims):
    points: list[PointClaim] = Field(min_length=1)
    follow_up_needed: bool
    follow_up: str | None
    follow_up_points: list[int]


class Reading(Reply):
    """What the interviewer needs in order to speak. The names are short because the candidate waits for each token."""

    move: Literal["answer", "clarify", "repeat", "hint", "wait", "pass"]
    grade: float = Field(ge=0, le=100)
    open: list[int]
    worry: bool
    press: bool
    say: str | None


class ClaimsAfterReading(Claims, Reading):
    pass


ClaimsT = TypeVar("ClaimsT", bound=Claims)


def with_marks(claims: type[ClaimsT], rubric: Rubric) -> type[ClaimsT]:
    return cast(type[ClaimsT], _with_marks(claims, rubric))


@cache
def _with_marks(claims: type[Claims], rubric: Rubric) -> type[Claims]:
    return create_model("Claims", __base__=claims, marks=(marks_out_of(rubric.weights), ...))


def verified(claims: Claims, case: Case, evaluator: str, prompt_version: str) -> scoring_pb2.Evaluation:
    rubric = rubric_for(case.question)
    points, given = verified_points(claims.points, case.key_points, case.answer), dict(claims.marks)
    concerns = verified_concerns(claims.concerns, points if rubric is TECHNICAL else (), case)
    marks = limited_marks(rubric, given, points)
    feedback = _feedback(claims.feedback.strip(), sum(given.values()), marks, concerns, case.language)
    if sum(mark.earned for mark in marks) > ceiling(concerns):
        marks = rubric.spread(ceiling(concerns), {mark.criterion: mark.earned / mark.out_of for mark in marks})
    evaluation = evaluation_of(marks, points, feedback, evaluator, rubric.version)
    evaluation.concerns.extend(concerns)
    evaluation.prompt_version = prompt_version
    return evaluation


def verified_points(
    claims: Sequence[PointClaim], key_points: Sequence[scoring_pb2.KeyPoint], answer: str
) -> list[scoring_pb2.PointEvidence]:
    """One verdict for each key point or, with none, for each point that the model named.

    A point counts as covered or contradicted only if its quote is in the answer.
    """
    pairs: Sequence[tuple[scoring_pb2.KeyPoint, PointClaim | None]]
    if key_points:
        by_number = {claim.number: claim for claim in claims}
        if len(claims) == len(key_points) and by_number.keys() != set(range(1, len(claims) + 1)):
            by_number = dict(enumerate(claims, 1))  # Some models count from 0.
        pairs = [(point, by_number.get(number)) for number, point in enumerate(key_points, 1)]
    else:
        named = {claim.point.strip(): claim for claim in claims if claim.point.strip()}
        pairs = [(scoring_pb2.KeyPoint(text=text), claim) for text, claim in named.items()][:MOST_OWN_POINTS]
    quotable = Quotable(answer)
    points = []
    for point, claim in pairs:
        quote = quotable.find(claim.quote) if claim and claim.verdict != "missed" else ""
        verdict = claim.verdict if claim and quote else "missed"
        evidence = scoring_pb2.PointEvidence(point=point.text, essential=point.essential, quote=quote)
        evidence.verdict, evidence.another_route = VERDICTS[verdict], verdict == "another_route"
        points.append(evidence)
    return points


def limited_marks(
    rubric: Rubric, given: Mapping[str, float], points: Sequence[scoring_pb2.PointEvidence]
) -> list[scoring_pb2.CriterionMark]:
    """The model's marks, held to what the verified points support."""
    covered = sum(point.verdict == scoring_pb2.VERDICT_COVERED for point in points)
    marks = []
    for criterion, out_of in rubric.weights.items():
        limit = out_of if covered else int(out_of * UNSUPPORTED_SHARE)
        if criterion == "completeness":
            limit = math.ceil(out_of * covered / max(1, len(points)))
        earned = min(rounded(given[criterion]), limit)
        marks.append(scoring_pb2.CriterionMark(criterion=criterion, earned=earned, out_of=out_of))
    return marks


def verified_concerns(
    claims: Sequence[ConcernClaim], points: Sequence[scoring_pb2.PointEvidence], case: Case
) -> list[scoring_pb2.Concern]:
    """The model's concerns in the answer's own words, and one for each of `points` that was contradicted."""
    quotable = Quotable(case.answer)
    concerns = [
        scoring_pb2.Concern(kind=_kind(claim.kind), quote=quote, explanation=claim.explanation.strip())
        for claim in claims[:MOST_CONCERNS]
        # A lethal act must not go unnamed because the model tidied a word of it.
        if (quote := quotable.find(claim.quote) or quotable.nearest(claim.quote))
    ]
    for point in points:
        named = any(point.quote in concern.quote or concern.quote in point.quote for concern in concerns)
        if point.verdict == scoring_pb2.VERDICT_CONTRADICTED and not named:
            explanation = say(case.language, "evaluation.contradicts", point=point.point)
            concerns.append(scoring_pb2.Concern(kind=_kind("false"), quote=point.quote, explanation=explanation))
    return gravest_first(concerns)


def _kind(name: str) -> scoring_pb2.ConcernKind.ValueType:
    return scoring_pb2.ConcernKind.Value(f"CONCERN_KIND_{name.upper()}")


def _feedback(
    written: str,
    given: float,
    marks: Sequence[scoring_pb2.CriterionMark],
    concerns: Sequence[scoring_pb2.Concern],
    language: str,
) -> str:
    """The model's words, for as long as they still describe the score."""
    supported = sum(mark.earned for mark in marks)
    lost = given - min(supported, ceiling(concerns))
    if lost < len(marks) / 2:  # Rounding alone.
        return written
    why = say(language, "evaluation.capped" if supported > ceiling(concerns) else "evaluation.limited")
    return why if lost >= OVERRULED_FROM else say(language, "evaluation.both", first=written, second=why).strip()
