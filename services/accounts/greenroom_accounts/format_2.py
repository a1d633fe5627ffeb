"""Format 1 left the text of deleted resumes in interviews. Each account from then is gone through once."""

from typing import Any

from greenroom.portability.v1.portability_pb2 import ForgetDeletedRequest
from greenroom_accounts.users import BATCH, OPEN
from greenroom_common.migrations import Database
from greenroom_common.mongo_store import MongoStore

OWED = {"may_hold_deleted_text": True}


async def migrate(database: Database) -> None:
    await database["accounts_users"].update_many(OPEN, {"$set": OWED})


async def forget_deleted_text(mongo: MongoStore, sources: Any) -> None:
    users = mongo.collection("users")
    async with mongo.guard():
        batch = await users.find(OWED, ["_id"], limit=BATCH).to_list()
    for user in batch:
        await sources.ForgetDeleted(ForgetDeletedRequest(user_id=user["_id"]), timeout=120)
        async with mongo.guard():
            await users.update_one(user, {"$unset": OWED})
