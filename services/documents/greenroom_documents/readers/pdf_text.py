"""A PDF page's text layer as runs of text, spaced as the eye sees them.

PDFium guesses spaces from each gap alone. Here a gap is a space when it is wider than those around it.
"""

import ctypes
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from statistics import median_low

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from greenroom_common.text.sentences import BULLET
from greenroom_documents.characters import WIDE
from greenroom_documents.readers.layout import Box

# All in ems. The narrowest space is that of pdftotext.
NARROWEST_SPACE = 0.1
LETTER_SPACING = (0.06, 0.8)
SPACE_AMONG_SPACED_LETTERS = 0.16
WIDEST_SPACE = 1.1
DOT_POINTS = (1.5, 7)

_WORD = re.compile(r"[^\s\x02\0]+\x02?")
_ICON_FONT = re.compile(rb"awesome|icon|dingbat|wingding|webding|marvosym|glyph", re.IGNORECASE)
_BOLD_FONT = re.compile(rb"bold|black|heavy|cmbx|sfbx|-medi$", re.IGNORECASE)
_SYMBOL_BULLETS = "\uf06c\uf06e\uf075\uf076\uf0a7\uf0b2\uf0d8\uf0fc\uf111\uf10c●○■◆➢"

Point = tuple[float, float]


@dataclass(slots=True)
class _Word:
    box: Box
    degrees: int
    gaps: list[float]
    """Between its characters, in points."""


def look_over(page: pdfium.PdfPage) -> list[Point]:
    """Returns the small drawn dots that may be bullets. Call it before the text layer is built.

    It also removes the ActualText of icons, since PDFium would put that in place of the details drawn beside them.
    """
    dots, name = [], ctypes.create_string_buffer(128)
    for item in page.get_objects([raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_PATH]):
        if item.type == raw.FPDF_PAGEOBJ_PATH:
            left, bottom, right, top = item.get_bounds()
            if not item.level and DOT_POINTS[0] < right - left < DOT_POINTS[1] and abs(right - left - top + bottom) < 1:
                dots.append(((left + right) / 2, -(top + bottom) / 2))
        elif (marks := raw.FPDFPageObj_CountMarks(item.raw)) > 0:
            length = raw.FPDFFont_GetBaseFontName(raw.FPDFTextObj_GetFont(item.raw), name, len(name))
            for mark in range(marks if 0 < length <= len(name) and _ICON_FONT.search(name.value) else 0):
                raw.FPDFPageObjMark_RemoveParam(item.raw, raw.FPDFPageObj_GetMark(item.raw, mark), b"ActualText")
    return dots


def runs_of(layer: pdfium.PdfTextPage, characters: str, dots: list[Point]) -> defaultdict[int, list[Box]]:
    """The page's runs of text, by the degrees that they are turned."""
    directions: defaultdict[int, list[Box]] = defaultdict(list)
    for degrees, words in groupby(_words(layer, characters), key=lambda word: word.degrees):
        runs = directions[degrees]
        for phrase in (box for stretch in _stretches(words) for box in _respaced(stretch)):
            if runs and _follows(runs[-1], phrase, WIDEST_SPACE):
                _extend(runs[-1], phrase)
            else:
                runs.append(phrase)
    for run in (run for runs in directions.values() for run in runs if not run.text.isascii()):
        # PDFium gives rare characters as surrogate pairs.
        run.text = run.text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore") or "\ufffc"
    _mark_bullets(directions[0], dots)
    return directions


def _follows(before: Box, after: Box, ems: float) -> bool:
    is_level = abs(after.bottom - before.bottom) < 0.6 * max(before.size, after.size)
    return is_level and -0.5 * after.size < after.left - before.right < ems * min(before.size, after.size)


def _extend(run: Box, word: Box) -> None:
    gap = (word.left - run.right) / word.size
    is_small_capitals = word.size < 0.95 * run.size and run.text[-2:].strip().isupper() and word.text.isupper()
    is_joined = gap < 0.2 and (is_small_capitals or (WIDE.match(run.text[-1]) and WIDE.match(word.text)))
    if len(run.text) <= 2 and not is_joined:
        run.top, run.bottom, run.size, run.bold = word.top, word.bottom, word.size, word.bold
    run.text += word.text if is_joined else f" {word.text}"
    run.right = word.right
    run.bold &= word.bold


def _stretches(words: Iterator[_Word]) -> Iterator[list[_Word]]:
    """Neighbours in one type, which therefore share their letter spacing."""
    stretch = [next(words)]
    for word in words:
        last = stretch[-1].box
        ems = 2 * WIDEST_SPACE if len(last.text) == len(word.box.text) == 1 else WIDEST_SPACE
        if not (_follows(last, word.box, ems) and abs(last.size - word.box.size) < 0.1 and last.bold == word.box.bold):
            yield stretch
            stretch = []
        stretch.append(word)
    yield stretch


