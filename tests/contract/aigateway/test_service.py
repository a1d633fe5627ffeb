"""The RPCs' contracts, through grpcio-testing."""

import asyncio
import json
from array import array
from datetime import UTC, datetime

import orjson
import pytest
from google.protobuf.message_factory import GetMessageClass
from grpc import StatusCode

from greenroom.aigateway.v1 import admin_pb2
from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom.common.v1.common_pb2 import PurgeRequest
from greenroom.portability.v1.portability_pb2 import ExpireRequest, ExportRequest
from tests.support.grpc_bridge import Refused
from tests.support.mesh import free_port
from tests.support.model_gateway import ADMIN, KEY, LOADED_ONCE, evaluation, failure_of, request
from tests.support.waiting import until


async def refusal(call):
    with pytest.raises(Refused) as caught:
        await call
    return caught.value


def admin(replica, rpc, /, **fields):
    return replica.bridge.call(rpc, getattr(admin_pb2, f"{rpc}Request")(caller=ADMIN, **fields))


def with_image(media_type, size):
    asked = request()
    asked.messages[0].images.add(media_type=media_type, data=bytes(size))
    return asked


async def test_generate_gives_checked_json_and_names_who_wrote_it(gateways):
    replica = await gateways.start()
    gateways.primary.cue(content='<think>hm</think>```json\n{"score": 70,}\n```')
    usage = {"prompt_tokens": 100, "completion_tokens": 20}
    expected = pb.GenerateResponse(text='{"score":70}', provider="primary", model="scripted", usage=usage)
    assert await replica.bridge.call("Generate", evaluation()) == expected


async def test_a_stream_offers_tools_and_carries_their_results_back(gateways):
    replica = await gateways.start()
    asked = request(stage=pb.STAGE_CHAT, tools=[{"name": "search", "parameters_schema": '{"type":"object"}'}])
    asked.messages.add(role=pb.ROLE_ASSISTANT, tool_calls=[{"id": "1", "name": "search", "arguments": "{}"}])
    asked.messages.add(role=pb.ROLE_TOOL, tool_call_id="1", text="Found")
    *deltas, last = await replica.bridge.call("GenerateStream", pb.GenerateStreamRequest(request=asked))
    sent = gateways.primary.requests[-1][2]
    assert "".join(event.delta for event in deltas) == last.done.text == '{"score": 70}'
    assert sent["tools"][0]["function"]["parameters"] == {"type": "object"}
    assert sent["messages"][1]["tool_calls"][0]["id"] == sent["messages"][2]["tool_call_id"] == "1"


async def test_bad_requests_are_refused_before_any_call(gateways):
    replica = await gateways.start(bindings={"speech": ["primary:tts"]})
    cases = [
        ("Generate", request(stage=pb.STAGE_UNSPECIFIED), "UNKNOWN_STAGE"),
        ("Generate", request(stage=pb.STAGE_SPEECH), "INVALID_MODEL_REQUEST"),
        ("Generate", pb.GenerateRequest(stage=pb.STAGE_CHAT), "INVALID_MODEL_REQUEST"),
        ("Generate", request(json_schema="{"), "INVALID_MODEL_REQUEST"),
        ("Generate", request(json_schema='{"type": "nothing"}'), "INVALID_MODEL_REQUEST"),
        ("Generate", request(json_schema='{"$ref": "urn:elsewhere"}'), "INVALID_MODEL_REQUEST"),
        ("Compare", pb.CompareRequest(), "INVALID_MODEL_REQUEST"),
        ("Generate", request(temperature=float("nan")), "INVALID_MODEL_REQUEST"),
        ("Generate", request("x" * 1_000_001), "PROMPT_TOO_LONG"),
        ("Generate", with_image("image/svg+xml", 1), "INVALID_MODEL_REQUEST"),
        ("Generate", with_image("image/png", 5 * 2**20 + 1), "IMAGE_TOO_LARGE"),
        ("Generate", request(stage=pb.STAGE_DEMEANOR), "NO_MODEL"),
        ("Embed", pb.EmbedRequest(), "INVALID_MODEL_REQUEST"),
        ("Embed", pb.EmbedRequest(texts=["a"] * 257), "TOO_MANY_TEXTS"),
        ("Embed", pb.EmbedRequest(texts=["a"], model="unknown"), "NO_MODEL"),
        ("Rerank", pb.RerankRequest(query="a", passages=["b"]), "NO_MODEL"),
        ("Speak", pb.SpeakRequest(text="x" * 4097), "TEXT_TOO_LONG"),
    ]
    reasons = [(await refusal(replica.bridge.call(rpc, asked))).reason for rpc, asked, _ in cases]
    assert reasons == [reason for *_, reason in cases]
    assert gateways.primary.calls() == 0


