"""Keeps page numbers through a correction, whose text has none.

Reading a file leaves a short mark for each line of each page. A correction's lines are aligned with those marks, so
a line that was kept or changed stays on its page, and a new one joins the page of the line before it.
"""

import base64
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace

from greenroom_common.text.words import fold
from greenroom_documents.limits import TEXT_PAGE_CHARACTERS
from greenroom_documents.parts import Block

_MARK_CHARACTERS = 4


class PageMarks:
    def __init__(self) -> None:
        self._pages: dict[int, list[str]] = {}
        self._page_count = self._characters = 0

    def noting(self, blocks: Iterable[Block]) -> Iterator[Block]:
        for block in blocks:
            self._characters += len(block.text)
            if block.page and self._characters <= TEXT_PAGE_CHARACTERS:
                self._pages.setdefault(block.page, []).extend(_marks(block))
                self._page_count = block.page_count
            yield block

    def by_page(self) -> list[str]:
        """Empty for a file that has no pages, or too much text to be corrected."""
        count = self._page_count if self._characters <= TEXT_PAGE_CHARACTERS else 0
        return ["".join(self._pages.get(page, ())) for page in range(1, count + 1)]


def on_their_pages(blocks: Iterable[Block], marks_by_page: list[str]) -> Iterator[Block]:
    if not marks_by_page:
        yield from blocks
        return
    before = [
        (marks[at : at + _MARK_CHARACTERS], page)
        for page, marks in enumerate(marks_by_page, 1)
        for at in range(0, len(marks), _MARK_CHARACTERS)
    ]
    marked = [(block, _marks(block)) for block in blocks]
    after = [mark for _, marks in marked for mark in marks]
    pages: dict[int, int] = {}
    from rapidfuzz.distance import Levenshtein  # Importing it takes as long as reading a resume.

    for step in Levenshtein.opcodes([mark for mark, _ in before], after):
        if step.tag in ("equal", "replace"):
            pages.update(enumerate((page for _, page in before[step.src_start : step.src_end]), step.dest_start))
    line, page = 0, before[0][1] if before else 1
    for block, marks in marked:
        page = pages.get(line, page) if marks else page
        line += len(marks)
        yield replace(block, page=page, page_count=len(marks_by_page))


def _marks(block: Block) -> list[str]:
    lines = filter(None, map(fold, block.text.splitlines()))
    return [base64.b64encode(zlib.crc32(line.encode()).to_bytes(4)[1:]).decode() for line in lines]
