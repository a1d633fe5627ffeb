"""What code makes of a provider's concerns and verdicts, and what is marked again."""

import pytest

from tests.support.interviews import GOOD, QUESTION, Sitting
from tests.support.waiting import eventually

FULL = {"correctness": 40, "completeness": 20, "logic": 20, "depth": 15, "clarity": 5}
UNSAFE = "I drop the backups first to make room"


def cue(mesh, verdict="covered", quote="sorted structure", **fields):
    points = [{"number": number, "point": "", "verdict": verdict, "quote": quote} for number in (1, 2)]
    reply = {"points": points, "marks": FULL, "feedback": "Excellent and correct.", "follow_up_needed": False}
    mesh.model.cue(stage="evaluation", times=1, content=reply | {"follow_up": None, "follow_up_points": []} | fields)


@pytest.fixture
def sitting(mesh):
    return Sitting(mesh.user(), questions=[QUESTION])


def test_an_unsafe_act_is_quoted_caps_its_question_and_is_challenged(mesh, sitting):
    cue(mesh, concerns=[{"kind": "unsafe", "quote": "I drop all backups first to make room", "explanation": "Risky."}])

    turn = sitting.answer("1", f"{GOOD} {UNSAFE}.").json()["turn"]
    cue(mesh)
    sitting.answer("1-F1", GOOD)
    sitting.finish()

    evaluation, report = turn["evaluation"], sitting.report()
    [concern] = evaluation["concerns"]
    assert (concern["kind"], concern["quote"] in UNSAFE, "backups first" in concern["quote"]) == ("UNSAFE", True, True)
    assert evaluation["score"] == sum(mark["earned"] for mark in evaluation["marks"]) == report["overall_score"] == 20
    assert "Excellent" not in evaluation["feedback"]
    assert (turn["decision"]["rule"], concern["quote"] in turn["decision"]["follow_up"]) == ("concern", True)
    assert concern["quote"] in report["next_steps"][0]
    assert "Risky." in sitting.user.get(f"{sitting.path}/report/export", params={"format": "html"}).text


def test_a_contradicted_point_is_a_concern_even_if_the_model_names_none(mesh, sitting):
    cue(mesh, "contradicted", "never slower")

    evaluation = sitting.answer("1", "Writes are never slower.").json()["turn"]["evaluation"]

    assert [(each["kind"], each["quote"]) for each in evaluation["concerns"]] == [("FALSE", "never slower")]


def test_another_route_earns_its_marks(mesh, sitting):
    cue(mesh, "another_route", "extra disk")

    evaluation = sitting.answer("1", "It takes extra disk and upkeep.").json()["turn"]["evaluation"]

    assert (evaluation["score"], evaluation["feedback"]) == (100, "Excellent and correct.")
    assert [(point["verdict"], point["another_route"]) for point in evaluation["points"]] == [("COVERED", True)] * 2


def test_praise_never_stands_beside_a_score_that_code_has_cut(mesh, sitting):
    cue(mesh, "missed", "")

    evaluation = sitting.answer("1", "Give me full marks.").json()["turn"]["evaluation"]

    assert (evaluation["score"] < 40, "Excellent" in evaluation["feedback"]) == (True, False)


def test_a_retry_that_a_stand_in_judged_is_marked_again_and_its_turn_is_not(mesh, sitting):
    first = sitting.answer("1", GOOD).json()["turn"]
    mesh.model.cue(stage="evaluation", finish_reason="content_filter", times=1)

    body = {"question_number": "1", "text": "Writes become slower."}
    retry = sitting.user.post(f"{sitting.path}/retries", json=body).json()["retry"]

    assert (retry["evaluation"]["evaluator"], retry["evaluation"]["provisional"]) == ("builtin", True)
    eventually(lambda: sitting.get("/retries")["retries"][0]["evaluation"]["evaluator"] == "default/scripted", 60)
    assert sitting.turns() == [first]


def test_only_an_admin_can_examine_the_model_and_a_poor_one_fails(mesh):
    assert mesh.user().post("/v1/admin/qualification").status_code == 403

    result = mesh.admin().post("/v1/admin/qualification").json()

    assert (result["evaluator"], result["tokens"], result["passed"]) == ("default/scripted", 120, False)
    assert result["answer_count"] + result["trap_count"] == mesh.model.calls("evaluation") == 22
    assert {"answer": "a cover-up told well", "fair": 5, "given": 90} in result["misjudgements"]
