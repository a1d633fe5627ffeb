"""Each preset against a local stand-in that answers as the provider's documentation says."""

import asyncio
import email.utils
import time

import orjson
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom_aigateway.domain.config import Provider
from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.flight.progress import Progress
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.providers.chat import Chat
from greenroom_aigateway.providers.clients import Clients
from greenroom_aigateway.providers.diagnosis import retry_after_seconds
from tests.support.model_gateway import KEY, SCORE, request

EVENTS = {"Content-Type": "text/event-stream"}


async def ask(settings, asked=None, *, streamed=False):
    """The reply, and what was streamed."""
    clients, progress, end = Clients(Provider(**settings)), Progress(), time.monotonic() + 60
    chat = Chat(asked or request(json_schema="" if streamed else SCORE), "report", 100, 0, streamed)
    try:
        async with asyncio.timeout(None) as timer:
            attempt = Attempt(timer, progress, ends_at=end, deadline=end, idle_seconds=60)
            return await clients.generate("m", chat, attempt, lambda _: None), "".join(progress.output)
    finally:
        await clients.close()


async def failure_from(settings, **options):
    with pytest.raises(ProviderFailure) as caught:
        await ask(settings, **options)
    return caught.value


def error(message="", **fields):
    return {"error": {"message": message, **fields}}


def events(*documents):
    return "".join(f"data: {orjson.dumps(document).decode()}\n\n" for document in documents)


def delta(finish_reason=None, **fields):
    return {"choices": [{"delta": fields, "finish_reason": finish_reason}]}


@pytest.mark.parametrize(
    ("preset", "json_type", "fields"),
    [
        ("openai", "json_schema", {"max_completion_tokens": 100, "temperature": 0, "reasoning_effort": "none"}),
        ("azure", "json_schema", {"max_completion_tokens": 100, "temperature": 0, "reasoning_effort": "none"}),
        ("gemini", "json_schema", {"max_tokens": 100, "temperature": 1, "reasoning_effort": "low"}),
        ("openrouter", "json_object", {"max_tokens": 100, "temperature": 0}),
        ("moonshot", "json_object", {"max_tokens": 100, "temperature": 0, "thinking": {"type": "disabled"}}),
        ("deepseek", "json_object", {"max_tokens": 100, "temperature": 0, "thinking": {"type": "disabled"}}),
        ("zhipu", "json_object", {"max_tokens": 100, "temperature": 0.01, "thinking": {"type": "disabled"}}),
        ("dashscope", "json_object", {"max_tokens": 100, "temperature": 0, "enable_thinking": False}),
        ("ollama", "json_schema", {"max_tokens": 100, "temperature": 0, "reasoning_effort": "none"}),
        ("llamacpp", "json_schema", {"max_tokens": 100, "temperature": 0, "reasoning_effort": "none"}),
        (
            "vllm",
            "json_schema",
            {"max_tokens": 100, "temperature": 0, "chat_template_kwargs": {"enable_thinking": False}},
        ),
    ],
)
async def test_each_preset_sends_what_its_provider_accepts_and_nothing_else(provider, preset, json_type, fields):
    await ask(provider.settings(preset=preset))
    _, headers, body = provider.requests[-1]
    messages, response_format = body.pop("messages"), body.pop("response_format")
    assert headers["Authorization"] == f"Bearer {KEY}"
    assert body == {"model": "m", "stream": False, **fields}
    assert response_format["type"] == json_type
    if json_type == "json_object":
        assert "JSON" in messages[0]["content"] and SCORE in messages[0]["content"]
    else:
        closed = orjson.loads(SCORE) | {"additionalProperties": False}
        assert response_format["json_schema"] == {"name": "report", "strict": True, "schema": closed}


async def test_anthropic_gets_the_schema_in_the_prompt(provider):
    await ask(provider.settings(preset="anthropic"))
    body = provider.requests[-1][2]
    assert "response_format" not in body and SCORE in body["messages"][0]["content"]


async def test_extra_body_adds_and_removes_fields(provider):
    await ask(provider.settings(preset="deepseek", extra_body={"thinking": None, "top_p": 0.5}))
    body = provider.requests[-1][2]
    assert "thinking" not in body and body["top_p"] == 0.5


async def test_a_picture_travels_as_a_data_url(provider):
    asked = request("Look")
    asked.messages[0].images.add(media_type="image/png", data=b"abc")
    await ask(provider.settings(), asked)
    assert provider.requests[-1][2]["messages"][0]["content"] == [
        {"type": "text", "text": "Look"},
        {"type": "image_url", "image_url": {"url": "data:image/png;base64,YWJj"}},
    ]


