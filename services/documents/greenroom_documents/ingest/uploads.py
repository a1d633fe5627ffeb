"""Takes files in, whole or in parts, and hands each to the parsers once."""

import asyncio
import hashlib
import re
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from greenroom.common.v1.common_pb2 import Caller
from greenroom_common.errors import Conflict, GreenroomError, InvalidInput, TooLarge, Unavailable
from greenroom_common.flights import Flights
from greenroom_common.mongo_store import Document
from greenroom_documents.characters import tidy
from greenroom_documents.ingest.intake import Intake
from greenroom_documents.limits import LIMITS, MB, Kind
from greenroom_documents.store.files import PART_BYTES, Files, part_count
from greenroom_documents.store.records import Record, Records, State, from_now, not_found
from greenroom_documents.store.removal import Removal
from greenroom_documents.store.space import Space

MAX_FILENAME_CHARACTERS = 255
MAX_OPEN_UPLOADS = 50


@asynccontextmanager
async def drained(messages: AsyncIterator[object]) -> AsyncIterator[None]:
    """Reads to the end before refusing, since gRPC loses the reason when its client is still writing."""
    try:
        yield
    except GreenroomError:
        async for _ in messages:
            pass
        raise


class Uploads:
    def __init__(self, records: Records, files: Files, removal: Removal, intake: Intake, space: Space) -> None:
        self._space = space
        self._records, self._files, self._removal, self._intake = records, files, removal, intake
        self._merges: Flights[Record | None] = Flights()

    async def store_whole(
        self, caller: Caller, kind: Kind, filename: str, pieces: AsyncIterator[bytes], history: Document | None = None
    ) -> Record:
        """`history` holds the fields that an imported document brings with it."""
        filename = _checked_name(filename)
        digest = hashlib.sha256()
        with tempfile.SpooledTemporaryFile(PART_BYTES) as spool:
            async for piece in pieces:
                _check_limit(kind, spool.tell() + len(piece))
                digest.update(piece)
                spool.write(piece)
            record = await self._begin(caller, kind, filename, spool.tell(), digest.hexdigest(), history)
            if record.state != State.UPLOADING:
                return record
            spool.seek(0)
            for number in range(part_count(record.size)):
                await self._space.check_part()
                if not await self._files.put_part(record.id, number, spool.read(PART_BYTES)):
                    await self._removal.remove_unfinished(record.id)
                    raise Unavailable("UPLOAD_RESTARTED", "An earlier upload of this file was faulty. Send it again.")
        return await self._hand_over(record) or await self._records.owned(caller, record.id)

    async def start(self, caller: Caller, kind: Kind, filename: str, size: int, sha256: str) -> Record:
        if not re.fullmatch("[0-9a-fA-F]{64}", sha256):
            raise InvalidInput("INVALID_CHECKSUM", "Give the whole file's SHA-256 as 64 hexadecimal digits.")
        _check_limit(kind, size)
        others = {"owner_id": caller.user_id, "state": State.UPLOADING, "sha256": {"$ne": sha256.lower()}}
        if len(await self._records.find(others, limit=MAX_OPEN_UPLOADS)) == MAX_OPEN_UPLOADS:
            raise Conflict("TOO_MANY_UPLOADS", f"You have {MAX_OPEN_UPLOADS} unfinished uploads. Finish or delete one.")
        return await self._begin(caller, kind, _checked_name(filename), size, sha256.lower())

    async def put_part(self, caller: Caller, document_id: str, number: int, data: bytes, sha256: str) -> Record:
        record = await self._records.owned(caller, document_id)
        count = part_count(record.size)
        if number >= count:
            raise InvalidInput("INVALID_PART", f"This upload's parts are numbered from 0 to {count - 1}.")
        if len(data) != (expected := min(PART_BYTES, record.size - number * PART_BYTES)):
            raise InvalidInput("INVALID_PART", f"Part {number} must be {expected:,} bytes, and this is {len(data):,}.")
        if sha256 and hashlib.sha256(data).hexdigest() != sha256.lower():
            raise InvalidInput("CHECKSUM_MISMATCH", f"Part {number} does not match its SHA-256. Send it again.")
        if record.state == State.UPLOADING:
            await self._space.check_part()
            await self._records.change({"_id": document_id}, {"$set": {"touched_at": from_now()}})
            if not await self._files.put_part(document_id, number, data):
                raise Conflict("PART_DIFFERS", f"Another part {number} is stored. Delete the upload and start again.")
        return record

    async def complete(self, caller: Caller, document_id: str) -> Record:
        record = await self._records.owned(caller, document_id)
        if record.state != State.UPLOADING:
            return record
        merged = await self._merges.share(document_id, lambda: self._merge(record))
        return merged or await self._records.owned(caller, document_id)

    async def _begin(
        self, caller: Caller, kind: Kind, filename: str, size: int, sha256: str, history: Document | None = None
    ) -> Record:
        if not size:
            raise InvalidInput("EMPTY_FILE", "This file is empty. Check that it was saved, and upload it again.")
        async with self._space.deciding.turn(caller.user_id):
            if not await self._records.find_one({"owner_id": caller.user_id, "kind": kind, "sha256": sha256}):
                (await self._space.allowance(caller.user_id)).require(size)
            record = await self._records.begin(caller.user_id, kind, filename, size, sha256, history)
        if record.size != size:
            if record.state != State.UPLOADING:
                raise InvalidInput("CHECKSUM_MISMATCH", "A file with this SHA-256 has another size. Check both.")
            await self._removal.remove_unfinished(record.id)
            return await self._begin(caller, kind, filename, size, sha256, history)
        # Its name or the server's state may have been the cause, so a failed file sent again gets another try.
        if record.error and (record.filename != filename or record.error.may_pass):
            return await self._intake.submit(record, filename=filename) or record
        return record.model_copy(update={"is_duplicate": record.state != State.UPLOADING})

    async def _merge(self, record: Record) -> Record | None:
        if missing := sorted(set(range(part_count(record.size))) - set(await self._files.received(record.id))):
            raise Conflict(
                "PARTS_MISSING", f"{len(missing)} parts have not arrived, first part {missing[0]}. Send them."
            )
        digest = hashlib.sha256()
        async for part in self._files.read(record):
            await asyncio.to_thread(digest.update, part)
        if digest.hexdigest() != record.sha256:
            if await self._records.find_one({"_id": record.id}) is None:
                raise not_found()
            await self._removal.remove_unfinished(record.id)
            raise InvalidInput(
                "CHECKSUM_MISMATCH", "The parts do not match the file's SHA-256. Start the upload again."
            )
        return await self._hand_over(record)

    async def _hand_over(self, record: Record) -> Record | None:
        """Sealing is idempotent, and of all who get here on any replica only one moves the record on."""
        await self._files.seal(record)
        return await self._intake.submit(record)


def _check_limit(kind: Kind, size: int) -> None:
    limits = LIMITS[kind]
    if size > limits.file_bytes:
        raise TooLarge(
            "FILE_TOO_LARGE", f"{limits.noun} may be {limits.file_bytes // MB} MB at most. Send a smaller file."
        )


def _checked_name(filename: str) -> str:
    name = tidy(re.split(r"[/\\]", filename)[-1])
    if len(name) > MAX_FILENAME_CHARACTERS:
        raise InvalidInput("INVALID_FILENAME", f"A file's name may have {MAX_FILENAME_CHARACTERS} characters.")
    return name or "document"
