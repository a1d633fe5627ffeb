from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from greenroom_interview.coaching.progress.schedule import Attempt, mastered
from greenroom_interview.coaching.progress.servicer import history_of, progress_of

START = datetime(2027, 1, 4, 20, tzinfo=UTC)


def day(number):
    return START + timedelta(days=number)


def attempt(score, on=0, *, question="cap", topic="consistency", retry=False):
    return Attempt("first" if retry else f"on {on}", question, topic, day(on), score, retry)


def due_at(*attempts):
    return progress_of(attempts, "en", START).topics[0].due_at.ToDatetime(UTC)


def test_a_failed_topic_is_due_at_once_and_a_better_one_later():
    assert START == due_at(attempt(59)) < due_at(attempt(60)) < due_at(attempt(75)) < due_at(attempt(90))


def test_a_retry_that_goes_well_puts_a_failed_topic_off_until_the_next_evening():
    assert day(0.5) < due_at(attempt(20), attempt(100, 0.01, retry=True)) < day(0.95)


def test_the_gap_grows_with_each_good_review():
    first = due_at(attempt(80)) - day(0)
    second = due_at(attempt(80), attempt(80, 2)) - day(2)
    assert second > 2 * first


def test_a_retry_shows_mastery_only_after_a_night():
    assert mastered([attempt(20), attempt(95, 0.01, retry=True)]) == set()
    assert mastered([attempt(20), attempt(95, 1, retry=True)]) == {"cap"}


def test_mastery_is_lost_with_a_poor_later_attempt():
    assert mastered([attempt(95), attempt(30, 9, retry=True)]) == set()


def test_a_topic_with_nothing_left_to_ask_is_never_due():
    attempts = [attempt(95, question=name, topic="go") for name in ("goroutines", "go-slices")]
    assert history_of(attempts, day(400)).due_topics == set()


def test_a_weak_subject_from_outside_the_bank_comes_back_as_a_bank_topic_until_that_is_practised():
    weak = attempt(10, question="Why Redis?", topic="own:Redis persistence")
    assert history_of([weak], day(1)).due_topics == {"caching", "redis-data", "redis-operations"}
    assert history_of([weak, attempt(80, 1, topic="caching")], day(1)).due_topics == set()


attempts = st.lists(
    st.builds(attempt, st.integers(0, 100), st.floats(0, 900), question=st.sampled_from("abc"), retry=st.booleans()),
    max_size=12,
    unique_by=lambda each: each.at,
)


@given(attempts, st.randoms())
def test_progress_does_not_depend_on_the_order_in_which_interviews_are_read(made, chance):
    assert progress_of(made, "en", START) == progress_of(chance.sample(made, len(made)), "en", START)
