"""Keeps a floor of free space on MongoDB's disk. On a full disk the stores crash, and then nothing can be deleted.

The less a write can wait, the further below the floor it may go. Answers and deletions are never refused.
"""

import math
import time
from dataclasses import dataclass

from prometheus_client import Gauge

from greenroom_common.errors import Conflict
from greenroom_common.mongo_store import MongoStore

MB = 1024 * 1024
FRESH_SECONDS = 1
USUAL_FLOOR_BYTES = 2048 * MB
FREE = Gauge("greenroom_disk_free_bytes", "Free space on MongoDB's disk.")


@dataclass(frozen=True)
class Disk:
    free_bytes: float
    floor_bytes: float

    def room(self, share_of_floor: float = 1) -> float:
        return self.free_bytes - share_of_floor * self.floor_bytes


class DiskWatch:
    def __init__(self, mongo: MongoStore, min_free_mb: int | None) -> None:
        self._mongo, self._min_free_mb = mongo, min_free_mb
        self._latest, self._read_at = Disk(math.inf, 0), -math.inf

    async def current(self) -> Disk:
        """MongoDB is asked, since it may be on another machine. Some hosted ones do not tell, and have no floor."""
        if time.monotonic() - self._read_at > FRESH_SECONDS:
            async with self._mongo.guard():
                stats = await self._mongo.database.command("dbStats")
            if total := stats.get("fsTotalSize"):
                floor = min(USUAL_FLOOR_BYTES, total / 3) if self._min_free_mb is None else self._min_free_mb * MB
                self._latest = Disk(total - stats["fsUsedSize"], floor)
                FREE.set(self._latest.free_bytes)
            self._read_at = time.monotonic()
        return self._latest


def disk_full(what: str) -> Conflict:
    detail = (
        f"The server's disk has too little room for {what}. Delete files that you no longer need, or tell its owner."
    )
    return Conflict("DISK_FULL", detail)
