"""The interview service's side of the AI gateway."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom_interview.prompts import Prompt

if TYPE_CHECKING:
    from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceAsyncStub

# Only a backstop: each stage has its own, shorter deadline in the AI gateway.
MODEL_DEADLINE_SECONDS = 600


class Models:
    def __init__(self, aigateway: "AiGatewayServiceAsyncStub") -> None:
        self._aigateway = aigateway

    async def generate(self, request: aigateway_pb2.GenerateRequest) -> aigateway_pb2.GenerateResponse:
        return await self._aigateway.Generate(request, timeout=MODEL_DEADLINE_SECONDS)

    async def ask(
        self,
        stage: aigateway_pb2.Stage.ValueType,
        caller: Caller,
        interview_id: str,
        prompt: Prompt,
        material: Mapping[str, object],
        json_schema: str,
    ) -> aigateway_pb2.GenerateResponse:
        """The reply's text is JSON that satisfies the schema."""
        return await self.generate(
            aigateway_pb2.GenerateRequest(
                stage=stage,
                caller=caller,
                interview_id=interview_id,
                messages=prompt.messages(material),
                json_schema=json_schema,
                prompt_version=prompt.version,
            )
        )

    async def compare(self, request: aigateway_pb2.CompareRequest) -> aigateway_pb2.CompareResponse:
        return await self._aigateway.Compare(request, timeout=MODEL_DEADLINE_SECONDS)

    async def can_serve(self, stage: aigateway_pb2.Stage.ValueType) -> bool:
        """Whether a model is bound to the stage and some provider's breaker would let a call through."""
        reply = await self._aigateway.ListStages(aigateway_pb2.ListStagesRequest())
        return any(status.stage == stage and status.has_model and status.available for status in reply.stages)


def evaluator_of(reply: aigateway_pb2.GenerateResponse) -> str:
    return f"{reply.provider}/{reply.model}"
