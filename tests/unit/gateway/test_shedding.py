from contextlib import ExitStack

from greenroom_common.errors import Unavailable
from greenroom_gateway.shedding import ALWAYS_ADMITTED, Shedding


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
    shedding.adjust(0.001)
    with ExitStack() as stack:
        assert admitted(shedding, stack, 500) == 500
