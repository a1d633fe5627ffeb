"""Puts a client's audio on the tape: whole samples, at 16 kHz, with the voice in it marked and timed."""

import asyncio

import numpy as np
import soxr

from greenroom_asr.delivery import Timing
from greenroom_asr.tape import FRAME, SAMPLE_BYTES, SAMPLE_RATE, Tape, to_floats
from greenroom_asr.voice import VoiceDetector
from greenroom_common.errors import TooLarge

_FRAME_SECONDS = FRAME / SAMPLE_RATE


class Intake:
    def __init__(self, tape: Tape, detector: VoiceDetector, *, sample_rate: int, max_seconds: int) -> None:
        self.timing = Timing()
        self._tape = tape
        self._detector = detector
        self._max_seconds = max_seconds
        self._bytes_per_second = sample_rate * SAMPLE_BYTES
        self._bytes_left = max_seconds * self._bytes_per_second
        self._half_sample = b""
        self._resampler = (
            None if sample_rate == SAMPLE_RATE else soxr.ResampleStream(sample_rate, SAMPLE_RATE, 1, dtype="int16")
        )

    async def take(self, audio: bytes) -> None:
        """Waits while the tape is full. Past the limit it keeps what fits and raises SPEECH_TOO_LONG."""
        pcm = self._half_sample + audio[: self._bytes_left]
        whole = len(pcm) - len(pcm) % SAMPLE_BYTES
        pcm, self._half_sample = pcm[:whole], pcm[whole:]
        for start in range(0, whole, self._bytes_per_second):
            await self._record(pcm[start : start + self._bytes_per_second])
            if start:
                await asyncio.sleep(0)  # One large frame must not hold up the other streams.
        self._bytes_left -= len(audio)
        if self._bytes_left < 0:
            raise TooLarge(
                "SPEECH_TOO_LONG",
                f"A spoken answer may last {self._max_seconds / 60:.3g} minutes at most. The text so far is kept.",
            )

    async def close(self) -> None:
        await self._record(b"", last=True)
        self._tape.close()

    async def _record(self, pcm: bytes, *, last: bool = False) -> None:
        if self._resampler:
            pcm = self._resampler.resample_chunk(np.frombuffer(pcm, "<i2"), last=last).tobytes()
        verdicts = self._detector.hear(to_floats(pcm), last=last)
        for frame, verdict in enumerate(verdicts, len(self._tape.voice)):
            if verdict:
                self.timing.voice(frame * _FRAME_SECONDS, (frame + 1) * _FRAME_SECONDS)
        await self._tape.write(pcm, verdicts)
