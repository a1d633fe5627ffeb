"""The runtime and the compensator in this process, over real channels, on real stores that can be cut off."""

import hashlib
import uuid
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from prometheus_client import REGISTRY
from pydantic import SecretStr

from greenroom.compensator.v1 import compensator_pb2, compensator_pb2_grpc
from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom.runtime.v1 import runtime_pb2_grpc
from greenroom_common.errors import GreenroomError
from greenroom_common.mesh import Mesh
from greenroom_common.redis_store import RedisStore
from greenroom_common.server import serving
from greenroom_common.work_queue import WorkQueue
from greenroom_compensator import main as compensator
from greenroom_runtime import main as runtime
from greenroom_runtime.database import Database
from tests.support.mesh import free_port
from tests.support.switch import Switch
from tests.support.waiting import until

OWNER = "owner"
MATERIALS = b"questions and resume"


async def reason_of(call):
    try:
        await call
    except GreenroomError as error:
        return error.reason
    return "accepted"


def metric(name, **labels):
    samples = (sample for family in REGISTRY.collect() for sample in family.samples if sample.name == name)
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def intent(question, text="", *, request_id=None, kind=pb.TURN_KIND_ANSWER):
    fingerprint = hashlib.sha256(f"{kind} {question} {text}".encode()).hexdigest()
    return pb.Intent(request_id=request_id or fingerprint, fingerprint=fingerprint, kind=kind, question_number=question)


@dataclass
class Replica:
    stub: object
    service: object
    stores: dict


class Rig:
    """`redis` and `database` reach the stores directly, for tampering and checking."""

    async def start(self, stack, base):
        self.switches = {
            name: await stack.enter_async_context(Switch(base.require(f"{name}_url")))
            for name in ("redis", "mongodb", "amqp")
        }
        self.redis = await stack.enter_async_context(RedisStore(base))
        self.database = await stack.enter_async_context(Database(base))
        self.queue = await stack.enter_async_context(WorkQueue(base, "repairs"))
        shared = base.model_dump() | {f"{name}_url": SecretStr(each.url) for name, each in self.switches.items()}
        shared |= {"port": 0, "drain_seconds": 0}
        self.settings = runtime.Settings(**shared)
        # Channels open on first use, so the addresses can be filled in as the servers start.
        addresses = self.settings.addresses
        self.mesh = await stack.enter_async_context(Mesh(self.settings))
        self._compensator_settings = compensator.Settings(**shared, repair_retry_seconds=(0.05, 0.1, 0.2))
        self._compensator_settings.port = free_port()
        self._compensator_settings.addresses = addresses
        addresses["compensator"] = f"127.0.0.1:{self._compensator_settings.port}"
        self.replicas = [await self._start_replica(stack, name) for name in ("runtime", "second")]
        self.runtime = self.replicas[0].stub
        self.compensator = compensator_pb2_grpc.CompensatorServiceStub(self.mesh.channel("compensator"))
        self._compensating = await stack.enter_async_context(AsyncExitStack())
        self.compensator_service = None
        await self.database.wait_until_up()
        await self.heal()

    async def _start_replica(self, stack, name):
        stores = {
            "redis": await stack.enter_async_context(RedisStore(self.settings)),
            "mongodb": await stack.enter_async_context(Database(self.settings)),
            "amqp": await stack.enter_async_context(WorkQueue(self.settings, "repairs")),
        }
        service = await stack.enter_async_context(runtime.wire(self.settings, *stores.values(), self.mesh))
        self.settings.addresses[name] = f"127.0.0.1:{await stack.enter_async_context(serving(service, self.settings))}"
        return Replica(runtime_pb2_grpc.RuntimeServiceStub(self.mesh.channel(name)), service, stores)

    async def start_compensator(self, **changes):
        settings = self._compensator_settings.model_copy(update=changes)
        self.compensator_service = await self._compensating.enter_async_context(compensator.open_service(settings))
        await self._compensating.enter_async_context(serving(self.compensator_service, settings))

    async def stop_compensator(self):
        await self._compensating.aclose()
        self.compensator_service = None

    def cut(self, *names):
        for name in names:
            self.switches[name].cut()
            for replica in self.replicas:
                replica.stores[name].mark_down("cut by the test")  # Spares each test the first timeout.

    async def restore(self, *names):
        for name in names:
            self.switches[name].restore()
        await until(lambda: all(replica.stores[name].up for replica in self.replicas for name in names))

    async def heal(self):
        """Brings everything back, and waits until every repair is made and both replicas know it."""
        await self.restore(*self.switches)
        if self.compensator_service is None:
            await self.start_compensator()

        async def drained():
            return not (await self.backlog()).waiting

        await until(drained)
        probe = await self.interview()
        for replica in self.replicas:
            await probe.flush()
            await until(lambda replica=replica: probe.view(via=replica, load_mode=pb.LOAD_MODE_READ_WRITE_REQUIRED))

    async def backlog(self):
        return await self.compensator.GetBacklog(compensator_pb2.GetBacklogRequest())

    async def interview(self, owner=OWNER):
        header = pb.Header(interview_id=uuid.uuid4().hex, owner_id=owner)
        await self.runtime.CreateInterview(pb.CreateInterviewRequest(header=header, materials=MATERIALS))
        return Interview(self, header.interview_id, owner)


