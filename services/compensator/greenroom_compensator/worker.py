"""Hands each repair message to the runtime, which owns the archive."""

from greenroom.runtime.v1 import runtime_pb2, runtime_pb2_grpc
from greenroom_common.errors import Unavailable
from greenroom_common.mesh import Mesh
from greenroom_common.work_queue import Job, WorkQueue

CONCURRENCY = 16
REPAIR_DEADLINE_SECONDS = 30


class Worker:
    def __init__(self, queue: WorkQueue, mesh: Mesh) -> None:
        self._queue = queue
        self._runtime = runtime_pb2_grpc.RuntimeServiceStub(mesh.channel("runtime"))
        self._archive_was_out = False

    async def run(self) -> None:
        await self._queue.consume(self._repair, concurrency=CONCURRENCY, can_work=self._can_work)

    async def _repair(self, job: Job) -> None:
        request = runtime_pb2.RepairTurnsRequest.FromString(job.body)
        try:
            await self._runtime.RepairTurns(request, timeout=REPAIR_DEADLINE_SECONDS)
        except Unavailable:
            self._archive_was_out = True
            raise

    async def _can_work(self) -> bool:
        """After an outage, waits for the archive to answer a cheap read, so messages are not moved for nothing."""
        if self._archive_was_out:
            await self._runtime.ListProvisionalTurns(runtime_pb2.ListProvisionalTurnsRequest(page_size=1))
            self._archive_was_out = False
        return True
