"""PPTX: each slide's title, then its shapes in reading order, then the speaker's notes."""

import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

import pptx
from lxml import etree
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.exc import PythonPptxError
from pptx.shapes.group import GroupShape
from pptx.util import Pt

from greenroom_documents.parts import Block, on_page
from greenroom_documents.readers.layout import Box, columns_of
from greenroom_documents.readers.source import Source, damaged

_FURNITURE = (PP_PLACEHOLDER.SLIDE_NUMBER, PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.DATE)


def read(source: Source) -> Iterator[Block]:
    try:
        slides = pptx.Presentation(str(source.path)).slides
        page_count = len(slides)
        source.check_pages(page_count)
        for number, slide in enumerate(slides, 1):
            yield from on_page(_slide(slide), number, page_count)
    except (PythonPptxError, zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, KeyError, ValueError):
        raise damaged("PowerPoint file") from None


def _slide(slide: Any) -> Iterator[Block]:
    title = slide.shapes.title
    if title is not None:
        yield Block(title.text, level=2)
    yield from _shapes([shape for shape in slide.shapes if shape != title])
    if slide.has_notes_slide and (notes := slide.notes_slide.notes_text_frame) is not None:
        yield from map(Block, notes.text.splitlines())


def _shapes(shapes: list[Any]) -> Iterator[Block]:
    written = [(shape, lines) for shape in shapes if (lines := _lines(shape))]
    if len(written) == 1:
        yield from map(Block, written[0][1])
        return
    boxes = []
    for shape, lines in written:
        left, top, width, height = (length or 0 for length in (shape.left, shape.top, shape.width, shape.height))
        boxes.append(Box("\n".join(lines), left, top, left + 0.9 * width, top + height, Pt(18)))
    for rows in columns_of(boxes):
        yield from (Block(line) for row in rows for box in row for line in box.text.split("\n"))


def _lines(shape: Any) -> list[str]:
    if isinstance(shape, GroupShape):
        return [block.text for block in _shapes(list(shape.shapes))]
    if getattr(shape, "has_table", False):
        return [" | ".join(" ".join(c.text.split()) for c in row.cells if c.text) for row in shape.table.rows]
    if not shape.has_text_frame or (shape.is_placeholder and shape.placeholder_format.type in _FURNITURE):
        return []
    lines = [paragraph.text for paragraph in shape.text_frame.paragraphs if paragraph.text.strip()]
    return [f"• {line}" for line in lines] if shape.is_placeholder and len(lines) > 1 else lines
