"""Spaces one provider's calls evenly, over all replicas."""

import asyncio
import time
from collections import deque

from redis import RedisError

from greenroom_common.outage import StoreDown
from greenroom_common.redis_store import RedisStore

# Pacing at 94% leaves 64 ms of each second for calls that reach the provider later than their turn.
PACE = 0.94
SAVED_SECONDS = 0.01
LATE_SECONDS = 0.04
BATCH_SECONDS = 0.02


class Pacer:
    def __init__(self, redis: RedisStore, provider: str, requests_per_second: float, replicas: int) -> None:
        self.interval = 1 / (requests_per_second * PACE)
        self._script = redis.script("greenroom_aigateway", "pace")
        self._key = redis.key("aigateway", f"pace-{provider}", "next")
        self._replicas = replicas
        self._turns: deque[tuple[float, float]] = deque()  # The earliest and latest that each can be on our clock.
        self._next_alone = 0.0

    async def wait_for_turn(self, waiting: int) -> None:
        """For one caller at a time. A turn that was missed is given up, or it would crowd the ones after it."""
        for _ in range(3):  # Bounded, so that a distant Redis slows calls but never stops them.
            while self._turns and self._missed(self._turns[0][0]):
                self._turns.popleft()
            if not self._turns:
                await self._reserve(max(1, min(waiting, int(BATCH_SECONDS / self.interval))))
            earliest, latest = self._turns.popleft()
            if (delay := latest - time.monotonic()) > 0.001:
                await asyncio.sleep(delay)
            if not self._missed(earliest):
                break

    def _missed(self, turn: float) -> bool:
        return time.monotonic() - turn > LATE_SECONDS * max(1, self.interval)

    async def _reserve(self, count: int) -> None:
        asked = time.monotonic()
        try:
            wait = await self._script([self._key], self.interval * 1e6, count, SAVED_SECONDS * 1e6) / 1e6
            earliest, latest, spacing = asked + wait, time.monotonic() + wait, self.interval
        except (StoreDown, RedisError):
            earliest = latest = max(self._next_alone, time.monotonic() - SAVED_SECONDS)
            spacing = self.interval * self._replicas
        self._next_alone = latest + spacing * (count - 1) + self.interval * self._replicas
        self._turns.extend((earliest + n * spacing, latest + n * spacing) for n in range(count))
