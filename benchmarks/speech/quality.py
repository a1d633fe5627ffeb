"""Accuracy and delay for one speaker, with the default settings."""

import asyncio
from collections import defaultdict
from itertools import cycle

import numpy as np
import psutil

from benchmarks.speech.clips import caption_lags, errors, joined, pcm_of, speech_mesh, updates_in, voiced_times
from greenroom_asr.tape import SAMPLE_RATE
from tests.support.speech import speak
from tests.support.speech_client import record
from tests.support.waiting import eventually

TERMS = ["Grafana", "Kyverno", "Redis", "Kafka", "Kubernetes", "Docker", "Python", "MongoDB", "Nginx"]


async def each_clip(stores, clips):
    totals, first_captions, finals = defaultdict(int), [], []
    with speech_mesh(stores) as mesh:
        token = mesh.user().token
        for clip in clips:
            recording = await record(mesh.url, token, clip.pcm, language=clip.language)
            totals[clip.group] += errors(recording.ending["snapshot"], clip.transcript)
            captioned_at = next(at for at, message in recording.messages if message["snapshot"])
            first_captions.append(captioned_at - voiced_times(clip.pcm)[0])
            finals.append(recording.seconds_to_final)
    for group, (wrong, count) in totals.items():
        print(f"{group}: {wrong / count:.1%} errors ({wrong} of {count})")
    for name, seconds in (("first caption after speech begins", first_captions), ("final after finish", finals)):
        print(f"{name}: median {np.median(seconds):.2f} s, worst {max(seconds):.2f} s")


async def long_answer(stores, clips):
    chosen = joined(clips, 600)
    pcm, usage = pcm_of(chosen), []

    async def watch(service):
        while True:
            usage.append((sum(service.cpu_times()[:2]), service.memory_info().rss >> 20))
            await asyncio.sleep(120)

    with speech_mesh(stores) as mesh:
        token = mesh.user().token
        await record(mesh.url, token, chosen[0].pcm, real_time=False)
        watching = asyncio.create_task(watch(psutil.Process(mesh.pid("asr"))))
        recording = await record(mesh.url, token, pcm)
        watching.cancel()
    wrong, count = errors(recording.ending["snapshot"], " ".join(clip.transcript for clip in chosen))
    lags = caption_lags(voiced_times(pcm), updates_in(recording), recording.finished_at)
    print(f"{recording.finished_at:.0f} s: {wrong / count:.1%} errors ({wrong} of {count})")
    print(f"final after finish: {recording.seconds_to_final:.2f} s; caption lag p95: {np.percentile(lags, 95):.2f} s")
    print("CPU seconds per second, for each two minutes:", np.round(np.diff([cpu for cpu, _ in usage]) / 120, 2))
    print("resident MB:", [memory for _, memory in usage])
    print("delivery:", recording.ending["delivery"])


async def chinese_with_english_terms(stores, clips):
    """Splices a synthesised English term between two Mandarin recordings, which is no real speaker's accent."""

    def trimmed(pcm):
        voiced = voiced_times(pcm)
        audio = np.frombuffer(pcm, "<i2")[
            int(max(0, voiced[0] - 0.1) * SAMPLE_RATE) : int((voiced[-1] + 0.1) * SAMPLE_RATE)
        ]
        return (audio / np.abs(audio).max() * 10_000).astype("<i2").tobytes()

    mandarin = cycle(clip for clip in clips if clip.language == "zh")
    cases = [(next(mandarin), term, next(mandarin)) for term in TERMS]
    with speech_mesh(stores) as mesh:
        user = mesh.user()
        body = {"language": "zh", "questions": [{"text": f"你用过{'、'.join(TERMS)}中的哪些？"}]}
        interview_id = user.post("/v1/interviews", json=body).raise_for_status().json()["id"]
        eventually(lambda: user.get(f"/v1/interviews/{interview_id}").json()["question"])
        for name, hints in (("without hints", ""), ("with hints", interview_id)):
            total, spelled = 0, 0
            for before, term, after in cases:
                pcm = trimmed(before.pcm) + trimmed(speak(term)) + trimmed(after.pcm)
                recording = await record(mesh.url, user.token, pcm, real_time=False, language="zh", interview_id=hints)
                total += errors(recording.ending["snapshot"], before.transcript + term + after.transcript)
                spelled += term.lower() in recording.ending["snapshot"].lower()
            print(f"{name}: {spelled} of {len(TERMS)} terms right, {total[0] / total[1]:.1%} errors")
