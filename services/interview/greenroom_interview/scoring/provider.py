"""Has a provider's model judge an answer, in one call."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import Unavailable
from greenroom_interview.adapters.aigateway import LONGEST_BEGINNING, Models, evaluator_of
from greenroom_interview.adapters.replies import json_so_far
from greenroom_interview.domain.totals import rounded
from greenroom_interview.prompts import Prompt, Prompts
from greenroom_interview.scoring.cases import Case, open_points
from greenroom_interview.scoring.claims import (
    MOST_OWN_POINTS,
    Claims,
    ClaimsAfterReading,
    ClaimsWithFollowUp,
    Reading,
    verified,
    with_marks,
)
from greenroom_interview.scoring.evaluator import Asker, Judgement
from greenroom_interview.scoring.rubrics import TECHNICAL, rubric_for

ADVERT_CHARACTERS = 2000
Stream = AsyncGenerator[aigateway_pb2.GenerateStreamResponse]


@dataclass(frozen=True)
class ProviderEvaluator:
    models: Models
    prompts: Prompts

    async def evaluate(self, case: Case, asker: Asker) -> Judgement:
        if asker.live:
            return await self._listen(case, asker)
        reply_type = with_marks(ClaimsWithFollowUp, rubric_for(case.question))
        request = self._request(case, asker, reply_type)
        reply = await self.models.generate(request)
        claims = reply_type.model_validate_json(reply.text)
        evaluation = verified(claims, case, evaluator_of(reply), request.prompt_version)
        numbered = dict(enumerate((point.point for point in evaluation.points), 1)) | _other_open_points(case)
        about = [numbered[number] for number in claims.follow_up_points if number in numbered]
        tokens = reply.usage.prompt_tokens + reply.usage.completion_tokens
        return Judgement(evaluation, claims.follow_up or "", about, True, claims.follow_up_needed, tokens)

    async def _listen(self, case: Case, asker: Asker) -> Judgement:
        """Returns as soon as the reading has streamed in. The marks follow in the same call."""
        reply_type = with_marks(ClaimsAfterReading, rubric_for(case.question))
        request = self._request(case, asker, reply_type)
        stream = self.models.stream(request)
        reading, done = await _reading_in(stream)
        move = asker.named_move or scoring_pb2.Move.Value(f"MOVE_{reading.move.upper()}")
        if move != scoring_pb2.MOVE_ANSWER:
            await stream.aclose()
            return Judgement(scoring_pb2.Evaluation(), reading.say or "", written=True, move=move)

        async def marks() -> scoring_pb2.Evaluation:
            async with aclosing(stream):
                reply = done or await anext(event.done async for event in stream if event.HasField("done"))
            return verified(
                reply_type.model_validate_json(reply.text), case, evaluator_of(reply), request.prompt_version
            )

        rough = scoring_pb2.Evaluation(score=rounded(reading.grade), points=_points_read(reading.open, case))
        rough.concerns.extend([scoring_pb2.Concern()] * reading.worry)
        about = [point.point for point in open_points([*case.judged_so_far, rough])][:1]
        return Judgement(rough, reading.say or "", about, True, reading.press, owed=asyncio.create_task(marks()))

    def _request(self, case: Case, asker: Asker, reply_type: type[Claims]) -> aigateway_pb2.GenerateRequest:
        weights = tuple(rubric_for(case.question).weights.items())
        settings = {"language": case.language, "level": case.level_name, "tone": case.tone_name}
        prompt = self.prompts.render("evaluation", **settings, weights=weights, live=asker.live)
        if asker.live:
            reading = self.prompts.render("reading", **settings)
            prompt = Prompt(f"{prompt.text}\n\n{reading.text}", f"{prompt.version}+{reading.version}")
        return aigateway_pb2.GenerateRequest(
            stage=aigateway_pb2.STAGE_EVALUATION,
            caller=asker.caller,
            interview_id=asker.interview_id,
            messages=prompt.messages(_material(case, asker)),
            json_schema=reply_type.schema_text(),
            prompt_version=prompt.version,
            priority=asker.priority,
            rescore=asker.rescore,
        )


async def _reading_in(stream: Stream) -> tuple[Reading, aigateway_pb2.GenerateResponse | None]:
    """Also returns the whole reply, if the reading could not be had any sooner."""
    text = ""
    async for event in stream:
        if event.HasField("done"):
            return Reading.model_validate_json(event.done.text), event.done
        text += event.delta
        # If the model has not put the reading first, the whole reply is waited for.
        if len(text) <= LONGEST_BEGINNING:
            with suppress(ValueError):
                return Reading.model_validate(json_so_far(text)), None
    raise Unavailable("MODEL_INTERRUPTED", "The model's reply broke off.")


def _points_read(still_open: Sequence[int], case: Case) -> list[scoring_pb2.PointEvidence]:
    return [
        scoring_pb2.PointEvidence(
            point=point.text,
            essential=point.essential,
            verdict=scoring_pb2.VERDICT_MISSED if number in still_open else scoring_pb2.VERDICT_COVERED,
        )
        for number, point in enumerate(case.key_points, 1)
    ]


def _other_open_points(case: Case) -> dict[int, str]:
    asked_about = {point.text for point in case.key_points}
    others = (point.point for point in open_points(case.judged_so_far) if point.point not in asked_about)
    # With no key points the model numbers its own from 1, so the others start past the most that it may name.
    return dict(enumerate(others, (len(case.key_points) or MOST_OWN_POINTS) + 1))


def _material(case: Case, asker: Asker) -> dict[str, object]:
    question = case.question
    is_personal = rubric_for(question) is not TECHNICAL
    return {
        "role": case.role,
        "advert": case.advert[:ADVERT_CHARACTERS],
        "resume": case.resume_text if is_personal else "",
        "told_earlier": [{"question": each.question, "answer": each.answer} for each in case.memory if is_personal],
        "prompted_by": case.source_line,
        "main_question": question.text if case.earlier else "",
        "earlier_answers": [{"question": turn.question, "answer": turn.answer} for turn in case.earlier],
        "question": case.asked,
        "scope": question.scope,
        "key_points": [{"number": number, "point": point.text} for number, point in enumerate(case.key_points, 1)],
        "other_open_points": [{"number": n, "point": text} for n, text in _other_open_points(case).items()],
        "common_mistakes": list(question.misconceptions),
        "reference_answer": question.reference_answer if case.key_points or not case.earlier else "",
        "known_move": scoring_pb2.Move.Name(asker.named_move).removeprefix("MOVE_").lower() if asker.named_move else "",
        "answer": case.answer,
    }
