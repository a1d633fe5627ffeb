"""Joining and counting words in English, Chinese and a mixture of both."""

import re
from collections.abc import Iterable
from enum import StrEnum

from greenroom_common.text.language import HAN

_SET_WITHOUT_SPACES = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef]")
_CLINGS_TO_THE_LEFT = ",.!?;:%)]'’…"
_WORD = re.compile(rf"[{HAN}]|[^\W{HAN}]+(?:['’.-][^\W{HAN}]+)*")


class Language(StrEnum):
    ENGLISH = "en"
    CHINESE = "zh"


def join(pieces: Iterable[str]) -> str:
    """Puts a space between two pieces only where the script calls for one."""
    text = ""
    for piece in filter(None, map(str.strip, pieces)):
        spaced = text and piece[0] not in _CLINGS_TO_THE_LEFT and not _SET_WITHOUT_SPACES.search(text[-1] + piece[0])
        text += f" {piece}" if spaced else piece
    return text


def words(text: str) -> list[str]:
    """Lower-case words without punctuation. Each Chinese character counts as one."""
    return _WORD.findall(text.lower())
