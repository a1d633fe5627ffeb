"""Finds an interview's true state from whichever of Redis and MongoDB can be reached, and mends Redis."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from prometheus_client import Counter

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.flights import Flights
from greenroom_common.outage import StoreDown
from greenroom_runtime import log
from greenroom_runtime.access import Action, admit
from greenroom_runtime.archive import Archive
from greenroom_runtime.hot import Hot, HotState, Outcome
from greenroom_runtime.reader import Reader, Stored
from greenroom_runtime.repairs import Repairs

MAX_MISSED = 10_000
REBUILDS = Counter("greenroom_rebuilds", "Hot states rebuilt from MongoDB.", ["source"])


@dataclass
class Current:
    view: pb.View
    stored: Stored | None
    """None when the archive is out of reach."""
    rebuilt: Stored | None = None
    """What the hot state was rebuilt from, if it was missing."""


class Recovery:
    def __init__(self, hot: Hot, reader: Reader, archive: Archive, repairs: Repairs) -> None:
        self._hot = hot
        self._reader = reader
        self._archive = archive
        self._repairs = repairs
        self._rebuilds: Flights[Stored | None] = Flights()
        self._missed: set[str] = set()

    async def rebuild(self, interview_id: str) -> Stored | None:
        """Puts a missing hot state back, once for all callers on all replicas.

        Returns what was read, or None if another replica did the work or there is no such interview.
        """
        return await self._rebuilds.share(interview_id, lambda: self._rebuild(interview_id))

    async def current(self, interview_id: str, caller_id: str, action: Action, *, every_turn: bool = False) -> Current:
        """Reads both stores afresh, since Redis may have come back empty or old. Raises if neither can tell."""
        hot, rebuilt = None, None
        with suppress(StoreDown):
            hot = await self._hot.read(interview_id, every_turn=every_turn)
            if hot is None:
                rebuilt = await self.rebuild(interview_id)
                hot = await self._hot.read(interview_id, every_turn=every_turn)
        try:
            stored = await self._reader.load(interview_id, every_turn=every_turn)
            admit(caller_id, action, stored.view.header.owner_id if stored else None)
            assert stored
            view = await self._reconcile(hot, stored, every_turn)
        except StoreDown:
            if hot is None or (every_turn and len(hot.view.turns) < hot.view.sequence):
                raise
            admit(caller_id, action, hot.view.header.owner_id)
            hot.view.archive_unreachable = True
            return Current(hot.view, None)
        return Current(view, stored, rebuilt)

    async def write_back(self, stored: Stored) -> bool:
        """Brings Redis up to the archive. Returns whether Redis is sure to hold the interview now."""
        view = stored.view
        if stored.flaw or view.header.preparation != pb.PREPARATION_READY:
            return False
        if view.sequence:
            await self._archive.wait_until_durable(view.header.interview_id)
        # With repairs on their way the archive may be short, and a new hot state would let writes in.
        complete = not await self._repairs.likely_pending()
        return await self._restore(view, may_create=complete) and complete

    async def warm(self, header: pb.Header, materials: bytes) -> None:
        """Creates the hot state of an interview that has just become ready, unless it has one."""
        view = pb.View(header=header, materials=materials)
        log.extend(view, [])
        await self._restore(view, may_create=True)

    def redis_missed(self, interview_id: str) -> None:
        """Notes an interview to write back once Redis is in reach, so that it can then outlast a MongoDB outage."""
        if len(self._missed) < MAX_MISSED:
            self._missed.add(interview_id)

    def take_missed(self) -> set[str]:
        missed, self._missed = self._missed, set()
        return missed

    async def _restore(self, view: pb.View, *, may_create: bool) -> bool:
        try:
            await self._hot.restore(view, may_create=may_create)
        except StoreDown:
            self.redis_missed(view.header.interview_id)
            return False
        return True

    async def _rebuild(self, interview_id: str) -> Stored | None:
        while (outcome := await self._hot.lock_rebuild(interview_id)) is Outcome.BUSY:
            await asyncio.sleep(0.02)
        if outcome is Outcome.PRESENT:
            return None
        restored = False
        try:
            stored = await self._reader.load(interview_id)
            if stored and (restored := await self.write_back(stored)):
                REBUILDS.labels(pb.Source.Name(stored.view.source)).inc()
            return stored
        finally:
            if not restored:
                await self._hot.unlock_rebuild(interview_id)

    async def _reconcile(self, hot: HotState | None, stored: Stored, every_turn: bool) -> pb.View:
        archived = stored.view
        if hot is None:
            if archived.sequence:
                await self._archive.wait_until_durable(archived.header.interview_id)
            if archived.question_number and await self._repairs.likely_pending():
                archived.confidence = pb.CONFIDENCE_READ_ONLY
            return archived
        lacks_turns = every_turn and len(hot.view.turns) < hot.view.sequence
        superseded = log.supersedes(archived, hot.view)
        if replaced := archived.materials not in (b"", hot.view.materials):
            hot.view.materials = archived.materials
        if replaced or superseded or lacks_turns or archived.sequence > hot.archived:
            await self.write_back(stored)
        if superseded:
            return archived
        if lacks_turns:
            first_held = hot.view.sequence - len(hot.view.turns) + 1
            if archived.sequence < first_held - 1:
                return archived
            turns = [*archived.turns[: first_held - 1], *hot.view.turns]
            hot.view.ClearField("turns")
            hot.view.turns.extend(turns)
        if stored.flaw:
            hot.view.confidence = pb.CONFIDENCE_READ_ONLY
        return hot.view
