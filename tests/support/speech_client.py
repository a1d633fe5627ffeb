"""A client of `/v1/transcriptions` that notes when each message came."""

import asyncio
import json
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass

from websockets.asyncio.client import connect

ENDINGS = ("final", "stopped", "error")


def open_socket(url):
    # A ping would wait behind the audio whenever the server holds the client back.
    address = url.replace("http", "ws", 1) + "/v1/transcriptions"
    return connect(address, proxy=None, compression=None, ping_interval=None, open_timeout=120)


async def receive_until(socket, *kinds):
    """Returns the first message of one of these kinds, or else the one that ends the stream."""
    while (message := json.loads(await socket.recv()))["type"] not in (*kinds, *ENDINGS):
        pass
    return message


@asynccontextmanager
async def started(url, token, **fields):
    async with open_socket(url) as socket:
        await socket.send(
            json.dumps({"type": "start", "token": token, "language": "en", "sample_rate": 16_000} | fields)
        )
        reply = await receive_until(socket, "started")
        assert reply["type"] == "started", reply
        yield socket


@dataclass
class Recording:
    """Times are seconds from the moment that the microphone would have opened."""

    messages: list[tuple[float, dict]]
    finished_at: float

    @property
    def ending(self):
        return self.messages[-1][1]

    @property
    def seconds_to_final(self):
        return self.messages[-1][0] - self.finished_at


async def record(url, token, pcm, *, real_time=True, frame_bytes=3200, keep=dict, **fields):
    """Sends `pcm` as a microphone would, each frame once it has been spoken, and then finishes."""
    bytes_per_second = 2 * fields.get("sample_rate", 16_000)
    async with started(url, token, **fields) as socket:
        began, messages = time.monotonic(), []

        async def listen():
            while True:
                message = await receive_until(socket, "partial")
                ended = message["type"] in ENDINGS
                messages.append((time.monotonic() - began, message if ended else keep(message)))
                if ended:
                    return

        listening = asyncio.create_task(listen())
        for at in range(0, len(pcm), frame_bytes):
            frame = pcm[at : at + frame_bytes]
            if real_time:
                await asyncio.sleep(began + (at + len(frame)) / bytes_per_second - time.monotonic())
            await socket.send(frame)
        finished_at = time.monotonic() - began
        await socket.send('{"type": "finish"}')
        await listening
    return Recording(messages, finished_at)
