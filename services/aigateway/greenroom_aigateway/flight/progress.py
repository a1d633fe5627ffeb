"""What a running call shows to those who wait for it."""

import asyncio
import time
from collections.abc import AsyncGenerator

GRACE_SECONDS = 1


class Progress:
    """A call promises when it will next have news. Past that time it counts as stalled, and loses its heartbeat."""

    def __init__(self) -> None:
        self.output: list[str] = []
        self.listeners = 0
        self.last_listened = time.monotonic()
        self._due = 0.0
        self._closed = False
        self._changed = asyncio.Event()

    def expect_by(self, moment: float) -> None:
        self._due = moment

    @property
    def stalled(self) -> bool:
        return time.monotonic() > self._due + GRACE_SECONDS

    def emit(self, text: str) -> None:
        self.output.append(text)
        self._changed.set()

    def close(self) -> None:
        self._closed = True
        self._changed.set()

    async def listen(self) -> AsyncGenerator[str]:
        """All the output, from its beginning."""
        heard = 0
        self.listeners += 1
        try:
            while heard < len(self.output) or not self._closed:
                if heard < len(self.output):
                    news, heard = "".join(self.output[heard:]), len(self.output)
                    yield news
                else:
                    self._changed.clear()
                    await self._changed.wait()
        finally:
            self.listeners -= 1
            self.last_listened = time.monotonic()
