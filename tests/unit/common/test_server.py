"""Health, draining and deadlines, on a real channel."""

import asyncio
import shutil

import pytest
import trustme

from greenroom.common.v1 import common_pb2, common_pb2_grpc
from greenroom_common import wire
from greenroom_common.errors import Unavailable
from greenroom_common.mesh import Mesh
from greenroom_common.server import Service, serving
from greenroom_common.settings import Settings
from tests.support.grpc_bridge import real_channel
from tests.support.mesh import free_port
from tests.support.waiting import until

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


def mesh_to(port, **changes):
    return Mesh(SETTINGS.model_copy(update={"addresses": {"slow": f"127.0.0.1:{port}"}, **changes}))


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


def certificate_in(folder):
    folder.mkdir()
    authority = trustme.CA()
    leaf = authority.issue_cert(wire.TLS_NAME)
    for name, blob in {
        "ca.crt": authority.cert_pem,
        "tls.crt": leaf.cert_chain_pems[0],
        "tls.key": leaf.private_key_pem,
    }.items():
        blob.write_to_path(folder / name)
    return folder


async def test_under_tls_only_holders_of_the_certificate_get_in_but_health_has_its_own_port(tmp_path):
    slow, ours, health_port = Slow(), certificate_in(tmp_path / "ours"), free_port()
    slow.ready = True
    impostor = certificate_in(tmp_path / "impostor")
    shutil.copy(ours / "ca.crt", impostor)

    async def reaches(port, tls_dir):
        async with mesh_to(port, tls_dir=tls_dir) as mesh:
            return await mesh.is_ready("slow")

    async with serving(slow.service, SETTINGS.model_copy(update={"tls_dir": ours, "health_port": health_port})) as port:
        reached = await asyncio.gather(
            *(reaches(port, each) for each in (ours, impostor, None)), reaches(health_port, None)
        )

    assert reached == [True, False, False, True]
