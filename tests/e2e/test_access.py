"""Walks every route in the OpenAPI document as nobody, as a user who is not an admin, and as another user."""

import re

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.candidate import make_belongings, ok

# Listed here, not read from the document, so that opening a route takes two edits.
PUBLIC = {
    "GET /healthz",
    "GET /readyz",
    "GET /v1/registration",
    "POST /v1/accounts",
    "POST /v1/owner",
    "POST /v1/tokens",
}
PLAUSIBLE = {
    "text": "A stranger's words, long enough to be taken for an answer.",
    "question_number": "2",
    "pose": {"seconds": 5, "face_share": 1},
}


@pytest.fixture(scope="module")
def document(shared_mesh):
    return ok(shared_mesh.visitor().get("/openapi.json"))


@pytest.fixture(scope="module")
def routes(document):
    found = {
        f"{method.upper()} {path}": operation
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    }
    assert len(found) > 50
    return found


def send(client, route, first_id="0" * 32, **options):
    method, path = route.split()
    return client.request(method, re.sub(r"{\w+}", "1", re.sub(r"{\w+}", first_id, path, count=1)), **options)


def plausible_body(document, operation):
    content = operation.get("requestBody", {}).get("content", {})
    if "application/json" not in content:
        return {"content": b"x"} if content else {}
    name = re.search(r"schemas/([\w.-]+)", str(content["application/json"]))[1]
    fields = document["components"]["schemas"][name]["properties"]
    return {"json": {field: value for field, value in PLAUSIBLE.items() if field in fields}}


@pytest.mark.parametrize("token", [None, f"{'0' * 32}.{'a' * 43}"], ids=["no token", "made-up token"])
def test_nobody_gets_past_the_public_routes(mesh, routes, token):
    visitor = mesh.visitor(token)

    statuses = {route: send(visitor, route).status_code for route in routes.keys() - PUBLIC}

    assert {route: status for route, status in statuses.items() if status != 401} == {}
    assert {route for route, operation in routes.items() if not operation["security"]} == PUBLIC


def test_a_user_is_refused_every_admin_route(mesh, routes):
    user = mesh.user()
    admin_routes = {route for route in routes if " /v1/admin/" in route}

    reasons = {route: send(user, route).json().get("reason") for route in admin_routes}

    assert reasons == dict.fromkeys(admin_routes, "ADMIN_ONLY")
    assert {route for route, operation in routes.items() if operation["x-access"] == "admin"} == admin_routes


def test_another_users_things_do_not_exist_even_for_an_admin(mesh, document, routes):
    holder = mesh.user()
    things = make_belongings(holder)
    upload = {"kind": "NOTES", "filename": "notes.txt", "size_bytes": 1, "sha256": "a" * 64}
    ids = {
        "/v1/documents/": things.document_id,
        "/v1/uploads/": ok(holder.post("/v1/uploads", json=upload))["id"],
        "/v1/interviews/": things.interview_id,
        "/v1/conversations/": things.conversation_id,
    }
    own = [route for route in routes if "{" in route and " /v1/admin/" not in route]
    lists = [route for route in routes.keys() - PUBLIC if re.fullmatch(r"GET /v1/(?!admin/)[^{]*", route)]

    def id_for(route):
        return ids[route.split()[1].partition("{")[0]]  # A new kind of resource must be added to `ids`.

    def seen_by_holder():
        paths = ("documents", f"interviews/{things.interview_id}/turns", f"conversations/{things.conversation_id}")
        return [ok(holder.get(f"/v1/{path}")) for path in paths]

    before = seen_by_holder()
    for stranger in (mesh.user(), mesh.admin()):
        replies = {
            route: send(stranger, route, id_for(route), **plausible_body(document, routes[route])) for route in own
        }
        assert {route: reply.text for route, reply in replies.items() if reply.status_code != 404} == {}
        assert stranger.post("/v1/interviews", json={"resume_id": things.document_id}).status_code == 404
        assert stranger.post("/v1/conversations", json={"interview_id": things.interview_id}).status_code == 404
        listed = "".join(send(stranger, route).text for route in lists)
        assert [each for each in (things.mark, *ids.values()) if each in listed] == []
    assert seen_by_holder() == before


def test_a_foreign_host_or_origin_is_refused_on_every_route(mesh, routes):
    admin = mesh.admin()

    for header, reason in (({"Host": "other.example"}, "FOREIGN_HOST"), ({"Origin": "null"}, "FOREIGN_ORIGIN")):
        assert {send(admin, route, headers=header).json()["reason"] for route in [*routes, "GET /"]} == {reason}


def test_a_foreign_page_cannot_open_the_websocket(mesh):
    url = mesh.url.replace("http", "ws") + "/v1/transcriptions"

    with connect(url, origin=mesh.url, proxy=None):
        pass
    with pytest.raises(InvalidStatus, match="403"), connect(url, origin="https://other.example", proxy=None):
        pass
