import io
import json
import secrets
import zipfile

import bson
import pytest
from pymongo import MongoClient
from redis import Redis, RedisCluster

from tests.support.candidate import answer, make_belongings, ok, ready_document
from tests.support.interviews import ADVERT, RESUME, Sitting
from tests.support.mesh import PASSWORD
from tests.support.saved_data import NOTES
from tests.support.waiting import eventually

COPIES = {"runtime_interviews", "interview_conversations"}


def upload(user, content):
    return user.post("/v1/account/import", files={"file": ("export.zip", content)})


def places_holding(mesh, text):
    """Every collection and Redis key in which the text occurs."""
    settings, sought = mesh.settings, text.encode()
    url = settings.require("redis_url")
    client = RedisCluster if "+cluster" in url else Redis
    with MongoClient(settings.require("mongodb_url")) as mongo, client.from_url(url.replace("+cluster", "")) as redis:
        database = mongo[settings.mongodb_database]
        found = {
            name
            for name in database.list_collection_names()
            if any(sought in bson.encode(document) for document in database[name].find())
        }
        readers = {
            b"string": lambda key: [redis.get(key) or b""],
            b"hash": lambda key: [part for pair in redis.hgetall(key).items() for part in pair],
            b"list": lambda key: redis.lrange(key, 0, -1),
            b"set": redis.smembers,
            b"zset": lambda key: redis.zrange(key, 0, -1),
            b"none": lambda key: [],
        }
        keys = redis.scan_iter(f"{settings.namespace}:*", count=5000)
        return found | {key.decode() for key in keys if sought in b"".join([key, *readers[redis.type(key)](key)])}


@pytest.fixture(scope="module")
def exported(shared_mesh):
    user = shared_mesh.user()
    things = make_belongings(user)
    reply = user.get("/v1/account/export")
    assert reply.headers["content-type"] == "application/zip", reply.text
    return user, things, reply.content


def test_an_export_can_be_read_without_greenroom_and_holds_no_secret(exported):
    user, things, content = exported

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}

    assert things.resume in files.values()
    assert any(name.startswith("interview/") and things.mark.encode() in data for name, data in files.items())
    assert user.username.encode() in files["greenroom-export.json"]
    assert not any(secret in data for data in files.values() for secret in (b"argon2", user.token.encode()))


def test_an_export_goes_on_at_another_installation_and_imports_only_once(exported, builtin_mesh):
    user, things, content = exported
    moved = builtin_mesh.user()

    first, second = ok(upload(moved, content)), ok(upload(moved, content))

    assert first["imported"] == {"documents": 1, "interviews": 1, "conversations": 1}
    assert not any(second["imported"].values())
    [document], [interview] = ok(moved.get("/v1/documents"))["documents"], ok(moved.get("/v1/interviews"))["interviews"]
    assert ready_document(moved, document["id"])["state"] == "READY"
    assert moved.get(f"/v1/documents/{document['id']}/original").content == things.resume
    turns = ok(moved.get(f"/v1/interviews/{interview['id']}/turns"))
    assert turns == ok(user.get(f"/v1/interviews/{things.interview_id}/turns"))
    assert ok(answer(moved, interview["id"], "2", "Next I would add alerts."))["interview"]["state"] == "FINISHED"


def test_importing_someone_elses_export_leaves_their_things_alone(exported, mesh):
    user, things, content = exported
    other = mesh.user()

    ok(upload(other, content))
    [copy] = ok(other.get("/v1/interviews"))["interviews"]
    ok(other.post(f"/v1/interviews/{copy['id']}/finish"))

    assert ok(user.get(f"/v1/interviews/{things.interview_id}"))["state"] == "IN_PROGRESS"
    assert not any(ok(upload(user, content))["imported"].values())


def export_of(user):
    return user.get("/v1/account/export").raise_for_status().content


def ask(user, conversation_id, text):
    user.post(f"/v1/conversations/{conversation_id}/messages", json={"text": text}).raise_for_status()


