"""Gives every chunk a vector in the active index and in one being built. Notes are READY without waiting for it."""

import asyncio
from collections import defaultdict

import structlog

from greenroom_common.errors import GreenroomError, Unavailable
from greenroom_common.mongo_store import Document
from greenroom_common.outage import StoreDown
from greenroom_common.tasks import heartbeat
from greenroom_documents.search.aigateway_client import AiGatewayClient
from greenroom_documents.search.chunking import in_context
from greenroom_documents.store.indexes import LIBRARY, Index, Indexes
from greenroom_documents.store.records import Record, Records, from_now
from greenroom_documents.store.rows import Rows
from greenroom_documents.waiting import nap

# Stored vectors are grouped by this, so a change needs a migration.
BATCH_CHUNKS = 32
BATCHES_PER_TURN = 4
LEASE_SECONDS = 15
POLL_SECONDS = 3
MAX_PAUSE_SECONDS = 300
log = structlog.get_logger()


class Embedder:
    def __init__(self, records: Records, rows: Rows, indexes: Indexes, gateway: AiGatewayClient) -> None:
        self._records, self._rows, self._indexes, self._gateway = records, rows, indexes, gateway
        self._woken = asyncio.Event()
        self._served: defaultdict[str, set[str]] = defaultdict(set)
        """For each index, the owners who have had a turn in this round."""

    def wake(self) -> None:
        self._woken.set()

    async def retry_now(self, index_id: str) -> None:
        await self._records.change_all(LIBRARY | {f"pauses.{index_id}": {"$gt": 0}}, {"$unset": _waiting(index_id)})
        self.wake()

    async def step(self) -> None:
        await nap(self._woken, POLL_SECONDS)
        if await self._records.find_one(LIBRARY) is None:
            return
        registry = await self._indexes.current()
        model = await self._gateway.embedding_model()
        # Only a change starts a build, so an admin's switch back to an older index stands.
        if model and model != registry.configured_model:
            await self._indexes.build(model)
            registry = await self._indexes.current()
        for index_id in filter(None, (registry.active, registry.building)):
            if await self._take_turn(index_id, registry.indexes[index_id]):
                self.wake()
        if registry.building:
            await self._indexes.switch_if_whole(registry.building)

    async def _take_turn(self, index_id: str, index: Index) -> bool:
        """Owners take turns, in each of which a part of the document that has waited longest is embedded."""
        due = f"embed_after.{index_id}"
        waiting = LIBRARY | {"embedded_in": {"$ne": index_id}, due: {"$not": {"$gt": from_now()}}}
        served = self._served[index_id]
        unserved = {"owner_id": {"$nin": list(served)}}
        record = await self._records.change(waiting | unserved, _lease(due), sort=[(due, 1)])
        if record is None and served:
            served.clear()
            return await self._take_turn(index_id, index)
        if record is None:
            return False
        served.add(record.owner_id)
        same = {"_id": record.id, "revision": record.revision}
        try:
            async with heartbeat(LEASE_SECONDS / 3, lambda: self._records.change(same, _lease(due))):
                is_whole = await self._embed(record, index_id, index)
        except StoreDown:
            raise
        except GreenroomError as error:
            pauses = record.pauses.get(index_id, 0)
            seconds = min(MAX_PAUSE_SECONDS, 2 ** min(pauses, 10))
            log.warning("embedding will be tried again", document=record.id, reason=error.reason)
            await self._records.change(same, {"$set": {due: from_now(seconds), f"pauses.{index_id}": pauses + 1}})
            await self._indexes.note(index_id, error=error.detail)
            return not isinstance(error, Unavailable)
        done = {"$addToSet": {"embedded_in": index_id}, "$unset": _waiting(index_id)}
        await self._records.change(same, done if is_whole else {"$set": {due: from_now()}})
        return True

    async def _embed(self, record: Record, index_id: str, index: Index) -> bool:
        """True once the document's vectors number as many as its chunks."""
        total = record.chunk_count
        stored = dict(await self._rows.values("vector", record, range(total), "number", "count", index_id=index_id))
        count: int = sum(stored.values())
        missing = sorted(set(range(0, total, BATCH_CHUNKS)) - stored.keys())
        for first in missing[:BATCHES_PER_TURN]:
            chunks = await self._rows.values("chunk", record, range(first, first + BATCH_CHUNKS), "heading", "text")
            if not chunks:
                return False  # The document has just been changed or deleted.
            texts = [in_context(heading, text) for heading, text in chunks]
            vectors = await self._gateway.embed_passages(record.owner_id, index.model, texts)
            dimensions = index.dimensions or vectors.dimensions
            if len(vectors.data) != 4 * dimensions * len(texts):
                raise GreenroomError("MODEL_BAD_REPLY", f"The model no longer gives vectors of {dimensions} numbers.")
            if index.error or not index.dimensions:
                index.dimensions, index.error = dimensions, None
                await self._indexes.note(index_id, dimensions=dimensions, error=None)
            batch = {"number": first, "count": len(texts), "index_id": index_id, "data": vectors.data}
            await self._rows.write("vector", record, [batch])
            count += len(texts)
        return count == total


def _lease(due: str) -> Document:
    return {"$set": {due: from_now(LEASE_SECONDS)}}


def _waiting(index_id: str) -> Document:
    return {f"embed_after.{index_id}": True, f"pauses.{index_id}": True}
