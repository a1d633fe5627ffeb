"""Health, draining and deadlines, on a real channel."""

import asyncio

import pytest

from greenroom.common.v1 import common_pb2, common_pb2_grpc
from greenroom_common.errors import Unavailable
from greenroom_common.mesh import Mesh
from greenroom_common.server import Service, serving
from greenroom_common.settings import Settings
from tests.support.grpc_bridge import real_channel
from tests.support.runtime_rig import until

SETTINGS = Settings(service_secret="secret", port=0)
REQUEST = common_pb2.PurgeRequest()


class Slow:
    def __init__(self):
        self.entered, self.release, self.ready = asyncio.Event(), asyncio.Event(), False
        self.service = Service({common_pb2.DESCRIPTOR.services_by_name["UserDataService"]: self}, lambda: self.ready)

    async def Purge(self, request, context):
        self.time_remaining = context.time_remaining()
        self.entered.set()
        await self.release.wait()
        return common_pb2.PurgeResponse()


def mesh_to(port):
    return Mesh(SETTINGS.model_copy(update={"addresses": {"slow": f"127.0.0.1:{port}"}}))


async def test_a_call_has_a_deadline_even_if_none_is_given():
    slow = Slow()
    slow.release.set()
    async with real_channel(slow.service, SETTINGS) as channel:
        await common_pb2_grpc.UserDataServiceStub(channel).Purge(REQUEST)

    assert 0 < slow.time_remaining < 11


async def test_a_missed_deadline_is_retryable():
    async with real_channel(Slow().service, SETTINGS) as channel:
        with pytest.raises(Unavailable, match="TIMED_OUT"):
            await common_pb2_grpc.UserDataServiceStub(channel).Purge(REQUEST, timeout=0.5)


async def test_health_follows_the_ability_to_work():
    slow = Slow()
    async with serving(slow.service, SETTINGS) as port, mesh_to(port) as mesh:
        assert not await mesh.is_ready("slow")
        slow.ready = True
        assert await until(lambda: mesh.is_ready("slow"))


async def test_a_call_in_progress_finishes_while_the_server_drains():
    slow = Slow()
    server = serving(slow.service, SETTINGS)
    async with mesh_to(await server.__aenter__()) as mesh:
        call = asyncio.create_task(common_pb2_grpc.UserDataServiceStub(mesh.channel("slow")).Purge(REQUEST))
        await slow.entered.wait()
        stopping = asyncio.create_task(server.__aexit__(None, None, None))
        assert not await mesh.is_ready("slow")
        slow.release.set()

        assert await call == common_pb2.PurgeResponse()
        await stopping
