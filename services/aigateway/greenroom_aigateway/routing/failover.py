"""Takes a call through its providers in order. Retries, the deadline and failover are one decision, made here."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import structlog
from prometheus_client import Counter, Histogram

from greenroom_aigateway.domain.failures import (
    TRIPS_BREAKER,
    WORTH_RETRYING,
    Fault,
    ProviderFailure,
    describe,
    error_for,
    interrupted,
)
from greenroom_aigateway.flight.progress import Progress
from greenroom_aigateway.guards.admission import Priority, Ticket
from greenroom_aigateway.guards.breaker import Outcome
from greenroom_aigateway.guards.retries import MAX_ATTEMPTS, backoff_seconds
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.providers.openai import RefusedField
from greenroom_aigateway.routing.catalog import Route
from greenroom_aigateway.routing.lanes import Lane

T = TypeVar("T")

SHARE_BEFORE_FAILOVER = 0.6
"""Of the time that is left, what a provider may take when another stands behind it."""
SLOW_SHARE = 0.4
"""Of a provider's deadline for the stage, how long a call may take before it counts as slow."""
FAIR_SHARE = 0.25
"""Of that deadline, the time that a provider must have had for its silence to be held against it."""
MAX_REWORDINGS = 8

CALLS = Counter("greenroom_model_calls", "Attempts at providers.", ["provider", "stage", "outcome"])
CALL_SECONDS = Histogram(
    "greenroom_model_call_seconds", "Successful attempts.", ["provider"], buckets=(0.25, 1, 2, 5, 10, 20, 40, 90)
)
log = structlog.get_logger()


@dataclass
class Call(Generic[T]):
    route: Route
    user_id: str
    priority: Priority
    deadline: float
    progress: Progress
    perform: Callable[[Lane, str, Attempt], Awaitable[T]]
    """Given a lane and a model, makes one attempt."""
    attempts: int = 0

    async def run(self, lanes: Sequence[Lane]) -> T:
        """`lanes` match the route's targets."""
        failures: list[tuple[str, ProviderFailure]] = []
        for position, (lane, target) in enumerate(zip(lanes, self.route.targets, strict=True)):
            now = time.monotonic()
            if failures and (self.attempts >= MAX_ATTEMPTS or now >= self.deadline):
                break
            later = sum(other.breaker.would_admit(now, last_resort=True) for other in lanes[position + 1 :])
            share = (self.deadline - now) * (SHARE_BEFORE_FAILOVER if later else 1)
            try:
                return await self._try_provider(lane, target.model, now + min(share, self._allowance(lane)), later)
            except ProviderFailure as failure:
                if self.progress.output:
                    raise (
                        error_for([(lane.name, failure)]) if failure.fault is Fault.CUT_OFF else interrupted()
                    ) from None
                failures.append((lane.name, failure))
        raise error_for(failures)

    def _allowance(self, lane: Lane) -> float:
        return self.route.policy.deadline_seconds * lane.provider.deadline_scale

    async def _try_provider(self, lane: Lane, model: str, ends_at: float, later: int) -> T:
        first, rewordings = self.attempts + 1, 0
        while True:
            made = self.attempts
            try:
                return await self._try_once(lane, model, ends_at, last_resort=not later, first=made + 1 == first)
            except RefusedField:
                # Not a retry: the request is a different one, and the lesson is kept for later calls.
                self.attempts = made
                rewordings += 1
                if rewordings > MAX_REWORDINGS:
                    raise
            except ProviderFailure as failure:
                now = time.monotonic()
                wait = backoff_seconds(max(1, self.attempts - first + 1), failure.retry_after_seconds)
                if not (
                    self.attempts > made
                    and failure.fault in WORTH_RETRYING
                    and not self.progress.output
                    and self.attempts + later < MAX_ATTEMPTS
                    and now + wait + self._allowance(lane) / 10 < ends_at
                    and lane.breaker.would_admit(now, last_resort=not later)
                    and lane.retry_budget.take_retry(now)
                ):
                    raise
                self.progress.expect_by(now + wait)
                await asyncio.sleep(wait)

    async def _try_once(self, lane: Lane, model: str, ends_at: float, *, last_resort: bool, first: bool) -> T:
        stage, policy = self.route.stage, self.route.policy
        permit = lane.breaker.admit(time.monotonic(), last_resort=last_resort)
        if permit is None:
            raise lane.refusal(time.monotonic())
        ticket = Ticket(self.user_id, stage, policy.concurrency, self.priority)
        outcome, took, entered = Outcome.UNKNOWN, None, False
        try:
            self.progress.expect_by(ends_at)
            await lane.admission.enter(ticket, ends_at)
            entered, started = True, time.monotonic()
            if not lane.breaker.still_admits(permit, last_resort=last_resort):
                raise lane.refusal(started)
            self.attempts += 1
            if first:
                lane.retry_budget.note_first_attempt(started)
            try:
                result, answered = await self._timed(lane, model, ends_at)
            except ProviderFailure as failure:
                failure.model = model
                outcome = self._note_failure(lane, failure, had_seconds=ends_at - started)
                raise
            took = time.monotonic() - started
            outcome = Outcome.SLOW if answered - started > SLOW_SHARE * self._allowance(lane) else Outcome.GOOD
            CALLS.labels(lane.name, stage, "ok").inc()
            CALL_SECONDS.labels(lane.name).observe(took)
            return result
        finally:
            lane.breaker.record(permit, outcome, time.monotonic())
            if entered:
                lane.admission.leave(ticket, took)

    async def _timed(self, lane: Lane, model: str, ends_at: float) -> tuple[T, float]:
        """The result, and when it began to reach the caller."""
        idle_seconds = self.route.policy.idle_seconds * lane.provider.deadline_scale
        try:
            async with asyncio.timeout(None) as timer:
                attempt = Attempt(
                    timer, self.progress, ends_at=ends_at, deadline=self.deadline, idle_seconds=idle_seconds
                )
                return await self.perform(lane, model, attempt), attempt.first_output_at or time.monotonic()
        except TimeoutError:
            raise ProviderFailure(Fault.TIMED_OUT) from None

    def _note_failure(self, lane: Lane, failure: ProviderFailure, had_seconds: float) -> Outcome:
        CALLS.labels(lane.name, self.route.stage, failure.fault).inc()
        if isinstance(failure, RefusedField):
            return Outcome.UNKNOWN
        log.warning("model call failed", provider=lane.name, stage=self.route.stage, fault=failure.fault)
        lane.last_error = describe(lane.name, failure.fault, failure.model)
        if failure.fault not in TRIPS_BREAKER:
            return Outcome.UNKNOWN
        if failure.fault is Fault.TIMED_OUT and had_seconds < FAIR_SHARE * self._allowance(lane):
            return Outcome.UNKNOWN  # The time went in our own queue.
        if failure.retry_after_seconds and failure.fault in WORTH_RETRYING:
            lane.admission.pause(failure.retry_after_seconds)
        lane.opened_by = failure.fault
        return Outcome.FAILED
