"""Turns a file into the records that are stored for it, holding only a few at a time."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, TypedDict

from greenroom_common.text.language import chinese_lead
from greenroom_common.text.words import search_terms
from greenroom_documents.ingest.pages import PageMarks, on_their_pages
from greenroom_documents.limits import LIMITS, Kind
from greenroom_documents.parts import BOLD, Block, Chunk, Structure
from greenroom_documents.readers import read_blocks, tidied
from greenroom_documents.readers.source import Source, Unreadable
from greenroom_documents.readers.text import blocks_of
from greenroom_documents.search.chunking import Chunker, in_context

SEGMENT_CHARACTERS = 100_000
MIN_LETTERS = 3

Output = tuple[str, dict[str, Any]]
"""A `text`, `chunk`, `question`, `preview`, `structure` or `progress`, and last the `summary`."""


class Task(TypedDict):
    path: str
    kind: str
    filename: str
    encoding: str
    edits: str
    correction: str
    """Read in place of the file, if set."""
    page_marks: list[str] | None
    """For a correction: the file's pages, or None if they must be read from it."""


def parse_task(task: Task) -> Iterator[Output]:
    kind, marks = Kind(task["kind"]), PageMarks()
    source = Source(Path(task["path"]), task["filename"], LIMITS[kind], task["encoding"], task["edits"])
    # Readers are lazy, and a question list never asks for blocks.
    blocks, pages = marks.noting(read_blocks(source)), None
    if task["correction"]:
        if (pages := task["page_marks"]) is None:
            with suppress(Unreadable):  # A correction also rescues a file that cannot be read.
                all(block.page for block in blocks)  # Stops at once in a format that has no pages.
            pages = marks.by_page()
        source.path.write_text(task["correction"], encoding="utf-8-sig", newline="")
        source = replace(source, filename="correction.txt", encoding="")
        blocks = on_their_pages(read_blocks(source), pages)
    for name, record in parse(source, kind, blocks):
        if name == "summary" and kind == Kind.NOTES:
            record["page_marks"] = marks.by_page() if pages is None else pages
        yield name, record


def parse(source: Source, kind: Kind, blocks: Iterable[Block] | None = None) -> Iterator[Output]:
    """Raises Unreadable, perhaps after some records. `blocks` stand in for those that the source would give."""
    text = _Text(source, marked=kind == Kind.NOTES)
    counts = {"text": 0, "chunk": 0, "question": 0}
    summary: dict[str, Any] = {}
    try:
        for name, record in _records(source, kind, blocks or read_blocks(source), text, summary):
            if name in counts:
                record = {**record, "number": counts[name]}
                counts[name] += 1
            yield name, record
    except RecursionError:
        raise Unreadable("DAMAGED", "This file is nested too deeply to be a document. Export it again.") from None
    if text.letters < MIN_LETTERS:
        raise Unreadable(
            "NO_TEXT", "No readable text was found in this file. Upload a clearer copy, or one saved as text."
        )
    summary |= {f"{name}_count": count for name, count in counts.items()}
    yield "summary", {**summary, "page_count": text.page_count, "language": "zh" if text.chinese_lead > 0 else "en"}


def _records(
    source: Source, kind: Kind, blocks: Iterable[Block], text: "_Text", summary: dict[str, Any]
) -> Iterator[Output]:
    if kind == Kind.QUESTIONS:
        yield from _question_list(source, text, summary)
    elif kind == Kind.NOTES:
        yield from _notes(blocks, text)
    else:
        read = []
        for block in blocks:
            yield from text.add(block)
            read.append(block)
        yield "structure", {"number": 0, "structure": asdict(structure_of(read, kind))}
    yield from text.finish()


def structure_of(blocks: Iterable[Block], kind: Kind) -> Structure:
    if kind == Kind.JOB:
        from greenroom_documents.structure.advert import read_advert

        return read_advert(blocks)
    from greenroom_documents.structure.resume import read_resume

    return read_resume(blocks)


def structure_of_text(text: str, kind: Kind) -> Structure:
    return structure_of(tidied(blocks_of(text)), kind)


def _question_list(source: Source, text: "_Text", summary: dict[str, Any]) -> Iterator[Output]:
    from greenroom_documents.structure import preview, question_list

    tables = question_list.read_tables(source)
    questions = question_list.questions_of(tables)
    # The preview goes first, since it is how a list that fails is put right.
    yield from (("preview", page) for page in preview.pages_of(tables))
    question_list.check(tables, questions)
    summary["left_out"] = preview.left_out(tables)
    for question in questions:
        yield "question", vars(question)
        points = (f"• {point}" for point in question.key_points)
        for line in (question.text, *points, question.reference_answer or question.guidance, ""):
            yield from text.add(Block(line))


def _notes(blocks: Iterable[Block], text: "_Text") -> Iterator[Output]:
    # A resume needs no outline, and must be read quickly.
    from greenroom_documents.structure.outline import Outline

    def searchable(chunks: Iterable[Chunk]) -> Iterator[Output]:
        for chunk in chunks:
            yield "chunk", {**vars(chunk), "terms": " ".join(search_terms(in_context(chunk.heading, chunk.text)))}

    chunker, outline = Chunker(), Outline()
    for block in blocks:
        yield from text.add(block)
        if block.text:
            opens_section = outline.opens_section(block)
            yield from searchable(chunker.add(block, opens_section=opens_section))
            found = (outline.open if opens_section else outline.add)(block, chunker.number)
            yield from (("question", vars(question)) for question in found)
    yield from searchable(chunker.finish())
    yield from (("question", vars(question)) for question in outline.finish())


class _Text:
    """Notes are `marked` with their headings and code, so that a corrected text keeps its structure."""

    def __init__(self, source: Source, *, marked: bool) -> None:
        self.letters = self.chinese_lead = self.page_count = 0
        self._source = source
        self._marked = marked
        self._pending: list[str] = []
        self._pending_size = self._size = self._page = 0
        self._gap = self._in_code = False

    def add(self, block: Block) -> Iterator[Output]:
        if block.page != self._page:
            self._page, self.page_count = block.page, block.page_count
            yield "progress", {"done": (block.page - 1) / block.page_count}
        if not block.text:
            self._gap = True
            return
        line = block.text
        if self._marked and block.level:
            line = f"**{line}**" if block.level == BOLD else f"{'#' * block.level} {line}"
        if self._marked and block.code and not self._in_code:
            line = f"```\n{line}"
        lead = "\n```" if self._marked and self._in_code and not block.code else ""
        if self._size:
            lead += "\n\n" if self._gap or block.level else "\n"
        self._gap, self._in_code = False, block.code
        self._size += len(lead) + len(line)
        self._source.check_length(self._size)
        if self.letters < MIN_LETTERS:
            self.letters += sum(map(str.isalpha, block.text))
        self.chinese_lead += 0 if block.code else chinese_lead(block.text)
        self._pending += lead, line
        self._pending_size += len(lead) + len(line)
        if self._pending_size >= SEGMENT_CHARACTERS:
            yield from self._segments(final=False)

    def finish(self) -> Iterator[Output]:
        self._pending.append("\n```" if self._marked and self._in_code else "")
        return self._segments(final=True)

    def _segments(self, *, final: bool) -> Iterator[Output]:
        text = "".join(self._pending)
        end = len(text) if final else len(text) - len(text) % SEGMENT_CHARACTERS
        self._pending, self._pending_size = [text[end:]], len(text) - end
        for at in range(0, end, SEGMENT_CHARACTERS):
            yield "text", {"text": text[at : at + SEGMENT_CHARACTERS]}
