from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom.interview.v1 import stored_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.runtime.v1.runtime_pb2 import TURN_KIND_ANSWER as ANSWER
from greenroom.runtime.v1.runtime_pb2 import TURN_KIND_FINISH as FINISH
from greenroom.runtime.v1.runtime_pb2 import TURN_KIND_SKIP as SKIP
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import Conflict
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.events import events_of
from greenroom_interview.domain.events import Answer, Aside, Finish, Score, Skip, Submission
from greenroom_interview.domain.flow import TRANSITIONS, IllegalEvent, after
from greenroom_interview.domain.position import END, START, Position
from greenroom_interview.domain.totals import add_up

COUNT = 4


def mark(number, next_number, score=0, *, kind=ANSWER, covered=0, still_open=0):
    summary = stored_pb2.StoredScore(score=score, covered_count=covered, open_count=still_open)
    return runtime_pb2.Mark(
        turn_id=number,
        intent=runtime_pb2.Intent(kind=kind, question_number=number),
        next_question_number=next_number,
        summary=formats.dump(summary),
    )


def totals_of(marks, rescores, count):
    return add_up(events_of(marks, rescores), count)


@st.composite
def logs(draw):
    """Legal logs, numbered without the code under test."""
    marks, main, follow_ups = [], 1, 0

    def number():
        return "" if main > COUNT else f"{main}-F{follow_ups}" if follow_ups else str(main)

    for kind in draw(st.lists(st.sampled_from([ANSWER] * 6 + [SKIP, SKIP, FINISH]), max_size=15)):
        if kind == FINISH and number():
            return [*marks, mark("", "", kind=FINISH)]
        if not (asked := number()):
            break
        main, follow_ups = (main, follow_ups + 1) if kind == ANSWER and draw(st.booleans()) else (main + 1, 0)
        score, covered = (draw(st.integers(0, 100)), draw(st.integers(0, 3))) if kind == ANSWER else (0, 0)
        marks.append(mark(asked, number(), score, kind=kind, covered=covered, still_open=draw(st.integers(0, 3))))
    return marks


@pytest.mark.parametrize(
    ("at", "event", "followed_up", "otherwise"),
    [
        ("2", Answer, "2-F1", "3"),
        ("2-F1", Answer, "2-F2", "3"),
        ("4", Answer, "4-F1", ""),
        ("2", Submission, "2-F1", "3"),
    ],
)
def test_an_answer_leads_to_a_follow_up_the_next_question_or_the_end(at, event, followed_up, otherwise):
    position = Position.parse(at)

    assert after(position, event(position, followed_up=True), COUNT).number == followed_up
    assert after(position, event(position), COUNT).number == otherwise


def test_the_table_is_the_documented_one():
    on_a_question = {
        "Answer": "FOLLOW_UP_OR_NEXT_QUESTION",
        "Submission": "FOLLOW_UP_OR_NEXT_QUESTION",
        "Skip": "NEXT_QUESTION",
        "Aside": "STAY",
        "Finish": "END",
    }

    assert {(phase.name, event.__name__): step.name for (phase, event), step in TRANSITIONS.items()} == {
        (phase, event): step for phase in ("QUESTION", "FOLLOW_UP") for event, step in on_a_question.items()
    }


@pytest.mark.parametrize("event", [Answer(END), Submission(END), Skip(END), Aside(END), Finish()])
def test_nothing_moves_a_completed_interview(event):
    with pytest.raises(IllegalEvent):
        after(END, event, COUNT)


@given(logs())
def test_the_fold_agrees_with_the_last_turn_alone_and_only_moves_forwards(marks):
    positions = [totals_of(marks[:end], {}, COUNT).position for end in range(len(marks) + 1)]

    assert [each.number for each in positions] == ["1", *(each.next_question_number for each in marks)]
    assert all(b == END or (a.main, a.follow_ups) < (b.main, b.follow_ups) for a, b in pairwise(positions))


