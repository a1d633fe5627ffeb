"""Keeps the admin's choices in one MongoDB document, and every replica in step with it and with the settings file."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import structlog
from pymongo.errors import DuplicateKeyError

from greenroom_aigateway.domain.config import StoredChoices
from greenroom_aigateway.routing.catalog import Catalog
from greenroom_aigateway.settings import Settings
from greenroom_common.mongo_store import MongoStore
from greenroom_common.outage import StoreDown
from greenroom_common.redis_store import RedisStore
from greenroom_common.sealing import Keyring, seal_provider_keys

POLL_SECONDS = 1
MIRROR_SECONDS = 7 * 24 * 3600
_ID = "choices"
log = structlog.get_logger()


class ConfigStore:
    """A copy in Redis serves a replica that starts while MongoDB is out. Keys are sealed in both."""

    def __init__(self, settings: Settings, mongo: MongoStore, redis: RedisStore) -> None:
        self._settings = settings
        self._mongo = mongo
        self._redis = redis
        self._documents = mongo.collection("config")
        self._mirror = redis.key("aigateway", "config", "choices")
        self._file_version = _file_version()
        self._listeners: list[Callable[[Catalog], None]] = []
        self._from_mongo = False
        self._read_keys = partial(Keyring.of, settings)
        self._keyring = self._read_keys()
        self._reseal = False
        self.loaded = False
        """Until then, an admin may have bound a model that this replica does not know of."""
        self.catalog = self._catalog_of(StoredChoices())

    def on_change(self, listener: Callable[[Catalog], None]) -> None:
        self._listeners.append(listener)
        listener(self.catalog)

    async def refresh(self) -> None:
        self._reload_file()
        with suppress(OSError):  # A key file that is being replaced.
            self._keyring = self._read_keys()
        try:
            before = self.catalog.stored
            stored = await self._read()
            if self._reseal:
                await self.edit(lambda _: None)
                await self._mongo.note_erasure()
        except StoreDown:
            if not self.loaded:
                with suppress(StoreDown):
                    await self._load_mirror()
            return
        # An edit made here during the read is newer. Otherwise MongoDB is right, even when a restore took it back.
        has_changed = (stored.revision, stored.locked_keys) != (before.revision, before.locked_keys)
        if self.catalog.stored is before and (has_changed or not self._from_mongo):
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
            document = {"revision": stored.revision, "json": self._sealed(stored)}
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
                    await self._redis.client.set(self._mirror, self._sealed(self.catalog.stored), ex=MIRROR_SECONDS)

    async def _read(self) -> StoredChoices:
        async with self._mongo.guard():
            document = await self._documents.find_one({"_id": _ID})
        text = document["json"] if document else "{}"
        self._reseal = seal_provider_keys(json.loads(text), self._keyring)
        return self._opened(text)

    def _sealed(self, stored: StoredChoices) -> str:
        choices = stored.model_dump(mode="json")
        for name, provider in choices["providers"].items():
            key = provider["api_key"]
            provider["api_key"] = self._keyring.seal(key) if key else stored.locked_keys.get(name, "")
        return json.dumps(choices)

    def _opened(self, text: str | bytes) -> StoredChoices:
        choices = json.loads(text) | {"locked_keys": {}}
        for name, provider in choices.get("providers", {}).items():
            if (key := self._keyring.open(provider["api_key"])) is None:
                choices["locked_keys"][name] = provider["api_key"]
            provider["api_key"] = key or ""
        return StoredChoices.model_validate(choices)

    async def _load_mirror(self) -> None:
        async with self._redis.guard():
            mirrored = await self._redis.client.get(self._mirror)
        if mirrored and not self.loaded:
            self._adopt(self._opened(mirrored))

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
