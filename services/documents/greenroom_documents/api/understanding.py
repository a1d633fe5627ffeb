"""What was understood of a resume, an advert or a question list, and its owner's corrections to that."""

import asyncio
import json
from dataclasses import asdict, dataclass
from typing import Any

from google.protobuf.json_format import MessageToDict

from greenroom.common.v1.common_pb2 import Caller
from greenroom.documents.v1 import structure_pb2 as pb
from greenroom_common import paging
from greenroom_common.errors import Conflict, InvalidInput, TooLarge
from greenroom_documents.api.reading import Reading
from greenroom_documents.ingest.editing import CORRECTION_WAIT_SECONDS
from greenroom_documents.ingest.intake import Intake
from greenroom_documents.ingest.parsing import structure_of_text
from greenroom_documents.limits import LIMITS, MAX_COLUMNS, MAX_EDIT_CHARACTERS, Kind
from greenroom_documents.store.records import Record, Records, State, require_ready
from greenroom_documents.store.rows import Rows

_WITH_EDITS = {"correction": False, "page_marks": False}
_EMPTY = {"CAREER_LEVEL": "UNSTATED", "COLUMN_ROLE": "UNUSED", "ROW_USE": "AUTOMATIC"}


@dataclass(frozen=True)
class Understanding:
    records: Records
    rows: Rows
    reading: Reading
    intake: Intake

    async def structure(self, record: Record) -> pb.Structure:
        require_ready(_of_kind(record, Kind.RESUME, Kind.JOB))
        if edits := await self._edits(record):
            return _structure(edits | {"corrected": True})
        if not (stored := await self.rows.values("structure", record, range(1), "structure")):
            # Release 0.1.0 kept only the text.
            text, _ = await self.reading.text(record, "")
            stored = [asdict(await asyncio.to_thread(structure_of_text, text, record.kind))]
            await self.rows.write("structure", record, [{"number": 0, "structure": stored[0]}])
        return _structure(stored[0])

    async def of_text(self, text: str, kind: Kind) -> pb.Structure:
        if kind not in (Kind.RESUME, Kind.JOB) or len(text) > LIMITS[kind].characters:
            raise InvalidInput("INVALID_REQUEST", "Give a resume or an advert of up to 200,000 characters.")
        return _structure(asdict(await asyncio.to_thread(structure_of_text, text, kind)))

    async def correct_structure(self, record: Record, structure: pb.Structure | None) -> None:
        """None goes back to what was read."""
        require_ready(_of_kind(record, Kind.RESUME, Kind.JOB))
        edits = ""
        if structure is not None:
            fields = MessageToDict(structure, preserving_proto_field_name=True)
            edits = _checked(fields | {"level": _word(pb.CareerLevel.Name(structure.level)).upper()})
        if not await self.records.change({"_id": record.id, "revision": record.revision}, {"$set": {"edits": edits}}):
            raise Conflict("TEXT_CHANGED", "The text has changed since you read it. Read it again, and correct that.")

    async def table(self, record: Record, token: str) -> tuple[pb.TablePart | None, pb.TableEdits, str]:
        if _of_kind(record, Kind.QUESTIONS).state != State.FAILED:
            require_ready(record)
        first = paging.offset(token)
        parts = await self.rows.values("preview", record, range(first, first + 2), "part")
        part = pb.TablePart(**_with_roles(parts[0], rows=_table_rows(parts[0]))) if parts else None
        return part, _table_edits(await self._edits(record)), str(first + 1) if parts[1:] else ""

    async def correct_table(self, caller: Caller, document_id: str, edits: pb.TableEdits) -> Record:
        if max([0, *(len(c.roles) for c in edits.columns), *(len(r.cells) for r in edits.rows)]) > MAX_COLUMNS:
            raise InvalidInput("INVALID_REQUEST", f"A table may have {MAX_COLUMNS} columns.")
        columns = [{"table": c.table, "roles": [_word(pb.ColumnRole.Name(r)) for r in c.roles]} for c in edits.columns]
        rows = [{"number": r.number, "cells": [*r.cells], "use": _word(pb.RowUse.Name(r.use))} for r in edits.rows]
        text = _checked({"columns": columns, "rows": rows}) if columns or rows else ""
        while True:
            record = _of_kind(await self.records.owned(caller, document_id), Kind.QUESTIONS)
            if record.state == State.UPLOADING:
                require_ready(record)
            if await self.intake.submit(record, edits=text, corrected=bool(text)):
                return await self.records.settled(caller, document_id, CORRECTION_WAIT_SECONDS)

    async def _edits(self, record: Record) -> Any:
        whole = await self.records.find_one({"_id": record.id}, _WITH_EDITS)
        return json.loads(whole.edits) if whole and whole.edits else {}


def are_edits(text: str, kind: Kind) -> bool:
    """Whether an import's `edits` are such as this service writes."""
    try:
        edits = json.loads(text or "{}")
        if kind == Kind.QUESTIONS:
            _table_edits(edits)
        else:
            _structure(edits)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return False
    return True


def _of_kind(record: Record, *kinds: Kind) -> Record:
    if record.kind not in kinds:
        raise Conflict("WRONG_KIND", f"This document's kind is {record.kind}. Choose one of: {', '.join(kinds)}.")
    return record


def _checked(edits: dict[str, Any]) -> str:
    if len(text := json.dumps(edits, ensure_ascii=False)) > MAX_EDIT_CHARACTERS:
        raise TooLarge("TOO_MUCH_TEXT", f"Corrections may hold {MAX_EDIT_CHARACTERS:,} characters. Edit the file.")
    return text


def _word(name: str) -> str:
    """How an enum's value is stored: ROW_USE_NOTE is "note", and the one that says nothing is empty."""
    word = name.rpartition("_")[2]
    return "" if word in ("UNSPECIFIED", *_EMPTY.values()) else word.lower()


def _named(prefix: str, word: str) -> str:
    return f"{prefix}_{word.upper() or _EMPTY[prefix]}"


def _structure(stored: dict[str, Any]) -> pb.Structure:
    fields: dict[str, Any] = stored | {"level": _named("CAREER_LEVEL", stored.get("level", ""))}
    return pb.Structure(**fields)


def _with_roles(stored: dict[str, Any], **fields: object) -> dict[str, Any]:
    return stored | fields | {"roles": [_named("COLUMN_ROLE", role) for role in stored["roles"]]}


def _table_edits(stored: dict[str, Any]) -> pb.TableEdits:
    columns = [pb.ColumnChoice(**_with_roles(each)) for each in stored.get("columns", [])]
    return pb.TableEdits(columns=columns, rows=_table_rows(stored))


def _table_rows(stored: dict[str, Any]) -> list[pb.TableRow]:
    return [pb.TableRow(**row | {"use": _named("ROW_USE", row["use"])}) for row in stored.get("rows", [])]
