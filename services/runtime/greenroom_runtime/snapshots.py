"""Writes hot snapshots after the reply, many interviews at a time.

A snapshot holds every turn's mark and the last question's turns. It is built only from the archive, so it can
shorten a recovery but never contradict one.
"""

import asyncio
import math
import time
from contextlib import suppress

from prometheus_client import Counter
from pymongo import UpdateOne

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.outage import StoreDown
from greenroom_common.tasks import log_unexpected
from greenroom_runtime import log
from greenroom_runtime.buckets import Buckets, Refresh, Trigger
from greenroom_runtime.database import LIVE, Database
from greenroom_runtime.deletion import Deletion
from greenroom_runtime.reader import Reader, Stored
from greenroom_runtime.recovery import Recovery

BATCH = 100
# Waking no more often than this lets one read and one write serve many interviews.
TICK_SECONDS = 0.1
SNAPSHOTS = Counter("greenroom_snapshots", "Hot snapshot refreshes, by what came of them.", ["outcome"])


class Snapshots:
    def __init__(self, database: Database, reader: Reader, recovery: Recovery, deletion: Deletion) -> None:
        self._database = database
        self._reader = reader
        self._recovery = recovery
        self._deletion = deletion
        self._buckets = Buckets()
        self._requested = asyncio.Event()

    def request(self, interview_id: str, trigger: Trigger) -> None:
        self._buckets.add(interview_id, Refresh.after(trigger), time.monotonic())
        self._requested.set()

    async def run(self) -> None:
        while True:
            if self._buckets.next_due() is None:
                self._requested.clear()
                await self._requested.wait()
            await self._database.wait_until_up()
            while await self.flush(time.monotonic()) == BATCH:
                pass
            await asyncio.sleep(TICK_SECONDS)

    async def flush(self, now: float = math.inf) -> int:
        """Refreshes one batch of what is due, and returns its size. What fails goes back into its bucket."""
        batch = self._buckets.take(now, BATCH)
        try:
            unfinished = await self._refresh(batch) if batch else []
        except Exception as error:
            log_unexpected(error)
            unfinished = list(batch)
        for interview_id in unfinished:
            self._buckets.restore(interview_id, batch[interview_id], time.monotonic())
        return len(batch)

    async def _refresh(self, batch: dict[str, Refresh]) -> list[str]:
        """Returns the interviews to try again."""
        materials = any(refresh.write_back for refresh in batch.values())
        found = {
            each.view.header.interview_id: each for each in await self._reader.load_many([*batch], materials=materials)
        }
        if gone := [*batch.keys() - found.keys()]:
            await self._deletion.clear_if_deleted(gone)
        for interview_id, stored in found.items():
            if batch[interview_id].write_back:
                with suppress(StoreDown):
                    await self._recovery.write_back(stored)
        writes = {interview_id: write for interview_id, stored in found.items() if (write := compare_and_set(stored))}
        SNAPSHOTS.labels("unchanged").inc(len(found) - len(writes))
        if not writes:
            return []
        async with self._database.guard():
            written = (await self._database.interviews.bulk_write([*writes.values()], ordered=False)).matched_count
        SNAPSHOTS.labels("written").inc(written)
        SNAPSHOTS.labels("conflict").inc(len(writes) - written)
        # A bulk write does not say which lost. The winners will be found unchanged.
        return [*writes] if written < len(writes) else []


def compare_and_set(stored: Stored) -> UpdateOne | None:
    """The write that moves the snapshot up to `stored`, if it is still the one that was read. None if no need."""
    view, read = stored.view, stored.snapshot
    if stored.flaw or view.head_id == read.get("mutation_id") or view.sequence <= read.get("sequence", 0):
        return None
    log.keep_thread(view)
    snapshot = {
        "version": read.get("version", 0) + 1,
        "sequence": view.sequence,
        "mutation_id": view.head_id,
        "state": pb.View(marks=view.marks, turns=view.turns).SerializeToString(),
    }
    unchanged = {"_id": view.header.interview_id, "snapshot.version": read.get("version"), **LIVE}
    return UpdateOne(unchanged, {"$set": {"snapshot": snapshot}})
