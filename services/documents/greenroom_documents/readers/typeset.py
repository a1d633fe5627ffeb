"""Turns the lines of a printed page back into headings and paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from greenroom_common.text.sentences import BULLET
from greenroom_documents.characters import WIDE, join_wrapped, width
from greenroom_documents.parts import Block
from greenroom_documents.readers.layout import Box, Row, columns_of

_OPENER = re.compile(r"(Q|A|Question|Answer|问|答|问题|答案) ?\d* ?[:：]|[A-Z][\w /&]{1,24}: ")
_BROKEN_WORD = re.compile(r"([^\W\d_]{1,40})[-\xad\u2010]$")
_SUFFIX = re.compile(r"(ments?|[ts]ions?|ings?|ity|ities|ness|tures?|ances?|ences?|ers?|ed|ly|ated|ized)$")
_COMPOUND_HEAD = re.compile(r"(self|cross|real|full|high|low|well|open|third|large|long|short|cutting|end|to)$")
_COMPOUND_TAIL = re.compile(r"(based|driven|oriented|facing|native|friendly|level|specific|to|of|party|scale)$")
_UNFINISHED = re.compile(r"(?:[,&/(、，]|\b(?:an?|the|and|or|of|to|in|on|at|by|for|from|with|using|via|into|as))$")
_PERIOD = re.compile(r"(19|20)\d\d\S{0,4}\s*([-–—~至]|to)\s*(\w+\.? )?(\d\d[./])?((19|20)\d\d|present|至?今)", re.I)


@dataclass(frozen=True)
class _Column:
    edge: float
    is_wrapped: bool
    leading: float
    """The distance between two lines of one paragraph, in ems."""

    @classmethod
    def of(cls, rows: list[Row], *, exact: bool) -> "_Column":
        edge = max(row[-1].right for row in rows)
        wraps = [(b[0].bottom - a[-1].bottom) / b[0].size for a, b in pairwise(rows) if b[0].text[0].islower()]
        is_wrapped = sum(row[-1].right > edge - 3 * row[-1].size for row in rows) >= 3
        return cls(edge, is_wrapped, median(wraps) if exact and len(wraps) > 1 else 3)


def blocks_of(boxes: Sequence[Box], *, hyphenates: bool = True, exact_sizes: bool = True) -> Iterator[Block]:
    """`hyphenates` says whether the program that set the page breaks words at the ends of lines."""
    sizes: Counter[float] = Counter()
    for box in boxes:
        sizes[round(box.size, 1)] += len(box.text)
    if not sizes:
        return
    body_size = sizes.most_common(1)[0][0]
    size_step = 1.14 if exact_sizes else 1.45
    vocabulary = set(re.findall(r"[\w-]+", " ".join(box.text for box in boxes).lower()))
    for rows in columns_of(boxes):
        column = _Column.of(rows, exact=exact_sizes)
        paragraphs: list[Box] = []
        opening: Row = []
        above: Row = []
        for row in map(_without_overprint, rows):
            line = replace(max(row, key=lambda box: len(box.text)), text="\t".join(box.text for box in row))
            if above and _runs_on(opening, above, row, column, size_step):
                paragraphs[-1].text = _joined(paragraphs[-1].text, line.text, vocabulary, hyphenates)
                paragraphs[-1].bold &= line.bold
            else:
                paragraphs.append(line)
                opening = row
            above = row
        yield from (Block(line.text, _level(line, body_size, size_step)) for line in paragraphs)


def _without_overprint(row: Row) -> Row:
    """Shadows and imitation bold draw one text twice."""
    kept = row[:1]
    for box in row[1:]:
        if box.text != kept[-1].text or box.left - kept[-1].left > box.size / 3:
            kept.append(box)
    return kept


def _runs_on(opening: Row, above: Row, row: Row, column: _Column, size_step: float) -> bool:
    """Whether `row` goes on with the paragraph that began at `opening` and has come as far as `above`."""
    last, first, edge = above[-1], row[0], column.edge
    if (
        len(row) > 1
        or max(last.size, first.size) > size_step * min(last.size, first.size)
        or first.top - last.top > 2.1 * last.size
        or not -3 * last.size < first.left - last.left < 4 * last.size
        or BULLET.match(first.text)
        or _OPENER.match(first.text)
        or last.text.endswith(("?", "？", "。", "！", "："))
    ):
        return False
    if _BROKEN_WORD.search(last.text[-42:]) or re.search(r"\d-$", last.text):
        return True
    next_word = 2 if WIDE.match(first.text) else len(first.text.split()[0]) / 2 + 1
    if width(last.text) < 20:
        return False
    if first.text[0].islower() and " " in last.text and not re.match(r"\S*[@/]|\S+\.\w", first.text):
        return last.right + (next_word + 6) * last.size > edge or not last.text.endswith(".")
    is_full = last.right + next_word * last.size > edge
    is_long = width(last.text) >= 45 or bool(WIDE.match(first.text))
    if not (is_full and is_long and last.bold >= first.bold) or last.text.endswith((".", ":")):
        return False
    if _UNFINISHED.search(last.text[-8:]):
        return True
    indent = (first.left - opening[0].left) / first.size
    hangs = bool(BULLET.match(f"{opening[0].text} ")) and indent > 0.3
    if WIDE.match(first.text):
        # Chinese lines fill the measure, and a paragraph's first is often indented by two characters.
        is_aligned = indent > -0.3 or abs(indent + 2) < 0.3
    else:
        is_aligned = hangs or (indent > -0.3 and not BULLET.match(f"{opening[0].text} "))
    is_close = first.bottom - last.bottom < 1.1 * column.leading * first.size
    return is_aligned and is_close and (column.is_wrapped or hangs) and (hangs or not _PERIOD.search(first.text))


def _joined(before: str, after: str, vocabulary: set[str], hyphenates: bool) -> str:
    broken = _BROKEN_WORD.search(before[-42:])
    if not broken:
        return before + after if re.search(r"\d-$", before[-2:]) else join_wrapped(before, after)
    head, tail = broken[1].lower(), re.split(r"\W", after)[0].lower()
    if before.endswith("\xad") or head + tail in vocabulary:
        is_one_word = True
    elif f"{head}-{tail}" in vocabulary or not after[0].islower():
        is_one_word = False
    elif hyphenates:
        is_one_word = not (_COMPOUND_HEAD.match(head) or _COMPOUND_TAIL.match(tail))
    else:
        is_one_word = bool(_SUFFIX.match(tail))
    return (before[:-1] if is_one_word else before) + after


def _level(line: Box, body_size: float, size_step: float) -> int:
    if width(line.text) > 120 or line.text.endswith((".", "。", ",", "，")):
        return 0
    if line.size >= size_step * body_size:
        return 1 if line.size >= 1.6 * body_size else 2
    return 3 if line.bold and not re.match(r"[•●○◦▪-]", line.text) else 0
