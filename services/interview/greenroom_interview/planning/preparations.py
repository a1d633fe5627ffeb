"""Creates interviews and prepares them in the background, each under its own lock."""

import asyncio
import hashlib
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from greenroom.interview.v1 import stored_pb2
from greenroom.interview.v1.interview_pb2 import CreateInterviewRequest
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.errors import GreenroomError, Unavailable, internal_error
from greenroom_common.sharing import FairPlaces
from greenroom_common.tasks import Background, Superseded, holding, log_unexpected
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.documents import Documents, named_documents
from greenroom_interview.planning.checks import check_order
from greenroom_interview.planning.opening import Opening
from greenroom_interview.planning.planner import Planner, Prepared, questions_in, summary_of

if TYPE_CHECKING:
    from greenroom.runtime.v1.runtime_pb2_grpc import RuntimeServiceAsyncStub

RENEW_SECONDS = 2
MOST_ATTEMPTS = 4
AT_ONCE, AT_ONCE_FOR_A_USER = 256, 2
# Without a model, preparing takes less than this, so most clients never have to poll.
QUICK_WAIT_SECONDS = 0.5
# How long to wait for another service, or for a large scan to be read, before failing with that cause.
PATIENCE_SECONDS = 15 * 60


@dataclass(frozen=True)
class Preparations:
    runtime: "RuntimeServiceAsyncStub"
    documents: Documents
    planner: Planner
    background: Background
    places: FairPlaces = field(default_factory=lambda: FairPlaces(AT_ONCE, each=AT_ONCE_FOR_A_USER))

    async def create(self, order: CreateInterviewRequest) -> str:
        """Stores the order, or finds the interview that it made earlier, and returns the interview's id."""
        check_order(order)
        if order.minutes:
            order.question_count = questions_in(order)
        owner_id = order.caller.user_id
        interview_id = _digest(f"{owner_id}\n{order.request_id or secrets.token_hex()}".encode())[:24]
        request = runtime_pb2.CreateInterviewRequest(
            header=runtime_pb2.Header(interview_id=interview_id, owner_id=owner_id), fingerprint=_fingerprint(order)
        )
        if order.questions and not any(named_documents(order)):
            summary, materials = await self.planner.prepare(interview_id, order)
            request.materials = formats.dump(materials)
        else:
            await self.documents.check(order, wait=False)
            summary = summary_of(order)
            request.order = formats.dump(stored_pb2.StoredOrder(request=order))
        request.header.summary = formats.dump(summary)
        reply = await self.runtime.CreateInterview(request)
        if reply.header.preparation == runtime_pb2.PREPARATION_PREPARING:
            await asyncio.wait([self.background.spawn(self._run(interview_id))], timeout=QUICK_WAIT_SECONDS)
        return interview_id

    async def adopt_abandoned(self) -> None:
        """Takes over the preparations whose process stopped."""
        abandoned = await self.runtime.ListAbandonedPreparations(runtime_pb2.ListAbandonedPreparationsRequest())
        for interview_id in abandoned.interview_ids:
            self.background.spawn(self._run(interview_id))

    async def _run(self, interview_id: str) -> None:
        lock = runtime_pb2.LockPreparationRequest(interview_id=interview_id, token=secrets.token_hex(12))
        held = await self.runtime.LockPreparation(lock)
        if not held.locked:
            return None
        outcome = runtime_pb2.CompletePreparationRequest(interview_id=interview_id, token=lock.token)
        if held.attempt > MOST_ATTEMPTS:
            # It may be what keeps stopping them.
            outcome.failure = f"Preparing this interview was cut short {MOST_ATTEMPTS} times. Start a new one."
            return await self._complete(outcome)

        async def renew() -> bool:
            return (await self.runtime.LockPreparation(lock)).locked

        async def store(summary: stored_pb2.StoredSummary) -> None:
            update = runtime_pb2.LockPreparationRequest(
                interview_id=interview_id, token=lock.token, summary=formats.dump(summary)
            )
            await self.runtime.LockPreparation(update)

        try:
            opening = Opening(formats.load(stored_pb2.StoredSummary, held.header.summary), store)
            async with holding(RENEW_SECONDS, renew):
                order = formats.load(stored_pb2.StoredOrder, held.order).request
                summary, materials = await self._prepare_patiently(interview_id, order, opening)
            opening.put_first(materials)
            outcome.summary, outcome.materials = formats.dump(summary), formats.dump(materials)
        except Superseded:
            return None
        except GreenroomError as error:
            outcome.failure = error.detail
        except Exception as error:
            log_unexpected(error)
            outcome.failure = internal_error().detail
        return await self._complete(outcome)

    async def _prepare_patiently(self, interview_id: str, order: CreateInterviewRequest, opening: Opening) -> Prepared:
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up_at:
            with suppress(Unavailable):
                return await self._prepare_in_turn(interview_id, order, opening)
            await asyncio.sleep(1)
        return await self._prepare_in_turn(interview_id, order, opening)

    async def _prepare_in_turn(self, interview_id: str, order: CreateInterviewRequest, opening: Opening) -> Prepared:
        await self.documents.check(order, wait=True)
        async with self.places.turn(order.caller.user_id):
            return await self.planner.prepare(interview_id, order, opening)

    async def _complete(self, outcome: runtime_pb2.CompletePreparationRequest) -> None:
        try:
            await self.runtime.CompletePreparation(outcome)
        except GreenroomError as error:
            # After an outage the lock lapses and the preparation is adopted. The other two leave nothing to do.
            if isinstance(error, Unavailable) or error.reason in ("PREPARATION_LOST", "INTERVIEW_NOT_FOUND"):
                return
            outcome.failure = error.detail
            await self.runtime.CompletePreparation(outcome)


def _fingerprint(order: CreateInterviewRequest) -> str:
    """Leaves out the caller, whose groups may change between a request and its repeat."""
    asked = CreateInterviewRequest()
    asked.CopyFrom(order)
    asked.ClearField("caller")
    return _digest(asked.SerializeToString(deterministic=True))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
