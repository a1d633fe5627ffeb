"""One parsing job, from its claim to READY or FAILED.

A job's state is in its document's record. Whoever sets `token` runs it, and every later write to the record
names that token, so a worker that was given up on, or whose document changed, can finish nothing.
"""

import asyncio
import tempfile
import time
import uuid
from collections import defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, suppress
from pathlib import Path
from typing import IO

import bson
import structlog
from prometheus_client import Counter

from greenroom_common.errors import Conflict, TooLarge, Unavailable
from greenroom_common.mongo_store import Document
from greenroom_common.tasks import Superseded, holding
from greenroom_documents.ingest.parser_process import OverCap, parse_in_child
from greenroom_documents.ingest.parsing import Output, Task
from greenroom_documents.limits import MB, Kind
from greenroom_documents.readers.source import Unreadable
from greenroom_documents.settings import Settings
from greenroom_documents.store.files import Files
from greenroom_documents.store.records import Record, Records, State, from_now
from greenroom_documents.store.rows import Rows
from greenroom_documents.store.space import VECTOR_BYTES, Space

RETRY_DELAYS_SECONDS = (0.5, 2, 5)
MAX_RESTARTS = 3
ROWS_PER_WRITE = {"text": 4, "chunk": 500, "question": 500, "structure": 1, "preview": 1}
ROW_KEY_BYTES = 120
CHECK_SPACE_EVERY_BYTES = 2 * MB
SCRATCH_PREFIX = "greenroom-parse-"
WAITING = {"state": State.PARSING, "token": None}

JOBS = Counter("greenroom_documents_jobs", "Parsing jobs, by how they ended.", ["outcome"])
log = structlog.get_logger()


