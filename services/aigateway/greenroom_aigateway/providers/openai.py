"""The OpenAI-compatible API: chat, embeddings and speech, and the /rerank that most such servers add."""

import math
from array import array
from collections import defaultdict
from collections.abc import Sequence
from contextlib import aclosing, suppress
from datetime import date

import orjson
import structlog

from greenroom.aigateway.v1.aigateway_pb2 import EmbedResponse, RerankResponse, SpeakResponse, ToolCall, Usage
from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.domain.stages import Stage
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.providers.chat import Chat, Completion, estimate_tokens, usage_in
from greenroom_aigateway.providers.connection import Connection, Json, expected_shape
from greenroom_aigateway.providers.dialect import Dialect
from greenroom_aigateway.providers.openai_request import chat_body

_CHAT = "/chat/completions"
_REPLY_LENGTH_WORDS = ("max_tokens", "in the completion", "output tokens")

log = structlog.get_logger()


class RefusedField(ProviderFailure):
    """The provider refused something that a call can do without, and the next attempt will leave it out."""


class OpenAiClient:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._provider = provider = connection.provider
        self._usual = Dialect(provider.json_mode, provider.kind.length_field)
        self._dialects: dict[tuple[str, str], Dialect] = {}

    async def chat(self, model: str, chat: Chat, attempt: Attempt, completion: Completion) -> None:
        dialect = self._dialects.get((model, chat.stage), self._usual)
        served = self._provider.base_url, model
        # With no length given, the reply may fill what room there is, which is less than was asked for.
        spoken = dialect.without(dialect.length_field) if served in chat.short_of_room else dialect
        body = chat_body(self._provider, spoken, model, chat)
        try:
            with expected_shape():
                if chat.streamed:
                    await self._stream(body, chat.stage, attempt, completion)
                else:
                    _read_whole(await self._connection.fetch(_CHAT, body, chat.stage, attempt), completion)
        except ProviderFailure as failure:
            names_length = dialect.length_field in body and any(word in failure.said for word in _REPLY_LENGTH_WORDS)
            if failure.fault is Fault.TOO_LONG and names_length:
                chat.short_of_room.add(served)
                raise RefusedField(Fault.TOO_LONG, said=failure.said) from None
            if failure.fault is not Fault.REJECTED:
                raise
            plainer = dialect.without_what_was_refused(failure.said, body)
            if plainer is None:
                # The guesses did not help, so the fault lies with this request: do not hold them against others.
                self._dialects.pop((model, chat.stage), None)
                raise
            self._dialects[model, chat.stage] = plainer
            log.warning(
                "model refused part of a request",
                model=model,
                stage=chat.stage,
                now_without=sorted(plainer.omitted),
                json_mode=plainer.json_mode,
                effort=plainer.effort,
                system_role=plainer.has_system_role,
            )
            raise RefusedField(Fault.REJECTED, said=failure.said) from None

    async def embed(self, model: str, texts: Sequence[str], attempt: Attempt) -> tuple[EmbedResponse, Usage]:
        body = {"model": model, "input": list(texts), "encoding_format": "float"}
        document = await self._connection.fetch("/embeddings", body, Stage.EMBEDDING, attempt)
        vectors = array("f")
        with expected_shape():
            rows = [row["embedding"] for row in sorted(document["data"], key=lambda row: row.get("index", 0))]
            for row in rows:
                length = math.hypot(*row)
                if len(rows) != len(texts) or len(row) != len(rows[0]) or not 0 < length < math.inf:
                    raise ValueError("not one usable vector for each text")
                vectors.extend([number / length for number in row])
            response = EmbedResponse(model=model, dimensions=len(rows[0]), vectors=vectors.tobytes())
        return response, usage_in(document) or Usage(prompt_tokens=estimate_tokens(texts))

    async def rerank(
        self, model: str, query: str, passages: Sequence[str], attempt: Attempt
    ) -> tuple[RerankResponse, Usage]:
        body = {"model": model, "query": query, "documents": list(passages), "top_n": len(passages)}
        document = await self._connection.fetch("/rerank", body, Stage.RERANK, attempt)
        with expected_shape():
            scores = {result["index"]: float(result["relevance_score"]) for result in document["results"]}
            response = RerankResponse(model=model, scores=[scores[index] for index in range(len(passages))])
        return response, usage_in(document) or Usage(prompt_tokens=estimate_tokens([query, *passages]))

    async def speak(self, model: str, text: str, attempt: Attempt) -> tuple[SpeakResponse, Usage]:
        body = {"model": model, "input": text, "voice": self._provider.voice}
        audio, media_type = await self._connection.fetch_bytes("/audio/speech", body, Stage.SPEECH, attempt)
        if media_type == "application/octet-stream":
            media_type = "audio/mpeg"  # The API's default format.
        if not media_type.startswith("audio/"):
            self._connection.document(audio)
        if not audio or not media_type.startswith("audio/"):
            raise ProviderFailure(Fault.BAD_REPLY, said="The reply is not audio.")
        return SpeakResponse(audio=audio, media_type=media_type), Usage(prompt_tokens=estimate_tokens([text]))

    async def models(self, attempt: Attempt) -> dict[str, date | None]:
        """Each model that is listed, with the day on which it retires if one has been announced."""
        document = await self._connection.fetch("/models", None, "check", attempt)
        with expected_shape():
            return {str(model["id"]): _shutdown_of(model) for model in document["data"]}

    async def _stream(self, body: Json, stage: str, attempt: Attempt, completion: Completion) -> None:
        calls: dict[int, ToolCall] = defaultdict(ToolCall)
        closed = False
        async with aclosing(self._connection.events(_CHAT, body, stage, attempt)) as events:
            async for event in events:
                if closed := event is None:
                    break
                assert event is not None
                completion.usage = usage_in(event) or completion.usage
                for choice in event.get("choices") or ():
                    # A server that does not stream sends its whole message instead.
                    delta = choice.get("delta") or choice.get("message") or {}
                    if any(delta.values()):
                        completion.stream(_text_of(delta), attempt)
                    for piece in delta.get("tool_calls") or ():
                        _extend_call(calls[_place_of(piece, calls)], piece)
                    completion.finish_reason = choice.get("finish_reason") or completion.finish_reason
        if not (closed or completion.finish_reason):
            raise ProviderFailure(Fault.OUTAGE, said="The stream broke off.")
        completion.end_stream()
        completion.tool_calls = list(calls.values())


