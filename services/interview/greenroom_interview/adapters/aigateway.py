"""The interview service's client of the AI gateway."""

from collections.abc import AsyncGenerator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom_interview.adapters.replies import Reply
from greenroom_interview.prompts import Prompt

if TYPE_CHECKING:
    from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceAsyncStub

# Only a backstop: each stage has its own, shorter deadline in the AI gateway.
MODEL_DEADLINE_SECONDS = 600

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
    ) -> tuple[ReplyT, str]:
        """Returns the reply, and the name of the model that wrote it."""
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
        reply = await self.generate(request)
        return reply_type.model_validate_json(reply.text), evaluator_of(reply)

    async def compare(self, request: aigateway_pb2.CompareRequest) -> aigateway_pb2.CompareResponse:
        return await self.aigateway.Compare(request, timeout=MODEL_DEADLINE_SECONDS)

    async def can_serve(self, stage: aigateway_pb2.Stage.ValueType) -> bool:
        """Whether a model is bound to the stage and some provider's breaker would let a call through."""
        reply = await self.aigateway.ListStages(aigateway_pb2.ListStagesRequest())
        return any(status.stage == stage and status.has_model and status.available for status in reply.stages)

    async def can_score(self) -> bool:
        return await self.can_serve(aigateway_pb2.STAGE_EVALUATION)


def evaluator_of(reply: aigateway_pb2.GenerateResponse) -> str:
    return f"{reply.provider}/{reply.model}"
