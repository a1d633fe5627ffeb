"""The secrets in a backup, which are sealed: providers' keys in the database, and those in the settings file."""

import json
import re
import tomllib
import zipfile
from pathlib import Path
from typing import Any

import bson
import tomli_w

from greenroom_cli.backups.manifest import SEALED_SETTINGS_FILE, SETTINGS_FILE, entry_of
from greenroom_common.sealing import Keyring, seal_provider_keys

CHOICES = "aigateway_config"
_SECRET = re.compile(r"(.*_)?(key|secret)|(redis|mongodb|amqp)_url")


def seal_choices(dump: Path, keyring: Keyring) -> None:
    """An installation that has not been started since its upgrade still holds its keys in the clear."""
    documents = bson.decode_all(dump.read_bytes())
    for document in documents:
        if seal_provider_keys(choices := json.loads(document["json"]), keyring):
            document["json"] = json.dumps(choices)
    dump.write_bytes(b"".join(map(bson.encode, documents)))


def add_settings(archive: zipfile.ZipFile, text: str, keyring: Keyring) -> None:
    """The whole file is sealed. The copy that can be read has no secrets, nor comments, which may hold old ones."""
    archive.writestr(SEALED_SETTINGS_FILE, keyring.seal(text))
    settings = tomllib.loads(text)
    removed = _remove_secrets(settings)
    archive.writestr(SETTINGS_FILE, "".join(f"# Enter again: {name}\n" for name in removed) + tomli_w.dumps(settings))


def settings_in(archive: zipfile.ZipFile, keyring: Keyring) -> str:
    names = archive.namelist()
    whole = keyring.open(archive.read(SEALED_SETTINGS_FILE).decode()) if SEALED_SETTINGS_FILE in names else None
    return whole or (archive.read(SETTINGS_FILE).decode() if SETTINGS_FILE in names else "")


def locked(source: Path, keyring: Keyring) -> list[str]:
    """Names each secret of the backup that these keys do not open."""
    with zipfile.ZipFile(source) as archive:
        settings = re.findall(r"^# Enter again: (.+)$", settings_in(archive, keyring), re.MULTILINE)
        dump = archive.read(entry_of(CHOICES)) if entry_of(CHOICES) in archive.namelist() else b""
    providers = [
        each for document in bson.decode_all(dump) for each in json.loads(document["json"])["providers"].items()
    ]
    return [
        *(f'the key of the provider "{name}"' for name, each in providers if keyring.open(each["api_key"]) is None),
        *(f"the setting {name}" for name in settings),
    ]


def _remove_secrets(table: dict[str, Any], place: str = "") -> list[str]:
    removed = []
    for name, value in list(table.items()):
        if isinstance(value, dict):
            removed += _remove_secrets(value, f"{place}{name}.")
        elif _SECRET.fullmatch(name.lower()) and table.pop(name):
            removed.append(place + name)
    return removed