def only(user, kind):
    [thing] = ok(user.get(f"/v1/{kind}"))[kind]
    return f"/v1/{kind}/{thing['id']}"


def stored(user, kind, text):
    document = ok(user.post("/v1/documents", data={"kind": kind}, files={"file": (f"{kind}.md", text)}))
    assert ready_document(user, document["id"])["state"] == "READY"
    return document["id"]


def correct(user, document_id, text):
    ok(user.put(f"/v1/documents/{document_id}/text", json={"text": text}))
    ready_document(user, document_id)


def test_an_import_brings_its_correction_and_citations_to_a_file_that_the_account_has(builtin_mesh):
    user, moved = builtin_mesh.user(), builtin_mesh.user()
    theirs, ours = stored(user, "notes", NOTES), stored(moved, "notes", NOTES)
    correct(user, theirs, NOTES.replace("reader", "consumer"))
    ask(user, ok(user.post("/v1/conversations", json={}))["id"], "What does a cache keep close to its consumer?")
    content = export_of(user)

    report = ok(upload(moved, content))

    assert (report["updated"], report["not_taken"]) == ({"documents": 1}, [])
    ready_document(moved, ours)
    assert "consumer" in ok(moved.get(f"/v1/documents/{ours}/text"))["text"]
    citations = ok(moved.get(only(moved, "conversations")))["messages"][1]["citations"]
    assert {each["document_id"] for each in citations} - {""} == {ours}

    correct(moved, ours, NOTES.replace("reader", "client"))
    [left] = ok(upload(moved, content))["not_taken"]
    assert (left["kind"], left["name"], left["reason"]) == ("documents", "notes.md", "OTHER_CORRECTION")
    assert "client" in ok(moved.get(f"/v1/documents/{ours}/text"))["text"]


def test_an_import_brings_a_corrected_structure_to_a_resume_that_the_account_has(builtin_mesh):
    user, moved = builtin_mesh.user(), builtin_mesh.user()
    theirs, ours = stored(user, "resume", RESUME), stored(moved, "resume", RESUME)
    ok(user.put(f"/v1/documents/{theirs}/structure", json={"structure": {"level": "SENIOR"}}))

    assert ok(upload(moved, export_of(user)))["updated"] == {"documents": 1}

    ready_document(moved, ours)
    assert ok(moved.get(f"/v1/documents/{ours}/structure")) == ok(user.get(f"/v1/documents/{theirs}/structure"))


def test_a_newer_export_adds_its_answers_and_messages_and_says_where_the_two_went_apart(mesh):
    user, moved, diverged = mesh.user(), mesh.user(), mesh.user()
    things = make_belongings(user)
    older = export_of(user)
    for each in (moved, diverged):
        ok(upload(each, older))
    ask(moved, only(moved, "conversations").rpartition("/")[2], "Asked here?")
    ok(diverged.post(f"{only(diverged, 'interviews')}/answers", json={"question_number": "2", "text": "Said here."}))
    ask(user, things.conversation_id, "Asked there?")
    ok(answer(user, things.interview_id, "2", "Said there."))
    ok(user.post(f"/v1/interviews/{things.interview_id}/retries", json={"question_number": "2", "text": "Again."}))
    newer = export_of(user)

    merged, apart = ok(upload(moved, newer)), ok(upload(diverged, newer))

    assert (merged["updated"], merged["not_taken"]) == ({"interviews": 1, "conversations": 1}, [])
    messages = ok(moved.get(only(moved, "conversations")))["messages"]
    assert [each["text"] for each in messages[2::2]] == ["Asked here?", "Asked there?"]
    assert len(messages) == 6
    assert ok(moved.get(only(moved, "interviews")))["state"] == "FINISHED"
    assert ok(upload(moved, newer))["updated"] == {}
    assert [each["reason"] for each in apart["not_taken"]] == ["OTHER_ANSWERS"]
    turns = ok(diverged.get(f"{only(diverged, 'interviews')}/turns"))
    assert [turns["turns"][1]["answer"], turns["extra_attempts"][0]["answer"]] == ["Said here.", "Said there."]
    ok(upload(mesh.user(), export_of(diverged)))


