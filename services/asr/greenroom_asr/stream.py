"""One spoken answer in progress, and what a recogniser owes it."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from typing import Protocol

from greenroom_asr.assembler import Assembler
from greenroom_asr.tape import Tape
from greenroom_asr.text import Language
from greenroom_common.errors import Unavailable


@dataclass(frozen=True)
class Stream:
    """Whoever changes the assembler calls `tape.notify()`, so that one wait covers new audio and new text."""

    language: Language
    terms: Sequence[str] = ()
    user_id: str = ""
    tape: Tape = field(default_factory=Tape)
    assembler: Assembler = field(default_factory=Assembler)


class Recognizer(Protocol):
    def reserve(self) -> AbstractContextManager[None]:
        """Holds room for one stream, or raises SERVER_FULL."""

    def prepare(self) -> AsyncIterator[float]:
        """Gets ready to recognise, yielding the progress of any download."""

    async def recognize(self, stream: Stream) -> None:
        """Commits the text of the audio from the tape's start until it is closed, releasing audio as it goes."""


class Seats:
    def __init__(self, count: int) -> None:
        self._free = count

    @contextmanager
    def take(self) -> Iterator[None]:
        if not self._free:
            raise Unavailable("SERVER_FULL", "Too many people are speaking now. Try again soon, or type your answer.")
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1
