"""Follows one stream: drafts the utterance in progress, and transcribes each finished one once."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial

from greenroom_asr.assembler import Segment
from greenroom_asr.local.scheduler import Scheduler
from greenroom_asr.local.utterances import Cutter, Utterance
from greenroom_asr.stream import Stream
from greenroom_asr.tape import FRAME, SAMPLE_RATE, Samples, milliseconds, samples, to_floats
from greenroom_asr.text import Language

# The first draft of an utterance comes as soon as there may be a word to show, and this soon again if there was none.
_FIRST_DRAFT_AFTER = samples(0.25)
# Two, so that the last words need not wait for the utterance before them.
_FINALS_AT_ONCE = 2

Transcriber = Callable[[Samples, float, Language, Sequence[str]], str]


class Captioner:
    """An utterance is one segment: its drafts and its final share a number, and each replaces the one before."""

    def __init__(self, stream: Stream, scheduler: Scheduler, transcribe: Transcriber, update_seconds: float) -> None:
        self._stream = stream
        self._tape = stream.tape
        self._scheduler = scheduler
        self._transcribe = transcribe
        self._update_interval = samples(update_seconds)
        self._cutter = Cutter(stream.tape.start)
        self._number = stream.assembler.next_id
        self._finals: deque[tuple[int, Utterance, asyncio.Future[str]]] = deque()
        self._draft: asyncio.Future[str] | None = None
        self._drafted: Utterance | None = None
        self._draft_due: int | None = None
        self._drafts_wait_for_finals = False

    async def run(self) -> None:
        try:
            while True:
                self._collect()
                self._cut()
                if self._tape.closed and self._caught_up and not self._finals:
                    return
                self._ask_for_draft()
                await self._tape.changed()
        finally:
            self._forget_draft()
            for _, _, text in self._finals:
                text.cancel()

    @property
    def _caught_up(self) -> bool:
        return self._cutter.next_frame >= len(self._tape.voice)

    def _collect(self) -> None:
        while self._finals and self._finals[0][2].done():
            number, utterance, text = self._finals.popleft()
            self._publish(number, utterance, text.result(), final=True)
        if self._draft and self._draft.done():
            text, self._draft = self._draft, None
            if self._drafted and text.result():
                self._publish(self._number, self._drafted, text.result(), final=False)
            elif self._drafted and self._drafted.voiced < self._update_interval:
                self._draft_due = self._drafted.end + _FIRST_DRAFT_AFTER

    def _cut(self) -> None:
        """Stops while the stream has its share of finals waiting. The tape then fills and holds back the client."""
        while len(self._finals) < _FINALS_AT_ONCE and not self._caught_up:
            self._finalize(self._cutter.hear(self._tape.voice[self._cutter.next_frame]))
        if self._tape.closed and self._caught_up:
            self._finalize(self._cutter.flush())
        self._tape.release(self._cutter.needed_from)

    def _finalize(self, utterance: Utterance | None) -> None:
        if utterance is None:
            return
        stream = self._stream
        audio, voiced_seconds = self._audio(utterance), utterance.voiced / SAMPLE_RATE
        # After a cut in mid-speech the old draft still shows the next words, and a new one would double them.
        self._drafts_wait_for_finals = bool(self._drafted and self._drafted.voiced > utterance.voiced)
        self._forget_draft()
        work = partial(self._transcribe, audio, voiced_seconds, stream.language, stream.terms)
        text = self._scheduler.final(stream.user_id, work)
        text.add_done_callback(lambda _: self._tape.notify())
        self._finals.append((self._number, utterance, text))
        self._number += 1

    def _ask_for_draft(self) -> None:
        utterance, now = self._cutter.open, self._cutter.next_frame * FRAME
        if utterance is None or not self._caught_up or (self._drafts_wait_for_finals and self._finals):
            return
        if self._draft_due is None:
            self._draft_due = now + max(0, _FIRST_DRAFT_AFTER - utterance.voiced)
        if self._draft or now < self._draft_due or (self._drafted and self._drafted.voiced == utterance.voiced):
            return
        self._draft_due = max(self._draft_due + self._update_interval, now + self._update_interval // 2)
        self._draft = self._scheduler.draft(self._stream.language, self._open_audio)
        self._draft.add_done_callback(lambda _: self._tape.notify())

    def _open_audio(self) -> Samples:
        self._drafted = self._cutter.open
        return self._audio(self._drafted) if self._drafted else to_floats(b"")

    def _forget_draft(self) -> None:
        if self._draft:
            self._draft.cancel()
        self._draft = self._drafted = self._draft_due = None

    def _audio(self, utterance: Utterance) -> Samples:
        return to_floats(self._tape.read(utterance.start, utterance.end))

    def _publish(self, number: int, utterance: Utterance, text: str, *, final: bool) -> None:
        bg, ed = milliseconds(utterance.start), milliseconds(min(utterance.end, self._tape.end))
        self._stream.assembler.apply(Segment(number, text, final, pgs="apd", bg=bg, ed=ed))
        self._tape.notify()
