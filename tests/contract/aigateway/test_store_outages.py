import asyncio

import pytest

from greenroom.aigateway.v1 import admin_pb2
from greenroom.aigateway.v1 import aigateway_pb2 as pb
from tests.support.model_gateway import ADMIN, failure_of, request
from tests.support.runtime_rig import metric
from tests.support.switch import Switch
from tests.support.waiting import until


async def behind_a_switch(gateways, store, **changes):
    switch = await gateways.enter(Switch(gateways.base[f"{store}_url"]))
    return switch, {f"{store}_url": switch.url, f"{store}_timeout_seconds": 1, **changes}


async def calls_recorded(replica):
    usage = await replica.admin.ListUsage(admin_pb2.ListUsageRequest(caller=ADMIN))
    return sum(row.calls for row in usage.rows)


@pytest.mark.parametrize("fault", ["cut", "freeze"])
async def test_without_redis_calls_go_on_and_duplicates_still_share_locally(gateways, fault):
    switch, settings = await behind_a_switch(gateways, "redis")
    replica = await gateways.start(**settings)
    getattr(switch, fault)()
    replies = await asyncio.gather(*(replica.generate(request("same")) for _ in range(20)))
    assert len({reply.text for reply in replies}) == gateways.primary.calls() == 1
    switch.restore()

    async def coordinated():
        before = metric("greenroom_model_flights_total", action="OWNER_NEW")
        await replica.generate(request())
        return metric("greenroom_model_flights_total", action="OWNER_NEW") > before

    await until(coordinated)


async def test_losing_redis_during_a_call_does_not_repeat_it(gateways):
    switch, settings = await behind_a_switch(gateways, "redis")
    replica = await gateways.start(**settings)
    gateways.primary.cue(hang=True, content="Once")
    call = replica.generate(request("same"))
    await until(gateways.primary.calls)
    switch.cut()
    gateways.primary.reset()
    assert (await call).text == (await replica.generate(request("same"))).text == "Once"
    assert gateways.primary.calls() == 0


async def test_without_redis_a_replica_keeps_to_its_share_of_each_limit(gateways):
    providers = {"primary": gateways.primary.settings(requests_per_second=100)}
    budgets = {"user_per_day": 4 * 120 * 10 + 100}
    switch, settings = await behind_a_switch(gateways, "redis", providers=providers, replicas=4, budgets=budgets)
    switch.cut()
    replica = await gateways.start(**settings)
    started = asyncio.get_running_loop().time()
    for _ in range(10):
        await replica.generate(request(max_tokens=100))
    assert gateways.primary.arrivals[-1] - started >= 9 / 25
    assert (await failure_of(replica.generate(request(max_tokens=100)))).reason == "BUDGET_EXCEEDED"
    switch.restore()

    async def settled():
        client, keys = await gateways.keys("{budgets}:user:*")
        return keys and int(await client.get(keys[0])) == 120 * 10

    await until(settled, pause=0.2)


@pytest.mark.parametrize("fault", ["cut", "freeze"])
async def test_without_mongodb_calls_go_on_and_their_usage_is_counted_once(gateways, fault):
    switch, settings = await behind_a_switch(gateways, "mongodb")
    replica = await gateways.start(**settings)
    await replica.generate(request())
    getattr(switch, fault)()
    assert (await failure_of(calls_recorded(replica))).reason == "STORE_UNAVAILABLE"
    await replica.generate(request())
    switch.restore()
    assert await until(lambda: calls_recorded(replica)) == 2


async def test_a_replica_that_starts_without_mongodb_still_knows_the_admins_providers(gateways):
    first = await gateways.start(providers={})
    provider = {"base_url": gateways.primary.base_url, "model": "chosen"}
    await first.admin.PutProvider(admin_pb2.PutProviderRequest(caller=ADMIN, name="mine", provider=provider))
    switch, settings = await behind_a_switch(gateways, "mongodb", providers={})
    switch.cut()
    late = await gateways.start(**settings)
    assert (await until(lambda: late.generate(request()))).model == "chosen"


async def test_with_neither_store_the_settings_provider_works_and_nothing_is_taken_for_unbound(gateways):
    redis, without_redis = await behind_a_switch(gateways, "redis")
    mongodb, without_mongodb = await behind_a_switch(gateways, "mongodb")
    redis.cut()
    mongodb.cut()
    replica = await gateways.start(**without_redis, **without_mongodb, wait=False)
    assert (await replica.generate(request())).text
    assert (await failure_of(replica.stub.Speak(pb.SpeakRequest(text="Hi")))).reason == "MODEL_UNAVAILABLE"
    gateways.primary.cue(content='{"ok": true}')
    assert (await replica.admin.CheckProviders(admin_pb2.CheckProvidersRequest(caller=ADMIN))).ok
