"""Spoken answers and spoken questions."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket

from greenroom.aigateway.v1.aigateway_pb2 import SpeakRequest
from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceStub
from greenroom.asr.v1 import asr_pb2
from greenroom.interview.v1.conversation_pb2 import GetTranscriptRequest
from greenroom.interview.v1.conversation_pb2_grpc import ConversationServiceStub
from greenroom.interview.v1.interview_pb2 import GetInterviewRequest
from greenroom.interview.v1.interview_pb2_grpc import InterviewServiceStub
from greenroom_common.errors import Conflict, GreenroomError
from greenroom_gateway.edge import Policy, caller_of, edge_of
from greenroom_gateway.transcoding import Routes
from greenroom_gateway.transcription_socket import TranscriptionSocket

# The speech stage's own deadline applies inside this one.
_SPEAK_DEADLINE_SECONDS = 600
_RECORDING: dict[str, Any] = {
    "policy": Policy(limit="model"),
    "response_class": Response,
    "responses": {200: {"description": "The recording", "content": {"audio/*": {}}}},
}

routes = Routes("speech", peer="asr", service=asr_pb2.DESCRIPTOR.services_by_name["AsrService"])
routes.rpc("GET /v1/transcriptions/provider", "GetRecognizer")


@routes.websocket("/v1/transcriptions")
async def transcribe(socket: WebSocket) -> None:
    await TranscriptionSocket(socket).serve()


@routes.handler("GET /v1/interviews/{id}/question/speech", **_RECORDING)
async def speak_question(id: str, request: Request) -> Response:
    """Reads the current question aloud. With no speech model the reply is 409 `SPEECH_NOT_CONFIGURED`."""
    interviews: Any = InterviewServiceStub(edge_of(request).mesh.channel("interview"))
    found = await interviews.GetInterview(GetInterviewRequest(caller=caller_of(request), id=id))
    return await _spoken(found.interview.question.text, request)


@routes.handler("GET /v1/interviews/{id}/transcript/speech", **_RECORDING)
async def speak_latest(id: str, request: Request) -> Response:
    """Reads aloud all that the interviewer said last. With no speech model the reply is 409 `SPEECH_NOT_CONFIGURED`."""
    conversations: Any = ConversationServiceStub(edge_of(request).mesh.channel("interview"))
    found = await conversations.GetTranscript(GetTranscriptRequest(caller=caller_of(request), id=id))
    return await _spoken(found.utterances[-1].text if found.utterances else "", request)


async def _spoken(text: str, request: Request) -> Response:
    if not text:
        raise Conflict("NO_QUESTION", "This interview has no question to read now.")
    caller = caller_of(request)
    models: Any = AiGatewayServiceStub(edge_of(request).mesh.channel("aigateway"))
    try:
        speech = await models.Speak(SpeakRequest(caller=caller, text=text), timeout=_SPEAK_DEADLINE_SECONDS)
    except GreenroomError as error:
        if error.reason != "NO_MODEL":
            raise
        raise Conflict(
            "SPEECH_NOT_CONFIGURED", "No model is bound to the speech stage. Use the device's own voice, or bind one."
        ) from None
    # The provider names the type, and a page must never be served in a recording's place.
    media_type = speech.media_type if speech.media_type.startswith("audio/") else "application/octet-stream"
    return Response(speech.audio, media_type=media_type, headers={"Cache-Control": "no-store"})
