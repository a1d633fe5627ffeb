import asyncio
import threading
from itertools import pairwise

import numpy as np
import pytest

from greenroom.aigateway.v1 import admin_pb2
from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom_aigateway.guards import retries
from greenroom_aigateway.local import provider as local_models
from greenroom_common.models import ModelUnavailable
from tests.support.model_gateway import KEY, LOADED_ONCE, SCORE, failure_of, request
from tests.support.waiting import until


@pytest.fixture(autouse=True)
def quick_backoff(monkeypatch):
    monkeypatch.setattr(retries, "FIRST_BACKOFF_SECONDS", 0.01)


@pytest.mark.parametrize("cue", [{"status": 503}, {"status": 429}, {"content": " "}, {"content": '{"grade": 1}'}])
async def test_a_failure_that_can_pass_is_tried_again(gateways, cue):
    replica = await gateways.start()
    gateways.primary.cue(**cue, times=2)
    assert (await replica.generate(request(json_schema=SCORE))).text == '{"score":70}'
    assert gateways.primary.calls() == 3


@pytest.mark.parametrize(
    ("cue", "calls", "reason", "words"),
    [
        ({"status": 500}, 3, "MODEL_UNAVAILABLE", "is failing"),
        ({"status": 401, "body": {"error": f"bad key {KEY}"}}, 1, "MODEL_MISCONFIGURED", "refused the API key"),
        ({"status": 404, "body": "not found"}, 1, "MODEL_MISCONFIGURED", "wrong URL"),
        ({"status": 404, "body": {"error": "model x not found"}}, 1, "MODEL_MISCONFIGURED", "model name"),
        ({"status": 402}, 1, "MODEL_MISCONFIGURED", "out of credit"),
        ({"status": 400, "body": {"error": f"odd: {KEY}"}}, 1, "MODEL_MISCONFIGURED", "rejected"),
        ({"content": '{"score": 8', "finish_reason": "length"}, 1, "MODEL_CUT_OFF", "out of tokens"),
    ],
)
async def test_a_lasting_failure_is_named_and_never_shows_the_key(gateways, capsys, cue, calls, reason, words):
    replica = await gateways.start()
    gateways.primary.cue(**cue)
    error = await failure_of(replica.generate(request(json_schema=SCORE)))
    assert (error.reason, gateways.primary.calls()) == (reason, calls)
    assert words in error.detail
    assert KEY not in error.detail + "".join(capsys.readouterr()) + str(await replica.breaker())


async def test_an_open_breaker_still_names_the_wrong_key(gateways):
    replica = await gateways.start(breaker_open_seconds=600)
    gateways.primary.cue(status=401)
    errors = [await failure_of(replica.generate(request())) for _ in range(8)]
    assert gateways.primary.calls() == 5
    assert "refused the API key" in errors[-1].detail


async def test_a_wrong_model_for_one_stage_does_not_shut_off_the_others(gateways):
    replica = await gateways.start()
    gateways.primary.cue(stage="chat", status=404, body={"error": {"code": "model_not_found"}})
    for _ in range(8):
        await failure_of(replica.generate(request(stage=pb.STAGE_CHAT)))
    assert (await replica.generate(request())).text


async def test_retry_after_is_waited_out(gateways):
    replica = await gateways.start()
    gateways.primary.cue(status=429, headers={"Retry-After": "0.4"}, times=1)
    await replica.generate(request())
    first, second = gateways.primary.arrivals
    assert second - first >= 0.4


async def test_a_retry_after_past_the_deadline_sends_every_call_to_the_next_provider(gateways):
    replica = await gateways.start(providers=gateways.both)
    gateways.primary.cue(status=429, headers={"Retry-After": "120"}, times=1)
    assert [(await replica.generate(request())).provider for _ in range(3)] == ["backup"] * 3
    assert gateways.primary.calls() == 1


