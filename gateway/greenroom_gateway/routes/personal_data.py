"""Taking all of one's data away, and bringing it to another installation."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack
from datetime import UTC, datetime
from tempfile import TemporaryFile
from typing import Annotated

from fastapi import File, UploadFile
from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import StreamingResponse

from greenroom.accounts.v1 import accounts_pb2, accounts_pb2_grpc
from greenroom.portability.v1 import portability_pb2 as pb
from greenroom.portability.v1.portability_pb2_grpc import PortabilityServiceStub
from greenroom_common import portability
from greenroom_gateway import export_file, schemas
from greenroom_gateway.edge import Policy, caller_of, edge_of
from greenroom_gateway.transcoding import Routes

DEADLINE_SECONDS = 1800

routes = Routes("accounts")


class Zip(StreamingResponse):
    media_type = "application/zip"


class NotTaken(BaseModel, from_attributes=True):
    kind: str
    name: str = Field(description="Its file name or title.")
    reason: str = Field(description="OTHER_CORRECTION, OTHER_QUESTIONS, OTHER_ANSWERS or CONVERSATION_FULL.")
    detail: str = Field(description="A sentence for people.")


class Imported(BaseModel):
    imported: dict[str, int] = Field(description="How many things were added, by kind.")
    skipped: dict[str, int] = Field(description="How many the account had already, by kind.")
    updated: dict[str, int] = Field(description="How many it had, which gained a correction, answers or messages.")
    not_taken: list[NotTaken] = Field(description="What could not be merged, whole or in part, and why.")


@routes.handler("GET /v1/account/export", policy=Policy(limit="transfer"), response_class=Zip)
async def export_account(request: Request) -> Zip:
    """A zip of everything that is kept about the caller: documents, interviews, practice and usage."""
    mesh, caller = edge_of(request).mesh, caller_of(request)
    accounts = accounts_pb2_grpc.AccountsServiceStub(mesh.channel("accounts"))
    account = (await accounts.GetAccount(accounts_pb2.GetAccountRequest(caller=caller))).account

    async def pieces(service: str) -> AsyncIterator[pb.Piece]:
        stub = PortabilityServiceStub(mesh.channel(service))
        async for response in stub.Export(pb.ExportRequest(user_id=caller.user_id), timeout=DEADLINE_SECONDS):
            yield response.piece

    # Finished before the first byte is sent, so that a failure is an error and never a zip with something missing.
    with ExitStack() as stack:
        file = stack.enter_context(TemporaryFile())
        await export_file.write(file, schemas.to_json(account), {name: pieces(name) for name in portability.HOLDERS})
        cleanup = stack.pop_all()

    def content() -> Iterator[bytes]:
        with cleanup:
            file.seek(0)
            while data := file.read(portability.PIECE_BYTES):
                yield data

    headers = {
        "Content-Disposition": f'attachment; filename="greenroom-{datetime.now(UTC):%Y-%m-%d}.zip"',
        "Content-Length": str(file.tell()),
        "Cache-Control": "no-store",
    }
    return Zip(content(), headers=headers)


@routes.handler("POST /v1/account/import", policy=Policy(limit="transfer", max_body_bytes=export_file.MAX_BYTES))
async def import_account(
    request: Request, file: Annotated[UploadFile, File(description="An export, of at most 4 GB.")]
) -> Imported:
    """Merges an export into the caller's account. Sending it again adds only what is still missing."""
    mesh, user_id = edge_of(request).mesh, caller_of(request).user_id
    reader = await asyncio.to_thread(export_file.Reader, file.file)
    total = pb.ImportResponse()

    async def requests(service: str) -> AsyncIterator[pb.ImportRequest]:
        document_ids = dict(total.document_ids)
        async for piece in reader.pieces(service):
            yield pb.ImportRequest(user_id=user_id, piece=piece, document_ids=document_ids)
            document_ids = {}

    for service in portability.HOLDERS:
        if reader.manifest.files.get(service):
            stub = PortabilityServiceStub(mesh.channel(service))
            total.MergeFrom(await stub.Import(requests(service), timeout=DEADLINE_SECONDS))
    return Imported(
        imported=dict(total.imported),
        skipped=dict(total.skipped),
        updated=dict(total.updated),
        not_taken=[NotTaken.model_validate(each) for each in total.not_taken],
    )
