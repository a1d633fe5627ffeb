import asyncio
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from greenroom_common.errors import Unavailable, overloaded
from greenroom_gateway.shedding import ALWAYS_ADMITTED, CALM_PROBES_TO_LIFT_THE_LIMIT, HOLD_AFTER_SECONDS, Shedding


def admitted(shedding, stack, count):
    for number in range(count):
        try:
            stack.enter_context(shedding.admit())
        except Unavailable:
            return number
    return count


def test_any_number_may_wait_on_a_slow_model_through_a_passing_pause():
    shedding = Shedding()
    with ExitStack() as stack:
        for delay in (0.001, 0.5, 0.5, 0.001, 0.5):
            shedding.adjust(delay)
            assert admitted(shedding, stack, 1000) == 1000


def test_lasting_delay_turns_new_work_away_until_it_passes_but_never_all_of_it():
    shedding = Shedding()
    with ExitStack() as stack:
        admitted(shedding, stack, 500)
        for _ in range(50):
            shedding.adjust(0.5)
        assert admitted(shedding, stack, 1) == 0
    with ExitStack() as stack:
        assert admitted(shedding, stack, 500) == ALWAYS_ADMITTED
    for _ in range(CALM_PROBES_TO_LIFT_THE_LIMIT):
        shedding.adjust(0.001)
    with ExitStack() as stack:
        assert admitted(shedding, stack, 500) == 500


async def test_a_flood_is_held_back_before_the_slow_probe_returns():
    shedding, replied = Shedding(), asyncio.Event()
    with ExitStack() as stack:
        admitted(shedding, stack, 500)
        probe = asyncio.create_task(shedding.probe(SimpleNamespace(is_ready=lambda _: replied.wait())))
        await asyncio.sleep(0)
        await asyncio.sleep(2 * HOLD_AFTER_SECONDS)
        assert admitted(shedding, stack, 1) == 0
        replied.set()
        await probe


@pytest.mark.parametrize(("error", "room"), [(overloaded(), 0), (Unavailable("RECOVERING", "Try again."), 100)])
def test_only_a_service_that_is_overloaded_sets_a_limit_by_refusing(error, room):
    shedding = Shedding()
    with ExitStack() as stack:
        admitted(shedding, stack, 300)
        with pytest.raises(Unavailable), shedding.admit():
            raise error
        assert admitted(shedding, stack, 100) == room
