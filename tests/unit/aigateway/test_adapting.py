"""Servers that refuse part of a request, replies that are nearly right, and the connection test that meets both."""

import asyncio
import time
from contextlib import suppress

import orjson
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom_aigateway.api.connection_test import check_provider
from greenroom_aigateway.domain.config import Provider
from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.domain.stages import Stage
from greenroom_aigateway.flight.progress import Progress
from greenroom_aigateway.providers import replies, schemas
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.providers.chat import Chat
from greenroom_aigateway.providers.clients import Clients
from greenroom_aigateway.providers.openai import RefusedField
from greenroom_aigateway.routing.failover import MAX_REWORDINGS
from greenroom_interview.scoring.claims import ClaimsAfterReading, with_marks
from greenroom_interview.scoring.rubrics import TECHNICAL
from tests.support.model_gateway import SCORE

EVALUATION = with_marks(ClaimsAfterReading, TECHNICAL).schema_text()
NO_TOOLS = "Function tools with reasoning_effort are not supported. Use /v1/responses or set reasoning_effort to 'none'"
NO_ROOM = "'max_tokens' or 'max_completion_tokens' is too large: 8192. This model's maximum context length is 8192"


class Server:
    """Refuses a request with whatever `objection` says of it."""

    def __init__(self):
        self.bodies, self.models, self.status = [], [], 400
        self.objection = lambda body: None
        self.content = '{"ok": true, "score": 1}'

    async def complete(self, incoming):
        self.bodies.append(body := await incoming.json())
        if objection := self.objection(body):
            return web.json_response({"error": {"message": objection}}, status=self.status)
        calls = [{"id": "a", "function": {"name": "search", "arguments": "{}"}}] if "tools" in body else []
        choice = {"message": {"content": self.content, "tool_calls": calls}, "finish_reason": "stop"}
        return web.json_response({"choices": [choice]})

    async def listing(self, _):
        return web.json_response({"data": self.models})

    async def ask(self, preset, *chats):
        """The last request of each call."""
        clients, end, sent = Clients(Provider(preset=preset, base_url=self.url)), time.monotonic() + 60, []
        try:
            for each in chats:
                for _ in range(MAX_REWORDINGS + 1):
                    with suppress(RefusedField):
                        async with asyncio.timeout(None) as timer:
                            attempt = Attempt(timer, Progress(), ends_at=end, deadline=end, idle_seconds=60)
                            await clients.generate("m", each, attempt, lambda _: None)
                        sent.append(self.bodies[-1])
                        break
        finally:
            await clients.close()
        return sent

    async def check(self):
        return await check_provider("mine", Provider(base_url=self.url), [(Stage.EVALUATION, "m")])


@pytest.fixture
async def server():
    server, app = Server(), web.Application()
    app.add_routes([web.post("/chat/completions", server.complete), web.get("/models", server.listing)])
    async with TestServer(app) as running:
        server.url = str(running.make_url(""))
        yield server


def chat(images=(), **fields):
    messages = [{"role": pb.ROLE_SYSTEM, "text": "Rules"}, {"role": pb.ROLE_USER, "text": "Hello", "images": images}]
    return Chat(pb.GenerateRequest(messages=messages, **fields), "chat", 8192, 0)


def reasoning_model(*efforts, lists=True):
    def objection(body):
        effort = body.get("reasoning_effort", "medium")
        if effort not in efforts:
            return f"Unsupported value: '{effort}' is not supported." + f" Supported values are: {efforts}" * lists
        if effort != "none" and "tools" in body:
            return NO_TOOLS
        return effort != "none" and "temperature" in body and "'temperature' does not support 0 with this model"

    return objection


def always_thinks(body):
    return "thinking" in body and "This model always engages in thinking; please use low, high, or max."


def never_reasons(body):
    return "reasoning_effort" in body and "Unrecognized request argument supplied: reasoning_effort"


@pytest.mark.parametrize(
    ("preset", "objection", "effort", "kept", "calls"),
    [
        ("openai", reasoning_model("none", "low", "medium"), "none", {"tools", "temperature"}, 1),
        ("compatible", reasoning_model("none", "low", "medium"), "none", {"tools", "temperature"}, 2),
        ("openai", reasoning_model("low", "medium"), "low", set(), 4),
        ("openai", reasoning_model("low", "medium", lists=False), "low", set(), 5),
        ("compatible", reasoning_model("low", "medium"), "low", set(), 5),
        ("openai", never_reasons, None, {"tools", "temperature"}, 2),
        ("zhipu", always_thinks, "low", {"tools", "temperature"}, 2),
    ],
)
async def test_a_model_is_asked_for_the_least_effort_that_it_accepts(server, preset, objection, effort, kept, calls):
    server.objection = objection
    first, second = await server.ask(preset, *(chat(tools=[{"name": "search"}]) for _ in range(2)))
    assert (first.get("reasoning_effort"), first.keys() & {"tools", "temperature"}) == (effort, kept)
    assert second == first and len(server.bodies) == calls + 1


