"""Shares out by user whatever is scarce, so that one user's work never holds up another's.

A free place goes to the waiting user who holds the fewest, and among equals to the one who has waited longest since
their last turn. Work that cannot be cut short also needs a limit for `each` user, below the number of places.
"""

import asyncio
import math
import os
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import Generic, TypeVar

T = TypeVar("T")
Item = TypeVar("Item", bound=Hashable)


class FairQueue(Generic[Item]):
    """A line for each user, and a count of the places that each holds. Every `begin` is paired with one `end`."""

    def __init__(self) -> None:
        self._lines: OrderedDict[str, OrderedDict[Item, None]] = OrderedDict()
        self.held: Counter[str] = Counter()

    def add(self, user_id: str, item: Item) -> None:
        self._lines.setdefault(user_id, OrderedDict())[item] = None

    def remove(self, user_id: str, item: Item) -> None:
        del self._lines[user_id][item]
        if not self._lines[user_id]:
            del self._lines[user_id]

    def first(self, each: float = math.inf) -> tuple[str, Item] | None:
        """Whose turn it is, among those who hold fewer than `each`. The item stays until it is removed."""
        chosen = None
        for user_id, line in self._lines.items():
            if self.held[user_id] < each:
                chosen, each = (user_id, next(iter(line))), self.held[user_id]
                if not each:
                    break
        return chosen

    def begin(self, user_id: str) -> None:
        self.held[user_id] += 1
        self._send_to_back(user_id)

    def end(self, user_id: str) -> None:
        self.held[user_id] -= 1
        if not self.held[user_id]:
            del self.held[user_id]
        self._send_to_back(user_id)

    def waiting(self, user_id: str) -> int:
        return len(self._lines.get(user_id, ()))

    def ahead_of(self, user_id: str) -> int:
        """About how many items would go before one that this user added now."""
        rounds = self.waiting(user_id) + 1
        return sum(min(len(line), rounds) for line in self._lines.values())

    def last_of_longest(self) -> tuple[int, Item] | None:
        """The longest line's length and its newest item, which is the fairest one to turn away."""
        line = max(reversed(self._lines.values()), key=len, default=None)
        return (len(line), next(reversed(line))) if line else None

    def _send_to_back(self, user_id: str) -> None:
        if user_id in self._lines:
            self._lines.move_to_end(user_id)


class FairPlaces:
    """A semaphore that is shared out by user."""

    def __init__(self, places: int, *, each: float = math.inf) -> None:
        self._free, self._each = places, each
        self._queue: FairQueue[asyncio.Event] = FairQueue()

    @property
    def holders(self) -> list[str]:
        return list(self._queue.held)

    @asynccontextmanager
    async def turn(self, user_id: str) -> AsyncIterator[None]:
        await self.take(user_id)
        try:
            yield
        finally:
            self.give_back(user_id)

    async def take(self, user_id: str) -> None:
        self._queue.add(user_id, granted := asyncio.Event())
        self._grant()
        try:
            await granted.wait()
        except asyncio.CancelledError:
            if granted.is_set():
                self.give_back(user_id)
            else:
                self._queue.remove(user_id, granted)
            raise

    def give_back(self, user_id: str) -> None:
        self._free += 1
        self._queue.end(user_id)
        self._grant()

    def _grant(self) -> None:
        while self._free and (turn := self._queue.first(self._each)):
            user_id, granted = turn
            self._queue.remove(user_id, granted)
            self._queue.begin(user_id)
            self._free -= 1
            granted.set()


class FairThreads:
    """Runs blocking work off the event loop. Work whose caller has left is dropped, unless it has begun."""

    def __init__(self, threads: int, name: str, *, each: float = math.inf, niceness: int = 0) -> None:
        self._places = FairPlaces(threads, each=each)
        priority = os.getpriority(os.PRIO_PROCESS, 0) + niceness
        self._threads = ThreadPoolExecutor(threads, name, partial(os.setpriority, os.PRIO_PROCESS, 0, priority))

    async def run(self, user_id: str, work: Callable[[], T]) -> T:
        def ended(done: asyncio.Future[T]) -> None:
            self._places.give_back(user_id)
            if not done.cancelled():
                done.exception()  # With its caller gone, asyncio would otherwise warn that nobody saw it.

        await self._places.take(user_id)
        running = asyncio.get_running_loop().run_in_executor(self._threads, work)
        # A thread cannot be stopped, so its place stays taken until it really ends.
        running.add_done_callback(ended)
        return await asyncio.shield(running)
