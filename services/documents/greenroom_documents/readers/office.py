"""What word processors' files have in common: paragraphs with text boxes hung on them, and tables."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from lxml.etree import _Element as Element

from greenroom_documents.characters import tidy
from greenroom_documents.parts import Block
from greenroom_documents.readers.layout import Box, columns_of

LINE_POINTS = 15.6


@dataclass(frozen=True)
class Frame:
    box: Box
    blocks: list[Block]
    is_on_page: bool
    """Whether it is placed from the page's margin. Otherwise it is placed from its paragraph."""


@dataclass(frozen=True)
class Paragraph:
    blocks: list[Block]
    frames: Sequence[Frame] = ()
    starts_page: bool = False


def frame(
    blocks: list[Block], left: float, top: float, width: float, height: float, size: float, *, is_on_page: bool = False
) -> Frame:
    text = "\n".join(block.text for block in blocks)
    # Boxes are padded, so neighbours often overlap a little.
    return Frame(Box(text, left, top, left + 0.85 * width, top + height, size or 11), blocks, is_on_page)


def flow(paragraphs: Iterable[Paragraph]) -> Iterator[Block]:
    """Templates hang their text boxes on a run of empty paragraphs, so such a run is laid out as one page."""
    frames: list[Frame] = []
    depth = 0.0
    for paragraph in paragraphs:
        if frames and paragraph.starts_page:
            yield from _in_reading_order(frames)
            frames, depth = [], 0
        for each in paragraph.frames:
            down = 0 if each.is_on_page else depth
            frames.append(replace(each, box=replace(each.box, top=each.box.top + down, bottom=each.box.bottom + down)))
        if paragraph.blocks:
            yield from _in_reading_order([each for each in frames if each.box.top < depth])
            yield from paragraph.blocks
            yield from _in_reading_order([each for each in frames if each.box.top >= depth])
            frames, depth = [], 0
        else:
            depth += LINE_POINTS
    yield from _in_reading_order(frames)


def row_of(cells: list[list[Block]]) -> list[Block]:
    cells = [blocks for blocks in cells if any(tidy(block.text) for block in blocks)]
    if len(cells) > 1 and all(len(blocks) == 1 for blocks in cells):
        return [Block(" | ".join(blocks[0].text.strip() for blocks in cells))]
    return [block for blocks in cells for block in blocks]


def _in_reading_order(frames: list[Frame]) -> Iterator[Block]:
    blocks = {id(each.box): each.blocks for each in frames}
    columns = columns_of([each.box for each in frames])
    return (block for rows in columns for row in rows for box in row for block in blocks[id(box)])


def name_of(element: Element | None) -> str:
    return "" if element is None else str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str = "val") -> str:
    attributes = () if element is None else element.items()
    return next((value for key, value in attributes if key.rpartition("}")[2] == name), "")
