"""What is derived from a document's revision: its text, structure, preview, chunks, questions and vectors."""

from collections.abc import Iterable
from dataclasses import fields
from operator import itemgetter
from typing import Any, TypeVar

from pymongo import IndexModel, ReplaceOne

from greenroom_common.mongo_store import Document, MongoStore
from greenroom_documents.parts import Chunk, Question
from greenroom_documents.store.records import Record

BULK_SECONDS = 30
ROWS_PER_READ = 5000
_COLLECTIONS = {"text": "texts", "chunk": "chunks", "question": "questions", "vector": "vectors"}
_COLLECTIONS |= {"structure": "structures", "preview": "previews"}
INDEXES = {name: [IndexModel(["document_id", "revision", "number"])] for name in _COLLECTIONS.values()}
Part = TypeVar("Part", Chunk, Question)


def row_id(record: Record, number: int, index_id: str = "") -> str:
    """A repeated job writes the same ids, so it replaces rows and never doubles them."""
    return f"{record.id}:{record.revision}:{number}:{index_id}".rstrip(":")


def _of(record: Record) -> Document:
    return {"document_id": record.id, "revision": record.revision}


class Rows:
    def __init__(self, mongo: MongoStore) -> None:
        self._mongo = mongo
        self._collections = {name: mongo.collection(collection) for name, collection in _COLLECTIONS.items()}

    async def write(self, name: str, record: Record, rows: list[Document]) -> None:
        writes = [
            ReplaceOne({"_id": row_id(record, row["number"], row.get("index_id", ""))}, row | _of(record), upsert=True)
            for row in rows
        ]
        async with self._mongo.guard(BULK_SECONDS):
            await self._collections[name].bulk_write(writes, ordered=False)

    async def values(self, name: str, record: Record, numbers: range, *wanted: str, **matching: str) -> list[Any]:
        """The `wanted` field of each row, or a tuple of them, in order."""
        values: list[Any] = []
        for first in numbers[::ROWS_PER_READ]:
            among = {"number": {"$gte": first, "$lt": min(numbers.stop, first + ROWS_PER_READ)}}
            async with self._mongo.guard(BULK_SECONDS):
                rows = self._collections[name].find(_of(record) | matching | among, wanted).sort("number")
                values += map(itemgetter(*wanted), await rows.to_list())
        return values

    async def pick(self, part: type[Part], places: Iterable[tuple[Record, int]]) -> list[Part | None]:
        """What is at each place, or None where the document has just changed."""
        if not (ids := [row_id(record, number) for record, number in places]):
            return []
        async with self._mongo.guard():
            rows = self._collections[part.__name__.lower()].find({"_id": {"$in": ids}}, [f.name for f in fields(part)])
            found = {row.pop("_id"): part(**row) for row in await rows.to_list()}
        return [found.get(each) for each in ids]

    async def remove(self, document_id: str, *, up_to_revision: int | None = None, but: str = "") -> None:
        wanted: Document = {"document_id": document_id}
        if up_to_revision is not None:
            wanted["revision"] = {"$lte": up_to_revision}
        for name in self._collections.keys() - {but}:
            async with self._mongo.guard(BULK_SECONDS):
                await self._collections[name].delete_many(wanted)

    async def remove_index(self, index_id: str) -> None:
        async with self._mongo.guard(300):
            await self._collections["vector"].delete_many({"index_id": index_id})
