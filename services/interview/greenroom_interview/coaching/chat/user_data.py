"""Forgets, exports and imports what coaching holds about a user."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime

from greenroom.common.v1 import common_pb2
from greenroom.interview.v1 import chat_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common import paging, portability
from greenroom_common.errors import NotFound
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.coaching.chat import files
from greenroom_interview.coaching.chat.conversations import Conversations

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

    async def import_file(self, file: portability.ImportedFile) -> tuple[str, bool]:
        """Returns the kind of thing in the file, and whether it was new."""
        user_id, transcript = file.user_id, await asyncio.to_thread(files.read, file.path, file.content.read())
        conversation = transcript.conversation
        if await self.conversations.find(user_id, conversation.id):
            return "conversations", False
        conversation.id = portability.imported_id(user_id, conversation.id)
        citations = [citation for message in transcript.messages for citation in message.citations]
        holders: list[chat_pb2.Conversation | chat_pb2.Citation] = [conversation, *citations]
        present = {each: await self._present_id(user_id, each) for each in {holder.interview_id for holder in holders}}
        for holder in holders:
            holder.interview_id = present[holder.interview_id]
        for citation in citations:
            if citation.document_id:
                citation.document_id = portability.imported_id(user_id, citation.document_id)
        return "conversations", await self.conversations.add(user_id, transcript)

    async def _present_id(self, user_id: str, interview_id: str) -> str:
        """The id under which the user now holds an exported interview; empty if they do not."""
        for _ in range(MOST_REIMPORTS if interview_id else 0):
            try:
                return (await self.interviews.load(user_id, interview_id, runtime_pb2.SCOPE_FLOW_ONLY)).id
            except NotFound:
                interview_id = portability.imported_id(user_id, interview_id)
        return ""
