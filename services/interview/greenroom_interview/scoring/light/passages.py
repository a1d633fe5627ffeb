"""Cuts an answer into passages, each an exact substring, and none too long for the models to read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from greenroom_common.text.sentences import BULLET, sentence_spans
from greenroom_common.text.words import clean, length
from greenroom_interview.scoring.light import words

_OPENING = re.compile(rf"[\s\ufeff]*(?:(?:[-*+#>–](?!\d))+\s*|{BULLET.pattern})?")  # Markdown's marks, or a bullet.
# Where to cut a long sentence, best first.
_CUTS = [
    re.compile(pattern) for pattern in (r"[;；\n]", r"[,，:：]", r"\s(?=(?:and|but|so|then|because)\s)", r"\s", r".")
]
_CLAUSE = re.compile(r".+?(?:[,，;；]|\s(?=(?:but|whereas)\s)|$)", re.DOTALL)
_ASIDE = re.compile(r"[(（][^()（）]*[)）][.。]?")
_MAX_WORDS = 40
_MAX_CHARACTERS = 320


@dataclass(frozen=True)
class Passage:
    quote: str
    start: int = 0

    @property
    def end(self) -> int:
        return self.start + len(self.quote)

    @cached_property
    def text(self) -> str:
        return clean(self.quote)

    @cached_property
    def terms(self) -> frozenset[str]:
        return words.terms(self.text)

    @cached_property
    def length(self) -> float:
        return length(self.text)


def clauses(passage: Passage) -> list[Passage]:
    found = (match for match in _CLAUSE.finditer(passage.quote) if match[0].strip())
    return [Passage(match[0].strip(), passage.start + match.end() - len(match[0].lstrip())) for match in found]


def part_of(passage: Passage, run: list[Passage]) -> Passage:
    """The stretch of a passage from the first to the last of some of its clauses."""
    return Passage(passage.quote[run[0].start - passage.start : run[-1].end - passage.start], run[0].start)


def split(text: str) -> list[Passage]:
    passages = []
    for sentence in sentence_spans(text):
        for start, end in _shortened(text, *sentence):
            if opening := _OPENING.match(text, start, end):
                start = opening.end()
            quote = text[start:end].rstrip().rstrip("●•○").rstrip()
            if length(quote):
                passages.append(Passage(quote, start))
    if not passages and (number := re.search(r"\d{1,2}", text)):
        return [Passage(number[0], number.start())]  # "12." alone is an answer, not a bullet.
    return passages


def statements(reference: str) -> list[Passage]:
    """A reference's sentences, with a heading or a bare "No." joined to the next, and without asides in brackets."""
    found: list[str] = []
    opening = ""
    sentences = split(reference)
    for passage in [each for each in sentences if not _ASIDE.fullmatch(each.quote)] or sentences:
        opening = f"{opening} {passage.quote}".strip()
        if length(opening) >= 3 and not opening.endswith((":", "：")):
            found.append(opening)
            opening = ""
    return [Passage(text) for text in dict.fromkeys([*found, opening] if opening else found)]


def _shortened(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > _MAX_CHARACTERS or length(text[start:end]) > _MAX_WORDS:
        window = text[start : min(end, start + _MAX_CHARACTERS)]
        reach = int(len(window) * min(1, _MAX_WORDS / max(1, length(window))))
        reach = min(reach, (end - start) * 2 // 3)
        cuts = ([match.end() for match in cut.finditer(window, reach // 3, reach)] for cut in _CUTS)
        cut_at = start + next(found for found in cuts if found)[-1]
        yield start, cut_at
        start = cut_at
    yield start, end