@pytest.mark.parametrize(
    ("preset", "status", "body", "fault"),
    [
        ("openai", 429, error(type="insufficient_quota"), Fault.OUT_OF_CREDIT),
        ("openai", 429, error(code="project_spend_limit_exceeded"), Fault.OUT_OF_CREDIT),
        ("openai", 429, error(code="rate_limit_exceeded"), Fault.THROTTLED),
        ("openai", 401, error(f"Incorrect API key provided: {KEY[:12]}***"), Fault.WRONG_KEY),
        ("openai", 404, error("The model `m` does not exist", code="model_not_found"), Fault.WRONG_MODEL),
        ("openai", 404, error("Invalid URL (POST /chat/completions)"), Fault.WRONG_URL),
        ("openai", 400, error(code="context_length_exceeded"), Fault.TOO_LONG),
        ("openai", 404, error("The model `gpt-4.1-nano` has been deprecated, learn more here"), Fault.WRONG_MODEL),
        ("openai", 400, error("The model parameter `user` has been deprecated"), Fault.REJECTED),
        ("compatible", 404, [error("The model m is no longer available")], Fault.WRONG_MODEL),
        ("openai", 409, error(), Fault.OUTAGE),
        ("openai", 403, error(code="unsupported_country_region_territory"), Fault.WRONG_REGION),
        ("openai", 400, error("Bad text: Your credit balance is too low"), Fault.REJECTED),
        ("azure", 404, error(code="DeploymentNotFound"), Fault.WRONG_MODEL),
        ("anthropic", 400, error("Your credit balance is too low to access the API"), Fault.OUT_OF_CREDIT),
        ("anthropic", 404, error("model: m", type="not_found_error"), Fault.WRONG_MODEL),
        ("gemini", 400, [error("API key not valid. Please pass a valid API key.", code=400)], Fault.WRONG_KEY),
        ("gemini", 400, [error("User location is not supported for the API use.")], Fault.WRONG_REGION),
        ("gemini", 404, [error("models/m is not found for API version v1main")], Fault.WRONG_MODEL),
        ("openrouter", 400, error("a/m is not a valid model ID"), Fault.WRONG_MODEL),
        ("openrouter", 403, error("a/m requires moderation. Your input was flagged"), Fault.BLOCKED),
        ("openrouter", 403, error("Key limit exceeded"), Fault.OUT_OF_CREDIT),
        ("openrouter", 404, error("No endpoints found that support image input"), Fault.REJECTED),
        ("moonshot", 429, error(type="exceeded_current_quota_error"), Fault.OUT_OF_CREDIT),
        ("moonshot", 404, error("Not found the model m or Permission denied"), Fault.WRONG_MODEL),
        ("deepseek", 402, error("Insufficient Balance"), Fault.OUT_OF_CREDIT),
        ("deepseek", 400, error("Model Not Exist"), Fault.WRONG_MODEL),
        ("deepseek", 422, error(f"Bad header: Bearer {KEY}"), Fault.REJECTED),
        ("zhipu", 429, {"code": "1113", "message": "余额不足"}, Fault.OUT_OF_CREDIT),
        ("zhipu", 429, error(code="1302"), Fault.THROTTLED),
        ("zhipu", 400, error(code="1301"), Fault.BLOCKED),
        ("zhipu", 400, error(code="1211"), Fault.WRONG_MODEL),
        ("zhipu", 200, {"code": 1001, "msg": "no token"}, Fault.WRONG_KEY),
        ("dashscope", 429, error(code="insufficient_quota"), Fault.THROTTLED),
        ("dashscope", 400, error(code="Arrearage"), Fault.OUT_OF_CREDIT),
        ("dashscope", 403, error(code="AllocationQuota.FreeTierOnly"), Fault.OUT_OF_CREDIT),
        ("dashscope", 400, error(code="DataInspectionFailed"), Fault.BLOCKED),
        ("ollama", 404, error('model "m" not found, try pulling it first'), Fault.WRONG_MODEL),
        ("ollama", 404, "404 page not found", Fault.WRONG_URL),
        ("ollama", 503, {"error": "server busy"}, Fault.OUTAGE),
        ("vllm", 404, {"message": "The model `m` does not exist.", "code": 404}, Fault.WRONG_MODEL),
        ("vllm", 404, {"detail": "Not Found"}, Fault.WRONG_URL),
        ("vllm", 400, {"message": "This model's maximum context length is 4096 tokens"}, Fault.TOO_LONG),
        ("compatible", 200, "<!doctype html><title>Sign in</title>", Fault.WRONG_URL),
        ("compatible", 200, {"status": "fine"}, Fault.WRONG_URL),
        ("compatible", 308, "", Fault.WRONG_URL),
        ("compatible", 502, "<html>Bad Gateway</html>", Fault.OUTAGE),
        ("compatible", 200, "\n\n", Fault.OUTAGE),
        ("compatible", 200, error("overloaded"), Fault.OUTAGE),
        ("compatible", 200, {"choices": []}, Fault.BAD_REPLY),
        ("compatible", 200, {"choices": [{"message": {"content": None}, "finish_reason": "stop"}]}, Fault.BAD_REPLY),
    ],
)
async def test_an_error_is_read_by_provider_and_code(provider, preset, status, body, fault):
    provider.cue(status=status, body=body)
    failure = await failure_from(provider.settings(preset=preset))
    assert failure.fault is fault
    assert KEY[:12] not in failure.said