class Interview:
    """Plays the interview service's part."""

    def __init__(self, rig, interview_id, owner):
        self.rig, self.id, self.owner = rig, interview_id, owner
        self.key = rig.redis.key("runtime", interview_id, "state")

    async def claim(self, wanted, *, text="", via=None, timeout=30):
        """Returns the reply, and the request that would commit the turn."""
        token = uuid.uuid4().hex
        request = pb.ClaimTurnRequest(
            interview_id=self.id, caller_id=self.owner, intent=wanted, lease_token=token, answer=text
        )
        reply = await self._stub(via).ClaimTurn(request, timeout=timeout)
        main = int(wanted.question_number.partition("-")[0] or 0)
        mark = pb.Mark(
            turn_id=uuid.uuid4().hex,
            sequence=reply.view.sequence + 1,
            parent_id=reply.view.head_id,
            intent=wanted,
            opens_thread="-F" not in wanted.question_number,
            next_question_number=str(main + 1) if main else "",
            created_at=datetime.now(UTC),
        )
        turn = pb.Turn(mark=mark, content=text.encode())
        return reply, pb.CommitTurnRequest(interview_id=self.id, caller_id=self.owner, lease_token=token, turn=turn)

    async def commit(self, request, *, via=None):
        reply = await self._stub(via).CommitTurn(request, timeout=30)
        return reply.replayed if reply.HasField("replayed") else request.turn

    async def answer(self, question, text=None, *, request_id=None, then=None, via=None, provisional=False):
        text = text or f"answer {question}"
        reply, commit = await self.claim(intent(str(question), text, request_id=request_id), text=text, via=via)
        if reply.HasField("replayed"):
            return reply.replayed
        commit.turn.mark.provisional = provisional
        if then is not None:
            commit.turn.mark.next_question_number = then
        return await self.commit(commit, via=via)

    async def view(self, scope=pb.SCOPE_FULL_RUNTIME, *, via=None, **options):
        request = pb.EnsureRuntimeRequest(interview_id=self.id, caller_id=self.owner, scope=scope, **options)
        return (await self._stub(via).EnsureRuntime(request)).view

    async def delete(self):
        await self.rig.runtime.DeleteInterview(pb.DeleteInterviewRequest(interview_id=self.id, caller_id=self.owner))

    async def archived(self):
        found = self.rig.database.turns.find({"interview_id": self.id}).sort("sequence")
        return [pb.Turn.FromString(document["turn"]) async for document in found]

    async def snapshot_reaches(self, sequence):
        wanted = {"_id": self.id, "snapshot.sequence": sequence}
        return (await until(lambda: self.rig.database.interviews.find_one(wanted)))["snapshot"]

    async def flush(self):
        await self.rig.redis.client.delete(self.key)

    async def image(self):
        return await self.rig.redis.client.dump(self.key)

    async def roll_back_to(self, image):
        await self.rig.redis.client.restore(self.key, 600_000, image, replace=True)

    async def lapse_lease(self):
        await self.rig.redis.client.hset(self.key, "lease_until", 0)

    def _stub(self, via):
        return (via or self.rig.replicas[0]).stub


@asynccontextmanager
async def open_rig(settings):
    async with AsyncExitStack() as stack:
        rig = Rig()
        await rig.start(stack, settings)
        yield rig
