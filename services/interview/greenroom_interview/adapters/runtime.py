"""Reads interviews from the runtime service, and attaches records to them."""

from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from greenroom.interview.v1 import stored_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common import paging
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.record import InterviewRecord

if TYPE_CHECKING:
    from greenroom.runtime.v1.runtime_pb2_grpc import RuntimeServiceAsyncStub


class Interviews:
    def __init__(self, runtime: "RuntimeServiceAsyncStub") -> None:
        self._runtime = runtime

    async def load(
        self, caller_id: str, interview_id: str, scope: runtime_pb2.Scope.ValueType = runtime_pb2.SCOPE_FULL_RUNTIME
    ) -> InterviewRecord:
        request = runtime_pb2.EnsureRuntimeRequest(interview_id=interview_id, caller_id=caller_id, scope=scope)
        return InterviewRecord((await self._runtime.EnsureRuntime(request)).view)

    async def load_current(self, caller_id: str, interview_id: str) -> InterviewRecord:
        """Enough to show the current question and the score. The archive is read only if a re-score may exist."""
        record = await self.load(caller_id, interview_id, runtime_pb2.SCOPE_HOT_RUNTIME)
        # A pass may have been marked since, as the answer that it really was.
        if any(mark.provisional or mark.intent.kind == runtime_pb2.TURN_KIND_SKIP for mark in record.view.marks):
            return await self.load(caller_id, interview_id)
        return record

    async def page(self, owner_id: str, size: int, token: str) -> tuple[list[InterviewRecord], str]:
        request = runtime_pb2.ListInterviewsRequest(owner_id=owner_id, page_size=size, page_token=token)
        reply = await self._runtime.ListInterviews(request)
        return [InterviewRecord(view) for view in reply.views], reply.next_page_token

    async def every(self, owner_id: str, *, with_practice: bool = False) -> AsyncIterator[InterviewRecord]:
        request = runtime_pb2.ListInterviewsRequest(owner_id=owner_id, with_practice=with_practice)
        async for page in paging.every_page(self._runtime.ListInterviews, request):
            for view in page.views:
                yield InterviewRecord(view)

    async def attach(self, caller_id: str, interview_id: str, record: runtime_pb2.Record) -> runtime_pb2.Record:
        """Returns the record that stands under that key, which may be an earlier one."""
        request = runtime_pb2.AttachRecordRequest(interview_id=interview_id, caller_id=caller_id, record=record)
        return (await self._runtime.AttachRecord(request)).record

    async def attach_rescore(
        self, caller_id: str, interview_id: str, turn_id: str, evaluation: scoring_pb2.Evaluation, record_key: str = ""
    ) -> scoring_pb2.Evaluation:
        """For a turn or, with `record_key`, for a retry of it. Returns the one that stands."""
        rescore = runtime_pb2.Record(
            key=f"rescore:{record_key or turn_id}",
            kind=runtime_pb2.RECORD_KIND_RESCORE,
            turn_id=turn_id,
            rescores_key=record_key,
            content=formats.dump(stored_pb2.StoredRescore(evaluation=evaluation)),
        )
        stored = await self.attach(caller_id, interview_id, rescore)
        return formats.load(stored_pb2.StoredRescore, stored.content).evaluation

    async def replace_materials(self, caller_id: str, interview_id: str, materials: stored_pb2.StoredMaterials) -> None:
        request = runtime_pb2.ReplaceMaterialsRequest(
            interview_id=interview_id, caller_id=caller_id, materials=formats.dump(materials)
        )
        await self._runtime.ReplaceMaterials(request)

    async def delete(self, caller_id: str, interview_id: str) -> None:
        request = runtime_pb2.DeleteInterviewRequest(interview_id=interview_id, caller_id=caller_id)
        await self._runtime.DeleteInterview(request)
