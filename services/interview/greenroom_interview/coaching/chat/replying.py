"""Writes one reply: looks things up, lets the model look further, and streams what it says."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from itertools import zip_longest

import orjson

from greenroom.aigateway.v1 import aigateway_pb2 as ai
from greenroom.interview.v1 import chat_pb2 as pb
from greenroom_common.errors import GreenroomError, Unavailable
from greenroom_interview.adapters.aigateway import MODEL_DEADLINE_SECONDS, Models
from greenroom_interview.coaching.chat.conversations import Exchange, Transcript
from greenroom_interview.coaching.chat.lookups import Outcome, look_up
from greenroom_interview.coaching.chat.sources import Sources, excerpt, shortened, without_markers
from greenroom_interview.coaching.chat.tools import OFFERS, Tools
from greenroom_interview.prompts import Prompt
from greenroom_interview.texts import say

TOOL_ROUNDS = 3
HISTORY_CHARACTERS = 12_000
REPLY_TOKENS = 2048
MAX_REPLY_CHARACTERS = 20_000
PASSAGES_SHOWN = 5

Events = AsyncGenerator[pb.AskCoachResponse, None]


@dataclass
class Replying:
    """Stream `events()`; afterwards `message` is the reply."""

    models: Models
    prompt: Prompt
    tools: Tools
    transcript: Transcript
    """Its last exchange is the one to answer."""
    lookup_seconds: float
    sources: Sources = field(default_factory=Sources)
    message: pb.ChatMessage = field(default_factory=lambda: pb.ChatMessage(role=pb.CHAT_ROLE_COACH))

    async def events(self) -> Events:
        *earlier, asked = self.transcript.exchanges
        # Looking first saves the model a round, and serves one that has no tools.
        names = ["read_turns", "read_report"] if self.transcript.conversation.interview_id else []
        query = orjson.dumps({"query": asked.question.text}).decode()
        calls = [ai.ToolCall(name=name, arguments=query) for name in (*names, "search_library", "search_bank")]
        outcomes = await look_up(calls, self.tools.by_name, self.lookup_seconds)
        for call, outcome in zip(calls, outcomes, strict=True):
            yield _lookup_event(call, outcome)
        # Each lookup's best first, so that the few passages shown without a model come from all of them.
        ranks = zip_longest(*(outcome.passages for outcome in outcomes))
        found = self.sources.add(passage for rank in ranks for passage in rank if passage is not None)
        instructions, question = self.prompt.messages({"question": asked.question.text, "sources": found})
        try:
            async with aclosing(self._by_model([instructions, *_history(earlier), question])) as events:
                async for event in events:
                    yield event
        except GreenroomError as error:
            if self.message.text.strip():
                raise
            self._show_passages(model_failed=error.reason != "NO_MODEL", incomplete=any(o.error for o in outcomes))
            yield pb.AskCoachResponse(delta=self.message.text)
        else:
            self.message.text = shortened(self.message.text, MAX_REPLY_CHARACTERS)
            self.message.citations.extend(self.sources.cited_in(self.message.text))

    async def _by_model(self, messages: list[ai.Message]) -> Events:
        rounds_left = TOOL_ROUNDS
        while True:
            request = ai.GenerateRequest(
                stage=ai.STAGE_CHAT,
                caller=self.tools.caller,
                interview_id=self.transcript.conversation.id,
                messages=messages,
                prompt_version=self.prompt.version,
                max_tokens=REPLY_TOKENS,
                tools=OFFERS if rounds_left else (),
            )
            done, gap = ai.GenerateResponse(), "\n\n" if self.message.text else ""
            stream = self.models.aigateway.GenerateStream(
                ai.GenerateStreamRequest(request=request), timeout=MODEL_DEADLINE_SECONDS
            )
            try:
                async for event in stream:
                    if event.HasField("done"):
                        done = event.done
                    elif event.delta:
                        delta, gap = gap + event.delta, ""
                        self.message.text += delta
                        yield pb.AskCoachResponse(delta=delta)
            except GreenroomError as error:
                # Many local models refuse any request that offers tools.
                if error.reason != "MODEL_REFUSED" or rounds_left < TOOL_ROUNDS or self.message.text:
                    raise
                rounds_left = 0
                continue
            finally:
                stream.cancel()
            if not done.tool_calls or not rounds_left:
                if not self.message.text.strip():
                    raise Unavailable("MODEL_BAD_REPLY", "The model wrote nothing.")
                return
            rounds_left -= 1
            messages.append(ai.Message(role=ai.ROLE_ASSISTANT, text=done.text, tool_calls=done.tool_calls))
            outcomes = await look_up(done.tool_calls, self.tools.by_name, self.lookup_seconds)
            for call, outcome in zip(done.tool_calls, outcomes, strict=True):
                result = {"error": outcome.error} if outcome.error else {"sources": self.sources.add(outcome.passages)}
                messages.append(ai.Message(role=ai.ROLE_TOOL, tool_call_id=call.id, text=orjson.dumps(result).decode()))
                yield _lookup_event(call, outcome)

    def _show_passages(self, *, model_failed: bool, incomplete: bool) -> None:
        language, shown = self.tools.language, [excerpt(passage) for passage in self.sources.all[:PASSAGES_SHOWN]]
        said = {"model_failed": model_failed, "passages" if shown else "no_passages": True, "lookup_failed": incomplete}
        opening = say(language, "space").join(
            say(language, f"coach.{name}") for name, applies in said.items() if applies
        )
        self.message.text = "\n\n".join([opening, *(f"[{each.number}] {each.title}\n{each.text}" for each in shown)])
        self.message.citations.extend(shown)
        self.message.passages_only = True


def _lookup_event(call: ai.ToolCall, outcome: Outcome) -> pb.AskCoachResponse:
    lookup = pb.ChatLookup(tool=shortened(call.name, 64), found=len(outcome.passages), error=outcome.error)
    return pb.AskCoachResponse(lookup=lookup)


def _history(exchanges: Sequence[Exchange]) -> list[ai.Message]:
    """The latest answered exchanges that fit."""
    messages: list[ai.Message] = []
    room = HISTORY_CHARACTERS
    for exchange in reversed(exchanges):
        if exchange.reply:
            question, reply = exchange.question.text, shortened(without_markers(exchange.reply.text), 4000)
            if (room := room - len(question) - len(reply)) < 0:
                break
            messages[:0] = ai.Message(role=ai.ROLE_USER, text=question), ai.Message(role=ai.ROLE_ASSISTANT, text=reply)
    return messages
