"""A copy in Redis of what a token check needs. It is consulted only while MongoDB is out."""

import secrets
from contextlib import suppress

from pydantic import BaseModel

from greenroom_accounts.credentials import TOKEN_LIFETIME
from greenroom_accounts.records import User, now
from greenroom_accounts.users import Users
from greenroom_common.outage import StoreDown
from greenroom_common.redis_store import RedisStore

_REFILL_LEASE_SECONDS = 5
_REFILL_EVERY_SECONDS = 24 * 3600


class Grants(BaseModel):
    """What an account's tokens allow."""

    admin: bool
    group_ids: list[str]
    expiry_by_digest: dict[str, float]

    @classmethod
    def of(cls, user: User) -> "Grants":
        expiries = {token.digest: token.expires_at.timestamp() for token in user.tokens}
        return cls(admin=user.admin, group_ids=user.group_ids, expiry_by_digest=expiries)


class Mirror:
    """An entry never goes back to an earlier revision, and one that survived a restart of Redis is not believed."""

    def __init__(self, redis: RedisStore, users: Users) -> None:
        self._redis = redis
        self._users = users
        self._put, self._get, self._claim_refill, self._hold_refill = (
            redis.script("greenroom_accounts", "run", name) for name in ("put", "get", "claim_refill", "hold_refill")
        )
        # Changes that Redis missed. They are also marked in MongoDB, but that may be out by the time Redis is back.
        self._owed: dict[str, User] = {}

    async def publish(self, user: User) -> None:
        try:
            await self._write([user])
        except StoreDown:
            if user.revision >= self._owed.get(user.id, user).revision:
                self._owed[user.id] = user

    async def grants(self, user_id: str) -> Grants | None:
        await self._pay_debts()
        content = await self._get([self._key(user_id)])
        return Grants.model_validate_json(content) if content else None

    async def catch_up(self) -> None:
        with suppress(StoreDown):
            await self._pay_debts()
            while batch := await self._users.matching({"unmirrored": True}):
                await self._write(batch)
                await self._users.mark_mirrored(batch)
            await self._refill()

    async def _refill(self) -> None:
        """Copies every account that may hold a live token, after Redis was flushed or restarted."""
        marker = [self._key("refilled")]
        if claim := await self._claim_refill(marker, secrets.token_hex(8), _REFILL_LEASE_SECONDS):
            async for batch in self._users.seen_since(now() - TOKEN_LIFETIME):
                await self._write(batch)
                if not await self._hold_refill(marker, claim, _REFILL_LEASE_SECONDS):
                    return
            await self._hold_refill(marker, claim, _REFILL_EVERY_SECONDS)

    async def _pay_debts(self) -> None:
        for user in list(self._owed.values()):
            await self._write([user])
            if self._owed.get(user.id) is user:
                del self._owed[user.id]

    async def _write(self, users: list[User]) -> None:
        arguments: list[str | int] = []
        for user in users:
            # A closed account's entry has only to outlast writes that are already on their way.
            seconds = 60 if user.closed_at else int(TOKEN_LIFETIME.total_seconds())
            arguments += (user.revision, Grants.of(user).model_dump_json(), seconds)
        await self._put([self._key(user.id) for user in users], *arguments)

    def _key(self, name: str) -> str:
        # One tag keeps the mirror on one node of a cluster, under one run id.
        return self._redis.key("accounts", "mirror", name)
