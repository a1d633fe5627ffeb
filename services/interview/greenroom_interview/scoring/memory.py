"""Gives a local evaluator what a provider's model gets from its prompt: the resume's claim, and earlier stories."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from greenroom.interview.v1 import turn_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.text.sentences import sentences
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.scoring.cases import RECALLED_ANSWER, Case
from greenroom_interview.scoring.concerns import add_concern
from greenroom_interview.scoring.evaluator import Asker, Evaluator, Judgement
from greenroom_interview.scoring.rubrics import TECHNICAL, rubric_for
from greenroom_interview.scoring.small_models import with_small_models
from greenroom_interview.texts import say

if TYPE_CHECKING:
    from greenroom_interview.scoring.light.reader import SmallModels

# Each is just above what any of the model-written answers reached without deserving it.
SAME_STORY_FROM = 0.76
SAME_SUBJECT_FROM, CONTRADICTED_FROM = 0.4, 0.98


@dataclass(frozen=True)
class Remembering:
    evaluator: Evaluator
    models: Models

    async def evaluate(self, case: Case, asker: Asker) -> Judgement:
        judgement = await self.evaluator.evaluate(case, asker)
        if rubric_for(case.question) is not TECHNICAL and (case.memory or _resume_line(case)):
            await with_small_models(self.models, asker, partial(recall, case, judgement.evaluation))
        return judgement


def recall(case: Case, evaluation: scoring_pb2.Evaluation, models: SmallModels) -> None:
    """Adds to the evaluation a story told twice, or a sentence that goes against the resume."""
    if case.memory and not case.earlier:
        vectors = models.embed([case.answer[:RECALLED_ANSWER], *(each.answer for each in case.memory)])
        if (vectors[1:] @ vectors[0]).max() >= SAME_STORY_FROM:
            again = say(case.language, "evaluation.told_before")
            evaluation.feedback = say(case.language, "evaluation.both", first=evaluation.feedback, second=again)
    if (line := _resume_line(case)) and (said := sentences(case.answer)) and not evaluation.concerns:
        vectors = models.embed([line, *said])
        closeness = vectors[1:] @ vectors[0]
        quote = said[closeness.argmax()]
        if closeness.max() >= SAME_SUBJECT_FROM and _contradicts(quote, line, models):
            explanation = say(case.language, "evaluation.against_resume", line=line)
            kind = scoring_pb2.CONCERN_KIND_INCONSISTENT
            add_concern(evaluation, scoring_pb2.Concern(kind=kind, quote=quote, explanation=explanation), case)


def _resume_line(case: Case) -> str:
    return case.source_line if case.question.source.origin == turn_pb2.ORIGIN_RESUME else ""


def _contradicts(premise: str, hypothesis: str, models: SmallModels) -> bool:
    odds = [math.exp(logit) for logit in models.entail([(premise, hypothesis)])[0][:3]]
    return odds[2] / sum(odds) >= CONTRADICTED_FROM
