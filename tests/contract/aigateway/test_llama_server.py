"""The gateway against a real llama-server. The model is too small to judge answers, so only the protocol is tested."""

import orjson
import pytest

from greenroom.aigateway.v1 import admin_pb2
from greenroom.aigateway.v1 import aigateway_pb2 as pb
from tests.support.llama_server import installed, llama_server
from tests.support.model_gateway import ADMIN, KEY, failure_of, request

pytestmark = pytest.mark.skipif(not installed(), reason="run `uv run python -m tests.support.llama_server` first")
COLOUR = '{"type":"object","properties":{"colour":{"enum":["red","blue"]}},"required":["colour"]}'


@pytest.fixture(scope="module")
def llama():
    with llama_server("--api-key", KEY, "--ctx-size", "512", "--embeddings", "--pooling", "mean") as base_url:
        yield {"preset": "llamacpp", "base_url": base_url, "api_key": KEY, "model": "smol"}


@pytest.fixture
async def replica(gateways, llama):
    return await gateways.start(providers={"llama": llama}, bindings={"embedding": ["llama:smol"]})


async def test_its_json_fits_the_schema(replica):
    asked = request("What colour is the sky? Reply in JSON.", json_schema=COLOUR, temperature=0, max_tokens=100)
    reply = await replica.generate(asked, timeout=200)
    assert orjson.loads(reply.text)["colour"] in ("red", "blue")
    assert reply.usage.prompt_tokens > 10


async def test_its_stream_arrives_with_usage(replica):
    asked = request("What is the capital of France?", stage=pb.STAGE_CHAT, temperature=0, max_tokens=300)
    *deltas, last = [event async for event in replica.stream(asked)]
    assert "Paris" in last.done.text == "".join(event.delta for event in deltas)
    assert 0 < last.done.usage.completion_tokens < 300


async def test_its_embeddings(replica):
    reply = await replica.stub.Embed(pb.EmbedRequest(texts=["one", "两个"]), timeout=200)
    assert (reply.dimensions, len(reply.vectors)) == (576, 2 * 576 * 4)


async def test_its_failures_are_named(replica):
    picture = request("Describe it.")
    picture.messages[0].images.add(media_type="image/png", data=b"png")
    asked = [request("A colour?", json_schema=COLOUR, max_tokens=3), request("word " * 2000), picture]
    reasons = [(await failure_of(replica.generate(each, timeout=200))).reason for each in asked]
    assert reasons == ["MODEL_CUT_OFF", "MODEL_REFUSED", "MODEL_MISCONFIGURED"]


async def test_a_check_passes_or_names_the_wrong_url_or_key(replica, llama):
    async def failures(base_url, key):
        provider = {"preset": "llamacpp", "base_url": base_url, "model": "smol"}
        asked = admin_pb2.CheckProvidersRequest(caller=ADMIN, provider=provider, api_key=key)
        return [
            check.reason for check in (await replica.admin.CheckProviders(asked, timeout=200)).checks if not check.ok
        ]

    assert await failures(llama["base_url"], KEY) == []
    assert await failures(llama["base_url"], "another") == ["WRONG_KEY"]
    assert await failures(llama["base_url"] + "/nowhere", KEY) == ["WRONG_URL"]
