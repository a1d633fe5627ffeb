"""What is done to the processes of a mesh that the drill itself started."""

import asyncio
import shutil
import signal
import time
from dataclasses import dataclass

from redis import Redis

from greenroom.compensator.v1 import compensator_pb2, compensator_pb2_grpc
from greenroom_common.mesh import Mesh
from tests.support.waiting import until

STORES = ("redis", "mongodb", "rabbitmq")
SERVICES = ("interview", "runtime", "aigateway", "accounts", "documents", "compensator")


@dataclass(frozen=True)
class Fault:
    action: str
    target: str
    hold_seconds: float = 0
    """How long a freeze lasts."""

    def __str__(self):
        return f"{self.action} {self.target}"


EVERY_FAULT = [
    *(Fault(action, target) for action in ("kill", "freeze") for target in (*STORES, *SERVICES, "gateway")),
    Fault("flush", "redis"),
    Fault("rewind", "redis"),
]
ROLLING_RESTART = [Fault("roll", target) for target in (*SERVICES, "gateway")]


@dataclass
class Episode:
    faults: list[Fault]
    began_at: float
    ended_at: float = 0
    longest_wait_seconds: float = 0
    """The longest that any answer, skip or finish waited for its reply, retries included."""
    resent: int = 0
    """How many requests met a 503 or a lost connection, and were sent again."""

    def close(self, ledger):
        self.ended_at = time.monotonic()
        during = [each for each in ledger.exchanges if each.replied_at > self.began_at]
        self.longest_wait_seconds = max(each.replied_at - max(each.sent_at, self.began_at) for each in during)
        self.resent = sum(each.turned_away for each in during)

    @property
    def hit_redis_and_mongodb(self):
        return {fault.target for fault in self.faults} == {"redis", "mongodb"}


class Saboteur:
    def __init__(self, mesh, chance, other_faults):
        """`other_faults` maps a Fault to the function that inflicts it, for stores that are not the mesh's own."""
        self._mesh, self._chance, self._other_faults = mesh, chance, other_faults
        self._image = mesh.data_dir / "redis" / "dump.rdb"
        self._old_image = mesh.data_dir / "old.rdb"

    async def strike(self, faults):
        if any(fault.action == "rewind" for fault in faults):
            await asyncio.to_thread(self._redis, "SAVE")
            shutil.copy(self._image, self._old_image)
            await asyncio.sleep(3)  # Lets the image grow old.
        episode = Episode(faults, time.monotonic())
        delays = [0, self._chance.uniform(0, max(1, faults[0].hold_seconds * 0.8))]
        replicas = [self._chance.randrange(len(self._mesh.processes(fault.target)) or 1) for fault in faults]
        await asyncio.gather(*map(asyncio.to_thread, [self._inflict] * 2, faults, replicas, delays))
        return episode

    async def wait_until_mended(self):
        """Until every process is serving again and no repair is waiting."""
        addresses = {str(each.pid): each.address for each in self._mesh.processes() if each.name in SERVICES}
        settings = self._mesh.settings
        async with Mesh(settings.model_copy(update={"addresses": settings.addresses | addresses})) as mesh:
            compensator = compensator_pb2_grpc.CompensatorServiceStub(mesh.channel("compensator"))

            async def mended():
                ready = all(await asyncio.gather(*map(mesh.is_ready, addresses)))
                in_reach = ready and await asyncio.to_thread(self._every_store_is_in_reach)
                return in_reach and not (await compensator.GetBacklog(compensator_pb2.GetBacklogRequest())).waiting

            await until(mended, 180, pause=0.2)

    def _every_store_is_in_reach(self):
        pages = [self._mesh.metrics("runtime", replica) for replica in range(len(self._mesh.processes("runtime")))]
        gauges = [line for page in pages for line in page.splitlines() if line.startswith("greenroom_store_up")]
        return all(line.endswith("1.0") for line in gauges)

    def _inflict(self, fault, replica, delay):
        time.sleep(delay)
        match fault.action:
            case _ if fault in self._other_faults:
                self._other_faults[fault]()
            case "roll":
                for each in range(len(self._mesh.processes(fault.target))):
                    self._mesh.kill(fault.target, each, signal.SIGTERM)
                    asyncio.run(self.wait_until_mended())
            case "kill":
                self._mesh.kill(fault.target, replica)
            case "freeze":
                with self._mesh.frozen(fault.target, replica):
                    time.sleep(fault.hold_seconds)
            case "flush":
                self._redis("FLUSHALL")
            case "rewind":
                with self._mesh.frozen("redis"):
                    shutil.copy(self._old_image, self._image)
                    self._mesh.kill("redis")

    def _redis(self, command):
        with Redis.from_url(self._mesh.settings.require("redis_url")) as client:
            client.execute_command(command)
