"""Issues, checks and revokes tokens. MongoDB decides; Redis stands in while it is out."""

from contextlib import suppress

from greenroom.common.v1.common_pb2 import Caller
from greenroom_accounts import credentials
from greenroom_accounts.mirror import Grants, Mirror
from greenroom_accounts.records import Token, User, now
from greenroom_accounts.users import Users, no_such_user
from greenroom_common.mongo_store import Document
from greenroom_common.outage import StoreDown

REVOKE_ALL: Document = {"tokens": []}


def entry_for(token: str) -> Token:
    return Token(digest=credentials.digest(token), expires_at=now() + credentials.TOKEN_LIFETIME)


def adding(token: str) -> Document:
    """The update that adds a token. Past the limit, the one unused for longest goes."""
    kept = {"$each": [entry_for(token).model_dump()], "$sort": {"expires_at": 1}, "$slice": -credentials.MAX_TOKENS}
    return {"$push": {"tokens": kept}, "$set": {"last_seen_at": now()}}


class Sessions:
    def __init__(self, users: Users, mirror: Mirror) -> None:
        self._users = users
        self._mirror = mirror

    async def change(self, where: Document, update: Document) -> User | None:
        """Changes an account and, unless Redis is out, its mirror too before returning."""
        if user := await self._users.change(where, update):
            await self._mirror.publish(user)
        return user

    async def change_one(self, user_id: str, update: Document, only_if: Document | None = None) -> User:
        if user := await self.change({"_id": user_id, **(only_if or {})}, update):
            return user
        raise no_such_user()

    async def revoke(self, token: str) -> None:
        removal = {"$pull": {"tokens": {"digest": credentials.digest(token)}}}
        await self.change({"_id": credentials.holder_of(token)}, removal)

    async def check(self, token: str) -> Caller:
        """Raises StoreDown, never Unauthenticated, when neither store can tell."""
        user_id, digest = credentials.holder_of(token), credentials.digest(token)
        try:
            user = await self._users.find({"_id": user_id})
        except StoreDown:
            grants = await self._mirror.grants(user_id)
            # The mirror may not have heard of a new token, so only MongoDB can refuse one.
            if grants is None or grants.expiry_by_digest.get(digest, 0) <= now().timestamp():
                raise
        else:
            grants = Grants.of(user) if user else None
            seconds_left = grants.expiry_by_digest.get(digest, 0) - now().timestamp() if grants else 0
            if grants is None or seconds_left <= 0:
                raise credentials.invalid_token()
            if seconds_left < (credentials.TOKEN_LIFETIME - credentials.RENEWAL_INTERVAL).total_seconds():
                renewal = {"$set": {"tokens.$": entry_for(token).model_dump(), "last_seen_at": now()}}
                with suppress(StoreDown):
                    await self.change({"_id": user_id, "tokens.digest": digest}, renewal)
        return Caller(user_id=user_id, group_ids=grants.group_ids, admin=grants.admin)