async def test_rerank_and_speak(gateways):
    replica = await gateways.start(bindings={"speech": ["primary:tts"], "rerank": ["primary:ranker"]})
    ranked = await replica.bridge.call("Rerank", pb.RerankRequest(query="b c", passages=["a", "b c", "b"]))
    spoken = await replica.bridge.call("Speak", pb.SpeakRequest(text="Hello"))
    assert list(ranked.scores) == [0, 1, 0.5]
    assert (spoken.audio[:4], spoken.media_type) == (b"RIFF", "audio/wav")
    assert gateways.primary.requests[-1][2] == {"model": "tts", "input": "Hello", "voice": "alloy"}


async def test_embeddings_are_batched_for_the_provider_in_order_and_of_unit_length(gateways):
    providers = {"primary": gateways.primary.settings(preset="dashscope")}
    replica = await gateways.start(providers=providers, bindings={"embedding": ["primary:e5"]})
    reply = await replica.bridge.call("Embed", pb.EmbedRequest(texts=[f"text {n % 11}" for n in range(25)]))
    numbers = array("f", reply.vectors)
    rows = [numbers[start : start + reply.dimensions] for start in range(0, len(numbers), reply.dimensions)]
    assert [len(body["input"]) for *_, body in gateways.primary.requests] == [10, 10, 5]
    assert len(rows) == 25 and rows[1] == rows[12] == rows[23] != rows[2]
    assert sum(number**2 for number in rows[0]) == pytest.approx(1)
    gateways.primary.cue(body={"data": [{"index": 0, "embedding": [1.0]}]})
    assert (await refusal(replica.bridge.call("Embed", pb.EmbedRequest(texts=["a", "b"])))).reason == "MODEL_BAD_REPLY"


async def test_an_old_index_keeps_its_embedding_model_after_the_binding_changes(gateways):
    replica = await gateways.start()

    async def model_used(model=""):
        return (
            await until(lambda: replica.stub.Embed(pb.EmbedRequest(texts=["a"] * 20, model=model), timeout=60))
        ).model

    await asyncio.to_thread(LOADED_ONCE.embed, ["warm"])
    local = await model_used()
    for model in ("old", "new"):
        await admin(replica, "PutBinding", stage=pb.STAGE_EMBEDDING, targets=[{"provider": "primary", "model": model}])
    assert [await model_used(), await model_used("old"), await model_used(local)] == ["new", "old", local]
    assert [body["model"] for *_, body in gateways.primary.requests] == ["new", "old"]


async def test_stages_name_every_provider_that_may_get_their_input(gateways):
    replica = await gateways.start(
        providers={"primary": gateways.primary.settings(), "far": {"preset": "deepseek", "model": "m"}}
    )
    stages = {each.stage: each for each in (await replica.bridge.call("ListStages", pb.ListStagesRequest())).stages}
    recipients = [(each.label, each.outside) for each in stages[pb.STAGE_EXTRACTION].providers]
    assert recipients == [("127.0.0.1", False), ("DeepSeek", True)]
    assert stages[pb.STAGE_EXTRACTION].available and not stages[pb.STAGE_DEMEANOR].has_model
    assert stages[pb.STAGE_EMBEDDING].model == LOADED_ONCE.embedding_model


