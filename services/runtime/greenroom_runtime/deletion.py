"""Deletes interviews for good: a tombstone first, then the data, then sweeps for whatever was written late."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from greenroom_common.mongo_store import Document
from greenroom_common.outage import StoreDown
from greenroom_runtime.database import LIVE, Database
from greenroom_runtime.hot import Hot

BATCH = 200
FIRST_SWEEP = timedelta(seconds=30)
# Longer than hot state lives, so an old Redis image cannot outlast the sweeps.
SWEPT_FOR = timedelta(days=2)


class Deletion:
    def __init__(self, database: Database, hot: Hot) -> None:
        self._database = database
        self._hot = hot

    async def delete(self, interview_id: str, owner_id: str) -> None:
        await self._bury({"_id": interview_id, "owner_id": owner_id})
        await self.clear([interview_id])

    async def purge(self, owner_id: str) -> None:
        await self._bury({"owner_id": owner_id})
        await self._clear_all({"owner_id": owner_id})

    async def clear(self, interview_ids: Sequence[str]) -> None:
        """Removes all but the tombstones. What a dead Redis still holds goes when it returns."""
        with suppress(StoreDown):
            for interview_id in interview_ids:
                await self._hot.forget(interview_id)
        async with self._database.guard(timeout_seconds=30):
            for collection in (self._database.turns, self._database.extras, self._database.records):
                await collection.delete_many({"interview_id": {"$in": interview_ids}})
        await self._database.note_erasure()

    async def clear_if_deleted(self, interview_ids: Sequence[str]) -> None:
        await self._clear_all({"_id": {"$in": interview_ids}})

    async def clear_recent(self) -> None:
        await self._clear_all({"sweep_at": {"$exists": True}})

    async def sweep(self) -> None:
        """Clears each tombstone that is due, and makes it due again when its age has doubled."""
        now = datetime.now(UTC)
        due = {"sweep_at": {"$lte": now}}
        if await self._clear_all(due):
            later = {"$add": [now, {"$subtract": [now, "$deleted_at"]}]}
            again = {"$cond": [{"$gt": ["$deleted_at", now - SWEPT_FOR]}, later, "$$REMOVE"]}
            async with self._database.guard():
                await self._database.interviews.update_many(due, [{"$set": {"sweep_at": again}}])

    async def _bury(self, wanted: Document) -> None:
        now = datetime.now(UTC)
        tombstone = {"_id": "$_id", "owner_id": "$owner_id", "deleted_at": now, "sweep_at": now + FIRST_SWEEP}
        async with self._database.guard():
            await self._database.interviews.update_many(wanted | LIVE, [{"$replaceWith": tombstone}])

    async def _clear_all(self, wanted: Document) -> int:
        async with self._database.guard():
            found = self._database.interviews.find(wanted | {"deleted_at": {"$exists": True}}, ["_id"])
            ids = [document["_id"] for document in await found.to_list()]
        for start in range(0, len(ids), BATCH):
            await self.clear(ids[start : start + BATCH])
        return len(ids)
