"""What a backup says about itself."""

import zipfile
import zlib
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ValidationError

from greenroom_cli.failure import CommandError

# Format 2 added the queued repairs, and sealed the keys.
FORMAT = 2
MANIFEST = "greenroom-backup.json"
SETTINGS_FILE = "greenroom.toml"
SEALED_SETTINGS_FILE = "greenroom.toml.sealed"
# The runtime archives what it finds here when it starts.
QUEUED_REPAIRS = "runtime_restored_repairs"


class Collection(BaseModel):
    documents: int
    # Each in MongoDB's extended JSON.
    indexes: list[str]


class Manifest(BaseModel):
    format: int
    made_at: datetime
    greenroom_version: str
    collections: dict[str, Collection]


def entry_of(collection: str) -> str:
    return f"mongodb/{collection}.bson"


def verified(path: Path) -> Manifest:
    """Reads the whole backup, so that a damaged one is refused before anything is touched."""
    try:
        with zipfile.ZipFile(path) as archive:
            manifest = Manifest.model_validate_json(archive.read(MANIFEST))
            intact = archive.testzip() is None and set(map(entry_of, manifest.collections)) <= set(archive.namelist())
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValidationError):
        intact = False
    if not intact:
        raise CommandError(f"{path} is damaged, or was not made by `greenroom backup`. Nothing was changed.")
    if manifest.format > FORMAT:
        raise CommandError(f"Greenroom {manifest.greenroom_version} made {path}. Upgrade to it first.")
    return manifest
