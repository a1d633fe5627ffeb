"""Deletes what has been kept for longer than the installation allows. Nothing is deleted unless it is set up."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

import structlog

from greenroom.portability.v1.portability_pb2 import ExpireRequest
from greenroom_accounts.erasure import Erasure
from greenroom_accounts.records import now
from greenroom_accounts.users import OPEN, Users
from greenroom_common.errors import NotFound

DEADLINE_SECONDS = 120
log = structlog.get_logger()


async def expire_content(service: str, holder: Any, days: float) -> None:
    request = ExpireRequest()
    request.before.FromDatetime(now() - timedelta(days=days))
    while deleted := (await holder.Expire(request, timeout=DEADLINE_SECONDS)).deleted:
        log.info("deleted expired content", peer=service, count=deleted)


async def delete_idle_accounts(users: Users, erasure: Erasure, days: float) -> None:
    """Admins stay, so that an installation left alone for a summer still has someone to run it."""
    # Use is noted once a day, so an account may have been used up to a day after the time it shows.
    idle = {"last_seen_at": {"$lt": now() - timedelta(days=days + 1)}, "admin": False, "owner": False}
    while batch := await users.matching(idle | OPEN):
        for user in batch:
            with suppress(NotFound):  # It was used, or another replica closed it, in the meantime.
                await erasure.delete(user.id, only_if=idle)
                log.info("deleted an idle account", user=user.id)
