"""Lets callers who arrive during one round trip to a store share the next."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from greenroom_common.tasks import Background

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batches(Generic[Item, Result]):
    """`send` returns a result or an exception for each item. A lone caller waits for nobody."""

    def __init__(
        self, send: Callable[[list[Item]], Awaitable[Sequence[Result | BaseException]]], background: Background
    ) -> None:
        self._send = send
        self._background = background
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._sending = False

    def add(self, item: Item) -> asyncio.Future[Result]:
        """The item is sent even if its caller leaves."""
        outcome: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, outcome))
        if not self._sending:
            self._sending = True
            self._background.spawn(self._send_waiting())
        return outcome

    async def _send_waiting(self) -> None:
        batch: list[tuple[Item, asyncio.Future[Result]]] = []
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                try:
                    results = await self._send([item for item, _ in batch])
                except Exception as error:
                    results = [error] * len(batch)
                for (_, outcome), result in zip(batch, results, strict=True):
                    if outcome.cancelled():
                        continue
                    if isinstance(result, BaseException):
                        outcome.set_exception(result)
                    else:
                        outcome.set_result(result)
        finally:
            for _, outcome in [*batch, *self._waiting]:  # Only a shutdown leaves any unsettled.
                outcome.cancel()
            self._waiting, self._sending = [], False
