"""Originals in GridFS. An upload's parts are written as the file's own GridFS chunks, so merging copies nothing."""

import asyncio
from collections.abc import AsyncIterator

from pymongo import IndexModel

from greenroom_common.mongo_store import MongoStore
from greenroom_documents.limits import MB
from greenroom_documents.store.records import Record, from_now

PART_BYTES = MB
PARTS_PER_READ = 4
WRITE_SECONDS = 15
INDEXES = {
    "originals.chunks": [IndexModel(["files_id", "n"], unique=True)],
    "originals.files": [IndexModel(["filename", "uploadDate"])],
}


def part_count(size: int) -> int:
    return -(-size // PART_BYTES)


class Files:
    def __init__(self, mongo: MongoStore) -> None:
        self._mongo = mongo
        self._parts = mongo.collection("originals.chunks")
        self._files = mongo.collection("originals.files")
        self.freed = asyncio.Event()
        """Set whenever a file's parts have been removed."""

    async def put_part(self, file_id: str, number: int, data: bytes) -> bool:
        """The first copy stays, so nothing can alter a file once it is checked. False if this copy differs."""
        key = {"files_id": file_id, "n": number}
        async with self._mongo.guard(WRITE_SECONDS):
            earlier = await self._parts.find_one_and_update(key, {"$setOnInsert": {"data": data}}, upsert=True)
        return earlier is None or earlier["data"] == data

    async def received(self, file_id: str) -> list[int]:
        async with self._mongo.guard():
            return sorted([part["n"] async for part in self._parts.find({"files_id": file_id}, {"n": 1, "_id": 0})])

    async def seal(self, record: Record) -> None:
        entry = {"length": record.size, "chunkSize": PART_BYTES, "filename": record.id, "uploadDate": from_now()}
        async with self._mongo.guard():
            await self._files.update_one({"_id": record.id}, {"$setOnInsert": entry}, upsert=True)

    async def read(self, record: Record) -> AsyncIterator[bytes]:
        for first in range(0, part_count(record.size), PARTS_PER_READ):
            wanted = {"files_id": record.id, "n": {"$gte": first, "$lt": first + PARTS_PER_READ}}
            async with self._mongo.guard(WRITE_SECONDS):
                parts = await self._parts.find(wanted).sort("n").to_list()
            for part in parts:
                yield part["data"]

    async def compact(self) -> None:
        """Needs the `compact` privilege. Reads and writes go on meanwhile."""
        async with self._mongo.guard(3600):
            await self._mongo.database.command("compact", self._parts.name, force=True, freeSpaceTargetMB=1)

    async def remove(self, file_id: str) -> None:
        async with self._mongo.guard(60):
            await self._files.delete_one({"_id": file_id})
            if (await self._parts.delete_many({"files_id": file_id})).deleted_count:
                self.freed.set()