async def test_three_attempts_cover_all_providers_and_leave_one_for_the_next(gateways):
    replica = await gateways.start(providers=gateways.both)
    gateways.primary.cue(status=503)
    gateways.backup.cue(status=503)
    error = await failure_of(replica.generate(request()))
    assert (gateways.primary.calls(), gateways.backup.calls()) == (2, 1)
    assert '"primary"' in error.detail and '"backup"' in error.detail


async def test_a_total_outage_is_not_amplified(gateways):
    replicas = [await gateways.start(), await gateways.start()]
    gateways.primary.cue(status=503, latency_ms=100)
    calls = [replicas[n % 2].generate(request(stage=pb.STAGE_FOLLOW_UP)) for n in range(100)]
    assert {(await failure_of(call)).reason for call in calls} == {"MODEL_UNAVAILABLE"}
    assert gateways.primary.calls() <= 110


@pytest.mark.parametrize("cue", [{"hang": True}, {"keep_alive": True}])
async def test_a_hanging_primary_leaves_time_for_the_next_and_is_then_skipped(gateways, cue):
    providers = gateways.both | {"primary": gateways.primary.settings(deadline_scale=0.01)}
    replica = await gateways.start(providers=providers, breaker_open_seconds=600)
    gateways.primary.cue(**cue)
    replies = await asyncio.gather(*(replica.generate(request()) for _ in range(5)))
    assert (await replica.breaker()).state == admin_pb2.BREAKER_STATE_OPEN
    calls = gateways.primary.calls()
    replies += [await replica.generate(request()) for _ in range(5)]
    assert {reply.provider for reply in replies} == {"backup"}
    assert gateways.primary.calls() == calls


async def test_a_provider_that_returns_is_probed_and_used_again(gateways):
    replica = await gateways.start(providers=gateways.both, breaker_open_seconds=0.2)
    gateways.primary.cue(status=402)
    for _ in range(5):
        await replica.generate(request())
    gateways.primary.reset()

    async def closed():
        await replica.generate(request())
        return (await replica.breaker()).state == admin_pb2.BREAKER_STATE_CLOSED

    assert (await replica.breaker()).state != admin_pb2.BREAKER_STATE_CLOSED
    await until(closed)
    assert (await replica.generate(request())).provider == "primary"


async def test_a_full_bulkhead_holds_up_only_its_own_provider(gateways):
    providers = gateways.both | {"primary": gateways.primary.settings(max_concurrency=2)}
    replica = await gateways.start(providers=providers, bindings={"chat": ["backup"]}, model_queue_length=3)
    gateways.primary.cue(hang=True, content="Late")
    stuck = [replica.generate(request()) for _ in range(5)]

    async def full():
        return (await replica.breaker()).queued == 3 and gateways.primary.calls() == 2

    await until(full)
    assert (await replica.generate(request(stage=pb.STAGE_CHAT))).provider == "backup"
    assert (await replica.generate(request())).provider == "backup"
    gateways.primary.reset()
    assert {reply.provider for reply in await asyncio.gather(*stuck)} == {"primary"}


async def test_a_stream_changes_provider_before_its_first_word_and_never_after(gateways):
    replica = await gateways.start(providers=gateways.both)
    gateways.primary.cue(content="A long enough reply to be sent in pieces", break_after_chunks=0)
    assert [event async for event in replica.stream(request())][-1].done.provider == "backup"
    gateways.primary.cue(content="A long enough reply to be sent in pieces", break_after_chunks=1, chunk_delay_ms=50)
    stream, before = replica.stream(request()), gateways.primary.calls()
    assert (await stream.read()).delta == "A long enoug"
    assert (await failure_of(stream.read())).reason == "MODEL_INTERRUPTED"
    assert (gateways.primary.calls() - before, gateways.backup.calls()) == (1, 1)


async def test_keep_alive_lines_do_not_hold_off_the_idle_timeout(gateways):
    replica = await gateways.start(stages={"report": {"idle_seconds": 0.2, "deadline_seconds": 600}})
    gateways.primary.cue(keep_alive=True)
    assert "did not answer in time" in (await failure_of(replica.stream(request()).read())).detail


