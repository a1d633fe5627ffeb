import pytest

from greenroom.interview.v1 import practice_pb2, stored_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.coaching.practice import rewriting
from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.bank.picking import Pick
from greenroom_interview.planning.bank.planning import planned
from greenroom_interview.scoring.cases import Case

COVERED, MISSED, WRONG = scoring_pb2.VERDICT_COVERED, scoring_pb2.VERDICT_MISSED, scoring_pb2.VERDICT_CONTRADICTED


def attempt(answer, *points, kind=scoring_pb2.QUESTION_KIND_TECHNICAL, language="en", stated=True):
    key_points = [scoring_pb2.KeyPoint(text=text) for text, *_ in points] if stated else []
    evidence = [scoring_pb2.PointEvidence(point=text, verdict=verdict, quote=quote) for text, verdict, quote in points]
    case = Case(stored_pb2.PlannedQuestion(kind=kind, key_points=key_points), answer, language)
    return rewriting.Attempt(case, [answer], [scoring_pb2.Evaluation(points=evidence)])


def shown(parts):
    return [(practice_pb2.PartOrigin.Name(part.origin).removeprefix("PART_ORIGIN_"), part.text) for part in parts]


def test_a_false_sentence_is_replaced_and_a_missing_point_added():
    made = attempt(
        "TCP is reliable. UDP resends lost packets",
        ("TCP is reliable.", COVERED, "TCP is reliable"),
        ("UDP does not resend.", WRONG, "UDP resends"),
        ("TCP shakes hands", MISSED, ""),
    )
    assert shown(rewriting.rewrite(made)) == [
        ("YOURS", "TCP is reliable."),
        ("ADDED", "UDP does not resend."),
        ("ADDED", "TCP shakes hands."),
    ]
    assert rewriting.wrong_sentences(made) == ["UDP resends lost packets"]


def test_an_answer_that_made_no_point_is_not_kept():
    assert shown(rewriting.rewrite(attempt("I like cats.", ("TCP is reliable.", MISSED, "")))) == [
        ("ADDED", "TCP is reliable.")
    ]


def test_a_rubrics_part_or_a_personal_point_becomes_a_blank():
    for made in (attempt("", ("Your own role", MISSED, ""), stated=False), attempt("", ("I led a team.", MISSED, ""))):
        assert [origin for origin, _ in shown(rewriting.rewrite(made))] == ["BLANK"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_skipped_bank_question_gets_its_points_as_knowledge_or_for_a_story_as_blanks(language):
    for question in load_bank(language).questions.values():
        case = Case(planned(Pick(question, "general", ""), language), "", language)
        parts = shown(rewriting.rewrite(rewriting.Attempt(case, [""], [scoring_pb2.Evaluation()])))
        expected = "ADDED" if question.kind == "technical" else "BLANK"
        assert [origin for origin, _ in parts] == [expected] * len(question.key_points), question.id


@pytest.mark.parametrize(
    ("said", "written", "kept"),
    [
        ("um so I basically cut the wait by 30%", "I cut the wait by 30%.", True),
        ("嗯，我就是把等待时间缩短了三成", "我把等待时间缩短了三成。", True),
        ("I cut the wait by 30%", "I cut the wait by 50%.", False),
        ("I cut it from 9 to 5", "I cut it from 5 to 9.", False),
        ("I cut the wait", "I cut the wait at Google.", False),
        ("we cut the wait", "I cut the wait.", False),
        ("I did not lead the team", "I did lead the team.", False),
        ("I helped to design the system", "I designed the system.", False),
        ("我们缩短了等待时间", "我缩短了等待时间。", False),
        ("我参与了改版", "我主导了改版。", False),
        ("我协助完成了改版", "我完成了改版。", False),
    ],
)
def test_a_models_rewording_stands_only_if_it_says_no_more_than_its_quote(said, written, kept):
    [part] = rewriting.checked([rewriting.WrittenPart(origin="yours", text=written, quote=said)], attempt(said))
    assert part.text == (written if kept else f"{said}.")


def test_a_sentence_with_no_real_quote_is_dropped():
    claim = rewriting.WrittenPart(origin="yours", text="I won.", quote="I won")
    assert rewriting.checked([claim], attempt("I took part.")) == []


def test_a_quote_cannot_be_cut_away_from_its_negation():
    claim = rewriting.WrittenPart(origin="yours", text="Led a team.", quote="led a team")
    assert shown(rewriting.checked([claim], attempt("Hello. I have never led a team."))) == [
        ("YOURS", "I have never led a team.")
    ]


@pytest.mark.parametrize(
    ("text", "kind", "origin"),
    [
        ("I/O releases the lock.", scoring_pb2.QUESTION_KIND_TECHNICAL, "ADDED"),
        ("At my last job this saved a day.", scoring_pb2.QUESTION_KIND_TECHNICAL, "BLANK"),
        ("曾在电商项目中用过这个方案。", scoring_pb2.QUESTION_KIND_TECHNICAL, "BLANK"),
        ("Sales rose by a third.", scoring_pb2.QUESTION_KIND_PROJECT, "BLANK"),
    ],
)
def test_what_a_model_adds_may_not_be_about_the_candidate(text, kind, origin):
    parts = rewriting.checked(
        [rewriting.WrittenPart(origin="added", text=text, quote="")], attempt("Hello.", kind=kind)
    )
    assert shown(parts)[0][0] == origin
