"""Spoken answers and questions through the gateway, with the default models."""

import json
from itertools import pairwise

import pytest

from greenroom_asr.text import words
from tests.support.speech import silence, speak
from tests.support.speech_client import open_socket, receive_until, record, started
from tests.support.waiting import eventually

SAID = "Then I wrote tests for the project."
SEGMENT_FIELDS = {"segment_id", "segment_text", "pgs", "rg", "bg", "ed", "finalized"}


def interview_of(user):
    created = user.post("/v1/interviews", json={"questions": [{"text": "What did you do next?"}], "max_follow_ups": 0})
    path = f"/v1/interviews/{created.raise_for_status().json()['id']}"
    eventually(lambda: user.get(path).json()["question"])
    return created.json()["id"], path


async def test_a_spoken_answer_is_captioned_and_its_delivery_reaches_the_report(mesh):
    user = mesh.user()
    interview_id, path = interview_of(user)
    pcm = speak(SAID, 48_000) + silence(2.5, 48_000) + speak("It was very good.", 48_000)

    recording = await record(mesh.url, user.token, pcm, sample_rate=48_000, frame_bytes=4801, interview_id=interview_id)

    final, messages = recording.ending, [message for _, message in recording.messages]
    assert (final["type"], words(final["snapshot"])) == ("final", words(f"{SAID} It was very good."))
    assert messages[0]["type"] == "partial"
    assert all(m["snapshot"] == m["committed_text"] + m["live_text"] and set(m) >= SEGMENT_FIELDS for m in messages)
    assert all(b["committed_text"].startswith(a["committed_text"]) for a, b in pairwise(messages))
    assert (final["delivery"]["long_pause_count"], final["delivery"]["pace_unit"]) == (1, "WORDS")

    answer = {"question_number": "1", "text": final["snapshot"], "delivery": final["delivery"]}
    assert user.post(f"{path}/answers", json=answer).json()["turn"]["delivery"] == final["delivery"]
    assert '"long_pause_count":1' in user.get(f"{path}/report").text


async def test_stop_returns_the_last_snapshot(mesh):
    async with started(mesh.url, mesh.user().token) as socket:
        await socket.send(speak(SAID))
        partial = await receive_until(socket, "partial")
        await socket.send('{"type": "ping"}')
        assert (await receive_until(socket, "pong"))["type"] == "pong"

        await socket.send('{"type": "stop"}')
        stopped = await receive_until(socket)

    assert stopped["type"] == "stopped"
    assert stopped["revision"] >= partial["revision"] > 0
    assert stopped["snapshot"]


async def test_a_bad_message_loses_no_audio(mesh):
    async with started(mesh.url, mesh.user().token) as socket:
        await socket.send(speak(SAID))
        await socket.send("finish")

        error = await receive_until(socket)

    assert (error["type"], error["reason"], words(error["snapshot"])) == ("error", "INVALID_MESSAGE", words(SAID))


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"token": ""}, "SIGN_IN_REQUIRED"),
        ({"type": "finish"}, "INVALID_MESSAGE"),
        ({"sample_rate": "fast"}, "INVALID_MESSAGE"),
        ({"sample_rate": 96_000}, "INVALID_SAMPLE_RATE"),
        ({"language": "tlh"}, "UNSUPPORTED_LANGUAGE"),
    ],
)
async def test_a_bad_start_gets_an_error(mesh, changes, reason):
    start = {"type": "start", "token": mesh.user().token, "language": "en", "sample_rate": 16_000}
    async with open_socket(mesh.url) as socket:
        await socket.send(json.dumps(start | changes))

        error = await receive_until(socket, "started")

    assert (error["type"], error["reason"], error["snapshot"]) == ("error", reason, "")


async def test_another_users_interview_gives_neither_hints_nor_speech(mesh):
    interview_id, path = interview_of(mesh.user())
    stranger = mesh.user()

    with pytest.raises(AssertionError, match="NOT_FOUND"):
        await record(mesh.url, stranger.token, b"", interview_id=interview_id)
    assert stranger.get(f"{path}/question/speech").status_code == 404


def test_audio_stays_here_by_default(mesh):
    reply = mesh.user().get("/v1/transcriptions/provider")

    assert reply.json() == {"provider": "local", "external": False, "max_seconds": 900}


def test_a_question_is_read_aloud_only_with_a_speech_model(mesh):
    user, admin = mesh.user(), mesh.admin()
    _, path = interview_of(user)

    refusal = user.get(f"{path}/question/speech")
    assert (refusal.status_code, refusal.json()["reason"]) == (409, "SPEECH_NOT_CONFIGURED")

    binding = {"targets": [{"provider": "default", "model": "voice"}]}
    admin.put("/v1/admin/bindings/SPEECH", json=binding).raise_for_status()
    try:
        speech = user.get(f"{path}/question/speech")
        greeting = user.get(f"{path}/transcript/speech")
    finally:
        admin.delete("/v1/admin/bindings/SPEECH").raise_for_status()
    assert (speech.headers["content-type"], speech.content[:4]) == ("audio/wav", b"RIFF")
    assert (greeting.headers["content-type"], greeting.content[:4]) == ("audio/wav", b"RIFF")

    user.post(f"{path}/finish").raise_for_status()
    assert user.get(f"{path}/question/speech").json()["reason"] == "NO_QUESTION"


async def test_a_crash_of_the_speech_service_still_returns_what_was_heard(mesh):
    user = mesh.user()
    async with started(mesh.url, user.token) as socket:
        await socket.send(speak(SAID))
        partial = await receive_until(socket, "partial")

        mesh.kill("asr")
        error = await receive_until(socket)
    eventually(lambda: user.get("/v1/transcriptions/provider").is_success)

    assert (error["type"], error["reason"]) == ("error", "SERVICE_UNAVAILABLE")
    assert error["revision"] >= partial["revision"]
    assert error["snapshot"]
