"""ConversationService."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass

from greenroom.interview.v1 import conversation_pb2 as pb
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1.scoring_pb2 import MOVE_ANSWER, MOVE_PASS, MOVE_UNSPECIFIED, Evaluation, Move
from greenroom_common.errors import Conflict, Unavailable
from greenroom_interview.adapters.record import LoggedTurn
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.api.delivery import check_delivery
from greenroom_interview.api.transcript import move_of, show_transcript
from greenroom_interview.conversation import script
from greenroom_interview.conversation.answering import Answering, Outcome
from greenroom_interview.conversation.closing import Closing
from greenroom_interview.conversation.drafts import Drafts
from greenroom_interview.conversation.requests import TurnRequest
from greenroom_interview.domain import limits
from greenroom_interview.reports.turns import show_turn, withhold
from greenroom_interview.scoring.cases import case_at
from greenroom_interview.scoring.evaluator import Asker, Evaluator

POLL_SECONDS = 0.5


@dataclass(frozen=True)
class ConversationServicer:
    interviews: Interviews
    answering: Answering
    drafts: Drafts
    closing: Closing
    evaluator: Evaluator
    owed_seconds: float

    async def SendMessage(self, message: pb.SendMessageRequest, _: object) -> AsyncIterator[pb.SendMessageResponse]:
        request = _checked(message)
        if not request.question_number:
            exchange = await self.closing.reply_to(request)
            yield _heard(MOVE_ANSWER if exchange.text else MOVE_PASS)
            yield pb.SendMessageResponse(say=pb.Say(text=exchange.reply))
            return
        marks = None
        try:
            outcome = await self.answering.make(request)
        except Conflict as refusal:
            outcome, marks = await self._mend_misheard_pass(request, refusal)
        record, turn = outcome.record, outcome.turn
        move, number = MOVE_ANSWER if marks else move_of(turn), turn.mark.next_question_number
        self.drafts.question_asked(request.caller, record.id, number)
        yield _heard(move)
        yield pb.SendMessageResponse(say=pb.Say(text=script.said_after(record, turn), question_number=number))
        if move == MOVE_ANSWER:
            shown = show_turn(turn, marks or await self._owed_marks(request, outcome))
            exam, followed_up = record.summary.exam_mode and bool(number), bool(turn.content.decision.follow_up)
            yield pb.SendMessageResponse(turn=withhold(shown, exam=exam, question_open=followed_up))

    async def GetTranscript(self, request: pb.GetTranscriptRequest, _: object) -> pb.GetTranscriptResponse:
        return show_transcript(await self.interviews.load(request.caller.user_id, request.id))

    async def _owed_marks(self, request: TurnRequest, outcome: Outcome) -> Evaluation | None:
        """None if the turn has its own, or if they will not come soon; the turn then says that it is waiting."""
        turn = outcome.turn
        if outcome.marks:
            return await asyncio.shield(outcome.marks)
        while turn.content.evaluation.waiting:
            with suppress(Unavailable):
                scope = runtime_pb2.SCOPE_SCORE_ONLY
                record = await self.interviews.load(request.caller.user_id, request.interview_id, scope)
                if marks := record.rescores.get(turn.mark.turn_id):
                    return marks
            if not turn.content.HasField("reading") or time.time() > turn.mark.created_at.seconds + self.owed_seconds:
                break
            await asyncio.sleep(POLL_SECONDS)
        return None

    async def _mend_misheard_pass(self, request: TurnRequest, refusal: Conflict) -> tuple[Outcome, Evaluation]:
        """The interview has moved on, so the words are marked where they stand. Any other refusal stays one."""
        if request.named_move != MOVE_ANSWER or refusal.reason not in ("STALE_QUESTION", "INTERVIEW_FINISHED"):
            raise refusal
        caller_id = request.caller.user_id
        record = await self.interviews.load(caller_id, request.interview_id)
        if (turn := next((each for each in record.turns if _is_pass_of(each, request)), None)) is None:
            raise refusal
        if (marks := record.rescores.get(turn.mark.turn_id)) is None:
            case, asker = case_at(record, turn.position, request.text), Asker(request.caller, record.id, rescore=True)
            evaluation = (await self.evaluator.evaluate(case, asker)).evaluation
            marks = await self.interviews.attach_rescore(caller_id, record.id, turn.mark.turn_id, evaluation)
        return Outcome(record, turn), marks


def _is_pass_of(turn: LoggedTurn, request: TurnRequest) -> bool:
    return (turn.mark.intent.question_number, turn.content.remark) == (request.question_number, request.text)


def _heard(move: Move.ValueType) -> pb.SendMessageResponse:
    return pb.SendMessageResponse(heard=pb.Heard(move=move))


def _checked(message: pb.SendMessageRequest) -> TurnRequest:
    number, text = message.question_number, message.text
    limits.check_move(number or "1", message.request_id)
    may_be_empty = message.move not in (MOVE_UNSPECIFIED, MOVE_ANSWER) if number else message.move == MOVE_PASS
    (limits.check_length if may_be_empty else limits.check_answer)(text)
    if delivery := message.delivery if message.HasField("delivery") else None:
        check_delivery(delivery)
    kind = runtime_pb2.TURN_KIND_ANSWER
    return TurnRequest(message.caller, message.id, kind, number, message.request_id, text, delivery, True, message.move)
