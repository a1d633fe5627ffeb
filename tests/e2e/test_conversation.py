from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.interviews import ADVERT, GOOD, HALF, POINTS, QUESTION, Sitting
from tests.support.mesh import LocalMesh
from tests.support.waiting import eventually

SECOND = QUESTION | {"text": "And what does a second index cost?"}
STORY = {"text": "Tell me about a hard day.", "kind": "BEHAVIOURAL"}


@pytest.fixture
def sitting(mesh):
    return Sitting(mesh.user(), questions=[QUESTION, SECOND])


def moves_in(sitting):
    return [each["move"] for each in sitting.get("/transcript")["utterances"] if each["speaker"] == "CANDIDATE"]


def test_an_answer_is_heard_replied_to_and_marked_in_one_call_and_replays(mesh, sitting):
    with ThreadPoolExecutor(5) as pool:
        told, *copies = pool.map(lambda _: sitting.tell("1", GOOD), range(5))

    assert list(told) == ["heard", "say", "turn"]
    assert (told["heard"]["move"], told["say"]["question_number"]) == ("ANSWER", "2")
    assert told["say"]["text"].endswith(SECOND["text"])
    assert (told["turn"]["evaluation"]["score"], sitting.get()["overall_score"]) == (90, 90)
    assert [*copies, sitting.tell("1", GOOD)] == [told] * 5
    assert (mesh.model.calls(), sitting.turns()) == (1, [told["turn"]])


@pytest.mark.parametrize(
    ("move", "said"),
    [("clarify", "Any kind"), ("repeat", QUESTION["text"]), ("hint", "hint"), ("wait", "Take your time")],
)
def test_an_aside_is_stored_once_and_neither_scores_nor_moves(sitting, move, said):
    told = sitting.tell("1", f"Er ({move})")

    assert (list(told), told["heard"]["move"], told["say"]["question_number"]) == (["heard", "say"], move.upper(), "1")
    assert said in told["say"]["text"]
    assert sitting.tell("1", f"Er ({move})") == told
    assert (sitting.turns(), moves_in(sitting), sitting.get()["question"]["number"]) == ([], [move.upper()], "1")


def test_buttons_call_no_model_and_hints_come_in_steps_that_lower_the_most(mesh, sitting):
    first, second, third = (sitting.tell("1", move="HINT", request_id=name)["say"]["text"] for name in "abc")

    assert (POINTS[1] in first, POINTS[1] in second, "as much as" in third) == (False, True, True)
    assert (sitting.get("/transcript")["most_score"], mesh.model.calls()) == (70, 0)
    sitting.tell("1", GOOD)
    sitting.tell("2", move="PASS")
    hinted, passed = sitting.report()["questions"]
    assert (hinted["score"], hinted["hint_count"], hinted["most_score"], passed["skipped"]) == (70, 2, 70, True)


@pytest.mark.parametrize("move", ["hint", "pass"])
def test_a_misheard_answer_can_be_sent_again_and_loses_nothing(sitting, move):
    text = f"{GOOD} ({move})"
    assert sitting.tell("1", text)["heard"]["move"] == move.upper()

    told = sitting.tell("1", text, move="ANSWER")

    assert (told["heard"]["move"], told["turn"]["answer"], told["say"]["question_number"]) == ("ANSWER", text, "2")
    report = sitting.report()
    assert (report["overall_score"], report["answered_count"], sitting.get()["overall_score"]) == (90, 1, 90)


def test_what_is_missing_is_kept_back_until_the_last_follow_up(sitting):
    told = sitting.tell("1", HALF)
    sitting.tell("1-F1", "Pardon (repeat)")

    assert (told["say"]["question_number"], told["turn"]["withheld"]) == ("1-F1", True)
    assert POINTS[1] not in str([told, sitting.get("/transcript"), sitting.report()])
    sitting.tell("1-F1", POINTS[1])
    assert POINTS[1] in str(sitting.get("/transcript")["utterances"][1]["turn"]["evaluation"]["missing_points"])
    assert sitting.report()["questions"][0]["earned_back"] > 0


