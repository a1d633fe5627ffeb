"""The answer path: claim, evaluate, decide, commit."""

import hashlib
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from greenroom.asr.v1.delivery_pb2 import Delivery
from greenroom.common.v1.common_pb2 import Caller
from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import GreenroomError, Unavailable, overloaded
from greenroom_common.flights import Flights
from greenroom_common.tasks import Background, heartbeat
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.aigateway import MODEL_DEADLINE_SECONDS
from greenroom_interview.adapters.events import summarise
from greenroom_interview.adapters.record import InterviewRecord, LoggedTurn
from greenroom_interview.conversation import follow_ups
from greenroom_interview.conversation.follow_ups import FollowUpWriter
from greenroom_interview.conversation.rules import NO_USABLE_FOLLOW_UP, Facts, RuleChain
from greenroom_interview.domain import flow
from greenroom_interview.domain.events import Answer, Event, Finish, Skip
from greenroom_interview.scoring.cases import Case, case_at, open_points
from greenroom_interview.scoring.evaluator import Asker, Evaluator, Judgement
from greenroom_interview.scoring.rubrics import rubric_for, uncovered
from greenroom_interview.texts import say

if TYPE_CHECKING:
    from greenroom.runtime.v1.runtime_pb2_grpc import RuntimeServiceAsyncStub

RENEW_SECONDS = 3
# A commit may wait out one dead store before it turns to the next.
COMMIT_DEADLINE_SECONDS = 20
# With this many waiting the stores are not keeping up, and a new answer is better refused before its model call.
MOST_COMMITS_WAITING = 200

Outcome = tuple[InterviewRecord, LoggedTurn]


@dataclass(frozen=True, slots=True)
class Move:
    """A request to answer, skip or finish."""

    caller: Caller
    interview_id: str
    kind: runtime_pb2.TurnKind.ValueType
    question_number: str = ""
    request_id: str = ""
    answer: str = ""
    delivery: Delivery | None = None

    @property
    def skips(self) -> bool:
        return self.kind == runtime_pb2.TURN_KIND_SKIP

    def intent(self) -> runtime_pb2.Intent:
        said = f"{self.interview_id}\n{self.kind}\n{self.question_number}\n{self.answer}"
        fingerprint = hashlib.sha256(said.encode()).hexdigest()[:32]
        return runtime_pb2.Intent(
            request_id=self.request_id or f"derived-{fingerprint}",
            fingerprint=fingerprint,
            kind=self.kind,
            question_number=self.question_number,
        )


