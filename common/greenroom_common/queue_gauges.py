"""Prometheus's view of a work queue, as one of its consumers sees it."""

from prometheus_client import Gauge

BACKLOG = Gauge("greenroom_queue_backlog", "Messages queued, waiting for a retry or under way.", ["queue"])
AGE = Gauge("greenroom_queue_age_seconds", "The age of the oldest message known to be waiting.", ["queue"])
DEAD_LETTERS = Gauge("greenroom_queue_dead_letters", "Messages that were given up on.", ["queue"])


class QueueGauges:
    """A queue cannot be peeked at, so its age is that of the last message taken from it, or else of the backlog."""

    def __init__(self, queue: str) -> None:
        self._queue = queue
        self._head_queued_at: float | None = None

    def took(self, queued_at: float) -> None:
        self._head_queued_at = queued_at

    def show(self, waiting: int, dead: int, now: float) -> None:
        self._head_queued_at = (self._head_queued_at or now) if waiting else None
        BACKLOG.labels(self._queue).set(waiting)
        DEAD_LETTERS.labels(self._queue).set(dead)
        AGE.labels(self._queue).set(now - (self._head_queued_at or now))
