"""The examiner as `greenroom up` runs it, on the smallest real model."""

import secrets

import pytest

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceStub
from greenroom_common.mesh import Mesh
from greenroom_examiner.main import Settings, prefetch
from tests.support.examiner import SMALL, SMALL_MODEL
from tests.support.interviews import GOOD, QUESTION, Sitting
from tests.support.mesh import LocalMesh
from tests.support.model_gateway import failure_of
from tests.support.waiting import eventually, until

UNUSED = ["asr", "compensator", "documents", "interview", "runtime"]
ANSWER = pb.ReadRequest(user_id="ada", system="Mark it.", user="An index.", endings=[{"reply": "Grade: "}])


@pytest.fixture(scope="module")
def examined(stores):
    prefetch(Settings(**SMALL))
    with LocalMesh(stores, settings={"examiner": "on", "log_level": "debug", **SMALL}, without=UNUSED) as mesh:
        yield mesh


@pytest.fixture
async def gateway(examined):
    async with Mesh(examined.settings) as mesh:
        yield AiGatewayServiceStub(mesh.channel("aigateway"))


async def test_a_prefetched_examiner_reads_as_soon_as_greenroom_is_ready_and_every_command_says_so(examined, gateway):
    reply = await gateway.Read(ANSWER)
    asked = pb.WriteRequest(user_id="ada", user="Say hello.", max_tokens=8)

    assert (len(reply.states[0].values), reply.identity.model) == (576, SMALL_MODEL)
    assert "".join([piece.delta async for piece in gateway.Write(asked, timeout=60)])
    assert examined.user().get("/v1/models").json()["examiner"]["state"] == "READY"
    eventually(lambda: "The examiner is ready." in examined.output)
    for command in ("status", "doctor"):
        assert "The examiner is ready." in examined.command(command).stdout


async def test_a_draft_reaches_no_log(examined, gateway):
    word = secrets.token_hex(8)
    await gateway.Read(pb.ReadRequest(user_id="ada", user=word, draft_key="one"))
    await failure_of(gateway.Read(pb.ReadRequest(user_id="ada", user=word * 10_000)))

    assert word not in examined.log("examiner") + examined.log("aigateway")


async def test_a_frozen_or_killed_examiner_is_refused_for_and_comes_back(examined, gateway):
    async def state_is(state):
        return (await gateway.ListStages(pb.ListStagesRequest())).examiner.state == state

    with examined.frozen("examiner"):
        assert (await failure_of(gateway.Read(ANSWER, timeout=60))).reason == "EXAMINER_NOT_READY"
        await until(lambda: state_is(pb.EXAMINER_STATE_FAILED))
    examined.kill("examiner")

    assert (await until(lambda: gateway.Read(ANSWER))).states


def test_when_it_is_off_it_is_not_started(mesh):
    assert not mesh.processes("examiner")
    assert mesh.user().get("/v1/models").json()["examiner"]["state"] == "OFF"


def test_with_a_provider_nothing_is_fetched_and_up_says_so(stores):
    # No such model exists, so any attempt would be reported as a failure.
    settings = {"examiner": "on", **SMALL, "examiner_model": "/nowhere"}
    with LocalMesh(stores, model=True, settings=settings, without=["accounts", *UNUSED]) as mesh:
        eventually(lambda: "A provider scores answers, so the examiner is not downloaded." in mesh.output)
        assert "FAILED" not in mesh.log("examiner")


def test_a_draft_is_read_ahead_but_never_kept_and_heads_refuse_another_model(stores):
    def tokens_read():
        lines = (
            line for line in mesh.metrics("examiner").splitlines() if line.startswith("greenroom_examiner_tokens_total")
        )
        return sum(float(line.split()[-1]) for line in lines)

    prefetch(Settings(**SMALL))
    with LocalMesh(stores, settings={"examiner": "on", **SMALL}, without=["asr"]) as mesh:
        sitting, word = Sitting(mesh.user(), questions=[QUESTION]), secrets.token_hex(200)
        draft = {"question_number": "1", "text": word}

        eventually(
            lambda: sitting.user.put(f"{sitting.path}/draft", json=draft).status_code == 204 and tokens_read() > 350
        )

        assert mesh.user().put(f"{sitting.path}/draft", json=draft).status_code == 404
        assert word not in str([sitting.get(), sitting.get("/transcript"), mesh.log("interview"), mesh.log("gateway")])
        evaluation = sitting.answer("1", GOOD).json()["turn"]["evaluation"]
        assert (evaluation["provisional"], "another model" in evaluation["cause"]) == (True, True)
