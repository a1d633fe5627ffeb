from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.runtime.v1.runtime_pb2 import TURN_KIND_ANSWER as ANSWER
from greenroom.runtime.v1.runtime_pb2 import TURN_KIND_FINISH as FINISH
from greenroom.runtime.v1.runtime_pb2 import TURN_KIND_SKIP as SKIP
from greenroom_common.errors import Conflict
from greenroom_interview import formats
from greenroom_interview.flow import TRANSITIONS, Flow, IllegalMove, Phase, walk
from greenroom_interview.totals import fold

COUNT = 4


def mark(number, next_number, score=0, *, kind=ANSWER, covered=0, still_open=0):
    summary = stored_pb2.StoredScore(score=score, covered_count=covered, open_count=still_open)
    return runtime_pb2.Mark(
        turn_id=number,
        intent=runtime_pb2.Intent(kind=kind, question_number=number),
        next_question_number=next_number,
        summary=formats.dump(summary),
    )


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


def test_the_table_is_the_documented_one():
    assert {phase.name: {each.name for each in targets} for phase, targets in TRANSITIONS.items()} == {
        "INIT": {"ASKING", "COMPLETED"},
        "ASKING": {"EVALUATING", "COMPLETED"},
        "EVALUATING": {"FOLLOW_UP", "ASKING", "COMPLETED"},
        "FOLLOW_UP": {"EVALUATING", "COMPLETED"},
        "COMPLETED": set(),
    }


@pytest.mark.parametrize("move", [Flow.start, Flow.evaluate, Flow.follow_up, Flow.advance, Flow.complete])
def test_nothing_moves_a_completed_interview(move):
    with pytest.raises(IllegalMove):
        move(Flow(Phase.COMPLETED))


@given(logs())
def test_the_fold_agrees_with_the_last_turn_alone_and_only_moves_forwards(marks):
    flows = [flow for flow, _ in walk(marks, COUNT)]

    assert flows[1:] == [Flow.at(each.next_question_number) for each in marks[:-1]]
    assert all((a.main, a.follow_ups) < (b.main, b.follow_ups) for a, b in pairwise(flows))


@given(logs().filter(lambda marks: len(marks) > 2), st.data())
def test_a_doubled_or_lost_turn_is_caught(marks, data):
    at = data.draw(st.integers(0, len(marks) - 3))

    for damaged in (marks[: at + 1] + marks[at:], marks[:at] + marks[at + 1 :]):
        with pytest.raises(IllegalMove):
            fold(damaged, {}, COUNT)


@given(logs())
def test_follow_ups_never_cost_and_earn_back_at_most_half(marks):
    for end in range(1, len(marks) + 1):
        before, after = (fold(marks[:n], {}, COUNT).questions for n in (end - 1, end))
        assert all(
            old.score <= new.score <= (101 + new.first_score) / 2 for old, new in zip(before, after, strict=False)
        )
    assert 0 <= fold(marks, {}, COUNT).overall_score <= 100


def test_a_skip_scores_zero_and_unreached_questions_are_left_out():
    totals = fold([mark("1", "2", 85), mark("2", "3", kind=SKIP), mark("", "", kind=FINISH)], {}, COUNT)

    assert (totals.overall_score, totals.answered_count, totals.skipped_count) == (43, 1, 1)


def test_a_follow_up_earns_back_its_share_of_the_open_points():
    marks = [mark("1", "1-F1", 20), mark("1-F1", "2", 100, covered=1, still_open=4)]

    assert fold(marks, {}, COUNT).overall_score == 30


def test_a_follow_up_about_no_point_earns_half_of_its_lead():
    assert fold([mark("1", "1-F1", 40), mark("1-F1", "2", 80)], {}, COUNT).overall_score == 60


def test_totals_use_the_re_score():
    assert fold([mark("1", "2", 20)], {"1": turn_pb2.Evaluation(score=70)}, COUNT).overall_score == 70


def test_a_later_format_is_refused_rather_than_misread():
    with pytest.raises(Conflict, match="FORMAT_TOO_NEW"):
        formats.load(stored_pb2.StoredTurn, stored_pb2.StoredTurn(format_version=99).SerializeToString())
