"""The bounded buffer between receiving audio and recognising it. Nothing else holds a stream's audio."""

import asyncio
from array import array

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 16_000
SAMPLE_BYTES = 2
# The voice detector gives one verdict for this many samples (32 ms).
FRAME = 512
CAPACITY = 60 * SAMPLE_RATE

Samples = NDArray[np.float32]


def samples(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def milliseconds(position: int) -> int:
    return position * 1000 // SAMPLE_RATE


def to_floats(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768)


class Tape:
    """16 kHz audio addressed by its position in the stream, in samples.

    Audio stays until the recogniser releases it as settled, so a second recogniser can take over from `start`.
    While `capacity` samples are unsettled the writer waits, and that wait reaches back to the client's socket.
    """

    def __init__(self, capacity: int = CAPACITY) -> None:
        self.start = 0
        self.closed = False
        # For each frame since the stream began: 0 for no voice, otherwise the detector's confidence up to 255.
        self.voice = array("B")
        self._capacity = capacity
        self._pcm = bytearray()
        self._changed = asyncio.Event()

    @property
    def end(self) -> int:
        return self.start + len(self._pcm) // SAMPLE_BYTES

    async def write(self, pcm: bytes, voice: list[int]) -> None:
        while self.end - self.start >= self._capacity:
            await self.changed()
        self._pcm += pcm
        self.voice.extend(voice)
        self.notify()

    def close(self) -> None:
        self.closed = True
        self.notify()

    def read(self, start: int, end: int) -> bytes:
        assert start >= self.start, "this audio was released"
        return bytes(self._pcm[(start - self.start) * SAMPLE_BYTES : (end - self.start) * SAMPLE_BYTES])

    def release(self, position: int) -> None:
        position = min(position, self.end)
        if position > self.start:
            del self._pcm[: (position - self.start) * SAMPLE_BYTES]
            self.start = position
            self.notify()

    def silent(self, start: int, end: int) -> bool:
        """Whether the detector has judged all of this stretch and found no voice in it."""
        last = -(-end // FRAME)
        return (self.closed or last <= len(self.voice)) and not any(self.voice[max(start, 0) // FRAME : last])

    def notify(self) -> None:
        self._changed.set()
        self._changed.clear()

    async def changed(self) -> None:
        await self._changed.wait()
