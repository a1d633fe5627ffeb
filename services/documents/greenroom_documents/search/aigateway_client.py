"""Embeddings and reranking, through the AI gateway."""

from dataclasses import dataclass

from greenroom.aigateway.v1 import aigateway_pb2 as ai
from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceStub
from greenroom.common.v1.common_pb2 import Caller
from greenroom_common.mesh import Mesh

# A searcher would rather have keyword results now than better ones much later.
QUERY_SECONDS = 3
RERANK_SECONDS = 5
BATCH_SECONDS = 120


@dataclass(frozen=True)
class Vectors:
    dimensions: int
    data: bytes
    """Unit-length rows of little-endian float32."""


class AiGatewayClient:
    def __init__(self, mesh: Mesh) -> None:
        self._gateway = AiGatewayServiceStub(mesh.channel("aigateway"))

    async def embedding_model(self) -> str:
        stages = (await self._gateway.ListStages(ai.ListStagesRequest())).stages
        return next((str(stage.model) for stage in stages if stage.stage == ai.STAGE_EMBEDDING), "")

    async def embed_query(self, caller: Caller, model: str, query: str) -> Vectors:
        request = ai.EmbedRequest(caller=caller, texts=[query], model=model)
        reply = await self._gateway.Embed(request, timeout=QUERY_SECONDS)
        return Vectors(reply.dimensions, reply.vectors)

    async def embed_passages(self, owner_id: str, model: str, texts: list[str]) -> Vectors:
        caller = Caller(user_id=owner_id)
        request = ai.EmbedRequest(caller=caller, texts=texts, model=model, priority=ai.PRIORITY_BACKGROUND)
        reply = await self._gateway.Embed(request, timeout=BATCH_SECONDS)
        return Vectors(reply.dimensions, reply.vectors)

    async def rerank(self, caller: Caller, query: str, passages: list[str]) -> list[float]:
        request = ai.RerankRequest(caller=caller, query=query, passages=passages)
        return list((await self._gateway.Rerank(request, timeout=RERANK_SECONDS)).scores)