async def test_every_admin_call_needs_an_admin(gateways):
    replica = await gateways.start()
    for method in admin_pb2.DESCRIPTOR.services_by_name["AiAdminService"].methods:
        asked = GetMessageClass(method.input_type)(caller={"user_id": "ada"})
        assert (await refusal(replica.bridge.call(method.name, asked))).code is StatusCode.PERMISSION_DENIED


async def test_an_admins_edits_reach_every_replica(gateways):
    one, other = await gateways.start(providers={}), await gateways.start(providers={})
    edits = [
        admin(replica, "PutProvider", name=name, provider={"base_url": provider.base_url, "model": name})
        for replica, name, provider in ((one, "a", gateways.primary), (other, "b", gateways.backup))
    ]
    await asyncio.gather(*edits)
    await admin(one, "PutBinding", stage=pb.STAGE_REPORT, targets=[{"provider": "b", "model": "x"}, {"provider": "a"}])

    async def serves(*models):
        stages = (await other.stub.ListStages(pb.ListStagesRequest())).stages
        return tuple(each.model for each in stages[pb.STAGE_REPORT - 1].providers) == models

    await until(lambda: serves("x", "a"))
    assert (await other.generate(request())).provider == "b"
    await admin(other, "DeleteProvider", name="b")
    assert await serves("a")
    await admin(other, "PutBinding", stage=pb.STAGE_REPORT)
    assert (await failure_of(other.generate(request()))).reason == "NO_MODEL"
    assert not (await admin(other, "DeleteBinding", stage=pb.STAGE_REPORT)).binding.customised
    assert await serves("a")


async def test_a_call_under_way_survives_an_edit_of_its_provider(gateways):
    replica = await gateways.start()
    gateways.primary.cue(latency_ms=1300, content="Finished")
    call = replica.generate(request())
    await until(gateways.primary.calls)
    await admin(replica, "ResetBreaker", name="primary")
    assert ((await call).text, gateways.primary.calls()) == ("Finished", 1)


async def test_the_settings_file_reloads_and_a_broken_one_changes_nothing(gateways, tmp_path, monkeypatch):
    file = tmp_path / "greenroom.toml"
    monkeypatch.setenv("GREENROOM_CONFIG", str(file))
    replica = await gateways.start(providers={})
    for text in (f'llm_base_url = "{gateways.primary.base_url}"\nllm_model = "written"', "llm_base_url = ["):
        file.write_text(text)
        await admin(replica, "ListProviders")
        assert (await replica.generate(request())).model == "written"


async def test_a_key_can_be_written_but_never_read_or_sent_elsewhere(gateways):
    replica = await gateways.start(providers={})
    here, elsewhere = ({"base_url": each.base_url, "model": "m"} for each in (gateways.primary, gateways.backup))
    await admin(replica, "PutProvider", name="mine", provider=here, api_key=KEY)
    [listed] = (await admin(replica, "ListProviders")).providers
    assert listed.has_key and KEY not in str(listed)
    await admin(replica, "PutProvider", name="mine", provider=listed.provider)
    await replica.generate(request())
    assert gateways.primary.requests[-1][1]["Authorization"] == f"Bearer {KEY}"
    for rpc in ("PutProvider", "CheckProviders"):
        assert (await refusal(admin(replica, rpc, name="mine", provider=elsewhere))).reason == "KEY_REQUIRED"
    assert gateways.backup.calls() == 0


async def stored_choices(gateways):
    """As MongoDB and Redis hold them."""
    document = await (await gateways.mongo()).collection("config").find_one()
    client, [key] = await gateways.keys("*choices")
    return document["json"], (await client.get(key)).decode()


