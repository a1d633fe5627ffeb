"""The compensator's RPCs."""

from google.protobuf.message import DecodeError
from google.protobuf.timestamp_pb2 import Timestamp

from greenroom.common.v1 import common_pb2
from greenroom.compensator.v1 import compensator_pb2 as pb
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common import paging
from greenroom_common.server import Context
from greenroom_common.work_queue import Job, WorkQueue


class CompensatorServicer:
    def __init__(self, queue: WorkQueue) -> None:
        self._queue = queue

    async def GetBacklog(self, request: pb.GetBacklogRequest, _: Context) -> pb.GetBacklogResponse:
        depth = await self._queue.depth()
        return pb.GetBacklogResponse(waiting=depth.waiting, dead_letters=depth.dead)

    async def ListDeadLetters(self, request: pb.ListDeadLettersRequest, _: Context) -> pb.ListDeadLettersResponse:
        size, skip = paging.page_size(request.page_size), paging.offset(request.page_token)
        jobs = await self._queue.dead_letters(size + 1, skip=skip)
        return pb.ListDeadLettersResponse(
            dead_letters=map(_describe, jobs[:size]), next_page_token=str(skip + size) if len(jobs) > size else ""
        )

    async def ReplayDeadLetters(self, request: pb.ReplayDeadLettersRequest, _: Context) -> pb.ReplayDeadLettersResponse:
        ids = set(request.ids)
        return pb.ReplayDeadLettersResponse(replayed=await self._queue.replay(lambda job: not ids or job.id in ids))

    async def Purge(self, request: common_pb2.PurgeRequest, _: Context) -> common_pb2.PurgeResponse:
        await self._queue.purge(request.user_id)
        return common_pb2.PurgeResponse()


def _describe(job: Job) -> pb.DeadLetter:
    try:
        repair = runtime_pb2.RepairTurnsRequest.FromString(job.body)
    except DecodeError:
        repair = runtime_pb2.RepairTurnsRequest()
    return pb.DeadLetter(
        id=job.id,
        interview_id=repair.interview_id,
        sequences=[turn.mark.sequence for turn in repair.turns],
        cause=job.cause,
        failures=job.failures,
        queued_at=Timestamp(seconds=int(job.queued_at)),
    )
