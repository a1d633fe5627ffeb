"""Runs one step of one job at a time, the most deserving first, within a bound on memory."""

import asyncio
import time
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from typing import TypeVar, cast

from prometheus_client import Counter, Gauge

from greenroom_common.errors import GreenroomError, internal_error
from greenroom_common.tasks import log_unexpected
from greenroom_examiner.domain import Order, Priority, busy, not_ready
from greenroom_examiner.engine.jobs import Job
from greenroom_examiner.engine.prefixes import Prefixes
from greenroom_examiner.engine.shares import Pace, Shares

J = TypeVar("J", bound=Job)

JOBS_PER_OWNER = 16
_DRAFTS_PER_OWNER = 2
_JOBS = 512
# Work that was accepted is given up only when it is clearly late, since the pace wavers.
_PATIENCE_ONCE_ACCEPTED = 1.5

TOKENS = Counter("greenroom_examiner_tokens", "Tokens that the examiner has read or written.", ["priority"])
QUEUED = Gauge("greenroom_examiner_jobs", "Reads and writes that the examiner has not finished.")


@dataclass(eq=False)
class _Ticket:
    job: Job
    key: object
    order: Order
    cost: float
    """What is left to do."""
    rank: tuple[Priority, float] = (Priority.BACKGROUND, float("inf"))
    followers: list[Priority] = field(default_factory=list)
    over: bool = False
    error: GreenroomError | None = None
    moved: asyncio.Event = field(default_factory=asyncio.Event)


class Scheduler:
    def __init__(self, prefixes: Prefixes, pace: Pace, memory_bytes: int) -> None:
        self._prefixes = prefixes
        self._pace = pace
        self._memory_bytes = memory_bytes
        self._tickets: list[_Ticket] = []
        self._shares = {priority: Shares() for priority in Priority}
        self._wanted = asyncio.Event()

    async def follow(self, job: J, key: object, order: Order) -> AsyncGenerator[J]:
        """Yields the job, or the same owner's duplicate of it, whenever it may have advanced, and last when it is done.

        Raises as soon as it cannot be done in time. A job that nobody follows any more is dropped.
        """
        ticket = next((each for each in self._of(order.owner) if each.key == key), None) or self._add(job, key, order)
        ticket.followers.append(order.priority)
        self._suit_followers(ticket)
        try:
            patience = 1.0
            while not ticket.over:
                seconds = self._pace.seconds_for(sum(each.cost for each in self._tickets if each.rank <= ticket.rank))
                if seconds > (order.deadline - time.monotonic()) * patience:
                    raise busy(seconds)
                self._drop_draft(order)
                patience = _PATIENCE_ONCE_ACCEPTED
                await ticket.moved.wait()
                if not ticket.over:
                    yield cast(J, ticket.job)
            if ticket.error:
                raise ticket.error
            yield cast(J, ticket.job)
        finally:
            ticket.followers.remove(order.priority)
            self._suit_followers(ticket)

    def leave(self, job: Job, order: Order) -> None:
        """Queues a draft, which nobody follows."""
        self._drop_draft(order)
        for surplus in self._drafts(order.owner)[: 1 - _DRAFTS_PER_OWNER]:
            self._remove(surplus)
        self._add(job, None, order)

    def forget(self, owner: str) -> None:
        for ticket in self._of(owner):
            self._remove(ticket, not_ready("The examiner was told to forget this user."))
        self._prefixes.forget(owner)

    async def run(self) -> None:
        while True:
            await self._wanted.wait()
            if not self._tickets:
                self._wanted.clear()
                self._shares = {priority: Shares() for priority in Priority}
                continue
            ticket = min(self._tickets, key=lambda each: each.rank)
            try:
                await self._advance(ticket)
            except Exception as error:
                log_unexpected(error)
                self._remove(ticket, internal_error())
            for each in self._tickets:
                each.moved.set()
                each.moved.clear()

    async def _advance(self, ticket: _Ticket) -> None:
        job, owner, priority = ticket.job, ticket.order.owner, ticket.rank[0]
        if not job.memory:
            known, earlier = self._prefixes.find(owner, job.reusable, job.layers)
            self._make_room(job)
            await asyncio.to_thread(job.begin, known, earlier)
            del earlier
        if not job.finished:
            began, before = time.monotonic(), job.done
            cost = await asyncio.to_thread(job.step)
            self._pace.record(time.monotonic() - began, cost)
            self._shares[priority].serve(cost)
            TOKENS.labels(priority.name.lower()).inc(job.done - before)
        assert job.memory
        # Kept after every step, so that what replaces or repeats this job goes on from here.
        if not ticket.error:
            self._prefixes.keep(owner, job.tree.trunk[: job.done], job.prompt.system_length, job.memory)
        ticket.cost = 0 if job.finished else job.cost_from(job.done)
        if job.finished:
            self._remove(ticket)

    def _make_room(self, job: Job) -> None:
        """Jobs that were overtaken hold their memory. The last in line give it up, and begin again later."""
        begun = [each for each in sorted(self._tickets, key=lambda each: each.rank) if each.job.memory]
        while (room := self._memory_bytes - job.bytes - sum(each.job.bytes for each in begun)) < 0 and begun:
            last = begun.pop()
            last.job.memory, last.cost = None, last.job.cost_from(0)
        self._prefixes.shrink(room)

    def _add(self, job: Job, key: object, order: Order) -> _Ticket:
        # Each priority has its own places, so that marking again never crowds out someone who is waiting.
        peers = [each for each in self._tickets if each.rank[0] == order.priority]
        if len(peers) >= _JOBS or sum(each.order.owner == order.owner for each in peers) >= JOBS_PER_OWNER:
            raise busy(self._pace.seconds_for(sum(each.cost for each in peers)))
        ticket = _Ticket(job, key, order, job.cost_from(self._prefixes.find(order.owner, job.reusable, job.layers)[0]))
        self._rank(ticket, order.priority)
        self._tickets.append(ticket)
        QUEUED.inc()
        self._wanted.set()
        return ticket

    def _suit_followers(self, ticket: _Ticket) -> None:
        if not ticket.followers:
            self._remove(ticket)
        elif not ticket.over and min(ticket.followers) != ticket.rank[0]:
            self._shares[ticket.rank[0]].refund(ticket.order.owner, ticket.cost)
            self._rank(ticket, min(ticket.followers))

    def _rank(self, ticket: _Ticket, priority: Priority) -> None:
        ticket.rank = priority, self._shares[priority].place(ticket.order.owner, ticket.cost)

    def _remove(self, ticket: _Ticket, error: GreenroomError | None = None) -> None:
        if not ticket.over:
            ticket.over, ticket.error = True, error
            self._tickets.remove(ticket)
            self._shares[ticket.rank[0]].refund(ticket.order.owner, ticket.cost)
            QUEUED.dec()
            ticket.moved.set()

    def _drop_draft(self, order: Order) -> None:
        for ticket in self._drafts(order.owner):
            if ticket.order.draft_key == order.draft_key:
                self._remove(ticket)

    def _drafts(self, owner: str) -> list[_Ticket]:
        return [each for each in self._of(owner) if each.order.priority is Priority.AHEAD]

    def _of(self, owner: str) -> list[_Ticket]:
        return [each for each in self._tickets if each.order.owner == owner]