async def test_a_stored_key_is_sealed_follows_a_new_encryption_key_and_outlasts_a_wrong_one(gateways, tmp_path):
    keys = tmp_path / "keys"
    keys.write_text("first")
    replica = await gateways.start(providers={}, encryption_key_file=keys)
    await admin(
        replica, "PutProvider", name="mine", provider={"base_url": gateways.primary.base_url, "model": "m"}, api_key=KEY
    )

    async def listed_with(text):
        keys.write_text(text)
        [listed] = (await admin(replica, "ListProviders")).providers
        return listed.has_key, listed.key_locked

    assert await listed_with("second\nfirst") == await listed_with("second") == (True, False)
    assert not any(KEY in text for text in await stored_choices(gateways))
    assert await listed_with("first") == (False, True)
    await admin(replica, "PutBudgets", budgets={"user_per_day": 0})
    assert await listed_with("\ufeffsecond\r\n") == (True, False)
    await replica.generate(request())
    assert gateways.primary.requests[-1][1]["Authorization"] == f"Bearer {KEY}"

    await listed_with("first")
    await admin(replica, "PutProvider", name="mine", provider={"base_url": gateways.backup.base_url, "model": "m"})
    assert await listed_with("second") == (False, False)


async def test_format_1_has_its_keys_sealed_and_its_usage_kept_under_ids_that_name_nobody(gateways):
    mongo, choices = await gateways.mongo(), {"revision": 1, "providers": {"mine": gateways.primary.settings()}}
    await mongo.wait_until_up()
    await mongo.collection("config").insert_one({"_id": "choices", "revision": 1, "json": json.dumps(choices)})
    row = {"day": datetime.now(UTC), "user_id": "ada", "stage": "chat", "provider": "mine", "batch": 1, "calls": 3}
    await mongo.collection("usage").insert_one({"_id": "2030-01-01:ada:chat:mine:1f", **row})

    replica = await gateways.start(providers={})
    await replica.generate(request(user="bob"))
    await replica.bridge.call("Purge", PurgeRequest(user_id="ada"))

    assert gateways.primary.requests[-1][1]["Authorization"] == f"Bearer {KEY}"
    assert not any(KEY in text for text in await stored_choices(gateways))
    assert {row.user_id: row.calls for row in (await admin(replica, "ListUsage")).rows} == {"bob": 1, "deleted": 3}
    assert ":ada" not in str(await mongo.collection("usage").find().to_list())


async def test_bad_admin_input_is_refused_and_changes_nothing(gateways):
    replica = await gateways.start()
    good = {"base_url": gateways.backup.base_url}
    cases = [
        ("PutProvider", {"name": "primary", "provider": good}, "PROVIDER_READ_ONLY"),
        ("DeleteProvider", {"name": "primary"}, "PROVIDER_READ_ONLY"),
        ("PutProvider", {"name": "No spaces", "provider": good}, "INVALID_PROVIDER"),
        ("PutProvider", {"name": "a\n", "provider": good}, "INVALID_PROVIDER"),
        ("PutProvider", {"name": "builtin", "provider": good}, "INVALID_PROVIDER"),
        ("PutProvider", {"name": "a"}, "INVALID_PROVIDER"),
        ("PutProvider", {"name": "a", "provider": {"base_url": "file:///etc"}}, "INVALID_PROVIDER"),
        ("PutProvider", {"name": "a", "provider": {"base_url": "http://[::1"}}, "INVALID_PROVIDER"),
        ("PutProvider", {"name": "a", "provider": {**good, "extra_body": "[1]"}}, "INVALID_PROVIDER"),
        ("PutProvider", {"name": "a", "provider": {**good, "requests_per_second": -1}}, "INVALID_PROVIDER"),
        ("PutProvider", {"name": "a", "provider": {**good, "requests_per_second": 1e-300}}, "INVALID_PROVIDER"),
        ("PutProvider", {"name": "a", "provider": good, "api_key": "a\r\nHost: b"}, "INVALID_PROVIDER"),
        ("PutBinding", {"stage": pb.STAGE_CHAT, "targets": [{"provider": "nobody"}]}, "INVALID_BINDING"),
        ("PutBinding", {"stage": pb.STAGE_SPEECH, "targets": [{"provider": "primary"}]}, "INVALID_BINDING"),
        ("PutBudgets", {}, "INVALID_BUDGETS"),
        ("PutBudgets", {"budgets": {"user_per_day": -1}}, "INVALID_BUDGETS"),
        ("ResetBreaker", {"name": "nobody"}, "PROVIDER_NOT_FOUND"),
        ("ListUsage", {"group_by": "$where"}, "INVALID_GROUP"),
        ("ListUsage", {"page_token": "x"}, "INVALID_PAGE_TOKEN"),
    ]
    reasons = [(await refusal(admin(replica, rpc, **fields))).reason for rpc, fields, _ in cases]
    assert reasons == [reason for *_, reason in cases]
    assert await (await gateways.mongo()).collection("config").count_documents({}) == 0


