"""How many people can speak at once, and what that costs those who type."""

import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate

import numpy as np

from benchmarks.speech.clips import (
    BYTES_PER_SECOND,
    caption_lags,
    joined,
    pcm_of,
    speech_mesh,
    updates_in,
    voiced_times,
)
from greenroom_asr.local.conversion import whisper_recipe
from greenroom_asr.settings import Settings
from greenroom_asr.tape import to_floats
from tests.support.speech_client import record
from tests.support.waiting import eventually

MODEL = "openai/whisper-base"
UPDATE_SECONDS = 1.0
# Streams are live while captions trail speech by at most one update and one more second, 95% of the time.
LIVE_LAG_SECONDS = UPDATE_SECONDS + 1
TRIAL_SECONDS = 20


def speakers(clips, count):
    """Each starts a little later than the last, on another clip."""
    return [(n / count, joined(clips, TRIAL_SECONDS, first=4 * n)) for n in range(count)]


def trial_audio(chosen):
    return pcm_of(chosen)[: TRIAL_SECONDS * BYTES_PER_SECOND]


def summary(name, voices, updates):
    lags = [
        caption_lags(voiced_times(trial_audio(chosen)), own, TRIAL_SECONDS)
        for (_, chosen), own in zip(voices, updates, strict=True)
    ]
    lag, rate = np.percentile(lags, 95), sum(map(len, updates)) / len(voices) / TRIAL_SECONDS
    print(f"{name}, {len(voices)} streams: lag p95 {lag:.2f} s, {rate:.2f} updates a second each", flush=True)
    return lag <= LIVE_LAG_SECONDS


async def speak_at_once(mesh, token, voices):
    async def one(delay, chosen):
        await asyncio.sleep(delay)
        return await record(mesh.url, token, trial_audio(chosen))

    recordings = await asyncio.gather(*(one(*voice) for voice in voices))
    assert all(recording.ending["type"] == "final" for recording in recordings)
    return recordings


def stock_stream(model, delay, chosen):
    """Re-decodes its buffer. In its favour: greedy search, no network, and an empty buffer after each clip."""
    time.sleep(delay)
    pcm, began, updates, due = trial_audio(chosen), time.monotonic(), [], UPDATE_SECONDS
    clip_ends, start = list(accumulate(len(clip.pcm) for clip in chosen)), 0
    while due <= TRIAL_SECONDS:
        time.sleep(max(0, began + due - time.monotonic()))
        heard = time.monotonic() - began
        end = int(heard * BYTES_PER_SECOND) // 2 * 2
        options = {"language": "en", "beam_size": 1, "temperature": 0, "without_timestamps": True}
        list(model.transcribe(to_floats(pcm[start:end]), **options)[0])
        updates.append((time.monotonic() - began, heard))
        start = max([0, *(at for at in clip_ends if at <= end)])
        due = max(due + UPDATE_SECONDS, time.monotonic() - began)
    return updates


async def most_streams(holds, step):
    count = 0
    while await holds(count + step):
        count += step
    return count


async def against_stock(stores, clips):
    from faster_whisper import WhisperModel

    folder, cores = str(whisper_recipe(MODEL, Settings().cache_dir).ensure()), os.cpu_count()

    async def stock_holds(count):
        workers = min(count, cores)
        model = WhisperModel(folder, compute_type="int8", cpu_threads=cores // workers, num_workers=workers)
        list(model.transcribe(to_floats(clips[0].pcm), language="en", beam_size=1)[0])
        voices = speakers(clips, count)
        with ThreadPoolExecutor(count) as threads:
            return summary("stock", voices, list(threads.map(lambda voice: stock_stream(model, *voice), voices)))

    stock = await most_streams(stock_holds, step=1)
    same_work = {"asr_live_model": MODEL, "asr_final_model": MODEL, "asr_update_seconds": UPDATE_SECONDS}
    with speech_mesh(stores, **same_work, asr_workers=cores, asr_streams_per_worker=100) as mesh:
        token = mesh.user().token
        await record(mesh.url, token, clips[0].pcm, real_time=False)

        async def holds(count):
            voices = speakers(clips, count)
            return summary("Greenroom", voices, list(map(updates_in, await speak_at_once(mesh, token, voices))))

        ours = await most_streams(holds, step=max(stock, 2))
    print(f"live streams: Greenroom {ours}, stock faster-whisper {stock}")


def answer_times(user, seconds):
    """Milliseconds for each typed answer, ten a second, to a scripted model that replies at once."""
    questions = [{"text": f"Question {n}?", "key_points": ["An index"]} for n in range(30)]
    times, until = [], time.monotonic() + seconds
    while time.monotonic() < until:
        created = user.post("/v1/interviews", json={"questions": questions, "max_follow_ups": 0}).raise_for_status()
        path = f"/v1/interviews/{created.json()['id']}"
        eventually(lambda path=path: user.get(path).json()["question"])
        for number in range(1, len(questions)):
            began = time.monotonic()
            answer = {"question_number": str(number), "text": "We added an index and measured it."}
            user.post(f"{path}/answers", json=answer).raise_for_status()
            times.append(1000 * (time.monotonic() - began))
            time.sleep(0.1)
    return f"median {np.median(times):.0f} ms, p95 {np.percentile(times, 95):.0f} ms"


async def typed_answers(stores, clips):
    """With the default models, up to as many speakers as are admitted."""
    defaults = Settings()
    admitted = defaults.asr_workers * defaults.asr_streams_per_worker
    with speech_mesh(stores, model=True) as mesh:
        user = mesh.user()
        await record(mesh.url, user.token, clips[0].pcm, real_time=False)
        print("typed answers with nobody speaking:", answer_times(user, 6))
        for count in (admitted // 3, 2 * admitted // 3, admitted):
            voices = speakers(clips, count)
            recordings, typed = await asyncio.gather(
                speak_at_once(mesh, user.token, voices), asyncio.to_thread(answer_times, user, TRIAL_SECONDS - 3)
            )
            summary("default models", voices, list(map(updates_in, recordings)))
            waits = [recording.seconds_to_final for recording in recordings]
            print(f"  all finishing together: final after median {np.median(waits):.1f} s, worst {max(waits):.1f} s")
            print("  typed answers:", typed)
