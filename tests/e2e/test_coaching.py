"""Practice, progress, demeanor and chat, through REST on the real mesh."""

import base64
import io
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from greenroom_interview.planning.bank.loading import load_bank
from tests.support.waiting import eventually

POSE = {"seconds": 30, "face_share": 1, "eye_contact": 0.8, "movement_degrees": 4}
NOTES = "# Pelicans\n\nA pelican's pouch holds eleven litres of water, three times as much as its stomach.\n"


def ok(reply, status=200):
    assert reply.status_code == status, reply.text
    return reply.json()


def reason(reply):
    return reply.status_code, reply.json()["reason"]


def start(user, topic="caching", count=2, language="en"):
    order = {"topics": [topic], "question_count": count, "max_follow_ups": 0, "language": language}
    path = f"/v1/interviews/{ok(user.post('/v1/interviews', json=order), 201)['id']}"
    eventually(lambda: user.get(path).json()["state"] == "READY")
    return path


def current(user, path, language="en"):
    text = user.get(path).json()["question"]["text"]
    return next(question for question in load_bank(language).questions.values() if question.text == text)


def post_when_warm(user, path, **body):
    """The local models may still be loading."""
    return ok(eventually(lambda: (reply := user.post(path, json=body)).status_code != 503 and reply, 280))


def skip_first(user, path, language="en"):
    question = current(user, path, language)
    ok(user.post(f"{path}/skip", json={"question_number": "1"}))
    return question


def converse(user, path=""):
    created = user.post("/v1/conversations", json={"interview_id": path.rpartition("/")[2]})
    return f"/v1/conversations/{ok(created, 201)['id']}"


def ask(user, conversation, text, **more):
    reply = user.post(f"{conversation}/messages", json={"text": text, **more})
    assert reply.headers["content-type"].startswith("text/event-stream"), reply.text
    return [json.loads(line[6:]) for line in reply.text.split("\n") if line.startswith("data: ")]


def add_notes(user):
    document = user.post("/v1/documents", data={"kind": "notes"}, files={"file": ("birds.md", NOTES)}).json()
    eventually(lambda: user.get(f"/v1/documents/{document['id']}?wait_seconds=20").json()["state"] == "READY", 280)
    return document["id"]


def frame(colour="white"):
    Image.new("RGB", (64, 48), colour).save(png := io.BytesIO(), "PNG")
    return base64.b64encode(png.getvalue()).decode()


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_retry_shows_the_points_gained_and_leaves_the_score_alone(builtin_mesh, language):
    user = builtin_mesh.user()
    path = start(user, language=language)
    question = current(user, path, language)
    first = post_when_warm(user, f"{path}/answers", question_number="1", text=question.key_points[0].text)["turn"]
    report = ok(user.get(f"{path}/report"))

    retry = post_when_warm(user, f"{path}/retries", question_number="1", text=question.model_answer)["retry"]

    assert retry["evaluation"]["score"] > retry["original_score"] == first["evaluation"]["score"]
    assert retry["gained_points"] and set(retry["gained_points"]) <= set(first["evaluation"]["missing_points"])
    assert ok(user.get(f"{path}/retries"))["retries"] == [retry]
    assert ok(user.get(f"{path}/report")) == report


def test_copies_of_a_retry_make_one_record_and_one_model_call(mesh):
    user = mesh.user()
    path = start(user)
    body = {"question_number": "1", "text": skip_first(user, path).model_answer, "request_id": "r"}
    mesh.model.cue(stage="evaluation", latency_ms=200)

    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: ok(user.post(f"{path}/retries", json=body)), range(6)))

    assert replies == replies[:1] * 6
    assert mesh.model.calls("evaluation") == 1
    assert reason(user.post(f"{path}/retries", json=body | {"text": "Other."})) == (409, "REQUEST_ID_REUSED")
    assert len(ok(user.get(f"{path}/retries"))["retries"]) == 1


def test_a_better_answer_without_a_model_keeps_the_candidates_words_and_adds_the_missing_points(builtin_mesh):
    user = builtin_mesh.user()
    path = start(user)
    said, *_, last = [point.text for point in current(user, path).key_points]
    post_when_warm(user, f"{path}/answers", question_number="1", text=said)

    better = ok(user.post(f"{path}/better-answers", json={"question_number": "1"}))

    assert better["writer"] == "builtin"
    assert better["parts"][0] == {"text": said, "origin": "YOURS"}
    assert better["parts"][-1] == {"text": last, "origin": "ADDED"}


