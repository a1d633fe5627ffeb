"""SourcesService: takes the text of deleted documents out of what was made from them."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from greenroom.portability.v1 import portability_pb2 as pb
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.errors import NotFound
from greenroom_interview.adapters.documents import Documents
from greenroom_interview.adapters.runtime import Interviews


@dataclass(frozen=True)
class SourcesServicer:
    interviews: Interviews
    documents: Documents
    forget_citations: Callable[[str, str], Awaitable[None]]

    async def ForgetDeleted(self, request: pb.ForgetDeletedRequest, _: object) -> pb.ForgetDeletedResponse:
        if request.document_id and not await self.documents.exists(request.user_id, request.document_id):
            await self.forget_citations(request.user_id, request.document_id)
        await self.forget_deleted(request.user_id)
        return pb.ForgetDeletedResponse()

    async def forget_deleted(self, user_id: str) -> None:
        """Asks which documents are gone instead of being told, so one call makes up for any that were missed."""
        is_gone = {"": False}
        async for listed in self.interviews.every(user_id):
            sources = listed.summary.resume_id, listed.summary.job_id
            for document_id in set(sources) - set(is_gone):
                is_gone[document_id] = not await self.documents.exists(user_id, document_id)
            resume_gone, advert_gone = (is_gone[each] for each in sources)
            if listed.prepared and (resume_gone or advert_gone):
                with suppress(NotFound):  # Deleted since it was listed.
                    await self._clear(user_id, listed.id, resume=resume_gone, advert=advert_gone)

    async def _clear(self, user_id: str, interview_id: str, *, resume: bool, advert: bool) -> None:
        materials = (await self.interviews.load(user_id, interview_id, runtime_pb2.SCOPE_MATERIAL_ONLY)).materials
        size = materials.ByteSize()
        if resume:
            materials.resume_text = ""
            if materials.resume_review.advice:  # It quotes the resume's lines.
                materials.resume_review.ClearField("advice")
        if advert:
            materials.job_description = ""
        if materials.ByteSize() < size:
            await self.interviews.replace_materials(user_id, interview_id, materials)
