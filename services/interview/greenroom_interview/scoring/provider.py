"""Has a provider's model judge an answer, in one call. Its quotes are checked and its marks limited here."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import BaseModel, Field, create_model

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.adapters.aigateway import Models, evaluator_of
from greenroom_interview.adapters.replies import Reply, marks_out_of
from greenroom_interview.domain.totals import rounded
from greenroom_interview.prompts import Prompts
from greenroom_interview.scoring.cases import Case, open_points
from greenroom_interview.scoring.evaluator import Asker, Judgement
from greenroom_interview.scoring.quotes import Quotable
from greenroom_interview.scoring.rubrics import Rubric, evaluation_of, rubric_for
from greenroom_interview.texts import say

# What an answer can earn of any criterion when no key point is shown by a quote from it.
UNSUPPORTED_SHARE = 0.35
MOST_OWN_POINTS = 8


class PointClaim(BaseModel):
    number: int
    point: str
    verdict: Literal["covered", "missed", "contradicted"]
    quote: str


class Claims(Reply):
    points: list[PointClaim] = Field(min_length=1)
    marks: BaseModel
    feedback: str
    follow_up_needed: bool
    follow_up: str | None
    follow_up_points: list[int]


@cache
def claims_for(rubric: Rubric) -> type[Claims]:
    return create_model("Claims", __base__=Claims, marks=(marks_out_of(rubric.weights), ...))


@dataclass(frozen=True)
class ProviderEvaluator:
    models: Models
    prompts: Prompts

    async def evaluate(self, case: Case, asker: Asker) -> Judgement:
        rubric = rubric_for(case.question)
        prompt = self.prompts.render(
            "evaluation", language=case.language, level=case.level_name, weights=tuple(rubric.weights.items())
        )
        asked_about = {point.text for point in case.key_points}
        still_open = open_points([turn.evaluation for turn in case.earlier])
        # With no key points the model numbers its own from 1, so the others start past the most that it may name.
        first_other = (len(case.key_points) or MOST_OWN_POINTS) + 1
        others = dict(enumerate((point.point for point in still_open if point.point not in asked_about), first_other))
        reply = await self.models.generate(
            aigateway_pb2.GenerateRequest(
                stage=aigateway_pb2.STAGE_EVALUATION,
                caller=asker.caller,
                interview_id=asker.interview_id,
                messages=prompt.messages(_material(case, others)),
                json_schema=claims_for(rubric).schema_text(),
                prompt_version=prompt.version,
                priority=asker.priority,
                rescore=asker.rescore,
            )
        )
        claims = claims_for(rubric).model_validate_json(reply.text)
        points, given = verified_points(claims.points, case.key_points, case.answer), dict(claims.marks)
        marks, feedback = limited_marks(rubric, given, points), claims.feedback.strip()
        if any(mark.earned < rounded(given[mark.criterion]) for mark in marks):
            feedback = say(case.language, "evaluation.limited", feedback=feedback).strip()
        evaluation = evaluation_of(marks, points, feedback, evaluator_of(reply), rubric.version)
        evaluation.prompt_version = prompt.version
        numbered = dict(enumerate((point.point for point in points), 1)) | others
        about = [numbered[number] for number in claims.follow_up_points if number in numbered]
        return Judgement(evaluation, claims.follow_up or "", about, True, claims.follow_up_needed)


def _material(case: Case, other_open_points: dict[int, str]) -> dict[str, object]:
    question = case.question
    return {
        "resume": case.resume_text if question.kind == scoring_pb2.QUESTION_KIND_PROJECT else "",
        "prompted_by": case.source_line,
        "main_question": question.text if case.earlier else "",
        "earlier_answers": [{"question": turn.question, "answer": turn.answer} for turn in case.earlier],
        "question": case.asked,
        "key_points": [{"number": number, "point": point.text} for number, point in enumerate(case.key_points, 1)],
        "other_open_points": [{"number": n, "point": text} for n, text in other_open_points.items()],
        "common_mistakes": list(question.misconceptions),
        "reference_answer": question.reference_answer if case.key_points or not case.earlier else "",
        "answer": case.answer,
    }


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
        verdict = scoring_pb2.Verdict.Value(f"VERDICT_{claim.verdict.upper() if claim and quote else 'MISSED'}")
        points.append(
            scoring_pb2.PointEvidence(point=point.text, essential=point.essential, verdict=verdict, quote=quote)
        )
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
