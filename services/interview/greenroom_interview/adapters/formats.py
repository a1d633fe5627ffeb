"""Versions what this service stores in the runtime's opaque bytes."""

from typing import Protocol, TypeVar

from greenroom_common.errors import Conflict

FORMAT_VERSION = 1


class Stored(Protocol):
    format_version: int

    def SerializeToString(self) -> bytes: ...

    def ParseFromString(self, serialized: bytes) -> int: ...


StoredT = TypeVar("StoredT", bound=Stored)


def dump(message: Stored) -> bytes:
    message.format_version = FORMAT_VERSION
    return message.SerializeToString()


def load(kind: type[StoredT], data: bytes) -> StoredT:
    """Parses stored bytes, refusing those from a later release rather than misreading them."""
    message = kind()
    message.ParseFromString(data)
    if message.format_version > FORMAT_VERSION:
        raise Conflict("FORMAT_TOO_NEW", "This interview was saved by a newer Greenroom. Upgrade to open it.")
    return message
