"""Refuses new interviews and practice to a user who holds too much, or when the disk is nearly full.

Turns and re-scores are never refused, so an interview that has begun can always be finished.
"""

from contextlib import suppress

from greenroom_common.disk import MB, DiskWatch, disk_full
from greenroom_common.errors import TooLarge
from greenroom_common.mongo_store import Document
from greenroom_common.outage import StoreDown
from greenroom_runtime.database import LIVE, Database

SHARE_OF_FLOOR = 0.25
# Counting is one more write, which an ordinary turn is not worth.
LEAST_COUNTED_TURN_BYTES = 16 * 1024


class Space:
    def __init__(self, database: Database, disk: DiskWatch, quota_mb: int | None) -> None:
        self._database, self._disk, self._quota_mb = database, disk, quota_mb

    async def require(self, owner_id: str, size: int) -> None:
        if size > (await self._disk.current()).room(SHARE_OF_FLOOR):
            raise disk_full("new interviews and practice")
        if self._quota_mb and size + await self._used(owner_id) > self._quota_mb * MB:
            detail = f"Your interviews have reached their quota of {self._quota_mb:,} MB. Delete some, and try again."
            raise TooLarge("QUOTA_EXCEEDED", detail)

    async def count(self, interview_id: str, size: int) -> None:
        """For what has been stored already, so an outage does not fail it."""
        with suppress(StoreDown):
            async with self._database.guard():
                await self._database.interviews.update_one({"_id": interview_id, **LIVE}, {"$inc": {"bytes": size}})

    async def _used(self, owner_id: str) -> int:
        pipeline: list[Document] = [
            {"$match": {"owner_id": owner_id}},
            {"$group": {"_id": None, "bytes": {"$sum": "$bytes"}}},
        ]
        async with self._database.guard():
            return sum([total["bytes"] async for total in await self._database.interviews.aggregate(pipeline)])
