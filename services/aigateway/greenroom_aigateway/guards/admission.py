"""One provider's waiting room: a bounded priority queue in front of its rate limit and its bulkhead."""

import asyncio
import time
from collections import Counter, OrderedDict, defaultdict
from dataclasses import dataclass
from enum import IntEnum

from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.domain.stages import Stage
from greenroom_aigateway.guards.pacer import Pacer
from greenroom_common.tasks import Background

LONGEST_PAUSE_SECONDS = 60


class Priority(IntEnum):
    INTERACTIVE = 0
    BACKGROUND = 1


@dataclass(eq=False)
class _Waiter:
    stage: Stage
    stage_limit: int
    priority: Priority
    arrived: float
    admitted: asyncio.Future[bool]


class Admission:
    """Each `enter` that returns must be paired with one `leave`."""

    def __init__(self, background: Background, concurrency: int, queue_length: int, pacer: Pacer | None = None) -> None:
        self._background = background
        self._concurrency = concurrency
        self._queue_length = queue_length
        self._pacer = pacer
        # A line for each stage, so that one at its own limit does not hold up the others.
        self._lines: dict[tuple[Priority, Stage], OrderedDict[_Waiter, None]] = defaultdict(OrderedDict)
        self._running: Counter[Stage] = Counter()
        self._typical_seconds: dict[Stage, float] = {}
        self._paused_until = 0.0
        self._dispatching = False
        self.running = 0
        self.queued = 0

    async def enter(self, stage: Stage, stage_limit: int, priority: Priority, deadline: float) -> None:
        """Raises QUEUE_FULL as soon as it is plain that the call could not finish by `deadline`."""
        now = time.monotonic()
        if not self.queued and not self._pacer and now >= self._paused_until and self._has_room(stage, stage_limit):
            self._start(stage)
            return
        # Some patience is always left, or one slow spell would keep out the calls that could disprove it.
        patience = max(deadline - now - self._typical_seconds.get(stage, 0), (deadline - now) / 5)
        expected_wait = self._expected_wait(stage, stage_limit, priority, now)
        if expected_wait > patience or not self._make_room(priority):
            fault = Fault.THROTTLED if now < self._paused_until else Fault.QUEUE_FULL
            raise ProviderFailure(fault, retry_after_seconds=max(1, min(expected_wait, LONGEST_PAUSE_SECONDS)))
        loop = asyncio.get_running_loop()
        waiter = _Waiter(stage, stage_limit, priority, now, loop.create_future())
        self._lines[priority, stage][waiter] = None
        self.queued += 1
        self._dispatch_soon()
        timer = loop.call_later(patience, self._decide, waiter, False)
        try:
            if not await asyncio.shield(waiter.admitted):
                raise ProviderFailure(Fault.QUEUE_FULL)
        except asyncio.CancelledError:
            self._decide(waiter, False)
            if waiter.admitted.result():
                self.leave(stage)
            raise
        finally:
            timer.cancel()

    def leave(self, stage: Stage, took_seconds: float | None = None) -> None:
        self.running -= 1
        self._running[stage] -= 1
        if took_seconds is not None:
            self._typical_seconds[stage] = 0.8 * self._typical_seconds.get(stage, took_seconds) + 0.2 * took_seconds
        if self.queued:
            self._dispatch_soon()

    def pause(self, seconds: float) -> None:
        """A provider's Retry-After holds for every call, not only the one that was told."""
        self._paused_until = max(self._paused_until, time.monotonic() + min(seconds, LONGEST_PAUSE_SECONDS))

    def _has_room(self, stage: Stage, stage_limit: int) -> bool:
        return self.running < self._concurrency and self._running[stage] < stage_limit

    def _start(self, stage: Stage) -> None:
        self.running += 1
        self._running[stage] += 1

    def _expected_wait(self, stage: Stage, stage_limit: int, priority: Priority, now: float) -> float:
        ahead = [(other, len(line)) for (rank, other), line in self._lines.items() if rank <= priority]
        for_a_turn = sum(count for _, count in ahead) * self._pacer.interval if self._pacer else 0
        rounds = sum(count for other, count in ahead if other is stage) // min(stage_limit, self._concurrency)
        return max(0, self._paused_until - now) + max(for_a_turn, rounds * self._typical_seconds.get(stage, 0))

    def _make_room(self, priority: Priority) -> bool:
        if self.queued < self._queue_length:
            return True
        lesser = [next(reversed(line)) for (rank, _), line in self._lines.items() if line and rank > priority]
        if lesser:
            self._decide(max(lesser, key=lambda waiter: waiter.arrived), False)
        return bool(lesser)

    def _decide(self, waiter: _Waiter, admitted: bool) -> None:
        if not waiter.admitted.done():
            del self._lines[waiter.priority, waiter.stage][waiter]
            self.queued -= 1
            if admitted:
                self._start(waiter.stage)
            waiter.admitted.set_result(admitted)

    def _next(self) -> _Waiter | None:
        heads = (next(iter(line)) for line in self._lines.values() if line)
        able = (waiter for waiter in heads if self._has_room(waiter.stage, waiter.stage_limit))
        return min(able, key=lambda waiter: (waiter.priority, waiter.arrived), default=None)

    def _dispatch_soon(self) -> None:
        if not self._dispatching:
            self._dispatching = True
            self._background.spawn(self._dispatch())

    async def _dispatch(self) -> None:
        try:
            # A turn is taken only when the bulkhead has room, so that calls never bunch up behind it.
            while self._next():
                if (pause := self._paused_until - time.monotonic()) > 0:
                    await asyncio.sleep(pause)
                    continue
                if self._pacer:
                    await self._pacer.wait_for_turn(self.queued)
                if waiter := self._next():  # Someone more urgent may have come meanwhile.
                    self._decide(waiter, True)
        finally:
            self._dispatching = False