async def test_a_reset_closes_a_breaker_on_every_replica(gateways):
    one, other = await gateways.start(), await gateways.start(breaker_open_seconds=600)
    gateways.primary.cue(status=402, times=5)
    for _ in range(6):
        await failure_of(other.generate(request()))
    assert "out of credit" in (await other.breaker()).last_error
    await admin(one, "ResetBreaker", name="primary")
    assert (await other.breaker()).state == admin_pb2.BREAKER_STATE_CLOSED
    assert (await other.generate(request())).text


@pytest.mark.parametrize(
    ("path", "cue", "failed", "reason", "advice"),
    [
        ("/v1", {"content": '{"ok": true}'}, None, "", "fits a schema"),
        (None, {}, "URL", "WRONG_URL", "cannot be reached"),
        ("", {}, "URL", "WRONG_URL", "/v1"),
        ("/v1", {"status": 401, "body": {"error": KEY}}, "key", "WRONG_KEY", "refused the API key"),
        ("/v1", {"status": 402}, "key", "OUT_OF_CREDIT", "Top the account up"),
        ("/v1", {"status": 400, "body": {"error": "Model Not Exist"}}, "model m", "WRONG_MODEL", "It lists scripted"),
        ("/v1", {"content": "Sure!"}, "JSON output", "BAD_REPLY", "not JSON"),
    ],
)
async def test_a_check_tells_url_key_model_and_json_apart(gateways, path, cue, failed, reason, advice):
    replica = await gateways.start()
    gateways.primary.cue(**cue)
    url = f"http://127.0.0.1:{free_port()}" if path is None else f"http://127.0.0.1:{gateways.primary.port}{path}"
    reply = await admin(replica, "CheckProviders", provider={"base_url": url, "model": "m"}, api_key=KEY)
    assert [check.name for check in reply.checks if not check.ok] == ([failed] if failed else [])
    assert (reply.ok, reply.checks[-1].reason) == (not failed, reason)
    assert advice in reply.checks[-1].detail and KEY not in str(reply)


async def test_a_check_tries_each_model_that_is_bound(gateways):
    stages = ("demeanor", "speech", "embedding", "rerank")
    replica = await gateways.start(bindings={stage: ["primary:special"] for stage in stages})
    gateways.primary.cue(content='{"ok": true}')
    gateways.primary.cue(stage="rerank", status=404, body="no such path")
    checks = (await admin(replica, "CheckProviders")).checks
    assert [check.name for check in checks if not check.ok] == ["model special (rerank)"]
    assert gateways.primary.calls() == 6  # The chat model is also asked for a tool call.


