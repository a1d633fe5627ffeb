"""A question list as its owner is shown it: every row, with what was made of it."""

from collections.abc import Iterator
from typing import Any

from greenroom_documents.structure.table import Table, Use

PAGE_ROWS = 50
PAGE_CHARACTERS = 100_000
MAX_NAMED_COLUMNS = 20


def pages_of(tables: list[Table]) -> Iterator[dict[str, Any]]:
    """Each is a TablePart of the contract, and holds rows of one table."""
    number = 0
    for at, table in enumerate(tables):
        pages: list[list[dict[str, Any]]] = [[]]
        size = 0
        for row in filter(None, (table.header, *table.rows)):
            if len(pages[-1]) == PAGE_ROWS or size > PAGE_CHARACTERS:
                pages.append([])
                size = 0
            length = sum(map(len, row.cells))
            cells = row.cells if length <= PAGE_CHARACTERS else [f"{cell[:400]}…" for cell in row.cells]
            pages[-1].append({"number": row.number, "cells": cells, "use": row.use, "problem": row.problem})
            size += min(length, PAGE_CHARACTERS)
        for rows in pages:
            yield {"number": number, "part": {"table": at, "sheet": table.sheet, "roles": table.roles, "rows": rows}}
            number += 1


def left_out(tables: list[Table]) -> dict[str, Any]:
    """A LeftOut of the contract."""
    columns = dict.fromkeys(name for table in tables for name in table.unused_columns())
    rows = sum(row.use == Use.NOTE for table in tables for row in table.rows)
    return {"row_count": rows, "columns": list(columns)[:MAX_NAMED_COLUMNS]}
