"""Lets each interview have one frame with the vision model at a time."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from greenroom_common.errors import Unavailable
from greenroom_common.outage import StoreDown
from greenroom_common.redis_store import RedisStore
from greenroom_common.tasks import heartbeat

LEASE_MS = 10_000
RENEW_SECONDS = 3


class FrameLock:
    """It only saves work, so without Redis it holds within this process alone."""

    def __init__(self, redis: RedisStore) -> None:
        self._redis = redis
        self._hold = redis.script(__package__, "hold")
        self._release = redis.script(__package__, "release")
        self._held_here: set[str] = set()

    @asynccontextmanager
    async def held(self, interview_id: str, holder: str) -> AsyncIterator[None]:
        """A copy of the holder's request on another replica gets in too, and the AI gateway joins it to the first."""
        keys = [self._redis.key("interview", interview_id, "demeanor")]
        busy = Unavailable("DEMEANOR_BUSY", "Another frame of this interview is being read. Send this one afterwards.")

        async def take() -> bool:
            try:
                return bool(await self._hold(keys, holder, LEASE_MS))
            except StoreDown:
                return True

        if interview_id in self._held_here:
            raise busy
        self._held_here.add(interview_id)
        try:
            if not await take():
                raise busy
            async with heartbeat(RENEW_SECONDS, take):
                yield
        finally:
            with suppress(StoreDown):
                try:
                    await self._release(keys, holder)
                finally:
                    self._held_here.discard(interview_id)
