"""Deletes what has been kept for longer than the installation allows. Nothing is deleted unless it is set up."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta

import structlog

from greenroom_accounts.erasure import Erasure
from greenroom_accounts.users import OPEN, Users, now
from greenroom_common.errors import NotFound

Expire = Callable[[datetime], Awaitable[int]]
log = structlog.get_logger()


async def expire_content(service: str, expire: Expire, days: float) -> None:
    while deleted := await expire(now() - timedelta(days=days)):
        log.info("deleted expired content", peer=service, count=deleted)


async def delete_idle_accounts(users: Users, erasure: Erasure, days: float) -> None:
    """Admins stay, so that an installation left alone for a summer still has someone to run it."""
    # Use is noted once a day, so an account may have been used up to a day after the time it shows.
    idle = {"last_seen_at": {"$lt": now() - timedelta(days=days + 1)}, "admin": False, "owner": False}
    while batch := await users.matching(idle | OPEN):
        for user in batch:
            with suppress(NotFound):  # It was used, or another replica closed it, in the meantime.
                await erasure.delete(user["_id"], only_if=idle)
                log.info("deleted an idle account", user=user["_id"])
