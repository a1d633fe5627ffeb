"""ExaminerService."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing

from greenroom.aigateway.v1 import aigateway_pb2 as ai
from greenroom.examiner.v1 import examiner_pb2 as pb
from greenroom_common.errors import InvalidInput
from greenroom_common.server import Context
from greenroom_examiner.domain import Ending, Floats, Order, Priority
from greenroom_examiner.host import Host, State
from greenroom_examiner.settings import Settings

MAX_CHARACTERS = 100_000
MAX_ENDINGS = 64
MAX_SPANS = 1024
MAX_WRITTEN_TOKENS = 1024
_LONGEST_WAIT_SECONDS = 3600
_HALF_A_CHARACTER = "\ufffd"


class ExaminerServicer:
    def __init__(self, settings: Settings, host: Host) -> None:
        self._host = host
        self._layer = settings.examiner_layer

    async def Read(self, wrapped: pb.ReadRequest, context: Context) -> pb.ReadResponse:
        request = wrapped.request
        endings = [Ending(ending.user, ending.reply) for ending in request.endings]
        spans = [range(span.start, span.end) for span in request.spans]
        _check(request, endings)
        if len(spans) > MAX_SPANS or not all(0 <= span.start < span.stop <= len(request.user) for span in spans):
            raise _invalid(f"Name at most {MAX_SPANS} spans, each inside the user's message and not empty.")
        engine, prompts, _ = self._host.reader()
        order = _order(request, context, ahead=not endings, draft_key=request.draft_key)
        prompt = await asyncio.to_thread(prompts.prompt, request.system, request.user, endings, spans)
        response = ai.ReadResponse(identity=self._identity())
        if endings:
            states, span_states, response.tokens_read = await engine.read(prompt, order)
            response.states.extend(map(_state, states))
            response.span_states.extend(map(_state, span_states))
        else:
            engine.read_ahead(prompt, order)
        return pb.ReadResponse(response=response)

    async def Write(self, wrapped: pb.WriteRequest, context: Context) -> AsyncIterator[pb.WriteResponse]:
        request = wrapped.request
        endings = [Ending("", request.reply)]
        _check(request, endings)
        if not 1 <= request.max_tokens <= MAX_WRITTEN_TOKENS:
            raise _invalid(f"Ask for 1 to {MAX_WRITTEN_TOKENS} tokens.")
        engine, prompts, _ = self._host.writer()
        prompt = await asyncio.to_thread(prompts.prompt, request.system, request.user, endings)
        sent, written = 0, 0
        async with aclosing(engine.write(prompt, request.max_tokens, _order(request, context))) as progress:
            async for tokens in progress:
                text, written = prompts.text(tokens).rstrip(_HALF_A_CHARACTER), len(tokens)
                if len(text) > sent:
                    yield pb.WriteResponse(response=ai.WriteResponse(delta=text[sent:]))
                    sent = len(text)
        if written == request.max_tokens:
            yield pb.WriteResponse(response=ai.WriteResponse(cut_off=True))

    async def Prepare(self, request: pb.PrepareRequest, _: Context) -> pb.PrepareResponse:
        if request.HasField("needed"):
            self._host.need(request.needed)
        status = self._host.status
        return pb.PrepareResponse(
            status=ai.ExaminerStatus(
                state=getattr(ai, f"EXAMINER_STATE_{status.state.name}"),
                detail=status.detail,
                progress=status.progress,
                identity=self._identity() if status.state is State.READY else None,
            )
        )

    async def Forget(self, request: pb.ForgetRequest, _: Context) -> pb.ForgetResponse:
        self._host.forget(request.user_id)
        return pb.ForgetResponse()

    def _identity(self) -> ai.ExaminerIdentity:
        engine, _, model = self._host.reader()
        return ai.ExaminerIdentity(model=model, quantisation=engine.quantisation, layer=self._layer)


def _check(request: ai.ReadRequest | ai.WriteRequest, endings: Sequence[Ending]) -> None:
    if not request.user_id:
        raise _invalid("Name the user for whom the examiner works.")
    if len(endings) > MAX_ENDINGS:
        raise _invalid(f"Give at most {MAX_ENDINGS} endings.")
    if (
        len(request.system) + len(request.user) + sum(len(user) + len(reply) for user, reply in endings)
        > MAX_CHARACTERS
    ):
        raise InvalidInput("EXAMINER_TEXT_TOO_LONG", f"The examiner takes at most {MAX_CHARACTERS:,} characters.")


def _order(
    request: ai.ReadRequest | ai.WriteRequest, context: Context, *, ahead: bool = False, draft_key: str = ""
) -> Order:
    priority = Priority.AHEAD if ahead else Priority.BACKGROUND if request.background else Priority.INTERACTIVE
    patience = context.time_remaining()
    deadline = time.monotonic() + (_LONGEST_WAIT_SECONDS if patience is None else patience)
    return Order(request.user_id, priority, deadline, draft_key)


def _state(values: Floats) -> ai.State:
    return ai.State(values=values.tolist())


def _invalid(detail: str) -> InvalidInput:
    return InvalidInput("INVALID_MODEL_REQUEST", detail)
