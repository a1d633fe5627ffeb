"""One WebSocket session with iFlytek: sends the tape at the speed of speech, and assembles what comes back."""

import asyncio
import time
from array import array
from contextlib import suppress
from dataclasses import replace

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosedOK

from greenroom_asr.assembler import Segment
from greenroom_asr.iflytek.protocols import Dialogue, ProviderError
from greenroom_asr.stream import Stream
from greenroom_asr.tape import SAMPLE_BYTES, SAMPLE_RATE, milliseconds, samples

PACKET_MS = 40
PACKET_SECONDS = PACKET_MS / 1000
PACKET = samples(PACKET_SECONDS)
REPLY_SECONDS = 5.0

# A busy event loop wakes late, and that must be made up or the lag would grow for good. The server refuses audio
# that comes too fast, so no more is made up than a network's jitter would, and sending never gets ahead of the clock.
_CATCH_UP_SECONDS = 0.2
# The server hangs up after 10 s without data.
_KEEP_ALIVE_SECONDS = 3.0
_MOST_UNSENT_BYTES = 24 * 1024
_UNANSWERED_VOICE = samples(15)
# From this share of its limit on, a session ends at the next pause rather than inside a word.
_RENEW_EARLY = 0.6
_RENEWAL_PAUSE = samples(0.25)
_LONG_SILENCE = samples(5)
# The server needs about a second of silence to end a sentence. The rest of a pause can make up lost time.
_KEPT_PAUSE = samples(1.0)
LEAD_IN = samples(0.4)
# Audio that the server may not have judged yet.
_IN_FLIGHT = samples(2)


class Session:
    """Starts at the tape's start and releases audio only once its text is committed, so a drop loses nothing."""

    def __init__(self, socket: ClientConnection, dialogue: Dialogue, stream: Stream, renew_seconds: float) -> None:
        self._socket = socket
        self._dialogue = dialogue
        self._tape = stream.tape
        self._assembler = stream.assembler
        self._renew_seconds = renew_seconds
        self._opened = time.monotonic()
        self._first_id = stream.assembler.next_id
        self._position = stream.tape.start
        # Each packet's position on the tape, because skipped and added silence shift the server's clock.
        self._sent = array("L")
        self._unanswered_voice = 0
        self._ended = False

    async def run(self) -> None:
        """Returns when all that was sent is committed. Otherwise raises, leaving the unconfirmed audio on the tape."""
        async with asyncio.timeout(REPLY_SECONDS):
            while self._dialogue.greets and not self._dialogue.read(await self._socket.recv()).started:
                pass
        receiving = asyncio.create_task(self._receive())
        sending = asyncio.create_task(self._send())
        try:
            await asyncio.wait([receiving, sending], return_when=asyncio.FIRST_COMPLETED)
            # If the socket closed, the receiver has the server's reason for it.
            await asyncio.wait_for(receiving, REPLY_SECONDS if self._ended else 1)
        finally:
            receiving.cancel()
            sending.cancel()
            await asyncio.gather(receiving, sending, return_exceptions=True)
        if not (self._ended or self._dialogue.is_dictation):
            raise ProviderError("ended early")
        self._assembler.settle()
        # Dictation ends by itself after what it takes for silence; the next words may have been on their way.
        self._tape.release(self._position - (0 if self._ended else _IN_FLIGHT))
        self._tape.notify()

    async def _send(self) -> None:
        due = time.monotonic()
        while pcm := await self._next_packet():
            if (early := due - time.monotonic()) > 0:
                await asyncio.sleep(early)
            # Cheaper than a timeout for each packet, and it trips before the library would make `send` wait.
            if self._socket.transport.get_write_buffer_size() > _MOST_UNSENT_BYTES:
                return
            await self._socket.send(self._dialogue.audio(pcm))
            due = max(due + PACKET_SECONDS, time.monotonic() - _CATCH_UP_SECONDS)
            if self._should_renew():
                break
        self._ended = True
        await self._socket.send(self._dialogue.end())

    async def _next_packet(self) -> bytes:
        tape = self._tape
        self._position = max(self._position, tape.start)
        while tape.end - self._position > 2 * LEAD_IN and tape.silent(
            self._position - _KEPT_PAUSE, self._position + LEAD_IN
        ):
            if self._should_renew():
                break
            self._position += PACKET
        if tape.end - self._position < PACKET and not tape.closed:
            with suppress(TimeoutError):
                async with asyncio.timeout(_KEEP_ALIVE_SECONDS):
                    while tape.end - self._position < PACKET and not tape.closed:
                        await tape.changed()
        pcm = tape.read(self._position, self._position + PACKET)
        if not pcm and tape.closed and self._sent:
            return b""
        self._sent.append(self._position)
        self._unanswered_voice += 0 if tape.silent(self._position - PACKET * 4, self._position - PACKET * 3) else PACKET
        self._position += len(pcm) // SAMPLE_BYTES
        return pcm.ljust(PACKET * SAMPLE_BYTES, b"\0")

    def _should_renew(self) -> bool:
        tape, position = self._tape, self._position
        if position - tape.start > _LONG_SILENCE and tape.silent(position - _LONG_SILENCE, position - LEAD_IN):
            if self._dialogue.is_dictation:
                return True
            if not self._assembler.transcript.live and not self._unanswered_voice:
                tape.release(position - _IN_FLIGHT)
        held_seconds = (position - tape.start) / SAMPLE_RATE
        if self._dialogue.is_dictation:
            held_seconds = max(held_seconds, time.monotonic() - self._opened)
        return (
            held_seconds >= self._renew_seconds
            or (held_seconds >= self._renew_seconds * _RENEW_EARLY and tape.silent(position - _RENEWAL_PAUSE, position))
            # Asking for the end shows whether a server that says nothing is still there.
            or self._unanswered_voice > _UNANSWERED_VOICE
        )

    async def _receive(self) -> None:
        while True:
            try:
                reply = self._dialogue.read(await self._socket.recv())
            except ConnectionClosedOK:
                if self._dialogue.finishes_by_closing:
                    return
                raise
            if reply.segment:
                self._unanswered_voice = 0
                self._assembler.apply(self._in_stream_terms(reply.segment))
                self._tape.release(samples(self._assembler.committed_until_ms / 1000))
                self._tape.notify()
            if reply.finished:
                return

    def _in_stream_terms(self, segment: Segment) -> Segment:
        # Without an end, a final could not release its audio, and a replay would say it twice.
        ed = segment.ed or (len(self._sent) * PACKET_MS if segment.final else None)
        return replace(
            segment,
            id=self._first_id + segment.id,
            rg=segment.rg and (self._first_id + segment.rg[0], self._first_id + segment.rg[1]),
            bg=self._stream_ms(segment.bg),
            ed=self._stream_ms(ed),
        )

    def _stream_ms(self, session_ms: int | None) -> int | None:
        if session_ms is None or session_ms < 0 or not self._sent:
            return None
        packet = min(session_ms // PACKET_MS, len(self._sent) - 1)
        return milliseconds(self._sent[packet]) + min(session_ms - packet * PACKET_MS, PACKET_MS)