def _shutdown_of(model: Json) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(str(model.get("shutdown_date")))
    return None


def _place_of(piece: Json, calls: dict[int, ToolCall]) -> int:
    """Gemini numbers no calls. There a name begins a call, and any other piece continues the last."""
    if piece.get("index") is not None:
        return int(piece["index"])
    last = max(calls, default=-1)
    return last + 1 if (piece.get("function") or {}).get("name") else max(last, 0)


def _read_whole(document: Json, completion: Completion) -> None:
    if "choices" not in document:
        raise ProviderFailure(Fault.WRONG_URL, said="The reply is not a chat completion.")
    completion.usage = usage_in(document)
    choice = document["choices"][0]
    message = choice.get("message") or {}
    completion.pieces.append(_text_of(message))
    completion.finish_reason = "content_filter" if message.get("refusal") else choice.get("finish_reason") or ""
    completion.tool_calls = [_extend_call(ToolCall(), call) for call in message.get("tool_calls") or ()]


def _text_of(message: Json) -> str:
    content = message.get("content") or ""
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part.get("type") == "text")


def _extend_call(call: ToolCall, piece: Json) -> ToolCall:
    function = piece.get("function") or {}
    call.id = piece.get("id") or call.id
    call.name = function.get("name") or call.name
    call.arguments += function.get("arguments") or ""
    if extra := piece.get("extra_content"):
        call.extra_content = orjson.dumps(extra).decode()
    return call
