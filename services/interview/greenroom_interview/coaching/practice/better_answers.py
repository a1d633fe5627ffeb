"""Asks a model for a better answer, and writes one from the evaluation when no model does."""

from dataclasses import dataclass

from pydantic import Field

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom.interview.v1 import practice_pb2, stored_coaching_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import GreenroomError
from greenroom_interview.adapters import attached, formats
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.replies import Reply
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.coaching.practice import rewriting
from greenroom_interview.coaching.practice.retries import closed_turn
from greenroom_interview.domain import limits
from greenroom_interview.prompts import Prompts
from greenroom_interview.scoring.cases import case_at, open_points


class _Written(Reply):
    parts: list[rewriting.WrittenPart] = Field(min_length=1)


@dataclass(frozen=True)
class BetterAnswers:
    interviews: Interviews
    models: Models
    prompts: Prompts

    async def improve(self, request: practice_pb2.ImproveAnswerRequest) -> practice_pb2.BetterAnswer:
        """A model's is kept, so it is written once for each evaluation. The built-in one is made afresh."""
        number = request.question_number
        limits.check_move(number, "")
        interview = await self.interviews.load(request.caller.user_id, request.id)
        turn = closed_turn(interview, number)
        on_question = [each for each in interview.turns if each.position.main == turn.position.main]
        thread = [turn] if turn.position.follow_ups else on_question
        evaluations = [interview.evaluation_of(each) for each in thread]
        attempt = rewriting.Attempt(
            case_at(interview, turn.position, turn.content.answer),
            [each.content.answer for each in thread],
            evaluations,
        )
        judged = attached.digest(b"".join(evaluation.SerializeToString() for evaluation in evaluations))
        key = f"{attached.BETTER_ANSWER}{number}:{judged}"
        record = next((each for each in interview.view.records if each.key == key), None)
        if record is None:
            written = await self._by_model(request.caller, interview.id, number, attempt)
            if written is None:
                return rewriting.better_answer(number, rewriting.rewrite(attempt), attempt, "builtin")
            if interview.view.archive_unreachable:
                return written
            content = formats.dump(stored_coaching_pb2.StoredBetterAnswer(better_answer=written))
            kind, turn_id = runtime_pb2.RECORD_KIND_COMMENTARY, turn.mark.turn_id
            new = runtime_pb2.Record(key=key, kind=kind, turn_id=turn_id, content=content)
            record = await self.interviews.attach(request.caller.user_id, interview.id, new)
        return formats.load(stored_coaching_pb2.StoredBetterAnswer, record.content).better_answer

    async def _by_model(
        self, caller: Caller, interview_id: str, number: str, attempt: rewriting.Attempt
    ) -> practice_pb2.BetterAnswer | None:
        case = attempt.case
        prompt = self.prompts.render("better_answer", language=case.language, story=attempt.is_story)
        material = {
            "question": case.asked,
            "answers": [answer for answer in attempt.answers if answer],
            "resume": case.resume_text if attempt.is_story else "",
            "missing_points": [point.point for point in open_points(attempt.evaluations)],
            "wrong_statements": attempt.quotes(scoring_pb2.VERDICT_CONTRADICTED),
            # A story's model answer is someone else's life, which a model would be tempted to borrow.
            "reference_answer": "" if attempt.is_story else case.question.reference_answer,
        }
        try:
            written, writer = await self.models.ask(
                aigateway_pb2.STAGE_CHAT, caller, interview_id, prompt, material, _Written
            )
        except GreenroomError:
            return None
        parts = rewriting.checked(written.parts, attempt)
        return rewriting.better_answer(number, parts, attempt, writer) if parts else None
