"""A user's documents as files to take away and bring back, and their expiry."""

import re
from collections.abc import AsyncIterator
from datetime import UTC
from typing import IO, Literal

from pydantic import AwareDatetime, BaseModel, Field, ValidationError, model_validator

from greenroom.common.v1.common_pb2 import Caller
from greenroom.portability.v1 import portability_pb2 as pb
from greenroom_common import portability
from greenroom_common.errors import InvalidInput
from greenroom_documents.api.understanding import are_edits
from greenroom_documents.ingest.intake import Intake
from greenroom_documents.ingest.uploads import Uploads, drained
from greenroom_documents.limits import LIMITS, MAX_EDIT_CHARACTERS, MB, TEXT_PAGE_CHARACTERS, Kind
from greenroom_documents.store.files import PART_BYTES, Files
from greenroom_documents.store.records import Record, Records, State
from greenroom_documents.store.removal import Removal

FORMAT = 1
KIND = "documents"
DESCRIPTION = "document.json"
MAX_DESCRIPTION_BYTES = 4 * MB
EXPIRED_AT_ONCE = 100
_CORRECTIONS = ("encoding", "correction", "edits")


class Description(BaseModel):
    """All that cannot be read again from the original, which follows it."""

    format: int = Field(ge=1, le=FORMAT)
    id: str = Field(pattern=r"^\w{1,64}$")
    kind: Kind
    filename: str
    created_at: AwareDatetime
    encoding: Literal["", "gb18030", "big5", "windows-1252"] = ""
    correction: str | None = Field(None, max_length=TEXT_PAGE_CHARACTERS)
    edits: str = Field("", max_length=MAX_EDIT_CHARACTERS)

    @property
    def corrected(self) -> bool:
        return bool(self.correction or (self.edits and self.kind == Kind.QUESTIONS))

    @model_validator(mode="after")
    def _has_sound_edits(self) -> "Description":
        if not are_edits(self.edits, self.kind):
            raise ValueError("edits")
        return self


class PortabilityServicer:
    def __init__(self, records: Records, files: Files, uploads: Uploads, removal: Removal, intake: Intake) -> None:
        self._intake = intake
        self._records, self._files, self._uploads, self._removal = records, files, uploads, removal

    async def Export(self, request: pb.ExportRequest, _: object) -> AsyncIterator[pb.ExportResponse]:
        stored = {"owner_id": request.user_id, "state": {"$ne": State.UPLOADING}}
        for listed in await self._records.find(stored):
            if record := await self._records.find_one({"_id": listed.id}, projection=None):
                description = Description(format=FORMAT, **record.model_dump()).model_dump_json(indent=2)
                for piece in portability.exported(f"{record.id}/{DESCRIPTION}", description.encode()):
                    yield piece
                extension = re.search(r"(\.[A-Za-z0-9]{1,10})?$", record.filename)
                path = f"{record.id}/original{extension[0] if extension else ''}"
                async for part in self._files.read(record):
                    yield pb.ExportResponse(piece=pb.Piece(path=path, data=part))

    async def Import(self, requests: AsyncIterator[pb.ImportRequest], _: object) -> pb.ImportResponse:
        async with drained(messages := aiter(requests)):
            return await self._import(messages)

    async def _import(self, requests: AsyncIterator[pb.ImportRequest]) -> pb.ImportResponse:
        response = pb.ImportResponse(imported={KIND: 0}, skipped={KIND: 0})
        description: Description | None = None
        async for file in portability.imported_files(requests, max_bytes=LIMITS[Kind.NOTES].file_bytes):
            if description is None:
                try:
                    description = Description.model_validate_json(file.content.read(MAX_DESCRIPTION_BYTES))
                except ValidationError as error:
                    if any(flaw["loc"] == ("format",) and flaw["type"] == "less_than_equal" for flaw in error.errors()):
                        detail = "This export was made by a newer Greenroom. Upgrade to import it."
                        raise InvalidInput("EXPORT_TOO_NEW", detail) from None
                    raise portability.damaged(file.path) from None
            elif file.path.startswith(f"{description.id}/original"):
                record, added = await self._restore(file.user_id, description, file.content)
                response.document_ids[description.id] = record.id
                (portability.Merged(KIND, added) if added else await self._merge(record, description)).count_in(
                    response
                )
                description = None
            else:
                raise portability.damaged(file.path)
        if description:
            raise portability.damaged(f"{description.id}/original")
        return response

    async def Expire(self, request: pb.ExpireRequest, _: object) -> pb.ExpireResponse:
        old = {"touched_at": {"$lt": request.before.ToDatetime(UTC)}}
        return pb.ExpireResponse(deleted=await self._removal.remove_all(old, EXPIRED_AT_ONCE))

    async def _restore(self, user_id: str, description: Description, original: IO[bytes]) -> tuple[Record, bool]:
        """The user's record of this file, and whether it is new."""
        new_id = portability.imported_id(user_id, description.id)
        known = {"_id": {"$in": [description.id, new_id]}, "owner_id": user_id, "state": {"$ne": State.UPLOADING}}
        if record := await self._records.find_one(known):
            return record, False

        async def pieces() -> AsyncIterator[bytes]:
            while piece := original.read(PART_BYTES):
                yield piece

        await self._removal.remove_unfinished(new_id)  # An earlier import may have been cut.
        history = description.model_dump(include={"created_at", *_CORRECTIONS})
        history |= {"_id": new_id, "corrected": description.corrected}
        record = await self._uploads.store_whole(
            Caller(user_id=user_id), description.kind, description.filename, pieces(), history
        )
        return record, record.id == new_id

    async def _merge(self, listed: Record, description: Description) -> portability.Merged:
        """Takes the export's corrections and encoding where the account has none of its own."""
        while record := await self._records.find_one({"_id": listed.id}, projection=None):
            given = {name: value for name in _CORRECTIONS if (value := getattr(description, name))}
            if any(getattr(record, name) not in (None, "", value) for name, value in given.items()):
                detail = "It has another correction or encoding here, which stays. The export's is still in the zip."
                refusal = pb.NotTaken(name=record.filename, reason="OTHER_CORRECTION", detail=detail)
                return portability.Merged(KIND, not_taken=refusal)
            if all(getattr(record, name) for name in given):
                break
            if await self._intake.submit(record, **given, corrected=record.corrected or description.corrected):
                return portability.Merged(KIND, updated=True)
        return portability.Merged(KIND)
