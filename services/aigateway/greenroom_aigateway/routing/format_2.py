"""The migration to format 2, in which provider keys are sealed and the id of a usage row names no user."""

import json

from greenroom_aigateway.routing.usage import row_id
from greenroom_common.migrations import Database
from greenroom_common.mongo_store import note_erasure
from greenroom_common.sealing import Keyring, seal_provider_keys
from greenroom_common.settings import Settings


async def migrate(settings: Settings, database: Database) -> None:
    config, usage = database["aigateway_config"], database["aigateway_usage"]
    async for document in config.find():
        if seal_provider_keys(choices := json.loads(document["json"]), Keyring.of(settings)):
            await config.update_one(document, {"$set": {"json": json.dumps(choices)}})
    async for row in usage.find({"_id": {"$regex": ":"}}):
        former_id = row.pop("_id")
        await usage.replace_one({"_id": row_id(former_id)}, row, upsert=True)
        await usage.delete_one({"_id": former_id})
    await note_erasure(database)
