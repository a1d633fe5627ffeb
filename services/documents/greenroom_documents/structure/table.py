"""Cuts a question list's sheets into tables, and says what every row is for. No row is without a use."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from greenroom_documents.characters import tidy, width
from greenroom_documents.limits import MAX_COLUMNS, MAX_QUESTIONS
from greenroom_documents.readers.source import Unreadable
from greenroom_documents.readers.tables import Sheet, bad_list
from greenroom_documents.structure import columns
from greenroom_documents.structure.asking import asks, is_advice, is_own_account

MAX_ROWS = 10 * MAX_QUESTIONS
TITLE_WIDTH = 60
TOPIC_WIDTH = 40

_ANSWERS = re.compile("answers?|definitions?|(参考|标准)?答案", re.IGNORECASE)


class Use(StrEnum):
    QUESTION = "question"
    MORE = "more"  # Goes on with the question above.
    TOPIC = "topic"  # Of the questions below.
    HEADER = "header"
    NOTE = "note"  # A title, an instruction or a hidden row: shown in the preview, and never asked.
    REMOVED = "removed"


@dataclass
class Row:
    number: int
    """Counted through the whole file, so that an owner's edit can name it."""
    place: str
    cells: list[str]
    use: Use = Use.QUESTION
    problem: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


@dataclass
class Table:
    sheet: str
    header: Row | None
    rows: list[Row] = field(default_factory=list)
    roles: list[str] = field(default_factory=list)
    is_assigned: bool = False
    """Whether the owner chose the roles, which are then taken at their word."""

    def cells(self, row: Row, role: str) -> list[str]:
        return [cell for each, cell in zip(self.roles, row.cells, strict=False) if each == role and tidy(cell)]

    def unused_columns(self) -> list[str]:
        """The names, or else the numbers, of the columns that hold words and have no role."""
        names = self.header.cells if self.header else []
        used = [row.cells for row in self.rows if row.use in (Use.QUESTION, Use.MORE)]
        return [
            tidy("".join(names[at : at + 1]))[:80] or str(at + 1)
            for at, role in enumerate(self.roles)
            if not role and any(any(map(str.isalpha, "".join(cells[at : at + 1]))) for cells in used)
        ]


def too_many() -> Unreadable:
    return Unreadable("TOO_MANY_QUESTIONS", f"A list may hold {MAX_QUESTIONS:,} questions. Split it.")


def tables_of(sheets: Iterable[Sheet], edits: dict[str, Any]) -> list[Table]:
    """`edits` is the owner's TableEdits, as JSON."""
    chosen_roles = {each.get("table", 0): each.get("roles", []) for each in edits.get("columns", [])}
    edited = {each.get("number", 0): each for each in edits.get("rows", [])}
    tables: list[tuple[Table, bool]] = []
    count = 0
    for sheet in sheets:
        rows = []
        for place, cells in sheet.lines:
            if tidy("".join(cells)):
                if any(map(str.strip, cells[MAX_COLUMNS:])):
                    raise bad_list(f"{place} has over {MAX_COLUMNS} columns. Remove those that are not needed.")
                rows.append(Row(count, place, cells[:MAX_COLUMNS]))
                if (count := count + 1) > MAX_ROWS:
                    raise too_many()
        tables += ((table, sheet.is_hidden) for table in _cut(sheet.name, rows))
    has_questions = any(not hidden and (table.header or _mostly_asks(table.rows)) for table, hidden in tables)
    for number, (table, is_hidden) in enumerate(tables):
        is_aside = is_hidden or (has_questions and not table.header and not _mostly_asks(table.rows))
        for row in filter(None, (table.header, *table.rows)):
            row.cells = edited.get(row.number, {}).get("cells") or row.cells
        _give_roles(table, chosen_roles.get(number))
        _give_uses(table)
        for row in table.rows:
            chosen = edited.get(row.number, {}).get("use")
            row.use = Use(chosen) if chosen else Use.NOTE if is_aside and not table.is_assigned else row.use
        if table.header and (chosen := edited.get(table.header.number, {}).get("use")) not in (None, "", Use.HEADER):
            table.header.use = Use(chosen)
            table.rows, table.header = [table.header, *table.rows], None
    return [table for table, _ in tables]


def _mostly_asks(rows: list[Row]) -> bool:
    return 2 * sum(any(map(asks, row.filled)) for row in rows) >= len(rows)


