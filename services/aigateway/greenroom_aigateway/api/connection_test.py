"""The connection test: small real calls that tell a wrong URL, key and model name apart."""

import asyncio
import io
import math
import time
from collections.abc import Awaitable, Callable, Iterable
from datetime import date
from functools import partial
from typing import TypeVar

import orjson

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom.aigateway.v1.admin_pb2 import ProviderCheck
from greenroom_aigateway.domain.config import Provider
from greenroom_aigateway.domain.failures import Fault, ProviderFailure, describe
from greenroom_aigateway.domain.stages import CHAT_STAGES, POLICIES, TEXT_STAGES, Stage
from greenroom_aigateway.flight.progress import Progress
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.providers.chat import Chat
from greenroom_aigateway.providers.clients import Clients
from greenroom_aigateway.providers.openai import RefusedField
from greenroom_aigateway.routing.failover import MAX_REWORDINGS

T = TypeVar("T")

CHECK_SECONDS = 25
LONGEST_CHECK_SECONDS = 55
LISTING_SECONDS = 4
_RULES = pb.Message(role=pb.ROLE_SYSTEM, text="This is a connection test. Do exactly as you are asked.")
_PROMPT = (
    'Reply with this JSON and nothing else: {"ok": true, "points": [{"verdict": "covered", "mark": 3}], "say": null}'
)
# Made of what the real schemas are made of: nested objects, lists, choices, bounds, nulls and optional fields.
_POINT = {
    "type": "object",
    "properties": {
        "verdict": {"type": "string", "enum": ["covered", "missed"]},
        "mark": {"type": "integer", "minimum": 0, "maximum": 5},
    },
    "required": ["verdict", "mark"],
}
_FIELDS = {
    "ok": {"type": "boolean"},
    "points": {"type": "array", "items": _POINT, "minItems": 1, "maxItems": 2},
    "say": {"anyOf": [{"type": "string", "enum": ["more"]}, {"type": "null"}]},
}
_SCHEMA = orjson.dumps({"type": "object", "properties": _FIELDS, "required": ["ok"]}).decode()
_TOOL_REQUEST = pb.GenerateRequest(
    messages=[_RULES, pb.Message(role=pb.ROLE_USER, text='Call the search tool with the query "test".')],
    tools=[
        pb.Tool(
            name="search",
            description="Searches the notes.",
            parameters_schema='{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}',
        )
    ],
)
_TOOL_CALL_TOKENS = 256
_AT_THE_URL = {Fault.UNREACHABLE, Fault.WRONG_URL}
_AT_THE_KEY = {Fault.WRONG_KEY, Fault.OUT_OF_CREDIT}
_IN_THE_REPLY = {Fault.BAD_REPLY, Fault.CUT_OFF}
_NOT_AN_ANSWER = {Fault.TIMED_OUT, Fault.OUTAGE, Fault.THROTTLED, Fault.WRONG_REGION}


async def check_provider(name: str, provider: Provider, uses: Iterable[tuple[Stage, str]]) -> list[ProviderCheck]:
    """`uses` are the stages and models that the provider serves. It has a pool of its own and no breaker."""
    distinct = dict.fromkeys((Stage.CHAT if stage in TEXT_STAGES else stage, model) for stage, model in uses)
    if not distinct:
        detail = "It has no model and no stage uses it. Give it a model name."
        return [ProviderCheck(provider=name, name="model", detail=detail, reason="WRONG_MODEL")]
    checker = _Checker(name, provider)
    try:
        for stage, model in distinct:
            if not await checker.check(stage, model):
                break
        return checker.found
    finally:
        await checker.clients.close()


