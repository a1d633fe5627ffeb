"""Carries one WebSocket to one `Transcribe` call and back."""

import asyncio
import secrets
from contextlib import suppress
from typing import Annotated, Any, Literal

import orjson
from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from greenroom.asr.v1 import asr_pb2
from greenroom.asr.v1.asr_pb2_grpc import AsrServiceStub
from greenroom_common import telemetry
from greenroom_common.errors import GreenroomError, InvalidInput, Unavailable
from greenroom_common.tasks import heartbeat
from greenroom_gateway import problems, schemas
from greenroom_gateway.edge import edge_of

START_SECONDS = 10
HEARTBEAT_SECONDS = 10
# Long enough for a slow first download. The speech service ends a started stream much sooner.
_DEADLINE_SECONDS = 3 * 3600
# A simple client may send a whole answer before it reads anything.
_UNREAD_SECONDS = 20 * 60
_AUDIO_BYTES_PER_MESSAGE = 64 * 1024


class _Start(BaseModel):
    type: Literal["start"]
    token: str = ""
    language: str = Field(max_length=35)
    sample_rate: int = Field(ge=0, lt=2**32)
    interview_id: str | None = Field(None, max_length=128)


class _Command(BaseModel):
    type: Literal["finish", "stop", "ping"]


_MESSAGE: TypeAdapter[_Start | _Command] = TypeAdapter(Annotated[_Start | _Command, Field(discriminator="type")])


class TranscriptionSocket:
    """Every conversation ends with one `final`, `stopped` or `error`, which holds the last transcript."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._transcript = asr_pb2.Transcript()
        self._client_fault: GreenroomError | None = None

    async def serve(self) -> None:
        telemetry.request_id.set(secrets.token_hex(8))
        await self._socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                ending = {"type": await self._converse()}
            except WebSocketDisconnect:
                raise
            except Exception as error:
                problem = problems.problem_of(error)
                ending = {"type": "error", "reason": problem.reason, "detail": problem.detail}
            await self._send(ending | schemas.to_json(self._transcript))
            await self._socket.close()

    async def _converse(self) -> str:
        edge, start = edge_of(self._socket), await self._receive_start()
        caller = await edge.access.admit_user(self._socket, start.token, "speech")
        opening = asr_pb2.Start(
            caller=caller, language=start.language, sample_rate=start.sample_rate, interview_id=start.interview_id or ""
        )
        speech: Any = AsrServiceStub(edge.mesh.channel("asr"))
        call = speech.Transcribe(timeout=_DEADLINE_SECONDS)
        tasks = [asyncio.create_task(self._downstream(call)), asyncio.create_task(self._upstream(call, opening))]
        try:
            async with heartbeat(HEARTBEAT_SECONDS, self._beat):
                await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            return next(task for task in tasks if task.done()).result()
        finally:
            for task in tasks:
                task.cancel()
            call.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _receive_start(self) -> _Start:
        with suppress(TimeoutError):
            if isinstance(message := await asyncio.wait_for(self._receive(), START_SECONDS), _Start):
                return message
        raise InvalidInput("INVALID_MESSAGE", f"Send `start` first, within {START_SECONDS} seconds of connecting.")

    async def _upstream(self, call: Any, opening: asr_pb2.Start) -> str:
        """Reads no further than the service has taken, so a full buffer there slows the client down."""
        # A write fails only when the call has, and the reader learns why.
        failed_write = suppress(GreenroomError, asyncio.InvalidStateError)
        with failed_write:
            await call.write(asr_pb2.TranscribeRequest(start=opening))
        finished = False
        while True:
            try:
                message = await self._receive()
                if isinstance(message, _Start):
                    raise InvalidInput(
                        "INVALID_MESSAGE", "Send `start` once, and open a new socket for each recording."
                    )
            except InvalidInput as fault:
                # The audio before a bad message is still recognised.
                self._client_fault, message = fault, _Command(type="finish")
            with failed_write:
                match message:
                    # A microphone may deliver a last frame after `finish`.
                    case bytes() if not finished:
                        for at in range(0, len(message), _AUDIO_BYTES_PER_MESSAGE):
                            await call.write(
                                asr_pb2.TranscribeRequest(audio=message[at : at + _AUDIO_BYTES_PER_MESSAGE])
                            )
                    case _Command(type="finish") if not finished:
                        finished = True
                        await call.done_writing()
                    case _Command(type="ping"):
                        await self._send({"type": "pong"})
                    case _Command(type="stop"):
                        return "stopped"

    async def _downstream(self, call: Any) -> str:
        async for response in call:
            match kind := response.WhichOneof("event"):
                case "preparing" | "started":
                    await self._send({"type": kind} | schemas.to_json(getattr(response, kind)))
                case "partial":
                    self._transcript = response.partial
                    await self._send({"type": kind} | schemas.to_json(response.partial))
                case "final":
                    self._transcript = response.final
                    if self._client_fault:
                        raise self._client_fault
                    return "final"
                case "failed":
                    self._transcript = response.failed.transcript
                    raise GreenroomError(response.failed.problem.reason, response.failed.problem.detail)
        raise Unavailable("SERVICE_UNAVAILABLE", "The speech service ended the stream. Record again to go on.")

    async def _receive(self) -> bytes | _Start | _Command:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        if (audio := event.get("bytes")) is not None:
            return bytes(audio)
        try:
            return _MESSAGE.validate_json(event["text"])
        except ValidationError as error:
            raise InvalidInput("INVALID_MESSAGE", problems.invalid_request(error.errors()[0]).detail[:300]) from None

    async def _beat(self) -> None:
        with suppress(WebSocketDisconnect):
            await self._send({"type": "heartbeat"})

    async def _send(self, message: dict[str, Any]) -> None:
        try:
            async with asyncio.timeout(_UNREAD_SECONDS):
                await self._socket.send_text(orjson.dumps(message).decode())
        except (TimeoutError, RuntimeError):  # The second is how a send is refused once the socket has closed.
            raise WebSocketDisconnect from None
