"""Puts a backup in the place of what the stores hold."""

import tomllib
import zipfile
from collections.abc import Awaitable, Callable
from itertools import islice
from pathlib import Path
from typing import Any

import bson
from bson import json_util
from bson.raw_bson import DEFAULT_RAW_BSON_OPTIONS
from pymongo import AsyncMongoClient
from pymongo.asynchronous.database import AsyncDatabase

from greenroom_cli.backups import sealed
from greenroom_cli.backups.manifest import SETTINGS_FILE, Manifest, entry_of
from greenroom_cli.configuration import Settings
from greenroom_cli.failure import CommandError
from greenroom_common.mongo_store import durable_writes, note_erasure
from greenroom_common.redis_store import RedisStore
from greenroom_common.sealing import Keyring

_STAGED = "restoring."
_BATCH = 200
_LOCATIONS = {
    "redis_url",
    "mongodb_url",
    "amqp_url",
    "mongodb_database",
    "namespace",
    "data_dir",
    "cache_dir",
    "encryption_key_file",
}


async def restore(
    settings: Settings,
    source: Path,
    manifest: Manifest,
    discard_queues: Callable[[], Awaitable[None]],
    *,
    replace: bool,
) -> None:
    """The backup is loaded beside the present data, which stays whole until the last few renames."""
    async with AsyncMongoClient[Any](settings.require("mongodb_url"), serverSelectionTimeoutMS=10_000) as client:
        database = client.get_database(settings.mongodb_database, write_concern=durable_writes(client))
        present = await database.list_collection_names()
        if not replace and any(not name.startswith(_STAGED) for name in present):
            raise CommandError(
                "This installation has data already. Restore into a new --data-dir, or add --replace to discard it."
            )
        with zipfile.ZipFile(source) as archive:
            for name in manifest.collections:
                await _stage(database, archive, name, manifest)
        # Hot state and queued repairs describe turns after the backup, which would be grafted onto it.
        await _discard_hot_state(settings)
        await discard_queues()
        for name in manifest.collections:
            await database[_STAGED + name].rename(name, dropTarget=True)
        for name in set(present) - set(manifest.collections):
            await database.drop_collection(name)
        if present:
            await note_erasure(database)


def restore_settings(source: Path, data_dir: Path, keyring: Keyring) -> Path | None:
    """Returns where the backup's settings file was put. It is made the live one only if that is safe."""
    with zipfile.ZipFile(source) as archive:
        content = sealed.settings_in(archive, keyring).encode()
    target = data_dir / SETTINGS_FILE
    if not content or (target.exists() and target.read_bytes() == content):
        return None
    if target.exists() or _LOCATIONS & set(tomllib.loads(content.decode())):
        target = target.with_suffix(".toml.restored")
    target.touch(mode=0o600)
    target.write_bytes(content)
    return target


async def _stage(database: AsyncDatabase[Any], archive: zipfile.ZipFile, name: str, manifest: Manifest) -> None:
    await database.drop_collection(_STAGED + name)
    staged = await database.create_collection(_STAGED + name)
    with archive.open(entry_of(name)) as file:
        documents = bson.decode_file_iter(file, DEFAULT_RAW_BSON_OPTIONS)
        while batch := list(islice(documents, _BATCH)):
            await staged.insert_many(batch)
    if indexes := manifest.collections[name].indexes:
        await database.command("createIndexes", staged.name, indexes=list(map(json_util.loads, indexes)))


async def _discard_hot_state(settings: Settings) -> None:
    async with RedisStore(settings).client as redis:
        async for key in redis.scan_iter(f"{settings.namespace}:*", count=1000):
            await redis.unlink(key)
