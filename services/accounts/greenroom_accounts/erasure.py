"""Deletes an account from every service, however many crashes and outages come between.

Closing is one write, which wipes the name, password and tokens and leaves the id as a to-do. Each service is purged at
once, and in later rounds for what requests already under way have written since. Only then does the id go.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from datetime import timedelta

import structlog

from greenroom_accounts.records import User, now
from greenroom_accounts.sessions import REVOKE_ALL, Sessions
from greenroom_accounts.users import Users
from greenroom_common.errors import GreenroomError
from greenroom_common.flights import Flights
from greenroom_common.mongo_store import Document
from greenroom_common.tasks import Background

Purge = Callable[[str], Awaitable[object]]
# After closing. The first outlasts a gateway's token cache and a model call; the last, the slowest upload or import.
LATER_ROUNDS = (timedelta(minutes=5), timedelta(days=1))
REPLY_WAIT_SECONDS = 8
log = structlog.get_logger()


class Erasure:
    def __init__(self, users: Users, sessions: Sessions, purges: Mapping[str, Purge], background: Background) -> None:
        self._users = users
        self._sessions = sessions
        self._purges = purges
        self._background = background
        self._flights: Flights[bool] = Flights()

    async def delete(self, user_id: str, *, only_if: Document | None = None) -> bool:
        """Returns whether every service has been purged already."""
        wiped = {"username": "", "name_key": f"\0{user_id}", "password_hash": None, "owner": False, "admin": False}
        to_do = {"purged_at": {}, **dict.fromkeys(["closed_at", "purge_due_at"], now())}
        closing = {"$set": {**wiped, **REVOKE_ALL, "group_ids": [], **to_do}}
        user = await self._sessions.change_one(user_id, closing, only_if)
        purging = self._background.spawn(self._purge(user))
        await asyncio.wait([purging], timeout=REPLY_WAIT_SECONDS)
        return purging.done() and purging.result()

    async def sweep(self) -> None:
        for user in await self._users.matching({"purge_due_at": {"$lte": now()}}):
            if user.closed_at and user.purge_due_at and await self._purge(user):
                later = [due for wait in LATER_ROUNDS if (due := user.closed_at + wait) > user.purge_due_at]
                await (self._users.purge_again(user.id, later[0]) if later else self._users.remove(user.id))

    async def _purge(self, user: User) -> bool:
        """Sees that each service has been purged since this round fell due."""
        since = user.purge_due_at or now()

        async def purge_one(service: str) -> bool:
            try:
                await self._purges[service](user.id)
                await self._users.note_purged(user.id, service)
            except GreenroomError as error:
                log.warning("a purge will be tried again", user=user.id, peer=service, reason=error.reason)
                return False
            return True

        async def purge_all() -> bool:
            # In order, so that what feeds a service is emptied before it. One that fails holds up no other.
            done = user.purged_at
            return all([await purge_one(name) for name in self._purges if name not in done or done[name] < since])

        return await self._flights.share((user.id, since), purge_all)
