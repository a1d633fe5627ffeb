"""Invites in MongoDB, which keeps only a hash of each code."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from pymongo import IndexModel

from greenroom_accounts import credentials
from greenroom_accounts.users import now
from greenroom_common import paging
from greenroom_common.errors import Conflict, Forbidden, InvalidInput, NotFound
from greenroom_common.mongo_store import Document, MongoStore
from greenroom_common.names import name_key

INDEXES = [IndexModel("digest", unique=True), IndexModel("expires_at", expireAfterSeconds=0)]
MAX_USES, MAX_DAYS, MAX_NOTE_LENGTH, MAX_GROUPS = 10_000, 365, 200, 20


class Invites:
    def __init__(self, mongo: MongoStore) -> None:
        self._mongo = mongo
        self._invites = mongo.collection("invites")

    async def create(self, note: str, group_ids: list[str], max_uses: int, days: int) -> tuple[Document, str]:
        for name, amount, most in (
            ("max_uses", max_uses, MAX_USES),
            ("valid_days", days, MAX_DAYS),
            ("the note's length", len(note), MAX_NOTE_LENGTH),
            ("the number of groups", len(group_ids), MAX_GROUPS),
        ):
            if not 0 <= amount <= most:
                raise InvalidInput("INVALID_INVITE", f"Keep {name} between 1 and {most:,}.")
        code = credentials.new_code()
        invite = {
            "_id": credentials.new_id(),
            "digest": credentials.digest(code),
            "note": note,
            "group_ids": group_ids,
            "max_uses": max_uses or 1,
            "uses": 0,
            "created_at": now(),
            "expires_at": now() + timedelta(days=days or 14),
        }
        async with self._mongo.guard():
            await self._invites.insert_one(invite)
        return invite, code

    @asynccontextmanager
    async def redeemed(self, code: str) -> AsyncIterator[list[str]]:
        """Spends one use, given back if the username is taken, and yields the invite's groups; none with no code."""
        if not code:
            yield []
            return
        usable = {
            "digest": credentials.digest(name_key(code)),
            "expires_at": {"$gt": now()},
            "$expr": {"$lt": ["$uses", "$max_uses"]},
        }
        async with self._mongo.guard():
            invite = await self._invites.find_one_and_update(usable, {"$inc": {"uses": 1}})
        if invite is None:
            raise Forbidden("INVALID_INVITE", "This invite is mistyped, used up or expired. Ask an admin for another.")
        try:
            yield invite["group_ids"]
        except Conflict:
            async with self._mongo.guard():
                await self._invites.update_one({"_id": invite["_id"]}, {"$inc": {"uses": -1}})
            raise

    async def page(self, token: str, size: int) -> tuple[list[Document], str]:
        where = {"expires_at": {"$gt": now()}, **paging.after(token)}
        async with self._mongo.guard():
            found = await self._invites.find(where).sort({"created_at": -1, "_id": -1}).limit(size + 1).to_list()
        return paging.split_page(found, size)

    async def delete(self, invite_id: str) -> None:
        async with self._mongo.guard():
            if not (await self._invites.delete_one({"_id": invite_id})).deleted_count:
                raise NotFound("INVITE_NOT_FOUND", "There is no such invite. It may have expired.")
