"""The runtime's end of the repair queue: sending turns to it, and knowing whether any are still on their way."""

import time
from collections.abc import Sequence

from prometheus_client import Counter

from greenroom.compensator.v1 import compensator_pb2, compensator_pb2_grpc
from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.errors import GreenroomError
from greenroom_common.flights import Flights
from greenroom_common.mesh import Mesh
from greenroom_common.work_queue import WorkQueue

POLL_SECONDS = 1.0
QUEUED = Counter("greenroom_turns_queued", "Turns acknowledged through the repair queue.")


class Repairs:
    def __init__(self, queue: WorkQueue, mesh: Mesh) -> None:
        self._queue = queue
        self._compensator = compensator_pb2_grpc.CompensatorServiceStub(mesh.channel("compensator"))
        self._polls: Flights[None] = Flights()
        self._pending = False
        self._polled_at = time.monotonic()

    async def send(self, interview_id: str, owner_id: str, turns: Sequence[pb.Turn]) -> None:
        """Returns once RabbitMQ has confirmed the message; raises StoreDown otherwise."""
        message = pb.RepairTurnsRequest(interview_id=interview_id, owner_id=owner_id, turns=turns)
        await self._queue.publish(message.SerializeToString(), owner_id=owner_id)
        self._pending = True
        QUEUED.inc()

    async def likely_pending(self) -> bool:
        """As of the last poll. Not knowing counts as no, or a dead broker would stop every rebuild."""
        if time.monotonic() - self._polled_at > 2.5 * POLL_SECONDS:  # This process was frozen.
            await self.poll()
        return self._pending

    async def surely_none_pending(self) -> bool:
        return await self._waiting() == 0

    async def poll(self) -> None:
        async def ask() -> None:
            self._pending = bool(await self._waiting())
            self._polled_at = time.monotonic()

        await self._polls.share(None, ask)

    async def _waiting(self) -> int | None:
        if not self._queue.up:
            return None
        try:
            return (await self._compensator.GetBacklog(compensator_pb2.GetBacklogRequest(), timeout=0.6)).waiting
        except GreenroomError:
            return None
