"""ChatService."""

import secrets
from collections.abc import AsyncIterator
from contextlib import aclosing
from dataclasses import dataclass

from greenroom.interview.v1 import chat_pb2 as pb
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common import paging
from greenroom_common.errors import InvalidInput, TooLarge
from greenroom_common.text.language import language_of
from greenroom_interview.adapters import attached
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.documents import Documents
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.coaching.chat.conversations import Conversations, Transcript, interviews_in
from greenroom_interview.coaching.chat.replying import Replying
from greenroom_interview.coaching.chat.tools import Tools
from greenroom_interview.domain import limits
from greenroom_interview.prompts import Prompts

MAX_QUESTION_CHARACTERS = 4000


@dataclass(frozen=True)
class ChatServicer:
    conversations: Conversations
    interviews: Interviews
    documents: Documents
    models: Models
    prompts: Prompts
    lookup_seconds: float

    async def CreateConversation(
        self, request: pb.CreateConversationRequest, _: object
    ) -> pb.CreateConversationResponse:
        limits.check_request_id(request.request_id)
        owner_id = request.caller.user_id
        if request.interview_id:
            await self.interviews.load(owner_id, request.interview_id, runtime_pb2.SCOPE_FLOW_ONLY)
        conversation_id = attached.digest(f"conversation {owner_id} {request.request_id or secrets.token_hex(16)}")
        new = pb.Conversation(id=conversation_id, interview_id=request.interview_id)
        new.created_at.GetCurrentTime()
        await self.conversations.add(owner_id, Transcript(new, []))
        stored = (await self.conversations.get(owner_id, conversation_id)).conversation
        if stored.interview_id != request.interview_id:
            raise attached.request_id_reused()
        return pb.CreateConversationResponse(conversation=stored)

    async def ListConversations(self, request: pb.ListConversationsRequest, _: object) -> pb.ListConversationsResponse:
        page, token = await self.conversations.page(
            request.caller.user_id, request.interview_id, paging.page_size(request.page_size), request.page_token
        )
        return pb.ListConversationsResponse(conversations=page, next_page_token=token)

    async def GetConversation(self, request: pb.GetConversationRequest, _: object) -> pb.GetConversationResponse:
        transcript = await self.conversations.get(request.caller.user_id, request.id)
        return pb.GetConversationResponse(conversation=transcript.conversation, messages=transcript.messages)

    async def DeleteConversation(
        self, request: pb.DeleteConversationRequest, _: object
    ) -> pb.DeleteConversationResponse:
        await self.conversations.delete(request.caller.user_id, request.id)
        return pb.DeleteConversationResponse()

    async def AskCoach(self, request: pb.AskCoachRequest, _: object) -> AsyncIterator[pb.AskCoachResponse]:
        check_question(request.text, request.request_id)
        owner_id, request_id = request.caller.user_id, request.request_id or secrets.token_hex(16)
        question = pb.ChatMessage(role=pb.CHAT_ROLE_USER, text=request.text, request_id=request_id)
        question.created_at.GetCurrentTime()
        transcript = await self.conversations.ask(owner_id, request.id, question)
        if reply := transcript.exchanges[-1].reply:
            yield pb.AskCoachResponse(delta=reply.text)
        else:
            about, language = transcript.conversation.interview_id, language_of(request.text)
            tools = Tools(self.interviews, self.documents, request.caller, about, language)
            replying = Replying(self.models, self.prompts.render("chat"), tools, transcript, self.lookup_seconds)
            async with aclosing(replying.events()) as events:
                async for event in events:
                    yield event
            replying.message.request_id = request_id
            replying.message.created_at.GetCurrentTime()
            read = interviews_in(replying.sources.all)
            reply = await self.conversations.answer(owner_id, request.id, replying.message, read)
        yield pb.AskCoachResponse(reply=reply)


def check_question(text: str, request_id: str) -> None:
    limits.check_request_id(request_id)
    if len(text) > MAX_QUESTION_CHARACTERS:
        raise TooLarge("MESSAGE_TOO_LONG", f"A message may have {MAX_QUESTION_CHARACTERS:,} characters at most.")
    if limits.is_blank(text):
        raise InvalidInput("EMPTY_MESSAGE", "The message is empty. Write a question in `text`.")
