"""Puts boxes of text in reading order: down the page, and one column after another.

A gap that runs down several rows is not always a gutter. Dates beside their jobs, labels in a margin and the
cells of a table must be read across.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from greenroom_common.text.sentences import BULLET
from greenroom_documents.characters import width

MAX_GUTTERS_TRIED = 12
MAX_DEPTH = 8
_DATE = re.compile(r"(?<!\d)(19|20)\d\d(?!\d)|present|至今", re.IGNORECASE)


@dataclass(slots=True)
class Box:
    """A run of text or a whole text box, measured from the page's top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    bold: bool = False
    drawn: int = -1
    """Its place in the file, where that tells how the page was built."""


Row = list[Box]


def columns_of(boxes: Sequence[Box], depth: int = 0) -> Iterator[list[Row]]:
    """Each stretch that is read from top to bottom, as its rows."""
    if not boxes:
        return
    rows = _rows(boxes)
    split = _best_split(rows) if depth < MAX_DEPTH else None
    if split is None:
        yield rows
        return
    start, end, left, right = split
    # A sidebar on the left waits for the main column, which holds the name.
    size_ratio = max(box.size for box in right) / max(box.size for box in left)
    leads = size_ratio > 1.2 or (size_ratio > 0.9 and right[0].bottom < left[0].top - left[0].size)
    if size_ratio > 1.8 or (leads and _span(left) < 0.65 * _span(right)):
        left, right = right, left
    for part in ([b for row in rows[:start] for b in row], left, right, [b for row in rows[end:] for b in row]):
        yield from columns_of(part, depth + 1)


def _rows(boxes: Sequence[Box]) -> list[Row]:
    rows: list[Row] = []
    for box in sorted(boxes, key=lambda box: box.top + box.size / 2):
        first = rows[-1][0] if rows else None
        if first and abs(box.top + box.size / 2 - first.top - first.size / 2) < 0.5 * max(box.size, first.size):
            rows[-1].append(box)
        else:
            rows.append([box])
    return [sorted(row, key=lambda box: box.left) for row in rows]


def _best_split(rows: list[Row]) -> tuple[int, int, list[Box], list[Box]] | None:
    best, best_weight = None, 0
    for gutter in _gutters(rows):
        end = 0
        for is_clear, run in groupby(rows, key=lambda row: not any(b.left < gutter < b.right for b in row)):
            start, end = end, end + len(list(run))
            split = _split(rows, start, end, gutter) if is_clear else None
            if split and (weight := min(sum(len(box.text) for box in side) for side in split[2:])) > best_weight:
                best, best_weight = split, weight
    return best


def _gutters(rows: list[Row]) -> list[float]:
    """Just before each left edge that has text wholly to its left, the most used edges first."""
    boxes = [box for row in rows for box in row]
    first_end = min(box.right for box in boxes)
    edges: list[list[float]] = []
    for left in sorted(box.left for box in boxes if box.left > first_end):
        if edges and left - edges[-1][0] < boxes[0].size / 2:
            edges[-1].append(left)
        else:
            edges.append([left])
    return [edge[0] - 0.5 for edge in sorted(edges, key=len, reverse=True)[:MAX_GUTTERS_TRIED]]


def _split(rows: list[Row], start: int, end: int, gutter: float) -> tuple[int, int, list[Box], list[Box]] | None:
    left = [box for row in rows[start:end] for box in row if box.left < gutter]
    right = [box for row in rows[start:end] for box in row if box.left >= gutter]
    if not left or not right:
        return None
    shorter_bottom = min(max(box.bottom for box in side) for side in (left, right))
    if max(left[0].top, right[0].top) >= shorter_bottom:
        return None  # One above the other, not side by side.
    if min(len(left), len(right)) < 3 and rows[end - 1][0].top > shorter_bottom + 2 * rows[end - 1][0].size:
        return _split(rows, start, start + sum(row[0].top < shorter_bottom for row in rows[start:end]), gutter)
    shared = [row for row in rows[start:end] if row[0].left < gutter <= row[-1].left]
    return (start, end, left, right) if _are_columns(left, right, shared) else None


def _are_columns(left: list[Box], right: list[Box], shared: list[Row]) -> bool:
    few, many = sorted((_rows(left), _rows(right)), key=len)
    texts = [" ".join(box.text for box in row) for row in few]
    if sum(len(text) < 40 and bool(_DATE.search(text) or BULLET.fullmatch(text)) for text in texts) * 2 >= len(few):
        return False
    if len(few) < 3:
        # Only a name beside contact details, or whole text boxes side by side.
        is_larger = few[0][0].size > 1.5 * max(row[0].size for row in many)
        return is_larger or all(any("\n" in box.text for box in side) for side in (left, right))
    level = sum(abs(r[0].top + r[0].size - r[-1].top - r[-1].size) < 0.25 * r[0].size for r in shared)
    if level < 0.7 * len(few):
        return True
    beside = sum(few[0][0].top - 1 <= row[0].top <= few[-1][0].bottom for row in many)
    if len(few) < 0.5 * beside:
        return False
    sides = sorted([(box.drawn, 0) for box in left] + [(box.drawn, 1) for box in right])
    drawn_apart = sides[0][0] >= 0 and sum(a[1] != b[1] for a, b in pairwise(sides)) <= max(1, len(few) // 4)
    return drawn_apart or (_is_prose(left) and _is_prose(right)) or _has_own_headings(left, right)


def _is_prose(boxes: list[Box]) -> bool:
    return len(boxes) >= 5 and median(width(box.text) for box in boxes) >= 24


def _has_own_headings(left: list[Box], right: list[Box]) -> bool:
    """A table has capitals in one row or one column; columns have them here and there on both sides."""
    capitals = [[box.text.isupper() and len(box.text) > 5 for box in side] for side in (left, right)]
    return all(0 < sum(side) < len(side) / 2 for side in capitals) and sum(map(sum, capitals)) > 2


def _span(boxes: list[Box]) -> float:
    return max(box.right for box in boxes) - min(box.left for box in boxes)
