"""What each user may store: a quota of their own, and no more than the disk can safely take."""

from dataclasses import dataclass

from greenroom_common.disk import DiskWatch, disk_full
from greenroom_common.errors import TooLarge
from greenroom_common.mongo_store import MongoStore
from greenroom_common.sharing import FairPlaces
from greenroom_documents.limits import LIMITS, MB, Kind
from greenroom_documents.settings import Settings
from greenroom_documents.store.files import Files
from greenroom_documents.store.records import Records, from_now

VECTOR_BYTES = 1536
"""What a passage's vector is counted as: its size from the built-in model."""
# Records of the first release do not say what was made of their file, so that is estimated.
_MADE = {"$ifNull": ["$made_bytes", {"$multiply": [{"$ifNull": ["$chunk_count", 0]}, 2 * VECTOR_BYTES]}]}
_STORED = {"$add": ["$size", _MADE]}
# Whoever holds no more than this may go halfway below the floor, so a disk that others filled still takes a resume.
LITTLE_BYTES = 10 * MB
# MongoDB writes everything twice: to its journal now, and to its files within this time.
SETTLING_SECONDS = 90
COPIES = 2


@dataclass(frozen=True)
class Allowance:
    used_bytes: int
    quota_bytes: int
    disk_room_bytes: float

    @property
    def room_bytes(self) -> int:
        return int(max(0, min(self.quota_bytes - self.used_bytes, self.disk_room_bytes)))

    def require(self, size: int) -> None:
        if self.used_bytes + size > self.quota_bytes:
            raise TooLarge(
                "QUOTA_EXCEEDED",
                f"This would take your files past their quota of {self.quota_bytes // MB:,} MB, which counts their "
                "text and search index too. Delete some in the library, and try again.",
            )
        if size > self.disk_room_bytes:
            raise disk_full("this file")


class Space:
    def __init__(self, settings: Settings, mongo: MongoStore, records: Records, files: Files) -> None:
        self._records, self._files = records, files
        self._quota_bytes = settings.document_quota_mb * MB
        self._disk = DiskWatch(mongo, settings.min_free_disk_mb)
        self.deciding = FairPlaces(1)
        """Held from a look at the allowance until the new record counts against it."""

    async def allowance(self, owner_id: str) -> Allowance:
        used, disk = await self._records.total({"owner_id": owner_id}, _STORED), await self._disk.current()
        settling = await self._records.total({"created_at": {"$gt": from_now(-SETTLING_SECONDS)}}, "$size")
        for_anyone = (disk.room() - settling) / COPIES
        for_little = min(LITTLE_BYTES - used, disk.room(0.5) / COPIES)
        return Allowance(used, self._quota_bytes, max(for_anyone, for_little))

    async def check_part(self) -> None:
        """For an upload that was let in earlier, since the disk may have filled meanwhile."""
        if (await self._disk.current()).room(0.5) < 0:
            raise disk_full("this file")

    async def reclaim(self) -> None:
        """MongoDB keeps the space of what is deleted. Once the disk is short, this has it handed back."""
        await self._files.freed.wait()
        self._files.freed.clear()
        if (await self._disk.current()).room() < 2 * COPIES * LIMITS[Kind.NOTES].file_bytes:
            await self._files.compact()
