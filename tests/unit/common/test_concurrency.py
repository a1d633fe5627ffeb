import asyncio
from contextlib import suppress

import pytest

from greenroom_common.flights import Flights
from greenroom_common.outage import Store, StoreDown
from greenroom_common.tasks import Background, heartbeat


async def test_callers_share_one_flight_that_outlives_the_first_of_them():
    flights, release, runs = Flights(), asyncio.Event(), []

    async def work():
        runs.append(1)
        await release.wait()
        return "result"

    first, second = (asyncio.create_task(flights.share("key", work)) for _ in range(2))
    await asyncio.sleep(0)
    first.cancel()
    release.set()

    assert (await second, runs) == ("result", [1])
    assert (await flights.share("key", work), runs) == ("result", [1, 1])


async def test_a_loop_survives_a_failing_step_and_ends_with_its_owner():
    steps, third = [], asyncio.Event()

    async def step():
        steps.append(1)
        if len(steps) == 3:
            third.set()
        raise RuntimeError

    async with Background(grace_seconds=60) as background:
        background.every(0, step)
        await third.wait()
    count = len(steps)
    await asyncio.sleep(0.01)

    assert len(steps) == count


async def test_a_task_that_swallows_its_cancellation_is_still_stopped():
    async def stubborn():
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    async with Background() as background:
        task = background.spawn(stubborn())
        await asyncio.sleep(0)

    assert task.cancelled()


async def test_a_heartbeat_stops_with_its_block():
    beats = asyncio.Queue()
    async with heartbeat(0.001, lambda: beats.put(1)):
        await beats.get()
    count = beats.qsize()
    await asyncio.sleep(0.01)

    assert beats.qsize() == count


class Flaky(Store):
    def __init__(self):
        super().__init__("Flaky", 0.01)
        self.healthy = asyncio.Event()
        self.healthy.set()

    async def probe(self):
        await self.healthy.wait()

    def is_outage(self, error):
        return False

    async def close(self):
        pass


async def test_after_one_timeout_a_store_is_skipped_until_a_probe_succeeds():
    async with Flaky() as store:
        await store.wait_until_up()
        store.healthy.clear()
        entered = 0
        for _ in range(3):
            with pytest.raises(StoreDown):
                async with store.guard():
                    entered += 1
                    await asyncio.Event().wait()
        assert entered == 1
        store.healthy.set()
        await store.wait_until_up()
        with pytest.raises(KeyError):
            async with store.guard():
                raise KeyError
        assert store.up
