"""The vector indexes, one for each embedding model, and which of them search uses.

All are entries of one MongoDB document, so a switch is a single write that every replica sees at once.
"""

import hashlib
from datetime import datetime

from pydantic import BaseModel

from greenroom_common.errors import Conflict, NotFound
from greenroom_common.mongo_store import Document, MongoStore
from greenroom_documents.limits import Kind
from greenroom_documents.store.records import Records, State, from_now
from greenroom_documents.store.rows import Rows

LIBRARY = {"state": State.READY, "kind": Kind.NOTES}
_KEY = {"_id": "indexes"}


class Index(BaseModel):
    model: str
    created_at: datetime
    dimensions: int = 0
    error: str | None = None


class Registry(BaseModel):
    active: str | None = None
    building: str | None = None
    configured_model: str | None = None
    indexes: dict[str, Index] = {}


class Indexes:
    def __init__(self, mongo: MongoStore, records: Records, rows: Rows) -> None:
        self._mongo, self._records, self._rows = mongo, records, rows
        self._registry = mongo.collection("registry")

    async def current(self) -> Registry:
        async with self._mongo.guard():
            return Registry(**await self._registry.find_one(_KEY) or {})

    async def build(self, model: str) -> str:
        """Starts filling the model's index, and returns its id. The first index is active from the start."""
        index_id = hashlib.sha256(model.encode()).hexdigest()[:16]
        entry = f"indexes.{index_id}"
        update = {"$set": {f"{entry}.model": model}, "$min": {f"{entry}.created_at": from_now()}}
        await self._change({}, update, upsert=True)
        await self._change({"active": None}, {"$set": {"active": index_id}})
        await self.activate(index_id)
        await self._change({}, {"$set": {"configured_model": model}})
        return index_id

    async def activate(self, index_id: str) -> None:
        """Switches now if the index is whole, and otherwise once it has been filled."""
        registry = await self._with(index_id)
        building = None if registry.active == index_id else index_id
        await self._change({f"indexes.{index_id}": {"$exists": True}}, {"$set": {"building": building}})
        await self.switch_if_whole(index_id)

    async def switch_if_whole(self, index_id: str) -> None:
        # A document is marked only after its vectors have been counted against its chunks.
        if await self._records.find_one(LIBRARY | {"embedded_in": {"$ne": index_id}}) is None:
            await self._change({"building": index_id}, {"$set": {"active": index_id, "building": None}})

    async def note(self, index_id: str, **facts: object) -> None:
        entry = f"indexes.{index_id}"
        await self._change({entry: {"$exists": True}}, {"$set": {f"{entry}.{k}": v for k, v in facts.items()}})

    async def delete(self, index_id: str) -> None:
        await self._with(index_id)
        await self._change({"building": index_id}, {"$set": {"building": None}})
        if not await self._change({"active": {"$ne": index_id}}, {"$unset": {f"indexes.{index_id}": True}}):
            raise Conflict("INDEX_ACTIVE", "Search uses this index. Switch to another before you delete it.")
        await self._records.change_all({"embedded_in": index_id}, {"$pull": {"embedded_in": index_id}})
        await self._rows.remove_index(index_id)

    async def counts(self, index_id: str) -> tuple[int, int]:
        """The chunks that have a vector in this index, and all the library's chunks."""
        embedded = await self._records.total(LIBRARY | {"embedded_in": index_id}, "$chunk_count")
        return embedded, await self._records.total(LIBRARY, "$chunk_count")

    async def _with(self, index_id: str) -> Registry:
        registry = await self.current()
        if index_id not in registry.indexes:
            raise NotFound("INDEX_NOT_FOUND", "There is no such index. List the indexes to see their ids.")
        return registry

    async def _change(self, wanted: Document, update: Document, *, upsert: bool = False) -> int:
        async with self._mongo.guard():
            return (await self._registry.update_one(_KEY | wanted, update, upsert=upsert)).matched_count
