"""The runtime service: hot state, turn archive, snapshots and recovery."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import Field

from greenroom.common.v1 import common_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common import settings as common
from greenroom_common.disk import DiskWatch
from greenroom_common.mesh import Mesh
from greenroom_common.redis_store import RedisStore
from greenroom_common.server import Service, run_service
from greenroom_common.tasks import Background
from greenroom_common.work_queue import WorkQueue
from greenroom_runtime.archive import Archive
from greenroom_runtime.buckets import Trigger
from greenroom_runtime.catalog import Catalog
from greenroom_runtime.database import Database
from greenroom_runtime.deletion import Deletion
from greenroom_runtime.hot import Hot
from greenroom_runtime.reader import Reader
from greenroom_runtime.records import Records
from greenroom_runtime.recovery import Recovery
from greenroom_runtime.repairs import POLL_SECONDS, Repairs
from greenroom_runtime.restored import RestoredRepairs
from greenroom_runtime.scopes import Scopes
from greenroom_runtime.servicer import RuntimeServicer
from greenroom_runtime.snapshots import Snapshots
from greenroom_runtime.space import Space
from greenroom_runtime.turns import Turns

CATCH_UP_SECONDS = 0.1
SWEEP_SECONDS = 15


class Settings(common.Settings):
    lease_seconds: float = Field(6, gt=0, description="How long a silent holder keeps an answer or a preparation.")
    interview_quota_mb: int = Field(1024, ge=1, description="What one user's interviews and retries may take.")


@asynccontextmanager
async def open_service(settings: Settings) -> AsyncIterator[Service]:
    async with (
        RedisStore(settings) as redis,
        Database(settings) as database,
        WorkQueue(settings, "repairs") as queue,
        Mesh(settings) as mesh,
        wire(settings, redis, database, queue, mesh) as service,
    ):
        yield service


@asynccontextmanager
async def wire(
    settings: Settings, redis: RedisStore, database: Database, queue: WorkQueue, mesh: Mesh
) -> AsyncIterator[Service]:
    async with Background() as background:
        hot, archive = Hot(redis, settings.lease_seconds), Archive(database, background)
        catalog, reader, records = Catalog(database, settings.lease_seconds), Reader(database), Records(database)
        repairs, deletion = Repairs(queue, mesh), Deletion(database, hot)
        recovery = Recovery(hot, reader, archive, repairs)
        snapshots = Snapshots(database, reader, recovery, deletion)
        turns = Turns(hot, archive, catalog, recovery, repairs, snapshots, deletion)
        quota_mb = settings.interview_quota_mb if settings.rate_limits else None
        space = Space(database, DiskWatch(database, settings.min_free_disk_mb), quota_mb)
        scopes = Scopes(recovery, reader, records)
        servicer = RuntimeServicer(catalog, scopes, turns, hot, recovery, records, deletion, space)

        async def catch_redis_up() -> None:
            await redis.wait_until_up()
            for interview_id in recovery.take_missed():
                snapshots.request(interview_id, Trigger.REDIS_MISSED_A_WRITE)

        async def repeat_deletions() -> None:
            await database.wait_until_up()
            await deletion.clear_recent()

        restored = RestoredRepairs(database, turns, queue)
        background.every(POLL_SECONDS, restored.apply)
        redis.on_return(repeat_deletions)
        # Not only on Redis's return: a commit that began without it may end after it is back.
        background.every(CATCH_UP_SECONDS, catch_redis_up)
        background.spawn(snapshots.run())
        background.every(POLL_SECONDS, repairs.poll)
        background.every(SWEEP_SECONDS, deletion.sweep)
        yield Service(
            {
                runtime_pb2.DESCRIPTOR.services_by_name["RuntimeService"]: servicer,
                common_pb2.DESCRIPTOR.services_by_name["UserDataService"]: servicer,
            },
            ready=lambda: restored.applied if database.up else redis.up and queue.up,
        )
        await snapshots.flush()


def main() -> None:
    run_service("runtime", Settings(), open_service)
