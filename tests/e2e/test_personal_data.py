import io
import zipfile

import bson
import pytest
from pymongo import MongoClient
from redis import Redis, RedisCluster

from tests.support.candidate import answer, make_belongings, ok, ready_document
from tests.support.mesh import PASSWORD
from tests.support.waiting import eventually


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