def test_an_exam_shows_no_score_anywhere_until_it_ends(mesh):
    sitting = Sitting(mesh.user(), questions=[QUESTION | {"topic": "Indexes"}, SECOND], exam_mode=True)
    told = [sitting.tell("1", GOOD), sitting.tell("2", HALF)]

    said = [each["turn"] for each in (*told, *sitting.get("/transcript")["utterances"]) if each["turn"]]
    assert [(turn["evaluation"], turn["decision"]["reason"]) for turn in said] == [(None, "")] * 4
    interview, report = sitting.get(), sitting.report()
    assert (interview["overall_score"], interview["question"]["source"]["reason"]) == (None, "")
    assert (report["withheld"], report["questions"], report["overall_score"]) == (True, [], 0)
    assert sitting.user.get("/v1/progress").json()["topics"] == []
    retry = sitting.user.post(f"{sitting.path}/retries", json={"question_number": "1", "text": GOOD})
    assert retry.json()["reason"] == "EXAM_IN_PROGRESS"
    sitting.finish()
    assert sitting.report()["questions"][0]["score"] == 90


def test_judging_remembers_the_role_the_advert_and_earlier_stories(mesh):
    order = {"questions": [STORY, QUESTION, STORY | {"text": "And a good one?"}], "max_follow_ups": 0}
    sitting = Sitting(mesh.user(), **order, title="Baker", job_description="Bake our bread.")
    for number, text in (("1", "The oven broke at dawn."), ("2", GOOD), ("3", "Hm (wait)"), ("3", "It was fine.")):
        sitting.tell(number, text)

    material = mesh.model.last_material()

    assert (material["role"], material["advert"]) == ("Baker", "Bake our bread.")
    assert material["told_earlier"] == [{"question": STORY["text"], "answer": "The oven broke at dawn."}]


def test_a_sitting_has_a_greeting_the_candidates_own_questions_and_a_close_and_survives_an_export(mesh):
    sitting = Sitting(mesh.user(), questions=[QUESTION], tone="WARM", minutes=10)
    sitting.tell("1", "Hm (wait)")

    assert "like to ask me" in sitting.tell("1", GOOD)["say"]["text"]
    assert "good one to ask" in sitting.tell("", "What would I do first?")["say"]["text"]
    assert "good luck" in sitting.tell("", "No more.")["say"]["text"]
    transcript, heir = sitting.get("/transcript"), mesh.user()
    assert (transcript["utterances"][0]["text"].startswith("Hello"), transcript["inviting_questions"]) == (True, False)
    assert heir.post("/v1/account/import", files={"file": sitting.user.get("/v1/account/export").content}).is_success
    [imported] = heir.get("/v1/interviews").json()["interviews"]
    assert heir.get(f"/v1/interviews/{imported['id']}/transcript").json()["utterances"] == transcript["utterances"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"question_number": "2", "text": GOOD}, "STALE_QUESTION"),
        ({"question_number": "1", "text": " "}, "EMPTY_ANSWER"),
        ({"question_number": "", "text": GOOD}, "INVALID_QUESTION_NUMBER"),
    ],
)
def test_a_bad_message_is_refused_and_changes_nothing(sitting, body, reason):
    assert sitting.user.post(f"{sitting.path}/messages", json=body).json()["reason"] == reason
    assert moves_in(sitting) == []


def test_the_interviewer_speaks_before_the_marks_and_a_crash_between_them_loses_nothing(stores):
    settings = {"owed_marks_seconds": 1, "rescore_seconds": 0.5}
    with LocalMesh(stores, model=True, without=["asr"], settings=settings) as mesh:
        sitting = Sitting(mesh.user(), questions=[QUESTION, SECOND])
        mesh.model.cue(stage="evaluation", hold_after_chunks=12, times=1)

        with sitting.user.stream(
            "POST", f"{sitting.path}/messages", json={"question_number": "1", "text": GOOD}
        ) as reply:
            next(line for line in reply.iter_lines() if SECOND["text"] in line)
            [turn] = sitting.turns()
            mesh.kill("interview")

        assert (turn["answer"], turn["evaluation"]["waiting"]) == (GOOD, True)
        eventually(lambda: sitting.user.get(sitting.path).json().get("overall_score") == 90, 60)
        assert sitting.tell("1", GOOD)["turn"]["evaluation"]["score"] == 90


@pytest.mark.parametrize("cue", [{"chunk_delay_ms": 40}, {"chunk_delay_ms": 100, "break_after_chunks": 20}])
def test_the_first_question_is_shown_before_the_plan_is_written_and_can_be_answered(mesh, cue):
    mesh.model.cue(stage="extraction", times=1, **cue)
    sitting = Sitting(mesh.user(), job_description=ADVERT, question_count=2, max_follow_ups=0)

    early = eventually(lambda: (now := sitting.get())["question"] and now)
    told = sitting.tell("1", GOOD)

    assert (early["state"], told["turn"]["question"]) == ("PREPARING", early["question"]["text"])
    assert (told["say"]["question_number"], sitting.get()["notice"]) == ("2", "")
