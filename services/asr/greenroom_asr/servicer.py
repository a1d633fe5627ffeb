"""Admits streams and gets each one ready."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, contextmanager
from typing import Any

import structlog
from prometheus_client import Gauge

from greenroom.asr.v1 import asr_pb2
from greenroom.interview.v1.interview_pb2 import GetSpeechContextRequest
from greenroom_asr.hints import pick_terms
from greenroom_asr.intake import Intake
from greenroom_asr.settings import Settings
from greenroom_asr.stream import Recognizer, Seats, Stream
from greenroom_asr.text import Language
from greenroom_asr.transcription import transcribe
from greenroom_asr.voice import VoiceDetector, voice_model
from greenroom_common.errors import GreenroomError, InvalidInput, NotFound, RateLimited
from greenroom_common.server import Context

SAMPLE_RATES = range(8_000, 48_001)
_HINTS_DEADLINE_SECONDS = 2

OPEN_STREAMS = Gauge("greenroom_asr_streams", "Speech streams that are open.")
log = structlog.get_logger()


class AsrServicer:
    def __init__(self, settings: Settings, recognizer: Recognizer, interviews: Any) -> None:
        self._settings = settings
        self._recognizer = recognizer
        self._interviews = interviews
        self._seats = Seats(settings.asr_max_streams)
        self._streams_by_user: Counter[str] = Counter()

    async def GetRecognizer(
        self, request: asr_pb2.GetRecognizerRequest, context: Context
    ) -> asr_pb2.GetRecognizerResponse:
        provider = self._settings.asr_provider
        return asr_pb2.GetRecognizerResponse(
            provider=provider, external=provider != "local", max_seconds=self._settings.asr_max_seconds
        )

    async def Transcribe(
        self, requests: AsyncIterator[asr_pb2.TranscribeRequest], context: Context
    ) -> AsyncIterator[asr_pb2.TranscribeResponse]:
        settings, requests = self._settings, aiter(requests)
        start, language = _checked(await anext(requests, None))
        with self._admitted(start.caller.user_id):
            stream = Stream(language, await self._terms(start, language), start.caller.user_id)
            async for progress in self._recognizer.prepare():
                yield asr_pb2.TranscribeResponse(preparing=asr_pb2.Preparing(progress=progress))
            detector = VoiceDetector(await asyncio.to_thread(voice_model))
            intake = Intake(stream.tape, detector, sample_rate=start.sample_rate, max_seconds=settings.asr_max_seconds)
            yield asr_pb2.TranscribeResponse(started=asr_pb2.Started(provider=settings.asr_provider))
            async with aclosing(transcribe(requests, intake, stream, self._recognizer, settings)) as responses:
                async for response in responses:
                    yield response

    @contextmanager
    def _admitted(self, user_id: str) -> Iterator[None]:
        limit = self._settings.asr_max_streams_per_user
        if self._settings.rate_limits and self._streams_by_user[user_id] >= limit:
            raise RateLimited("TOO_MANY_STREAMS", f"You may have {limit} recordings open at once. End one of them.")
        with self._seats.take(), self._recognizer.reserve(), OPEN_STREAMS.track_inprogress():
            self._streams_by_user[user_id] += 1
            try:
                yield
            finally:
                self._streams_by_user -= Counter([user_id])

    async def _terms(self, start: asr_pb2.Start, language: Language) -> list[str]:
        if not start.interview_id:
            return []
        request = GetSpeechContextRequest(caller=start.caller, interview_id=start.interview_id)
        try:
            texts = await self._interviews.GetSpeechContext(request, timeout=_HINTS_DEADLINE_SECONDS)
        except (NotFound, InvalidInput):
            raise
        except GreenroomError as error:
            log.warning("recognising without hints", reason=error.reason)
            return []
        background = f"{texts.resume_text}\n{texts.job_description}"
        return await asyncio.to_thread(pick_terms, language, question=texts.question_text, background=background)


def _checked(request: asr_pb2.TranscribeRequest | None) -> tuple[asr_pb2.Start, Language]:
    if request is None or not request.HasField("start"):
        raise InvalidInput("INVALID_MESSAGE", "The first message must be `start`.")
    if request.start.sample_rate not in SAMPLE_RATES:
        raise InvalidInput(
            "INVALID_SAMPLE_RATE", f"`sample_rate` must be from {SAMPLE_RATES[0]} to {SAMPLE_RATES[-1]}."
        )
    try:
        return request.start, Language(re.split("[-_]", request.start.language.lower())[0])
    except ValueError:
        raise InvalidInput("UNSUPPORTED_LANGUAGE", "`language` must be `en` or `zh`.") from None
