import asyncio

import pytest

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom_aigateway.domain.stages import Policy
from greenroom_aigateway.flight import envelope, single_flight
from greenroom_aigateway.flight.ledger import Action, FlightKey, Ledger
from greenroom_aigateway.flight.single_flight import Job, SingleFlight
from greenroom_aigateway.flight.wakeups import Wakeups
from greenroom_common.tasks import Background
from tests.support.model_gateway import evaluation, failure_of, request
from tests.support.model_gateway_process import gateway_process
from tests.support.runtime_rig import metric
from tests.support.waiting import until

KEY = FlightKey("ada", "report::1")
STORY = "".join(f"word {number} 字 " for number in range(40)).strip()


def seen(action):
    return metric("greenroom_model_flights_total", action=action)


async def followed(start):
    """Starts a call, and returns it once it is waiting for another replica."""
    before, call = seen("FOLLOWER_WAIT"), start()
    await until(lambda: seen("FOLLOWER_WAIT") > before)
    return call


async def text_of(stream):
    events = [event async for event in stream]
    assert "".join(event.delta for event in events) == events[-1].done.text
    return events[-1].done.text


async def test_a_hundred_duplicates_on_two_replicas_share_one_call(gateways):
    replicas = [await gateways.start(), await gateways.start()]
    gateways.primary.cue(latency_ms=200, content="Once")
    replies = await asyncio.gather(*(replicas[n % 2].generate(request("same")) for n in range(100)))
    assert {reply.text for reply in replies} == {"Once"}
    assert gateways.primary.calls() == 1


async def test_what_makes_a_request_the_same(gateways):
    replica = await gateways.start()
    different = [
        request("same"),
        request("other"),
        request("same", user="bob"),
        request("same", stage=pb.STAGE_CHAT),
        request("same", interview_id="2"),
        request("same", prompt_version="2"),
        request("same", rescore=True),
    ]
    for asked in [*different, *different, request("same", priority=pb.PRIORITY_BACKGROUND)]:
        await replica.generate(asked)
    assert gateways.primary.calls() == len(different)
    rebound = await gateways.start(providers={"primary": gateways.primary.settings(model="newer")})
    assert (await rebound.generate(request("same"))).model == "newer"


async def test_a_warm_evaluation_costs_two_scripts(gateways):
    replica = await gateways.start()

    def scripts():
        names = ("acquire", "heartbeat", "complete", "pace")
        return [metric("greenroom_redis_scripts_total", script=f"aigateway.{name}") for name in names]

    before = scripts()
    for _ in range(2):  # The repeat is served from memory.
        await replica.generate(evaluation("same"))
    assert [now - then for now, then in zip(scripts(), before, strict=True)] == [1, 0, 1, 0]


async def test_the_first_caller_leaving_does_not_cancel_the_call(gateways):
    replica = await gateways.start()
    gateways.primary.cue(hang=True, content="Kept")
    first = replica.generate(request("same"))
    await until(gateways.primary.calls)
    first.cancel()
    assert (await failure_of(replica.generate(request("same"), timeout=0.1))).reason == "TIMED_OUT"
    gateways.primary.reset()
    assert (await replica.generate(request("same"))).text == "Kept"
    assert gateways.primary.calls() == 0


async def test_many_followers_are_woken_through_one_connection(gateways, monkeypatch):
    monkeypatch.setattr(single_flight, "POLL_SECONDS", 600)
    patient = {"report": {"takeover_seconds": 600, "concurrency": 100}}
    owner, follower = await gateways.start(stages=patient), await gateways.start(stages=patient)
    gateways.primary.cue(hang=True, content="Woken")
    asked = [request(user=f"user {number}") for number in range(80)]  # More than the pool has connections.
    calls = [owner.generate(each) for each in asked]
    await until(lambda: gateways.primary.calls() == len(asked))
    before = seen("FOLLOWER_WAIT")
    calls += [follower.generate(each) for each in asked]
    await until(lambda: seen("FOLLOWER_WAIT") - before == len(asked))
    gateways.primary.reset()
    assert {reply.text for reply in await asyncio.gather(*calls)} == {"Woken"}


