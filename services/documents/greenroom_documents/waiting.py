import asyncio
from contextlib import suppress


async def nap(alarm: asyncio.Event, seconds: float) -> None:
    """Sleeps until `alarm` is set or the time is up. `wait_for` would not do: on 3.11 it can swallow a cancellation."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await alarm.wait()
    alarm.clear()
