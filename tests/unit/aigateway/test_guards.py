import asyncio
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.domain.stages import Stage
from greenroom_aigateway.guards.admission import Admission, Priority, Ticket
from greenroom_aigateway.guards.breaker import Breaker, Outcome, State
from greenroom_aigateway.guards.retries import RetryBudget, backoff_seconds
from greenroom_common.tasks import Background

GOOD, SLOW, FAILED = Outcome.GOOD, Outcome.SLOW, Outcome.FAILED
CHAT = Ticket("user", Stage.CHAT, 10, Priority.INTERACTIVE)


def after(outcomes, now=0, breaker=None):
    breaker = breaker or Breaker(5)
    for outcome in outcomes:
        breaker.record(breaker.admit(now), outcome, now)
    return breaker


@pytest.mark.parametrize(
    ("outcomes", "state"),
    [
        ([FAILED] * 4, State.CLOSED),
        ([FAILED] * 5, State.OPEN),
        ([GOOD, GOOD, FAILED] * 30, State.CLOSED),
        ([GOOD] * 500 + [FAILED] * 10, State.OPEN),
        ([GOOD] + [SLOW] * 4, State.OPEN),
        ([GOOD, SLOW] * 30, State.CLOSED),
        ([Outcome.UNKNOWN] * 30, State.CLOSED),
    ],
)
def test_a_breaker_opens_on_rates(outcomes, state):
    assert after(outcomes).state(0) is state


def test_old_failures_are_forgotten():
    assert after([FAILED], now=1000, breaker=after([FAILED] * 4)).state(1000) is State.CLOSED


def test_two_probes_go_through_and_close_it():
    breaker = after([FAILED] * 5)
    assert breaker.admit(4.9) is None
    first, second, third = (breaker.admit(5) for _ in range(3))
    assert third is None
    breaker.record(first, GOOD, 6)
    assert breaker.state(6) is State.HALF_OPEN
    breaker.record(second, GOOD, 6)
    assert breaker.state(6) is State.CLOSED


def test_each_failed_probe_doubles_the_pause_up_to_a_limit():
    breaker, now, pauses = after([FAILED] * 5), 0, []
    for _ in range(5):
        pauses.append(breaker.retry_in(now))
        now += pauses[-1]
        after([FAILED], now, breaker)
    assert pauses == [5, 10, 20, 30, 30]


def test_a_probe_that_was_never_made_frees_its_place():
    assert after([Outcome.UNKNOWN] * 3, now=5, breaker=after([FAILED] * 5)).would_admit(5)


def test_a_call_from_before_an_outage_cannot_reopen_a_recovered_breaker():
    breaker = Breaker(5)
    old = [breaker.admit(0) for _ in range(10)]
    after([GOOD] * 2, 5, after([FAILED] * 5, 0, breaker))
    for permit in old:
        breaker.record(permit, FAILED, 6)
    assert breaker.state(6) is State.CLOSED


def test_a_slow_provider_is_skipped_only_in_favour_of_another():
    slow, dead = after([SLOW] * 5), after([FAILED] * 5)
    assert not slow.admit(0)
    assert slow.admit(0, last_resort=True)
    assert not dead.admit(0, last_resort=True)


@given(st.lists(st.booleans(), min_size=1, max_size=400))
def test_retries_stay_under_a_tenth_of_first_attempts(failures):
    budget, retries = RetryBudget(), 0
    for firsts, failed in enumerate(failures, 1):
        budget.note_first_attempt(0)
        retries += failed and budget.take_retry(0) + budget.take_retry(0)
        assert retries <= 3 or retries < firsts / 10


def test_the_retry_budget_is_earned_by_traffic_and_renews():
    budget = RetryBudget()
    for _ in range(1000):
        budget.note_first_attempt(0)
    assert sum(budget.take_retry(1) for _ in range(200)) == 99
    assert sum(budget.take_retry(100) for _ in range(200)) == 3