def test_a_models_better_answer_loses_what_it_invented_and_is_written_once(mesh):
    user = mesh.user()
    path = start(user, "ownership")
    ok(user.post(f"{path}/answers", json={"question_number": "1", "text": "We moved the shop to a new till."}))
    parts = [
        {
            "origin": "yours",
            "text": "I led 12 people at Acme to a new till.",
            "quote": "We moved the shop to a new till",
        },
        {"origin": "yours", "text": "I won an award.", "quote": "I won an award"},
    ]
    mesh.model.cue(stage="chat", content=json.dumps({"parts": parts}))

    replies = [ok(user.post(f"{path}/better-answers", json={"question_number": "1"})) for _ in range(2)]

    assert [reply["text"] for reply in replies] == ["We moved the shop to a new till."] * 2
    assert mesh.model.calls("chat") == 1


def test_a_weak_topic_falls_due_comes_back_and_goes_with_its_interview(mesh):
    user = mesh.user()
    path = start(user, "marketing")
    question = skip_first(user, path)

    [due] = ok(user.get("/v1/reviews?language=zh"))["topics"]
    assert (due["topic"], due["name"], due["latest_score"]) == ("marketing", "市场营销", 0)
    order = {"job_description": "Marketing manager for our SEO campaigns.", "question_count": 4, "max_follow_ups": 0}
    later = f"/v1/interviews/{ok(user.post('/v1/interviews', json=order), 201)['id']}"
    origins = []
    while asked := eventually(lambda: (it := user.get(later).json())["state"] != "PREPARING" and it)["question"]:
        origins.append(asked["source"]["origin"])
        ok(user.post(f"{later}/skip", json={"question_number": asked["number"]}))
    assert "REVIEW" in origins
    user.delete(later)

    ok(user.post(f"{path}/retries", json={"question_number": "1", "text": question.model_answer}))
    [topic] = ok(user.get("/v1/progress"))["topics"]
    assert [sitting["retry"] for sitting in topic["history"]] == [False, True]

    user.delete(path)
    assert ok(user.get("/v1/progress")) == {"topics": [], "practised_questions": 0, "mastered_questions": 0}


def test_the_light_evaluator_proves_no_mastery(builtin_mesh):
    user = builtin_mesh.user()
    path = start(user, "go", count=1)
    post_when_warm(user, f"{path}/answers", question_number="1", text=current(user, path).model_answer)

    progress = ok(user.get("/v1/progress"))

    assert (progress["practised_questions"], progress["mastered_questions"]) == (1, 0)


def test_a_mastered_question_is_not_asked_again(mesh):
    user = mesh.user()
    path = start(user, "go", count=1)
    question = current(user, path)
    every_point = " ".join(point.text for point in question.key_points)
    ok(user.post(f"{path}/answers", json={"question_number": "1", "text": every_point}))

    again = start(user, "go", count=1)

    assert ok(user.get("/v1/progress"))["mastered_questions"] == 1
    assert current(user, again) != question


def test_readings_reach_the_report_but_not_the_score(mesh):
    user = mesh.user()
    path = start(user)
    ok(user.post(f"{path}/answers", json={"question_number": "1", "text": current(user, path).model_answer}))
    before = ok(user.get(f"{path}/report"))

    ok(user.post(f"{path}/demeanor", json={"pose": POSE}))
    with ThreadPoolExecutor(4) as pool:
        seen = list(pool.map(lambda _: ok(user.post(f"{path}/demeanor", json={"image": frame()})), range(4)))

    assert seen == seen[:1] * 4 and mesh.model.calls("demeanor") == 1
    after = ok(user.get(f"{path}/report"))
    assert after | {"demeanor": None} == before
    assert after["demeanor"] == ok(user.get(f"{path}/demeanor"))["demeanor"]
    assert [(each["source"], each["composite_level"]) for each in after["demeanor"]["readings"]] == [
        ("BROWSER", 93),
        ("VISION", 85),
    ]


def test_a_second_frame_waits_its_turn_and_no_face_is_no_reading(mesh):
    user = mesh.user()
    path = start(user)
    nobody = {"face": False, "panic_level": 0, "seriousness_level": 0, "remark": ""}
    mesh.model.cue(stage="demeanor", hang=True, content=json.dumps(nobody))

    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(user.post, f"{path}/demeanor", json={"image": frame()})
        eventually(lambda: mesh.model.calls("demeanor"))
        second = user.post(f"{path}/demeanor", json={"image": frame("black")})
        mesh.model.reset()

    assert reason(second) == (503, "DEMEANOR_BUSY")
    assert ok(first.result()) == {"reading": None}
    assert ok(user.get(f"{path}/demeanor")) == {"demeanor": None}
    assert ok(user.post(f"{path}/demeanor", json={"image": frame("black")}))["reading"]


def test_a_frame_with_no_vision_model_is_told_to_send_figures(builtin_mesh):
    user = builtin_mesh.user()
    assert reason(user.post(f"{start(user)}/demeanor", json={"image": frame()})) == (409, "NO_VISION_MODEL")


