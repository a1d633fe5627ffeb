"""Accounts in MongoDB. An account's tokens are in its document, so one write changes a password and revokes them."""

import re
from collections.abc import AsyncIterator
from datetime import datetime

from pymongo import IndexModel, UpdateOne
from pymongo.errors import DuplicateKeyError

from greenroom_accounts.records import Records, User, now
from greenroom_common.errors import Conflict, NotFound
from greenroom_common.mongo_store import Document, MongoStore
from greenroom_common.names import name_key

BATCH = 200
INDEXES = [
    IndexModel("name_key", unique=True),
    IndexModel([("group_ids", 1), ("name_key", 1)]),
    IndexModel([("last_seen_at", 1), ("_id", 1)]),
    IndexModel("owner", unique=True, partialFilterExpression={"owner": True}),
    IndexModel("unmirrored", partialFilterExpression={"unmirrored": True}),
    IndexModel("purge_due_at", sparse=True),
    IndexModel("may_hold_deleted_text", sparse=True),
]
OPEN = {"closed_at": {"$exists": False}}


def no_such_user() -> NotFound:
    return NotFound("USER_NOT_FOUND", "There is no such account. List the users to see their names.")


class Users:
    """Every change raises `revision` and sets `unmirrored`, which stays until Redis is known to have that revision."""

    def __init__(self, mongo: MongoStore) -> None:
        self._mongo = mongo
        self._users = Records(mongo, mongo.collection("users"), User)

    async def create(self, user: User) -> User:
        try:
            return await self._users.insert(user)
        except DuplicateKeyError:
            raise username_taken() from None

    async def find(self, where: Document) -> User | None:
        return next(iter(await self._users.find(where | OPEN, 1)), None)

    async def get(self, user_id: str) -> User:
        if user := await self.find({"_id": user_id}):
            return user
        raise no_such_user()

    async def change(self, where: Document, update: Document) -> User | None:
        """Returns the account as it is afterwards, or None if no open account matches."""
        try:
            return await self._users.update(where | OPEN, _revised(update))
        except DuplicateKeyError:
            raise username_taken() from None

    async def is_last_admin(self, user: User) -> bool:
        """An owner who never used the link does not count, since nobody can sign in to that account."""
        can_sign_in = [{"password_hash": {"$ne": None}}, {"tokens.expires_at": {"$gt": now()}}]
        another = {"_id": {"$ne": user.id}, "admin": True, "disabled": False, "$or": can_sign_in}
        return user.admin and not user.disabled and not await self.find(another)

    async def empty_group(self, group_id: str) -> None:
        async with self._mongo.guard(30):
            members = {"group_ids": group_id}
            await self._mongo.collection("users").update_many(members, _revised({"$pull": members}))

    async def count_members(self, group_id: str) -> int:
        async with self._mongo.guard():
            return await self._mongo.collection("users").count_documents({"group_ids": group_id})

    async def page(self, *, query: str, group_id: str, ids: list[str], after: str, limit: int) -> list[User]:
        where: Document = {"name_key": {"$gt": after}}
        if query:
            where["name_key"]["$regex"] = re.escape(name_key(query)).replace("\0", "x00")
        if ids:
            where["_id"] = {"$in": ids}
        if group_id:
            where["group_ids"] = group_id
        return await self._users.find(where | OPEN, limit, {"name_key": 1})

    async def matching(self, where: Document) -> list[User]:
        """One batch, closed accounts included."""
        return await self._users.find(where, BATCH)

    async def seen_since(self, time: datetime) -> AsyncIterator[list[User]]:
        """In batches, the most recently seen first."""
        where: Document = {"last_seen_at": {"$gte": time}}
        while batch := await self._users.find(where, BATCH, {"last_seen_at": -1, "_id": -1}):
            yield batch
            seen, last_id = batch[-1].last_seen_at, batch[-1].id
            where = {
                "last_seen_at": {"$gte": time, "$lte": seen},
                "$or": [{"last_seen_at": {"$lt": seen}}, {"_id": {"$lt": last_id}}],
            }

    async def mark_mirrored(self, users: list[User]) -> None:
        marks = [
            UpdateOne({"_id": user.id, "revision": user.revision}, {"$set": {"unmirrored": False}}) for user in users
        ]
        async with self._mongo.guard():
            await self._mongo.collection("users", durable=False).bulk_write(marks, ordered=False)

    async def note_purged(self, user_id: str, service: str) -> None:
        await self._users.update({"_id": user_id}, {"$set": {f"purged_at.{service}": now()}})
        await self._mongo.note_erasure()

    async def purge_again(self, user_id: str, due_at: datetime) -> None:
        await self._users.update({"_id": user_id}, {"$max": {"purge_due_at": due_at}})

    async def remove(self, user_id: str) -> None:
        """Not before Redis has heard that the account is closed, which the next sweep tries again."""
        await self._users.delete({"_id": user_id, "unmirrored": False})


def username_taken() -> Conflict:
    return Conflict("USERNAME_TAKEN", "That username is taken. Choose another, or sign in.")


def _revised(update: Document) -> Document:
    return {**update, "$set": {**update.get("$set", {}), "unmirrored": True}, "$inc": {"revision": 1}}
