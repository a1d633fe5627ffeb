"""AiGatewayService: each call is checked, keyed, and handed to single-flight with the work that its owner will do."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from functools import partial
from hashlib import sha256
from typing import TypeVar

from google.protobuf.message import Message

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom.common.v1.common_pb2 import Caller
from greenroom_aigateway.api import limits
from greenroom_aigateway.domain.failures import interrupted
from greenroom_aigateway.domain.stages import WIRE_STAGE, Stage, stage_of
from greenroom_aigateway.flight.ledger import FlightKey
from greenroom_aigateway.flight.progress import Progress
from greenroom_aigateway.flight.single_flight import Flight, Job, SingleFlight
from greenroom_aigateway.guards.admission import Priority
from greenroom_aigateway.local.provider import LocalModels
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.providers.chat import Chat, estimate_tokens
from greenroom_aigateway.providers.examiner import Examiner
from greenroom_aigateway.routing.catalog import Route
from greenroom_aigateway.routing.config_store import ConfigStore
from greenroom_aigateway.routing.dispatch import Dispatcher, Order, Pay
from greenroom_aigateway.routing.lanes import Lane, Lanes
from greenroom_common.errors import Conflict, GreenroomError, Unavailable
from greenroom_common.server import Context

M = TypeVar("M", bound=Message)

FOLLOWER_GRACE_SECONDS = 5


class AiGateway:
    def __init__(
        self,
        config: ConfigStore,
        flights: SingleFlight,
        dispatcher: Dispatcher,
        lanes: Lanes,
        local: LocalModels,
        examiner: Examiner,
    ) -> None:
        self._config = config
        self._flights = flights
        self._dispatcher = dispatcher
        self._lanes = lanes
        self._local = local
        self._examiner = examiner

    async def Generate(self, request: pb.GenerateRequest, _: Context) -> pb.GenerateResponse:
        return pb.GenerateResponse.FromString(await self._generation(request, streamed=False).result())

    async def GenerateStream(
        self, request: pb.GenerateStreamRequest, _: Context
    ) -> AsyncIterator[pb.GenerateStreamResponse]:
        flight = self._generation(request.request, streamed=True)
        sent = []
        async with aclosing(flight.progress.listen()) as output:
            async for delta in output:
                sent.append(delta)
                yield pb.GenerateStreamResponse(delta=delta)
        done = pb.GenerateResponse.FromString(await flight.result())
        if not request.request.json_schema:
            if not done.text.startswith(so_far := "".join(sent)):
                raise interrupted()
            if rest := done.text[len(so_far) :]:
                yield pb.GenerateStreamResponse(delta=rest)
        yield pb.GenerateStreamResponse(done=done)

    async def Embed(self, request: pb.EmbedRequest, _: Context) -> pb.EmbedResponse:
        texts = list(request.texts)
        limits.check_texts(texts)
        route = self._config.catalog.embedding_route(request.model)
        if not route.targets and request.model != self._local.embedding_model and (request.model or self._unsure()):
            raise self._no_model(f'the embedding model "{request.model[:200]}"')
        order = _order(route, request.caller, request.priority)
        flight = self._share(order, pb.EmbedRequest(texts=texts), partial(self._embed, order, texts))
        return pb.EmbedResponse.FromString(await flight.result())

    async def Compare(self, request: pb.CompareRequest, _: Context) -> pb.CompareResponse:
        limits.check_compare(request)
        order = _order(self._config.catalog.routes[Stage.EVALUATION], request.caller, request.priority)
        return pb.CompareResponse(rows=await self._local.compare(request, order.priority, order.deadline))

    async def Rerank(self, request: pb.RerankRequest, _: Context) -> pb.RerankResponse:
        query, passages = request.query, list(request.passages)
        limits.check_texts([query])
        limits.check_texts(passages)
        content = await self._ask(
            Stage.RERANK,
            request,
            estimate_tokens([query] * len(passages) + passages),
            lambda lane, model, attempt: lane.clients.openai.rerank(model, query, passages, attempt),
        )
        return pb.RerankResponse.FromString(content)

    async def Speak(self, request: pb.SpeakRequest, _: Context) -> pb.SpeakResponse:
        limits.check_texts([request.text], limits.MAX_SPEECH_CHARACTERS)
        content = await self._ask(
            Stage.SPEECH,
            request,
            estimate_tokens([request.text]),
            lambda lane, model, attempt: lane.clients.openai.speak(model, request.text, attempt),
        )
        return pb.SpeakResponse.FromString(content)

    async def Read(self, request: pb.ReadRequest, context: Context) -> pb.ReadResponse:
        return await self._examiner.read(request, context.time_remaining())

    def Write(self, request: pb.WriteRequest, context: Context) -> AsyncIterator[pb.WriteResponse]:
        return self._examiner.write(request, context.time_remaining())

    async def ListStages(self, _request: pb.ListStagesRequest, _: Context) -> pb.ListStagesResponse:
        stages = map(self._status, self._config.catalog.routes.values())
        return pb.ListStagesResponse(stages=stages, examiner=self._examiner.status)

    def _generation(self, request: pb.GenerateRequest, *, streamed: bool) -> Flight:
        stage = stage_of(request.stage)
        limits.check_generate(request, stage)
        route = self._config.catalog.routes[stage]
        if not route.targets:
            raise self._no_model(f"the {stage} stage")
        order = _order(route, request.caller, request.priority)
        request.ClearField("priority")  # Being more urgent does not make it another request.
        policy = route.policy
        temperature = request.temperature if request.HasField("temperature") else policy.temperature
        chat = Chat(request, stage.value, request.max_tokens or policy.max_tokens, temperature, streamed)
        work = partial(self._generate, order, chat)
        return self._share(order, request, work, interview_id=request.interview_id, streamed=streamed)

    async def _generate(self, order: Order, chat: Chat, progress: Progress) -> bytes:
        async def perform(lane: Lane, model: str, attempt: Attempt, pay: Pay) -> bytes:
            response = await lane.clients.generate(model, chat, attempt, pay)
            response.provider = lane.name
            return response.SerializeToString()

        return await self._dispatcher.call(order, progress, chat.estimate_prompt_tokens() + chat.max_tokens, perform)

    async def _embed(self, order: Order, texts: list[str], progress: Progress) -> bytes:
        if not order.route.targets:
            whole = await self._local.embed(order.caller.user_id, texts, order.priority, order.deadline, progress)
            return whole.SerializeToString()
        size = order.route.embedding_batch
        parts = []
        for start in range(0, len(texts), size):
            some = texts[start : start + size]
            perform = partial(_paid, partial(_embed_some, some))
            parts.append(await self._dispatcher.call(order, progress, estimate_tokens(some), perform))
        if len({part.dimensions for part in parts}) > 1:
            raise Conflict("MODEL_MISCONFIGURED", "The embedding providers give vectors of different lengths.")
        parts[0].vectors = b"".join(part.vectors for part in parts)
        return parts[0].SerializeToString()

    async def _ask(
        self,
        stage: Stage,
        request: pb.RerankRequest | pb.SpeakRequest,
        most_tokens: int,
        ask: Callable[[Lane, str, Attempt], Awaitable[tuple[Message, pb.Usage]]],
    ) -> bytes:
        route = self._config.catalog.routes[stage]
        if not route.targets:
            raise self._no_model(f"the {stage} stage")
        order = _order(route, request.caller, pb.PRIORITY_INTERACTIVE)

        async def work(progress: Progress) -> bytes:
            response = await self._dispatcher.call(order, progress, most_tokens, partial(_paid, ask))
            return response.SerializeToString()

        return await self._share(order, request, work).result()

    def _share(
        self,
        order: Order,
        request: Message,
        work: Callable[[Progress], Awaitable[bytes]],
        *,
        interview_id: str = "",
        streamed: bool = False,
    ) -> Flight:
        route = order.route
        digest = sha256(request.SerializeToString(deterministic=True))
        digest.update(route.fingerprint or self._local.fingerprint)
        name = f"{route.stage}:{interview_id[:64]}:{'stream:' if streamed else ''}{digest.hexdigest()[:40]}"
        key = FlightKey(order.caller.user_id, name)
        return self._flights.join(Job(key, route.policy, work, order.deadline + FOLLOWER_GRACE_SECONDS, streamed))

    def _unsure(self) -> bool:
        return not self._config.loaded

    def _no_model(self, what: str) -> GreenroomError:
        if self._unsure():
            return Unavailable("MODEL_UNAVAILABLE", "The choice of models cannot be read yet. Ask again in a moment.")
        return Conflict("NO_MODEL", f"No provider serves {what}. An admin can bind one.")

    def _status(self, route: Route) -> pb.StageStatus:
        now = time.monotonic()
        lanes = [self._lanes.by_name[target.provider] for target in route.targets]
        local_model = self._local.embedding_model if route.stage is Stage.EMBEDDING else ""
        return pb.StageStatus(
            stage=WIRE_STAGE[route.stage],
            has_model=bool(lanes),
            available=any(lane.breaker.would_admit(now, last_resort=True) for lane in lanes),
            model=route.targets[0].model if lanes else local_model,
            deadline_seconds=route.deadline_seconds,
            providers=[
                pb.Recipient(
                    label=lane.provider.label,
                    host=lane.provider.host,
                    outside=lane.provider.outside,
                    model=target.model,
                )
                for lane, target in zip(lanes, route.targets, strict=True)
            ],
        )


def _order(route: Route, caller: Caller, priority: int) -> Order:
    rank = Priority.BACKGROUND if priority == pb.PRIORITY_BACKGROUND else Priority.INTERACTIVE
    return Order(route, caller, rank, time.monotonic() + route.deadline_seconds)


async def _embed_some(texts: list[str], lane: Lane, model: str, attempt: Attempt) -> tuple[pb.EmbedResponse, pb.Usage]:
    return await lane.clients.openai.embed(model, texts, attempt)


async def _paid(
    ask: Callable[[Lane, str, Attempt], Awaitable[tuple[M, pb.Usage]]],
    lane: Lane,
    model: str,
    attempt: Attempt,
    pay: Pay,
) -> M:
    response, usage = await ask(lane, model, attempt)
    pay(usage)
    return response