def test_a_deleted_documents_text_leaves_every_store_and_the_export_but_the_questions_stay(builtin_mesh):
    user, marks = builtin_mesh.user(), [f"zq{secrets.token_hex(6)}" for _ in range(3)]
    resume = stored(user, "resume", f"{marks[0]}@example.org\n{RESUME}")
    advert = stored(user, "job", f"{ADVERT}\n\nWrite to {marks[1]}@example.org")
    notes = stored(user, "notes", NOTES.replace("reader", marks[2]))
    sitting = Sitting(user, resume_id=resume, job_id=advert, question_count=2)
    question = sitting.prepared()["question"]
    ask(user, ok(user.post("/v1/conversations", json={}))["id"], "Why is a cache stale?")
    assert [len(places_holding(builtin_mesh, mark) & COPIES) for mark in marks] == [1, 1, 1]

    for document_id in (resume, advert, notes):
        user.delete(f"/v1/documents/{document_id}").raise_for_status()

    assert [places_holding(builtin_mesh, mark) for mark in marks] == [set()] * 3
    with zipfile.ZipFile(io.BytesIO(export_of(user))) as archive:
        assert not any(mark.encode() in archive.read(name) for name in archive.namelist() for mark in marks)
    assert ok(user.get(sitting.path))["question"] == question
    ok(sitting.answer("1", "I measured first."))
    assert ok(user.get(f"{sitting.path}/report"))["resume"]["advice"] == []


def test_a_conversation_says_how_many_questions_went_with_a_deleted_interview(builtin_mesh):
    user = builtin_mesh.user()
    things = make_belongings(user)
    path = f"/v1/conversations/{ok(user.post('/v1/conversations', json={}))['id']}"
    question = {"role": "CHAT_ROLE_USER", "request_id": "a", "text": "Well?"}
    reply = question | {"role": "CHAT_ROLE_COACH", "citations": [{"interview_id": things.interview_id}]}
    file = {"format": 1, "conversation": {"id": path.rpartition("/")[2]}, "messages": [question, reply]}
    manifest = {"format": 1, "exported_at": 0, "account": {}, "files": {"interview": ["coach/a.json"]}}
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("greenroom-export.json", json.dumps(manifest))
        archive.writestr("interview/coach/a.json", json.dumps(file))
    ok(upload(user, content.getvalue()))

    user.delete(f"/v1/interviews/{things.interview_id}").raise_for_status()

    left = ok(user.get(only(user, "conversations")))
    assert (left["messages"], left["conversation"]["removed_count"]) == ([], 1)


def test_a_damaged_export_imports_nothing(exported, mesh):
    user = mesh.user()

    refused = upload(user, exported[2][:-30])

    assert (refused.status_code, refused.json()["reason"]) == (400, "INVALID_EXPORT")
    assert ok(user.get("/v1/documents"))["documents"] == []


def test_deleting_an_account_empties_every_store_of_it_and_of_nobody_else(mesh):
    user, neighbour = mesh.user(), mesh.user()
    things, neighbours = make_belongings(user), make_belongings(neighbour)
    assert len(places_holding(mesh, things.mark)) >= 3

    ok(user.post("/v1/account/delete", json={"password": PASSWORD}))

    assert user.get("/v1/account").status_code == 401
    eventually(lambda: not places_holding(mesh, things.mark))
    assert places_holding(mesh, user.username) == set()
    # Bare ids stay, as the tombstones that keep late writes out.
    places = {place.removeprefix(f"{mesh.settings.namespace}:") for place in places_holding(mesh, user.id)}
    markers = {f"accounts:{{mirror}}:{user.id}", "aigateway:{config}:choices"}
    assert places <= {"accounts_users", "runtime_interviews", "aigateway_config", *markers}
    assert len(ok(neighbour.get(f"/v1/interviews/{neighbours.interview_id}/turns"))["turns"]) == 1
