"""What the services that serve PortabilityService have in common."""

import hashlib
import io
from collections.abc import AsyncIterable, AsyncIterator, Iterator
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO

from greenroom.portability.v1 import portability_pb2 as pb
from greenroom_common.errors import InvalidInput, TooLarge

SERVICE = pb.DESCRIPTOR.services_by_name["PortabilityService"]
# The services that serve it, in the order in which their files are imported.
HOLDERS = ("documents", "interview", "aigateway")
PIECE_BYTES = 1024 * 1024


@dataclass(frozen=True)
class ImportedFile:
    user_id: str
    path: str
    # At its start, and closed when the next file is asked for.
    content: IO[bytes]


def exported(path: str, content: bytes | IO[bytes]) -> Iterator[pb.ExportResponse]:
    source = io.BytesIO(content) if isinstance(content, bytes) else content
    data = source.read(PIECE_BYTES)
    yield pb.ExportResponse(piece=pb.Piece(path=path, data=data))
    while data := source.read(PIECE_BYTES):
        yield pb.ExportResponse(piece=pb.Piece(path=path, data=data))


async def imported_files(requests: AsyncIterable[pb.ImportRequest], *, max_bytes: int) -> AsyncIterator[ImportedFile]:
    """Puts the pieces back together, one file at a time."""
    messages = aiter(requests)
    request = await anext(messages, None)
    while request is not None:
        user_id, path = request.user_id, request.piece.path
        with SpooledTemporaryFile(8 * PIECE_BYTES) as content:
            while request is not None and request.piece.path == path:
                if content.tell() + len(request.piece.data) > max_bytes:
                    raise TooLarge("EXPORT_TOO_LARGE", f"{path[:100]} is over {max_bytes // PIECE_BYTES} MB.")
                content.write(request.piece.data)
                request = await anext(messages, None)
            content.seek(0)
            yield ImportedFile(user_id, path, content)


def imported_id(user_id: str, exported_id: str) -> str:
    """The id that something gets when this user imports it. Every service derives the same, so references hold."""
    return hashlib.sha256(f"import {user_id} {exported_id}".encode()).hexdigest()[:32]


def damaged(path: str) -> InvalidInput:
    return InvalidInput("INVALID_EXPORT", f"{path[:100]} in this export is damaged. Export again, and change nothing.")
