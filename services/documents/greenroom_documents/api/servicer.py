"""The documents service's RPCs."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from greenroom.common.v1.common_pb2 import Caller, PurgeRequest, PurgeResponse
from greenroom.documents.v1 import documents_pb2 as pb
from greenroom_common.errors import Conflict, Forbidden, InvalidInput, require_admin
from greenroom_documents.api import views
from greenroom_documents.api.reading import Reading
from greenroom_documents.api.understanding import Understanding
from greenroom_documents.ingest.editing import Editing
from greenroom_documents.ingest.intake import Intake
from greenroom_documents.ingest.uploads import Uploads, drained
from greenroom_documents.readers.formats import HEAD_BYTES, media_type_of
from greenroom_documents.search.aigateway_client import AiGatewayClient
from greenroom_documents.search.embedding import Embedder
from greenroom_documents.search.finder import Search
from greenroom_documents.store.files import Files
from greenroom_documents.store.indexes import Indexes
from greenroom_documents.store.records import Record, Records, State, not_found, require_ready
from greenroom_documents.store.removal import Removal
from greenroom_documents.store.space import Space


@dataclass(frozen=True)
class DocumentsServicer:
    records: Records
    files: Files
    uploads: Uploads
    editing: Editing
    reading: Reading
    understanding: Understanding
    removal: Removal
    intake: Intake
    search: Search
    indexes: Indexes
    embedder: Embedder
    gateway: AiGatewayClient
    space: Space

    async def CreateDocument(
        self, requests: AsyncIterator[pb.CreateDocumentRequest], _: object
    ) -> pb.CreateDocumentResponse:
        messages = aiter(requests)
        first = await anext(messages, pb.CreateDocumentRequest())

        async def pieces() -> AsyncIterator[bytes]:
            received = len(first.data)
            yield first.data
            async for message in messages:
                received += len(message.data)
                yield message.data
            # A sender that dies looks like one that has finished.
            if first.size_bytes and received != first.size_bytes:
                raise InvalidInput("UPLOAD_INCOMPLETE", "The file did not arrive whole. Send it again.")

        async with drained(messages):
            record = await self.uploads.store_whole(first.caller, views.kind_of(first.kind), first.filename, pieces())
        return pb.CreateDocumentResponse(document=await self._shown(record, first.caller))

    async def StartUpload(self, request: pb.StartUploadRequest, _: object) -> pb.StartUploadResponse:
        kind = views.kind_of(request.kind)
        record = await self.uploads.start(request.caller, kind, request.filename, request.size_bytes, request.sha256)
        return pb.StartUploadResponse(document=await self._shown(record, request.caller))

    async def PutPart(self, request: pb.PutPartRequest, _: object) -> pb.PutPartResponse:
        record = await self.uploads.put_part(request.caller, request.id, request.number, request.data, request.sha256)
        return pb.PutPartResponse(document=await self._shown(record, request.caller))

    async def CompleteUpload(self, request: pb.CompleteUploadRequest, _: object) -> pb.CompleteUploadResponse:
        record = await self.uploads.complete(request.caller, request.id)
        return pb.CompleteUploadResponse(document=await self._shown(record, request.caller))

    async def GetDocument(self, request: pb.GetDocumentRequest, _: object) -> pb.GetDocumentResponse:
        _check_range("wait_seconds", request.wait_seconds, 0, 25)
        record = await self.records.settled(request.caller, request.id, request.wait_seconds)
        return pb.GetDocumentResponse(document=await self._shown(record, request.caller))

    async def ListDocuments(self, request: pb.ListDocumentsRequest, _: object) -> pb.ListDocumentsResponse:
        kind = views.kind_of(request.kind) if request.kind else None
        page, token = await self.records.page(request.caller, kind, request.page_size, request.page_token)
        return pb.ListDocumentsResponse(documents=await self._all_shown(page, request.caller), next_page_token=token)

    async def GetStorage(self, request: pb.GetStorageRequest, _: object) -> pb.GetStorageResponse:
        allowance = await self.space.allowance(request.caller.user_id)
        return pb.GetStorageResponse(
            used_bytes=allowance.used_bytes, quota_bytes=allowance.quota_bytes, room_bytes=allowance.room_bytes
        )

    async def GetText(self, request: pb.GetTextRequest, _: object) -> pb.GetTextResponse:
        record = await self.records.visible(request.caller, request.id)
        text, token = await self.reading.text(record, request.page_token)
        return pb.GetTextResponse(text=text, document=await self._shown(record, request.caller), next_page_token=token)

    async def CorrectText(self, request: pb.CorrectTextRequest, _: object) -> pb.CorrectTextResponse:
        record = await self.editing.correct(request.caller, request.id, request.text, request.revision)
        return pb.CorrectTextResponse(document=await self._shown(record, request.caller))

    async def ReadOriginal(self, request: pb.ReadOriginalRequest, _: object) -> AsyncIterator[pb.ReadOriginalResponse]:
        record = await self.records.visible(request.caller, request.id)
        if record.corrected and record.owner_id != request.caller.user_id:
            # The file still holds whatever its owner took out.
            raise Forbidden("ORIGINAL_NOT_SHARED", "Its owner has corrected this document, and shares only that text.")
        if record.state == State.UPLOADING:
            require_ready(record)
        sent = 0
        async for part in self.files.read(record):
            message = pb.ReadOriginalResponse(data=part)
            if not sent:
                message.document.CopyFrom(await self._shown(record, request.caller))
                message.media_type = media_type_of(part[:HEAD_BYTES])
            sent += len(part)
            yield message
        if sent != record.size:
            raise not_found()

    async def ReparseDocument(self, request: pb.ReparseDocumentRequest, _: object) -> pb.ReparseDocumentResponse:
        record = await self.editing.reparse(
            request.caller, request.id, discard_correction=request.discard_correction, encoding=request.encoding
        )
        return pb.ReparseDocumentResponse(document=await self._shown(record, request.caller))

    async def ShareDocument(self, request: pb.ShareDocumentRequest, _: object) -> pb.ShareDocumentResponse:
        record = await self.editing.share(request.caller, request.id, request.group_id)
        return pb.ShareDocumentResponse(document=await self._shown(record, request.caller))

    async def DeleteDocument(self, request: pb.DeleteDocumentRequest, _: object) -> pb.DeleteDocumentResponse:
        await self.records.owned(request.caller, request.id)
        await self.removal.remove(request.id)
        return pb.DeleteDocumentResponse()

    async def ListQuestions(self, request: pb.ListQuestionsRequest, _: object) -> pb.ListQuestionsResponse:
        record = await self.records.visible(request.caller, request.id)
        questions, token = await self.reading.questions(record, request.page_size, request.page_token)
        shown = await self._shown(record, request.caller)
        return pb.ListQuestionsResponse(questions=questions, next_page_token=token, document=shown)

    async def GetStructure(self, request: pb.GetStructureRequest, _: object) -> pb.GetStructureResponse:
        record = await self.records.visible(request.caller, request.id)
        return pb.GetStructureResponse(structure=await self.understanding.structure(record))

    async def CorrectStructure(self, request: pb.CorrectStructureRequest, _: object) -> pb.CorrectStructureResponse:
        record = await self.records.owned(request.caller, request.id)
        await self.understanding.correct_structure(record, request.structure if request.HasField("structure") else None)
        return pb.CorrectStructureResponse(structure=await self.understanding.structure(record))

    async def ReadStructure(self, request: pb.ReadStructureRequest, _: object) -> pb.ReadStructureResponse:
        structure = await self.understanding.of_text(request.text, views.kind_of(request.kind))
        return pb.ReadStructureResponse(structure=structure)

    async def GetTable(self, request: pb.GetTableRequest, _: object) -> pb.GetTableResponse:
        record = await self.records.owned(request.caller, request.id)
        part, edits, token = await self.understanding.table(record, request.page_token)
        return pb.GetTableResponse(part=part, edits=edits, next_page_token=token)

    async def CorrectTable(self, request: pb.CorrectTableRequest, _: object) -> pb.CorrectTableResponse:
        record = await self.understanding.correct_table(request.caller, request.id, request.edits)
        return pb.CorrectTableResponse(document=await self._shown(record, request.caller))

    async def GetPassage(self, request: pb.GetPassageRequest, _: object) -> pb.GetPassageResponse:
        record = await self.records.visible(request.caller, request.id)
        return pb.GetPassageResponse(passages=await self.reading.around(record, request.chunk))

    async def DrawMaterial(self, request: pb.DrawMaterialRequest, _: object) -> pb.DrawMaterialResponse:
        _check_range("The number of document_ids", len(request.document_ids), 1, 20)
        _check_range("passage_count", request.passage_count, 0, 100)
        _check_range("question_count", request.question_count, 0, 100)
        records = await self.reading.chosen(request.caller, request.document_ids)
        return pb.DrawMaterialResponse(
            passages=await self.reading.draw_passages(records, request.passage_count, request.seed),
            questions=await self.reading.draw_questions(records, request.question_count, request.seed),
            documents=await self._all_shown(records, request.caller),
        )

    async def Search(self, request: pb.SearchRequest, _: object) -> pb.SearchResponse:
        query, limit = request.query.strip(), request.limit or 10
        _check_range("The query's length", len(query), 1, 2000)
        _check_range("The number of document_ids", len(request.document_ids), 0, 100)
        _check_range("limit", limit, 1, 50)
        results = await self.search.search(request.caller, query, list(request.document_ids), limit)
        hits = [pb.Hit(passage=views.passage(record, chunk), score=score) for record, chunk, score in results.hits]
        return pb.SearchResponse(hits=hits, used_vectors=results.used_vectors, reranked=results.reranked)

    async def ListIndexes(self, request: pb.ListIndexesRequest, _: object) -> pb.ListIndexesResponse:
        require_admin(request.caller.admin)
        registry = await self.indexes.current()
        shown = [views.index(registry, each, *await self.indexes.counts(each)) for each in registry.indexes]
        return pb.ListIndexesResponse(indexes=shown)

    async def BuildIndex(self, request: pb.BuildIndexRequest, _: object) -> pb.BuildIndexResponse:
        require_admin(request.caller.admin)
        if not (model := await self.gateway.embedding_model()):
            raise Conflict("NO_MODEL", "No embedding model is configured. Bind one to the embedding stage.")
        return pb.BuildIndexResponse(index=await self._filling(await self.indexes.build(model)))

    async def ActivateIndex(self, request: pb.ActivateIndexRequest, _: object) -> pb.ActivateIndexResponse:
        require_admin(request.caller.admin)
        await self.indexes.activate(request.id)
        return pb.ActivateIndexResponse(index=await self._filling(request.id))

    async def DeleteIndex(self, request: pb.DeleteIndexRequest, _: object) -> pb.DeleteIndexResponse:
        require_admin(request.caller.admin)
        await self.indexes.delete(request.id)
        return pb.DeleteIndexResponse()

    async def Purge(self, request: PurgeRequest, _: object) -> PurgeResponse:
        await self.removal.remove_all({"owner_id": request.user_id})
        await self.intake.drop_dead_letters(request.user_id)
        return PurgeResponse()

    async def _filling(self, index_id: str) -> pb.Index:
        await self.embedder.retry_now(index_id)
        return views.index(await self.indexes.current(), index_id, *await self.indexes.counts(index_id))

    async def _shown(self, record: Record, caller: Caller) -> pb.Document:
        return (await self._all_shown([record], caller))[0]

    async def _all_shown(self, records: list[Record], caller: Caller) -> list[pb.Document]:
        active = (await self.indexes.current()).active if any(r.embedded_in for r in records) else None
        received = {r.id: await self.files.received(r.id) for r in records if r.state == State.UPLOADING}
        return [views.document(record, caller.user_id, active, received.get(record.id)) for record in records]


def _check_range(name: str, value: float, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InvalidInput("INVALID_REQUEST", f"{name} must be from {least} to {most:,}.")