class Jobs:
    def __init__(
        self, settings: Settings, records: Records, files: Files, rows: Rows, space: Space, on_ready: Callable[[], None]
    ) -> None:
        self._settings, self._records, self._files, self._rows = settings, records, files, rows
        self._space, self._on_ready = space, on_ready

    async def claim(self, wanted: Document) -> Record | None:
        claim = {"token": uuid.uuid4().hex, "heartbeat_at": from_now()}
        return await self._records.change(WAITING | wanted, {"$set": claim}, sort=[("due_at", 1)], projection=None)

    async def run(self, record: Record, *, retry_after_seconds: float = 0) -> None:
        """Raises if the job should be tried again, and also after its last try."""
        try:
            if await self._end(record, State.READY, await self._parse(record)):
                self._on_ready()
        except Unreadable as error:
            await self._fail(record, error.reason, error.detail, may_pass=isinstance(error, OverCap))
        except (Conflict, TooLarge) as refusal:
            await self._fail(record, refusal.reason, refusal.detail, may_pass=True)
        except Superseded:
            await self._clear_stale(record)
        except (asyncio.CancelledError, Unavailable):
            with suppress(Unavailable):
                await self._release(record, due_at=from_now())
            raise
        except Exception:
            if record.failures < len(RETRY_DELAYS_SECONDS):
                due_at = from_now(RETRY_DELAYS_SECONDS[record.failures] + retry_after_seconds)
                await self._release(record, due_at=due_at, failures=record.failures + 1)
            else:
                detail = (
                    "The parser failed on this file, which may be damaged. Export it again, or read it again later."
                )
                await self._fail(record, "PARSER_FAILED", detail, may_pass=True)
            raise

    async def restart_stuck(self) -> None:
        cutoff = from_now(-self._settings.parser_stuck_seconds)
        stuck = {"state": State.PARSING, "token": {"$ne": None}, "heartbeat_at": {"$lt": cutoff}}
        while await self._records.change(
            stuck | {"restarts": {"$lt": MAX_RESTARTS}},
            {"$set": {"token": None, "due_at": from_now()}, "$inc": {"restarts": 1}},
        ):
            JOBS.labels("restarted").inc()
        for record in await self._records.find(stuck | {"restarts": {"$gte": MAX_RESTARTS}}):
            log.error("a parsing job was given up", document=record.id)
            detail = f"Reading this file was cut short {MAX_RESTARTS + 1} times. Read it again later, or split it."
            await self._fail(record, "PARSER_STUCK", detail, may_pass=True)

    async def remove_stale_scratch_files(self) -> None:
        oldest = time.time() - 2 * max(self._settings.library_parse_seconds, self._settings.resume_parse_seconds)
        for path in await asyncio.to_thread(lambda: list(Path(tempfile.gettempdir()).glob(f"{SCRATCH_PREFIX}*"))):
            with suppress(OSError):
                if path.stat().st_mtime < oldest:
                    path.unlink()

    async def _parse(self, record: Record) -> Document:
        """Stops the parser within a heartbeat of the document's being deleted or changed."""
        shown: Document = {"progress": 0}

        async def renew() -> Record | None:
            return await self._records.change(_mine(record), {"$set": {"heartbeat_at": from_now(), **shown}})

        async with holding(min(1, self._settings.parser_stuck_seconds / 5), renew):
            with tempfile.NamedTemporaryFile(prefix=SCRATCH_PREFIX) as scratch:
                async with aclosing(await self._parser(record, scratch)) as parser:
                    return await self._store(record, parser, shown)

    async def _parser(self, record: Record, scratch: IO[bytes]) -> AsyncGenerator[Output, None]:
        settings, is_library = self._settings, record.kind == Kind.NOTES
        # Corrected notes need their file only if its pages were never noted, as after an import.
        if not record.correction or (is_library and record.page_marks is None):
            async for part in self._files.read(record):
                scratch.write(part)
            scratch.flush()
        task: Task = {
            "path": scratch.name,
            "kind": record.kind,
            "filename": record.filename,
            "encoding": record.encoding,
            "edits": record.edits if record.kind == Kind.QUESTIONS else "",
            "correction": record.correction or "",
            "page_marks": record.page_marks if is_library else [""] * record.page_count,
        }
        seconds = settings.library_parse_seconds if is_library else settings.resume_parse_seconds
        return parse_in_child(task, seconds=seconds, memory_mb=settings.parser_memory_mb)

    async def _store(self, record: Record, parser: AsyncIterator[Output], shown: Document) -> Document:
        """Writes the rows and returns the summary. A small file can give many, so they count against the quota."""
        batches: defaultdict[str, list[Document]] = defaultdict(list)
        made = checked = len((record.correction or "").encode())
        async for name, row in parser:
            if name == "progress":
                shown["progress"] = row["done"]
            elif name != "summary":
                batches[name].append(row)
                made += len(bson.encode(row)) + ROW_KEY_BYTES + VECTOR_BYTES * (name == "chunk")
                # A correction is small, and refusing it half-way would lose a document that was ready.
                if made - checked > CHECK_SPACE_EVERY_BYTES and not record.correction:
                    await self._records.change(_mine(record), {"$set": {"made_bytes": checked}})
                    (await self._space.allowance(record.owner_id)).require(made - checked)
                    checked = made
                if len(batches[name]) == ROWS_PER_WRITE[name]:
                    await self._rows.write(name, record, batches.pop(name))
        for name, rows in batches.items():
            await self._rows.write(name, record, rows)
        return row | {"made_bytes": made}

    async def _fail(self, record: Record, reason: str, detail: str, *, may_pass: bool) -> None:
        if record.correction and record.kind == Kind.NOTES and record.page_marks is None:
            # The file was opened only for its page numbers, and the correction can do without them.
            return await self._release(record, due_at=from_now(), page_marks=[])
        error = {"reason": reason, "detail": detail, "may_pass": may_pass}
        if await self._end(record, State.FAILED, {"error": error, "made_bytes": 0}):
            await self._rows.remove(record.id, up_to_revision=record.revision, but="preview")
        return None

    async def _end(self, record: Record, state: State, fields: Document) -> bool:
        ending = {**fields, "state": state, "token": None, "due_at": from_now()}
        ended = await self._records.change(_mine(record), {"$set": ending})
        if ended:
            JOBS.labels(state).inc()
        if not ended or record.revision > 1:
            await self._clear_stale(record)
        return ended is not None

    async def _release(self, record: Record, **fields: object) -> None:
        await self._records.change(_mine(record), {"$set": {"token": None, **fields}})

    async def _clear_stale(self, record: Record) -> None:
        current = await self._records.find_one({"_id": record.id})
        await self._rows.remove(record.id, up_to_revision=current.revision - 1 if current else None)


def _mine(record: Record) -> Document:
    return {"_id": record.id, "state": State.PARSING, "token": record.token}
