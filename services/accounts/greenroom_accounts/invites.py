"""Invites in MongoDB, which keeps only a hash of each code."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from pymongo import IndexModel

from greenroom_accounts import credentials
from greenroom_accounts.records import Invite, Records, now
from greenroom_common import paging
from greenroom_common.errors import Conflict, Forbidden, InvalidInput, NotFound
from greenroom_common.mongo_store import MongoStore
from greenroom_common.names import name_key

INDEXES = [IndexModel("digest", unique=True), IndexModel("expires_at", expireAfterSeconds=0)]
MAX_USES, MAX_DAYS, MAX_NOTE_LENGTH, MAX_GROUPS = 10_000, 365, 200, 20


class Invites:
    def __init__(self, mongo: MongoStore) -> None:
        self._invites = Records(mongo, mongo.collection("invites"), Invite)

    async def create(self, note: str, group_ids: list[str], max_uses: int, days: int) -> tuple[Invite, str]:
        for name, amount, most in (
            ("max_uses", max_uses, MAX_USES),
            ("valid_days", days, MAX_DAYS),
            ("the note's length", len(note), MAX_NOTE_LENGTH),
            ("the number of groups", len(group_ids), MAX_GROUPS),
        ):
            if not 0 <= amount <= most:
                raise InvalidInput("INVALID_INVITE", f"Keep {name} between 1 and {most:,}.")
        code = credentials.new_code()
        digest, expiry = credentials.digest(code), now() + timedelta(days=days or 14)
        invite = Invite(digest=digest, note=note, group_ids=group_ids, max_uses=max_uses or 1, expires_at=expiry)
        return await self._invites.insert(invite), code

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
        invite = await self._invites.update(usable, {"$inc": {"uses": 1}})
        if invite is None:
            raise Forbidden("INVALID_INVITE", "This invite is mistyped, used up or expired. Ask an admin for another.")
        try:
            yield invite.group_ids
        except Conflict:
            await self._invites.update({"_id": invite.id}, {"$inc": {"uses": -1}})
            raise

    async def page(self, token: str, size: int) -> tuple[list[Invite], str]:
        where = {"expires_at": {"$gt": now()}, **paging.after(token)}
        found = await self._invites.find(where, size + 1, {"created_at": -1, "_id": -1})
        page = found[:size]
        return page, paging.token_after(page[-1].created_at, page[-1].id) if found[size:] else ""

    async def delete(self, invite_id: str) -> None:
        if not await self._invites.delete({"_id": invite_id}):
            raise NotFound("INVITE_NOT_FOUND", "There is no such invite. It may have expired.")