def _cut(sheet: str, rows: list[Row]) -> Iterator[Table]:
    """A table starts at each header. A lone "Interview questions" is one only where nothing better follows."""
    table = Table(sheet, None)
    for at, row in enumerate(rows):
        fit = columns.header_fit(row.cells) if len(row.filled) > 1 or not table.header else 0
        if len(row.filled) == 1:
            is_header = fit and not table.rows and not any(columns.header_fit(r.cells) for r in rows[at + 1 : at + 6])
        else:
            is_alike = not table.header or row.cells == table.header.cells
            # Among questions, only a name that is known exactly starts another table.
            is_early = not table.header and all(len(above.filled) == 1 for above in table.rows[-3:])
            is_known = is_early or "question" in map(columns.exact_role, row.cells)
            is_header = (is_known and (fit > 1 or (fit and is_alike))) or (not at and _names_columns(rows))
        if is_header:
            if table.rows or table.header:
                yield table
            table, row.use = Table(sheet, row), Use.HEADER
        else:
            table.rows.append(row)
    if table.rows or table.header:
        yield table


def _names_columns(rows: list[Row]) -> bool:
    """Whether the first row is a header in words that are not known: short labels above rows that ask.

    Above terms, which do not ask, one label must name the answers.
    """
    labels = rows[0].filled
    is_short = all(width(cell) <= 20 and columns.is_label(cell) for cell in labels)
    names_answers = any(_ANSWERS.fullmatch(cell) for cell in labels[1:])
    return is_short and len(rows) > 1 and (names_answers or all(any(map(asks, row.filled)) for row in rows[1:4]))


def _give_roles(table: Table, chosen: list[str] | None) -> None:
    cells = [row.cells for row in table.rows]
    if chosen is not None:
        table.roles = [*chosen, *[""] * (max(map(len, cells), default=0) - len(chosen))]
        table.is_assigned = True
        return
    names = table.header.cells if table.header else []
    table.roles = columns.completed(columns.named_roles(names), cells)
    answers = [answer for row in table.rows for answer in table.cells(row, "answer")]
    if answers and 2 * sum(map(is_advice, answers)) >= len(answers) and not any(map(is_own_account, answers)):
        table.roles = ["guidance" if role == "answer" else role for role in table.roles]


def _give_uses(table: Table) -> None:
    questions = ["".join(table.cells(row, "question")).strip() for row in table.rows]
    is_bare = [_is_bare(table, row, question) for question, row in zip(questions, table.rows, strict=True)]
    written = [question for question in questions if question]
    are_asked = 2 * sum(map(asks, written)) >= len(written)
    are_answered = 2 * (len(written) - sum(is_bare)) >= len(written)
    has_question = False
    for at, (row, question) in enumerate(zip(table.rows, questions, strict=True)):
        roles = {role for role, cell in zip(table.roles, row.cells, strict=False) if role and tidy(cell)}
        is_last = at == len(questions) - 1
        if re.fullmatch(r"#\s[^?？]*|sep=.?", row.cells[0]) and len(row.filled) == 1:
            row.use = Use.NOTE
        elif not question:
            if roles <= {"topic"}:
                row.use = Use.TOPIC if roles else Use.NOTE
            elif has_question and roles <= {"points", "topic"}:
                row.use = Use.MORE  # Under a merged question cell.
        elif is_bare[at] and not is_last and not asks(question) and not question.endswith((".", "。")):
            if columns.exact_role(question) == "question":
                row.use = Use.NOTE
            elif not has_question and not table.header and are_asked and width(question) <= TITLE_WIDTH:
                row.use = Use.TOPIC if _is_label(question) else Use.NOTE
            elif _is_label(question) and (are_asked or (are_answered and not is_bare[at + 1])):
                row.use = Use.TOPIC
        has_question |= row.use == Use.QUESTION


def _is_bare(table: Table, row: Row, question: str) -> bool:
    """Whether the question's cell is all that the row holds, but for a number in a column that is not used."""
    others = [(role, cell.strip()) for role, cell in zip(table.roles, row.cells, strict=False) if role != "question"]
    return bool(question) and all(not cell or (not role and cell.isdecimal()) for role, cell in others)


def _is_label(text: str) -> bool:
    is_short = len(text.split()) <= 3 if text.isascii() else width(text) <= TOPIC_WIDTH / 2
    return is_short or (width(text) <= TOPIC_WIDTH and (text.endswith((":", "：")) or text.isupper() or text.istitle()))
