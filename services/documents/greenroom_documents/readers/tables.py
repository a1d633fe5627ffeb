"""CSV, XLSX, JSON and flashcard exports as sheets of text."""

import csv
import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time
from itertools import islice
from typing import Any

from greenroom_documents.readers.source import Source, Unreadable, damaged
from greenroom_documents.readers.text import decode

SEPARATORS = "\t,;|，；"
HEADER_SEARCH_ROWS = 50

_ANKI_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)\n")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c\d+::([^{}]{0,1000}?)(?:::[^{}:]{0,200})?\}\}", re.DOTALL)
_MARKUP = re.compile(r"</(?:div|b|i|u|span|p|li|strong)>|&nbsp;|\S<br ?/?>\S")
# Excel shows these in the reader's own order of day and month, so they are written in the one that is unambiguous.
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy h:mm")

Line = tuple[str, list[str]]
"""Where a row is, for messages, and its cells."""


@dataclass(frozen=True)
class Sheet:
    name: str
    lines: Iterable[Line]
    is_hidden: bool = False


def bad_list(detail: str) -> Unreadable:
    return Unreadable("BAD_QUESTION_LIST", detail)


def text_sheet(source: Source, header_fit: Callable[[list[str]], int]) -> Sheet:
    """The separator is the one under which some early row makes the best header. With none, a line is one cell."""
    text = re.sub(r"\r{0,2}\n|\r", "\n", decode(source))
    csv.field_size_limit(len(text) + 1)
    if _ANKI_SETTING.match(text):
        return Sheet("", _anki_cards(text))

    def fit(separator: str) -> int:
        return max(map(header_fit, _early_rows(text, separator)), default=0)

    # Decoded text never holds a NUL, so that separator leaves each line whole.
    separator = max("\0" + SEPARATORS, key=fit)
    if separator != "\0":
        return Sheet("", _lines(text, separator))
    separator = next((each for each in SEPARATORS if _parts_cells(text, each)), "\0")
    try:
        lines = list(_lines(text, separator))
    except Unreadable:
        if separator not in "\t\0":
            raise
        # Quizlet, and whoever types a list, quotes nothing: a quotation mark is then only text.
        lines = list(_lines(text, separator, quoting=csv.QUOTE_NONE))
    if separator not in "\t\0" and '"' not in text and len({len(cells) for _, cells in lines if cells} - {1}) > 1:
        lines = [(place, separator.join(cells).split(separator, 1)) for place, cells in _unstripped(text, separator)]
    if 2 * sum(bool(_MARKUP.search("".join(cells[1:]))) for _, cells in lines) > len(lines):
        lines = [(place, [*map(_without_markup, cells)]) for place, cells in lines]  # Anki before 2.1.54.
    return Sheet("", lines)


def _early_rows(text: str, separator: str) -> list[list[str]]:
    return [cells for cells in islice(csv.reader(io.StringIO(text), delimiter=separator), HEADER_SEARCH_ROWS) if cells]


def _parts_cells(text: str, separator: str) -> bool:
    """A comma within a sentence has a space after it, or is Chinese, and does not follow the sentence's end."""
    rows = _early_rows(text, separator)
    parted = [cells for cells in rows if len(cells) > 1]
    if separator == "\t":
        return 2 * len(parted) >= len(rows) > 0
    if separator != "|":
        ends = tuple("?？.。")
        parted = [c for c in parted if c[0].strip().endswith(ends) or (separator in ",;" and not c[1].startswith(" "))]
        if 2 * sum(c[-1].endswith(("?", "？")) and not c[0].endswith(ends) and len(c[0]) > 4 for c in parted) > len(
            rows
        ):
            return False
    return len(parted) > 0.7 * len(rows)


def _unstripped(text: str, separator: str) -> Iterator[Line]:
    return ((f"Line {number}", line.split(separator)) for number, line in enumerate(text.split("\n"), 1))


def _lines(text: str, separator: str, first: int = 1, **dialect: Any) -> Iterator[Line]:
    # Spaces typed around a quoted cell are no part of it.
    padded = re.sub(rf'" +(?={re.escape(separator)}|\n|\Z)', '"', text)
    reader = csv.reader(io.StringIO(padded), delimiter=separator, skipinitialspace=True, strict=True, **dialect)
    line = first
    try:
        for cells in reader:
            yield f"Line {line}", cells
            line = reader.line_num + first
    except csv.Error:
        raise bad_list(
            f'Line {line} has a quotation mark that is not closed. Inside a quoted cell, write each " as "".'
        ) from None


def _anki_cards(text: str) -> Iterator[Line]:
    """As docs.ankiweb.net/importing/text-files.html describes them. The first two fields are front and back."""
    settings, at = {}, 0
    while setting := _ANKI_SETTING.match(text, at):
        settings[setting[1]], at = setting[2], setting.end()
    separator = _ANKI_SEPARATORS.get(settings.get("separator", "tab").strip().lower()) or settings["separator"][:1]
    lines = list(_lines(text[at:], separator or "\t", first=text.count("\n", 0, at) + 1))
    special = {value.strip(): name.split()[0] for name, value in settings.items() if name.endswith(" column")}
    fields = iter(["front", "back"])
    width = max((len(cells) for _, cells in lines), default=0)
    names = [special.get(str(number)) or next(fields, f"field {number}") for number in range(1, width + 1)]
    yield "Line 1", names
    for place, cells in lines:
        if settings.get("html", "").strip() == "true":
            cells = [*map(_without_markup, cells)]
        cells = [re.sub(r"\[sound:[^\[\]]*\]", "", cell) for cell in cells] + [""] * (width - len(cells))
        if "back" in names and _CLOZE.search(front := cells[names.index("front")]):
            cells[names.index("back")] = _CLOZE.sub(r"\1", front) + "\n" + cells[names.index("back")]
            cells[names.index("front")] = _CLOZE.sub("____", front)
        yield place, cells


def _without_markup(cell: str) -> str:
    from greenroom_documents.readers.html import blocks_of

    return "\n".join(block.text for block in blocks_of(cell)) if "<" in cell or "&" in cell else cell


def xlsx_sheets(source: Source) -> Iterator[Sheet]:
    import openpyxl

    warnings.filterwarnings("ignore", module="openpyxl")
    failures = (zipfile.BadZipFile, zlib.error, SyntaxError, LookupError, ValueError, TypeError, OSError)

    def lines(sheet: Any) -> Iterator[Line]:
        sheet.reset_dimensions()  # Many programs state a wrong size.
        try:
            for number, cells in enumerate(sheet.iter_rows(), 1):
                yield f'Row {number} of sheet "{sheet.title}"', [_shown(cell) for cell in cells]
        except failures:
            raise damaged("Excel file") from None

    with source.path.open("rb") as file:
        try:
            workbook = openpyxl.load_workbook(file, read_only=True, data_only=True)
        except failures:
            raise damaged("Excel file") from None
        yield from (Sheet(each.title, lines(each), each.sheet_state != "visible") for each in workbook.worksheets)


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        # Excel escapes control characters, such as the carriage returns of pasted text.
        return re.sub(r"_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), value or "")
    if isinstance(value, bool):
        return str(value).upper()
    if cell.number_format not in ("General", "@", *_LOCAL_DATES) and isinstance(value, int | float | date | time):
        from xlfmt import format_value

        # It takes a bare locale code for a dollar sign.
        if shown := str(format_value(value, re.sub(r"\[\$-[^\[\]]*\]", "", cell.number_format))).strip():
            return shown
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
