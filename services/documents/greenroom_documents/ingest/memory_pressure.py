"""Says when the machine or container is too short of memory to start another parser."""

import time
from collections.abc import Callable

import structlog

from greenroom_common.memory import free_bytes

RESUME_FACTOR = 1.25
MAX_PAUSE_SECONDS = 300
log = structlog.get_logger()


class MemoryPressure:
    """Resumes at a higher mark than it pauses at, so it does not flap, and never pauses for good."""

    def __init__(
        self, min_free_bytes: int, free: Callable[[], int] = free_bytes, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._min_free_bytes, self._free, self._clock = min_free_bytes, free, clock
        self._paused_at: float | None = None

    def has_room(self) -> bool:
        if self._free() >= self._min_free_bytes * (1 if self._paused_at is None else RESUME_FACTOR):
            self._paused_at = None
        elif self._paused_at is None:
            self._paused_at = self._clock()
            log.warning("memory is short, so no new file is parsed")
        return self._paused_at is None or self._clock() - self._paused_at > MAX_PAUSE_SECONDS
