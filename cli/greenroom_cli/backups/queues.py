"""The queues' part in a backup: the repair queue holds answers that MongoDB does not have yet."""

import asyncio
import shutil
from contextlib import suppress
from dataclasses import dataclass, field

import aio_pika

from greenroom.compensator.v1.compensator_pb2 import GetBacklogRequest
from greenroom.compensator.v1.compensator_pb2_grpc import CompensatorServiceStub
from greenroom_cli.configuration import Settings
from greenroom_common.errors import GreenroomError
from greenroom_common.mesh import Mesh
from greenroom_common.outage import StoreDown
from greenroom_common.work_queue import Job, WorkQueue

PATIENCE_SECONDS = 60
QUEUES = ("repairs", "documents.resumes", "documents.library")
_PARTS = (".retry.1", ".retry.2", ".retry.3", "", ".dead")


@dataclass
class Queued:
    jobs: dict[str, Job] = field(default_factory=dict)
    complete: bool = False


async def queued_repairs(settings: Settings) -> Queued:
    """Call it before copying MongoDB: an acknowledged answer is then either among these or in the copy."""
    queued = Queued()
    async with WorkQueue(settings, "repairs") as queue:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                # Twice in a row, since the broker hands back a moment late what a dead consumer was holding.
                calm_looks = 0
                while calm_looks < 2:
                    await queue.wait_until_up()
                    calm_looks = calm_looks + 1 if await _look(settings, queue, queued.jobs) else 0
                    await asyncio.sleep(0.5 if calm_looks else 2)
                queued.complete = True
    return queued


async def _look(settings: Settings, queue: WorkQueue, seen: dict[str, Job]) -> bool:
    """Adds what is queued now to `seen`, and returns whether nothing can be hidden in a consumer's hands."""
    backlog = None
    if settings.service_secret.get_secret_value():
        async with Mesh(settings) as mesh:
            compensator = CompensatorServiceStub(mesh.channel("compensator"))
            with suppress(GreenroomError):
                backlog = await compensator.GetBacklog(GetBacklogRequest(), timeout=1)
    try:
        contents = await queue.contents()
    except StoreDown:
        return False
    seen |= {job.id: job for job in (*contents.waiting, *contents.dead)}
    return len(contents.waiting) >= backlog.waiting if backlog else not contents.has_consumers


async def discard_queues(settings: Settings) -> None:
    """The data folder's own broker must be stopped: one that has just started fails to delete a quorum queue."""
    if url := settings.amqp_url.get_secret_value():
        await delete_queues(url, settings.namespace)
    elif (files := settings.data_dir / "rabbitmq").exists():
        await asyncio.to_thread(shutil.rmtree, files)


async def delete_queues(amqp_url: str, *namespaces: str) -> None:
    """Services declare them again when they start."""
    async with await aio_pika.connect(amqp_url) as connection:
        channel = await connection.channel()
        for queue in (f"{namespace}.{name}" for namespace in namespaces for name in QUEUES):
            for part in _PARTS:
                await channel.queue_delete(queue + part)
            await channel.exchange_delete(f"{queue}.dead")
