"""Skips a store that has stopped answering, so that only the first request waits for it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Self

import structlog
from prometheus_client import Gauge

from greenroom_common.errors import Unavailable
from greenroom_common.tasks import Background

PROBE_INTERVAL_SECONDS = 0.25
STORE_UP = Gauge("greenroom_store_up", "Whether this process can reach a store.", ["store"])
log = structlog.get_logger()


class StoreDown(Unavailable):
    """A write that was under way may or may not have happened."""

    def __init__(self, store: str) -> None:
        super().__init__("STORE_UNAVAILABLE", f"{store} is out of reach. Send the same request again in a moment.")
        self.store = store


class Store:
    """A connection that opens in the background and reopens after an outage, so services start in any order.

    Wrap each use in `async with store.guard():`.
    """

    def __init__(self, name: str, timeout_seconds: float) -> None:
        self.name = name
        self.timeout_seconds = timeout_seconds
        self._up = asyncio.Event()
        self._down = asyncio.Event()
        self._tried = asyncio.Event()
        self._on_return: list[Callable[[], Awaitable[object]]] = []
        self._background = Background()

    async def probe(self) -> None:
        """Returns once the store is fit for use, and raises if it is not."""
        raise NotImplementedError

    def is_outage(self, error: Exception) -> bool:
        """Whether the store, rather than the request, is at fault."""
        raise NotImplementedError

    async def close(self) -> None:
        raise NotImplementedError

    async def __aenter__(self) -> Self:
        STORE_UP.labels(self.name).set(0)
        self._background.spawn(self._watch())
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._background.__aexit__()
        with suppress(Exception):  # A dead store must not hold up or fail a shutdown.
            await asyncio.wait_for(self.close(), 1)

    @property
    def up(self) -> bool:
        return self._up.is_set()

    async def wait_until_up(self) -> None:
        await self._up.wait()

    def on_return(self, step: Callable[[], Awaitable[object]]) -> None:
        """Runs `step` each time the store comes within reach."""
        self._on_return.append(step)

    @asynccontextmanager
    async def guard(self, timeout_seconds: float | None = None) -> AsyncIterator[None]:
        """Raises StoreDown if the block meets an outage or outlasts the timeout, and at once while one lasts."""
        if not self._tried.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._tried.wait(), self.timeout_seconds)
        if not self._up.is_set():
            raise StoreDown(self.name)
        try:
            async with asyncio.timeout(timeout_seconds or self.timeout_seconds):
                with _stray_cancellation_as_error():
                    yield
        except Exception as error:
            if not isinstance(error, OSError) and not self.is_outage(error):  # TimeoutError is an OSError.
                raise
            self.mark_down(type(error).__name__)
            raise StoreDown(self.name) from error

    def mark_down(self, cause: str) -> None:
        if self._up.is_set():
            self._up.clear()
            self._down.set()
            STORE_UP.labels(self.name).set(0)
            log.warning("store is out of reach", store=self.name, cause=cause)

    async def _watch(self) -> None:
        while True:
            await self._probe_until_fit()
            self._down.clear()
            self._up.set()
            self._tried.set()
            STORE_UP.labels(self.name).set(1)
            log.info("store is in reach", store=self.name)
            for step in self._on_return:
                self._background.spawn(_call(step))
            await self._down.wait()

    async def _probe_until_fit(self) -> None:
        last_cause = ""
        while True:
            try:
                with _stray_cancellation_as_error():
                    return await self.probe()
            except Exception as error:
                self._tried.set()
                cause = error.detail if isinstance(error, Unavailable) else type(error).__name__
                if cause != last_cause:
                    log.warning("waiting for a store", store=self.name, cause=cause)
                last_cause = cause
            await asyncio.sleep(PROBE_INTERVAL_SECONDS)


@contextmanager
def _stray_cancellation_as_error() -> Iterator[None]:
    """When a connection drops, a driver may cancel what was waiting on it, though nobody cancelled the task."""
    try:
        yield
    except asyncio.CancelledError:
        task = asyncio.current_task()
        if task and task.cancelling():
            raise
        raise ConnectionAbortedError from None


async def _call(step: Callable[[], Awaitable[object]]) -> None:
    await step()
