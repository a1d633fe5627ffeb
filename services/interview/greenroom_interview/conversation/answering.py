"""The answer path: claim a place, compose the turn, commit it."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import Conflict, GreenroomError, NotFound, Unavailable, overloaded
from greenroom_common.flights import Flights
from greenroom_common.tasks import Background, Superseded, holding
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.aigateway import MODEL_DEADLINE_SECONDS
from greenroom_interview.adapters.record import InterviewRecord, LoggedTurn
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.conversation.composing import Composer
from greenroom_interview.conversation.requests import TurnRequest

if TYPE_CHECKING:
    from greenroom.runtime.v1.runtime_pb2_grpc import RuntimeServiceAsyncStub

RENEW_SECONDS = 2
RELEASE_PAUSES_SECONDS = (0, 0.1, 0.5, 1)
# A commit may wait out one dead store before it turns to the next.
COMMIT_DEADLINE_SECONDS = 20
# With this many waiting the stores are not keeping up, and a new answer is better refused before its model call.
MOST_COMMITS_WAITING = 200
PLAN_POLL_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class Outcome:
    record: InterviewRecord
    turn: LoggedTurn
    marks: asyncio.Task[scoring_pb2.Evaluation | None] | None = None
    """Set when this process is still getting the turn's marks. It gives them once they are stored, or None."""


class Answering:
    def __init__(self, runtime: "RuntimeServiceAsyncStub", composer: Composer, background: Background) -> None:
        self._runtime = runtime
        self._composer = composer
        self._background = background
        self._flights: Flights[Outcome] = Flights()
        self._commits_waiting = 0

    async def make(self, request: TurnRequest) -> Outcome:
        """Returns the request's durable turn, new or replayed. It runs to its end even if the caller leaves."""
        intent = request.intent()
        key = (request.caller.user_id, intent.request_id, intent.fingerprint)
        return await self._flights.share(key, lambda: self._once_prepared(request, intent))

    async def drain(self) -> None:
        await self._flights.drain()

    async def _once_prepared(self, request: TurnRequest, intent: runtime_pb2.Intent) -> Outcome:
        """A reply to a first question that was shown early waits for the rest of the plan."""
        while True:
            try:
                return await self._claim_and_commit(request, intent)
            except Conflict as refusal:
                if refusal.reason != "INTERVIEW_NOT_READY":
                    raise
                scope = runtime_pb2.SCOPE_FLOW_ONLY
                record = await Interviews(self._runtime).load(request.caller.user_id, request.interview_id, scope)
                if not (record.opening or record.prepared):
                    raise
            await asyncio.sleep(PLAN_POLL_SECONDS)

    async def _claim_and_commit(self, request: TurnRequest, intent: runtime_pb2.Intent) -> Outcome:
        if self._commits_waiting >= MOST_COMMITS_WAITING:
            raise overloaded()
        runtime, caller_id = self._runtime, request.caller.user_id
        lease = {"interview_id": request.interview_id, "lease_token": secrets.token_hex(12)}
        leased, owed = False, None
        try:
            # The claim waits while another request holds the lease, which it does for as long as its model takes.
            claiming = runtime_pb2.ClaimTurnRequest(**lease, caller_id=caller_id, intent=intent, answer=request.text)
            claim = await runtime.ClaimTurn(claiming, timeout=MODEL_DEADLINE_SECONDS)
            record = InterviewRecord(claim.view)
            if claim.HasField("replayed"):
                return Outcome(record, LoggedTurn.read(claim.replayed))
            leased = True
            async with holding(RENEW_SECONDS, lambda: self._renew(lease)):
                turn, owed = await self._composer.compose(request, intent, record)
                stored = runtime_pb2.Turn(mark=turn.mark, content=formats.dump(turn.content))
                commit = runtime_pb2.CommitTurnRequest(**lease, caller_id=caller_id, turn=stored)
                committed = await self._commit(commit)
        except Exception as error:
            if owed:
                owed.cancel()
            if isinstance(error, Superseded):
                raise NotFound("INTERVIEW_NOT_FOUND", "This interview has been deleted.") from None
            # A claim whose reply was lost may have taken the lease all the same.
            if leased or isinstance(error, Unavailable):
                self._background.spawn(self._release(lease))
            raise
        if committed.HasField("replayed"):
            if owed:
                owed.cancel()
            return Outcome(record, LoggedTurn.read(committed.replayed))
        return Outcome(record, turn, owed and self._background.spawn(self._attach(request, turn, owed)))

    async def _attach(
        self, request: TurnRequest, turn: LoggedTurn, owed: asyncio.Task[scoring_pb2.Evaluation]
    ) -> scoring_pb2.Evaluation | None:
        with suppress(GreenroomError):  # The turn stays on the list of those to mark again.
            interviews, caller_id = Interviews(self._runtime), request.caller.user_id
            return await interviews.attach_rescore(caller_id, request.interview_id, turn.mark.turn_id, await owed)
        return None

    async def _commit(self, request: runtime_pb2.CommitTurnRequest) -> runtime_pb2.CommitTurnResponse:
        self._commits_waiting += 1
        try:
            return await self._runtime.CommitTurn(request, timeout=COMMIT_DEADLINE_SECONDS)
        finally:
            self._commits_waiting -= 1

    async def _renew(self, lease: dict[str, str]) -> bool:
        """False once the interview has been deleted."""
        with suppress(GreenroomError):  # The commit finds out whether the lease was lost.
            reply = await self._runtime.RenewLease(runtime_pb2.RenewLeaseRequest(**lease), timeout=RENEW_SECONDS)
            return not reply.deleted
        return True

    async def _release(self, lease: dict[str, str]) -> None:
        """Sent just after a call has failed, the first try often goes down the same dead connection."""
        for pause in RELEASE_PAUSES_SECONDS:
            await asyncio.sleep(pause)
            with suppress(GreenroomError):  # In the end it lapses by itself.
                await self._runtime.ReleaseLease(runtime_pb2.ReleaseLeaseRequest(**lease))
                return
