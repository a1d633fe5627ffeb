"""CSV and XLSX as numbered rows of text."""

import csv
import io
import re
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterator
from datetime import datetime, time
from itertools import islice
from typing import Any

from greenroom_documents.readers.source import Source, Unreadable, damaged
from greenroom_documents.readers.text import decode

SEPARATORS = ",;\t|，；"
HEADER_SEARCH_ROWS = 50
MAX_COLUMNS = 200

Row = tuple[str, list[str]]
"""Where the row is, for messages, and its cells."""


def csv_rows(source: Source, header_fit: Callable[[list[str]], int]) -> Iterator[Row]:
    """The separator is the one under which some early row makes the best header. With none, a line is one cell."""
    text = re.sub(r"\r{0,2}\n|\r", "\n", decode(source))
    csv.field_size_limit(len(text) + 1)

    def fit(separator: str) -> int:
        return max(
            map(header_fit, islice(csv.reader(io.StringIO(text), delimiter=separator), HEADER_SEARCH_ROWS)), default=0
        )

    # Decoded text never holds a NUL, so that separator leaves each line whole.
    separator = max("\0" + SEPARATORS, key=fit)
    if separator == "\0" and not fit(separator):
        separator = _consistent_separator(text)
    # Spaces typed around a quoted cell are no part of it.
    padded = re.sub(rf'" +(?={re.escape(separator)}|\n|\Z)', '"', text)
    reader = csv.reader(io.StringIO(padded), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield f"Line {line}", cells
            line = reader.line_num + 1
    except csv.Error:
        raise Unreadable(
            "BAD_QUESTION_LIST",
            f'Line {line} has a quotation mark that is not closed. Inside a quoted cell, write each " as "".',
        ) from None


def _consistent_separator(text: str) -> str:
    for separator in SEPARATORS:
        rows = islice(csv.reader(io.StringIO(text), delimiter=separator), HEADER_SEARCH_ROWS)
        widths = [len(cells) for cells in rows if cells]
        if sum(width > 1 for width in widths) > 0.7 * len(widths):
            return separator
    return "\0"


def xlsx_sheets(source: Source) -> Iterator[Iterator[Row]]:
    import openpyxl

    warnings.filterwarnings("ignore", module="openpyxl")
    failures = (zipfile.BadZipFile, zlib.error, SyntaxError, LookupError, ValueError, TypeError, OSError)

    def rows(sheet: Any) -> Iterator[Row]:
        sheet.reset_dimensions()  # Many programs state a wrong size.
        try:
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                yield f'Row {number} of sheet "{sheet.title}"', [_shown(value) for value in values[:MAX_COLUMNS]]
        except failures:
            raise damaged("Excel file") from None

    with source.path.open("rb") as file:
        try:
            workbook = openpyxl.load_workbook(file, read_only=True, data_only=True)
        except failures:
            raise damaged("Excel file") from None
        yield from (rows(sheet) for sheet in workbook.worksheets if sheet.sheet_state == "visible")


def _shown(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, float):
        return f"{value:.15g}"
    # Excel escapes control characters, such as the carriage returns of pasted text.
    return "" if value is None else re.sub(r"_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), str(value))
