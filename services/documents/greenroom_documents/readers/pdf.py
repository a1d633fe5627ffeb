"""PDF through PDFium, a page at a time. A page with no usable text layer is read by OCR."""

import ctypes
import math
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import closing

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from greenroom_documents.characters import WIDE
from greenroom_documents.parts import Block, on_page
from greenroom_documents.readers import typeset
from greenroom_documents.readers.layout import Box
from greenroom_documents.readers.source import Source, damaged, encrypted

# PDFium keeps every object that it has parsed until the document is closed.
PAGES_PER_OPENING = 100
OCR_LONG_SIDE_PIXELS = 2000
STAMP_CHARACTERS = 100

_WORD = re.compile(r"[^\s\x02\0]+\x02?")
_ICON_FONT = re.compile(rb"awesome|icon|dingbat|wingding|webding|marvosym|glyph", re.IGNORECASE)
_BOLD_FONT = re.compile(rb"bold|black|heavy|cmbx|sfbx|-medi$", re.IGNORECASE)
_NEVER_HYPHENATES = re.compile(r"skia|chrom|word|wps|quartz|office|cairo|qt", re.IGNORECASE)
_UNMAPPED = re.compile(r"[\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_PAGE_LABEL = re.compile(r"page\s*\d+(\s*(of|/)\s*\d+)?|第\s*\d+\s*页|共\s*\d+\s*页", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"[\s,，/|–-]*(\d{1,3}(\s*(/|of)\s*\d{1,4})?)?[\s–-]*")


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
    with closing(page.get_textpage()) as layer:
        codes = (raw.FPDFText_GetUnicode(layer.raw, index) for index in range(layer.count_chars()))
        characters = "".join([chr(code) if code <= 0x10FFFF else "\ufffd" for code in codes])
        if _needs_ocr(page, characters):
            from greenroom_documents.readers.ocr import recognise

            picture = page.render(scale=OCR_LONG_SIDE_PIXELS / max(page.get_size())).to_pil()
            if blocks := recognise(picture):
                yield from blocks
                return
        directions = _runs(layer, characters)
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


def _runs(layer: pdfium.PdfTextPage, characters: str) -> defaultdict[int, list[Box]]:
    """Words joined into runs, by the degrees that they are turned."""
    directions: defaultdict[int, list[Box]] = defaultdict(list)
    for degrees, word in _words(layer, characters):
        runs = directions[degrees]
        run = runs[-1] if runs else None
        if (
            run
            and abs(word.bottom - run.bottom) < 0.6 * max(run.size, word.size)
            and -0.5 * word.size < word.left - run.right < 1.1 * min(run.size, word.size)
        ):
            # Letter-spaced Chinese comes with a space after every character.
            spaced_out = WIDE.match(run.text[-1]) and WIDE.match(word.text) and word.left - run.right < 0.2 * word.size
            if len(run.text) <= 2:
                run.top, run.bottom, run.size, run.bold = word.top, word.bottom, word.size, word.bold
            run.text += word.text if spaced_out else f" {word.text}"
            run.right = word.right
            run.bold &= word.bold
        else:
            runs.append(word)
    return directions


def _words(layer: pdfium.PdfTextPage, characters: str) -> Iterator[tuple[int, Box]]:
    handle, font = layer.raw, ctypes.create_string_buffer(128)
    x, y, matrix, rectangle = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX(), raw.FS_RECTF()

    def font_of(index: int) -> bytes:
        return font.value if 0 < raw.FPDFText_GetFontInfo(handle, index, font, len(font), None) <= len(font) else b""

    for found in _WORD.finditer(characters):
        start, end = found.span()
        while start < end and _ICON_FONT.search(name := font_of(start)):
            start += 1
        while end > start + 1 and _ICON_FONT.search(font_of(end - 1)):
            end -= 1
        if start == end:
            if found[0] not in "\uf06c\uf06e\uf075\uf076\uf0a7\uf0b2\uf0d8\uf0fc●■◆➢":
                continue
            start, text = found.start(), "•"
        else:
            # PDFium marks a hyphen at a line's end with U+0002, and gives rare characters as surrogate pairs.
            text = characters[start:end].replace("\x02", "-")
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore") if not text.isascii() else text
        raw.FPDFText_GetMatrix(handle, start, matrix)
        raw.FPDFText_GetCharOrigin(handle, start, x, y)
        raw.FPDFText_GetLooseCharBox(handle, end - 1, rectangle)
        size = abs(raw.FPDFText_GetFontSize(handle, start)) * math.hypot(matrix.c, matrix.d)
        if size < 2:  # Type 3 fonts keep their scale to themselves.
            size = rectangle.top - rectangle.bottom
        if not text or size <= 0:
            continue
        degrees = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        left, baseline = x.value * cos + y.value * sin, x.value * sin - y.value * cos
        right = max(rectangle.left * cos, rectangle.right * cos) + max(rectangle.top * sin, rectangle.bottom * sin)
        bold = bool(_BOLD_FONT.search(name))
        yield degrees, Box(text, left, baseline - size, max(left, right), baseline, size, bold, drawn=start)


def _without_running_lines(boxes: list[Box], top: float, bottom: float, margins: deque[set[str]]) -> list[Box]:
    """Drops page numbers, and headers and footers that the two pages before already gave."""
    if not boxes:
        return boxes
    margin = 0.07 * (bottom - top)
    last_line = max(box.bottom for box in boxes)
    kept, here = [], set()
    for box in boxes:
        in_margin = box.bottom < top + margin or box.top > bottom - margin
        is_last = box.bottom == last_line and box.top > bottom - 2 * margin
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
