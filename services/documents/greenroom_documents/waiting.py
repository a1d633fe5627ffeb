import asyncio
from contextlib import suppress


async def nap(alarm: asyncio.Event, seconds: float) -> None:
    """Sleeps until `alarm` is set or the time is up."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await alarm.wait()
    alarm.clear()
