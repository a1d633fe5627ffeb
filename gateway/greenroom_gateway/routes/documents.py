"""Resumes, adverts, notes and question lists, and the library's search and indexes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import File, Form, Path, Query, UploadFile
from pydantic import BeforeValidator
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from greenroom.accounts.v1.accounts_pb2 import GetAccountRequest
from greenroom.accounts.v1.accounts_pb2_grpc import AccountsServiceStub
from greenroom.common.v1.common_pb2 import Caller
from greenroom.documents.v1 import documents_pb2 as pb
from greenroom.documents.v1.documents_pb2_grpc import DocumentsServiceStub
from greenroom.portability.v1.portability_pb2 import ForgetDeletedRequest
from greenroom.portability.v1.portability_pb2_grpc import SourcesServiceStub
from greenroom_common.errors import GreenroomError, Unavailable
from greenroom_gateway import schemas
from greenroom_gateway.edge import Policy, caller_of, edge_of
from greenroom_gateway.routes.accounts import Send
from greenroom_gateway.transcoding import ADMIN, Routes, json_response

MB = 1024 * 1024
TRANSFER_SECONDS = 1800
STARTS_A_JOB = Policy(limit="upload", max_body_bytes=4 * MB)
WHOLE_FILE = Policy(limit="upload", max_body_bytes=201 * MB)
# Even opened in a tab, an original gets no origin, script or network.
NEVER_RUN = {
    "Content-Security-Policy": "sandbox; default-src 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
DOCUMENT = schemas.output_model(pb.Document.DESCRIPTOR)


async def _naming_owners(request: Request, _: Any, send: Callable[[], Awaitable[Any]]) -> Any:
    reply = await send()
    documents = reply.documents if isinstance(reply, pb.ListDocumentsResponse) else [reply.document]
    accounts: Any = AccountsServiceStub(edge_of(request).mesh.channel("accounts"))

    async def name(owner_id: str) -> None:
        with suppress(GreenroomError):  # The library is of use without the names.
            found = await accounts.GetAccount(GetAccountRequest(caller=Caller(user_id=owner_id)), timeout=2)
            for document in documents:
                if document.owner_id == owner_id:
                    document.owner_name = found.account.username

    await asyncio.gather(*map(name, {document.owner_id for document in documents if not document.owned}))
    return reply


routes = Routes("documents", peer="documents", service=pb.DESCRIPTOR.services_by_name["DocumentsService"])


async def _with_its_copies(request: Request, message: pb.DeleteDocumentRequest, send: Send) -> Any:
    """If the interview service is out of reach, the documents service tells it later."""
    reply = await send()
    with suppress(Unavailable):
        sources = SourcesServiceStub(edge_of(request).mesh.channel("interview"))
        await sources.ForgetDeleted(ForgetDeletedRequest(user_id=message.caller.user_id, document_id=message.id))
    return reply


routes.rpc("GET /v1/documents", "ListDocuments", around=_naming_owners)
routes.rpc("GET /v1/documents/{id}", "GetDocument", reply="document", deadline_seconds=35, around=_naming_owners)
routes.rpc("GET /v1/storage", "GetStorage")
routes.rpc("DELETE /v1/documents/{id}", "DeleteDocument", status=204, deadline_seconds=120, around=_with_its_copies)
routes.rpc("GET /v1/documents/{id}/text", "GetText")
routes.rpc("PUT /v1/documents/{id}/text", "CorrectText", reply="document", policy=STARTS_A_JOB, deadline_seconds=15)
routes.rpc("POST /v1/documents/{id}/reparse", "ReparseDocument", reply="document", status=202, policy=STARTS_A_JOB)
routes.rpc("PUT /v1/documents/{id}/sharing", "ShareDocument", reply="document")
routes.rpc("GET /v1/documents/{id}/questions", "ListQuestions")
routes.rpc("GET /v1/documents/{id}/structure", "GetStructure")
routes.rpc("PUT /v1/documents/{id}/structure", "CorrectStructure", policy=Policy(max_body_bytes=2 * MB))
routes.rpc("GET /v1/documents/{id}/table", "GetTable")
routes.rpc("PUT /v1/documents/{id}/table", "CorrectTable", reply="document", policy=STARTS_A_JOB, deadline_seconds=15)
routes.rpc("GET /v1/documents/{id}/passages/{chunk}", "GetPassage")
routes.rpc("POST /v1/uploads", "StartUpload", reply="document", policy=STARTS_A_JOB)
routes.rpc("POST /v1/uploads/{id}/complete", "CompleteUpload", reply="document", status=202, deadline_seconds=120)
routes.rpc("POST /v1/library/search", "Search", policy=Policy(limit="model"), deadline_seconds=60)
routes.rpc("GET /v1/admin/indexes", "ListIndexes", policy=ADMIN)
routes.rpc("POST /v1/admin/indexes", "BuildIndex", reply="index", status=202, policy=ADMIN)
routes.rpc("POST /v1/admin/indexes/{id}/activate", "ActivateIndex", reply="index", policy=ADMIN)
routes.rpc("DELETE /v1/admin/indexes/{id}", "DeleteIndex", status=204, policy=ADMIN, deadline_seconds=360)


def _documents(request: Request) -> Any:
    return DocumentsServiceStub(edge_of(request).mesh.channel("documents"))


@routes.handler("POST /v1/documents", policy=WHOLE_FILE, status_code=202, response_model=DOCUMENT)
async def create_document(
    request: Request,
    kind: Annotated[
        Literal["resume", "job", "notes", "questions"], BeforeValidator(lambda kind: str(kind).lower()), Form()
    ],
    file: Annotated[UploadFile, File(description="At most 200 MB for notes, and 20 MB for the other kinds.")],
) -> Response:
    """Stores a file and queues it for reading. The same file and kind from one user gives the same document."""
    message = pb.CreateDocumentRequest(
        caller=caller_of(request),
        kind=pb.DocumentKind.Value(f"DOCUMENT_KIND_{kind.upper()}"),
        filename=file.filename or "",
        size_bytes=file.size or 0,
    )
    call = _documents(request).CreateDocument(timeout=TRANSFER_SECONDS)
    try:
        # A refusal ends the call early, and awaiting it gives the reason.
        with suppress(asyncio.InvalidStateError):
            await call.write(message)
            while data := await file.read(MB):
                await call.write(pb.CreateDocumentRequest(data=data))
            await call.done_writing()
        return json_response((await call).document, 202)
    finally:
        call.cancel()


@routes.handler(
    "PUT /v1/uploads/{id}/parts/{number}",
    response_model=DOCUMENT,
    openapi_extra={"requestBody": {"required": True, "content": BYTES}},
)
async def put_part(
    request: Request,
    id: Annotated[str, Path(description="The document's id.")],
    number: Annotated[int, Path(ge=0, lt=2**31, description="The part's number, counted from 0.")],
    sha256: Annotated[str, Query(max_length=64, description="The part's SHA-256 in hexadecimal.")] = "",
) -> Response:
    """Stores one part of a chunked upload. Parts may come in any order, at once, and more than once."""
    part = pb.PutPartRequest(caller=caller_of(request), id=id, number=number, data=await request.body(), sha256=sha256)
    return json_response((await _documents(request).PutPart(part, timeout=30)).document)


@routes.handler("GET /v1/documents/{id}/original", response_class=Response, responses={200: {"content": BYTES}})
async def get_original(request: Request, id: Annotated[str, Path(description="The document's id.")]) -> Response:
    """The file as it was uploaded, as a download. Only PDFs and raster images are sent with their own media type."""
    wanted = pb.ReadOriginalRequest(caller=caller_of(request), id=id)
    messages = aiter(_documents(request).ReadOriginal(wanted, timeout=TRANSFER_SECONDS))
    first = await anext(messages)

    async def data() -> AsyncIterator[bytes]:
        yield first.data
        async for message in messages:
            yield message.data

    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(first.document.filename, safe='')}",
        "Content-Length": str(first.document.size_bytes),
    }
    return StreamingResponse(data(), media_type=first.media_type, headers=NEVER_RUN | headers)
