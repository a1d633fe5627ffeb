import pytest
from hypothesis import given
from hypothesis import strategies as st

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_runtime import log
from greenroom_runtime.log import Fit


def chain(branches, questions=None):
    """Turn ids spell the path taken, so two chains agree exactly as far as their `branches` do."""
    questions = questions or [str(number) for number in range(1, len(branches) + 2)]
    return [
        pb.Turn(
            mark=pb.Mark(
                turn_id=branches[: n + 1],
                parent_id=branches[:n],
                sequence=n + 1,
                intent=pb.Intent(request_id=f"r{n + 1}", fingerprint="f", question_number=questions[n]),
                next_question_number=questions[n + 1],
                opens_thread="-F" not in questions[n],
            )
        )
        for n in range(len(branches))
    ]


def view_of(turns):
    view = pb.View(header=pb.Header(preparation=pb.PREPARATION_READY))
    log.extend(view, turns)
    return view


@given(st.text("ab", max_size=5), st.text("ab", max_size=5))
def test_the_archive_supersedes_unless_it_is_a_prefix(archived, hot):
    assert log.supersedes(view_of(chain(archived)), view_of(chain(hot))) == (not hot.startswith(archived))


@given(st.integers(0, 6), st.integers(0, 6))
def test_a_snapshot_plus_its_tail_equals_the_whole_log(length, cut):
    turns = chain("a" * length)
    resumed = view_of(turns[:cut])

    assert log.extend(resumed, turns[cut:]) == []
    assert resumed == view_of(turns)


def test_turns_beyond_a_gap_or_on_another_parent_are_stranded():
    turns, view = chain("aaaa"), view_of([])

    assert log.extend(view, [turns[0], *turns[2:]]) == turns[2:]
    assert log.extend(view, chain("bb")[1:]) == chain("bb")[1:]
    assert (view.sequence, view.question_number) == (1, "2")


@pytest.mark.parametrize(
    ("question", "request_id", "fingerprint", "fit"),
    [
        ("2-F1", "new", "f", Fit.FITS),
        ("1", "r1", "f", Fit.REPLAY),
        ("2-F1", "r1", "other", Fit.REUSED),
        ("2", "new", "f", Fit.BEHIND),
        ("1-F2", "new", "f", Fit.AHEAD),
        ("two", "new", "f", Fit.AHEAD),
        ("2-F2", "new", "f", Fit.AHEAD),
        ("10", "new", "f", Fit.AHEAD),
    ],
)
def test_a_request_is_judged_by_its_id_first_and_then_its_question(question, request_id, fingerprint, fit):
    intent = pb.Intent(
        request_id=request_id, fingerprint=fingerprint, kind=pb.TURN_KIND_ANSWER, question_number=question
    )

    assert log.fit_of(view_of(chain("aa", ["1", "2", "2-F1"])), intent) is fit


def test_the_thread_is_the_last_question_with_its_follow_ups():
    view = view_of(chain("aaaa", ["1", "1-F1", "11", "11-F1", "11-F2"]))

    log.keep_thread(view)

    assert [turn.mark.intent.question_number for turn in view.turns] == ["11", "11-F1"]


def test_turns_of_the_first_release_name_no_thread_so_all_are_kept():
    view = view_of(chain("aaa"))
    for mark in view.marks:
        mark.opens_thread = False

    log.keep_thread(view)

    assert len(view.turns) == 3
