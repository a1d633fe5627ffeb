"""Question lists in CSV, XLSX or JSON. A row that cannot be used stops the import; none is dropped in silence."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from greenroom_common.text.sentences import BULLET
from greenroom_documents.characters import tidy
from greenroom_documents.limits import MAX_QUESTIONS
from greenroom_documents.parts import Question
from greenroom_documents.readers import tables
from greenroom_documents.readers.formats import Format, format_of
from greenroom_documents.readers.json_resume import parse_json
from greenroom_documents.readers.source import Source, Unreadable
from greenroom_documents.readers.text import decode, lines_of

MAX_QUESTION_CHARACTERS = 2000
MAX_KEY_POINTS = 20
MAX_KEY_POINT_CHARACTERS = 1000
MAX_ANSWER_CHARACTERS = 20_000

_NAMES = {
    "question": "(interview)?questions?(text)?|text|q|prompt|front"
    "|(面试)?(问题|問題|题目|題目)(内容|描述)?|题干|面试题",
    "points": r"((key|main|scoring|expected)?points?|keywords|rubric"
    r"|(答案|答题|评分|考察|关键)?(要点|要點)|得分点|关键点|考点)\d*",
    "answer": "(reference|model|sample|expected|ideal|suggested|correct)?answers?|reference|a|solution|back"
    "|(参考|參考|标准|標準)?(答案|回答)|解答",
    "topic": "topics?|category|subject|section|主题|主題|分类|分類|类别|知识点",
}


def read_questions(source: Source) -> list[Question]:
    form = format_of(source)
    if form == Format.JSON:
        found = _from_json(parse_json(decode(source)))
    elif form == Format.XLSX:
        found = _from_sheets(tables.xlsx_sheets(source))
    elif form == Format.TEXT:
        found = _from_sheets([tables.csv_rows(source, _header_fit)])
    else:
        raise Unreadable(
            "UNSUPPORTED_FORMAT", "A question list must be CSV, XLSX or JSON. Upload other files as library notes."
        )
    questions = list(islice(found, MAX_QUESTIONS + 1))
    if len(questions) > MAX_QUESTIONS:
        raise Unreadable("TOO_MANY_QUESTIONS", f"A list may hold {MAX_QUESTIONS:,} questions. Split it.")
    if not questions:
        raise Unreadable("NO_TEXT", "This list holds no questions. Add a row under the header for each.")
    return questions


def _role(name: str) -> str:
    if len(name) > 80:
        return ""
    name = re.sub(
        r"\(.*\)|[^\w,;|\t]|_", "", unicodedata.normalize("NFKC", name.strip()).lower().replace("#", "number")
    )
    return next((role for role, names in _NAMES.items() if re.fullmatch(names, name)), "")


def _header_fit(cells: list[str]) -> int:
    roles = set(map(_role, cells[: tables.MAX_COLUMNS])) - {""}
    return len(roles) if "question" in roles else 0


def _from_sheets(sheets: Iterable[Iterator[tables.Row]]) -> Iterator[Question]:
    """Sheets with no header, such as instructions, are passed over unless no sheet has one."""
    headless: list[tables.Row] = []
    has_header = False
    for sheet in sheets:
        rows = ((place, cells) for place, cells in sheet if tidy("".join(cells)))
        early = list(islice(rows, tables.HEADER_SEARCH_ROWS))
        fits = [_header_fit(cells) for _, cells in early]
        if any(fits):
            has_header = True
            # A title such as "Interview questions" looks like a header too, but a narrower one.
            at = max(range(len(early)), key=lambda n: (min(2, fits[n]), fits[n] == 1 and sum(map(bool, early[n][1]))))
            yield from _under_header(early[at][1], chain(early[at + 1 :], rows))
        elif not headless:
            headless = [*early, *islice(rows, MAX_QUESTIONS)]
    if has_header:
        return
    for place, cells in headless:
        filled = [cell for cell in cells if cell.strip()]
        if len(filled) > 1:
            raise _bad(
                f"{place} has several columns but no header names them. Add a first row with "
                '"question" and, if you have them, "key points", "reference answer" and "topic".'
            )
        yield _question(place, [("question", filled[0])])


def _under_header(header: list[str], rows: Iterator[tables.Row]) -> Iterator[Question]:
    header = header[: tables.MAX_COLUMNS]
    roles = [_role(name) for name in header]
    _check_names("The header", header)
    held: tuple[str, list[tuple[str, Any]]] | None = None
    for place, cells in rows:
        if re.fullmatch(r"#\s[^?？]*", cells[0]) and not any(cells[1:]):
            continue
        if (fit := _header_fit(cells)) > 1 or (fit and fit == _header_fit(header)):
            header = cells[: tables.MAX_COLUMNS]  # Another table, pasted below the first.
            roles = [_role(name) for name in header]
            _check_names(place, header)
            continue
        if any(cell.strip() for cell in cells[len(header) :]) and place.startswith("Line"):
            raise _bad(f"{place} has more cells than the header. Put quotation marks around a cell with a separator.")
        fields = [(role, cell) for role, cell in zip(roles, cells, strict=False) if role and tidy(cell)]
        filled = {role for role, _ in fields}
        if filled <= {"topic"}:
            continue
        if held and filled <= {"points", "topic"}:
            held[1].extend(field for field in fields if field[0] == "points")  # Under a merged question cell.
            continue
        if held:
            yield _question(*held)
        held = place, fields
    if held:
        yield _question(*held)


def _from_json(value: Any) -> Iterator[Question]:
    while isinstance(value, dict):
        nested = {key: inner for key, inner in value.items() if isinstance(inner, list | dict)}
        if any(_role(key) == "question" for key in value.keys() - nested.keys()):
            break
        named = [inner for key, inner in nested.items() if _role(key) == "question"]
        lists = named or [inner for inner in nested.values() if isinstance(inner, list)] or list(nested.values())
        if len(lists) != 1:
            raise _bad('This JSON should be a list of questions, or an object with one under "questions".')
        value = lists[0]
    for number, item in enumerate(value if isinstance(value, list) else [value], 1):
        if item in (None, "", {}):
            continue
        record = item if isinstance(item, dict) else {"question": item}
        _check_names(f"Item {number}", list(record))
        yield _question(f"Item {number}", [(_role(key), field) for key, field in record.items() if field is not None])


def _check_names(place: str, names: list[str]) -> None:
    for role in ("question", "answer"):
        if len(rivals := [name.strip() for name in names if _role(name) == role]) > 1:
            raise _bad(f'{place} has both "{rivals[0]}" and "{rivals[1]}", and either could be the {role}. Rename one.')


def _question(place: str, fields: list[tuple[str, Any]]) -> Question:
    texts = {"question": "", "answer": "", "topic": ""}
    points: list[str] = []
    for role, value in fields:
        items = value if isinstance(value, list) and role != "question" else [value]
        if role and any(isinstance(item, list | dict) for item in items):
            raise _bad(f"{place} has a list or object where the text of its {role} should be.")
        lines = [line for item in items if item is not None for line in map(tidy, lines_of(str(item))) if line]
        if role == "points":
            points += _points(lines) if isinstance(value, str) else lines
        elif role:
            texts[role] = texts[role] or "\n".join(lines)
    if not texts["question"]:
        raise _bad(f'{place} has no question. Fill in its "question" or remove it.')
    for name, count, limit in (
        ("characters in its question", len(texts["question"]), MAX_QUESTION_CHARACTERS),
        ("characters in its answer", len(texts["answer"]), MAX_ANSWER_CHARACTERS),
        ("characters in its topic", len(texts["topic"]), MAX_KEY_POINT_CHARACTERS),
        ("key points", len(points), MAX_KEY_POINTS),
        ("characters in a key point", max(map(len, points), default=0), MAX_KEY_POINT_CHARACTERS),
    ):
        if count > limit:
            raise _bad(f"{place} has {count:,} {name}, and the limit is {limit:,}. Shorten it.")
    return Question(texts["question"], points, texts["answer"], texts["topic"])


def _points(lines: list[str]) -> list[str]:
    """One to a line, or on one line with semicolons or bars between them."""
    parts = re.split(r"[;；](?![^()]*\))|(?<!\|)[|｜](?!\|)", lines[0]) if len(lines) == 1 else lines
    stripped = (part.strip() for part in parts)
    return [point for part in stripped if (point := part[mark.end() :] if (mark := BULLET.match(part)) else part)]


def _bad(detail: str) -> Unreadable:
    return Unreadable("BAD_QUESTION_LIST", detail)
