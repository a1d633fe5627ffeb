"""Work that outlives the call that started it, with an owner who awaits it."""

import asyncio
import gc
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine
from contextlib import asynccontextmanager
from typing import Any, Self, TypeVar

import structlog

from greenroom_common.errors import Unavailable

CANCEL_AGAIN_SECONDS = 1.5
T = TypeVar("T")
log = structlog.get_logger()


class Background:
    """On exit, loops are cancelled at once and other tasks get `grace_seconds` to finish. A crash is logged."""

    def __init__(self, *, grace_seconds: float = 0) -> None:
        self._grace_seconds = grace_seconds
        self._tasks: set[asyncio.Task[Any]] = set()
        self._loops: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for loop in self._loops:
            loop.cancel()
        if self._tasks and self._grace_seconds:
            await asyncio.wait(self._tasks, timeout=self._grace_seconds)
        await _stop(self._tasks)

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def every(self, seconds: float, step: Callable[[], Awaitable[object]]) -> None:
        """Runs `step` now, and again `seconds` after each time it ends, however it ended."""
        self._loops.append(self.spawn(_repeat(seconds, step)))

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_unexpected(error)


@asynccontextmanager
async def heartbeat(seconds: float, beat: Callable[[], Awaitable[object]]) -> AsyncIterator[None]:
    """Calls `beat` every `seconds` while the block runs. A short block costs one timer and no task."""
    beating: list[asyncio.Task[None]] = []
    timer = asyncio.get_running_loop().call_later(
        seconds, lambda: beating.append(asyncio.create_task(_repeat(seconds, beat)))
    )
    try:
        yield
    finally:
        timer.cancel()
        await _stop(beating)


class Superseded(Exception):
    """The work's subject was deleted or changed, or someone else has taken the work over."""


@asynccontextmanager
async def holding(seconds: float, renew: Callable[[], Awaitable[object]]) -> AsyncIterator[None]:
    """A heartbeat that cancels the block and raises Superseded as soon as `renew` returns something false."""

    async def beat() -> None:
        if not await renew() and not held.expired():
            held.reschedule(0)

    try:
        async with asyncio.timeout(None) as held, heartbeat(seconds, beat):
            yield
    except TimeoutError:
        if held.expired():
            raise Superseded from None
        raise


def settle_garbage_collector() -> None:
    """Call once started. What start-up built lives for good, and requests in flight are not worth walking."""
    gc.freeze()
    gc.set_threshold(20_000)


def log_unexpected(error: BaseException) -> None:
    """Logs a failure that no caller will see. An outage is passed over, since its guard has logged it."""
    if not isinstance(error, Unavailable):
        log.error("background work failed", reason=getattr(error, "reason", None), exc_info=error)


async def _stop(tasks: Collection[asyncio.Task[Any]]) -> None:
    # Cancels until they end: before Python 3.12, `wait_for` swallows a cancellation that comes as its result does.
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=CANCEL_AGAIN_SECONDS)


async def _repeat(seconds: float, step: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await step()
        except Exception as error:
            log_unexpected(error)
        await asyncio.sleep(seconds)