def test_the_coach_streams_a_cited_reply_remembers_and_replays(mesh):
    user = mesh.user()
    path = start(user)
    skip_first(user, path)
    conversation = converse(user, path)

    events = ask(user, conversation, "What went wrong in question 1?", request_id="a")

    reply = events[-1]["reply"]
    assert "".join(event["delta"] or "" for event in events) == reply["text"]
    assert [(each["kind"], each["question_number"]) for each in reply["citations"][:2]] == [
        ("TURN", "1"),
        ("REPORT", ""),
    ]
    assert ask(user, conversation, "What went wrong in question 1?", request_id="a")[-1]["reply"] == reply
    assert mesh.model.calls("chat") == 1
    assert ask(user, conversation, "And then?")[-1]["reply"]["text"].startswith("This is reply 2.")
    assert [message["role"] for message in ok(user.get(conversation))["messages"]] == ["USER", "COACH"] * 2


def test_a_failing_tool_spoils_only_its_own_result_and_reads_nobody_elses_interview(mesh):
    user, stranger = mesh.user(), mesh.user()
    theirs, mine = start(stranger), start(user)
    skip_first(stranger, theirs), skip_first(user, mine)
    calls = [["read_turns", {"interview_id": each.rpartition("/")[2]}] for each in (theirs, mine)] + [["delete", {}]]
    conversation = converse(user)

    events = ask(user, conversation, f"call {json.dumps(calls)}")

    lookups = [event["lookup"] for event in events if event["lookup"]][-3:]
    assert [(each["found"], bool(each["error"])) for each in lookups] == [(0, True), (1, False), (0, True)]
    cited = {each["interview_id"] for each in events[-1]["reply"]["citations"]} - {""}
    assert cited == {mine.rpartition("/")[2]}
    user.delete(mine)
    assert ok(user.get(conversation))["messages"] == []


def test_a_model_that_keeps_calling_tools_is_made_to_answer(mesh):
    user = mesh.user()
    events = ask(user, converse(user), 'loop [["list_interviews", {}]]')
    assert events[-1]["reply"]["text"].startswith("This is reply 1.")
    assert mesh.model.calls("chat") == 4


def test_a_model_that_refuses_tools_still_answers(mesh):
    user = mesh.user()
    mesh.model.cue(stage="chat", times=1, status=400, body={"error": {"message": "This one does not support tools"}})
    assert not ask(user, converse(user), "What is a deadlock?")[-1]["reply"]["passages_only"]


def test_a_reply_that_breaks_off_is_not_kept_and_can_be_asked_for_again(mesh):
    user = mesh.user()
    conversation = converse(user)
    mesh.model.cue(stage="chat", times=1, break_after_chunks=2, chunk_delay_ms=100)

    broken = ask(user, conversation, "What is a deadlock?", request_id="a")

    assert broken[-1]["reason"] == "MODEL_INTERRUPTED"
    assert len(ok(user.get(conversation))["messages"]) == 1
    assert ask(user, conversation, "What is a deadlock?", request_id="a")[-1]["reply"]["text"]
    assert len(ok(user.get(conversation))["messages"]) == 2


def test_without_a_model_the_coach_returns_the_matching_passages(builtin_mesh):
    user = builtin_mesh.user()
    document_id, conversation = add_notes(user), converse(user)

    notes = ask(user, conversation, "How much does a pelican's pouch hold?")[-1]["reply"]
    bank = ask(user, conversation, "怎么避免死锁？")[-1]["reply"]

    assert notes["passages_only"] and "eleven litres" in notes["text"]
    assert [each["document_id"] for each in notes["citations"]] == [document_id]
    assert load_bank("zh").questions["deadlock"].model_answer in bank["text"]


def test_conversations_go_with_their_interview(mesh):
    user = mesh.user()
    path = start(user)
    about, general = converse(user, path), converse(user)
    user.delete(path)
    assert reason(user.get(about)) == (404, "CONVERSATION_NOT_FOUND")
    assert [each["id"] for each in ok(user.get("/v1/conversations"))["conversations"]] == [general.rpartition("/")[2]]


def test_nothing_of_another_users_can_be_reached(mesh):
    owner, stranger = mesh.user(), mesh.user()
    path = start(owner)
    skip_first(owner, path)
    conversation = converse(owner, path)
    replies = [
        stranger.post(f"{path}/retries", json={"question_number": "1", "text": "Mine."}),
        stranger.get(f"{path}/retries"),
        stranger.post(f"{path}/better-answers", json={"question_number": "1"}),
        stranger.post(f"{path}/demeanor", json={"pose": POSE}),
        stranger.get(f"{path}/demeanor"),
        stranger.post("/v1/conversations", json={"interview_id": path.rpartition("/")[2]}),
        stranger.get(conversation),
        stranger.post(f"{conversation}/messages", json={"text": "Hello"}),
        stranger.delete(conversation),
    ]
    assert {reply.status_code for reply in replies} == {404}
    assert ok(owner.get(conversation))["messages"] == []
