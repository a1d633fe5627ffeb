"""The connection test: small real calls that tell a wrong URL, key and model name apart."""

import asyncio
import io
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom.aigateway.v1.admin_pb2 import ProviderCheck
from greenroom_aigateway.domain.config import Provider
from greenroom_aigateway.domain.failures import Fault, ProviderFailure, describe
from greenroom_aigateway.domain.stages import CHAT_STAGES, TEXT_STAGES, Stage
from greenroom_aigateway.flight.progress import Progress
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.providers.chat import Chat
from greenroom_aigateway.providers.clients import Clients
from greenroom_aigateway.providers.openai import RefusedField
from greenroom_aigateway.routing.failover import MAX_REWORDINGS

T = TypeVar("T")

CHECK_SECONDS = 25
LONGEST_CHECK_SECONDS = 55
_PROMPT = 'Reply with exactly this JSON and nothing else: {"ok": true}'
_SCHEMA = '{"type":"object","properties":{"ok":{"type":"boolean"}},"required":["ok"],"additionalProperties":false}'
_AT_THE_URL = {Fault.UNREACHABLE, Fault.WRONG_URL}
_AT_THE_KEY = {Fault.WRONG_KEY, Fault.OUT_OF_CREDIT}
_IN_THE_REPLY = {Fault.BAD_REPLY, Fault.CUT_OFF}
_NOT_AN_ANSWER = {Fault.TIMED_OUT, Fault.OUTAGE, Fault.THROTTLED}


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

    async def check(self, stage: Stage, model: str) -> bool:
        """Whether there is any point in going on."""
        failure = await self._try(stage, model)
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
            self._failed(label, failure, await self._known_models() if fault is Fault.WRONG_MODEL else "")
            return True
        self._passed(label, "The model answers.")
        if failure:
            self._failed("JSON output", failure, ' Try json_mode "object" or "prompt" if the model is a capable one.')
        elif stage in CHAT_STAGES:
            self._passed("JSON output", f"{model} writes JSON that fits a schema.")
        return True

    async def _try(self, stage: Stage, model: str) -> ProviderFailure | None:
        failure = None
        for _ in range(MAX_REWORDINGS + 1):
            try:
                await self._timed(partial(self._call, stage, model))
                return None
            except ProviderFailure as error:
                failure = error
                if not isinstance(error, RefusedField):
                    break
        return failure

    async def _call(self, stage: Stage, model: str, attempt: Attempt) -> None:
        if stage is Stage.EMBEDDING:
            await self.clients.openai.embed(model, ["A test."], attempt)
        elif stage is Stage.RERANK:
            await self.clients.openai.rerank(model, "test", ["A test.", "Something else."], attempt)
        elif stage is Stage.SPEECH:
            await self.clients.openai.speak(model, "A test.", attempt)
        else:
            message = pb.Message(
                role=pb.ROLE_USER, text=_PROMPT, images=[_picture()] if stage is Stage.DEMEANOR else []
            )
            request = pb.GenerateRequest(messages=[message], json_schema=_SCHEMA)
            await self.clients.generate(model, Chat(request, "check", 1024, 0), attempt, lambda _: None)

    async def _timed(self, call: Callable[[Attempt], Awaitable[T]]) -> T:
        ends_at = self._ends_at
        try:
            async with asyncio.timeout(None) as timer:
                return await call(
                    Attempt(timer, Progress(), ends_at=ends_at, deadline=ends_at, idle_seconds=LONGEST_CHECK_SECONDS)
                )
        except TimeoutError:
            raise ProviderFailure(Fault.TIMED_OUT) from None

    async def _known_models(self) -> str:
        with suppress(ProviderFailure):
            if self._provider.kind.protocol == "openai" and (names := await self._timed(self.clients.openai.models)):
                return f" It lists {', '.join(name[:80] for name in names[:10])}{' and more' * (len(names) > 10)}."
        return ""

    def _passed(self, name: str, detail: str) -> None:
        self.found.append(ProviderCheck(provider=self._name, name=name, ok=True, detail=detail))

    def _failed(self, name: str, failure: ProviderFailure, advice: str) -> bool:
        detail = describe(self._name, failure.fault) + advice + (f" ({failure.said})" if failure.said else "")
        reason = "WRONG_URL" if failure.fault in _AT_THE_URL else failure.fault.name
        self.found.append(ProviderCheck(provider=self._name, name=name, detail=detail, reason=reason))
        return False


def _picture() -> pb.Image:
    from PIL import Image

    encoded = io.BytesIO()
    Image.new("RGB", (64, 64), "grey").save(encoded, "PNG")
    return pb.Image(media_type="image/png", data=encoded.getvalue())
