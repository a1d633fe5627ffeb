"""Decides when a waiting job runs.

RabbitMQ hands jobs to whichever replica has room, and carries retries and dead letters. But a job exists as soon
as its record says so: any replica takes one that is still waiting when it falls due, which is at once while the
broker is away. So no job is lost with a message, and none waits for RabbitMQ to start.

The broker's order is first come, first served. So a job that would stand behind others falls due at once, and each
owner of a job that is due waits for a turn at the parsers.
"""

import asyncio
from dataclasses import dataclass, field

from greenroom_common.errors import Unavailable
from greenroom_common.mongo_store import Document
from greenroom_common.sharing import FairPlaces
from greenroom_common.tasks import Background
from greenroom_common.work_queue import Job, WorkQueue
from greenroom_documents.ingest.jobs import WAITING, Jobs
from greenroom_documents.ingest.memory_pressure import MemoryPressure
from greenroom_documents.limits import Kind
from greenroom_documents.store.records import Record, Records, State, from_now
from greenroom_documents.waiting import nap

BROKER_HEAD_START_SECONDS = 2
POLL_SECONDS = 1


@dataclass
class Lane:
    """Resumes have their own queue and parsers, so they never wait behind library files."""

    kinds: list[Kind]
    queue: WorkQueue
    parsers: int
    """For one user. There is one more, so that a user who takes them all for long holds up nobody else."""
    places: FairPlaces = field(init=False)
    in_line: set[str] = field(default_factory=set)
    """The owners of due jobs who are waiting for a turn."""
    wake: asyncio.Event = field(default_factory=asyncio.Event)

    def __post_init__(self) -> None:
        self.places = FairPlaces(self.parsers + 1, each=self.parsers)


class Intake:
    def __init__(
        self, records: Records, jobs: Jobs, memory: MemoryPressure, lanes: list[Lane], background: Background
    ) -> None:
        self._records, self._jobs, self._memory = records, jobs, memory
        self.lanes, self._background = lanes, background

    async def submit(self, record: Record, **changes: object) -> Record | None:
        """Queues the record's next revision. None if someone else has moved the record on."""
        lane = next(lane for lane in self.lanes if record.kind in lane.kinds)
        is_brokered = lane.queue.up
        job: Document = {"token": None, "failures": 0, "restarts": 0, "progress": 0, "error": None, "embedded_in": []}
        job |= {"embed_after": {}, "pauses": {}, "touched_at": from_now()}
        is_due = not is_brokered or bool(lane.places.holders)
        due_at = from_now(0 if is_due else BROKER_HEAD_START_SECONDS)
        queued = await self._records.change(
            {"_id": record.id, "revision": record.revision},
            {"$set": {**changes, **job, "state": State.PARSING, "due_at": due_at}, "$inc": {"revision": 1}},
        )
        if queued and is_brokered:
            self._background.spawn(lane.queue.publish(record.id.encode(), owner_id=record.owner_id))
        if queued and is_due:
            lane.wake.set()
        return queued

    async def drop_dead_letters(self, owner_id: str) -> None:
        for lane in self.lanes:
            await lane.queue.purge(owner_id)

    def start(self, lane: Lane) -> None:
        async def handle(message: Job) -> None:
            async with lane.places.turn(message.owner_id):
                if not await self._may_start(lane):
                    raise Unavailable("INTAKE_PAUSED", "Memory is short, or resumes are waiting.")
                if record := await self._jobs.claim({"_id": message.body.decode()}):
                    await self._jobs.run(record, retry_after_seconds=BROKER_HEAD_START_SECONDS)

        async def consume() -> None:
            await lane.queue.consume(handle, concurrency=lane.parsers + 1, can_work=lambda: self._may_start(lane))

        self._background.every(POLL_SECONDS, consume)
        self._background.every(0, lambda: self._line_up(lane))

    async def _line_up(self, lane: Lane) -> None:
        await nap(lane.wake, POLL_SECONDS)
        for owner_id in set(await self._records.owners(WAITING | _due(lane))) - lane.in_line:
            lane.in_line.add(owner_id)
            self._background.spawn(self._take_due(lane, owner_id))

    async def _take_due(self, lane: Lane, owner_id: str) -> None:
        async with lane.places.turn(owner_id):
            lane.in_line.remove(owner_id)
            if await self._may_start(lane) and (record := await self._jobs.claim(_due(lane) | {"owner_id": owner_id})):
                lane.wake.set()  # The owner may have more.
                await self._jobs.run(record)

    async def _may_start(self, lane: Lane) -> bool:
        """A resume goes first, unless it waits only for its owner's other resumes."""
        for earlier in self.lanes[: self.lanes.index(lane)]:
            unserved = {"kind": {"$in": earlier.kinds}, "owner_id": {"$nin": earlier.places.holders}}
            if await self._records.find_one(WAITING | unserved):
                return False
        return self._memory.has_room()


def _due(lane: Lane) -> Document:
    return {"kind": {"$in": lane.kinds}, "due_at": {"$lte": from_now()}}
