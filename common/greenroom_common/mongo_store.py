"""MongoDB, opened only once a service's collections are in the format that its code reads."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Mapping
from datetime import UTC, datetime
from typing import Any, TypeVar

from pymongo import AsyncMongoClient, IndexModel, errors, lock
from pymongo.asynchronous.collection import AsyncCollection
from pymongo.asynchronous.cursor import AsyncCursor
from pymongo.write_concern import WriteConcern

from greenroom_common.migrations import Database, Migration, migrate
from greenroom_common.outage import Store
from greenroom_common.settings import Settings

T = TypeVar("T")
Document = dict[str, Any]
Collection = AsyncCollection[Document]
# Holds the time of the first deletion since the files were last rewritten.
ERASURES = "erasures"

READ_AT_ONCE = 32
# ShutdownInProgress, PrimarySteppedDown, InterruptedAtShutdown, InterruptedDueToReplStateChange.
_STEPPING_DOWN = {91, 189, 11600, 11602}


async def _wait_in_this_task(work: Awaitable[T], timeout: float | None) -> T:
    async with asyncio.timeout(timeout):
        return await work


# Before Python 3.12, `wait_for` takes a condition's lock back in a task of its own. If the caller is cancelled just
# then, as a guard's timeout does, the driver's lock is never released and the client hangs for good.
vars(lock)["wait_for"] = _wait_in_this_task


def durable_writes(client: AsyncMongoClient[Any]) -> WriteConcern:
    """Asked for a majority, a standalone MongoDB 8.0 replies before its journal is written, even with `j`.

    So `w` is left to the server unless the URL names a replica set. A replica set's own default is the majority.
    """
    return WriteConcern(w="majority" if client.options.replica_set_name else None, j=True)


async def note_erasure(database: Database) -> None:
    await database[ERASURES].update_one({"_id": "oldest"}, {"$min": {"since": datetime.now(UTC)}}, upsert=True)


class MongoStore(Store):
    """Writes are journaled and, on a replica set, held by a majority. Dates come back in UTC.

    `indexes` is keyed by collection, without the service's prefix. The data's format version is one more than
    the number of `migrations`.
    """

    def __init__(
        self,
        settings: Settings,
        service: str,
        indexes: Mapping[str, list[IndexModel]],
        migrations: tuple[Migration, ...] = (),
    ) -> None:
        super().__init__("MongoDB", settings.mongodb_timeout_seconds)
        timeout_ms = int(self.timeout_seconds * 1000)
        self._client: AsyncMongoClient[Document] = AsyncMongoClient(
            settings.require("mongodb_url"),
            tz_aware=True,
            serverSelectionTimeoutMS=timeout_ms,
            connectTimeoutMS=timeout_ms,
            maxPoolSize=32,
            serverMonitoringMode="poll",  # A streaming monitor can sleep out 10 s after the server is back.
        )
        concern = durable_writes(self._client)
        self.database: Database = self._client.get_database(settings.mongodb_database, write_concern=concern)
        self._service = service
        self._indexes = indexes
        self._migrations = migrations
        self._prepared = False

    def collection(self, name: str, *, durable: bool = True) -> Collection:
        """The service's own `SERVICE_NAME`. Writes that are not `durable` skip the wait for the journal."""
        concern = None if durable else WriteConcern(w=1)
        return self.database.get_collection(f"{self._service}_{name}", write_concern=concern)

    async def each(self, cursor: AsyncCursor[Document]) -> AsyncIterator[Document]:
        """The timeout covers a few documents at a time, so that a long read is not taken for an outage."""
        while True:
            async with self.guard():
                found = await cursor.to_list(READ_AT_ONCE)
            for document in found:
                yield document
            if not cursor.alive:
                return

    async def note_erasure(self) -> None:
        """Call it after deleting what a person wrote, which stays in the server's files until they are rewritten."""
        async with self.guard():
            await note_erasure(self.database)

    async def probe(self) -> None:
        async with asyncio.timeout(self.timeout_seconds):
            await self.database.command("ping")
        if not self._prepared:
            await migrate(self.database, self._service, self._migrations)
            for name, indexes in self._indexes.items():
                await self.collection(name).create_indexes(indexes)
            self._prepared = True

    def is_outage(self, error: Exception) -> bool:
        if isinstance(error, errors.BulkWriteError):
            failures = error.details["writeErrors"]
            return bool(error.details["writeConcernErrors"]) or any(e["code"] in _STEPPING_DOWN for e in failures)
        if isinstance(error, errors.ConnectionFailure | errors.WriteConcernError):
            return True
        # The driver retries a write that was cut off by a standalone server's restart, and then words it like this.
        restarted = "does not support retryable writes" in str(error)
        return isinstance(error, errors.OperationFailure) and (restarted or error.code in _STEPPING_DOWN)

    async def close(self) -> None:
        await self._client.close()
