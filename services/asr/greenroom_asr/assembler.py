"""Builds a transcript from segments that revise one another and may come twice or out of order.

The live text is a fold over the unsettled segments in the order of their numbers, so arrival order cannot change it.
Text is dropped only on a recogniser's instruction, or when both time and wording show it to be an earlier version.
Repeated words alone prove nothing: people repeat themselves.
"""

from dataclasses import dataclass, replace

from rapidfuzz.distance import Indel, Levenshtein

from greenroom_asr.text import join, words

MIN_TIME_OVERLAP = 0.6
MIN_SIMILARITY = 0.6
# Numbers may have holes for good, so a missing one is awaited only until this many later segments have come.
REORDER_WINDOW = 16


@dataclass(frozen=True, slots=True)
class Segment:
    """One result from a recogniser. `final` is None when it does not tell interim from final; times are in ms."""

    id: int
    text: str
    final: bool | None = None
    pgs: str | None = None
    rg: tuple[int, int] | None = None
    bg: int | None = None
    ed: int | None = None

    @property
    def span(self) -> tuple[int, int] | None:
        if self.bg is None or self.ed is None or self.ed <= self.bg:
            return None
        return self.bg, self.ed

    def replaces(self, other: "Segment") -> bool:
        return self.pgs == "rpl" and self.rg is not None and self.rg[0] <= other.id <= self.rg[1]


@dataclass(frozen=True, slots=True)
class Transcript:
    revision: int = 0
    committed: str = ""
    live: str = ""
    last: Segment | None = None

    @property
    def snapshot(self) -> str:
        return self.committed + self.live


class Assembler:
    """Takes segments numbered from `next_id`. Committed text only ever grows at its end."""

    def __init__(self) -> None:
        self.transcript = Transcript()
        self.next_id = 0
        self.committed_until_ms = 0
        self._committed = ""
        self._settled: list[Segment] = []
        self._pending: dict[int, Segment] = {}
        self._first_open_id = 0
        self._seen: set[int] = set()

    def apply(self, segment: Segment) -> None:
        if segment.id >= self._first_open_id:
            earlier = self._pending.get(segment.id)
            if earlier and earlier.final:
                return
            self._pending[segment.id] = self._without_committed_words(segment)
        elif segment.final and segment.id not in self._seen and all(s.bg != segment.bg for s in self._settled):
            # Too late for its place, but a sentence out of order is better than a sentence lost.
            self._commit([segment])
        else:
            return
        self._seen.add(segment.id)
        self.next_id = max(self.next_id, segment.id + 1)
        self._commit_through(self._last_ready_final())
        self._publish(segment)

    def settle(self) -> None:
        """Commits all live text, because the recogniser has finished with it."""
        self._commit_through(self.next_id - 1)
        last = self.transcript.last
        self._publish(last and replace(last, final=True))

    def abandon(self) -> None:
        """Forgets the unsettled segments, whose audio will be heard again. Their text shows until the next change."""
        self._pending.clear()
        self._first_open_id = self.next_id

    def _last_ready_final(self) -> int:
        ready, expected = -1, self._first_open_id
        for position, number in enumerate(sorted(self._pending)):
            if number != expected and len(self._pending) - position < REORDER_WINDOW:
                break
            expected = number + 1
            if self._pending[number].final:
                ready = number
        return ready

    def _commit_through(self, last_id: int) -> None:
        if last_id >= self._first_open_id:
            self._commit(self._visible(last_id))
            self._pending = {number: segment for number, segment in self._pending.items() if number > last_id}
            self._first_open_id = last_id + 1

    def _commit(self, segments: list[Segment]) -> None:
        self._settled += segments
        self._committed = join([self._committed, *(segment.text for segment in segments)])
        self.committed_until_ms = max([self.committed_until_ms, *(segment.ed or 0 for segment in segments)])

    def _visible(self, last_id: int) -> list[Segment]:
        visible: list[Segment] = []
        for number in sorted(self._pending):
            if number <= last_id:
                visible = _merge(visible, self._pending[number])
        return visible

    def _without_committed_words(self, segment: Segment) -> Segment:
        """A replacement that reaches into committed text contributes only what follows it."""
        restated = join(old.text for old in self._settled if segment.replaces(old)) if segment.rg else ""
        if not restated:
            return segment
        cut = min(range(len(segment.text), -1, -1), key=lambda end: Levenshtein.distance(restated, segment.text[:end]))
        return replace(segment, text=segment.text[cut:])

    def _publish(self, last: Segment | None) -> None:
        snapshot = join([self._committed, *(segment.text for segment in self._visible(self.next_id))])
        live = snapshot[len(self._committed) :]
        if (self._committed, live) != (self.transcript.committed, self.transcript.live):
            self.transcript = Transcript(self.transcript.revision + 1, self._committed, live, last)


def _merge(visible: list[Segment], new: Segment) -> list[Segment]:
    if new.pgs:
        return [*(old for old in visible if not new.replaces(old)), new]
    if not new.text.strip() and not new.final:
        return visible
    if new.final is None:
        return _merge_by_time(visible, new)
    if visible and _is_interim_of(visible[-1], new):
        return [*visible[:-1], new]
    return [*visible, new]


def _is_interim_of(old: Segment, new: Segment) -> bool:
    if old.final is not False:
        return False
    if old.span and new.bg is not None:
        return new.bg < old.span[1]
    # Its final may be among the missing numbers; then the newer segment is the next sentence.
    return new.id == old.id + 1 or (new.bg or 0) <= (old.bg or 0) or _similar(old, new)


def _merge_by_time(visible: list[Segment], new: Segment) -> list[Segment]:
    """With no instruction, a segment revises an earlier one only if they agree in both time and wording."""
    versions = [
        old
        for old in visible
        if new.span
        and not old.final
        and (old.span == new.span or (_overlap(old, new) >= MIN_TIME_OVERLAP and _similar(old, new)))
    ]
    if not versions:
        later = [old for old in visible if old.span and new.span and old.span[0] >= new.span[1]]
        return [*(old for old in visible if old not in later), new, *later]
    best = max(versions, key=lambda old: (old.span == new.span, _overlap(old, new) + _contains(new, old)))
    if best.span != new.span and _covers(best, new) and _contains(best, new):
        return visible
    return [
        new if old is best else old for old in visible if old is best or not (old in versions and _covers(new, old))
    ]


def _overlap(one: Segment, other: Segment) -> float:
    """The share of the shorter segment's time that both cover."""
    if not (one.span and other.span):
        return 0.0
    (start, end), (other_start, other_end) = one.span, other.span
    return (min(end, other_end) - max(start, other_start)) / min(end - start, other_end - other_start)


def _covers(outer: Segment, inner: Segment) -> bool:
    return bool(outer.span and inner.span and outer.span[0] <= inner.span[0] and inner.span[1] <= outer.span[1])


def _letters(segment: Segment) -> str:
    return "".join(words(segment.text))


def _contains(outer: Segment, inner: Segment) -> bool:
    return _letters(inner) in _letters(outer)


def _similar(one: Segment, other: Segment) -> bool:
    return (
        _contains(one, other)
        or _contains(other, one)
        or Indel.normalized_similarity(_letters(one), _letters(other)) >= MIN_SIMILARITY
    )
