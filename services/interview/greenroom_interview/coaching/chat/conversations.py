"""Conversations in MongoDB. Each is one document with its exchanges inside, so every change to it is atomic."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from pymongo import IndexModel, ReturnDocument
from pymongo.errors import DuplicateKeyError

from greenroom.interview.v1 import chat_pb2 as pb
from greenroom_common import paging
from greenroom_common.errors import Conflict, NotFound
from greenroom_common.mongo_store import Document, MongoStore
from greenroom_interview.adapters.attached import request_id_reused

MAX_EXCHANGES = 100
TITLE_CHARACTERS = 60
INDEXES = {"conversations": [IndexModel([("owner_id", 1), ("created_at", -1), ("_id", -1)]), IndexModel("active_at")]}


@dataclass(frozen=True)
class Exchange:
    question: pb.ChatMessage
    reply: pb.ChatMessage | None = None


@dataclass(frozen=True)
class Transcript:
    conversation: pb.Conversation
    exchanges: list[Exchange]

    @property
    def messages(self) -> list[pb.ChatMessage]:
        return [message for each in self.exchanges for message in (each.question, each.reply) if message]

    def position_of(self, request_id: str) -> int | None:
        return next((n for n, each in enumerate(self.exchanges) if each.question.request_id == request_id), None)


class Conversations:
    def __init__(self, mongo: MongoStore) -> None:
        self._guard, self._note_erasure = mongo.guard, mongo.note_erasure
        self._stored = mongo.collection("conversations")

    async def add(self, owner_id: str, transcript: Transcript) -> bool:
        """False if there is one with that id already."""
        conversation = transcript.conversation
        created_at = conversation.created_at.ToDatetime(UTC)
        document = {
            "_id": conversation.id,
            "owner_id": owner_id,
            "interview_id": conversation.interview_id,
            "created_at": created_at,
            "active_at": max([created_at, *(each.created_at.ToDatetime(UTC) for each in transcript.messages)]),
            "exchanges": [_stored(exchange) for exchange in transcript.exchanges],
        }
        async with self._guard():
            with suppress(DuplicateKeyError):
                await self._stored.insert_one(document)
                return True
        return False

    async def find(self, owner_id: str, conversation_id: str) -> Transcript | None:
        async with self._guard():
            document = await self._stored.find_one({"_id": conversation_id, "owner_id": owner_id})
        return _transcript(document) if document else None

    async def get(self, owner_id: str, conversation_id: str) -> Transcript:
        if transcript := await self.find(owner_id, conversation_id):
            return transcript
        raise _not_found()

    async def page(self, owner_id: str, interview_id: str, size: int, token: str) -> tuple[list[pb.Conversation], str]:
        wanted = {
            "owner_id": owner_id,
            **({"interview_id": interview_id} if interview_id else {}),
            **paging.after(token),
        }
        async with self._guard():
            found = self._stored.find(wanted, {"exchanges": {"$slice": 1}}).sort([("created_at", -1), ("_id", -1)])
            documents, next_token = paging.split_page(await found.limit(size + 1).to_list(), size)
        return [_transcript(document).conversation for document in documents], next_token

    async def ask(self, owner_id: str, conversation_id: str, question: pb.ChatMessage) -> Transcript:
        """Stores a question once, and returns the conversation up to and including that exchange."""
        has_room_and_is_new = {
            "_id": conversation_id,
            "owner_id": owner_id,
            f"exchanges.{MAX_EXCHANGES - 1}": {"$exists": False},
            "exchanges.request_id": {"$ne": question.request_id},
        }
        change = {"$push": {"exchanges": _stored(Exchange(question))}, "$currentDate": {"active_at": True}}
        async with self._guard():
            document = await self._stored.find_one_and_update(
                has_room_and_is_new, change, return_document=ReturnDocument.AFTER
            )
        transcript = _transcript(document) if document else await self.get(owner_id, conversation_id)
        position = transcript.position_of(question.request_id)
        if position is None:
            raise Conflict("CONVERSATION_FULL", f"A conversation takes {MAX_EXCHANGES} questions. Start a new one.")
        if transcript.exchanges[position].question.text != question.text:
            raise request_id_reused()
        return Transcript(transcript.conversation, transcript.exchanges[: position + 1])

    async def answer(
        self, owner_id: str, conversation_id: str, reply: pb.ChatMessage, interviews_read: Collection[str]
    ) -> pb.ChatMessage:
        """Returns the reply that stands, which is an earlier one if a copy of the request got there first."""
        unanswered = {"$elemMatch": {"request_id": reply.request_id, "reply": None}}
        change = {"exchanges.$.reply": reply.SerializeToString(), "exchanges.$.interviews": sorted(interviews_read)}
        async with self._guard():
            result = await self._stored.update_one(
                {"_id": conversation_id, "owner_id": owner_id, "exchanges": unanswered}, {"$set": change}
            )
        if result.matched_count:
            return reply
        for exchange in (await self.get(owner_id, conversation_id)).exchanges:
            if exchange.reply and exchange.reply.request_id == reply.request_id:
                return exchange.reply
        raise _not_found()

    async def delete(self, owner_id: str, conversation_id: str) -> None:
        if not await self._delete({"_id": conversation_id, "owner_id": owner_id}):
            raise _not_found()

    async def forget_interview(self, owner_id: str, interview_id: str) -> None:
        """Deletes the conversations about it and, from the others, the exchanges that read it."""
        await self._delete({"owner_id": owner_id, "interview_id": interview_id})
        kept = {
            "$filter": {
                "input": "$exchanges",
                "cond": {"$not": {"$in": [{"$literal": interview_id}, "$$this.interviews"]}},
            }
        }
        removed = {
            "$add": [{"$ifNull": ["$removed_count", 0]}, {"$subtract": [{"$size": "$exchanges"}, {"$size": kept}]}]
        }
        async with self._guard():
            await self._stored.update_many(
                {"owner_id": owner_id, "exchanges.interviews": interview_id},
                [{"$set": {"exchanges": kept, "removed_count": removed}}],
            )

    async def detach_interview(self, owner_id: str, interview_id: str) -> None:
        """For an interview that expires: a conversation about it stays for as long as it is used itself."""
        about_it = {"owner_id": owner_id, "interview_id": interview_id}
        async with self._guard():
            await self._stored.update_many(about_it, {"$set": {"interview_id": ""}})

    async def forget_document(self, owner_id: str, document_id: str) -> None:
        """Empties the citations of it. What the coach wrote in its own words stays."""
        async with self._guard(30):
            async for document in self._stored.find({"owner_id": owner_id}):
                for stored in (each["reply"] for each in document["exchanges"] if each["reply"]):
                    if _forget_passages(reply := pb.ChatMessage.FromString(stored), document_id):
                        await self._stored.update_one(
                            {"_id": document["_id"], "exchanges.reply": stored},
                            {"$set": {"exchanges.$.reply": reply.SerializeToString()}},
                        )
                        await self._note_erasure()

    async def purge(self, owner_id: str) -> None:
        await self._delete({"owner_id": owner_id})

    async def expire(self, before: datetime) -> int:
        async with self._guard():
            idle = (
                await self._stored.find({"active_at": {"$lt": before}}, ["_id"]).limit(paging.MAX_PAGE_SIZE).to_list()
            )
        return await self._delete({"_id": {"$in": [each["_id"] for each in idle]}, "active_at": {"$lt": before}})

    async def _delete(self, wanted: Document) -> int:
        async with self._guard():
            deleted = (await self._stored.delete_many(wanted)).deleted_count
        if deleted:
            await self._note_erasure()
        return deleted


def interviews_in(citations: Iterable[pb.Citation]) -> set[str]:
    return {citation.interview_id for citation in citations if citation.interview_id}


def _forget_passages(reply: pb.ChatMessage, document_id: str) -> bool:
    cited = [citation for citation in reply.citations if citation.document_id == document_id]
    for citation in cited:
        if reply.passages_only:
            reply.text = reply.text.replace(f"{citation.title}\n{citation.text}", citation.title)
        citation.text = citation.document_id = ""
    return bool(cited)


def _stored(exchange: Exchange) -> Document:
    reply = exchange.reply
    return {
        "request_id": exchange.question.request_id,
        "question": exchange.question.SerializeToString(),
        "reply": reply.SerializeToString() if reply else None,
        "interviews": sorted(interviews_in(reply.citations)) if reply else [],
    }


def _transcript(document: Document) -> Transcript:
    read = pb.ChatMessage.FromString
    exchanges = [
        Exchange(read(each["question"]), read(each["reply"]) if each["reply"] else None)
        for each in document["exchanges"]
    ]
    conversation = pb.Conversation(
        id=document["_id"],
        title=" ".join(exchanges[0].question.text.split())[:TITLE_CHARACTERS] if exchanges else "",
        interview_id=document["interview_id"],
        created_at=document["created_at"],
        removed_count=document.get("removed_count", 0),
    )
    return Transcript(conversation, exchanges)


def _not_found() -> NotFound:
    return NotFound("CONVERSATION_NOT_FOUND", "You have no such conversation. It may have been deleted.")
