"""A durable RabbitMQ queue whose failed messages are retried with growing delays and then kept as dead letters.

    NAME --handler fails--> NAME.retry.1 .. NAME.retry.N --delay ends--> NAME
         --fails once more--> exchange NAME.dead --> queue NAME.dead

All are quorum queues. A message is acknowledged only after its handler returns or its next copy is confirmed,
so it is delivered at least once and handlers must be idempotent.
"""

import asyncio
import time
import uuid
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from typing import Any, Self

import aio_pika
import structlog
from aio_pika.abc import AbstractChannel, AbstractConnection, AbstractIncomingMessage
from aio_pika.exceptions import CONNECTION_EXCEPTIONS
from prometheus_client import Counter

from greenroom_common import telemetry, tracing
from greenroom_common.errors import GreenroomError, Unavailable
from greenroom_common.outage import Store, StoreDown
from greenroom_common.queue_gauges import QueueGauges
from greenroom_common.settings import Settings
from greenroom_common.tasks import Background

PAUSE_SECONDS = 0.5
MEASURE_SECONDS = 5
PUT_BACK_SECONDS = 2
HANDLED = Counter("greenroom_queue_messages", "Messages handled, by what became of them.", ["queue", "outcome"])
log = structlog.get_logger()


@dataclass(frozen=True)
class Job:
    id: str
    body: bytes
    owner_id: str
    queued_at: float
    failures: int = 0
    cause: str = ""
    request_id: str = ""
    trace_parent: str = ""

    @classmethod
    def of(cls, message: AbstractIncomingMessage) -> Self:
        headers: dict[str, Any] = message.headers
        # The broker dead-letters a message itself when it keeps crashing its consumer.
        cause = headers.get("cause") or headers.get("x-last-death-reason", "")
        return cls(
            id=message.message_id or "",
            body=message.body,
            owner_id=headers.get("owner", ""),
            queued_at=headers.get("queued_at_ms", 0) / 1000,
            failures=headers.get("failures", 0),
            cause=cause,
            request_id=headers.get(telemetry.REQUEST_ID_HEADER, ""),
            trace_parent=headers.get(tracing.PARENT_HEADER, ""),
        )

    def message(self) -> aio_pika.Message:
        headers: dict[str, Any] = {
            "owner": self.owner_id,
            "queued_at_ms": int(self.queued_at * 1000),
            "failures": self.failures,
            "cause": self.cause,
            telemetry.REQUEST_ID_HEADER: self.request_id,
            tracing.PARENT_HEADER: self.trace_parent,
        }
        return aio_pika.Message(
            self.body,
            message_id=self.id,
            headers=headers,
            content_type="application/x-protobuf",
            delivery_mode=aio_pika.DeliveryMode.PERSISTENT,
        )


@dataclass(frozen=True)
class Depth:
    waiting: int
    """Ready, between retries, or in this process's hands."""
    dead: int


@dataclass(frozen=True)
class Contents:
    waiting: list[Job]
    dead: list[Job]
    has_consumers: bool


