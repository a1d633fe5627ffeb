"""The speech service with the smallest real Whisper, on synthesised speech."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager

import grpc
import numpy as np
import psutil
import pytest

from greenroom.asr.v1 import asr_pb2, asr_pb2_grpc
from greenroom.common.v1.common_pb2 import Caller
from greenroom.interview.v1.interview_pb2 import GetSpeechContextResponse
from greenroom_asr.iflytek.recognizer import IflytekRecognizer
from greenroom_asr.local.recognizer import LocalRecognizer
from greenroom_asr.main import Settings, prefetch
from greenroom_asr.servicer import AsrServicer
from greenroom_asr.text import words
from greenroom_common.errors import GreenroomError, NotFound, Unavailable
from greenroom_common.server import Service
from tests.support.grpc_bridge import Bridge, Refused, real_channel
from tests.support.iflytek_stand_in import StandIn, settings_for
from tests.support.speech import ANSWER, silence, speak

TINY, SMALL = "openai/whisper-tiny", "openai/whisper-small"
SECOND = "Then I wrote tests for the project."


def settings_with(**changes):
    return Settings(
        **{"service_secret": "s", "asr_live_model": TINY, "asr_final_model": TINY, "asr_workers": 1} | changes
    )


class Interviews:
    async def GetSpeechContext(self, request, timeout):
        if request.interview_id == "down":
            raise Unavailable("SERVICE_UNAVAILABLE", "")
        if (request.interview_id, request.caller.user_id) != ("mine", "ann"):
            raise NotFound("INTERVIEW_NOT_FOUND", "")
        return GetSpeechContextResponse(resume_text="Ran Redis and Grafana.", question_text="Why use Kyverno?")


@pytest.fixture(scope="module")
def local():
    prefetch(settings_with())
    speak(ANSWER)
    return LocalRecognizer(settings_with())


@pytest.fixture(scope="module")
def small(local):
    """For hints and hesitations: the smallest model pays too little heed to its prompt."""
    prefetch(settings_with(asr_final_model=SMALL))
    return LocalRecognizer(settings_with(asr_final_model=SMALL))


def service(recognizer, settings):
    servicer = AsrServicer(settings, recognizer, Interviews())
    return Service({asr_pb2.DESCRIPTOR.services_by_name["AsrService"]: servicer}, ready=lambda: True)


def start(user="ann", **fields):
    fields = {"language": "en", "sample_rate": 16_000} | fields
    return asr_pb2.TranscribeRequest(start=asr_pb2.Start(caller=Caller(user_id=user), **fields))


def audio(pcm, size=16_001):
    return [asr_pb2.TranscribeRequest(audio=pcm[at : at + size]) for at in range(0, len(pcm), size)]


async def transcribe(recognizer, requests, **changes):
    settings = settings_with(**changes)
    return await Bridge(service(recognizer, settings), settings).call("Transcribe", requests, timeout=200)


@asynccontextmanager
async def stub_for(recognizer, **changes):
    settings = settings_with(**changes)
    async with real_channel(service(recognizer, settings), settings) as channel:
        yield asr_pb2_grpc.AsrServiceStub(channel)


async def opened(stub, *requests):
    call = stub.Transcribe(timeout=200)
    for request in requests:
        await call.write(request)
    return call


async def first(call, event):
    while not (response := await call.read()).HasField(event):
        pass
    return getattr(response, event)


@pytest.mark.parametrize("sample_rate", [8_000, 44_100])
async def test_speech_at_any_rate_in_odd_frames_is_recognised(local, sample_rate):
    responses = await transcribe(
        local, [start(sample_rate=sample_rate, language="en-GB"), *audio(speak(SECOND, sample_rate))]
    )

    final = responses[-1].final
    assert responses[0].started.provider == "local"
    assert (words(final.snapshot), final.committed_text, final.finalized) == (words(SECOND), final.snapshot, True)


async def test_repeated_speech_stays_and_its_delivery_is_measured(local):
    sentence = speak(SECOND)
    pcm = silence(3) + sentence + silence(0.3) + sentence + silence(3) + sentence + silence(3)

    final = (await transcribe(local, [start(), *audio(pcm)]))[-1].final

    spoken_seconds = 3 * len(sentence) / 32_000 + 3.3
    assert words(final.snapshot) == words(SECOND) * 3
    assert final.delivery.long_pause_count == 1
    assert final.delivery.longest_pause_seconds == pytest.approx(3, abs=0.4)
    assert final.delivery.duration_seconds == pytest.approx(spoken_seconds, abs=0.4)
    assert final.delivery.pace_per_minute == pytest.approx(21 * 60 / spoken_seconds, rel=0.05)


async def test_hesitations_are_written_down_and_counted(small):
    speech = audio(speak("We used a cache, um, because it was very slow."))

    final = (await transcribe(small, [start(), *speech]))[-1].final

    assert [(filler.word, filler.count) for filler in final.delivery.fillers] == [("um", 1)]


async def test_silence_and_noise_give_no_text(local):
    time = np.arange(3 * 16_000) / 16_000
    hiss = np.random.default_rng(0).normal(0, 3000, len(time))
    hum, clicks = 8000 * np.sin(2 * np.pi * 120 * time), hiss * 3 * (time % 0.25 < 0.01)
    pcm = silence(3) + np.concatenate([hiss, hum, clicks]).astype("<i2").tobytes()

    _, last = await transcribe(local, [start(interview_id="mine"), *audio(pcm)])

    assert (last.WhichOneof("event"), last.final.snapshot, last.final.delivery.duration_seconds) == ("final", "", 0)


async def test_terms_from_the_interview_are_spelled_as_it_spells_them(small):
    speech = audio(silence(0.3) + speak("Our team used Grafana and Kyverno for the project."))

    hinted = (await transcribe(small, [start(interview_id="mine"), *speech]))[-1].final.snapshot
    unhinted = (await transcribe(small, [start(interview_id="down"), *speech]))[-1].final.snapshot

    assert "Grafana and Kyverno" in hinted
    assert "Kyverno" not in unhinted
    assert words(unhinted)[:2] == ["our", "team"], "recognition goes on when the interview service is out"


@pytest.mark.parametrize(
    ("requests", "reason"),
    [
        ([], "INVALID_MESSAGE"),
        (audio(b"\0\0"), "INVALID_MESSAGE"),
        ([start(sample_rate=7_999)], "INVALID_SAMPLE_RATE"),
        ([start(sample_rate=48_001)], "INVALID_SAMPLE_RATE"),
        ([start(language="fr")], "UNSUPPORTED_LANGUAGE"),
        ([start(user="bob", interview_id="mine")], "INTERVIEW_NOT_FOUND"),
    ],
)
async def test_a_bad_start_is_refused(local, requests, reason):
    with pytest.raises(Refused) as refusal:
        await transcribe(local, requests)

    assert refusal.value.reason == reason


async def test_a_model_that_cannot_be_had_is_named(tmp_path):
    recognizer = LocalRecognizer(settings_with(asr_final_model=str(tmp_path)))

    with pytest.raises(Refused, match=r"MODEL_UNAVAILABLE.*lacks config\.json"):
        await transcribe(recognizer, [start()])


async def test_a_first_use_reports_progress_before_it_starts(tmp_path):
    responses = await transcribe(LocalRecognizer(settings_with(cache_dir=tmp_path)), [start()])

    progress = [response.preparing.progress for response in responses[:-2]]
    assert [response.WhichOneof("event") for response in responses[-3:]] == ["preparing", "started", "final"]
    assert progress == sorted(progress)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gives each thread a priority")
async def test_whisper_works_at_a_lower_priority_than_the_event_loop(local):
    def cpu_seconds():
        return {thread.id: thread.user_time for thread in psutil.Process().threads()}

    requests, before = [start(), *audio(speak(ANSWER) * 2)], cpu_seconds()
    await transcribe(local, requests)
    after = cpu_seconds()

    busiest = max(after, key=lambda thread: after[thread] - before.get(thread, 0))
    assert os.getpriority(os.PRIO_PROCESS, busiest) == min(19, os.getpriority(os.PRIO_PROCESS, 0) + 10)


async def test_live_text_comes_while_the_stream_is_open(local):
    async with stub_for(local) as stub:
        call = await opened(stub, start(), *audio(speak(ANSWER)[:64_000]))

        partial = await first(call, "partial")
        call.cancel()

    assert (partial.committed_text, partial.finalized, bool(partial.live_text)) == ("", False, True)


@pytest.mark.parametrize(
    ("changes", "then", "reason"),
    [
        ({"asr_idle_seconds": 2}, [], "IDLE_TIMEOUT"),
        ({"asr_max_seconds": 4}, audio(silence(4), 10**6), "SPEECH_TOO_LONG"),
        ({}, [start()], "INVALID_MESSAGE"),
    ],
)
async def test_a_failure_still_returns_all_that_was_said(local, changes, then, reason):
    requests = [start(), *audio(speak(SECOND)), *then]
    async with stub_for(local, **changes) as stub:
        call = await opened(stub, *requests)

        failed = await first(call, "failed")
        with pytest.raises(GreenroomError, match=reason):
            await call.read()

    assert (failed.problem.reason, words(failed.transcript.committed_text)) == (reason, words(SECOND))


@pytest.mark.parametrize(
    ("changes", "user", "reason"),
    [({"asr_max_streams": 1}, "bob", "SERVER_FULL"), ({"asr_max_streams_per_user": 1}, "ann", "TOO_MANY_STREAMS")],
)
async def test_a_seat_is_refused_while_taken_and_free_after_a_hang_up(local, changes, user, reason):
    async with stub_for(local, **changes) as stub:
        holder = await opened(stub, start())
        await first(holder, "started")
        with pytest.raises(GreenroomError, match=reason):
            await (await opened(stub, start(user))).read()

        holder.cancel()
        await asyncio.sleep(0.3)
        successor = await opened(stub, start(user))
        assert (await first(successor, "started")).provider == "local"
        successor.cancel()


async def test_a_client_that_outruns_recognition_is_held_back():
    async def flood(call):
        for _ in range(900):
            await call.write(asr_pb2.TranscribeRequest(audio=second))
            written.append(1)

    second, written = speak(ANSWER)[:32_000], []
    async with StandIn().running() as provider:
        relay = IflytekRecognizer(settings_with(**settings_for("ast", provider.port)), fallback=None)
        async with stub_for(relay) as stub:
            call = await opened(stub, start())
            await first(call, "started")
            flooding = asyncio.create_task(flood(call))
            await asyncio.wait([flooding], timeout=2)
            flooding.cancel()
            call.cancel()

    assert len(written) < 450, "a minute on the tape, and gRPC's own window"


async def test_the_local_recogniser_hears_what_iflytek_dropped(local):
    async with StandIn(faults=[(10, "35002")]).running() as provider:
        relay = IflytekRecognizer(settings_with(**settings_for("ast", provider.port)), fallback=local)

        final = (await transcribe(relay, [start(), *audio(speak(SECOND))]))[-1].final

    assert words(final.committed_text) == words(SECOND)


async def test_an_outside_provider_is_disclosed(local):
    settings = settings_with(**settings_for("iat", 1))

    reply = await Bridge(service(local, settings), settings).call("GetRecognizer", asr_pb2.GetRecognizerRequest())

    assert (reply.provider, reply.external, reply.max_seconds) == ("iflytek", True, 900)


async def test_the_service_secret_is_required(local):
    with pytest.raises(Refused) as refusal:
        await Bridge(service(local, settings_with()), settings_with()).call("Transcribe", [start()], secret="wrong")

    assert refusal.value.code == grpc.StatusCode.PERMISSION_DENIED
