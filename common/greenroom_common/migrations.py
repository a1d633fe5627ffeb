"""Brings one service's stored data up to the format that its code reads.

The `formats` collection holds each service's version. Migration N turns format N into N + 1. One replica
migrates, under a lease, while the others wait. A crash runs the step again, so every step must be idempotent.
"""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from pymongo.asynchronous.database import AsyncDatabase
from pymongo.errors import DuplicateKeyError

from greenroom_common.errors import Unavailable
from greenroom_common.tasks import heartbeat

Database = AsyncDatabase[dict[str, Any]]
Migration = Callable[[Database], Awaitable[None]]

LEASE_SECONDS = 10


async def migrate(database: Database, service: str, migrations: Sequence[Migration]) -> None:
    """Raises Unavailable while another replica is migrating, or if the data is newer than this code."""
    formats = database["formats"]
    current = len(migrations) + 1
    with suppress(DuplicateKeyError):
        await formats.update_one({"_id": service}, {"$setOnInsert": {"version": current}}, upsert=True)
    stored = (await formats.find({"_id": service}).next())["version"]
    if stored > current:
        raise Unavailable(
            "FORMAT_TOO_NEW",
            f"The {service} data is in format {stored}, and this Greenroom reads up to {current}. Upgrade Greenroom.",
        )
    token = secrets.token_hex(8)
    held = {"_id": service, "holder": token}
    lease = [{"$set": {"holder": token, "held_until": {"$add": ["$$NOW", LEASE_SECONDS * 1000]}}}]
    for version in range(stored, current):
        free = {"_id": service, "version": version, "$expr": {"$lt": ["$held_until", "$$NOW"]}}
        if not (await formats.update_one(free, lease)).matched_count:
            raise Unavailable("MIGRATING", f"Another replica is upgrading the {service} data.")
        async with heartbeat(LEASE_SECONDS / 3, lambda: formats.update_one(held, lease)):
            await migrations[version - 1](database)
        await formats.update_one(held, {"$set": {"version": version + 1}, "$unset": {"holder": "", "held_until": ""}})
        if not await formats.count_documents({"_id": service, "version": {"$gt": version}}):
            raise Unavailable("MIGRATING", f"Another replica took over the upgrade of the {service} data.")
