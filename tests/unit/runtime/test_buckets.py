from hypothesis import given
from hypothesis import strategies as st

from greenroom_runtime.buckets import MAX_WAIT_SECONDS, Buckets, Refresh, Trigger

COMMITTED = Refresh.after(Trigger.TURN_COMMITTED)


def test_a_refresh_waits_for_events_to_settle():
    buckets = Buckets()
    buckets.add("a", COMMITTED, 0)
    buckets.add("a", COMMITTED, 0.1)

    assert buckets.take(0.2, 10) == {}
    assert buckets.take(0.25, 10) == {"a": COMMITTED}
    assert buckets.next_due() is None


@given(st.lists(st.floats(0, 0.14), max_size=20))
def test_a_stream_of_events_cannot_put_a_refresh_off(gaps):
    buckets, now = Buckets(), 0
    buckets.add("a", COMMITTED, now)
    for gap in gaps:
        buckets.add("a", COMMITTED, now := now + gap)

    assert buckets.next_due() <= MAX_WAIT_SECONDS


@given(st.lists(st.sampled_from(Trigger), min_size=1))
def test_priority_wins_and_flags_are_kept(triggers):
    buckets, refreshes = Buckets(), [*map(Refresh.after, triggers)]
    for refresh in refreshes:
        buckets.add("a", refresh, 0)

    merged = Refresh(max(triggers), any(r.force for r in refreshes), any(r.write_back for r in refreshes))
    assert buckets.take(1, 10) == {"a": merged}


def test_a_forced_refresh_is_due_at_once_and_the_most_urgent_go_first():
    buckets = Buckets()
    for name, trigger in (("a", Trigger.TURN_COMMITTED), ("b", Trigger.TURN_REPAIRED), ("c", Trigger.FINISHED)):
        buckets.add(name, Refresh.after(trigger), 0)

    assert [[*buckets.take(0, 1)] for _ in range(3)] == [["c"], ["b"], []]


def test_a_failed_refresh_merges_with_newer_events_and_is_forced_after_a_pause():
    buckets = Buckets()
    buckets.add("a", COMMITTED, 5)
    buckets.restore("a", Refresh.after(Trigger.REDIS_MISSED_A_WRITE), 5)

    assert buckets.take(5.9, 10) == {}
    assert buckets.take(6, 10) == {"a": Refresh(Trigger.TURN_COMMITTED, force=True, write_back=True)}
