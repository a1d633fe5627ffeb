"""The flights' shared state in Redis. The state machine is in lua/flight.lua."""

from enum import Enum
from typing import Any, NamedTuple

from greenroom_common.redis_store import RedisStore

_OUTPUT = ":output"


class Action(Enum):
    OWNER_NEW = b"OWNER_NEW"
    OWNER_TAKEOVER = b"OWNER_TAKEOVER"
    FOLLOWER_WAIT = b"FOLLOWER_WAIT"
    REPLAY_SUCCESS = b"REPLAY_SUCCESS"
    REPLAY_FAILURE = b"REPLAY_FAILURE"


class FlightKey(NamedTuple):
    user_id: str
    name: str


class Acquired(NamedTuple):
    action: Action
    token: bytes
    payload: bytes
    """A sealed result for a replay; new output for a follower."""
    lease_ms: int = 0


class Ledger:
    """Writes return the replicas to wake, or None when the token is no longer the owner's."""

    def __init__(self, redis: RedisStore, replica: str) -> None:
        self._redis = redis
        self._replica = replica
        self._acquire, self._heartbeat, self._complete = (
            redis.script("greenroom_aigateway", "flight", name) for name in ("acquire", "heartbeat", "complete")
        )

    async def acquire(
        self, key: FlightKey, lease_seconds: float, *, following: bytes = b"", offset: int = 0, damaged: bytes = b""
    ) -> Acquired:
        arguments = self._replica, _ms(lease_seconds), following, offset, damaged
        action, *rest = await self._acquire(self.keys(key), *arguments)
        return Acquired(Action(action), *rest)

    async def heartbeat(self, key: FlightKey, token: bytes, lease_seconds: float, output: bytes) -> list[str] | None:
        return _replicas(await self._heartbeat(self.keys(key), token, _ms(lease_seconds), output))

    async def complete(
        self, key: FlightKey, token: bytes, state: str, result: bytes, keep_seconds: float, *, final: bool = False
    ) -> list[str] | None:
        return _replicas(await self._complete(self.keys(key), token, state, result, int(final), _ms(keep_seconds)))

    async def purge(self, user_id: str) -> None:
        """Also fences the user's calls that are still running, whose tokens vanish with their keys."""
        *_, index = self.keys(FlightKey(user_id, ""))
        async with self._redis.guard():
            flights: Any = await self._redis.client.zrange(index, 0, -1)
            await self._redis.client.unlink(index, *flights, *(flight + _OUTPUT.encode() for flight in flights))

    def keys(self, key: FlightKey) -> tuple[str, str, str]:
        # Calls that belong to nobody still need a tag, or a cluster would scatter their keys.
        index = self._redis.key("aigateway", key.user_id or "system", "flights")
        return f"{index}:{key.name}", f"{index}:{key.name}{_OUTPUT}", index


def _ms(seconds: float) -> int:
    return max(1, round(seconds * 1000))


def _replicas(reply: bytes | None) -> list[str] | None:
    return None if reply is None else reply.decode().split()
