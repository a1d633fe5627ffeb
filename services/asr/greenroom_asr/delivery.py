"""How an answer was delivered: timing from the voice detector, pace and filler words from what was recognised."""

import re
from collections import Counter
from dataclasses import dataclass, field

from greenroom_asr.text import words

LONG_PAUSE_SECONDS = 2.0

_HESITATIONS = re.compile(r"\b(?:[Uu]h*m+|[Uu]h+|[Ee]rm?|[Aa]h+|[Hh]m+)\b(?!-(?:huh|oh))|嗯|呃", re.ASCII)
# These are ordinary words too ("I like Go", "那个项目"), so they count only when punctuation sets them apart.
_ASIDES = re.compile(
    r"(?:^|(?<=[,.!?，。！？、…]))\s*"
    r"(like|you know|i mean|sort of|kind of|basically|那个|这个|就是说|就是|然后|怎么说呢|额|啊)"
    r"(?=[,，、…]|\.\.\.)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Wording:
    """Counts over a stretch of text. They add up, so settled text is counted only once."""

    word_count: int = 0
    fillers: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(cls, text: str) -> "Wording":
        sounds = [sound.rstrip(sound[-1]) + sound[-1] for sound in map(str.lower, _HESITATIONS.findall(text))]
        return cls(len(words(text)), Counter(sounds + [aside.lower() for aside in _ASIDES.findall(text)]))

    def __add__(self, other: "Wording") -> "Wording":
        return Wording(self.word_count + other.word_count, self.fillers + other.fillers)


class Timing:
    """Follows the stretches of voice in a recording. Silence before the first and after the last is no pause."""

    def __init__(self) -> None:
        self.duration_seconds = 0.0
        self.long_pause_count = 0
        self.longest_pause_seconds = 0.0
        self._began: float | None = None

    def voice(self, start_seconds: float, end_seconds: float) -> None:
        if self._began is None:
            self._began = start_seconds
        pause = start_seconds - (self._began + self.duration_seconds)
        self.long_pause_count += pause >= LONG_PAUSE_SECONDS
        self.longest_pause_seconds = max(self.longest_pause_seconds, pause)
        self.duration_seconds = end_seconds - self._began

    def pace_per_minute(self, wording: Wording) -> float:
        return 60 * wording.word_count / self.duration_seconds if self.duration_seconds else 0.0
