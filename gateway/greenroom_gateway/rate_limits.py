"""Rate limits that every gateway shares through Redis. While Redis is out, each keeps to its own share."""

import hashlib
import math
import time

from cachetools import LRUCache
from prometheus_client import Counter

from greenroom_common.errors import RateLimited
from greenroom_common.outage import StoreDown
from greenroom_common.redis_store import RedisStore
from greenroom_gateway.settings import DEFAULT_LIMITS, Limit, Settings

REFUSED = Counter("greenroom_rate_limited", "Requests refused by a rate limit.", ["limit"])


class RateLimits:
    def __init__(self, settings: Settings, redis: RedisStore) -> None:
        self._enabled = settings.rate_limits
        self._replicas = settings.replicas
        self._limits = DEFAULT_LIMITS | settings.limits
        self._redis = redis
        self._spend = redis.script("greenroom_gateway", "spend")
        self._empty_at: LRUCache[str, float] = LRUCache(100_000)

    async def spend(self, name: str, subject: str, cost: int = 1) -> None:
        """Raises RateLimited if `subject` is past the limit called `name`. A cost of -1 gives a request back."""
        if not self._enabled or not name:
            return
        limit = self._limits[name]
        # Hashed, since a subject may be a username as a stranger typed it.
        key = self._redis.key("gateway", hashlib.blake2s(subject.encode(), digest_size=12).hexdigest(), name)
        try:
            wait_seconds = await self._spend([key], 60_000 / limit.per_minute, limit.burst, cost) / 1000
        except StoreDown:
            wait_seconds = self._spend_locally(key, limit, cost)
        if wait_seconds:
            REFUSED.labels(name).inc()
            what = "wrong passwords" if name.startswith("wrong_passwords") else "requests"
            detail = f"Too many {what}. Wait {math.ceil(wait_seconds)} s and try again."
            raise RateLimited("RATE_LIMITED", detail, retry_after_seconds=wait_seconds)

    def _spend_locally(self, key: str, limit: Limit, cost: int) -> float:
        interval = 60 / limit.per_minute * self._replicas
        now = time.monotonic()
        backlog = max(self._empty_at.get(key, now) - now, 0) + cost * interval
        excess = backlog - max(limit.burst // self._replicas, 1) * interval
        if cost > 0 and excess > 0:
            return excess
        self._empty_at[key] = now + backlog
        return 0
