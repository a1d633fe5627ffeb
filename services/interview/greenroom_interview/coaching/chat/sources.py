"""Numbers the passages that the coach has read for one reply, and finds those that the reply cites."""

import re
from collections.abc import Iterable

from greenroom.interview.v1.chat_pb2 import Citation

MOST_SOURCES = 40
MOST_CITATIONS = 12
CHARACTERS_READ = 3000
CHARACTERS_SHOWN = 1000
TITLE_CHARACTERS = 200

# Not after a name, where it would be an index, as in `items[1]`.
_MARKER = re.compile(r"(?<![A-Za-z0-9_])[\[【](\d{1,2}(?:\s*[,，、]\s*\d{1,2})*)[\]】]")


class Sources:
    def __init__(self) -> None:
        self._by_content: dict[tuple[str, str], Citation] = {}

    @property
    def all(self) -> list[Citation]:
        return list(self._by_content.values())

    def add(self, passages: Iterable[Citation]) -> list[dict[str, object]]:
        """Returns them as the model is to see them. One that was read before keeps its number."""
        shown: list[dict[str, object]] = []
        for passage in passages:
            content = passage.title, passage.text
            if content not in self._by_content:
                if len(self._by_content) >= MOST_SOURCES:
                    continue
                passage.number = len(self._by_content) + 1
                self._by_content[content] = passage
            shown.append(
                {
                    "number": self._by_content[content].number,
                    "title": shortened(passage.title, TITLE_CHARACTERS),
                    "text": shortened(passage.text, CHARACTERS_READ),
                    **({"interview_id": passage.interview_id} if passage.interview_id else {}),
                }
            )
        return shown

    def cited_in(self, text: str) -> list[Citation]:
        """A number that names no source cites nothing."""
        numbers = {int(number) for marker in _MARKER.findall(text) for number in re.findall(r"\d+", marker)}
        return [excerpt(passage) for passage in self.all if passage.number in numbers][:MOST_CITATIONS]


def excerpt(passage: Citation) -> Citation:
    short = Citation()
    short.CopyFrom(passage)
    short.title, short.text = shortened(passage.title, TITLE_CHARACTERS), shortened(passage.text, CHARACTERS_SHOWN)
    return short


def without_markers(text: str) -> str:
    """An earlier reply's numbers would be mistaken for this reply's."""
    return _MARKER.sub("", text)


def shortened(text: str, characters: int) -> str:
    return text if len(text) <= characters else text[: characters - 1] + "…"
