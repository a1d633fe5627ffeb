"""Rewrites the local MongoDB's files, in whose free space and journal deleted text would otherwise stay for good.

Everything is copied into a new folder by two servers on ports of their own, while the one that the services know is
stopped. To them it is an outage like any other. The old folder stays whole until the new one is complete.
"""

import asyncio
import shutil
import time
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from bson.raw_bson import RawBSONDocument
from pymongo import AsyncMongoClient
from pymongo.errors import PyMongoError

from greenroom_cli.configuration import Settings
from greenroom_cli.failure import CommandError
from greenroom_cli.local import stores
from greenroom_cli.local.launch import say, unless_failing
from greenroom_cli.local.ports import Ports
from greenroom_cli.local.supervisor import Supervisor
from greenroom_common.mongo_store import ERASURES

QUIET_HOUR = 4
RETRY_SECONDS = 3600
# Beyond the copy itself: its journal, and room for answers meanwhile.
SPARE_BYTES = 500 * 2**20
_BATCH_BYTES = 8 * 2**20


def due_at(erased_at: datetime, within: timedelta) -> datetime:
    """The next quiet hour by this machine's clock, unless that is too late."""
    local = erased_at.astimezone()
    quiet = local.replace(hour=QUIET_HOUR, minute=0, second=0, microsecond=0)
    return min(quiet if quiet > local else quiet + timedelta(days=1), erased_at + within)


class Rewriter:
    def __init__(self, settings: Settings, store: stores.Store, supervisor: Supervisor) -> None:
        self._settings, self._store, self._supervisor = settings, store, supervisor
        self._not_before = 0.0

    async def rewrite_if_due(self) -> None:
        if time.monotonic() < self._not_before or not await self._is_due():
            return
        began = time.monotonic()
        try:
            await self._rewrite()
            say(f"Rewrote the database's files without what was deleted ({time.monotonic() - began:.0f} s).")
        except (CommandError, OSError, PyMongoError) as error:
            self._not_before = time.monotonic() + RETRY_SECONDS
            cause = type(error).__name__ if isinstance(error, PyMongoError) else error
            say(f"Deleted text is still in the database's files, and this will be tried again in an hour: {cause}")

    async def _is_due(self) -> bool:
        within = timedelta(hours=self._settings.rewrite_within_hours)
        with suppress(PyMongoError):
            async with AsyncMongoClient[Any](self._store.url, tz_aware=True, timeoutMS=3000) as client:
                noted = await client[self._settings.mongodb_database][ERASURES].find_one()
            return noted is not None and due_at(noted["since"], within) <= datetime.now(UTC)
        return False

    async def _rewrite(self) -> None:
        site, (server,) = self._store.site, self._store.children
        draft = stores.draft_of(site.folder)
        needed = await asyncio.to_thread(_size, site.folder) + SPARE_BYTES
        if shutil.disk_usage(site.folder).free < needed:
            raise CommandError(f"rewriting them needs {needed / 10**9:.1f} GB of free space.")
        await self._supervisor.stop(server)
        try:
            await self._copy_to(draft)
            stores.replace_with_draft(site.folder)
        finally:
            await asyncio.to_thread(stores.settle_draft, site.folder)
            self._supervisor.start(server)
        await unless_failing(self._supervisor, self._store.ready(), [server])

    async def _copy_to(self, draft: Path) -> None:
        with Ports() as ports:
            site = replace(self._store.site, ports=ports)
            old, new = stores.mongodb(site, settled=True), stores.mongodb(replace(site, folder=draft), settled=True)
            servers = [*old.children, *new.children]
            try:
                for server in servers:
                    server.name, server.listed = "rewriting", False
                    self._supervisor.start(server)
                await unless_failing(self._supervisor, asyncio.gather(old.ready(), new.ready()), servers)
                await _copy(old.url, new.url)
            finally:
                await asyncio.gather(*map(self._supervisor.stop, servers))


async def _copy(old_url: str, new_url: str) -> None:
    async with (
        AsyncMongoClient(old_url, document_class=RawBSONDocument) as old,
        AsyncMongoClient(new_url, document_class=RawBSONDocument) as new,
    ):
        for database in set(await old.list_database_names()) - {"admin", "config", "local"}:
            for name in set(await old[database].list_collection_names()) - {ERASURES}:
                source, target = old[database][name], await new[database].create_collection(name)
                batch: list[RawBSONDocument] = []
                size = 0
                async for document in source.find():
                    if size > _BATCH_BYTES:
                        await target.insert_many(batch)
                        batch, size = [], 0
                    batch.append(document)
                    size += len(document.raw)
                if batch:
                    await target.insert_many(batch)
                indexes = await (await source.list_indexes()).to_list()
                await new[database].command("createIndexes", name, indexes=indexes)
        await new.admin.command("fsync")


def _size(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.glob("*.wt"))