async def test_polling_makes_up_for_a_lost_wake_up(gateways, monkeypatch):
    monkeypatch.setattr(Wakeups, "send", lambda *_: asyncio.sleep(0))
    owner, follower = await gateways.start(), await gateways.start()
    gateways.primary.cue(hang=True, content="Polled")
    first = owner.generate(request("same"))
    await until(gateways.primary.calls)
    second = await followed(lambda: follower.generate(request("same")))
    gateways.primary.reset()
    assert (await first).text == (await second).text == "Polled"


async def test_a_follower_takes_over_from_a_replica_that_shuts_down(gateways):
    patient = {"report": {"takeover_seconds": 600}}
    owner, follower = await gateways.start(stages=patient), await gateways.start(stages=patient)
    gateways.primary.cue(hang=True, times=1)
    first = owner.generate(request("same"))
    await until(gateways.primary.calls)
    second = await followed(lambda: follower.generate(request("same")))
    first.cancel()
    await owner.stop()
    assert (await second).text
    assert gateways.primary.calls() == 2


async def test_a_final_failure_is_replayed_and_a_passing_one_is_not(gateways):
    one, other = await gateways.start(), await gateways.start()
    gateways.primary.cue(content="", finish_reason="content_filter", times=1)
    reasons = [(await failure_of(replica.generate(request("rude")))).reason for replica in (one, other)]
    assert (reasons, gateways.primary.calls()) == (["MODEL_REFUSED"] * 2, 1)
    gateways.primary.cue(status=402, times=1)
    await failure_of(one.generate(request("unpaid")))
    assert (await other.generate(request("unpaid"))).text


async def test_a_damaged_result_is_made_again(gateways):
    one, other = await gateways.start(), await gateways.start()
    first = await one.generate(request("same"))
    client, [key] = await gateways.keys("*:flights:*")
    await client.hset(key, "result", (await client.hget(key, "result")).replace(b"70", b"99"))
    assert await other.generate(request("same")) == first
    assert gateways.primary.calls() == 2


async def test_demeanor_is_replayed_from_redis_but_not_from_memory(gateways):
    replica = await gateways.start(bindings={"demeanor": ["primary"]})
    before = seen("REPLAY_SUCCESS")
    for _ in range(2):
        await replica.generate(request("face", stage=pb.STAGE_DEMEANOR))
    assert (gateways.primary.calls(), seen("REPLAY_SUCCESS") - before) == (1, 1)


async def test_duplicates_of_a_stream_join_it_from_the_start_on_any_replica(gateways):
    owner, other = await gateways.start(), await gateways.start()
    gateways.primary.cue(content=STORY, hold_after_chunks=10)
    asked = request("same", stage=pb.STAGE_CHAT)
    streams = [owner.stream(asked)]
    heard = [(await streams[0].read()).delta]
    streams += [owner.stream(asked), other.stream(asked)]
    heard += [(await stream.read()).delta for stream in streams[1:]]
    client, keys = await gateways.keys()
    assert -1 not in [await client.pttl(key) for key in keys]
    assert gateways.primary.calls() == 1
    gateways.primary.reset()
    for start, stream in zip(heard, streams, strict=True):
        assert start + "".join([event.delta async for event in stream]) == STORY
    assert await text_of(other.stream(asked)) == STORY
    assert gateways.primary.calls() == 0


async def test_half_a_stream_is_never_finished_by_another_call(gateways):
    owner, other = await gateways.start(), await gateways.start()
    gateways.primary.cue(content=STORY, hold_after_chunks=3, break_after_chunks=5)
    streams = []
    for replica in (owner, other):
        streams.append(replica.stream(request("same", stage=pb.STAGE_CHAT)))
        await streams[-1].read()
    gateways.primary.reset()
    assert [(await failure_of(text_of(stream))).reason for stream in streams] == ["MODEL_INTERRUPTED"] * 2
    assert gateways.primary.calls() == 0


async def test_a_stream_that_nobody_hears_is_cancelled(gateways, monkeypatch):
    monkeypatch.setattr(single_flight, "ABANDONED_SECONDS", 0.1)
    replica = await gateways.start(stages={"chat": {"idle_seconds": 600}})
    gateways.primary.cue(content=STORY, hold_after_chunks=3)
    stream = replica.stream(request(stage=pb.STAGE_CHAT))
    await stream.read()
    client, [key] = await gateways.keys("*:flights:*[^t]")
    stream.cancel()

    async def cancelled():
        return await client.hget(key, "state") == b"CANCELLED"

    await until(cancelled)
    assert (await replica.breaker()).running == 0