class _Checker:
    def __init__(self, name: str, provider: Provider) -> None:
        self._name = name
        self._provider = provider
        self._ends_at = time.monotonic() + min(CHECK_SECONDS * provider.deadline_scale, LONGEST_CHECK_SECONDS)
        self.clients = Clients(provider)
        self.found: list[ProviderCheck] = []
        self._listed: dict[str, date | None] | None = None

    async def check(self, stage: Stage, model: str) -> bool:
        """Whether there is any point in going on."""
        outcome = await self._try(self._call(stage, model))
        failure = outcome if isinstance(outcome, ProviderFailure) else None
        fault = failure.fault if failure else None
        label = f"model {model}" if stage is Stage.CHAT else f"model {model} ({stage})"
        if not self.found:
            if failure and fault in _AT_THE_URL | _NOT_AN_ANSWER:
                return self._failed("URL", failure, f" The base URL is {self._provider.base_url}.")
            self._passed("URL", f"{self._provider.base_url} answers.")
            if failure and fault in _AT_THE_KEY:
                return self._failed("key", failure, "" if self._provider.api_key else " No key is set.")
            self._passed("key", "The key is accepted." if self._provider.api_key else "No key is needed.")
        wrote_something = stage in CHAT_STAGES and fault in _IN_THE_REPLY
        if failure and not wrote_something:
            failure.model = model
            self._failed(label, failure, await self._known_models() if fault is Fault.WRONG_MODEL else "")
            return True
        detail = "The model answers."
        if retires := (await self._listing()).get(model):
            label += f" (retires on {retires})"
            detail += f" The provider retires it on {retires}: choose another before then."
        if stage is Stage.CHAT and not failure and self._provider.kind.protocol == "openai":
            detail += await self._try_tools(model)
        self._passed(label, detail)
        if failure:
            self._failed("JSON output", failure, ' Try json_mode "object" or "prompt" if the model is a capable one.')
        elif stage in CHAT_STAGES:
            self._passed("JSON output", f"{model} writes JSON that fits a schema.")
        return True

    async def _try(self, call: Callable[[Attempt], Awaitable[T]], seconds: float = math.inf) -> T | ProviderFailure:
        rewordings = 0
        while True:
            try:
                return await self._timed(call, min(self._ends_at, time.monotonic() + seconds))
            except ProviderFailure as failure:
                rewordings += 1
                if not isinstance(failure, RefusedField) or rewordings > MAX_REWORDINGS:
                    return failure

    async def _try_tools(self, model: str) -> str:
        """What to say of them. Only a refusal fails the test, since the coach can answer without tools."""
        chat = Chat(_TOOL_REQUEST, "check", _TOOL_CALL_TOKENS, 0, streamed=True)
        reply = await self._try(partial(self.clients.generate, model, chat, pay=lambda _: None))
        if isinstance(reply, ProviderFailure) and reply.fault is Fault.REJECTED:
            self._failed("streaming", reply, "")
        elif not isinstance(reply, ProviderFailure) and reply.tool_calls:
            return " It streams and calls tools."
        return " It made no tool call when asked to, so the coach may not be able to look things up."

    def _call(self, stage: Stage, model: str) -> Callable[[Attempt], Awaitable[object]]:
        if stage is Stage.EMBEDDING:
            return partial(self.clients.openai.embed, model, ["A test."])
        if stage is Stage.RERANK:
            return partial(self.clients.openai.rerank, model, "test", ["A test.", "Something else."])
        if stage is Stage.SPEECH:
            return partial(self.clients.openai.speak, model, "A test.")
        message = pb.Message(role=pb.ROLE_USER, text=_PROMPT, images=[_picture()] if stage is Stage.DEMEANOR else [])
        request = pb.GenerateRequest(messages=[_RULES, message], json_schema=_SCHEMA)
        longest = max(POLICIES[each].max_tokens for each in (TEXT_STAGES if stage is Stage.CHAT else [stage]))
        return partial(self.clients.generate, model, Chat(request, "check", longest, 0), pay=lambda _: None)

    async def _timed(self, call: Callable[[Attempt], Awaitable[T]], ends_at: float) -> T:
        try:
            async with asyncio.timeout(None) as timer:
                return await call(
                    Attempt(timer, Progress(), ends_at=ends_at, deadline=ends_at, idle_seconds=LONGEST_CHECK_SECONDS)
                )
        except TimeoutError:
            raise ProviderFailure(Fault.TIMED_OUT) from None

    async def _listing(self) -> dict[str, date | None]:
        """Empty if the provider has no list, which is no fault."""
        if self._listed is None and self._provider.kind.protocol == "openai":
            listed = await self._try(self.clients.openai.models, LISTING_SECONDS)
            self._listed = {} if isinstance(listed, ProviderFailure) else listed
        return self._listed or {}

    async def _known_models(self) -> str:
        names = [name[:80] for name, retires in (await self._listing()).items() if retires is None]
        return f" It lists {', '.join(names[:10])}{' and more' * (len(names) > 10)}." if names else ""

    def _passed(self, name: str, detail: str) -> None:
        self.found.append(ProviderCheck(provider=self._name, name=name, ok=True, detail=detail))

    def _failed(self, name: str, failure: ProviderFailure, advice: str) -> bool:
        detail = (
            describe(self._name, failure.fault, failure.model) + advice + (f" ({failure.said})" if failure.said else "")
        )
        reason = "WRONG_URL" if failure.fault in _AT_THE_URL else failure.fault.name
        self.found.append(ProviderCheck(provider=self._name, name=name, detail=detail, reason=reason))
        return False


def _picture() -> pb.Image:
    from PIL import Image

    encoded = io.BytesIO()
    Image.new("RGB", (64, 64), "grey").save(encoded, "PNG")
    return pb.Image(media_type="image/png", data=encoded.getvalue())
