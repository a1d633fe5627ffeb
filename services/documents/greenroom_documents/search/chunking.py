"""Cuts notes into overlapping passages that end at sentences and at sections.

Each passage costs a vector, so notes of very many tiny sections would grow to hundreds of times their size. Past an
allowance that grows with the text, such sections share passages.
"""

from collections.abc import Iterator

from greenroom_documents.characters import sentence_pieces, width
from greenroom_documents.parts import Block, Chunk

CHUNK_WIDTH = 700
OVERLAP_WIDTH = 140
MAX_HEADING_CHARACTERS = 200
FREE_CHUNKS = 64
WIDTH_FOR_ANOTHER_CHUNK = 100


class Chunker:
    """The same blocks always give the same chunks, which makes a repeated job harmless."""

    def __init__(self) -> None:
        self.number = 0
        """That of the chunk being filled."""
        self._pieces: list[tuple[str, int]] = []
        self._width = self._whole_width = 0
        self._heading = ""
        self._has_body = self._is_mixed = False

    def add(self, block: Block, *, opens_section: bool) -> Iterator[Chunk]:
        if opens_section:
            if self._has_body and self.number < FREE_CHUNKS + self._whole_width / WIDTH_FOR_ANOTHER_CHUNK:
                yield from self.finish()
            self._heading = block.text[:MAX_HEADING_CHARACTERS]
            # A passage of several sections stands under none of their headings, and holds them all as text.
            self._is_mixed |= self._has_body
        for piece in _pieces(block.text + "\n"):
            piece_width = width(piece)
            if self._width + piece_width > CHUNK_WIDTH:
                overlap = self._overlap()
                yield from self.finish()
                self._pieces, self._width = overlap, sum(width(text) for text, _ in overlap)
            self._pieces.append((piece, block.page))
            self._width += piece_width
            self._whole_width += piece_width
            self._has_body |= not opens_section

    def finish(self) -> Iterator[Chunk]:
        if text := "".join(piece for piece, _ in self._pieces).strip():
            yield Chunk(self.number, self._pieces[0][1], "" if self._is_mixed else self._heading, text)
            self.number += 1
        self._pieces, self._width, self._has_body, self._is_mixed = [], 0, False, False

    def _overlap(self) -> list[tuple[str, int]]:
        """The last whole sentences that fit, or else the last words."""
        overlap: list[tuple[str, int]] = []
        room = OVERLAP_WIDTH
        for text, page in reversed(self._pieces):
            room -= width(text)
            if room < 0:
                if not any(piece.strip() for piece, _ in overlap):
                    tail = text[-(OVERLAP_WIDTH // 2 - len(overlap)) :]
                    overlap.append((tail.partition(" ")[2] or tail, page))
                break
            overlap.append((text, page))
        return overlap[::-1]


def _pieces(text: str) -> Iterator[str]:
    for sentence in sentence_pieces(text):
        if width(sentence) <= CHUNK_WIDTH - OVERLAP_WIDTH:
            yield sentence
            continue
        at, step = 0, OVERLAP_WIDTH // 2
        while at < len(sentence):
            end = sentence.rfind(" ", at, at + step) + 1 or at + step
            yield sentence[at:end]
            at = end


def in_context(heading: str, text: str) -> str:
    """A passage as search sees it: one from the middle of a section is found by that section's heading too."""
    return text if heading in text else f"{heading}\n{text}"
