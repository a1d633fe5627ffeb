"""Groups in MongoDB. Membership is kept with each account."""

from collections.abc import Collection

from pymongo import IndexModel
from pymongo.errors import DuplicateKeyError

from greenroom_accounts.records import Group, Records
from greenroom_common.errors import Conflict, NotFound
from greenroom_common.mongo_store import MongoStore
from greenroom_common.names import name_key

INDEXES = [IndexModel("name_key", unique=True)]


class Groups:
    def __init__(self, mongo: MongoStore) -> None:
        self._groups = Records(mongo, mongo.collection("groups"), Group)

    async def create(self, name: str) -> Group:
        try:
            return await self._groups.insert(Group(name=name, name_key=name_key(name)))
        except DuplicateKeyError:
            raise Conflict("GROUP_NAME_TAKEN", "A group has that name already. Choose another.") from None

    async def names(self, group_ids: Collection[str]) -> dict[str, str]:
        """By id, for those that exist."""
        found = await self._groups.find({"_id": {"$in": list(group_ids)}}) if group_ids else []
        return {group.id: group.name for group in found}

    async def require(self, *group_ids: str) -> None:
        if set(await self.names(group_ids)) != set(group_ids):
            raise NotFound("GROUP_NOT_FOUND", "There is no such group. List the groups to see their ids.")

    async def page(self, *, after: str, limit: int) -> list[Group]:
        return await self._groups.find({"name_key": {"$gt": after}}, limit, {"name_key": 1})

    async def delete(self, group_id: str) -> None:
        await self._groups.delete({"_id": group_id})
