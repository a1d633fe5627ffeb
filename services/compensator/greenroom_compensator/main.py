"""The compensator service: turn repair from RabbitMQ, and its dead letters."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import Field, PositiveFloat

from greenroom.common.v1 import common_pb2
from greenroom.compensator.v1 import compensator_pb2
from greenroom_common import settings as common
from greenroom_common.mesh import Mesh
from greenroom_common.server import Service, run_service
from greenroom_common.tasks import Background
from greenroom_common.work_queue import WorkQueue
from greenroom_compensator.servicer import CompensatorServicer
from greenroom_compensator.worker import Worker


class Settings(common.Settings):
    repair_retry_seconds: tuple[PositiveFloat, PositiveFloat, PositiveFloat] = Field(
        (1, 5, 25), description="The waits before a failed repair's three retries."
    )


@asynccontextmanager
async def open_service(settings: Settings) -> AsyncIterator[Service]:
    async with (
        WorkQueue(settings, "repairs", settings.repair_retry_seconds) as queue,
        Mesh(settings) as mesh,
        Background() as background,
    ):
        background.spawn(Worker(queue, mesh).run())
        servicer = CompensatorServicer(queue)
        yield Service(
            {
                compensator_pb2.DESCRIPTOR.services_by_name["CompensatorService"]: servicer,
                common_pb2.DESCRIPTOR.services_by_name["UserDataService"]: servicer,
            },
            ready=lambda: queue.up,
        )


def main() -> None:
    run_service("compensator", Settings(), open_service)
