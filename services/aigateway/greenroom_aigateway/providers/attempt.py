"""The clock on one try at one provider."""

import asyncio
import time

from greenroom_aigateway.flight.progress import Progress


class Attempt:
    """Only real content counts as a sign of life: a busy provider can send keep-alive lines for ten minutes."""

    def __init__(
        self, timer: asyncio.Timeout, progress: Progress, *, ends_at: float, deadline: float, idle_seconds: float
    ) -> None:
        self._timer = timer
        self._progress = progress
        self._ends_at = ends_at
        self._deadline = deadline
        self._idle_seconds = idle_seconds
        self.first_output_at: float | None = None
        self._allow_until(ends_at)

    def heard(self) -> None:
        """Starts the idle timeout afresh."""
        self._allow_until(min(self._ends_at, time.monotonic() + self._idle_seconds))

    def emit(self, text: str) -> None:
        if self.first_output_at is None:
            self.first_output_at = time.monotonic()
            self._ends_at = self._deadline  # No other provider can take over now, so none needs time left for it.
        self._progress.emit(text)
        self.heard()

    def _allow_until(self, moment: float) -> None:
        if not self._timer.expired():
            self._timer.reschedule(asyncio.get_running_loop().time() + moment - time.monotonic())
        self._progress.expect_by(moment)
