"""Reads what was made of a document: its text, its questions, and material for an interview."""

from collections.abc import Sequence

from greenroom.common.v1.common_pb2 import Caller
from greenroom.documents.v1 import documents_pb2 as pb
from greenroom_common import paging
from greenroom_common.errors import Conflict, InvalidInput, Unavailable
from greenroom_documents.api import views
from greenroom_documents.api.sampling import spread
from greenroom_documents.ingest.parsing import SEGMENT_CHARACTERS
from greenroom_documents.limits import TEXT_PAGE_CHARACTERS, Kind
from greenroom_documents.parts import Chunk, Question
from greenroom_documents.store.records import Record, Records, require_ready
from greenroom_documents.store.rows import Part, Rows

NEIGHBOURS = 2


class Reading:
    def __init__(self, records: Records, rows: Rows) -> None:
        self._records, self._rows = records, rows

    async def text(self, record: Record, token: str) -> tuple[str, str]:
        numbers, following = _page(record, record.text_count, TEXT_PAGE_CHARACTERS // SEGMENT_CHARACTERS, token)
        await self._records.note_use([record])
        if len(segments := await self._rows.values("text", record, numbers, "text")) != len(numbers):
            raise _changed()
        return "".join(segments), following

    async def questions(self, record: Record, size: int, token: str) -> tuple[list[pb.Question], str]:
        numbers, following = _page(_study_material(record), record.question_count, paging.page_size(size), token)
        return await self._cited(await self._at(Question, [(record, number) for number in numbers])), following

    async def around(self, record: Record, number: int) -> list[pb.Passage]:
        numbers = range(_study_material(record).chunk_count)[max(0, number - NEIGHBOURS) : number + NEIGHBOURS + 1]
        return [views.passage(*found) for found in await self._at(Chunk, [(record, each) for each in numbers])]

    async def chosen(self, caller: Caller, document_ids: Sequence[str]) -> list[Record]:
        return [_study_material(await self._records.visible(caller, each)) for each in dict.fromkeys(document_ids)]

    async def draw_passages(self, records: list[Record], count: int, seed: str) -> list[pb.Passage]:
        picks = spread([record.chunk_count for record in records], count, seed)
        return [views.passage(*found) for found in await self._at(Chunk, [(records[at], n) for at, n in picks])]

    async def draw_questions(self, records: list[Record], count: int, seed: str) -> list[pb.Question]:
        picks = spread([record.question_count for record in records], count, seed)
        return await self._cited(await self._at(Question, [(records[at], n) for at, n in picks]))

    async def _at(self, part: type[Part], places: list[tuple[Record, int]]) -> list[tuple[Record, Part]]:
        await self._records.note_use(record for record, _ in places)
        if None in (parts := await self._rows.pick(part, places)):
            raise _changed()
        return [(record, found) for (record, _), found in zip(places, parts, strict=True) if found]

    async def _cited(self, questions: list[tuple[Record, Question]]) -> list[pb.Question]:
        chunks = iter(
            await self._rows.pick(Chunk, [(r, each.chunk) for r, each in questions if each.chunk is not None])
        )
        return [views.question(r, each, None if each.chunk is None else next(chunks)) for r, each in questions]


def _page(record: Record, total: int, size: int, token: str) -> tuple[range, str]:
    revision, _, position = (token or f"{record.revision}-0").partition("-")
    if revision != str(require_ready(record).revision) or not (position.isdecimal() and len(position) < 10):
        raise InvalidInput("INVALID_PAGE_TOKEN", "This token is wrong or the document has changed. Start again.")
    numbers = range(total)[int(position) :][:size]
    return numbers, f"{revision}-{numbers.stop}" if numbers.stop < total else ""


def _study_material(record: Record) -> Record:
    if record.kind not in (Kind.NOTES, Kind.QUESTIONS):
        raise Conflict("WRONG_KIND", f"This document's kind is {record.kind}. Choose notes or a question list.")
    return require_ready(record)


def _changed() -> Unavailable:
    return Unavailable("DOCUMENT_CHANGED", "The document changed while it was being read. Ask again.")
