"""A chat call and its outcome, whichever protocol carries them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Protocol

from greenroom.aigateway.v1.aigateway_pb2 import GenerateRequest, ToolCall, Usage
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.providers.replies import ThinkingFilter

IMAGE_TOKENS = 1000


@dataclass(frozen=True)
class Chat:
    request: GenerateRequest
    stage: str
    max_tokens: int
    temperature: float
    streamed: bool = False
    mistakes: list[str] = field(default_factory=list, compare=False)
    """What was wrong with each earlier reply to this call."""
    short_of_room: set[tuple[str, str]] = field(default_factory=set, compare=False)
    """The addresses and models whose context cannot hold this prompt and `max_tokens` as well."""

    @property
    def schema_note(self) -> str:
        note = f"Reply with JSON only, matching this JSON Schema:\n{self.request.json_schema}"
        return f"{note}\nYour last reply could not be used. {self.mistakes[-1]}" if self.mistakes else note

    def estimate_prompt_tokens(self) -> int:
        messages = self.request.messages
        images = sum(len(message.images) for message in messages)
        return estimate_tokens(message.text for message in messages) + images * IMAGE_TOKENS


@dataclass
class Completion:
    """Filled in as the reply arrives, so that one which breaks off can still be paid for."""

    pieces: list[str] = field(default_factory=list)
    finish_reason: str = ""
    tool_calls: list[ToolCall] = field(default_factory=list)
    usage: Usage | None = None
    _filter: ThinkingFilter = field(default_factory=ThinkingFilter)

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    def stream(self, piece: str, attempt: Attempt) -> None:
        attempt.heard()
        if visible := self._filter.feed(piece):
            self.pieces.append(visible)
            attempt.emit(visible)

    def end_stream(self) -> None:
        self.pieces.append(self._filter.rest())


class ChatClient(Protocol):
    async def chat(self, model: str, chat: Chat, attempt: Attempt, completion: Completion) -> None: ...


def estimate_tokens(texts: Iterable[str]) -> int:
    """Three bytes of UTF-8 are one Chinese character or most of an English word."""
    return sum(len(text.encode()) // 3 + 1 for text in texts)


def usage_in(document: dict[str, Any]) -> Usage | None:
    """None unless the counts are believable."""
    usage = document.get("usage")
    if not isinstance(usage, dict):
        return None
    counts: list[Any] = [usage.get("prompt_tokens") or usage.get("total_tokens"), usage.get("completion_tokens") or 0]
    if not all(isinstance(count, int) and 0 <= count < 10**9 for count in counts):
        return None
    return Usage(prompt_tokens=counts[0], completion_tokens=counts[1])
