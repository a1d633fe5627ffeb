"""One provider's waiting room: a bounded priority queue, shared out by user, before its rate limit and bulkhead."""

import asyncio
import math
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import IntEnum

from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.domain.stages import Stage
from greenroom_aigateway.guards.pacer import Pacer
from greenroom_common.sharing import FairQueue
from greenroom_common.tasks import Background

LONGEST_PAUSE_SECONDS = 60


class Priority(IntEnum):
    INTERACTIVE = 0
    BACKGROUND = 1


@dataclass(frozen=True)
class Ticket:
    user_id: str
    stage: Stage
    stage_limit: int
    priority: Priority


@dataclass(eq=False)
class _Waiter:
    ticket: Ticket
    arrived: float
    admitted: asyncio.Future[bool]


class Admission:
    """Each `enter` that returns must be paired with one `leave`. One user may hold `user_share` of a stage's places."""

    def __init__(
        self,
        background: Background,
        concurrency: int,
        queue_length: int,
        pacer: Pacer | None = None,
        *,
        user_share: float = 0.75,
    ) -> None:
        self._background = background
        self._concurrency = concurrency
        self._queue_length = queue_length
        self._pacer = pacer
        self._user_share = user_share
        # A line for each stage, so that one at its own limit does not hold up the others.
        self._lines: dict[tuple[Priority, Stage], FairQueue[_Waiter]] = defaultdict(FairQueue)
        self._limits: dict[Stage, int] = {}
        self._running: Counter[Stage] = Counter()
        self._typical_seconds: dict[Stage, float] = {}
        self._paused_until = 0.0
        self._dispatching = False
        self.running = 0
        self.queued = 0

    async def enter(self, ticket: Ticket, deadline: float) -> None:
        """Raises QUEUE_FULL as soon as it is plain that the call could not finish by `deadline`."""
        now, stage, line = time.monotonic(), ticket.stage, self._line(ticket)
        self._limits[stage] = min(ticket.stage_limit, self._concurrency)
        is_clear = not self.queued and not self._pacer and now >= self._paused_until
        if is_clear and self._has_room(stage) and line.held[ticket.user_id] < self._most_each(stage):
            self._start(ticket)
            return
        # Some patience is always left, or one slow spell would keep out the calls that could disprove it.
        patience = max(deadline - now - self._typical_seconds.get(stage, 0), (deadline - now) / 5)
        expected_wait = self._expected_wait(ticket, now)
        if expected_wait > patience or not self._make_room(ticket):
            fault = Fault.THROTTLED if now < self._paused_until else Fault.QUEUE_FULL
            raise ProviderFailure(fault, retry_after_seconds=max(1, min(expected_wait, LONGEST_PAUSE_SECONDS)))
        loop = asyncio.get_running_loop()
        waiter = _Waiter(ticket, now, loop.create_future())
        line.add(ticket.user_id, waiter)
        self.queued += 1
        self._dispatch_soon()
        timer = loop.call_later(patience, self._decide, waiter, False)
        try:
            if not await asyncio.shield(waiter.admitted):
                raise ProviderFailure(Fault.QUEUE_FULL)
        except asyncio.CancelledError:
            self._decide(waiter, False)
            if waiter.admitted.result():
                self.leave(ticket)
            raise
        finally:
            timer.cancel()

    def leave(self, ticket: Ticket, took_seconds: float | None = None) -> None:
        stage = ticket.stage
        self.running -= 1
        self._running[stage] -= 1
        self._line(ticket).end(ticket.user_id)
        if took_seconds is not None:
            self._typical_seconds[stage] = 0.8 * self._typical_seconds.get(stage, took_seconds) + 0.2 * took_seconds
        if self.queued:
            self._dispatch_soon()

    def pause(self, seconds: float) -> None:
        """A provider's Retry-After holds for every call, not only the one that was told."""
        self._paused_until = max(self._paused_until, time.monotonic() + min(seconds, LONGEST_PAUSE_SECONDS))

    def _line(self, ticket: Ticket) -> FairQueue[_Waiter]:
        return self._lines[ticket.priority, ticket.stage]

    def _has_room(self, stage: Stage) -> bool:
        return self.running < self._concurrency and self._running[stage] < self._limits[stage]

    def _most_each(self, stage: Stage) -> int:
        return math.ceil(self._user_share * self._limits[stage])

    def _start(self, ticket: Ticket) -> None:
        self.running += 1
        self._running[ticket.stage] += 1
        self._line(ticket).begin(ticket.user_id)

    def _expected_wait(self, ticket: Ticket, now: float) -> float:
        stage, lines = ticket.stage, self._lines.items()
        ahead = [(other, line.ahead_of(ticket.user_id)) for (rank, other), line in lines if rank <= ticket.priority]
        for_a_turn = sum(count for _, count in ahead) * self._pacer.interval if self._pacer else 0
        rounds = sum(count for other, count in ahead if other is stage) // self._limits[stage]
        return max(0, self._paused_until - now) + max(for_a_turn, rounds * self._typical_seconds.get(stage, 0))

    def _make_room(self, ticket: Ticket) -> bool:
        """A full queue turns away background work first, and then the newest call of the user with the most."""
        if self.queued < self._queue_length:
            return True
        weakest, claim = None, (ticket.priority, self._line(ticket).waiting(ticket.user_id) + 1)
        for (rank, _), line in self._lines.items():
            if (last := line.last_of_longest()) and (rank, last[0]) > claim:
                weakest, claim = last[1], (rank, last[0])
        if weakest:
            self._decide(weakest, False)
        return weakest is not None

    def _decide(self, waiter: _Waiter, admitted: bool) -> None:
        if not waiter.admitted.done():
            self._line(waiter.ticket).remove(waiter.ticket.user_id, waiter)
            self.queued -= 1
            if admitted:
                self._start(waiter.ticket)
            waiter.admitted.set_result(admitted)

    def _next(self) -> _Waiter | None:
        def rank(waiter: _Waiter) -> tuple[Priority, int, float]:
            ticket = waiter.ticket
            return ticket.priority, self._line(ticket).held[ticket.user_id], waiter.arrived

        heads = (
            line.first(self._most_each(stage)) for (_, stage), line in self._lines.items() if self._has_room(stage)
        )
        return min((head[1] for head in heads if head), key=rank, default=None)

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
