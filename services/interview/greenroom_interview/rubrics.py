"""The rubrics that a model marks against, and the turning of its reply into an evaluation.

The model supplies judgement. Quotes are checked, marks limited and the score summed here.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import orjson

from greenroom.aigateway.v1 import builtin_pb2
from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom_interview import schemas
from greenroom_interview.quotes import Quotable
from greenroom_interview.totals import rounded

# What an answer can earn of any criterion when no key point is shown by a quote from it.
UNSUPPORTED_SHARE = 0.35
MOST_OWN_POINTS = 8
VERDICTS = {
    "covered": builtin_pb2.VERDICT_COVERED,
    "missed": builtin_pb2.VERDICT_MISSED,
    "contradicted": builtin_pb2.VERDICT_CONTRADICTED,
}


@dataclass(frozen=True)
class Rubric:
    name: str
    revision: int
    """Raise it with any change to the weights or to the limits in this module."""
    weights: Mapping[str, int]

    @property
    def version(self) -> str:
        return f"{self.name}/{self.revision}"

    @cached_property
    def reply_schema(self) -> str:
        point = schemas.record(
            number=schemas.INTEGER, point=schemas.TEXT, verdict=schemas.one_of(VERDICTS), quote=schemas.TEXT
        )
        reply = schemas.record(
            points=schemas.list_of(point, at_least=1),
            marks=schemas.marks(self.weights),
            feedback=schemas.TEXT,
            follow_up_needed=schemas.BOOLEAN,
            follow_up=schemas.TEXT_OR_NULL,
            follow_up_points=schemas.list_of(schemas.INTEGER),
        )
        return orjson.dumps(reply).decode()


TECHNICAL = Rubric("technical", 1, {"correctness": 40, "completeness": 20, "logic": 20, "depth": 15, "clarity": 5})
BEHAVIOURAL = Rubric("behavioural", 1, {"situation": 20, "action": 35, "result": 25, "specifics": 15, "clarity": 5})
PROJECT = Rubric("project", 1, {"role": 20, "decisions": 30, "specifics": 25, "results": 20, "clarity": 5})
GENERAL = Rubric("general", 1, {"relevance": 30, "correctness": 30, "specifics": 25, "structure": 15})

_BY_KIND = {
    builtin_pb2.QUESTION_KIND_TECHNICAL: TECHNICAL,
    builtin_pb2.QUESTION_KIND_BEHAVIOURAL: BEHAVIOURAL,
    builtin_pb2.QUESTION_KIND_PROJECT: PROJECT,
}


def rubric_for(question: stored_pb2.PlannedQuestion) -> Rubric:
    return _BY_KIND.get(question.kind) or (TECHNICAL if question.key_points or question.reference_answer else GENERAL)


def verified_points(
    claims: Sequence[Mapping[str, Any]], key_points: Sequence[builtin_pb2.KeyPoint], answer: str
) -> list[turn_pb2.PointEvidence]:
    """One verdict for each key point or, with none, for each point that the model named.

    A point counts as covered or contradicted only if its quote is in the answer.
    """
    pairs: Sequence[tuple[builtin_pb2.KeyPoint, Mapping[str, Any] | None]]
    if key_points:
        by_number = {claim["number"]: claim for claim in claims}
        if len(claims) == len(key_points) and by_number.keys() != set(range(1, len(claims) + 1)):
            by_number = dict(enumerate(claims, 1))  # Some models count from 0.
        pairs = [(point, by_number.get(number)) for number, point in enumerate(key_points, 1)]
    else:
        named = {claim["point"].strip(): claim for claim in claims if claim["point"].strip()}
        pairs = [(builtin_pb2.KeyPoint(text=text), claim) for text, claim in named.items()][:MOST_OWN_POINTS]
    quotable = Quotable(answer)
    points = []
    for point, claim in pairs:
        quote = quotable.find(claim["quote"]) if claim and claim["verdict"] != "missed" else ""
        verdict = VERDICTS[claim["verdict"] if claim and quote else "missed"]
        points.append(turn_pb2.PointEvidence(point=point.text, essential=point.essential, verdict=verdict, quote=quote))
    return points


def limited_marks(
    rubric: Rubric, given: Mapping[str, float], points: Sequence[turn_pb2.PointEvidence]
) -> list[turn_pb2.CriterionMark]:
    """The model's marks, held to what the verified points support."""
    covered = sum(point.verdict == builtin_pb2.VERDICT_COVERED for point in points)
    marks = []
    for criterion, out_of in rubric.weights.items():
        limit = out_of if covered else int(out_of * UNSUPPORTED_SHARE)
        if criterion == "completeness":
            limit = math.ceil(out_of * covered / max(1, len(points)))
        earned = min(rounded(given[criterion]), limit)
        marks.append(turn_pb2.CriterionMark(criterion=criterion, earned=earned, out_of=out_of))
    return marks


def uncovered(points: Sequence[turn_pb2.PointEvidence]) -> list[turn_pb2.PointEvidence]:
    """Essential ones first."""
    missing = (point for point in points if point.verdict != builtin_pb2.VERDICT_COVERED)
    return sorted(missing, key=lambda point: not point.essential)
