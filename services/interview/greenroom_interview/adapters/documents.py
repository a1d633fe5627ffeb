"""Reads resumes, adverts, question lists and notes from the documents service."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from greenroom.common.v1.common_pb2 import Caller
from greenroom.documents.v1 import documents_pb2 as pb
from greenroom.documents.v1.structure_pb2 import Structure
from greenroom.interview.v1.interview_pb2 import CreateInterviewRequest
from greenroom_common.errors import Conflict, InvalidInput, NotFound, Unavailable
from greenroom_common.paging import every_page

if TYPE_CHECKING:
    from greenroom.documents.v1.documents_pb2_grpc import DocumentsServiceAsyncStub

LONG_POLL_SECONDS = 20
_KINDS = {
    "resume_id": {pb.DOCUMENT_KIND_RESUME},
    "job_id": {pb.DOCUMENT_KIND_JOB},
    "question_list_id": {pb.DOCUMENT_KIND_QUESTIONS, pb.DOCUMENT_KIND_NOTES},
    "library_document_ids": {pb.DOCUMENT_KIND_QUESTIONS, pb.DOCUMENT_KIND_NOTES},
}


def named_documents(order: CreateInterviewRequest) -> Iterator[tuple[str, str]]:
    """Each field of the order that names a document, with that document's id."""
    for name in _KINDS:
        value = getattr(order, name)
        for document_id in filter(None, [value]) if isinstance(value, str) else value:
            yield name, document_id


class Documents:
    def __init__(self, documents: "DocumentsServiceAsyncStub") -> None:
        self._documents = documents

    async def check(self, order: CreateInterviewRequest, *, wait: bool) -> None:
        """Raises unless every document named is the caller's, of the right kind and readable.

        One that is still being read passes, unless `wait` is set: then it is Unavailable after a long poll.
        """
        for name, document_id in named_documents(order):
            seconds = LONG_POLL_SECONDS if wait else 0
            request = pb.GetDocumentRequest(caller=order.caller, id=document_id, wait_seconds=seconds)
            document = (await self._documents.GetDocument(request, timeout=seconds + 10)).document
            if document.kind not in _KINDS[name]:
                kind = pb.DocumentKind.Name(document.kind).removeprefix("DOCUMENT_KIND_").lower()
                raise InvalidInput("WRONG_DOCUMENT_KIND", f"`{name}` cannot be a document of the kind `{kind}`.")
            if document.state == pb.DOCUMENT_STATE_FAILED:
                raise Conflict("DOCUMENT_FAILED", f"{document.filename}: {document.error}")
            if document.state == pb.DOCUMENT_STATE_UPLOADING:
                raise Conflict("DOCUMENT_NOT_READY", f"Finish uploading {document.filename} first.")
            if wait and document.state != pb.DOCUMENT_STATE_READY:
                raise Unavailable("DOCUMENT_NOT_READY", f"{document.filename} is still being read. Try again later.")

    async def exists(self, user_id: str, document_id: str) -> bool:
        """Among the user's own."""
        try:
            await self._documents.GetDocument(pb.GetDocumentRequest(caller=Caller(user_id=user_id), id=document_id))
        except NotFound:
            return False
        return True

    async def text(self, caller: Caller, document_id: str) -> pb.GetTextResponse:
        """Empty for an empty id."""
        if not document_id:
            return pb.GetTextResponse()
        return await self._documents.GetText(pb.GetTextRequest(caller=caller, id=document_id))

    async def structure(self, caller: Caller, document_id: str, advert: str = "") -> Structure:
        """That of the document, or else of a pasted advert."""
        if document_id:
            return (await self._documents.GetStructure(pb.GetStructureRequest(caller=caller, id=document_id))).structure
        if not advert:
            return Structure()
        request = pb.ReadStructureRequest(kind=pb.DOCUMENT_KIND_JOB, text=advert)
        return (await self._documents.ReadStructure(request)).structure

    async def listed(self, caller: Caller, document_id: str, offset: int, count: int) -> pb.ListQuestionsResponse:
        """Up to `count` of a list's questions, from `offset`."""
        request = pb.ListQuestionsRequest(caller=caller, id=document_id)
        questions: list[pb.Question] = []
        async for page in every_page(self._documents.ListQuestions, request):
            questions += page.questions
            if len(questions) >= offset + count:
                break
        return pb.ListQuestionsResponse(questions=questions[offset : offset + count], document=page.document)

    async def search(self, caller: Caller, query: str, limit: int) -> list[pb.Passage]:
        reply = await self._documents.Search(pb.SearchRequest(caller=caller, query=query, limit=limit))
        return [hit.passage for hit in reply.hits]

    async def draw(self, caller: Caller, ids: Sequence[str], count: int, seed: str) -> pb.DrawMaterialResponse:
        # Twice the passages leaves a model free to pass over those that hold nothing to ask about.
        request = pb.DrawMaterialRequest(
            caller=caller, document_ids=ids, passage_count=2 * count, question_count=count, seed=seed
        )
        return await self._documents.DrawMaterial(request, timeout=60)
