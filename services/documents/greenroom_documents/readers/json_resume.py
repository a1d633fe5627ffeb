"""JSON Resume (jsonresume.org). Sections and fields that the schema lacks are kept too."""

import json
import re
from collections.abc import Iterator
from typing import Any

from greenroom_documents.parts import Block
from greenroom_documents.readers.source import Source, Unreadable
from greenroom_documents.readers.text import decode, lines_of

_SECTIONS = {
    "basics": "",
    "work": "Work experience",
    "projects": "Projects",
    "volunteer": "Volunteering",
    "education": "Education",
    "skills": "Skills",
    **{name: name.title() for name in ("awards", "certificates", "publications", "languages", "interests")},
    "references": "References",
}
_NOT_CONTENT = {"$schema", "meta", "image", "picture"}
_TITLE_FIELDS = ("position", "name", "company", "organization", "studytype", "area", "institution", "title", "language")
_PROSE_FIELDS = ("label", "description", "summary", "reference")


def read(source: Source) -> Iterator[Block]:
    resume = parse_json(decode(source))
    if isinstance(resume, list) and len(resume) == 1:
        resume = resume[0]
    if not isinstance(resume, dict) or not any(key.strip().lower() in _SECTIONS for key in resume):
        raise Unreadable(
            "UNSUPPORTED_FORMAT", 'This JSON is not a JSON Resume: it has no "basics", "work" or "education" section.'
        )
    sections = _fields(resume)
    for name in [*_SECTIONS, *sorted(sections.keys() - _SECTIONS.keys())]:
        section = sections.get(name)
        entries = section if isinstance(section, list) else [section]
        if blocks := [block for entry in entries for block in _entry(entry, 1 if name == "basics" else 3)]:
            yield Block(_SECTIONS.get(name, name.title()), level=2)
            yield from blocks


def parse_json(text: str) -> Any:
    """One value, or a list if several follow each other, as in JSON Lines. Numbers stay as they were typed."""
    decoder = json.JSONDecoder(strict=False, parse_int=str, parse_float=str)
    values: list[Any] = []
    at = 0
    try:
        while start := re.compile(r"\S").search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise Unreadable(
            "DAMAGED",
            f"This is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}. JSON allows no "
            "comments, curly quotes or comma before a closing bracket.",
        ) from None
    return values[0] if len(values) == 1 else values


def _fields(entry: dict[str, Any]) -> dict[str, Any]:
    fields = {re.sub(r"[\s_-]", "", key).lower(): value for key, value in entry.items()}
    return {key: value for key, value in fields.items() if key not in _NOT_CONTENT and _flat(value)}


def _entry(entry: Any, level: int) -> Iterator[Block]:
    if not isinstance(entry, dict):
        yield from (Block(line) for line in lines_of(_flat(entry)) if line)
        return
    fields = _fields(entry)
    if title := ", ".join(_flat(fields.pop(key)) for key in _TITLE_FIELDS if key in fields):
        yield Block(title, level)
    if "startdate" in fields:
        yield Block(f"{_flat(fields.pop('startdate'))} – {_flat(fields.pop('enddate', 'present'))}")
    for key in _PROSE_FIELDS:
        yield from _entry(_flat(fields.pop(key, "")), level)
    highlights = fields.pop("highlights", [])
    for highlight in highlights if isinstance(highlights, list) else [highlights]:
        if text := _flat(highlight):
            yield Block(f"• {text}")
    yield from (Block(f"{key.title()}: {_flat(value)}") for key, value in sorted(fields.items()))


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        value = [value[key] for key in sorted(value, key=str.lower)]
    if isinstance(value, list):
        return ", ".join(filter(None, map(_flat, value)))
    return "" if value is None else str(value).strip()