class WorkQueue(Store):
    """Every process that opens one name must give the same number of `retry_delays_seconds`."""

    def __init__(self, settings: Settings, name: str, retry_delays_seconds: Sequence[float] = (1, 5, 25)) -> None:
        super().__init__("RabbitMQ", settings.amqp_timeout_seconds)
        self._url = settings.require("amqp_url")
        self._label = name
        self._queue = f"{settings.namespace}.{name}"
        self._dead = f"{self._queue}.dead"
        self._retries = [(f"{self._queue}.retry.{n}", delay) for n, delay in enumerate(retry_delays_seconds, 1)]
        self._parts = [*(name for name, _ in self._retries), self._queue, self._dead]
        self._connection: AbstractConnection | None = None
        self._channel: AbstractChannel
        self._in_hand = 0
        self._gauges = QueueGauges(name)
        self._browsing = asyncio.Lock()

    async def publish(self, body: bytes, *, owner_id: str) -> None:
        """Returns once the broker has confirmed the message; raises StoreDown otherwise."""
        with tracing.span(f"send {self._label}", "PRODUCER", tracing.current()):
            job = Job(uuid.uuid4().hex, body, owner_id, time.time())
            await self._send(replace(job, request_id=telemetry.request_id.get(), trace_parent=tracing.current()))

    async def consume(
        self,
        handle: Callable[[Job], Awaitable[None]],
        *,
        concurrency: int,
        can_work: Callable[[], Awaitable[bool]] | None = None,
        on_dead: Callable[[Job], Awaitable[None]] | None = None,
    ) -> None:
        """Handles messages until cancelled, reconnecting as needed.

        A handler that raises Unavailable uses up no attempt: its message goes to the back of the queue and intake
        pauses until `can_work`. Any other exception is a failure; `on_dead` hears of a message's last.
        """
        async with Background() as background:
            background.every(MEASURE_SECONDS, self._measure)
            while True:
                await self.wait_until_up()
                with suppress(Unavailable):
                    if can_work is None or await can_work():
                        await self._consume_until_paused(handle, concurrency, on_dead)
                await asyncio.sleep(PAUSE_SECONDS)

    async def depth(self) -> Depth:
        # Shielded, because aiormq closes the whole channel when a caller gives up on one of its calls.
        return await asyncio.shield(self._background.spawn(self._count_all()))

    async def _count_all(self) -> Depth:
        held_before = self._in_hand
        # Retry queues are read on both sides of the main one, so a message on the move is seen somewhere.
        retries = [name for name, _ in self._retries]
        async with self.guard():
            retrying = sum([await self._count(name) for name in retries])
            ready = await self._count(self._queue)
            held = max(held_before, self._in_hand)
            retrying = max(retrying, sum([await self._count(name) for name in retries]))
            return Depth(waiting=ready + retrying + held, dead=await self._count(self._dead))

    async def dead_letters(self, limit: int, *, skip: int = 0) -> list[Job]:
        """Oldest first. They stay where they are."""
        jobs: list[Job] = []
        async with aclosing(self._browse()) as messages:
            async for message in messages:
                jobs.append(Job.of(message))
                if len(jobs) == skip + limit:
                    break
        return jobs[skip:]

    async def contents(self) -> Contents:
        """A copy of every message that no consumer is holding. The queue keeps them all."""
        async with self._own_channel() as channel:
            async with self.guard():
                consumers = (await channel.declare_queue(self._queue, passive=True)).declaration_result.consumer_count
            # In the order in which messages move, so that one on its way is met further on.
            held = {name: await self._hold_all(channel, name) for name in self._parts}
            for message in held[self._queue]:
                await self._send(Job.of(message))  # A fresh copy, because a requeue would spend the delivery limit.
                async with self.guard():
                    await message.ack()
        dead = [Job.of(message) for message in held.pop(self._dead)]
        return Contents([Job.of(message) for part in held.values() for message in part], dead, bool(consumers))

    async def _hold_all(self, channel: AbstractChannel, name: str) -> list[AbstractIncomingMessage]:
        queue = await channel.get_queue(name, ensure=False)
        messages: list[AbstractIncomingMessage] = []
        while True:
            async with self.guard():
                message = await queue.get(fail=False)
            if message is None:
                return messages
            messages.append(message)

    async def replay(self, wanted: Callable[[Job], bool]) -> int:
        """Gives the chosen dead letters a fresh set of attempts, and returns how many there were."""
        return await self._take_dead(wanted, lambda job: self._send(replace(job, failures=0, cause="")))

    async def purge(self, owner_id: str) -> None:
        """Drops one user's dead letters."""
        await self._take_dead(lambda job: job.owner_id == owner_id, None)

    async def probe(self) -> None:
        async with asyncio.timeout(max(10, self.timeout_seconds)):
            if self._connection is None or self._connection.is_closed or not self._connection.connected.is_set():
                self._connection = await aio_pika.connect(self._url, heartbeat=5)
                self._connection.close_callbacks.add(lambda *_: self.mark_down("connection closed"))
            try:
                self._channel = await self._connection.channel(on_return_raises=True)
                await self._declare(self._channel)
                await self._wait_for_recovery()
            except BaseException:
                self._background.spawn(_close_quietly(self._connection))
                self._connection = None
                raise

    def is_outage(self, error: Exception) -> bool:
        return isinstance(error, CONNECTION_EXCEPTIONS)

    async def close(self) -> None:
        if self._connection:
            self._connection.close_callbacks.clear()
            await self._connection.close()

    async def _declare(self, channel: AbstractChannel) -> None:
        quorum: dict[str, Any] = {"x-queue-type": "quorum", "x-overflow": "reject-publish"}
        forwarding = {**quorum, "x-dead-letter-strategy": "at-least-once"}
        exchange = await channel.declare_exchange(self._dead, aio_pika.ExchangeType.FANOUT, durable=True)
        # Listing puts dead letters back, which must never count against a delivery limit.
        dead = await channel.declare_queue(self._dead, durable=True, arguments={**quorum, "x-delivery-limit": -1})
        await dead.bind(exchange)
        await channel.declare_queue(
            self._queue, durable=True, arguments={**forwarding, "x-dead-letter-exchange": self._dead}
        )
        back = {**forwarding, "x-dead-letter-exchange": "", "x-dead-letter-routing-key": self._queue}
        for name, _ in self._retries:
            await channel.declare_queue(name, durable=True, arguments=back)

    async def _wait_for_recovery(self) -> None:
        """A quorum queue that is still reading its log says that it is empty. Asked for a message, it waits."""
        for name in self._parts:
            queue = await self._channel.declare_queue(name, passive=True)
            if not queue.declaration_result.message_count and (message := await queue.get(fail=False)):
                await message.reject(requeue=True)

    async def _measure(self) -> None:
        depth = await self.depth()
        self._gauges.show(depth.waiting, depth.dead, time.time())

    async def _count(self, queue: str) -> int:
        return (await self._channel.declare_queue(queue, passive=True)).declaration_result.message_count or 0

    async def _send(self, job: Job) -> None:
        async with self.guard():
            await self._channel.default_exchange.publish(job.message(), self._queue, mandatory=True)

    async def _send_failed(self, job: Job) -> None:
        message = job.message()
        async with self.guard():
            if job.failures > len(self._retries):
                exchange, route = await self._channel.get_exchange(self._dead, ensure=False), ""
            else:
                exchange = self._channel.default_exchange
                route, message.expiration = self._retries[job.failures - 1]
            await exchange.publish(message, route, mandatory=True)

    @asynccontextmanager
    async def _own_channel(self) -> AsyncIterator[AbstractChannel]:
        """Closing it hands back every message that was not acknowledged."""
        async with self.guard():
            assert self._connection
            channel = await self._connection.channel(publisher_confirms=False)
        try:
            yield channel
        finally:
            await _close_quietly(channel)

    async def _consume_until_paused(
        self,
        handle: Callable[[Job], Awaitable[None]],
        concurrency: int,
        on_dead: Callable[[Job], Awaitable[None]] | None,
    ) -> None:
        paused = asyncio.Event()
        handlers: set[asyncio.Task[None]] = set()

        async def settle(message: AbstractIncomingMessage) -> None:
            try:
                if not await self._work(Job.of(message), handle, on_dead):
                    paused.set()
                async with self.guard():
                    await message.ack()
            except Unavailable:
                paused.set()
            finally:
                self._in_hand -= 1

        async def receive(message: AbstractIncomingMessage) -> None:
            # A task of our own, since aiormq would cancel the handler along with its connection.
            self._in_hand += 1
            task = background.spawn(settle(message))
            handlers.add(task)
            task.add_done_callback(handlers.discard)

        async with self._own_channel() as channel, Background() as background:
            channel.close_callbacks.add(lambda *_: paused.set())
            async with self.guard():
                await channel.set_qos(prefetch_count=concurrency)
                queue = await channel.get_queue(self._queue, ensure=False)
                tag = await queue.consume(receive)
            await paused.wait()
            if not channel.is_closed:
                with suppress(StoreDown):
                    async with self.guard():
                        await queue.cancel(tag)
            while handlers:
                await asyncio.wait(handlers)

    async def _work(
        self, job: Job, handle: Callable[[Job], Awaitable[None]], on_dead: Callable[[Job], Awaitable[None]] | None
    ) -> bool:
        """Sees that the job is done or queued anew, and returns False if intake should pause."""
        telemetry.request_id.set(job.request_id)
        self._gauges.took(job.queued_at)
        try:
            with tracing.span(f"process {self._label}", "CONSUMER", job.trace_parent):
                await handle(job)
            outcome = "done"
        except Unavailable:
            # A fresh copy, because a requeue would spend the broker's delivery limit.
            await self._send(job)
            outcome = "postponed"
        except Exception as error:
            cause = str(error) if isinstance(error, GreenroomError) else type(error).__name__
            failed = replace(job, failures=job.failures + 1, cause=cause)
            outcome = "dead" if failed.failures > len(self._retries) else "retried"
            log.warning("a queued job failed", queue=self._label, job=job.id, outcome=outcome, exc_info=error)
            if outcome == "dead" and on_dead:
                await on_dead(failed)
            await self._send_failed(failed)
        HANDLED.labels(self._label, outcome).inc()
        return outcome != "postponed"

    async def _browse(self) -> AsyncGenerator[AbstractIncomingMessage, None]:
        async with self._browsing:
            async with self.guard():
                staying = await self._count(self._dead)
            try:
                async with self._own_channel() as channel:
                    queue = await channel.get_queue(self._dead, ensure=False)
                    # Bounded by the count at the start, so a replayed message that dies again is not met twice.
                    for _ in range(staying):
                        async with self.guard():
                            message = await queue.get(fail=False)
                        if message is None:
                            return
                        yield message
                        staying -= message.processed
            finally:
                await self._wait_for_dead_letters(staying)

    async def _wait_for_dead_letters(self, count: int) -> None:
        """The broker puts messages back a moment after their channel closes, and the next look must find them."""
        give_up_at = time.monotonic() + PUT_BACK_SECONDS
        while count and time.monotonic() < give_up_at:
            async with self.guard():
                if await self._count(self._dead) >= count:
                    return
            await asyncio.sleep(0.01)

    async def _take_dead(self, wanted: Callable[[Job], bool], move: Callable[[Job], Awaitable[None]] | None) -> int:
        taken = 0
        async with aclosing(self._browse()) as messages:
            async for message in messages:
                if wanted(job := Job.of(message)):
                    if move:
                        await move(job)
                    async with self.guard():
                        await message.ack()
                    taken += 1
        return taken


async def _close_quietly(resource: AbstractChannel | AbstractConnection) -> None:
    closing = asyncio.ensure_future(resource.close())
    closing.add_done_callback(lambda done: done.cancelled() or done.exception())
    await asyncio.wait([closing], timeout=1)
