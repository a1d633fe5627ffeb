"""AI gateway replicas in this process, on real stores and real channels, in front of scripted providers."""

import asyncio
import secrets
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass

import pytest

from greenroom.aigateway.v1 import admin_pb2, admin_pb2_grpc, aigateway_pb2_grpc
from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom_aigateway.local.models import BuiltinModels
from greenroom_aigateway.main import Settings, open_service
from greenroom_common.errors import GreenroomError
from greenroom_common.mongo_store import MongoStore
from greenroom_common.redis_store import RedisStore
from tests.support.grpc_bridge import Bridge, real_channel
from tests.support.scripted_model import ScriptedModel
from tests.support.waiting import until

ADMIN = {"user_id": "admin", "admin": True}
KEY = "sk-test-0123456789abcdef"
SCORE = '{"type":"object","properties":{"score":{"type":"integer"}},"required":["score"]}'
LOADED_ONCE = BuiltinModels()


def request(text=None, *, user="ada", groups=(), stage=pb.STAGE_REPORT, **fields):
    """With no `text`, a request unlike any other."""
    messages = [{"role": pb.ROLE_USER, "text": text or secrets.token_hex(8)}]
    return pb.GenerateRequest(stage=stage, caller={"user_id": user, "group_ids": groups}, messages=messages, **fields)


def evaluation(text=None, **fields):
    return request(text, stage=pb.STAGE_EVALUATION, json_schema=SCORE, **fields)


async def failure_of(call):
    with pytest.raises(GreenroomError) as caught:
        await call
    return caught.value


class Provider(ScriptedModel):
    """Says the same whatever the stage, since these tests send prompts of their own."""

    def reset(self):
        super().reset()
        self.cue(content='{"score": 70}')

    def settings(self, **changes):
        return {"base_url": self.base_url, "api_key": KEY, "model": "scripted", **changes}


@dataclass
class Replica:
    settings: Settings
    bridge: Bridge
    stub: object
    admin: object
    stop: object

    def generate(self, asked, timeout=60):
        return asyncio.create_task(self.stub.Generate(asked, timeout=timeout))

    def stream(self, asked):
        return self.stub.GenerateStream(pb.GenerateStreamRequest(request=asked), timeout=60)

    async def breaker(self, name="primary"):
        listed = await self.admin.ListBreakers(admin_pb2.ListBreakersRequest(caller=ADMIN))
        return next(breaker for breaker in listed.breakers if breaker.provider == name)


class Gateways:
    """Replicas that share one namespace. By default each has the one provider "primary"."""

    def __init__(self, stack, stores, primary, backup):
        self._stack = stack
        self.primary, self.backup = primary, backup
        # So that a busy machine is never mistaken for an outage.
        self.base = stores.settings("redis", "mongodb") | {"redis_timeout_seconds": 20, "mongodb_timeout_seconds": 20}
        self.base["examiner"] = False

    @property
    def both(self):
        return {"primary": self.primary.settings(), "backup": self.backup.settings()}

    async def start(self, *, models=LOADED_ONCE, wait=True, **changes):
        defaults = {"providers": {"primary": self.primary.settings()}, "builtin_prefetch": False}
        settings = Settings(**self.base | defaults | changes)
        stack = await self._stack.enter_async_context(AsyncExitStack())
        service = await stack.enter_async_context(open_service(settings, models))
        channel = await stack.enter_async_context(real_channel(service, settings))
        if wait:
            await until(service.ready)
        stubs = aigateway_pb2_grpc.AiGatewayServiceStub(channel), admin_pb2_grpc.AiAdminServiceStub(channel)
        return Replica(settings, Bridge(service, settings), *stubs, stack.aclose)

    async def enter(self, context):
        return await self._stack.enter_async_context(context)

    async def redis(self):
        return await self.enter(RedisStore(Settings(**self.base)))

    async def mongo(self):
        return await self.enter(MongoStore(Settings(**self.base), "aigateway", {}))

    async def keys(self, pattern="*"):
        """The Redis client, and the gateway's keys."""
        client = (await self.redis()).client
        return client, [key async for key in client.scan_iter(f"{self.base['namespace']}:aigateway:{pattern}", 5000)]


@pytest.fixture(scope="session")
def scripted_providers():
    with ExitStack() as stack:
        yield [stack.enter_context(Provider()) for _ in range(2)]


@pytest.fixture
def provider(scripted_providers):
    scripted_providers[0].reset()
    yield scripted_providers[0]
    scripted_providers[0].reset()


@pytest.fixture
async def gateways(stores, provider, scripted_providers):
    backup = scripted_providers[1]
    backup.reset()
    async with AsyncExitStack() as stack:
        yield Gateways(stack, stores, provider, backup)
        provider.reset()
        backup.reset()
