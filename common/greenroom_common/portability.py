"""What the services that serve PortabilityService have in common."""

import hashlib
import io
from collections.abc import AsyncIterable, AsyncIterator, Iterator, Mapping
from dataclasses import dataclass, field
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from greenroom.portability.v1 import portability_pb2 as pb
from greenroom_common.errors import InvalidInput, TooLarge
from greenroom_common.text.controls import printable_json

SERVICE = pb.DESCRIPTOR.services_by_name["PortabilityService"]
SOURCES = pb.DESCRIPTOR.services_by_name["SourcesService"]
# The services that serve it, in the order in which their files are imported.
HOLDERS = ("documents", "interview", "aigateway")
PIECE_BYTES = 1024 * 1024


@dataclass(frozen=True)
class ImportedFile:
    user_id: str
    path: str
    # At its start, and closed when the next file is asked for.
    content: IO[bytes]
    document_ids: Mapping[str, str] = field(default_factory=dict)

    def document_id(self, exported_id: str) -> str:
        """The id under which the user has an exported document, which is an older one if they had the file."""
        return exported_id and (self.document_ids.get(exported_id) or imported_id(self.user_id, exported_id))


class Merged(NamedTuple):
    """What became of one thing in an export."""

    kind: str
    added: bool = False
    updated: bool = False
    not_taken: pb.NotTaken | None = None

    def count_in(self, response: pb.ImportResponse) -> None:
        if self.not_taken:
            response.not_taken.add(kind=self.kind).MergeFrom(self.not_taken)
        if self.added or self.updated or not self.not_taken:
            (response.imported if self.added else response.updated if self.updated else response.skipped)[
                self.kind
            ] += 1


def exported(path: str, content: bytes | IO[bytes]) -> Iterator[pb.ExportResponse]:
    if isinstance(content, bytes) and path.endswith(".json"):
        content = printable_json(content)
    source = io.BytesIO(content) if isinstance(content, bytes) else content
    data = source.read(PIECE_BYTES)
    yield pb.ExportResponse(piece=pb.Piece(path=path, data=data))
    while data := source.read(PIECE_BYTES):
        yield pb.ExportResponse(piece=pb.Piece(path=path, data=data))


async def imported_files(requests: AsyncIterable[pb.ImportRequest], *, max_bytes: int) -> AsyncIterator[ImportedFile]:
    """Puts the pieces back together, one file at a time.

    The whole stream is read first, because a client that is still writing when a call fails is not told why.
    """
    user_id = ""
    document_ids: dict[str, str] = {}
    sizes: list[tuple[str, int]] = []
    with SpooledTemporaryFile(8 * PIECE_BYTES) as received:
        async for request in requests:
            user_id, path = request.user_id, request.piece.path
            document_ids.update(request.document_ids)
            so_far = sizes.pop()[1] if sizes and sizes[-1][0] == path else 0
            sizes.append((path, so_far + received.write(request.piece.data)))
        for path, size in sizes:
            if size > max_bytes:
                raise TooLarge("EXPORT_TOO_LARGE", f"{path[:100]} is over {max_bytes // PIECE_BYTES} MB.")
        received.seek(0)
        for path, size in sizes:
            with SpooledTemporaryFile(8 * PIECE_BYTES) as content:
                for start in range(0, size, PIECE_BYTES):
                    content.write(received.read(min(PIECE_BYTES, size - start)))
                content.seek(0)
                yield ImportedFile(user_id, path, content, document_ids)


def imported_id(user_id: str, exported_id: str) -> str:
    """The id that something gets when this user imports it, the same each time."""
    return hashlib.sha256(f"import {user_id} {exported_id}".encode()).hexdigest()[:32]


def damaged(path: str) -> InvalidInput:
    return InvalidInput("INVALID_EXPORT", f"{path[:100]} in this export is damaged. Export again, and change nothing.")