@pytest.mark.parametrize(
    ("content", "finish_reason", "fault"),
    [
        ('{"score": 8', "length", Fault.CUT_OFF),
        ('{"score": 8}', "length", Fault.CUT_OFF),
        ("     ", "stop", Fault.BAD_REPLY),
        ('{"score": 8}', "sensitive", Fault.BLOCKED),
        ('{"score": 8}', "insufficient_system_resource", Fault.OUTAGE),
    ],
)
async def test_a_failure_that_arrives_as_200_is_a_failure(provider, content, finish_reason, fault):
    provider.cue(content=content, finish_reason=finish_reason)
    assert (await failure_from(provider.settings())).fault is fault


async def test_a_prompt_that_ollama_cut_in_silence_is_too_long(provider):
    choice = {"message": {"content": "An answer"}, "finish_reason": "stop"}
    provider.cue(body={"choices": [choice], "usage": {"prompt_tokens": 2050}})
    assert (await ask(provider.settings(preset="ollama"), request("word " * 2000)))[0].text
    failure = await failure_from(provider.settings(preset="ollama"), asked=request("word " * 5000))
    assert failure.fault is Fault.TOO_LONG


async def test_blank_lines_and_reasoning_around_a_reply_are_passed_over(provider):
    choice = {"message": {"content": '{"score": 5}', "reasoning_content": '{"score": 9}'}, "finish_reason": "stop"}
    provider.cue(body="\n\n\n" + orjson.dumps({"choices": [choice], "usage": {"prompt_tokens": None}}).decode())
    reply, _ = await ask(provider.settings())
    assert reply.text == '{"score":5}'
    assert reply.usage.prompt_tokens > 0


async def test_a_stream_gives_its_words_tool_calls_and_usage(provider):
    body = ": keep-alive\r\n\r\n" + events(
        delta(role="assistant", content=None, reasoning="hm"),
        delta(content="<think>so</think>你"),
        delta(content="好", tool_calls=[{"index": 0, "id": "a", "function": {"name": "search", "arguments": '{"q"'}}]),
        delta("tool_calls", tool_calls=[{"index": 0, "function": {"arguments": ":1}"}}]),
        {"choices": [], "usage": {"prompt_tokens": 7, "completion_tokens": 3}},
    )
    provider.cue(body=body + "data: [DONE]\n\n", headers=EVENTS)
    reply, streamed = await ask(provider.settings(), streamed=True)
    assert reply.text == streamed == "你好"
    assert list(reply.tool_calls) == [pb.ToolCall(id="a", name="search", arguments='{"q":1}')]
    assert reply.usage == pb.Usage(prompt_tokens=7, completion_tokens=3)
    assert provider.requests[-1][2]["stream_options"] == {"include_usage": True}


async def test_streamed_tool_calls_with_no_index_stay_apart(provider):
    pieces = [
        {"id": "a", "function": {"name": "search", "arguments": '{"q"'}},
        {"function": {"arguments": ":1}"}},
        {"id": "b", "function": {"name": "search", "arguments": '{"q":2}'}},
    ]
    provider.cue(body=events(*(delta(tool_calls=[piece]) for piece in pieces), delta("stop")), headers=EVENTS)
    reply, _ = await ask(provider.settings(), streamed=True)
    assert [(call.id, call.arguments) for call in reply.tool_calls] == [("a", '{"q":1}'), ("b", '{"q":2}')]


