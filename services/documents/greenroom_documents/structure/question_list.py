"""Turns a question list's tables into questions. A row that cannot be used stops the import."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from greenroom_common.text.sentences import BULLET
from greenroom_documents.characters import split_outside_brackets, tidy
from greenroom_documents.limits import MAX_COLUMNS, MAX_QUESTIONS
from greenroom_documents.parts import Question
from greenroom_documents.readers import tables
from greenroom_documents.readers.formats import Format, format_of
from greenroom_documents.readers.json_resume import parse_json
from greenroom_documents.readers.source import Source, Unreadable
from greenroom_documents.readers.tables import Line, Sheet, bad_list
from greenroom_documents.readers.text import decode, lines_of
from greenroom_documents.structure import columns
from greenroom_documents.structure.asking import asks, is_advice
from greenroom_documents.structure.table import Row, Table, Use, tables_of, too_many

MAX_QUESTION_CHARACTERS = 2000
MAX_KEY_POINTS = 20
MAX_KEY_POINT_CHARACTERS = 1000
MAX_ANSWER_CHARACTERS = 20_000
_POINT_BREAK = r"[;；]|(?<!\|)[|｜](?!\|)"


def read_tables(source: Source) -> list[Table]:
    form, edits = format_of(source), json.loads(source.edits or "{}")
    if form == Format.JSON:
        return tables_of(_json_sheets(parse_json(decode(source))), edits)
    if form == Format.XLSX:
        return tables_of(tables.xlsx_sheets(source), edits)
    if form == Format.TEXT:
        return tables_of([tables.text_sheet(source, columns.header_fit)], edits)
    raise Unreadable(
        "UNSUPPORTED_FORMAT", "A question list must be CSV, XLSX, JSON or text. Upload other files as library notes."
    )


def questions_of(found: list[Table]) -> list[Question]:
    """Notes each row's problem on it, for the preview. Call `check` before using the questions."""
    questions = []
    for table in found:
        if table.header and not table.is_assigned:
            table.header.problem = _rivalry(table.header.place, table.header.cells)
        topic = ""
        groups: list[tuple[list[Row], str]] = []
        for row in table.rows:
            if row.use == Use.TOPIC:
                topic = tidy(
                    "".join(table.cells(row, "topic") or table.cells(row, "question") or row.filled[:1])
                ).rstrip(":：")
            elif row.use == Use.MORE and groups:
                groups[-1][0].append(row)
            elif row.use in (Use.QUESTION, Use.MORE):
                groups.append(([row], topic))
        for rows, topic in groups:
            questions.append(question := _question(table, rows, topic))
            rows[0].problem = _problem(table, rows[0], question)
    return questions


def check(found: list[Table], questions: list[Question]) -> None:
    if len(questions) > MAX_QUESTIONS:
        raise too_many()
    for row in (row for table in found for row in (table.header, *table.rows) if row and row.problem):
        raise bad_list(row.problem)
    if not questions:
        raise Unreadable("NO_TEXT", "This list holds no questions. Add a row under the header for each.")


def _question(table: Table, rows: list[Row], topic: str) -> Question:
    def text(role: str) -> str:
        return "\n".join(line for row in rows for cell in table.cells(row, role) for line in _lines(cell))

    points = [point for row in rows for cell in table.cells(row, "points") for point in _points(cell)]
    answer, guidance = text("answer"), text("guidance")
    if not table.is_assigned and is_advice(answer):
        answer, guidance = "", f"{answer}\n{guidance}".strip()
    return Question(text("question"), points, answer, text("topic").partition("\n")[0] or topic, guidance=guidance)


def _problem(table: Table, row: Row, question: Question) -> str:
    spills = table.header and any(map(str.strip, row.cells[len(table.header.cells) :]))
    if spills and row.place.startswith("Line") and not table.is_assigned:
        return f"{row.place} has more cells than the header. Put quotation marks around a cell with a separator."
    if not question.text:
        return f'{row.place} has no question. Fill in its "question" or remove it.'
    for name, count, limit in (
        ("characters in its question", len(question.text), MAX_QUESTION_CHARACTERS),
        ("characters in its answer", len(question.reference_answer + question.guidance), MAX_ANSWER_CHARACTERS),
        ("characters in its topic", len(question.topic), MAX_KEY_POINT_CHARACTERS),
        ("key points", len(question.key_points), MAX_KEY_POINTS),
        ("characters in a key point", max(map(len, question.key_points), default=0), MAX_KEY_POINT_CHARACTERS),
    ):
        if count > limit:
            return f"{row.place} has {count:,} {name}, and the limit is {limit:,}. Shorten it."
    return ""


def _rivalry(place: str, names: list[str]) -> str:
    for role in ("question", "answer"):
        if len(rivals := [name.strip() for name in names if columns.exact_role(name) == role]) > 1:
            return f'{place} has both "{rivals[0]}" and "{rivals[1]}", and either could be the {role}. Rename one.'
    return ""


def _lines(cell: str) -> list[str]:
    return [line for line in map(tidy, lines_of(cell)) if line]


def _points(cell: str) -> list[str]:
    """One to a line, or on one line with semicolons or bars between them."""
    lines = _lines(cell)
    parts = lines if "\n" in cell else split_outside_brackets(lines[0], _POINT_BREAK)
    stripped = (part.strip() for part in parts)
    return [point for part in stripped if (point := part[mark.end() :] if (mark := BULLET.match(part)) else part)]


def _json_sheets(value: Any, name: str = "") -> Iterator[Sheet]:
    """An object that holds several lists of questions gives a sheet for each."""
    if not isinstance(value, dict):
        yield Sheet(name, _json_lines(value if isinstance(value, list) else [value]))
        return
    nested = {key: inner for key, inner in value.items() if isinstance(inner, list | dict)}
    if any(columns.exact_role(key) == "question" for key in value.keys() - nested.keys()):
        yield Sheet(name, _json_lines([value]))
        return
    named = {key: inner for key, inner in nested.items() if columns.exact_role(key) == "question"}
    lists = named or {key: inner for key, inner in nested.items() if isinstance(inner, list)} or nested
    if not lists:
        raise bad_list('This JSON should be a list of questions, or an object with one under "questions".')
    for key, inner in lists.items():
        is_aside = len(lists) > 1 and not asks(str(inner))  # Such as a list of tags.
        yield from (replace(sheet, is_hidden=is_aside) for sheet in _json_sheets(inner, key))


def _json_lines(items: list[Any]) -> Iterator[Line]:
    records: dict[str, dict[str, str]] = {}
    for number, item in enumerate(items, 1):
        place, fields = f"Item {number}", item if isinstance(item, dict) else {"question": item}
        if rivalry := _rivalry(place, list(fields)):
            raise bad_list(rivalry)
        record = records[place] = {}
        for key, value in fields.items():
            role = columns.exact_role(key)
            parts = value if isinstance(value, list) and role != "question" else [value]
            if role and any(isinstance(part, list | dict) for part in parts):
                raise bad_list(f"{place} has a list or object where the text of its {role} should be.")
            # A line end keeps the one point of a list from being cut at its semicolons.
            text = "".join(f"{part}\n" for part in parts if part is not None)
            text = text if isinstance(value, list) else text.removesuffix("\n")
            record[role or key] = "\n".join(filter(None, (record.get(role or key), text)))
    names = list(dict.fromkeys(key for record in records.values() for key in record))[: MAX_COLUMNS + 1]
    yield "The list", names
    yield from ((place, [record.get(key, "") for key in names]) for place, record in records.items())
