"""Re-scores, retries and readings: attached to an interview or a turn, and never part of the flow."""

import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC

from pymongo.errors import DuplicateKeyError

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common import paging
from greenroom_common.mongo_store import Document
from greenroom_runtime.database import Database


class Records:
    """Every method may raise StoreDown."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def attach(self, interview_id: str, owner_id: str, record: pb.Record) -> pb.Record:
        if not record.HasField("created_at"):
            record.created_at.GetCurrentTime()
        async with self._database.guard():
            with suppress(DuplicateKeyError):
                await self._database.records.insert_one(record_document(interview_id, owner_id, record))
            first = await self._database.records.find({"interview_id": interview_id, "key": record.key}).next()
            stored = pb.Record.FromString(first["record"])
            if stored.rescores_key:
                rescored = {"interview_id": interview_id, "key": stored.rescores_key}
                await self._database.records.update_one(rescored, {"$set": {"provisional": False}})
            elif stored.kind == pb.RECORD_KIND_RESCORE:
                turn = {"_id": f"{interview_id}:{stored.turn_id}"}
                await self._database.turns.update_one(turn, {"$set": {"provisional": False}})
        return stored

    async def of(
        self, interview_ids: Sequence[str], kinds: Sequence[int], most_bytes: float = math.inf
    ) -> defaultdict[str, list[pb.Record]] | None:
        """No `kinds` means every kind. None if they come to more than `most_bytes`."""
        wanted: Document = {"interview_id": {"$in": interview_ids}}
        if kinds:
            wanted["kind"] = {"$in": kinds}
        records: defaultdict[str, list[pb.Record]] = defaultdict(list)
        async with self._database.records.find(wanted) as found:
            async for document in self._database.each(found):
                if (most_bytes := most_bytes - len(document["record"])) < 0:
                    return None
                records[document["interview_id"]].append(pb.Record.FromString(document["record"]))
        for attached in records.values():
            attached.sort(key=lambda record: record.created_at.ToNanoseconds())
        return records

    async def provisional_turns(self, size: int, token: str, *, records: bool) -> pb.ListProvisionalTurnsResponse:
        wanted = {"provisional": True, **paging.after(token, newest_first=False)}
        async with self._database.guard():
            collection = self._database.records if records else self._database.turns
            found = collection.find(wanted, {"turn": False, "record": False}).sort([("created_at", 1), ("_id", 1)])
            page, next_token = paging.split_page(await found.limit(size + 1).to_list(), size)
        turns = [
            pb.ProvisionalTurn(
                interview_id=each["interview_id"],
                owner_id=each["owner_id"],
                turn_id=each["turn_id"],
                record_key=each.get("key", ""),
            )
            for each in page
        ]
        return pb.ListProvisionalTurnsResponse(turns=turns, next_page_token=next_token)


def record_document(interview_id: str, owner_id: str, record: pb.Record) -> Document:
    return {
        "_id": f"{interview_id}:{record.key}",
        "interview_id": interview_id,
        "owner_id": owner_id,
        "key": record.key,
        "turn_id": record.turn_id,
        "provisional": record.provisional,
        "kind": record.kind,
        "created_at": record.created_at.ToDatetime(UTC),
        "record": record.SerializeToString(),
    }
