"""The zip in which a person takes their data away: a manifest, and a folder of files from each service."""

import asyncio
import zipfile
import zlib
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from typing import IO, Any

from pydantic import BaseModel, ValidationError

from greenroom.portability.v1.portability_pb2 import Piece
from greenroom_common import portability
from greenroom_common.errors import InvalidInput, TooLarge

FORMAT = 1
MANIFEST = "greenroom-export.json"
MAX_BYTES = 4 * 2**30
_MAX_MANIFEST_BYTES = 16 * 2**20
# What zipfile and its decompressors raise for a file that is cut short, altered, encrypted or oddly packed.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, KeyError, OverflowError)


class Manifest(BaseModel):
    format: int
    exported_at: datetime
    account: dict[str, Any]
    # By service, in the order to import them, which a zip that was unpacked and packed again does not keep.
    files: dict[str, list[str]]


async def write(target: IO[bytes], account: dict[str, Any], sources: dict[str, AsyncIterable[Piece]]) -> None:
    manifest = Manifest(format=FORMAT, exported_at=datetime.now(UTC), account=account, files={})
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for service, pieces in sources.items():
            paths = manifest.files[service] = []
            with ExitStack() as current:
                async for piece in pieces:
                    if paths[-1:] != [piece.path]:
                        current.close()
                        paths.append(piece.path)
                        entry = current.enter_context(archive.open(_entry(f"{service}/{piece.path}"), "w"))
                    await asyncio.to_thread(entry.write, piece.data)
        archive.writestr(_entry(MANIFEST), manifest.model_dump_json(indent=2))


class Reader:
    def __init__(self, source: IO[bytes]) -> None:
        """Reads the whole file once, so that a damaged one is refused before anything is imported."""
        with _refusing("This is not a Greenroom export. Choose the zip that Export gave you."):
            self._archive = zipfile.ZipFile(source)
            manifests = [name for name in self._archive.namelist() if name.rpartition("/")[2] == MANIFEST]
            self._root = min(manifests, key=len).removesuffix(MANIFEST)
            with self._archive.open(self._root + MANIFEST) as file:
                self.manifest = _parsed(file.read(_MAX_MANIFEST_BYTES))
        with _refusing("This export is incomplete or damaged. Export again, and change nothing in it."):
            entries = [self._info(service, path) for service, paths in self.manifest.files.items() for path in paths]
            if sum(entry.file_size for entry in entries) > MAX_BYTES:
                raise TooLarge("EXPORT_TOO_LARGE", f"An export may hold {MAX_BYTES // 2**30} GB at most.")
            for entry in entries:
                # Other methods are unpacked with no bound on one read, and no common tool uses them.
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError
                with self._archive.open(entry) as file:
                    while file.read(portability.PIECE_BYTES):
                        pass

    async def pieces(self, service: str) -> AsyncIterator[Piece]:
        for path in self.manifest.files.get(service, ()):
            with self._archive.open(self._info(service, path)) as file:
                responses = portability.exported(path, file)
                while response := await asyncio.to_thread(next, responses, None):
                    yield response.piece

    def _info(self, service: str, path: str) -> zipfile.ZipInfo:
        return self._archive.getinfo(f"{self._root}{service}/{path}")


def _entry(name: str) -> zipfile.ZipInfo:
    entry = zipfile.ZipInfo(name, datetime.now(UTC).timetuple()[:6])
    entry.compress_type, entry.external_attr = zipfile.ZIP_DEFLATED, 0o600 << 16
    return entry


def _parsed(text: bytes) -> Manifest:
    class Version(BaseModel):
        format: int

    if Version.model_validate_json(text).format > FORMAT:
        raise InvalidInput("EXPORT_TOO_NEW", "A newer Greenroom made this export. Upgrade this installation first.")
    return Manifest.model_validate_json(text)


@contextmanager
def _refusing(detail: str) -> Iterator[None]:
    try:
        yield
    except (*_UNREADABLE, ValidationError):
        raise InvalidInput("INVALID_EXPORT", detail) from None
