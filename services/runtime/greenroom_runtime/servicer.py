"""The runtime's RPCs."""

import re
from contextlib import suppress
from datetime import UTC

from greenroom.common.v1 import common_pb2
from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common import paging
from greenroom_common.errors import InvalidInput, TooLarge
from greenroom_common.outage import StoreDown
from greenroom_common.server import Context
from greenroom_runtime.access import Action, admit, not_found
from greenroom_runtime.catalog import Catalog
from greenroom_runtime.deletion import Deletion
from greenroom_runtime.hot import Hot
from greenroom_runtime.records import Records
from greenroom_runtime.recovery import Recovery
from greenroom_runtime.scopes import Scopes
from greenroom_runtime.space import LEAST_COUNTED_TURN_BYTES, Space
from greenroom_runtime.turns import Turns

INTERVIEW_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
MAX_MATERIALS_BYTES = 4 * 2**20
MAX_RECORD_BYTES = 2**20
PRACTICE = (pb.RECORD_KIND_RETRY, pb.RECORD_KIND_DEMEANOR, pb.RECORD_KIND_COMMENTARY)
# A claim that has waited in vain says so just before its caller's deadline would.
REPLY_MARGIN_SECONDS = 0.3


class RuntimeServicer:
    def __init__(
        self,
        catalog: Catalog,
        scopes: Scopes,
        turns: Turns,
        hot: Hot,
        recovery: Recovery,
        records: Records,
        deletion: Deletion,
        space: Space,
    ) -> None:
        self._space = space
        self._catalog = catalog
        self._scopes = scopes
        self._turns = turns
        self._hot = hot
        self._recovery = recovery
        self._records = records
        self._deletion = deletion

    async def CreateInterview(self, request: pb.CreateInterviewRequest, _: Context) -> pb.CreateInterviewResponse:
        _require(INTERVIEW_ID.fullmatch(request.header.interview_id) and request.header.owner_id, "an id and an owner")
        _within(request.materials or request.order, MAX_MATERIALS_BYTES, "An interview's materials")
        await self._space.require(request.header.owner_id, request.ByteSize())
        response = await self._catalog.create(request)
        if request.materials:  # On a repeat too: the first attempt may have failed before it came to Redis.
            await self._recovery.warm(response.header, request.materials)
        return response

    async def LockPreparation(self, request: pb.LockPreparationRequest, _: Context) -> pb.LockPreparationResponse:
        _require(request.token, "a token")
        return await self._catalog.lock(request.interview_id, request.token, request.summary)

    async def CompletePreparation(
        self, request: pb.CompletePreparationRequest, _: Context
    ) -> pb.CompletePreparationResponse:
        _require(request.materials or request.failure, "materials or a failure")
        _within(request.materials, MAX_MATERIALS_BYTES, "An interview's materials")
        header = await self._catalog.complete(request)
        if request.materials:
            await self._recovery.warm(header, request.materials)
        return pb.CompletePreparationResponse()

    async def ListAbandonedPreparations(
        self, request: pb.ListAbandonedPreparationsRequest, _: Context
    ) -> pb.ListAbandonedPreparationsResponse:
        ids = await self._catalog.abandoned(paging.page_size(request.page_size))
        return pb.ListAbandonedPreparationsResponse(interview_ids=ids)

    async def EnsureRuntime(self, request: pb.EnsureRuntimeRequest, _: Context) -> pb.EnsureRuntimeResponse:
        _check_id(request.interview_id)
        return pb.EnsureRuntimeResponse(view=await self._scopes.ensure(request))

    async def ListInterviews(self, request: pb.ListInterviewsRequest, _: Context) -> pb.ListInterviewsResponse:
        return await self._scopes.page(request)

    async def ListIdleInterviews(
        self, request: pb.ListIdleInterviewsRequest, _: Context
    ) -> pb.ListIdleInterviewsResponse:
        headers = await self._catalog.idle(request.before.ToDatetime(UTC), paging.page_size(request.page_size))
        return pb.ListIdleInterviewsResponse(headers=headers)

    async def ReplaceMaterials(self, request: pb.ReplaceMaterialsRequest, _: Context) -> pb.ReplaceMaterialsResponse:
        _require(request.materials, "materials")
        _within(request.materials, MAX_MATERIALS_BYTES, "An interview's materials")
        admit(request.caller_id, Action.DELETE, await self._catalog.owner_of(request.interview_id))
        await self._catalog.replace_materials(request.interview_id, request.materials)
        await self._recovery.current(request.interview_id, request.caller_id, Action.DELETE)  # It mends Redis.
        return pb.ReplaceMaterialsResponse()

    async def DeleteInterview(self, request: pb.DeleteInterviewRequest, _: Context) -> pb.DeleteInterviewResponse:
        owner_id = await self._catalog.owner_of(request.interview_id, even_deleted=True)
        await self._deletion.delete(request.interview_id, admit(request.caller_id, Action.DELETE, owner_id))
        return pb.DeleteInterviewResponse()

    async def ClaimTurn(self, request: pb.ClaimTurnRequest, context: Context) -> pb.ClaimTurnResponse:
        _check_id(request.interview_id)
        _check_intent(request.intent)
        _require(request.lease_token, "a lease token")
        return await self._turns.claim(request, wait_seconds=(context.time_remaining() or 0) - REPLY_MARGIN_SECONDS)

    async def RenewLease(self, request: pb.RenewLeaseRequest, _: Context) -> pb.RenewLeaseResponse:
        with suppress(StoreDown):  # Without Redis there is no lease to keep.
            return pb.RenewLeaseResponse(deleted=await self._hot.renew(request.interview_id, request.lease_token))
        return pb.RenewLeaseResponse()

    async def ReleaseLease(self, request: pb.ReleaseLeaseRequest, _: Context) -> pb.ReleaseLeaseResponse:
        with suppress(StoreDown):
            await self._hot.release(request.interview_id, request.lease_token)
        return pb.ReleaseLeaseResponse()

    async def CommitTurn(self, request: pb.CommitTurnRequest, _: Context) -> pb.CommitTurnResponse:
        _check_id(request.interview_id)
        _check_intent(request.turn.mark.intent)
        _require(request.turn.mark.turn_id and request.turn.mark.sequence > 0, "a turn with an id and a sequence")
        replayed = await self._turns.commit(request)
        if not replayed and len(request.turn.content) >= LEAST_COUNTED_TURN_BYTES:
            await self._space.count(request.interview_id, len(request.turn.content))
        return pb.CommitTurnResponse(replayed=replayed)

    async def RepairTurns(self, request: pb.RepairTurnsRequest, _: Context) -> pb.RepairTurnsResponse:
        _require(request.turns, "at least one turn")
        await self._turns.repair(request)
        return pb.RepairTurnsResponse()

    async def AttachRecord(self, request: pb.AttachRecordRequest, _: Context) -> pb.AttachRecordResponse:
        _require(0 < len(request.record.key) <= 256 and request.record.kind, "a kind and a key of 1 to 256 characters")
        _within(request.record.content, MAX_RECORD_BYTES, "A record")
        owner_id = admit(request.caller_id, Action.ATTACH, await self._catalog.owner_of(request.interview_id))
        if request.record.kind in PRACTICE:
            await self._space.require(owner_id, request.ByteSize())
        record = await self._records.attach(request.interview_id, owner_id, request.record)
        await self._space.count(request.interview_id, request.ByteSize())
        return pb.AttachRecordResponse(record=record)

    async def ListProvisionalTurns(
        self, request: pb.ListProvisionalTurnsRequest, _: Context
    ) -> pb.ListProvisionalTurnsResponse:
        return await self._records.provisional_turns(
            paging.page_size(request.page_size), request.page_token, records=request.records
        )

    async def Purge(self, request: common_pb2.PurgeRequest, _: Context) -> common_pb2.PurgeResponse:
        await self._deletion.purge(request.user_id)
        return common_pb2.PurgeResponse()


def _check_id(interview_id: str) -> None:
    if not INTERVIEW_ID.fullmatch(interview_id):
        raise not_found()


def _check_intent(intent: pb.Intent) -> None:
    _require(0 < len(intent.request_id) <= 128 and intent.kind, "a kind and a request id of 1 to 128 characters")
    # A skip that named no question would skip a second one when it is sent again.
    _require(bool(intent.question_number) != (intent.kind == pb.TURN_KIND_FINISH), "a question, unless it finishes")


def _require(condition: object, what: str) -> None:
    if not condition:
        raise InvalidInput("INVALID_REQUEST", f"This request needs {what}.")


def _within(data: bytes, limit: int, what: str) -> None:
    if len(data) > limit:
        raise TooLarge("TOO_LARGE", f"{what} may be {limit >> 20} MB at most.")
