"""From resumes, adverts, lists and notes to questions, through REST."""

import json

import pytest

from tests.support.interviews import ADVERT, CHINESE_RESUME, QUESTION, RESUME, Sitting, upload

NOTES = """\
# Caching

## What is a cache stampede?

Many requests miss the same key at once. They all hit the database together.

## What does a time to live do?

It removes an entry after a fixed time. That bounds how stale the data can be.
"""


@pytest.fixture(scope="module")
def user(shared_mesh):
    return shared_mesh.user()


@pytest.fixture(scope="module")
def keyless_user(builtin_mesh):
    return builtin_mesh.user()


@pytest.fixture(scope="module")
def resume_id(user):
    return upload(user, "resume", "cv.txt", RESUME)


def test_a_model_writes_questions_that_quote_the_resume(mesh, user, resume_id):
    sitting = Sitting(user, resume_id=resume_id, job_description=ADVERT, level="SENIOR")

    interview, report = sitting.prepared(), sitting.skip_all()

    assert (interview["state"], interview["question_count"], interview["level"]) == ("READY", 8, "SENIOR")
    texts = {"RESUME": RESUME, "JOB": ADVERT}
    assert all(each["source"]["quote"] in texts[each["source"]["origin"]] for each in report["questions"])
    assert report["resume"]["score"] == sum(mark["earned"] for mark in report["resume"]["marks"])
    assert (report["resume"]["evaluator"], mesh.model.calls()) == ("default/scripted", 1)


def test_a_long_interview_is_written_in_batches(mesh, user, resume_id):
    interview = Sitting(user, resume_id=resume_id, question_count=25).prepared()

    assert (interview["question_count"], mesh.model.calls("extraction")) == (25, 3)


def test_an_invented_source_is_dropped_and_a_short_reply_is_topped_up(mesh, user):
    question = {"text": "Why Mars?", "kind": "project", "topic": "", "reference_answer": "", "source": "Flew to Mars"}
    question["key_points"] = [{"text": "A reason", "essential": True}]
    mesh.model.cue(content=json.dumps({"title": "Nurse", "questions": [question, question]}))

    report = Sitting(user, job_description=ADVERT, question_count=3).skip_all()

    assert [each["text"] == "Why Mars?" for each in report["questions"]] == [True, False, False]
    assert (report["questions"][0]["source"]["origin"], report["questions"][0]["source"]["quote"]) == ("ROLE", "")


def test_when_the_model_fails_the_builtin_interviewer_stands_in_and_says_why(mesh, user, resume_id):
    mesh.model.cue(status=401, stage="extraction")
    try:
        interview = Sitting(user, resume_id=resume_id).prepared()
    finally:
        mesh.admin().post("/v1/admin/breakers/default/reset").raise_for_status()

    assert (interview["state"], interview["question_count"]) == ("READY", 8)
    assert "key" in interview["notice"]


@pytest.mark.parametrize(("resume", "language"), [(RESUME, "en"), (CHINESE_RESUME, "zh")], ids=["en", "zh"])
def test_with_no_model_a_resume_gives_questions_a_score_and_advice(keyless_user, resume, language):
    sitting = Sitting(keyless_user, resume_id=upload(keyless_user, "resume", "cv.txt", resume))

    report = sitting.skip_all()

    assert (report["language"], len(report["questions"]), sitting.get()["notice"]) == (language, 8, "")
    assert sum(each["kind"] == "PROJECT" for each in report["questions"]) == 3
    assert report["questions"][0]["kind"] == "GENERAL"
    assert all(each["source"]["reason"] for each in report["questions"])
    assert (report["resume"]["evaluator"], bool(report["resume"]["advice"])) == ("builtin", True)


def test_a_format_is_kept_and_a_second_interview_asks_new_questions(builtin_mesh):
    user = builtin_mesh.user()
    first = Sitting(user, job_description=ADVERT, format="KNOWLEDGE", question_count=3)
    asked = first.skip_all()["questions"]
    asked += Sitting(user, job_description=ADVERT, format="KNOWLEDGE", question_count=3).skip_all()["questions"]

    assert (first.get()["format"], {each["kind"] for each in asked}) == ("KNOWLEDGE", {"TECHNICAL"})
    assert len({each["text"] for each in asked}) == 6


def test_an_empty_order_asks_from_the_bank(mesh, user):
    assert (Sitting(user).prepared()["question_count"], mesh.model.calls()) == (8, 0)


def test_a_repeated_order_returns_the_first_interview(mesh, user):
    first, again = (Sitting(user, questions=[QUESTION], request_id="once") for _ in range(2))

    assert first.created == again.created
    assert user.post("/v1/interviews", json={"request_id": "once"}).json()["reason"] == "REQUEST_ID_REUSED"
    assert Sitting(mesh.user(), questions=[QUESTION], request_id="once").id != first.id


def test_an_unreadable_resume_is_refused_with_its_cause(mesh, user):
    document_id = upload(user, "resume", "cv.pdf", b"%PDF-1.7 and then nothing")
    document = user.get(f"/v1/documents/{document_id}?wait_seconds=25").json()

    reply = user.post("/v1/interviews", json={"resume_id": document_id})

    assert (reply.status_code, reply.json()["reason"]) == (409, "DOCUMENT_FAILED")
    assert document["error"] in reply.json()["detail"]


def test_a_document_must_be_ones_own_and_of_the_right_kind(mesh, user, resume_id):
    assert mesh.user().post("/v1/interviews", json={"resume_id": resume_id}).status_code == 404
    assert user.post("/v1/interviews", json={"job_id": resume_id}).json()["reason"] == "WRONG_DOCUMENT_KIND"


def test_a_long_question_list_is_worked_through_and_never_cut_silently(mesh, user):
    rows = "".join(f"What is term {n}?,Term {n} is a word\n" for n in range(1, 121))
    list_id = upload(user, "questions", "terms.csv", f"question,key points\n{rows}")

    whole = Sitting(user, question_list_id=list_id).prepared()
    report = Sitting(user, question_list_id=list_id, question_count=3, question_offset=99).skip_all()

    assert (whole["state"], "question_offset" in whole["error"]) == ("FAILED", True)
    assert [each["text"] for each in report["questions"]] == [f"What is term {n}?" for n in (100, 101, 102)]
    assert (report["questions"][0]["missing_points"], mesh.model.calls("extraction")) == (["Term 100 is a word"], 0)


@pytest.mark.parametrize("who", ["user", "keyless_user"])
def test_library_questions_cite_their_passage_once_it_can_give_nothing_away(request, mesh, who):
    client = request.getfixturevalue(who)
    notes_id = upload(client, "notes", "caching.md", NOTES)
    sitting = Sitting(client, library_document_ids=[notes_id], question_count=2)

    source, report = sitting.prepared()["question"]["source"], sitting.skip_all()

    assert (source["origin"], source["document_id"], source["quote"]) == ("LIBRARY", notes_id, "")
    assert len(report["questions"]) == 2
    assert all(each["source"]["quote"].splitlines()[-1] in NOTES for each in report["questions"])
    assert mesh.model.calls("extraction") == (who == "user")
