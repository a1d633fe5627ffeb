"""Deletes documents so that nothing is left, even after a crash or a write that was already under way."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from greenroom_common.errors import Unavailable
from greenroom_common.mongo_store import Document, MongoStore
from greenroom_documents.store.files import Files
from greenroom_documents.store.records import Records, State, from_now
from greenroom_documents.store.rows import Rows

LATE_WRITE_SECONDS = 300


class Removal:
    def __init__(
        self,
        mongo: MongoStore,
        records: Records,
        files: Files,
        rows: Rows,
        forget_copies: Callable[[str, str], Awaitable[object]],
    ) -> None:
        self._forget_copies = forget_copies
        self._mongo, self._records, self._files, self._rows = mongo, records, files, rows
        self._tombstones = mongo.collection("tombstones")

    async def remove(self, document_id: str, only_if: Document | None = None) -> None:
        tombstone: Document = {"at": from_now()}
        record = await self._records.find_one({"_id": document_id})
        # When all of an owner's documents go, the account is going, and its interviews with it.
        if record and record.state != State.UPLOADING and "owner_id" not in (only_if or {}):
            tombstone["owner_id"] = record.owner_id
        async with self._mongo.guard():
            await self._tombstones.update_one({"_id": document_id}, {"$set": tombstone}, upsert=True)
        await self._records.remove({"_id": document_id, **(only_if or {})})
        await self._clear(document_id)

    async def remove_unfinished(self, document_id: str) -> None:
        await self.remove(document_id, only_if={"state": State.UPLOADING})

    async def remove_all(self, wanted: Document, limit: int = 0) -> int:
        for record in (records := await self._records.find(wanted, limit)):
            await self.remove(record.id, only_if=wanted)
        return len(records)

    async def sweep(self, abandoned_after_seconds: float) -> None:
        """A tombstone stays until `forget_copies` has been told its owner and id, after any late preparation."""
        abandoned = {"state": State.UPLOADING, "touched_at": {"$lt": from_now(-abandoned_after_seconds)}}
        await self.remove_all(abandoned, limit=1000)
        async with self._mongo.guard():
            due = await self._tombstones.find({"at": {"$lt": from_now(-LATE_WRITE_SECONDS)}}).limit(1000).to_list()
        for tombstone in due:
            await self._clear(tombstone["_id"])
        with suppress(Unavailable):
            for tombstone in sorted(due, key=lambda each: "owner_id" in each):
                if "owner_id" in tombstone:
                    await self._forget_copies(tombstone["owner_id"], tombstone["_id"])
                async with self._mongo.guard():
                    await self._tombstones.delete_one(tombstone)

    async def _clear(self, document_id: str) -> None:
        if await self._records.find_one({"_id": document_id}) is None:
            await self._files.remove(document_id)
            await self._rows.remove(document_id)
            await self._mongo.note_erasure()
