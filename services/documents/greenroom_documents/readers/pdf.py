"""PDF through PDFium, a page at a time. A page with no usable text layer is read by OCR."""

import math
import re
from collections import deque
from collections.abc import Iterator
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from greenroom_documents.parts import Block, on_page
from greenroom_documents.readers import pdf_text, typeset
from greenroom_documents.readers.layout import Box
from greenroom_documents.readers.source import Source, damaged, encrypted

# PDFium keeps every object that it has parsed until the document is closed.
PAGES_PER_OPENING = 100
OCR_LONG_SIDE_PIXELS = 2000
STAMP_CHARACTERS = 100

_NEVER_HYPHENATES = re.compile(r"skia|chrom|word|wps|quartz|office|cairo|qt", re.IGNORECASE)
_UNMAPPED = re.compile(r"[\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_PAGE_LABEL = re.compile(r"page\s*\d+(\s*(of|/)\s*\d+)?|第\s*\d+\s*页|共\s*\d+\s*页", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"[\s,，/|–-]*+(\d{1,3}(\s*(/|of)\s*\d{1,4})?)?[\s–-]*")


def read(source: Source) -> Iterator[Block]:
    try:
        with closing(pdfium.PdfDocument(source.path)) as document:
            page_count = len(document)
            hyphenates = not _NEVER_HYPHENATES.search(document.get_metadata_value("Producer"))
        source.check_pages(page_count)
        margins: deque[set[str]] = deque(maxlen=2)
        for first in range(0, page_count, PAGES_PER_OPENING):
            with closing(pdfium.PdfDocument(source.path)) as document:
                for index in range(first, min(first + PAGES_PER_OPENING, page_count)):
                    with closing(document[index]) as page:
                        yield from on_page(_page_blocks(page, margins, hyphenates), index + 1, page_count)
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise (encrypted if is_locked else damaged)("PDF") from None


def _page_blocks(page: pdfium.PdfPage, margins: deque[set[str]], hyphenates: bool) -> Iterator[Block]:
    dots = pdf_text.look_over(page)
    with closing(page.get_textpage()) as layer:
        codes = (raw.FPDFText_GetUnicode(layer.raw, index) for index in range(layer.count_chars()))
        characters = "".join([chr(code) if code <= 0x10FFFF else "\ufffd" for code in codes])
        if _needs_ocr(page, characters):
            from greenroom_documents.readers.ocr import recognise

            picture = page.render(scale=OCR_LONG_SIDE_PIXELS / max(page.get_size())).to_pil()
            if blocks := recognise(picture):
                yield from blocks
                return
        directions = pdf_text.runs_of(layer, characters, dots)
    _, bottom, _, top = page.get_bbox()
    directions[0] = _without_running_lines(directions[0], -top, -bottom, margins)
    for boxes in sorted(directions.values(), key=len, reverse=True):
        yield from typeset.blocks_of(boxes, hyphenates=hyphenates)


def _needs_ocr(page: pdfium.PdfPage, characters: str) -> bool:
    visible = len("".join(characters.split()))
    if len(_UNMAPPED.findall(characters)) > 0.3 * visible:
        return True
    if not visible:
        return bool(raw.FPDFPage_CountObjects(page.raw))  # A scan, or letters turned into outlines.
    if visible > STAMP_CHARACTERS:
        return False
    # A scanner's app may have stamped a line of real text on its picture.
    pictures = (picture.get_bounds() for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    covered: float = sum((right - left) * (top - bottom) for left, bottom, right, top in pictures)
    return bool(covered > 0.4 * math.prod(page.get_size()))


def _without_running_lines(boxes: list[Box], top: float, bottom: float, margins: deque[set[str]]) -> list[Box]:
    """Drops page numbers, and headers and footers that the two pages before already gave."""
    if not boxes:
        return boxes
    margin = 0.07 * (bottom - top)
    last_line = max(box.bottom for box in boxes)
    kept, here = [], set()
    for box in boxes:
        in_margin = box.bottom < top + margin or box.top > bottom - margin
        is_last = box.bottom == last_line and (box.top > bottom - 2 * margin or _PAGE_LABEL.fullmatch(box.text))
        if in_margin or is_last:
            text = _PAGE_LABEL.sub("", box.text)
            if _PAGE_NUMBER.fullmatch(text):
                continue
            if in_margin:
                here.add(text)
                if any(text in earlier for earlier in margins):
                    continue
        kept.append(box)
    margins.append(here)
    return kept
