"""The queues' part in a backup: they hold only what MongoDB is about to."""

import asyncio
import shutil
from contextlib import suppress

import aio_pika

from greenroom_cli.configuration import Settings
from greenroom_common.outage import StoreDown
from greenroom_common.work_queue import Depth, WorkQueue

QUEUES = ("repairs", "documents.resumes", "documents.library")
_PARTS = (".retry.1", ".retry.2", ".retry.3", "", ".dead")


async def unarchived_turns(settings: Settings, wait_seconds: float) -> Depth | None:
    """Gives pending repairs time to reach MongoDB, and returns what is left; None if RabbitMQ cannot tell."""
    depth = None
    async with WorkQueue(settings, "repairs") as queue:
        with suppress(TimeoutError, StoreDown):
            await asyncio.wait_for(queue.wait_until_up(), 15)
            depth = await queue.depth()
            async with asyncio.timeout(wait_seconds):
                while depth.waiting:
                    await asyncio.sleep(0.5)
                    depth = await queue.depth()
    return depth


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
