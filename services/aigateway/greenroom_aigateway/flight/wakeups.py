"""Wakes followers. Each replica reads one Redis stream of its own, on one connection however many calls wait."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from greenroom_common.redis_store import RedisStore

BLOCK_SECONDS = 2
RECONNECT_SECONDS = 0.25
KEEP_SECONDS = 60
KEEP_ENTRIES = 1000


class Wakeups:
    """A wake-up only saves time: one that is lost is made up for by the follower's polling."""

    def __init__(self, redis: RedisStore, replica: str) -> None:
        self._redis = redis
        self._inbox = self._inbox_of(replica)
        self._read_up_to = b"0"
        self._waiting: dict[str, asyncio.Event] = {}
        self._sleepers = 0
        self._wanted = asyncio.Event()

    @contextmanager
    def watch(self, flight: str) -> Iterator[asyncio.Event]:
        woken = self._waiting[flight] = asyncio.Event()
        try:
            yield woken
        finally:
            del self._waiting[flight]

    async def wait(self, woken: asyncio.Event, seconds: float) -> None:
        self._sleepers += 1
        self._wanted.set()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await woken.wait()
        finally:
            self._sleepers -= 1
            woken.clear()

    async def send(self, flight: str, replicas: Iterable[str]) -> None:
        for inbox in map(self._inbox_of, replicas):
            async with self._redis.guard(), self._redis.client.pipeline() as both:
                both.xadd(inbox, {"flight": flight}, maxlen=KEEP_ENTRIES)
                both.expire(inbox, KEEP_SECONDS)
                await both.execute()

    async def listen(self) -> None:
        """Reads whenever some call is waiting, until Redis fails."""
        while await self._wanted.wait():
            async with self._redis.guard(BLOCK_SECONDS + self._redis.timeout_seconds):
                found: Any = await self._redis.client.xread({self._inbox: self._read_up_to}, block=BLOCK_SECONDS * 1000)
            for _, entries in found or ():
                self._read_up_to = entries[-1][0]
                for _, fields in entries:
                    if woken := self._waiting.get(fields[b"flight"].decode()):
                        woken.set()
            if not self._sleepers:
                self._wanted.clear()

    def _inbox_of(self, replica: str) -> str:
        return self._redis.key("aigateway", f"replica-{replica}", "wakeups")
