"""Tokens and cost by day, user, stage and provider: summed in memory and written to MongoDB after the replies."""

import asyncio
from collections import defaultdict
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from typing import NamedTuple

from cachetools import TTLCache
from pymongo import IndexModel, UpdateOne
from pymongo.errors import BulkWriteError

from greenroom.aigateway.v1.admin_pb2 import ListUsageRequest, ListUsageResponse, UsageRow
from greenroom.aigateway.v1.aigateway_pb2 import Usage
from greenroom_aigateway.domain.config import Provider
from greenroom_aigateway.domain.stages import Stage
from greenroom_common import paging
from greenroom_common.errors import InvalidInput
from greenroom_common.mongo_store import Document, MongoStore

FLUSH_SECONDS = 5
RECENT_SECONDS = 30
QUERY_SECONDS = 8
MAX_DAYS = 366
MAX_PAGE_SIZE = 1000
INDEXES = {"usage": [IndexModel("day", expireAfterSeconds=400 * 86400), IndexModel("user_id")]}
# Stands for every user whose name was taken off their calls. The calls stay, so that totals match the bill.
DELETED = "deleted"

_SUMS = ("calls", "prompt_tokens", "completion_tokens", "cost")
_GROUPS = {
    "user_stage": ("user_id", "stage"),
    "user": ("user_id",),
    "stage": ("stage",),
    "provider": ("provider",),
    "day": ("day",),
}
_DUPLICATE_KEY = 11000


def row_id(parts: str) -> str:
    """Hides the user, since one of the parts is a process's random name, which is stored nowhere."""
    return sha256(parts.encode()).hexdigest()[:32]


class _Row(NamedTuple):
    day: date
    user_id: str
    stage: str
    provider: str


class UsageBook:
    """Each process has rows of its own and numbers its batches, so a batch that is sent again counts once."""

    def __init__(self, mongo: MongoStore, replica: str) -> None:
        self._mongo = mongo
        self._rows = mongo.collection("usage")
        self._replica = replica
        self._pending: dict[_Row, list[float]] = defaultdict(lambda: [0] * len(_SUMS))
        self._unconfirmed: dict[_Row, list[float]] = {}
        self._batch = 0
        self._last_written: TTLCache[str, None] = TTLCache(100_000, RECENT_SECONDS)
        self._writing = asyncio.Lock()

    def record(self, user_id: str, stage: Stage, name: str, provider: Provider, usage: Usage) -> None:
        sums = self._pending[_Row(datetime.now(UTC).date(), user_id, stage.value, name)]
        cost = (usage.prompt_tokens * provider.prompt_price + usage.completion_tokens * provider.completion_price) / 1e6
        for position, amount in enumerate((1, usage.prompt_tokens, usage.completion_tokens, cost)):
            sums[position] += amount

    async def flush(self) -> None:
        async with self._writing:
            await self._write_unconfirmed()
            self._unconfirmed = dict(self._pending)
            self._pending.clear()
            self._batch += 1
            await self._write_unconfirmed()

    def recent_users(self) -> set[str]:
        return {row.user_id for row in (*self._pending, *self._unconfirmed)}.union(self._last_written)

    async def purge(self, user_id: str) -> None:
        await self.flush()
        await self._take_names_off({"user_id": user_id})

    async def _take_names_off(self, wanted: Document) -> int:
        async with self._mongo.guard(QUERY_SECONDS):
            return (await self._rows.update_many(wanted, {"$set": {"user_id": DELETED}})).modified_count

    async def summarise(self, request: ListUsageRequest) -> ListUsageResponse:
        fields = _GROUPS.get(request.group_by or "user_stage")
        if fields is None:
            raise InvalidInput("INVALID_GROUP", f"Set group_by to one of {', '.join(_GROUPS)}.")
        if not 0 <= request.days <= MAX_DAYS:
            raise InvalidInput("INVALID_DAYS", f"Ask for 1 to {MAX_DAYS} days.")
        size = paging.page_size(request.page_size, default=100, most=MAX_PAGE_SIZE)
        skipped = paging.offset(request.page_token)
        since = datetime.now(UTC) - timedelta(days=request.days or 30)
        match = {"day": {"$gt": since}} | ({"user_id": request.user_id} if request.user_id else {})
        found = await self._sum(match, fields, {"$skip": skipped}, {"$limit": size + 1})
        rows = [UsageRow(**row) for row in found[:size]]
        return ListUsageResponse(rows=rows, next_page_token=str(skipped + size) if len(found) > size else "")

    async def of_user(self, user_id: str) -> list[Document]:
        return await self._sum({"user_id": user_id}, ("day", "stage", "provider"))

    async def expire(self, before: datetime) -> int:
        return await self._take_names_off({"day": {"$lte": before - timedelta(days=1)}, "user_id": {"$ne": ""}})

    async def _sum(self, match: Document, fields: tuple[str, ...], *last_steps: Document) -> list[Document]:
        day = {"$dateToString": {"date": "$day", "format": "%Y-%m-%d"}}
        group: Document = {name: {"$sum": f"${name}"} for name in _SUMS}
        group["_id"] = {name: day if name == "day" else f"${name}" for name in fields}
        steps = [{"$match": match}, {"$group": group}, {"$sort": {"_id": 1}}, *last_steps]
        await self.flush()
        async with self._mongo.guard(QUERY_SECONDS):
            return [row.pop("_id") | row async for row in await self._rows.aggregate(steps)]

    async def _write_unconfirmed(self) -> None:
        if self._unconfirmed:
            self._last_written.update((row.user_id, None) for row in self._unconfirmed)
            updates = [self._update(row, sums) for row, sums in self._unconfirmed.items()]
            try:
                async with self._mongo.guard():
                    await self._rows.bulk_write(updates, ordered=False)
            except BulkWriteError as error:
                # A row that already holds this batch does not match, and so collides with its own upsert.
                if any(failure["code"] != _DUPLICATE_KEY for failure in error.details["writeErrors"]):
                    raise
            self._unconfirmed = {}

    def _update(self, row: _Row, sums: list[float]) -> UpdateOne:
        midnight = datetime(row.day.year, row.day.month, row.day.day, tzinfo=UTC)
        return UpdateOne(
            {"_id": row_id(":".join(map(str, (*row, self._replica)))), "batch": {"$lt": self._batch}},
            {
                "$inc": dict(zip(_SUMS, sums, strict=True)),
                "$set": {"batch": self._batch},
                "$setOnInsert": {**row._asdict(), "day": midnight},
            },
            upsert=True,
        )