class Answering:
    def __init__(
        self,
        runtime: "RuntimeServiceAsyncStub",
        evaluator: Evaluator,
        writer: FollowUpWriter,
        rules: RuleChain,
        background: Background,
    ) -> None:
        self._runtime = runtime
        self._evaluator = evaluator
        self._writer = writer
        self._rules = rules
        self._background = background
        self._flights: Flights[Outcome] = Flights()
        self._commits_waiting = 0

    async def make(self, move: Move) -> Outcome:
        """Returns the move's durable turn, new or replayed. It runs to its end even if the caller leaves."""
        intent = move.intent()
        key = (move.caller.user_id, intent.request_id, intent.fingerprint)
        return await self._flights.share(key, lambda: self._claim_and_commit(move, intent))

    async def drain(self) -> None:
        await self._flights.drain()

    async def _claim_and_commit(self, move: Move, intent: runtime_pb2.Intent) -> Outcome:
        if self._commits_waiting >= MOST_COMMITS_WAITING:
            raise overloaded()
        runtime, caller_id = self._runtime, move.caller.user_id
        lease = {"interview_id": move.interview_id, "lease_token": secrets.token_hex(12)}
        leased = False
        try:
            # The claim waits while another request holds the lease, which it does for as long as its model takes.
            request = runtime_pb2.ClaimTurnRequest(**lease, caller_id=caller_id, intent=intent, answer=move.answer)
            claim = await runtime.ClaimTurn(request, timeout=MODEL_DEADLINE_SECONDS)
            record = InterviewRecord(claim.view)
            if claim.HasField("replayed"):
                return record, LoggedTurn.read(claim.replayed)
            leased = True
            async with heartbeat(RENEW_SECONDS, lambda: self._renew(lease)):
                turn = await self._compose(move, intent, record)
                stored = runtime_pb2.Turn(mark=turn.mark, content=formats.dump(turn.content))
                commit = runtime_pb2.CommitTurnRequest(**lease, caller_id=caller_id, turn=stored)
                committed = await self._commit(commit)
        except Exception as error:
            # A claim whose reply was lost may have taken the lease all the same.
            if leased or isinstance(error, Unavailable):
                self._background.spawn(self._release(lease))
            raise
        return record, LoggedTurn.read(committed.replayed) if committed.HasField("replayed") else turn

    async def _commit(self, request: runtime_pb2.CommitTurnRequest) -> runtime_pb2.CommitTurnResponse:
        self._commits_waiting += 1
        try:
            return await self._runtime.CommitTurn(request, timeout=COMMIT_DEADLINE_SECONDS)
        finally:
            self._commits_waiting -= 1

    async def _renew(self, lease: dict[str, str]) -> None:
        with suppress(GreenroomError):  # The commit finds out whether the lease was lost.
            await self._runtime.RenewLease(runtime_pb2.RenewLeaseRequest(**lease), timeout=RENEW_SECONDS)

    async def _release(self, lease: dict[str, str]) -> None:
        with suppress(GreenroomError):  # It lapses by itself.
            await self._runtime.ReleaseLease(runtime_pb2.ReleaseLeaseRequest(**lease))

    async def _compose(self, move: Move, intent: runtime_pb2.Intent, record: InterviewRecord) -> LoggedTurn:
        view, position = record.view, record.position
        last = LoggedTurn.read(view.turns[-1]) if view.turns else None
        mark = runtime_pb2.Mark(
            turn_id=secrets.token_hex(12), sequence=view.sequence + 1, parent_id=view.head_id, intent=intent
        )
        mark.opens_thread = last is None or last.position.main != position.main
        content = stored_pb2.StoredTurn()
        event: Event = Finish()
        if move.kind != runtime_pb2.TURN_KIND_FINISH:
            case = case_at(record, position, move.answer)
            content = await self._judge_and_decide(move, case, record.summary.max_follow_ups)
            event = Skip(position) if move.skips else Answer(position, followed_up=bool(content.decision.follow_up))
            open_count = len(uncovered(case.earlier[0].evaluation.points)) if case.earlier and case.key_points else 0
            mark.summary = formats.dump(summarise(content.evaluation, open_count))
            mark.provisional = content.evaluation.provisional
        answers_a_question = isinstance(event, Answer) and not position.follow_ups
        content.answered_count = (last.content.answered_count if last else 0) + answers_a_question
        mark.next_question_number = flow.after(position, event, record.summary.question_count).number
        mark.created_at.FromMilliseconds(time.time_ns() // 1_000_000)
        return LoggedTurn(mark, content)

    async def _judge_and_decide(self, move: Move, case: Case, max_follow_ups: int) -> stored_pb2.StoredTurn:
        asker = Asker(move.caller, move.interview_id)
        judgement = _skipped(case) if move.skips else await self._evaluator.evaluate(case, asker)
        still_open = open_points([*(turn.evaluation for turn in case.earlier), judgement.evaluation])
        rule = self._rules.decide(
            Facts(
                finished=move.skips,
                follow_ups_asked=len(case.earlier),
                max_follow_ups=max_follow_ups,
                model_suggests=judgement.suggests_follow_up,
                score=judgement.evaluation.score,
                essential_missing=sum(point.essential for point in still_open),
                points_missing=len(still_open),
                kind=rubric_for(case.question).name,
                level=case.level_name,
            )
        )
        follow_up = None
        if rule.follow_up:
            follow_up = follow_ups.choose(case, judgement, still_open)
            if follow_up is None and judgement.written:
                follow_up = await self._writer.write(case, asker, still_open)
            if follow_up is None:
                rule = NO_USABLE_FOLLOW_UP
        return stored_pb2.StoredTurn(
            question=case.asked,
            answer=move.answer,
            evaluation=judgement.evaluation,
            decision=turn_pb2.Decision(
                rule=rule.name, reason=rule.reason_in(case.language), follow_up=follow_up.text if follow_up else ""
            ),
            follow_up_points=follow_up.key_points() if follow_up else (),
            delivery=move.delivery,
        )


def _skipped(case: Case) -> Judgement:
    feedback = say(case.language, "evaluation.skipped_follow_up" if case.earlier else "evaluation.skipped")
    missing = [point.text for point in sorted(case.key_points, key=lambda point: not point.essential)]
    return Judgement(scoring_pb2.Evaluation(feedback=feedback, missing_points=missing, evaluator="none"))
