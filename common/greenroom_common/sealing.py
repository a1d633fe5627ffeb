"""Encrypts the secrets that must be stored, under keys that are in no store and no backup."""

import base64
from contextlib import suppress
from pathlib import Path
from typing import Any

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from greenroom_common.settings import Settings

PREFIX = "sealed:"


class Keyring:
    """The first key seals, and any of them opens."""

    def __init__(self, *keys: str) -> None:
        derived = (HKDF(SHA256(), 32, None, b"greenroom sealing").derive(key.encode()) for key in keys)
        self._keys = [Fernet(base64.urlsafe_b64encode(key)) for key in derived]

    @classmethod
    def of(cls, settings: Settings) -> "Keyring":
        """Reads the key file afresh. The service secret comes last, so it seals only where there is no file."""
        file = settings.encryption_key_file
        return cls(*(keys_in(file) if file else ()), settings.require("service_secret"))

    def seal(self, secret: str) -> str:
        return PREFIX + self._keys[0].encrypt(secret.encode()).decode()

    def open(self, stored: str) -> str | None:
        """None if no key fits. What an earlier release stored in the clear comes back as it is."""
        return _opened(stored, self._keys) if stored.startswith(PREFIX) else stored

    def is_due(self, stored: str) -> bool:
        """Whether it could be sealed with the first key, and is not yet."""
        return bool(self.open(stored)) and _opened(stored, self._keys[:1]) is None


def keys_in(file: Path) -> list[str]:
    """One key on each line that is not a comment."""
    lines = map(str.strip, file.read_text(encoding="utf-8-sig").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def seal_provider_keys(choices: dict[str, Any], keyring: Keyring) -> bool:
    """Brings the AI gateway's stored choices up to the first key, and returns whether that changed them."""
    due = [provider for provider in choices.get("providers", {}).values() if keyring.is_due(provider["api_key"])]
    for provider in due:
        provider["api_key"] = keyring.seal(keyring.open(provider["api_key"]) or "")
    return bool(due)


def _opened(stored: str, keys: list[Fernet]) -> str | None:
    with suppress(InvalidToken, ValueError):
        return MultiFernet(keys).decrypt(stored.removeprefix(PREFIX)).decode()
    return None
