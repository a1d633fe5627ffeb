"""Each document's record in MongoDB, and who may see or change it.

    uploading -> parsing -> ready | failed          ready | failed | parsing -> parsing, as a new revision

Every move is one conditional update. A revision's text, chunks and questions count only once it is ready.
"""

import asyncio
import time
import uuid
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Any
from weakref import WeakValueDictionary

from pydantic import BaseModel, Field
from pymongo import DESCENDING, IndexModel, ReturnDocument

from greenroom.common.v1.common_pb2 import Caller
from greenroom_common import paging
from greenroom_common.errors import Conflict, Forbidden, NotFound
from greenroom_common.mongo_store import Document, MongoStore
from greenroom_documents.limits import Kind
from greenroom_documents.waiting import nap

POLL_SECONDS = 0.25
INDEXES = {
    "records": [
        IndexModel(["owner_id", "kind", "sha256"], unique=True),
        IndexModel(["owner_id", "created_at"]),
        IndexModel(["group_id", "created_at"]),
        IndexModel(["state", "kind", "due_at"]),
        IndexModel(["touched_at"]),
        IndexModel(["created_at"]),
    ]
}
WITHOUT_CORRECTION = {"correction": False, "page_marks": False, "edits": False}


class State(StrEnum):
    UPLOADING = "uploading"
    PARSING = "parsing"
    READY = "ready"
    FAILED = "failed"


class Failure(BaseModel):
    reason: str
    detail: str
    may_pass: bool


class LeftOut(BaseModel):
    row_count: int
    columns: list[str]


class Record(BaseModel, frozen=True):
    id: str = Field(alias="_id")
    owner_id: str
    group_id: str | None
    kind: Kind
    filename: str
    size: int
    sha256: str
    state: State
    revision: int
    created_at: datetime
    touched_at: datetime
    encoding: str = ""
    corrected: bool = False
    correction: str | None = None  # It is large, so it is loaded only where it is asked for.
    page_marks: list[str] | None = None  # The same. None until the file has been read by a release that keeps them.
    token: str | None = None
    edits: str = ""  # The owner's corrected structure or changes to a list, as JSON. Loaded only where asked for.
    failures: int = 0
    progress: float = 0
    error: Failure | None = None
    language: str = ""
    page_count: int = 0
    text_count: int = 0
    chunk_count: int = 0
    question_count: int = 0
    left_out: LeftOut | None = None
    is_duplicate: bool = False  # Set for the reply to an upload, and never stored.
    embedded_in: list[str] = []
    pauses: dict[str, int] = {}


def from_now(seconds: float = 0) -> datetime:
    return datetime.now(UTC) + timedelta(seconds=seconds)


def visible_to(caller: Caller) -> Document:
    return {"$or": [{"owner_id": caller.user_id}, {"group_id": {"$in": list(caller.group_ids)}}]}


def not_found() -> NotFound:
    return NotFound("DOCUMENT_NOT_FOUND", "There is no such document. Check its id, or upload the file again.")


def require_ready(record: Record) -> Record:
    if record.error:
        raise Conflict("DOCUMENT_FAILED", record.error.detail)
    if record.state != State.READY:
        raise Conflict("DOCUMENT_NOT_READY", f"This document is still {record.state}. Wait until it is READY.")
    return record


class Records:
    def __init__(self, mongo: MongoStore) -> None:
        self._mongo = mongo
        self._records = mongo.collection("records")
        self._watched: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()

    async def begin(
        self, owner_id: str, kind: Kind, filename: str, size: int, sha256: str, history: Document | None
    ) -> Record:
        """The owner's one record for this file, made now if there was none."""
        new = {
            "_id": uuid.uuid4().hex,
            "filename": filename,
            "size": size,
            "state": State.UPLOADING,
            "group_id": None,
            "revision": 0,
            "created_at": from_now(),
        }
        update = {"$setOnInsert": new | (history or {}), "$set": {"touched_at": from_now()}}
        record = await self.change({"owner_id": owner_id, "kind": kind, "sha256": sha256}, update, upsert=True)
        assert record
        return record

    async def visible(self, caller: Caller, document_id: str) -> Record:
        if record := await self.find_one({"_id": document_id, **visible_to(caller)}):
            return record
        raise not_found()

    async def owned(self, caller: Caller, document_id: str) -> Record:
        record = await self.visible(caller, document_id)
        if record.owner_id != caller.user_id:
            raise Forbidden("NOT_THE_OWNER", "This document is shared with you, and only its owner may change it.")
        return record

    async def settled(self, caller: Caller, document_id: str, wait_seconds: float) -> Record:
        """Waits for parsing to end: told at once by this replica, and polling for the others."""
        deadline = time.monotonic() + wait_seconds
        changed = self._watched.setdefault(document_id, asyncio.Event())
        while True:
            record = await self.visible(caller, document_id)
            if record.state != State.PARSING or (left := deadline - time.monotonic()) <= 0:
                return record
            await nap(changed, min(left, POLL_SECONDS))

    async def page(self, caller: Caller, kind: Kind | None, size: int, token: str) -> tuple[list[Record], str]:
        size = paging.page_size(size)
        wanted = {"$and": [visible_to(caller), paging.after(token), {"kind": kind} if kind else {}]}
        async with self._mongo.guard():
            cursor = self._records.find(wanted, WITHOUT_CORRECTION)
            found = await cursor.sort([("created_at", DESCENDING), ("_id", DESCENDING)]).limit(size + 1).to_list()
        page, token = paging.split_page(found, size)
        return [Record(**each) for each in page], token

    async def find_one(self, wanted: Document, projection: Document | None = WITHOUT_CORRECTION) -> Record | None:
        async with self._mongo.guard():
            return Record(**found) if (found := await self._records.find_one(wanted, projection)) else None

    async def find(self, wanted: Document, limit: int = 0) -> list[Record]:
        async with self._mongo.guard():
            return [Record(**found) async for found in self._records.find(wanted, WITHOUT_CORRECTION, limit=limit)]

    async def change(self, wanted: Document, update: Document, **options: Any) -> Record | None:
        """The record after the update, or None if none matched."""
        async with self._mongo.guard():
            found = await self._records.find_one_and_update(
                wanted, update, return_document=ReturnDocument.AFTER, **{"projection": WITHOUT_CORRECTION, **options}
            )
        if found and (changed := self._watched.get(found["_id"])):
            changed.set()
        return Record(**found) if found else None

    async def change_all(self, wanted: Document, update: Document) -> None:
        async with self._mongo.guard(60):
            await self._records.update_many(wanted, update)

    async def note_use(self, records: Iterable[Record]) -> None:
        """Keeps what is in use from expiring, at one write an hour."""
        if ids := [record.id for record in records if record.touched_at < from_now(-3600)]:
            await self.change_all({"_id": {"$in": ids}}, {"$set": {"touched_at": from_now()}})

    async def total(self, wanted: Document, amount: str | Document) -> int:
        async with self._mongo.guard(30):
            totals = await self._records.aggregate(
                [{"$match": wanted}, {"$group": {"_id": None, "sum": {"$sum": amount}}}]
            )
            return sum([total["sum"] async for total in totals])

    async def owners(self, wanted: Document) -> list[str]:
        async with self._mongo.guard():
            return await self._records.distinct("owner_id", wanted)

    async def remove(self, wanted: Document) -> None:
        async with self._mongo.guard():
            await self._records.delete_one(wanted)