async def test_the_state_machine_fences_every_write_of_an_old_owner(gateways):
    redis = await gateways.redis()
    old, new = Ledger(redis, "old"), Ledger(redis, "new")

    async def state():
        return (await redis.client.hget(old.keys(KEY)[0], "state")).decode()

    first = await old.acquire(KEY, 600)
    assert (first.action, await state()) == (Action.OWNER_NEW, "PENDING")
    assert (await new.acquire(KEY, 600)).action is Action.FOLLOWER_WAIT
    assert (await old.heartbeat(KEY, first.token, 0.001, b"half"), await state()) == (["new"], "RUNNING")
    await asyncio.sleep(0.01)
    listener = await new.acquire(KEY, 600, following=first.token, offset=4)
    assert (listener.action, await state()) == (Action.REPLAY_FAILURE, "EXPIRED")
    second = await new.acquire(KEY, 600)
    assert second.action is Action.OWNER_TAKEOVER and int(second.token) > int(first.token)
    assert await old.heartbeat(KEY, first.token, 600, b"stale") is None
    assert await old.complete(KEY, first.token, "SUCCEEDED", b"stale", 600) is None
    assert (await old.acquire(KEY, 600)).payload == b""
    await new.complete(KEY, second.token, "SUCCEEDED", b"fresh", 600)
    assert await new.complete(KEY, second.token, "FAILED", b"twice", 600) is None
    assert (await old.acquire(KEY, 600))[:3] == (Action.REPLAY_SUCCESS, second.token, b"fresh")
    await old.purge("ada")
    assert int((await old.acquire(KEY, 600)).token) > int(second.token)


@pytest.mark.parametrize("progressing", [True, False])
async def test_the_heartbeat_lasts_only_while_the_call_makes_progress(gateways, progressing):
    redis, background, finish = await gateways.redis(), await gateways.enter(Background()), asyncio.Event()
    ledger = Ledger(redis, "owner")
    flights = SingleFlight(ledger, Wakeups(redis, "owner"), background)
    policy = Policy(deadline_seconds=60, concurrency=1, keep_seconds=60, heartbeat_seconds=0.02, takeover_seconds=0.1)

    async def work(progress):
        progress.expect_by(float("inf") if progressing else 0)
        await finish.wait()
        return b"late"

    async def lease():
        return await redis.client.hget(ledger.keys(KEY)[0], "lease_until")

    async def renewed():
        return int(await lease()) > int(first_lease) + 200

    flight = flights.join(Job(KEY, policy, work, give_up_at=0))
    first_lease = await until(lease)
    if progressing:
        await until(renewed)
    else:
        await asyncio.sleep(0.2)
        takeover = await ledger.acquire(KEY, 60)
        assert takeover.action is Action.OWNER_TAKEOVER
        await ledger.complete(KEY, takeover.token, "SUCCEEDED", envelope.seal(b"taken over"), 60)
    finish.set()
    await flight.result()
    later = await flights.join(Job(KEY, policy, work, give_up_at=0)).result()
    assert later == (b"late" if progressing else b"taken over")


async def test_followers_take_over_from_a_killed_owner(gateways):
    settings = {
        "providers": {"primary": gateways.primary.settings()},
        "stages": {"report": {"heartbeat_seconds": 0.2, "takeover_seconds": 1}},
    }
    owner, other = await gateways.enter(gateway_process(**gateways.base, **settings)), await gateways.start(**settings)
    gateways.primary.cue(hang=True, times=1)
    doomed = asyncio.create_task(owner.Generate(request("same"), timeout=60))
    await until(gateways.primary.calls)
    followers = [other.generate(request("same")) for _ in range(10)]
    owner.process.kill()
    assert len({reply.text for reply in await asyncio.gather(*followers)}) == 1
    assert gateways.primary.calls() == 2
    assert (await failure_of(doomed)).http_status == 503
