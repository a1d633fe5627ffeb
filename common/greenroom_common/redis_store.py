"""Redis: a single server, a Sentinel group or a cluster, chosen by the URL's scheme."""

import asyncio
from collections.abc import Sequence
from hashlib import sha1
from importlib.resources import files
from typing import Any, cast
from urllib.parse import unquote, urlsplit

from prometheus_client import Counter
from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster, Sentinel
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from greenroom_common.batches import Batches
from greenroom_common.outage import Store
from greenroom_common.settings import Settings

Command = tuple[str | bytes | int | float, ...]

POOL_SIZE = 64
SCRIPT_CALLS = Counter("greenroom_redis_scripts", "Lua scripts run.", ["script"])
_OUTAGES = (
    exceptions.ConnectionError,
    exceptions.TimeoutError,
    exceptions.ReadOnlyError,
    exceptions.OutOfMemoryError,
    exceptions.ClusterError,
    exceptions.RedisClusterException,
    exceptions.TryAgainError,
)


class RedisStore(Store):
    """`client` returns bytes. Use it inside `guard()`; scripts guard themselves."""

    def __init__(self, settings: Settings) -> None:
        super().__init__("Redis", settings.redis_timeout_seconds)
        self.client = _connect(settings.require("redis_url"), self.timeout_seconds)
        self._namespace = settings.namespace
        self.commands: Batches[Command, Any] = Batches(self._pipeline, self._background)

    def key(self, service: str, tag: str, *parts: str) -> str:
        """`namespace:service:{tag}:part`. Keys with one tag share a cluster slot, so one script may touch them."""
        return ":".join((self._namespace, service, f"{{{tag}}}", *parts))

    def script(self, package: str, *names: str) -> "Script":
        """Loads `lua/NAME.lua` from `package`. Several are joined in order, so that scripts can share a prelude."""
        source = "\n".join((files(package) / "lua" / f"{name}.lua").read_text(encoding="utf-8") for name in names)
        return Script(self, f"{package.removeprefix('greenroom_')}.{names[-1]}", source)

    async def _pipeline(self, commands: list[Command]) -> list[Any]:
        client: Any = self.client
        async with self.guard():
            if len(commands) == 1 or isinstance(client, RedisCluster):  # Each of a cluster's goes to its own node.
                sent = [client.execute_command(*command) for command in commands]
                results = await asyncio.gather(*sent, return_exceptions=True) if sent[1:] else [await sent[0]]
            else:
                pipeline = client.pipeline(transaction=False)
                for command in commands:
                    pipeline.execute_command(*command)
                results = await pipeline.execute(raise_on_error=False)
            for result in results:
                if isinstance(result, Exception) and (isinstance(result, OSError) or self.is_outage(result)):
                    raise result
            return list(results)

    async def probe(self) -> None:
        # A write, because a demoted or full server still answers PING.
        async with asyncio.timeout(self.timeout_seconds):
            await self.client.set(self.key("probe", "probe"), b"", px=1000)

    def is_outage(self, error: Exception) -> bool:
        refuses_writes = isinstance(error, exceptions.ResponseError) and "MISCONF" in str(error)
        return refuses_writes or isinstance(error, _OUTAGES)

    async def close(self) -> None:
        await self.client.aclose()


class Script:
    def __init__(self, store: RedisStore, name: str, source: str) -> None:
        self._store = store
        self._source = source
        self._sha = sha1(source.encode(), usedforsecurity=False).hexdigest()
        self._calls = SCRIPT_CALLS.labels(name)

    async def __call__(self, keys: Sequence[str], *args: str | bytes | int | float) -> Any:
        """Runs the script once, or raises StoreDown."""
        self._calls.inc()
        try:
            return await self._store.commands.add(("EVALSHA", self._sha, len(keys), *keys, *args))
        except exceptions.NoScriptError:
            return await self._store.commands.add(("EVAL", self._source, len(keys), *keys, *args))


def _connect(url: str, timeout_seconds: float) -> Redis:
    # The guard owns timeouts, and a hidden retry could run a script twice.
    options: dict[str, Any] = {"socket_timeout": None, "retry": Retry(NoBackoff(), 0), "protocol": 2}
    parts = urlsplit(url)
    scheme, _, topology = parts.scheme.partition("+")
    if topology == "cluster":
        return cast(Redis, RedisCluster.from_url(url.replace("+cluster", "", 1), **options))
    if topology == "sentinel":
        hosts = [address.rpartition(":") for address in parts.netloc.rpartition("@")[2].split(",")]
        access: dict[str, Any] = {"password": unquote(parts.password or "") or None, "ssl": scheme == "rediss"}
        group = Sentinel(
            [(host, int(port)) for host, _, port in hosts],
            sentinel_kwargs={"socket_timeout": timeout_seconds / len(hosts), **access},
        )
        return cast(Redis, group.master_for(parts.path.strip("/"), max_connections=2**16, **access, **options))
    return Redis.from_pool(BlockingConnectionPool.from_url(url, max_connections=POOL_SIZE, timeout=None, **options))
