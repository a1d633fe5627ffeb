"""Archives the turns that were still in the repair queue when the restored backup was made."""

from contextlib import suppress

from google.protobuf.message import DecodeError

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.errors import Conflict
from greenroom_common.work_queue import WorkQueue
from greenroom_runtime.database import Database
from greenroom_runtime.turns import Turns


class RestoredRepairs:
    def __init__(self, database: Database, turns: Turns, queue: WorkQueue) -> None:
        self._database, self._turns, self._queue = database, turns, queue
        self._repairs = database.collection("restored_repairs")
        self._finished = False
        self.applied = False
        """Until then the archive may be short, and an answer could take the place of one that was acknowledged."""

    async def apply(self) -> None:
        """Idempotent. What cannot be archived goes back to the queue, and so becomes a dead letter with its cause."""
        if self._finished:
            return
        await self._database.wait_until_up()
        async with self._database.guard(timeout_seconds=30):
            left = await self._repairs.find().sort("queued_at").to_list()
        for repair in list(left):
            with suppress(Conflict, DecodeError, IndexError):
                await self._turns.repair(pb.RepairTurnsRequest.FromString(repair["body"]))
                await self._drop(repair["_id"])
                left.remove(repair)
        self.applied = True
        for repair in left:
            await self._queue.publish(repair["body"], owner_id=repair["owner_id"])
            await self._drop(repair["_id"])
        self._finished = True

    async def _drop(self, repair_id: object) -> None:
        async with self._database.guard():
            await self._repairs.delete_one({"_id": repair_id})