def test_an_aside_neither_moves_nor_scores():
    assert add_up([Aside(START), Aside(START), Answer(START, Score(70))], COUNT) == add_up(
        [Answer(START, Score(70))], COUNT
    )


def test_an_answer_whose_marks_are_owed_is_answered_but_in_no_mean():
    totals = add_up([Answer(START, Score(80)), Answer(Position(2))], COUNT)

    assert (totals.answered_count, totals.overall_score) == (2, 80)


@given(logs().filter(lambda marks: len(marks) > 2), st.data())
def test_a_doubled_or_lost_turn_is_caught(marks, data):
    at = data.draw(st.integers(0, len(marks) - 3))

    for damaged in (marks[: at + 1] + marks[at:], marks[:at] + marks[at + 1 :]):
        with pytest.raises(IllegalEvent):
            totals_of(damaged, {}, COUNT)


@given(logs())
def test_follow_ups_never_cost_and_earn_back_at_most_half(marks):
    for end in range(1, len(marks) + 1):
        before, after = (totals_of(marks[:n], {}, COUNT).questions for n in (end - 1, end))
        assert all(
            old.score <= new.score <= (101 + new.first_score) / 2 for old, new in zip(before, after, strict=False)
        )
    assert 0 <= totals_of(marks, {}, COUNT).overall_score <= 100


def test_a_skip_scores_zero_and_unreached_questions_are_left_out():
    totals = totals_of([mark("1", "2", 85), mark("2", "3", kind=SKIP), mark("", "", kind=FINISH)], {}, COUNT)

    assert (totals.overall_score, totals.answered_count, totals.skipped_count) == (43, 1, 1)


def test_a_follow_up_earns_back_its_share_of_the_open_points():
    marks = [mark("1", "1-F1", 20), mark("1-F1", "2", 100, covered=1, still_open=4)]

    assert totals_of(marks, {}, COUNT).overall_score == 30


def test_a_follow_up_about_no_point_earns_half_of_its_lead():
    assert totals_of([mark("1", "1-F1", 40), mark("1-F1", "2", 80)], {}, COUNT).overall_score == 60


def test_totals_use_the_re_score():
    assert totals_of([mark("1", "2", 20)], {"1": scoring_pb2.Evaluation(score=70)}, COUNT).overall_score == 70


def test_a_later_format_is_refused_rather_than_misread():
    with pytest.raises(Conflict, match="FORMAT_TOO_NEW"):
        formats.load(stored_pb2.StoredTurn, stored_pb2.StoredTurn(format_version=99).SerializeToString())


def test_an_unsafe_follow_up_caps_its_question_and_a_rough_score_proves_nothing():
    events = [Answer(START, Score(93), True), Answer(Position(1, 1), Score(10, grave=True))]
    capped, rough = add_up([*events, Answer(Position(2), Score(90, unproven=True))], COUNT).questions

    assert (capped.score, capped.earned_back, rough.score, rough.proven) == (20, 0, 90, False)


@pytest.mark.parametrize(
    ("events", "score", "most"),
    [
        ([Aside(START, 1), Answer(START, Score(95))], 85, 85),
        ([Aside(START, 1), Aside(START, 1), Answer(START, Score(60))], 60, 70),
        ([Aside(START, 1), Answer(START, Score(95), hints=-1)], 95, 100),
        ([Answer(START, Score(90), True), Aside(Position(1, 1), 1), Answer(Position(1, 1), Score(100))], 90, 90),
        ([Answer(START, Score(93), True), Answer(Position(1, 1), Score(40, worrying=True))], 59, 59),
        ([Answer(START, Score(50, worrying=True), True), Answer(Position(1, 1), Score(90))], 70, 100),
    ],
)
def test_hints_and_a_follow_ups_concerns_lower_the_most_that_a_question_earns(events, score, most):
    [question] = add_up(events, COUNT).questions

    assert (question.score, question.ceiling) == (score, most)
