"""Groups in MongoDB. Membership is kept with each account."""

from collections.abc import Collection

from pymongo import IndexModel
from pymongo.errors import DuplicateKeyError

from greenroom_accounts import credentials
from greenroom_common.errors import Conflict, NotFound
from greenroom_common.mongo_store import Document, MongoStore
from greenroom_common.names import name_key

INDEXES = [IndexModel("name_key", unique=True)]


class Groups:
    def __init__(self, mongo: MongoStore) -> None:
        self._mongo = mongo
        self._groups = mongo.collection("groups")

    async def create(self, name: str) -> Document:
        group = {"_id": credentials.new_id(), "name": name, "name_key": name_key(name)}
        try:
            async with self._mongo.guard():
                await self._groups.insert_one(group)
        except DuplicateKeyError:
            raise Conflict("GROUP_NAME_TAKEN", "A group has that name already. Choose another.") from None
        return group

    async def names(self, group_ids: Collection[str]) -> dict[str, str]:
        """By id, for those that exist."""
        if not group_ids:
            return {}
        async with self._mongo.guard():
            return {group["_id"]: group["name"] async for group in self._groups.find({"_id": {"$in": list(group_ids)}})}

    async def require(self, *group_ids: str) -> None:
        if set(await self.names(group_ids)) != set(group_ids):
            raise NotFound("GROUP_NOT_FOUND", "There is no such group. List the groups to see their ids.")

    async def page(self, *, after: str, limit: int) -> list[Document]:
        async with self._mongo.guard():
            return await self._groups.find({"name_key": {"$gt": after}}).sort("name_key").limit(limit).to_list()

    async def delete(self, group_id: str) -> None:
        async with self._mongo.guard():
            await self._groups.delete_one({"_id": group_id})
