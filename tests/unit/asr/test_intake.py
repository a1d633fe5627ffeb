import asyncio

import numpy as np
import pytest

from greenroom_asr.intake import Intake
from greenroom_asr.tape import SAMPLE_RATE, Tape, to_floats
from greenroom_asr.voice import VoiceDetector, voice_model
from greenroom_common.errors import TooLarge


def intake_for(tape, sample_rate=SAMPLE_RATE, max_seconds=900):
    return Intake(tape, VoiceDetector(voice_model()), sample_rate=sample_rate, max_seconds=max_seconds)


@pytest.mark.parametrize("sample_rate", [8_000, 11_025, 16_000, 44_100, 48_000])
@pytest.mark.parametrize("frame_bytes", [333, 10**6])
async def test_any_rate_and_frame_size_give_the_same_sound(sample_rate, frame_bytes):
    def tone(rate):
        return 0.5 * np.sin(2 * np.pi * 440 * np.arange(2 * rate) / rate)

    pcm, tape = (tone(sample_rate) * 32768).astype("<i2").tobytes(), Tape()
    intake = intake_for(tape, sample_rate)

    for start in range(0, len(pcm), frame_bytes):
        await intake.take(pcm[start : start + frame_bytes])
    await intake.close()

    assert tape.end == 2 * SAMPLE_RATE
    assert np.abs(to_floats(tape.read(0, tape.end)) - tone(SAMPLE_RATE))[200:-200].max() < 0.005


async def test_a_full_tape_holds_the_writer_until_audio_is_released():
    tape = Tape(capacity=2 * SAMPLE_RATE)
    writing = asyncio.create_task(intake_for(tape).take(bytes(2 * 4 * SAMPLE_RATE)))

    await asyncio.wait([writing], timeout=0.1)
    assert (writing.done(), tape.end) == (False, 2 * SAMPLE_RATE)

    tape.release(tape.end)
    await writing
    assert tape.end == 4 * SAMPLE_RATE


async def test_audio_past_the_limit_is_refused_and_the_rest_kept():
    tape = Tape()
    intake = intake_for(tape, max_seconds=1)
    await intake.take(bytes(SAMPLE_RATE))

    with pytest.raises(TooLarge, match="SPEECH_TOO_LONG"):
        await intake.take(bytes(SAMPLE_RATE + 2))

    assert tape.end == SAMPLE_RATE
