"""Decides when each interview's hot snapshot is refreshed. No I/O and no clock: times are arguments, in seconds."""

from dataclasses import dataclass, replace
from enum import IntEnum

DEBOUNCE_SECONDS = 0.15
MAX_WAIT_SECONDS = 0.5
RETRY_SECONDS = 1.0


class Trigger(IntEnum):
    """What happened, in rising priority."""

    REDIS_MISSED_A_WRITE = 1
    TURN_COMMITTED = 2
    TURN_REPAIRED = 3
    FINISHED = 4


@dataclass(frozen=True)
class Refresh:
    trigger: Trigger
    force: bool = False
    """Skip the debounce."""
    write_back: bool = False
    """Also bring Redis up to the archive."""

    @classmethod
    def after(cls, trigger: Trigger) -> "Refresh":
        return cls(
            trigger,
            force=trigger != Trigger.TURN_COMMITTED,
            write_back=trigger in (Trigger.REDIS_MISSED_A_WRITE, Trigger.TURN_REPAIRED),
        )

    def merge(self, other: "Refresh") -> "Refresh":
        return Refresh(max(self.trigger, other.trigger), self.force or other.force, self.write_back or other.write_back)


@dataclass
class _Bucket:
    refresh: Refresh
    first_at: float
    last_at: float
    not_before: float = 0

    @property
    def due_at(self) -> float:
        settled = min(self.last_at + DEBOUNCE_SECONDS, self.first_at + MAX_WAIT_SECONDS)
        return max(self.not_before, self.first_at if self.refresh.force else settled)


class Buckets:
    def __init__(self) -> None:
        self._buckets: dict[str, _Bucket] = {}

    def add(self, interview_id: str, refresh: Refresh, now: float) -> None:
        bucket = self._buckets.setdefault(interview_id, _Bucket(refresh, now, now))
        bucket.refresh, bucket.last_at = bucket.refresh.merge(refresh), now

    def restore(self, interview_id: str, refresh: Refresh, now: float) -> None:
        """Puts back a refresh that failed, merged with whatever came meanwhile, to be forced after a pause."""
        self.add(interview_id, replace(refresh, force=True), now)
        self._buckets[interview_id].not_before = now + RETRY_SECONDS

    def next_due(self) -> float | None:
        return min((bucket.due_at for bucket in self._buckets.values()), default=None)

    def take(self, now: float, limit: int) -> dict[str, Refresh]:
        """Removes up to `limit` refreshes that are due, the most urgent first."""
        due = [interview_id for interview_id, bucket in self._buckets.items() if bucket.due_at <= now]
        due.sort(key=lambda interview_id: -self._buckets[interview_id].refresh.trigger)
        return {interview_id: self._buckets.pop(interview_id).refresh for interview_id in due[:limit]}