async def test_a_field_that_a_server_refuses_is_left_out_from_then_on(gateways):
    replica = await gateways.start()
    for complaint in ("temperature must be 1", "Use 'max_completion_tokens' instead", "response_format is unavailable"):
        gateways.primary.cue(status=400, body={"error": {"message": complaint}}, times=1)
    for _ in range(2):
        await replica.generate(request(json_schema=SCORE))
    body = gateways.primary.requests[-1][2]
    assert gateways.primary.calls() == 5
    assert body.keys() == {"model", "messages", "max_completion_tokens", "response_format", "stream"}
    assert body["response_format"] == {"type": "json_object"}


async def test_replicas_share_one_rate_limit(gateways):
    providers = {"primary": gateways.primary.settings(requests_per_second=50)}
    replicas = [await gateways.start(providers=providers) for _ in range(2)]
    started = asyncio.get_running_loop().time()
    await asyncio.gather(*(replicas[n % 2].generate(request()) for n in range(60)))
    # No call can come before its turn, however late a busy machine makes it.
    assert all(arrival - started >= n / 50 - 0.02 for n, arrival in enumerate(gateways.primary.arrivals))
    assert sorted(later - sooner for sooner, later in pairwise(gateways.primary.arrivals))[30] > 0.005


async def test_embeddings_fail_over_only_to_the_same_model(gateways):
    asked = pb.EmbedRequest(texts=["a text"])
    alone = await gateways.start(providers=gateways.both, bindings={"embedding": ["primary:e5"]})
    paired = await gateways.start(providers=gateways.both, bindings={"embedding": ["primary:e5", "backup:e5"]})
    gateways.primary.cue(status=503)
    assert (await failure_of(alone.stub.Embed(asked))).reason == "MODEL_UNAVAILABLE"
    assert gateways.backup.calls() == 0
    assert (await paired.stub.Embed(asked)).model == "e5"


async def test_the_small_models_are_there_whatever_is_bound(gateways):
    await asyncio.to_thread(LOADED_ONCE.warm)
    replica = await gateways.start(bindings={"embedding": ["primary:e5"]})
    pairs = [
        {"premise": "An index makes reads fast.", "hypothesis": text} for text in ("Reads are fast", "Reads are slow")
    ]

    vectors = await until(lambda: replica.stub.Compare(pb.CompareRequest(texts=["one", "two"])))
    logits = np.frombuffer((await replica.stub.Compare(pb.CompareRequest(pairs=pairs))).rows, "<f4").reshape(2, -1)[
        :, :3
    ]

    assert (len(vectors.rows), logits.argmax(1).tolist(), gateways.primary.calls()) == (2 * 384 * 4, [0, 2], 0)


class SlowDownload:
    embedding_model = "local"

    def __init__(self):
        self.finished, self.offline = threading.Event(), False

    def prefetch(self, progress):
        if self.offline:
            raise ModelUnavailable("Set HF_ENDPOINT to a mirror.")
        progress(0.4)
        self.finished.wait(60)
        progress(1)

    def warm(self):
        pass

    def embed(self, *_):
        return np.ones((1, 1))


async def test_a_first_download_is_reported_with_its_progress_or_its_cause(gateways, monkeypatch):
    monkeypatch.setattr(local_models, "RETRY_DOWNLOAD_SECONDS", 0)
    models = SlowDownload()
    replica = await gateways.start(providers={}, models=models)
    models.offline = True
    assert "HF_ENDPOINT" in (await failure_of(replica.stub.Compare(pb.CompareRequest(texts=["same"])))).detail
    models.offline = False
    error = await failure_of(replica.stub.Compare(pb.CompareRequest(texts=["same"])))
    assert (error.reason, error.http_status, "40%" in error.detail) == ("MODEL_WARMING_UP", 503, True)
    models.finished.set()
    assert (await until(lambda: replica.stub.Compare(pb.CompareRequest(texts=["same"])))).rows == np.float32(
        1
    ).tobytes()
