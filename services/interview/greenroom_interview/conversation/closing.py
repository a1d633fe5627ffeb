"""The candidate's own questions, once the interviewer's are over. They are records, since they move nothing."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.interview.v1 import stored_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import Conflict, GreenroomError, InvalidInput
from greenroom_common.text.language import LANGUAGES
from greenroom_interview.adapters import attached, formats
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.record import InterviewRecord
from greenroom_interview.adapters.replies import Reply
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.conversation import script
from greenroom_interview.conversation.requests import TurnRequest
from greenroom_interview.prompts import Prompts
from greenroom_interview.scoring.evaluator import Asker
from greenroom_interview.scoring.provider import ADVERT_CHARACTERS
from greenroom_interview.scoring.small_models import with_small_models
from greenroom_interview.texts import look_up, say

if TYPE_CHECKING:
    from greenroom_interview.scoring.light.reader import SmallModels

MOST_QUESTIONS = 3
ALIKE_FROM = 0.55
NO_QUESTION = "none"


class _Feedback(Reply):
    has_question: bool
    feedback: str


def exchanges_in(record: InterviewRecord) -> dict[str, stored_pb2.StoredClosing]:
    """By request id, oldest first."""
    found = attached.of_type(record.view.records, attached.CLOSING)
    return {
        each.key.removeprefix(attached.CLOSING): formats.load(stored_pb2.StoredClosing, each.content) for each in found
    }


def is_inviting(record: InterviewRecord) -> bool:
    ran_its_course = record.finished and record.log[-1].mark.intent.kind != runtime_pb2.TURN_KIND_FINISH
    return ran_its_course and not any(each.last for each in exchanges_in(record).values())


@dataclass(frozen=True)
class Closing:
    interviews: Interviews
    models: Models
    prompts: Prompts

    async def reply_to(self, request: TurnRequest) -> stored_pb2.StoredClosing:
        record = await self.interviews.load(request.caller.user_id, request.interview_id)
        key, earlier = attached.CLOSING + request.intent().request_id, attached.by_key(record, attached.CLOSING)
        if not record.finished:
            raise InvalidInput("INVALID_QUESTION_NUMBER", "A question is open. Give its number.")
        if (stored := earlier.get(key)) is None:
            if not is_inviting(record):
                raise Conflict("INTERVIEW_FINISHED", "This interview has ended. Read its report, or start another.")
            feedback = "" if request.named_move == scoring_pb2.MOVE_PASS else await self._feedback(request, record)
            last, language = not feedback or len(earlier) + 1 >= MOST_QUESTIONS, record.summary.language
            then = script.goodbye(record.summary) if last else say(language, "sitting.anything_else")
            reply = say(language, "space").join(filter(None, (feedback, then)))
            content = formats.dump(stored_pb2.StoredClosing(text=request.text, reply=reply, last=last))
            new = runtime_pb2.Record(key=key, kind=runtime_pb2.RECORD_KIND_COMMENTARY, content=content)
            stored = await self.interviews.attach(request.caller.user_id, record.id, new)
        if (exchange := formats.load(stored_pb2.StoredClosing, stored.content)).text != request.text:
            raise attached.request_id_reused()
        return exchange

    async def _feedback(self, request: TurnRequest, record: InterviewRecord) -> str:
        """Empty when the candidate has no question."""
        language = record.summary.language
        with suppress(GreenroomError):
            prompt = self.prompts.render("closing", language=language)
            advert = record.materials.job_description[:ADVERT_CHARACTERS]
            material = {"role": record.summary.title, "advert": advert, "candidate": request.text}
            written, _ = await self.models.ask(
                aigateway_pb2.STAGE_FOLLOW_UP, request.caller, record.id, prompt, material, _Feedback
            )
            return written.feedback.strip() if written.has_question else ""
        kind = await with_small_models(self.models, Asker(request.caller, record.id), partial(kind_of, request.text))
        return "" if kind == NO_QUESTION else say(language, f"closing.feedback.{kind}")


def kind_of(text: str, models: SmallModels) -> str:
    """The kind of the example that is nearest in meaning, or "other"."""
    examples = [
        (kind, example)
        for language in LANGUAGES
        for kind, each in look_up(language, "closing.examples").items()
        for example in each
    ]
    vectors = models.embed([text, *(example for _, example in examples)])
    closeness = vectors[1:] @ vectors[0]
    return str(examples[closeness.argmax()][0]) if closeness.max() >= ALIKE_FROM else "other"