@pytest.mark.parametrize("budget", ["user_per_day", "group_per_day", "system_per_day"])
async def test_a_budget_is_reserved_first_and_settled_from_real_usage(gateways, budget):
    replicas = [await gateways.start(budgets={"user_per_day": 0, budget: 2500}) for _ in range(2)]

    def spend(n, user="ada", group="class"):
        return replicas[n % 2].generate(request(user=user, groups=[group], max_tokens=1000))

    gateways.primary.cue(hang=True, content="Paid")
    reserved = [spend(0), spend(1)]
    await until(lambda: gateways.primary.calls() == 2)
    error = await failure_of(spend(0))
    assert (error.reason, error.http_status) == ("BUDGET_EXCEEDED", 429)
    gateways.primary.reset()
    await asyncio.gather(*reserved)
    client, [counter] = await gateways.keys("{budgets}:*")

    async def settled():
        return await client.get(counter) == b"240"

    await until(settled)
    outcomes = [(await asyncio.gather(spend(0), return_exceptions=True))[0] for _ in range(12)]
    assert [isinstance(outcome, Exception) for outcome in outcomes] == [False] * 11 + [True]
    [stranger] = await asyncio.gather(spend(0, "bob", "other class"), return_exceptions=True)
    assert isinstance(stranger, Exception) == (budget == "system_per_day")


async def test_the_minutes_budget_says_when_to_return_and_rate_limits_off_lifts_it(gateways):
    limited = await gateways.start(budgets={"system_per_minute": 10})
    free = await gateways.start(budgets={"system_per_minute": 10}, rate_limits=False)
    assert 0 < (await failure_of(limited.generate(request()))).retry_after_seconds <= 60
    assert (await free.generate(request())).text


async def test_usage_and_cost_are_recorded_for_each_user_and_stage(gateways):
    priced = gateways.primary.settings(prompt_price=1000, completion_price=5000)
    replica = await gateways.start(providers={"primary": priced})
    for asked in (request("same"), request("same"), request(), evaluation(), request(user="bob")):
        await replica.generate(asked)
    gateways.primary.cue(content="{", finish_reason="length")
    await failure_of(replica.generate(request(user="bob")))
    first = await admin(replica, "ListUsage", page_size=2)
    second = await admin(replica, "ListUsage", page_size=2, page_token=first.next_page_token)
    rows = [(r.user_id, r.stage, r.calls, r.prompt_tokens, round(r.cost, 6)) for r in (*first.rows, *second.rows)]
    assert rows == [("ada", "evaluation", 1, 100, 0.2), ("ada", "report", 2, 200, 0.4), ("bob", "report", 2, 200, 0.4)]
    assert not second.next_page_token
    [exported] = await replica.bridge.call("Export", ExportRequest(user_id="bob"))
    assert [row["completion_tokens"] for row in orjson.loads(exported.piece.data)["usage"]] == [40]
    assert (await replica.bridge.call("Expire", ExpireRequest(before={"seconds": 10**9}))).deleted == 0
    assert (await replica.bridge.call("Expire", ExpireRequest(before={"seconds": 10**10}))).deleted >= 3


async def test_a_purge_leaves_nothing_of_a_user_in_any_store_or_replica(gateways):
    one, other = await gateways.start(), await gateways.start()
    for user in ("ada", "bob"):
        await other.generate(request("same", user=user))
    gateways.primary.cue(hang=True, times=1)
    running = other.generate(request())
    await until(lambda: gateways.primary.calls() == 3)
    await one.bridge.call("Purge", PurgeRequest(user_id="ada"))
    await failure_of(running)

    async def forgotten():
        # The accounts service purges again later, for a count that was on its way when the first purge passed.
        await one.bridge.call("Purge", PurgeRequest(user_id="ada"))
        calls = {row.user_id: row.calls for row in (await admin(other, "ListUsage")).rows}
        return calls == {"bob": 1, "deleted": 1} and not (await gateways.keys("*ada[}:]*"))[1]

    await until(forgotten, pause=0.2)
    for user in ("ada", "bob"):
        await other.generate(request("same", user=user))
    assert gateways.primary.calls() == 4


async def test_every_key_expires(gateways):
    replica = await gateways.start(providers={"primary": gateways.primary.settings(requests_per_second=1)})
    await replica.generate(request())
    client, keys = await gateways.keys()
    assert len(keys) >= 4
    assert -1 not in [await client.pttl(key) for key in keys]
