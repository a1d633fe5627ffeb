"""Cuts an answer into passages, each an exact substring, and none too long for the models to read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from greenroom_common.language import HAN
from greenroom_interview.scoring.light import words

_SENTENCE_END = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\betc)[.!?][\"”')]?(?=\s|$)"
    rf"|(?<=[a-z]{{2}})\.(?=[A-Z][a-z]+ )|(?<=[{HAN}])[.!?]|[。｡！？][”）]?"
    # A line that goes on in lower case, or a long Chinese one with no closing mark, was wrapped by an editor.
    rf"|(?<![{HAN}，、]{{24}})(?<![{HAN}，、]{{24}}\r)\n(?![a-z])|[●•○]"
)
_BULLET = re.compile(r"[\s\ufeff]*(?:(?:(?:[-*+#>–](?!\d))+|\(?\d{1,2}[.)](?!\d)|\d{1,2}、|（\d{1,2}）)\s*)?")
# Where to cut a long sentence, best first.
_CUTS = [
    re.compile(pattern) for pattern in (r"[;；\n]", r"[,，:：]", r"\s(?=(?:and|but|so|then|because)\s)", r"\s", r".")
]
_CLAUSE = re.compile(r".+?(?:[,，;；]|\s(?=(?:but|whereas)\s)|$)", re.DOTALL)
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
        return words.clean(self.quote)

    @cached_property
    def terms(self) -> frozenset[str]:
        return words.terms(self.text)

    @cached_property
    def length(self) -> float:
        return words.length(self.text)


def clauses(passage: Passage) -> list[Passage]:
    found = (match for match in _CLAUSE.finditer(passage.quote) if match[0].strip())
    return [Passage(match[0].strip(), passage.start + match.end() - len(match[0].lstrip())) for match in found]


def part_of(passage: Passage, run: list[Passage]) -> Passage:
    """The stretch of a passage from the first to the last of some of its clauses."""
    return Passage(passage.quote[run[0].start - passage.start : run[-1].end - passage.start], run[0].start)


def split(text: str) -> list[Passage]:
    ends = [match.end() for match in _SENTENCE_END.finditer(text)]
    passages = []
    for sentence in zip([0, *ends], [*ends, len(text)], strict=True):
        for start, end in _shortened(text, *sentence):
            if bullet := _BULLET.match(text, start, end):
                start = bullet.end()
            quote = text[start:end].rstrip().rstrip("●•○").rstrip()
            if words.length(quote):
                passages.append(Passage(quote, start))
    if not passages and (number := re.search(r"\d{1,2}", text)):
        return [Passage(number[0], number.start())]  # "12." alone is an answer, not a bullet.
    return passages


def _shortened(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while end - start > _MAX_CHARACTERS or words.length(text[start:end]) > _MAX_WORDS:
        window = text[start : min(end, start + _MAX_CHARACTERS)]
        reach = int(len(window) * min(1, _MAX_WORDS / max(1, words.length(window))))
        reach = min(reach, (end - start) * 2 // 3)
        cuts = ([match.end() for match in cut.finditer(window, reach // 3, reach)] for cut in _CUTS)
        cut_at = start + next(found for found in cuts if found)[-1]
        yield start, cut_at
        start = cut_at
    yield start, end
