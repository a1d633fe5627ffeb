"""Reads what was made of a document: its text, its questions, and material for an interview."""

from collections.abc import Sequence

from greenroom.common.v1.common_pb2 import Caller
from greenroom.documents.v1 import documents_pb2 as pb
from greenroom_common import paging
from greenroom_common.errors import Conflict, InvalidInput, Unavailable
from greenroom_common.mongo_store import Document
from greenroom_documents.api import views
from greenroom_documents.api.sampling import spread
from greenroom_documents.ingest.parsing import SEGMENT_CHARACTERS
from greenroom_documents.limits import TEXT_PAGE_CHARACTERS, Kind
from greenroom_documents.store.records import Records, require_ready
from greenroom_documents.store.rows import Rows


class Reading:
    def __init__(self, records: Records, rows: Rows) -> None:
        self._records, self._rows = records, rows

    async def text(self, record: Document, token: str) -> tuple[str, str]:
        rows, following = await self._page("text", record, TEXT_PAGE_CHARACTERS // SEGMENT_CHARACTERS, token)
        return "".join(row["text"] for row in rows), following

    async def questions(self, record: Document, size: int, token: str) -> tuple[list[pb.Question], str]:
        rows, following = await self._page("question", _study_material(record), paging.page_size(size), token)
        return await self._cited([(record, row) for row in rows]), following

    async def chosen(self, caller: Caller, document_ids: Sequence[str]) -> list[Document]:
        return [_study_material(await self._records.visible(caller, each)) for each in dict.fromkeys(document_ids)]

    async def draw_passages(self, records: list[Document], count: int, seed: str) -> list[pb.Passage]:
        return [views.passage(record, chunk) for record, chunk in await self._draw("chunk", records, count, seed)]

    async def draw_questions(self, records: list[Document], count: int, seed: str) -> list[pb.Question]:
        return await self._cited(await self._draw("question", records, count, seed))

    async def _draw(self, name: str, records: list[Document], count: int, seed: str) -> list[tuple[Document, Document]]:
        picks = spread([record[f"{name}_count"] for record in records], count, seed)
        places = [(records[position], number) for position, number in picks]
        await self._records.note_use(record for record, _ in places)
        rows = await self._rows.pick(name, places)
        _check_whole(len(rows), len(places))
        return [(record, rows[record["_id"], number]) for record, number in places]

    async def _cited(self, questions: list[tuple[Document, Document]]) -> list[pb.Question]:
        places = [(record, row["chunk"]) for record, row in questions if row["chunk"] is not None]
        chunks = await self._rows.pick("chunk", places)
        return [views.question(record, row, chunks.get((record["_id"], row["chunk"]))) for record, row in questions]

    async def _page(self, name: str, record: Document, size: int, token: str) -> tuple[list[Document], str]:
        total = require_ready(record)[f"{name}_count"]
        revision, _, position = (token or f"{record['revision']}-0").partition("-")
        if revision != str(record["revision"]) or not (position.isdecimal() and len(position) < 10):
            raise InvalidInput("INVALID_PAGE_TOKEN", "This token is wrong or the document has changed. Start again.")
        start = min(total, int(position))
        end = min(total, start + size)
        await self._records.note_use([record])
        rows = await self._rows.span(name, record, start, end)
        _check_whole(len(rows), end - start)
        return rows, f"{revision}-{end}" if end < total else ""


def _study_material(record: Document) -> Document:
    if record["kind"] not in (Kind.NOTES, Kind.QUESTIONS):
        raise Conflict("WRONG_KIND", f"This document's kind is {record['kind']}. Choose notes or a question list.")
    return require_ready(record)


def _check_whole(found: int, expected: int) -> None:
    if found != expected:
        raise Unavailable("DOCUMENT_CHANGED", "The document changed while it was being read. Ask again.")