@pytest.mark.parametrize(("preset", "gets_it"), [("gemini", True), ("compatible", True), ("openai", False)])
async def test_a_thought_signature_goes_back_with_its_tool_call(provider, preset, gets_it):
    signed = {"google": {"thought_signature": "c2ln"}}
    call = {"id": "a", "function": {"name": "search", "arguments": "{}"}, "extra_content": signed}
    provider.cue(body=events(delta("stop", tool_calls=[call])), headers=EVENTS, times=1)
    reply, _ = await ask(provider.settings(preset="gemini"), streamed=True)
    asked = request()
    asked.messages.add(role=pb.ROLE_ASSISTANT, tool_calls=reply.tool_calls)
    await ask(provider.settings(preset=preset), asked)
    [sent] = provider.requests[-1][2]["messages"][-1]["tool_calls"]
    assert sent.get("extra_content") == (signed if gets_it else None)


@pytest.mark.parametrize("ending", ["", events(delta("network_error")), events(error("crashed"))])
async def test_a_stream_that_ends_badly_is_no_reply(provider, ending):
    provider.cue(body=events(delta(content="Half")) + ending, headers=EVENTS)
    assert (await failure_from(provider.settings(), streamed=True)).fault is Fault.OUTAGE


def test_waiting_hints_are_read_in_every_form():
    in_a_minute = email.utils.formatdate(time.time() + 60, usegmt=True)
    assert retry_after_seconds({"retry-after-ms": "250", "retry-after": "9"}) == 0.25
    assert retry_after_seconds({"retry-after": "1.5"}) == 1.5
    assert 30 < retry_after_seconds({"retry-after": in_a_minute}) <= 60
    assert [retry_after_seconds({"retry-after": odd}) for odd in ("soon", "-1", "nan", "inf")] == [0] * 4


@pytest.fixture
async def xingchen():
    """Its settings, what it was sent, and the frames that it will send. It never closes a stream."""
    received, frames = {}, []

    async def upload(incoming):
        received["file"] = (await incoming.post())["file"].file.read()
        return web.json_response({"code": 0, "data": {"url": "https://files.example/1.png"}})

    async def complete(incoming):
        received.update(await incoming.json(), key=incoming.headers["Authorization"])
        response = web.StreamResponse(headers=EVENTS)
        await response.prepare(incoming)
        await response.write(events(*frames).encode())
        await asyncio.Event().wait()

    app = web.Application()
    app.add_routes([web.post("/workflow/v1/upload_file", upload), web.post("/workflow/v1/chat/completions", complete)])
    async with TestServer(app) as server:
        yield (
            {"preset": "xingchen", "base_url": str(server.make_url("/workflow/v1")), "api_key": "k:s"},
            received,
            frames,
        )


async def test_a_xingchen_workflow_gets_the_prompt_history_and_picture(xingchen):
    settings, received, frames = xingchen
    frames += [delta(content='{"score"'), delta("ping"), {"code": 0, **delta("stop", content=": 4}")}]
    roles = {pb.ROLE_SYSTEM: "Rules", pb.ROLE_USER: "Before", pb.ROLE_ASSISTANT: "Said"}
    asked = pb.GenerateRequest(
        messages=[{"role": role, "text": text} for role, text in roles.items()], json_schema=SCORE
    )
    asked.messages.add(role=pb.ROLE_USER, text="Now", images=[{"media_type": "image/png", "data": b"png"}])
    reply, _ = await ask(settings, asked)
    prompt = received["parameters"].pop("AGENT_USER_INPUT")
    assert reply.text == '{"score":4}'
    assert prompt.startswith("Rules") and SCORE in prompt and prompt.endswith("Now")
    assert received == {
        "key": "Bearer k:s",
        "file": b"png",
        "flow_id": "m",
        "stream": True,
        "parameters": {"USER_FILE": "https://files.example/1.png"},
        "history": [
            {"role": "user", "content_type": "text", "content": "Before"},
            {"role": "assistant", "content_type": "text", "content": "Said"},
        ],
    }


@pytest.mark.parametrize(
    ("frame", "fault"),
    [
        ({"code": 20204, **delta("stop")}, Fault.WRONG_MODEL),
        ({"code": 20373}, Fault.OUT_OF_CREDIT),
        ({"code": 20903}, Fault.THROTTLED),
        ({"code": 21103}, Fault.BLOCKED),
        ({"code": 0, **delta("interrupt")}, Fault.REJECTED),
    ],
)
async def test_a_xingchen_code_counts_in_any_frame(xingchen, frame, fault):
    settings, _, frames = xingchen
    frames += [{"code": 0, **delta(content='{"score": 4}')}, frame]
    assert (await failure_from(settings)).fault is fault
