import asyncio
import threading
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom_common.sharing import FairPlaces, FairQueue, FairThreads


async def settled():
    for _ in range(5):
        await asyncio.sleep(0)


@given(st.lists(st.sampled_from("abc"), max_size=30))
def test_users_take_turns_and_each_keeps_their_own_order(arrivals):
    queue, served = FairQueue(), []
    for number, user in enumerate(arrivals):
        queue.add(user, number)

    while turn := queue.first():
        queue.remove(*turn)
        queue.begin(turn[0])
        queue.end(turn[0])
        served.append(turn[1])

    rounds = [arrivals[:number].count(arrivals[number]) for number in served]
    assert (sorted(served), rounds, queue.held) == ([*range(len(arrivals))], sorted(rounds), {})


async def test_a_freed_place_goes_to_the_user_who_holds_fewest():
    places = FairPlaces(2)
    heavy = [asyncio.create_task(places.take("heavy")) for _ in range(5)]
    light = asyncio.create_task(places.take("light"))
    await settled()

    places.give_back("heavy")
    await settled()

    assert (light.done(), sum(task.cancel() for task in heavy)) == (True, 3)


@pytest.mark.parametrize("granted", [False, True])
async def test_a_cancelled_waiter_keeps_no_place(granted):
    places = FairPlaces(1)
    await places.take("first")
    waiter = asyncio.create_task(places.take("second"))
    await settled()

    if granted:
        places.give_back("first")
    waiter.cancel()
    await settled()

    assert places.holders == ([] if granted else ["first"])


async def test_a_thread_counts_against_its_user_until_it_ends_and_unstarted_work_is_dropped():
    threads, gate, ran = FairThreads(2, "test", each=1), threading.Event(), []
    left = asyncio.create_task(threads.run("heavy", gate.wait))
    dropped, last = (asyncio.create_task(threads.run("heavy", lambda n=n: ran.append(n))) for n in ("dropped", "last"))
    await settled()
    for task in (left, dropped):
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task

    await threads.run("light", lambda: ran.append("light"))
    gate.set()
    await last

    assert ran == ["light", "last"]