def _respaced(words: list[_Word]) -> list[Box]:
    size, letters = words[0].box.size, "".join(word.box.text for word in words)
    gaps = [*words[0].gaps]
    for before, word in pairwise(words):
        gaps += word.box.left - before.box.right, *word.gaps
    usual = median_low(gaps) if gaps else 0
    is_even = 5 * sum(gap < usual / 3 for gap in gaps) < len(gaps)
    if LETTER_SPACING[0] < usual / size < LETTER_SPACING[1] and is_even and _spells_words(letters):
        space = SPACE_AMONG_SPACED_LETTERS if 3 * len(words) > len(letters) else NARROWEST_SPACE
        text = _with_spaces(letters, gaps, usual + space * size)
        return [replace(words[0].box, text=text, right=words[-1].box.right)]
    for word in words:
        if max(word.gaps, default=0) > NARROWEST_SPACE * size:
            widest = max(0, median_low(word.gaps)) + NARROWEST_SPACE * size
            word.box.text = _with_spaces(word.box.text, word.gaps, widest)
    return [word.box for word in words]


def _spells_words(letters: str) -> bool:
    """As the options "A B C D", a formula or a row of digits do not."""
    is_alphabet = letters.isascii() and list(letters) == sorted(letters)
    is_prose = len(letters) >= 3 and sum(map(str.isalpha, letters)) > 0.7 * len(letters) and not is_alphabet
    return is_prose or bool(re.search(r"(19|20)\d\d", letters))


def _with_spaces(letters: str, gaps: list[float], widest_in_a_word: float) -> str:
    return letters[0] + "".join(
        f" {after}" if gap > widest_in_a_word and not (WIDE.match(before) or WIDE.match(after)) else after
        for (before, after), gap in zip(pairwise(letters), gaps, strict=True)
    )


def _mark_bullets(boxes: list[Box], dots: list[Point]) -> None:
    """Browsers and many templates draw a bullet as a shape."""
    at_height = defaultdict(list)
    for x, y in dots:
        at_height[round(y)].append(x)
    for box in boxes if dots else ():
        heights = range(round(box.bottom - 0.65 * min(box.size, 30)), round(box.bottom))
        beside = [x for y in heights for x in at_height.get(y, ()) if 0 < box.left - x < 2.2 * box.size]
        if len(set(map(round, beside))) == 1 and not BULLET.match(box.text):
            box.text, box.left = f"• {box.text}", beside[0]


def _words(layer: pdfium.PdfTextPage, characters: str) -> Iterator[_Word]:
    handle, font = layer.raw, ctypes.create_string_buffer(128)
    x, y, matrix, rectangle = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX(), raw.FS_RECTF()

    def font_of(index: int) -> bytes:
        return font.value if 0 < raw.FPDFText_GetFontInfo(handle, index, font, len(font), None) <= len(font) else b""

    def edges(index: int) -> Point:
        raw.FPDFText_GetLooseCharBox(handle, index, rectangle)
        return rectangle.left, rectangle.right

    def is_drawn(index: int) -> bool:
        left, _, right, _ = layer.get_charbox(index)
        return bool(right - left > 0.5)

    for found in _WORD.finditer(characters):
        start, end = found.span()
        while start < end and _ICON_FONT.search(name := font_of(start)):
            start += 1
        while end > start + 1 and _ICON_FONT.search(font_of(end - 1)):
            end -= 1
        if start == end:
            if found[0] not in _SYMBOL_BULLETS:
                continue
            start, text = end - 1, "•"
        else:
            # PDFium marks a hyphen at a line's end with U+0002, and some fonts call every hyphen a soft one.
            text = characters[start:end].replace("\x02", "-")
            if "\xad" in text:
                text = "".join("-" if c == "\xad" and is_drawn(at) else c for at, c in enumerate(text, start))
        raw.FPDFText_GetMatrix(handle, start, matrix)
        raw.FPDFText_GetCharOrigin(handle, start, x, y)
        degrees = round(math.degrees(math.atan2(matrix.b, matrix.a)) / 15) * 15 % 360
        spans = [edges(index) for index in range(start, end)]
        gaps = [0 if degrees else after[0] - before[1] for before, after in pairwise(spans)]
        size = abs(raw.FPDFText_GetFontSize(handle, start)) * math.hypot(matrix.c, matrix.d)
        if size < 2:  # Type 3 fonts keep their scale to themselves.
            size = rectangle.top - rectangle.bottom
        if size <= 0:
            continue
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        left, baseline = x.value * cos + y.value * sin, x.value * sin - y.value * cos
        right = max(rectangle.left * cos, rectangle.right * cos) + max(rectangle.top * sin, rectangle.bottom * sin)
        bold = bool(_BOLD_FONT.search(name))
        yield _Word(Box(text, left, baseline - size, max(left, right), baseline, size, bold, start), degrees, gaps)
