"""Asks the AI gateway for the examiner's states and the entailment model's, and has them judged off the event loop."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from greenroom.aigateway.v1.aigateway_pb2 import Ending, ReadRequest, ReadResponse, Span
from greenroom_common.errors import Unavailable
from greenroom_common.importing import IMPORTING
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.evaluator import Asker, Judgement
from greenroom_interview.scoring.examiner import prompt
from greenroom_interview.scoring.small_models import with_small_models

if TYPE_CHECKING:
    from greenroom_interview.scoring.light.reader import SmallModels

# The examiner refuses at once what it could not finish in this time, and the light evaluator stands in.
PATIENCE_SECONDS, RESCORE_PATIENCE_SECONDS = 15, 600
# The heads were fitted to the first, and the second is the same weights before rounding.
QUANTISATIONS = ("int8-rotated-1", "vllm")


@dataclass(frozen=True)
class ExaminerEvaluator:
    models: Models

    async def evaluate(self, case: Case, asker: Asker) -> Judgement:
        script = await asyncio.to_thread(prompt.script_for, case)
        patience = RESCORE_PATIENCE_SECONDS if asker.rescore else PATIENCE_SECONDS
        reply = await self.models.aigateway.Read(request_for(script, asker), timeout=patience)
        return await with_small_models(self.models, asker, lambda models: judge_reply(case, script, reply, models))

    async def read_ahead(self, case: Case, asker: Asker) -> None:
        """`case.answer` is the draft, which may be empty. It returns without waiting for the reading."""
        await self.models.aigateway.Read(_request(prompt.message(case).rstrip(), asker), timeout=PATIENCE_SECONDS)


def judge_reply(case: Case, script: prompt.Script, reply: ReadResponse, models: SmallModels) -> Judgement:
    """It blocks. A provider's users never load what it imports."""
    with IMPORTING:
        import numpy as np

        from greenroom_interview.scoring.examiner import pairs, verdicts, weighing

    heads, made_by = verdicts.fitted_heads(), reply.identity
    found = {"model": made_by.model, "layer": made_by.layer, "prompt": prompt.VERSION}
    if found != heads.fitted_to or made_by.quantisation not in QUANTISATIONS:
        raise Unavailable(
            "EXAMINER_MISMATCH",
            f"The heads were fitted to {heads.fitted_to}, and cannot read {found} as {made_by.quantisation}.",
        )
    endings, spans = (
        np.array([each.values for each in rows], np.float32) for rows in (reply.states, reply.span_states)
    )
    reading = weighing.Reading(script, endings, spans, pairs.compare(script, models))
    judgement = verdicts.judge(case, weighing.Weighing(reading, heads.by_name))
    judgement.evaluation.prompt_version = prompt.VERSION
    return replace(judgement, tokens=reply.tokens_read)


def request_for(script: prompt.Script, asker: Asker) -> ReadRequest:
    request = _request(script.user, asker)
    request.endings.extend(Ending(reply=ending) for ending in script.endings)
    request.spans.extend(Span(start=start, end=end) for start, end in script.spans)
    return request


def _request(user: str, asker: Asker) -> ReadRequest:
    return ReadRequest(
        user_id=asker.caller.user_id,
        system=prompt.SYSTEM,
        user=user,
        background=asker.rescore,
        draft_key=asker.interview_id,
    )
