import pytest
from pydantic import ValidationError

from greenroom.interview.v1 import stored_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom.scoring.v1.scoring_pb2 import VERDICT_MISSED
from greenroom_interview.conversation.follow_ups import prepared
from greenroom_interview.conversation.probes import probe_request
from greenroom_interview.conversation.rules import Facts, FollowUpRule, RuleChain, default_rules
from greenroom_interview.conversation.vetting import is_usable, may_be_said
from greenroom_interview.main import Settings
from greenroom_interview.prompts import Prompts
from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.evaluator import Judgement
from greenroom_interview.scoring.parts import EVERY_PART, part_name
from greenroom_interview.texts import look_up

SOLID = Facts(False, 0, 2, False, 60, 0, 1, "technical", "mid")
QUESTION = stored_pb2.PlannedQuestion(
    text="What is a lock?",
    key_points=[{"text": "A"}, {"text": "B", "essential": True}],
    follow_ups=[{"text": "About A?", "key_point_indexes": [0]}, {"text": "About B?", "key_point_indexes": [1]}],
)
CASE = Case(QUESTION, "An answer.", "en")


@pytest.mark.parametrize(
    ("facts", "rule", "follow_up"),
    [
        ({"finished": True, "score": 0}, "finished", False),
        ({"follow_ups_asked": 2, "model_suggests": True}, "follow_up_limit", False),
        ({"model_suggests": True, "score": 0}, "model_suggests", True),
        ({"score": 59, "essential_missing": 1}, "low_score", True),
        ({"essential_missing": 1}, "essential_point_missing", True),
        ({}, "move_on", False),
    ],
)
def test_the_first_rule_that_fires_wins(facts, rule, follow_up):
    fired = RuleChain(default_rules()).decide(SOLID._replace(**facts))

    assert (fired.name, fired.follow_up, set(fired.reason)) == (rule, follow_up, {"en", "zh"})


def test_the_chain_comes_from_the_settings_file_but_cannot_pass_the_limit(tmp_path, monkeypatch):
    file = tmp_path / "greenroom.toml"
    file.write_text('[[follow_up_rules]]\nname = "press"\nwhen = "level == \'mid\' and score < 90"\nfollow_up = true\n')
    monkeypatch.setenv("GREENROOM_CONFIG", str(file))

    chain = RuleChain(Settings().follow_up_rules)

    assert chain.decide(SOLID).reason_in("zh") == "press"
    assert not chain.decide(SOLID._replace(follow_ups_asked=2)).follow_up


def test_a_rule_that_fails_on_some_facts_is_passed_over():
    fragile = FollowUpRule(name="fragile", when="score / follow_ups_asked > 1", follow_up=True)

    assert RuleChain([fragile]).decide(SOLID).name == "move_on"


@pytest.mark.parametrize("when", ["scor < 60", "score <", "score < 'sixty'"])
def test_a_broken_rule_is_refused_at_start(when):
    with pytest.raises(ValidationError, match="a rule can use"):
        FollowUpRule(name="broken", when=when, follow_up=True)


@pytest.mark.parametrize(
    "text",
    [
        "",
        " ",
        "-",
        "None.",
        "null",
        "N/A",
        "No follow-up needed",
        "No further questions.",
        "无",
        "“无”。",
        "暂无",
        "无需追问",
        "没有",
    ],
)
def test_a_word_for_nothing_is_no_follow_up(text):
    assert not is_usable(text, CASE)


@pytest.mark.parametrize("text", ["Why?", "None of that scales. What would?", "无锁队列是怎么实现的？", "为什么？"])
def test_a_question_that_begins_like_such_a_word_is_one(text):
    assert is_usable(text, CASE)


def test_without_a_model_written_follow_ups_go_essential_first_and_never_repeat():
    still_open = [
        scoring_pb2.PointEvidence(point=p.text, essential=p.essential, verdict=VERDICT_MISSED)
        for p in QUESTION.key_points
    ]
    judgement, earlier, asked = Judgement(scoring_pb2.Evaluation()), [], []

    while follow_up := prepared(case := Case(QUESTION, "No.", "en", earlier=earlier), judgement, still_open):
        asked.append([point.point for point in follow_up.points])
        earlier.append(stored_pb2.StoredTurn(question=case.asked, decision={"follow_up": follow_up.text}))

    assert asked == [["B"], ["A"], ["A", "B"]]


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("You said that it is held briefly. What happens to the other threads meanwhile?", True),
        ("What is held? And by whom?", False),
        ("其他线程会怎样？", False),
        ("Did you know that ordering the locks prevents deadlocks?", False),
        ("What is a lock?", False),
    ],
)
def test_a_written_follow_up_is_one_new_question_in_the_right_language_with_no_giveaway(text, allowed):
    assert may_be_said(text, CASE, ["Ordering locks prevents deadlock."]) is allowed


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("part", [None, *EVERY_PART])
def test_the_examiner_can_be_asked_for_a_follow_up_on_any_part_of_a_story(language, part):
    still_open = [scoring_pb2.PointEvidence(point=part_name(part, language))] if part else []

    request = probe_request(Prompts(), Case(QUESTION, "I moved {the} catalogue.", language), still_open)

    assert "I moved {the} catalogue." in request.user
    assert request.reply == look_up(language, f"probe.opening.{part or 'broke'}")
