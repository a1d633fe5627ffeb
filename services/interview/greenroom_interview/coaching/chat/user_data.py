"""Forgets, exports and imports what coaching holds about a user."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime

from greenroom.common.v1 import common_pb2
from greenroom.interview.v1 import chat_pb2
from greenroom.portability.v1.portability_pb2 import NotTaken
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common import paging, portability
from greenroom_common.errors import Conflict, NotFound
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.coaching.chat import files
from greenroom_interview.coaching.chat.conversations import Conversations, Transcript, interviews_in

KIND = "conversations"
# Each deletion of an imported interview spends an id, and the next import derives another from it.
MOST_REIMPORTS = 8


@dataclass(frozen=True)
class UserData:
    """Retries and readings are records of their interview, and go wherever it goes."""

    conversations: Conversations
    interviews: Interviews

    async def Purge(self, request: common_pb2.PurgeRequest, _: object) -> common_pb2.PurgeResponse:
        await self.conversations.purge(request.user_id)
        return common_pb2.PurgeResponse()

    async def forget_interview(self, user_id: str, interview_id: str) -> None:
        await self.conversations.forget_interview(user_id, interview_id)

    async def detach_interview(self, user_id: str, interview_id: str) -> None:
        await self.conversations.detach_interview(user_id, interview_id)

    async def forget_document(self, user_id: str, document_id: str) -> None:
        await self.conversations.forget_document(user_id, document_id)

    async def expire(self, before: datetime) -> int:
        return await self.conversations.expire(before)

    async def export(self, user_id: str) -> AsyncIterator[tuple[str, bytes]]:
        token = ""
        while True:
            page, token = await self.conversations.page(user_id, "", paging.MAX_PAGE_SIZE, token)
            for listed in page:
                if transcript := await self.conversations.find(user_id, listed.id):
                    yield f"coach/conversations/{listed.id}.json", await asyncio.to_thread(files.write, transcript)
            if not token:
                return

    async def import_file(self, file: portability.ImportedFile) -> portability.Merged:
        user_id, transcript = file.user_id, await asyncio.to_thread(files.read, file.path, file.content.read())
        conversation = transcript.conversation
        if not await self.conversations.find(user_id, conversation.id):
            conversation.id = portability.imported_id(user_id, conversation.id)
        citations = [citation for message in transcript.messages for citation in message.citations]
        holders: list[chat_pb2.Conversation | chat_pb2.Citation] = [conversation, *citations]
        present = {each: await self._present_id(user_id, each) for each in {holder.interview_id for holder in holders}}
        for holder in holders:
            holder.interview_id = present[holder.interview_id]
        for citation in citations:
            citation.document_id = file.document_id(citation.document_id)
        if await self.conversations.add(user_id, transcript):
            return portability.Merged(KIND, added=True)
        return await self._merge(user_id, transcript)

    async def _merge(self, user_id: str, exported: Transcript) -> portability.Merged:
        """Adds the questions and replies that the conversation lacks, after those that it has."""
        present, updated = await self.conversations.get(user_id, exported.conversation.id), False
        for exchange in exported.exchanges:
            place = present.position_of(exchange.question.request_id)
            if place is not None and (present.exchanges[place].reply or not exchange.reply):
                continue
            try:
                await self.conversations.ask(user_id, present.conversation.id, exchange.question)
            except Conflict as refusal:
                if refusal.reason != "CONVERSATION_FULL":
                    raise
                detail = "The conversation is full. The rest of its messages are still in the zip."
                left = NotTaken(name=present.conversation.title, reason=refusal.reason, detail=detail)
                return portability.Merged(KIND, updated=updated, not_taken=left)
            if reply := exchange.reply:
                await self.conversations.answer(user_id, present.conversation.id, reply, interviews_in(reply.citations))
            updated = True
        return portability.Merged(KIND, updated=updated)

    async def _present_id(self, user_id: str, interview_id: str) -> str:
        """The id under which the user now holds an exported interview; empty if they do not."""
        for _ in range(MOST_REIMPORTS if interview_id else 0):
            try:
                return (await self.interviews.load(user_id, interview_id, runtime_pb2.SCOPE_FLOW_ONLY)).id
            except NotFound:
                interview_id = portability.imported_id(user_id, interview_id)
        return ""
