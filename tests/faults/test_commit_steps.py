"""A runtime process dies, or freezes and later wakes, after each step of a commit."""

import asyncio
import signal
import subprocess
import sys
import uuid
from contextlib import asynccontextmanager

import psutil
import pytest

from greenroom.runtime.v1 import runtime_pb2_grpc
from greenroom_common.errors import GreenroomError
from tests.support.mesh import ROOT, clean_environment, free_port
from tests.support.runtime_rig import Replica, reason_of
from tests.support.stopping_runtime import STEPS
from tests.support.waiting import until


@asynccontextmanager
async def runtime_that_stops(rig, step, number):
    name, port = uuid.uuid4().hex, free_port()
    settings = rig.settings
    variables = {key: settings.require(key) for key in ("service_secret", "redis_url", "mongodb_url", "amqp_url")}
    variables |= {"port": port, "namespace": settings.namespace, "mongodb_database": settings.mongodb_database}
    variables |= {"addresses__compensator": settings.addresses["compensator"]}
    with subprocess.Popen(
        [sys.executable, "-m", "tests.support.stopping_runtime", step, number.name],
        cwd=ROOT,
        env=clean_environment() | {f"GREENROOM_{key.upper()}": str(value) for key, value in variables.items()},
    ) as process:
        try:
            settings.addresses[name] = f"127.0.0.1:{port}"
            await until(lambda: rig.mesh.is_ready(name))
            yield process, Replica(runtime_pb2_grpc.RuntimeServiceStub(rig.mesh.channel(name)), None, {})
        finally:
            process.kill()


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen"])
@pytest.mark.parametrize("step", STEPS)
async def test_the_retry_makes_or_finds_exactly_one_turn(rig, step, number):
    interview = await rig.interview()
    turns = [await interview.answer(1)]
    async with runtime_that_stops(rig, step, number) as (process, doomed):
        if step == "queued":
            rig.cut("mongodb")
        attempt = asyncio.create_task(interview.answer(2, via=doomed))
        await until(lambda: psutil.Process(process.pid).status() in (psutil.STATUS_STOPPED, psutil.STATUS_ZOMBIE))
        await interview.lapse_lease()

        turns += [await interview.answer(2), await interview.answer(3)]

        process.send_signal(signal.SIGCONT)
        (outcome,) = await asyncio.gather(attempt, return_exceptions=True)
        assert outcome == turns[1] or (isinstance(outcome, GreenroomError) and outcome.retry_after_seconds)
        await rig.heal()
    view = await interview.view()
    assert (await interview.archived(), list(view.turns), list(view.extra_attempts)) == (turns, turns, [])
    assert await reason_of(interview.answer(2, "too late")) == "STALE_QUESTION"