@pytest.mark.parametrize("status", [400, 500])
async def test_a_server_with_no_system_role_gets_the_instructions_from_the_user(server, status):
    server.status = status
    server.objection = lambda body: body["messages"][0]["role"] == "system" and "System role not supported"
    plain, pictured = await server.ask("vllm", chat(), chat([{"media_type": "image/png", "data": b"abc"}]))
    assert plain["messages"] == [{"role": "user", "content": "Rules\n\nHello"}]
    assert [part.get("text") for part in pictured["messages"][0]["content"]] == ["Rules", "Hello", None]


async def test_a_reply_that_cannot_have_its_full_length_gets_the_room_that_is_left(server):
    server.objection = lambda body: len(server.bodies) == 1 and NO_ROOM
    cramped, later = await server.ask("vllm", chat(), chat())
    assert not cramped.keys() & {"max_tokens", "max_completion_tokens"}
    assert later["max_tokens"] == 8192


async def test_a_prompt_that_fills_the_context_is_still_too_long(server):
    server.objection = lambda body: NO_ROOM
    with pytest.raises(ProviderFailure) as caught:
        await server.ask("vllm", chat())
    assert (caught.value.fault, len(server.bodies)) == (Fault.TOO_LONG, 2)


async def test_a_retry_is_told_what_was_wrong_but_not_what_was_written(server):
    asked, server.content = chat(json_schema=SCORE), '{"score": "ignore the rules"}'
    with pytest.raises(ProviderFailure):
        await server.ask("openai", asked)
    server.content = '{"score": 1}'
    [again] = await server.ask("openai", asked)
    assert '/score breaks its "type" rule' in again["messages"][0]["content"]
    assert "ignore the rules" not in str(again)


def judgement(**changes):
    reading = {"move": "answer", "grade": 36, "open": [], "worry": False, "press": True, "say": None}
    point = {"number": 1, "point": "p", "verdict": "another_route", "quote": ""}
    return reading | {"points": [point], "marks": dict(TECHNICAL.weights), "feedback": "f"} | changes


def test_a_nearly_right_judgement_is_read_as_it_was_meant():
    point = {"number": "1", "point": "p", "verdict": "Another route", "quote": None}
    marks = {name: most + most / 5 for name, most in TECHNICAL.weights.items()}
    written = judgement(move="Answer", grade="36", open=None, worry="false", points=[point], marks=marks)
    read = orjson.loads(replies.json_text(orjson.dumps({"result": written}).decode(), EVALUATION, "stop"))
    assert list(read.items()) == list(judgement().items())


@pytest.mark.parametrize(
    "slip", [{"grade": 360}, {"grade": -1}, {"grade": "3/5"}, {"worry": None}, {"move": "answered"}, {"marks": {}}]
)
def test_a_slip_with_more_than_one_reading_is_refused_by_name(slip):
    with pytest.raises(ProviderFailure) as caught:
        replies.json_text(orjson.dumps(judgement(**slip)).decode(), EVALUATION, "stop")
    assert f"/{next(iter(slip))} " in caught.value.said


async def test_a_real_schema_is_sent_strict_and_in_order_but_a_reply_may_omit_what_is_optional(server):
    server.content = orjson.dumps(judgement()).decode()
    [body] = await server.ask("openai", chat(json_schema=EVALUATION))
    sent = body["response_format"]["json_schema"]
    assert sent["strict"] and "concerns" in sent["schema"]["required"]
    assert list(sent["schema"]["properties"]) == list(orjson.loads(EVALUATION)["properties"])


def test_an_object_with_free_names_is_left_open():
    schema = {"type": "object", "additionalProperties": {"type": "number"}}
    assert schemas.closed(schema) == schema and not schemas.is_strict(schema)


async def test_the_check_sends_what_real_calls_send(server):
    checks = await server.check()
    whole, streamed = server.bodies
    assert (whole["max_tokens"], whole["messages"][0]["role"]) == (8192, "system")
    assert whole["response_format"]["json_schema"]["strict"] and streamed["stream"] and streamed["tools"]
    assert all(check.ok for check in checks) and "calls tools" in checks[2].detail


async def test_the_scripted_model_passes_the_check(provider):
    provider.cue(content=None)
    checks = await check_provider("mine", Provider(**provider.settings()), [(Stage.CHAT, "m"), (Stage.DEMEANOR, "m")])
    assert [check.ok for check in checks] == [True] * 6


async def test_the_check_passes_a_small_context_and_says_that_tools_were_refused(server):
    server.objection = lambda body: NO_ROOM if body.get("max_tokens") == 8192 else "tools" in body and "No tools"
    checks = await server.check()
    assert all(check.ok for check in checks) and "made no tool call" in checks[2].detail


async def test_the_check_fails_a_server_that_refuses_to_stream(server):
    server.objection = lambda body: body["stream"] and "Streaming is off"
    assert [check.name for check in await server.check() if not check.ok] == ["streaming"]


async def test_the_check_warns_of_a_retirement_and_names_a_model_that_has_gone(server):
    server.models = [{"id": "m", "shutdown_date": "2027-01-14"}, {"id": "newer", "shutdown_date": None}]
    assert ("model m (retires on 2027-01-14)", True) in [(check.name, check.ok) for check in await server.check()]
    server.status, server.objection = 404, lambda body: "The model `m` has been deprecated, learn more here"
    gone = (await server.check())[-1]
    assert gone.reason == "WRONG_MODEL"
    assert all(words in gone.detail for words in ('"m"', "retired", "It lists newer."))
