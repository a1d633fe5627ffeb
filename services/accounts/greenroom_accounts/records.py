"""Accounts, groups and invites as they are stored, and the collection that reads and writes one kind of them."""

from datetime import UTC, datetime
from typing import Generic, TypeVar

from pydantic import BaseModel, Field
from pymongo import ReturnDocument

from greenroom_accounts import credentials
from greenroom_common.mongo_store import Collection, Document, MongoStore


def now() -> datetime:
    return datetime.now(UTC)


class Record(BaseModel, validate_by_name=True, serialize_by_alias=True):
    id: str = Field(default_factory=credentials.new_id, validation_alias="_id", serialization_alias="_id")


class Token(BaseModel):
    digest: str
    expires_at: datetime


class User(Record):
    username: str
    name_key: str
    password_hash: str | None = None
    admin: bool = False
    owner: bool = False
    disabled: bool = False
    group_ids: list[str] = []
    tokens: list[Token] = []
    created_at: datetime = Field(default_factory=now)
    last_seen_at: datetime = Field(default_factory=now)
    revision: int = 1
    unmirrored: bool = True
    # Stored only from the account's closing on.
    closed_at: datetime | None = Field(default=None, exclude=True)
    purge_due_at: datetime | None = Field(default=None, exclude=True)
    purged_at: dict[str, datetime] = Field(default={}, exclude=True)


class Group(Record):
    name: str
    name_key: str


class Invite(Record):
    digest: str
    note: str
    group_ids: list[str]
    max_uses: int
    uses: int = 0
    created_at: datetime = Field(default_factory=now)
    expires_at: datetime


R = TypeVar("R", bound=Record)


class Records(Generic[R]):
    def __init__(self, mongo: MongoStore, collection: Collection, kind: type[R]) -> None:
        self._guard = mongo.guard
        self._collection = collection
        self._read = kind.model_validate

    async def insert(self, record: R) -> R:
        async with self._guard():
            await self._collection.insert_one(record.model_dump())
        return record

    async def find(self, where: Document, limit: int = 0, order: Document | None = None) -> list[R]:
        async with self._guard():
            return [self._read(each) async for each in self._collection.find(where, limit=limit, sort=order)]

    async def update(self, where: Document, update: Document) -> R | None:
        """Returns the record as it is afterwards, or None if none matches."""
        async with self._guard():
            found = await self._collection.find_one_and_update(where, update, return_document=ReturnDocument.AFTER)
        return self._read(found) if found else None

    async def delete(self, where: Document) -> bool:
        async with self._guard():
            return bool((await self._collection.delete_one(where)).deleted_count)
