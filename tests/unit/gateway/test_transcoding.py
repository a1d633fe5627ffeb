"""The REST form of RPCs, over a real server and channel. The runtime's contract serves as the specimen."""

import asyncio
import base64
from contextlib import asynccontextmanager

import aiohttp
import pytest
import uvicorn

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.errors import Conflict, Unavailable
from greenroom_common.server import Service, serving
from greenroom_gateway import app as gateway
from greenroom_gateway.edge import Policy
from greenroom_gateway.settings import Settings
from greenroom_gateway.transcoding import Routes

RUNTIME = pb.DESCRIPTOR.services_by_name["RuntimeService"]
OPEN = Policy(who="anyone", limit="", max_body_bytes=2000)


class Echo:
    def __getattr__(self, name):
        return None

    async def AttachRecord(self, request, context):
        failure = {
            "conflict": Conflict("TAKEN", "Pick another. 换一个。"),
            "outage": Unavailable("LATER", "Try again.", retry_after_seconds=2.5),
            "bug": ValueError("a secret"),
        }.get(request.interview_id)
        if failure:
            raise failure
        return pb.AttachRecordResponse(record=request.record)

    async def ListInterviews(self, request, context):
        return pb.ListInterviewsResponse(next_page_token=f"{request.owner_id} {request.page_size}")


@asynccontextmanager
async def no_access(settings, mesh):
    yield None


@pytest.fixture(scope="module")
async def http():
    routes = Routes("specimen", peer="runtime", service=RUNTIME)
    routes.rpc("POST /records/{interview_id}", "AttachRecord", reply="record", status=201, policy=OPEN)
    routes.rpc("GET /owners/{owner_id}", "ListInterviews", policy=OPEN)
    settings = Settings(service_secret="secret", port=0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(gateway, "open_access", no_access)
        async with serving(Service({RUNTIME: Echo()}, lambda: True), settings) as port:
            app = gateway.create_app(settings.model_copy(update={"addresses": {"runtime": f"127.0.0.1:{port}"}}))
            app.router.routes[:] = [app.router.routes[0], *routes.router.routes]  # The first serves /openapi.json.
            server = uvicorn.Server(uvicorn.Config(app, port=0, log_config=None))
            running = asyncio.create_task(server.serve())
            while not server.started:
                assert not running.done()
                await asyncio.sleep(0.01)
            async with aiohttp.ClientSession(
                f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}"
            ) as http:
                yield http
            server.should_exit = True
            await running


async def test_a_message_survives_the_round_trip(http):
    record = {
        "key": "钥匙",
        "kind": "RETRY",
        "turn_id": "",
        "content": base64.b64encode(b"\x00\xff").decode(),
        "created_at": "2027-01-02T03:04:05Z",
        "provisional": False,
        "rescores_key": "",
    }
    response = await http.post("/records/a", json={"record": record})
    assert (response.status, await response.json()) == (201, record)


async def test_null_is_absent_and_an_unset_message_is_null(http):
    reply = await (await http.post("/records/a", json={"record": {"key": None, "kind": "retry"}})).json()
    assert (reply["key"], reply["kind"], reply["created_at"]) == ("", "RETRY", None)


async def test_the_path_and_query_fill_the_request(http):
    reply = await (await http.get("/owners/someone?page_size=7")).json()
    assert reply == {"views": [], "next_page_token": "someone 7"}


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (b'{"record": ', 400, "MALFORMED_JSON"),
        (b'{"owner_id": "\\ud800"}', 400, "MALFORMED_JSON"),
        (b'{"owner_id": "\xff"}', 400, "MALFORMED_JSON"),
        (b"[]", 400, "INVALID_REQUEST"),
        (b'{"owner_id": 5}', 400, "INVALID_REQUEST"),
        (b'{"ownr_id": "a"}', 400, "INVALID_REQUEST"),
        (b'{"interview_id": "another"}', 400, "INVALID_REQUEST"),
        (b'{"record": {"kind": "NONSENSE"}}', 400, "INVALID_REQUEST"),
        (b'{"record": {"content": "!"}}', 400, "INVALID_REQUEST"),
        (b'{"owner_id": "%b"}' % (b"a" * 3000), 413, "BODY_TOO_LARGE"),
    ],
    ids=lambda value: repr(value)[:40],
)
async def test_a_bad_body_is_a_problem_document(http, body, status, reason):
    response = await http.post("/records/a", data=body)
    assert (response.status, response.content_type) == (status, "application/problem+json")
    assert (await response.json())["reason"] == reason


async def test_a_body_of_unstated_length_is_capped_too(http):
    async def chunks():
        yield b" " * 3000

    assert (await http.post("/records/a", data=chunks())).status == 413


async def test_a_services_refusal_keeps_its_reason_and_detail(http):
    problem = await (await http.post("/records/conflict")).json()
    assert (problem["status"], problem["reason"], problem["detail"]) == (409, "TAKEN", "Pick another. 换一个。")


async def test_an_outage_says_when_to_retry(http):
    response = await http.post("/records/outage")
    assert (response.status, response.headers["Retry-After"]) == (503, "3")


async def test_a_bug_reveals_nothing(http):
    response = await http.post("/records/bug")
    assert response.status == 500
    assert "secret" not in await response.text()


async def test_an_unknown_path_is_a_problem_document(http):
    assert (await (await http.get("/v1/nothing")).json())["reason"] == "NO_SUCH_ROUTE"


async def test_openapi_takes_its_words_from_the_protos(http):
    document = await (await http.get("/openapi.json")).json()
    operation = document["paths"]["/records/{interview_id}"]["post"]
    assert operation["description"].startswith("Attaches a record")
    assert set(operation["responses"]) == {"201", "default"}
    assert document["components"]["schemas"]["Record"]["properties"]["key"]["description"].startswith("Unique within")
