"""Writes the database, as it is at one instant, to a backup."""

import os
import zipfile
from collections.abc import Iterable
from contextlib import ExitStack
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import bson
from bson import json_util
from bson.raw_bson import RawBSONDocument
from pymongo import MongoClient

from greenroom_cli.backups import sealed
from greenroom_cli.backups.manifest import FORMAT, MANIFEST, QUEUED_REPAIRS, Collection, Manifest, entry_of
from greenroom_cli.backups.write_pause import writes_paused
from greenroom_cli.configuration import Settings
from greenroom_common.sealing import Keyring
from greenroom_common.work_queue import Job


def save(settings: Settings, target: Path, keyring: Keyring, repairs: Iterable[Job] = ()) -> Manifest:
    """The file appears only when it is complete, and only its owner can read it."""
    with TemporaryDirectory(prefix=".greenroom-backup-", dir=target.parent) as scratch:
        # Copied first and compressed afterwards, so that writes are paused for as short a time as can be.
        manifest = _copy_database(settings, Path(scratch))
        _add_repairs(repairs, manifest, Path(scratch))
        draft = Path(scratch, "backup.zip")
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))
                if config := os.environ.get("GREENROOM_CONFIG"):
                    sealed.add_settings(archive, Path(config).read_bytes().decode(), keyring)
                for number, name in enumerate(manifest.collections):
                    if name == sealed.CHOICES:
                        sealed.seal_choices(Path(scratch, str(number)), keyring)
                    archive.write(Path(scratch, str(number)), entry_of(name))
            os.fsync(file.fileno())
        draft.replace(target)
    return manifest


def _add_repairs(repairs: Iterable[Job], manifest: Manifest, scratch: Path) -> None:
    for job in repairs:
        manifest.collections.setdefault(QUEUED_REPAIRS, Collection(documents=0, indexes=[])).documents += 1
        with (scratch / str(list(manifest.collections).index(QUEUED_REPAIRS))).open("ab") as file:
            file.write(bson.encode({"owner_id": job.owner_id, "queued_at": job.queued_at, "body": job.body}))


def _copy_database(settings: Settings, scratch: Path) -> Manifest:
    url = settings.require("mongodb_url")
    with (
        MongoClient(url, document_class=RawBSONDocument, serverSelectionTimeoutMS=10_000) as client,
        ExitStack() as stack,
    ):
        database, hello = client[settings.mongodb_database], client.admin.command("hello")
        session = None
        if "setName" in hello or hello.get("msg") == "isdbgrid":
            session = stack.enter_context(client.start_session(snapshot=True))
        else:
            stack.enter_context(writes_paused(url))
        collections = {}
        for number, name in enumerate(sorted(database.list_collection_names())):
            count = 0
            with (scratch / str(number)).open("wb") as file:
                for document in database[name].find(session=session):
                    file.write(document.raw)
                    count += 1
            indexes = [json_util.dumps(index) for index in database[name].list_indexes() if index["name"] != "_id_"]
            collections[name] = Collection(documents=count, indexes=indexes)
    return Manifest(
        format=FORMAT, made_at=datetime.now(UTC), greenroom_version=version("greenroom"), collections=collections
    )
