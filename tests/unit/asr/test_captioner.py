"""Scheduling, with models that stall on cue."""

import asyncio
import threading

from greenroom_asr.local.captioner import Captioner
from greenroom_asr.local.scheduler import MAX_BATCH, Scheduler
from greenroom_asr.stream import Stream
from greenroom_asr.tape import FRAME, samples
from greenroom_asr.text import Language


async def say(stream, seconds, verdict=255):
    for _ in range(samples(seconds) // FRAME):
        await stream.tape.write(bytes(2 * FRAME), [verdict])
        await asyncio.sleep(0)


async def test_finals_overtake_drafts_and_waiting_drafts_share_a_batch():
    ran, gate = [], threading.Event()

    def drafter(clips, language):
        ran.append((language, len(clips)))
        return list(clips)

    scheduler = Scheduler(drafter, workers=1)
    busy = scheduler.final("user", gate.wait)
    languages = [Language.ENGLISH, Language.CHINESE, *[Language.ENGLISH] * (MAX_BATCH + 1)]
    *drafts, unwanted = [scheduler.draft(language, lambda n=n: n) for n, language in enumerate(languages)]
    final = scheduler.final("user", lambda: ran.append("final"))
    unwanted.cancel()
    gate.set()

    assert await asyncio.gather(*drafts) == list(range(len(drafts)))
    await asyncio.gather(busy, final)
    assert ran == ["final", ("en", MAX_BATCH), ("zh", 1), ("en", 1)]


async def test_a_busy_machine_skips_drafts_but_commits_every_utterance_in_order():
    drafts, gate, stream = [], threading.Event(), Stream(Language.ENGLISH)
    scheduler = Scheduler(lambda clips, _: drafts.append(1) or ["draft"] * len(clips), workers=1)
    scheduler.final("user", gate.wait)
    captioner = Captioner(stream, scheduler, lambda _audio, voiced, *_: f"{voiced:.0f}s", update_seconds=0.5)
    running = asyncio.create_task(captioner.run())

    for seconds in (3, 1, 4, 2):
        await say(stream, seconds)
        await say(stream, 2, verdict=0)
    assert stream.tape.start < samples(9), "audio that waits for the model stays on the tape"
    stream.tape.close()
    gate.set()
    await running

    assert (stream.assembler.transcript.committed, drafts) == ("3s 1s 4s 2s", [])


async def test_a_draft_shows_until_the_final_replaces_it():
    stream = Stream(Language.ENGLISH)
    scheduler = Scheduler(lambda clips, _: ["draft"] * len(clips), workers=1)
    running = asyncio.create_task(Captioner(stream, scheduler, lambda *_: "Final.", update_seconds=0.5).run())

    await say(stream, 0.4)
    while not stream.assembler.transcript.live:
        await stream.tape.changed()
    assert stream.assembler.transcript.snapshot == "draft"
    stream.tape.close()
    await running

    assert (stream.assembler.transcript.committed, stream.assembler.transcript.live) == ("Final.", "")


async def test_an_empty_first_draft_is_tried_again_before_the_next_update():
    stream, readings = Stream(Language.ENGLISH), ["", "word"]
    scheduler = Scheduler(lambda *_: [readings.pop(0)], workers=1)
    running = asyncio.create_task(Captioner(stream, scheduler, lambda *_: "", update_seconds=60).run())

    await say(stream, 0.7)
    async with asyncio.timeout(30):
        while not stream.assembler.transcript.live:
            await stream.tape.changed()
    running.cancel()

    assert stream.assembler.transcript.live == "word"


async def test_while_another_user_speaks_one_users_finals_leave_a_thread_free():
    gate, scheduler = threading.Event(), Scheduler(lambda clips, _: ["draft"] * len(clips), workers=2)
    with scheduler.serving("heavy"), scheduler.serving("light"):
        backlog = [scheduler.final("heavy", gate.wait) for _ in range(6)]
        try:
            async with asyncio.timeout(30):
                draft = await scheduler.draft(Language.ENGLISH, list)
                final = await scheduler.final("light", lambda: "Final.")
        finally:
            gate.set()
        await asyncio.gather(*backlog)

    assert (draft, final) == ("draft", "Final.")