def test_backoff_is_jittered_grows_and_never_undercuts_retry_after():
    first, second, asked = ({backoff_seconds(*given) for _ in range(200)} for given in ((1, 0), (2, 0), (1, 7)))
    assert 0.25 <= min(first) < max(first) <= 0.75
    assert 0.5 <= min(second) < max(second) <= 1.5
    assert 7 <= min(asked) < max(asked)


@pytest.fixture
async def room():
    """One place, which is taken, and a queue of three."""
    async with Background() as background:
        admission = Admission(background, concurrency=1, queue_length=3)
        await wait_in(admission)
        yield admission


def wait_in(admission, priority=Priority.INTERACTIVE, seconds=600, stage=Stage.CHAT, limit=10, user="user"):
    return asyncio.create_task(admission.enter(Ticket(user, stage, limit, priority), time.monotonic() + seconds))


async def settled():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_waiting_candidate_goes_before_background_work(room):
    waiters = [
        wait_in(room, priority) for priority in (Priority.BACKGROUND, Priority.INTERACTIVE, Priority.INTERACTIVE)
    ]
    for expected in ([False, True, False], [False, True, True], [True, True, True]):
        await settled()
        room.leave(CHAT)
        await settled()
        assert [waiter.done() for waiter in waiters] == expected


async def test_a_full_queue_sheds_background_work_first_and_then_refuses(room):
    background, *kept = wait_in(room, Priority.BACKGROUND), wait_in(room), wait_in(room), wait_in(room)
    refused = wait_in(room)
    await settled()
    assert background.exception().fault is refused.exception().fault is Fault.QUEUE_FULL
    assert room.queued == 3
    for waiter in kept:
        assert waiter.cancel()


async def test_a_call_that_cannot_meet_its_deadline_is_dropped_at_once(room):
    room.leave(CHAT, took_seconds=20)
    await wait_in(room)
    ahead, hopeless = wait_in(room), wait_in(room, seconds=30)
    await settled()
    assert hopeless.exception().retry_after_seconds == 20
    assert ahead.cancel()


async def test_a_call_whose_time_runs_out_leaves_the_queue(room):
    with pytest.raises(ProviderFailure):
        await wait_in(room, seconds=0.02)
    assert (room.queued, room.running) == (0, 1)


@pytest.mark.parametrize("turns", range(5))
async def test_a_cancelled_waiter_never_keeps_a_place(room, turns):
    waiter = wait_in(room)
    await settled()
    room.leave(CHAT)
    for _ in range(turns):
        await asyncio.sleep(0)
    admitted = not waiter.cancel()
    await settled()
    assert (room.queued, room.running) == (0, admitted)


async def test_a_stage_at_its_limit_does_not_hold_up_another():
    async with Background() as background:
        admission = Admission(background, concurrency=5, queue_length=5)
        first, second = (wait_in(admission, stage=Stage.EXTRACTION, limit=1) for _ in range(2))
        other = wait_in(admission, Priority.BACKGROUND)
        await settled()
        assert (first.done(), second.done(), other.done()) == (True, False, True)
        second.cancel()


async def test_a_user_who_fills_the_queue_is_passed_and_turned_away_before_another(room):
    *kept, newest = [wait_in(room) for _ in range(3)]
    other = wait_in(room, user="other")
    await settled()
    room.leave(CHAT)
    await settled()

    assert (other.result(), newest.exception().fault) == (None, Fault.QUEUE_FULL)
    assert all(waiter.cancel() for waiter in kept)


async def test_one_users_slow_calls_leave_room_and_do_not_count_against_anothers_deadline():
    async with Background() as background:
        admission = Admission(background, concurrency=4, queue_length=100)
        await wait_in(admission)
        admission.leave(CHAT, took_seconds=20)
        heavy = [wait_in(admission) for _ in range(20)]
        await settled()

        await wait_in(admission, seconds=5, user="other")

        assert sum(waiter.cancel() for waiter in heavy) == 17
