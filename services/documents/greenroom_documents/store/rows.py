"""What is derived from a document's revision: its text, chunks, questions and vectors."""

from collections.abc import Iterable

from pymongo import IndexModel, ReplaceOne

from greenroom_common.mongo_store import Document, MongoStore

BULK_SECONDS = 30
ROWS_PER_READ = 5000
_COLLECTIONS = {"text": "texts", "chunk": "chunks", "question": "questions", "vector": "vectors"}
INDEXES = {name: [IndexModel(["document_id", "revision", "number"])] for name in _COLLECTIONS.values()}


def row_id(record: Document, number: int, index_id: str = "") -> str:
    """A repeated job writes the same ids, so it replaces rows and never doubles them."""
    return f"{record['_id']}:{record['revision']}:{number}:{index_id}".rstrip(":")


def _of(record: Document) -> Document:
    return {"document_id": record["_id"], "revision": record["revision"]}


class Rows:
    def __init__(self, mongo: MongoStore) -> None:
        self._mongo = mongo
        self._collections = {name: mongo.collection(collection) for name, collection in _COLLECTIONS.items()}

    async def write(self, name: str, record: Document, rows: list[Document]) -> None:
        writes = [
            ReplaceOne({"_id": row_id(record, row["number"], row.get("index_id", ""))}, row | _of(record), upsert=True)
            for row in rows
        ]
        async with self._mongo.guard(BULK_SECONDS):
            await self._collections[name].bulk_write(writes, ordered=False)

    async def span(
        self, name: str, record: Document, start: int, end: int, *fields: str, **matching: str
    ) -> list[Document]:
        """The rows numbered from `start` up to `end`, in order."""
        rows: list[Document] = []
        for first in range(start, end, ROWS_PER_READ):
            wanted = {**_of(record), **matching, "number": {"$gte": first, "$lt": min(end, first + ROWS_PER_READ)}}
            async with self._mongo.guard(BULK_SECONDS):
                rows += await self._collections[name].find(wanted, fields or None).sort("number").to_list()
        return rows

    async def pick(self, name: str, places: Iterable[tuple[Document, int]]) -> dict[tuple[str, int], Document]:
        """Rows by their document's id and their number. One whose document has just changed is absent."""
        ids = [row_id(record, number) for record, number in places]
        if not ids:
            return {}
        async with self._mongo.guard():
            rows = await self._collections[name].find({"_id": {"$in": ids}}, {"terms": False}).to_list()
        return {(row["document_id"], row["number"]): row for row in rows}

    async def remove(self, document_id: str, *, up_to_revision: int | None = None) -> None:
        wanted: Document = {"document_id": document_id}
        if up_to_revision is not None:
            wanted["revision"] = {"$lte": up_to_revision}
        for collection in self._collections.values():
            async with self._mongo.guard(BULK_SECONDS):
                await collection.delete_many(wanted)

    async def remove_index(self, index_id: str) -> None:
        async with self._mongo.guard(300):
            await self._collections["vector"].delete_many({"index_id": index_id})
