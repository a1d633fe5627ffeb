import lxml.html
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from greenroom.interview.v1 import stored_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1.scoring_pb2 import VERDICT_CONTRADICTED, VERDICT_COVERED
from greenroom_common.errors import Unavailable
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.record import InterviewRecord
from greenroom_interview.api.presenting import show_listed
from greenroom_interview.reports.export import export
from greenroom_interview.reports.report import build_report


def turn(number, next_number, marks, *, answer="An answer.", points=(), **content):
    marks = [{"criterion": name, "earned": earned, "out_of": most} for name, (earned, most) in marks.items()]
    score = sum(mark["earned"] for mark in marks)
    evaluation = {"score": score, "marks": marks, "points": points, "feedback": answer}
    return runtime_pb2.Turn(
        mark={
            "intent": {"kind": runtime_pb2.TURN_KIND_ANSWER, "question_number": number},
            "next_question_number": next_number,
            "summary": formats.dump(stored_pb2.StoredScore(score=score)),
        },
        content=formats.dump(stored_pb2.StoredTurn(answer=answer, evaluation=evaluation, **content)),
    )


def record(*turns, text="A question?", language="en", **view):
    questions = [{"text": text, "topic": text, "reference_answer": f"Model: {text}"}] * 2
    summary = stored_pb2.StoredSummary(title=text, language=language, question_count=2)
    return InterviewRecord(
        runtime_pb2.View(
            header={"preparation": runtime_pb2.PREPARATION_READY, "summary": formats.dump(summary)},
            materials=formats.dump(stored_pb2.StoredMaterials(questions=questions)),
            turns=turns,
            marks=[each.mark for each in turns],
            question_number=turns[-1].mark.next_question_number if turns else "1",
            **view,
        )
    )


def test_the_radar_has_only_what_was_marked_on_main_questions():
    report = build_report(
        record(
            turn("1", "1-F1", {"correctness": (30, 60), "result": (40, 40)}),
            turn("1-F1", "2", {"depth": (10, 100)}),
            turn("2", "", {"results": (10, 60), "clarity": (40, 40)}),
        )
    )

    axes = {axis.label: (axis.score, axis.answer_count) for axis in report.radar}
    assert axes == {"Correctness": (50, 1), "Results": (50, 2), "Clarity": (100, 1)}
    assert report.headline == "Fair: 60 / 100"


def test_a_model_answer_is_withheld_while_its_follow_up_is_open():
    first = turn("1", "1-F1", {"depth": (10, 100)})

    assert build_report(record(first)).questions[0].reference_answer == ""
    assert build_report(record(first, turn("1-F1", "2", {}))).questions[0].reference_answer


def test_a_wrong_statement_earns_a_next_step_even_in_a_high_score():
    wrong = [{"point": "UDP has no ordering", "verdict": VERDICT_CONTRADICTED, "quote": "An"}]

    report = build_report(
        record(turn("1", "2", {"depth": (90, 100)}, points=wrong), turn("2", "", {"depth": (90, 100)}))
    )

    assert list(report.next_steps) == [
        "Relearn this from question 1, where your answer said otherwise: UDP has no ordering"
    ]


def test_pace_is_weighted_by_time_spoken():
    def spoken(seconds, pace):
        return {"duration_seconds": seconds, "pace_per_minute": pace, "fillers": [{"word": "um", "count": 2}]}

    delivery = build_report(
        record(turn("1", "2", {}, delivery=spoken(10, 200)), turn("2", "", {}, delivery=spoken(30, 100)))
    ).delivery

    assert (delivery.duration_seconds, delivery.pace_per_minute, delivery.fillers[0].count) == (40, 125, 4)


def test_extra_attempts_are_shown_and_count_for_nothing():
    extra = turn("1", "2", {"depth": (100, 100)}, answer="The other answer")

    report = build_report(record(turn("1", "2", {"depth": (40, 100)}), extra_attempts=[extra]))

    assert report.overall_score == 40
    assert all("The other answer" in export(report, name) for name in ("markdown", "html"))


def test_a_gap_in_the_turns_gives_no_score_rather_than_a_wrong_one():
    damaged = record(turn("2", "", {"depth": (100, 100)}))

    assert not show_listed(damaged).HasField("overall_score")
    with pytest.raises(Unavailable, match="RECOVERING"):
        build_report(damaged)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_an_interview_with_no_turns_has_a_report(language):
    report = build_report(record(language=language))

    assert (report.overall_score, report.complete) == (0, False)
    assert all(report.headline in export(report, name) for name in ("markdown", "html"))


PIECES = [
    "<img src=x>",
    "[a](b)",
    "![",
    "# ",
    "\n",
    "\r",
    "    ",
    "```",
    "*",
    "_",
    "|",
    "&amp;",
    "1. ",
    "- ",
    "===",
    "\\",
    "~~",
    "x",
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=6).map(lambda pieces: "".join(pieces) + "x"))
def test_what_people_wrote_stays_text_in_every_export(text):
    def pages(words):
        points = [{"point": words, "verdict": VERDICT_COVERED, "quote": words}]
        report = build_report(record(turn("1", "2", {"depth": (9, 100)}, answer=words, points=points), text=words))
        markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(export(report, "markdown"))
        return [lxml.html.fromstring(page) for page in (markdown, export(report, "html"))]

    for page, harmless in zip(pages(text), pages("x"), strict=True):
        tags, expected = (
            [each.tag for each in tree.iter() if each.tag not in ("br", "p")] for tree in (page, harmless)
        )
        assert tags == expected
        assert "".join(text.split()) in "".join(page.text_content().split())
