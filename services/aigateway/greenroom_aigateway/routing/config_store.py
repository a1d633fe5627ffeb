"""Keeps the admin's choices in one MongoDB document, and every replica in step with it and with the settings file."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import structlog
from pymongo.errors import DuplicateKeyError

from greenroom_aigateway.domain.config import StoredChoices
from greenroom_aigateway.routing.catalog import Catalog
from greenroom_aigateway.settings import Settings
from greenroom_common.mongo_store import MongoStore
from greenroom_common.outage import StoreDown
from greenroom_common.redis_store import RedisStore

POLL_SECONDS = 1
MIRROR_SECONDS = 7 * 24 * 3600
_ID = "choices"
log = structlog.get_logger()


class ConfigStore:
    """A copy in Redis serves a replica that starts while MongoDB is out."""

    def __init__(self, settings: Settings, mongo: MongoStore, redis: RedisStore) -> None:
        self._settings = settings
        self._mongo = mongo
        self._redis = redis
        self._documents = mongo.collection("config")
        self._mirror = redis.key("aigateway", "config", "choices")
        self._file_version = _file_version()
        self._listeners: list[Callable[[Catalog], None]] = []
        self._from_mongo = False
        self.loaded = False
        """Until then, an admin may have bound a model that this replica does not know of."""
        self.catalog = self._catalog_of(StoredChoices())

    def on_change(self, listener: Callable[[Catalog], None]) -> None:
        self._listeners.append(listener)
        listener(self.catalog)

    async def refresh(self) -> None:
        self._reload_file()
        try:
            before = self.catalog.stored
            stored = await self._read()
        except StoreDown:
            if not self.loaded:
                with suppress(StoreDown):
                    await self._load_mirror()
            return
        # An edit made here during the read is newer. Otherwise MongoDB is right, even when a restore took it back.
        if self.catalog.stored is before and (stored.revision != before.revision or not self._from_mongo):
            self._from_mongo = True
            self._adopt(stored)
            await self.write_mirror()

    async def edit(self, change: Callable[[StoredChoices], object]) -> Catalog:
        """Applies `change` to the latest choices, again if another admin got there first."""
        while True:
            stored = await self._read()
            based_on = stored.revision
            change(stored)
            stored.revision += 1
            # As text, because MongoDB gives dots and dollars in the keys of `extra_body` a meaning.
            document = {"revision": stored.revision, "json": stored.model_dump_json()}
            with suppress(DuplicateKeyError):
                async with self._mongo.guard():
                    await self._documents.replace_one({"_id": _ID, "revision": based_on}, document, upsert=True)
                if stored.revision > self.catalog.stored.revision:
                    self._adopt(stored)
                await self.write_mirror()
                return self._catalog_of(stored)

    async def write_mirror(self) -> None:
        if self._from_mongo:
            with suppress(StoreDown):
                async with self._redis.guard():
                    await self._redis.client.set(self._mirror, self.catalog.stored.model_dump_json(), ex=MIRROR_SECONDS)

    async def _read(self) -> StoredChoices:
        async with self._mongo.guard():
            document = await self._documents.find_one({"_id": _ID})
        return StoredChoices.model_validate_json(document["json"]) if document else StoredChoices()

    async def _load_mirror(self) -> None:
        async with self._redis.guard():
            mirrored = await self._redis.client.get(self._mirror)
        if mirrored and not self.loaded:
            self._adopt(StoredChoices.model_validate_json(mirrored))

    def _adopt(self, stored: StoredChoices) -> None:
        self.loaded = True
        self._rebuild(stored)

    def _catalog_of(self, stored: StoredChoices) -> Catalog:
        return Catalog(self._settings.choices(), stored, self._settings.policies())

    def _rebuild(self, stored: StoredChoices) -> None:
        self.catalog = self._catalog_of(stored)
        for listener in self._listeners:
            listener(self.catalog)

    def _reload_file(self) -> None:
        version = _file_version()
        if version in (None, self._file_version):
            return
        self._file_version = version
        try:
            self._settings = Settings()
        except ValueError as error:
            log.error("the settings file is wrong, so the old settings stay", cause=str(error))
        else:
            self._rebuild(self.catalog.stored)
            log.info("reloaded the settings file")


def _file_version() -> tuple[int, int] | None:
    with suppress(KeyError, OSError):
        status = Path(os.environ["GREENROOM_CONFIG"]).stat()
        # An editor may empty the file before it writes.
        return (status.st_mtime_ns, status.st_size) if status.st_size else None
    return None
