"""The interview service's client of the AI gateway."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from contextlib import aclosing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom_common.errors import GreenroomError
from greenroom_interview.adapters.replies import Reply, json_so_far
from greenroom_interview.prompts import Prompt

if TYPE_CHECKING:
    from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceAsyncStub

# Only a backstop: each stage has its own, shorter deadline in the AI gateway.
MODEL_DEADLINE_SECONDS = 600

LONGEST_BEGINNING = 4000
Watch = Callable[[Any], Awaitable[bool]]
ReplyT = TypeVar("ReplyT", bound=Reply)


@dataclass(frozen=True)
class Models:
    aigateway: "AiGatewayServiceAsyncStub"

    async def generate(self, request: aigateway_pb2.GenerateRequest) -> aigateway_pb2.GenerateResponse:
        return await self.aigateway.Generate(request, timeout=MODEL_DEADLINE_SECONDS)

    async def stream(
        self, request: aigateway_pb2.GenerateRequest
    ) -> AsyncGenerator[aigateway_pb2.GenerateStreamResponse]:
        """Closing it early ends the model's call."""
        streamed = aigateway_pb2.GenerateStreamRequest(request=request)
        call = self.aigateway.GenerateStream(streamed, timeout=MODEL_DEADLINE_SECONDS)
        try:
            async for event in call:
                yield event
        finally:
            call.cancel()

    async def ask(
        self,
        stage: aigateway_pb2.Stage.ValueType,
        caller: Caller,
        interview_id: str,
        prompt: Prompt,
        material: Mapping[str, object],
        reply_type: type[ReplyT],
        *,
        jpeg: bytes = b"",
        priority: aigateway_pb2.Priority.ValueType = aigateway_pb2.PRIORITY_UNSPECIFIED,
        watch: Watch | None = None,
    ) -> tuple[ReplyT, str]:
        """Returns the reply, and the name of the model that wrote it.

        `watch` is shown the unchecked beginning of the reply as it grows, until it returns True.
        """
        request = aigateway_pb2.GenerateRequest(
            stage=stage,
            caller=caller,
            interview_id=interview_id,
            messages=prompt.messages(material),
            json_schema=reply_type.schema_text(),
            prompt_version=prompt.version,
            priority=priority,
        )
        if jpeg:
            request.messages[-1].images.add(media_type="image/jpeg", data=jpeg)
        reply = await (self._watched(request, watch) if watch else self.generate(request))
        return reply_type.model_validate_json(reply.text), evaluator_of(reply)

    async def _watched(self, request: aigateway_pb2.GenerateRequest, watch: Watch) -> aigateway_pb2.GenerateResponse:
        text, watching = "", True
        try:
            async with aclosing(self.stream(request)) as events:
                async for event in events:
                    if event.HasField("done"):
                        return event.done
                    text += event.delta
                    watching = watching and len(text) <= LONGEST_BEGINNING and not await watch(json_so_far(text))
        except GreenroomError:
            if not text:
                raise
        # Once it has begun, a stream is neither retried nor failed over, but a whole reply is.
        return await self.generate(request)

    async def write(self, request: aigateway_pb2.WriteRequest, patience_seconds: float) -> AsyncGenerator[str]:
        """The examiner's text. Closing it early stops the examiner."""
        call = self.aigateway.Write(request, timeout=patience_seconds)
        try:
            async for reply in call:
                yield reply.delta
        finally:
            call.cancel()

    async def compare(self, request: aigateway_pb2.CompareRequest) -> aigateway_pb2.CompareResponse:
        return await self.aigateway.Compare(request, timeout=MODEL_DEADLINE_SECONDS)

    async def can_serve(self, stage: aigateway_pb2.Stage.ValueType) -> bool:
        """Whether a model is bound to the stage and some provider's breaker would let a call through."""
        reply = await self.aigateway.ListStages(aigateway_pb2.ListStagesRequest())
        return any(status.stage == stage and status.has_model and status.available for status in reply.stages)

    async def can_score(self) -> bool:
        """Whether the best evaluator that this installation has is there: a provider, or else the examiner."""
        return await self.can_serve(aigateway_pb2.STAGE_EVALUATION) or await self.examiner_scores()

    async def examiner_scores(self) -> bool:
        reply = await self.aigateway.ListStages(aigateway_pb2.ListStagesRequest())
        bound = any(status.stage == aigateway_pb2.STAGE_EVALUATION and status.has_model for status in reply.stages)
        return reply.examiner.state == aigateway_pb2.EXAMINER_STATE_READY and not bound


def evaluator_of(reply: aigateway_pb2.GenerateResponse) -> str:
    return f"{reply.provider}/{reply.model}"
