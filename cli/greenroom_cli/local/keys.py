"""The file of encryption keys that a local installation keeps in its data folder."""

import os
import secrets
from collections.abc import Sequence
from pathlib import Path

from greenroom_cli.configuration import Settings
from greenroom_common.sealing import Keyring, keys_in

KEY_FILE = "encryption.key"


def key_file(settings: Settings) -> Path | None:
    """Made on first use, unless a service secret is set: hosts that share one must share their keys too."""
    own = settings.data_dir / KEY_FILE
    if settings.encryption_key_file or own.exists():
        return settings.encryption_key_file or own
    if settings.service_secret.get_secret_value():
        return None
    write_keys(own, [new_key()])
    return own


def keyring_of(settings: Settings) -> Keyring:
    """The keys that the installation's services are given, whether or not they are running."""
    keys = keys_in(file) if (file := key_file(settings)) else []
    return Keyring(*keys, *filter(None, [settings.service_secret.get_secret_value()]))


def new_key() -> str:
    return secrets.token_hex(32)


def write_keys(file: Path, keys: Sequence[str]) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = file.with_name(f"{file.name}.new")
    draft.touch(mode=0o600)
    with draft.open("w", encoding="utf-8") as content:
        print(*dict.fromkeys(keys), sep="\n", file=content, flush=True)
        os.fsync(content.fileno())
    draft.replace(file)
