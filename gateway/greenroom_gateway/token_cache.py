"""Remembers whose a token is, for at most 30 seconds from when the accounts service was asked."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from cachetools import LRUCache, TTLCache

from greenroom.common.v1.common_pb2 import Caller
from greenroom_common.errors import GreenroomError, Unauthenticated
from greenroom_common.flights import Flights
from greenroom_common.tasks import Background

MAX_AGE_SECONDS = 30
# A token in use is checked again in the background, so neither the check nor a restart of accounts delays a request.
REFRESH_AGE_SECONDS = 10


@dataclass
class _Check:
    caller: Caller
    asked_at: float
    refresh_at: float


class TokenCache:
    def __init__(
        self,
        ask: Callable[[str], Awaitable[Caller]],
        background: Background,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._ask = ask
        self._background = background
        self._clock = clock
        self._checks: LRUCache[str, _Check] = LRUCache(100_000)
        self._changed_at: TTLCache[str, float] = TTLCache(float("inf"), MAX_AGE_SECONDS, clock)
        self._all_changed_at = float("-inf")
        self._flights: Flights[_Check] = Flights()

    async def holder(self, token: str) -> Caller:
        check = self._checks.get(token)
        while check is None or not self._is_current(check):
            check = await self._flights.share(token, lambda: self._check(token))
        if self._clock() > check.refresh_at:
            check.refresh_at = self._clock() + 1
            self._background.spawn(self._refresh(token))
        return check.caller

    def forget(self, user_id: str | None = None) -> None:
        """Distrusts every check of one account, or of all, that began before now, even one still under way."""
        if user_id is None:
            self._all_changed_at = self._clock()
        else:
            self._changed_at[user_id] = self._clock()

    def _is_current(self, check: _Check) -> bool:
        changed_at = max(self._all_changed_at, self._changed_at.get(check.caller.user_id, self._all_changed_at))
        return check.asked_at > max(changed_at, self._clock() - MAX_AGE_SECONDS)

    async def _check(self, token: str) -> _Check:
        asked_at = self._clock()
        try:
            caller = await self._ask(token)
        except Unauthenticated:
            self._checks.pop(token, None)
            raise
        check = self._checks[token] = _Check(caller, asked_at, asked_at + REFRESH_AGE_SECONDS)
        return check

    async def _refresh(self, token: str) -> None:
        with suppress(GreenroomError):
            await self._flights.share(token, lambda: self._check(token))
