"""Many streams through the gateway and the speech service to the iFlytek stand-in."""

import asyncio
import subprocess
import sys

import numpy as np
import psutil

from benchmarks.speech.capacity import answer_times
from benchmarks.speech.clips import speech_mesh
from tests.support.iflytek_stand_in import marked_speech, settings_for
from tests.support.mesh import ROOT
from tests.support.speech_client import record

STREAMS = 200
# Twenty sentences of 4.5 s with their pauses.
SENTENCES, PAUSE_SECONDS = [15] * 20, 0.92
RAMP_SECONDS = 5


async def many_streams(stores, clips):
    pcm, said = marked_speech(clips[0].pcm, SENTENCES, PAUSE_SECONDS)
    command = [sys.executable, "-m", "tests.support.iflytek_stand_in"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as provider:
        try:
            with speech_mesh(stores, model=True, **settings_for("ast", int(provider.stdout.readline()))) as mesh:
                await _measure(mesh, pcm, said)
        finally:
            provider.kill()


async def _measure(mesh, pcm, said):
    user, service, memory = mesh.user(), psutil.Process(mesh.pid("asr")), []

    async def one(number):
        await asyncio.sleep(RAMP_SECONDS * number / STREAMS)
        return await record(mesh.url, user.token, pcm, keep=len)

    async def watch():
        while True:
            await asyncio.sleep(15)
            memory.append(service.memory_info().rss >> 20)

    print("typed answers with nobody speaking:", answer_times(user, 3))
    watching = asyncio.create_task(watch())
    processes = {"speech service": service, "gateway": psutil.Process(mesh.pid("gateway")), "clients": psutil.Process()}
    for process in processes.values():
        process.cpu_percent()
    typed, *recordings = await asyncio.gather(asyncio.to_thread(answer_times, user, 80), *map(one, range(STREAMS)))
    watching.cancel()
    exact = sum(recording.ending["snapshot"].split() == said for recording in recordings)
    waits = [recording.seconds_to_final for recording in recordings]
    print(f"{exact} of {STREAMS} transcripts exact; failed sessions: {mesh.log('asr').count('session failed')}")
    print(f"final after finish: median {np.median(waits):.2f} s, worst {max(waits):.2f} s")
    print("percent of a core:", {name: process.cpu_percent() for name, process in processes.items()})
    print(f"the speech service's resident MB every 15 s: {memory}")
    print("typed answers meanwhile:", typed)
