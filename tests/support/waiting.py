"""Polls until a condition is true, and returns what it gave."""

import asyncio
import inspect
import time
from contextlib import suppress

from greenroom_common.errors import Unavailable


def eventually(condition, seconds=60, what=None):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what or condition}")
        time.sleep(0.05)
    return result


async def until(condition, seconds=90, pause=0.02):
    """`condition` may be async, and an outage counts as not yet."""
    async with asyncio.timeout(seconds):
        while True:
            with suppress(Unavailable):
                value = condition()
                if value := await value if inspect.isawaitable(value) else value:
                    return value
            await asyncio.sleep(pause)
