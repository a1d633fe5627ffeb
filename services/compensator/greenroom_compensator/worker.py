"""Hands each repair message to the runtime, which owns the archive."""

import time

from prometheus_client import Gauge

from greenroom.runtime.v1 import runtime_pb2, runtime_pb2_grpc
from greenroom_common.errors import Unavailable
from greenroom_common.mesh import Mesh
from greenroom_common.work_queue import Job, WorkQueue

CONCURRENCY = 16
REPAIR_DEADLINE_SECONDS = 30

BACKLOG = Gauge("greenroom_repair_backlog", "Repairs queued, waiting for a retry or under way.")
AGE = Gauge("greenroom_repair_age_seconds", "The age of the oldest repair known to be waiting.")
DEAD_LETTERS = Gauge("greenroom_repair_dead_letters", "Repairs that were given up on.")


class Worker:
    def __init__(self, queue: WorkQueue, mesh: Mesh) -> None:
        self._queue = queue
        self._runtime = runtime_pb2_grpc.RuntimeServiceStub(mesh.channel("runtime"))
        self._archive_was_out = False
        self._unrepaired: dict[str, float] = {}
        self._backlog_since: float | None = None

    async def run(self) -> None:
        await self._queue.consume(self._repair, concurrency=CONCURRENCY, can_work=self._can_work, on_dead=self._forget)

    async def measure(self) -> None:
        depth = await self._queue.depth()
        now = time.time()
        if depth.waiting:
            self._backlog_since = self._backlog_since or now
        else:
            self._backlog_since = None
            self._unrepaired.clear()
        BACKLOG.set(depth.waiting)
        DEAD_LETTERS.set(depth.dead)
        # A queue cannot be peeked at, so with no message seen the backlog's own age stands in.
        AGE.set(now - min(self._unrepaired.values(), default=self._backlog_since or now))

    async def _repair(self, job: Job) -> None:
        self._unrepaired[job.id] = job.queued_at
        request = runtime_pb2.RepairTurnsRequest.FromString(job.body)
        try:
            await self._runtime.RepairTurns(request, timeout=REPAIR_DEADLINE_SECONDS)
        except Unavailable:
            self._archive_was_out = True
            raise
        await self._forget(job)

    async def _forget(self, job: Job) -> None:
        self._unrepaired.pop(job.id, None)

    async def _can_work(self) -> bool:
        """After an outage, waits for the archive to answer a cheap read, so messages are not moved for nothing."""
        if self._archive_was_out:
            await self._runtime.ListProvisionalTurns(runtime_pb2.ListProvisionalTurnsRequest(page_size=1))
            self._archive_was_out = False
        return True
