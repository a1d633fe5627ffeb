"""The accounts service."""

import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial

from pydantic import Field

from greenroom.accounts.v1 import accounts_pb2
from greenroom.common.v1 import common_pb2, common_pb2_grpc
from greenroom.portability.v1.portability_pb2_grpc import PortabilityServiceStub, SourcesServiceStub
from greenroom_accounts import format_2, groups, invites, retention, users
from greenroom_accounts.admin_servicer import AdminServicer
from greenroom_accounts.erasure import Erasure, Purge
from greenroom_accounts.mirror import Mirror
from greenroom_accounts.operator_servicer import OperatorServicer
from greenroom_accounts.passwords import Passwords
from greenroom_accounts.servicer import AccountsServicer
from greenroom_accounts.sessions import Sessions
from greenroom_common import portability
from greenroom_common import settings as common
from greenroom_common.mesh import Mesh
from greenroom_common.mongo_store import MongoStore
from greenroom_common.redis_store import RedisStore
from greenroom_common.server import Service, run_service
from greenroom_common.tasks import Background

# The services that keep anything about a user. Those that write to others come first.
KEEPERS = ("interview", "runtime", "documents", "compensator", "aigateway")
PURGE_DEADLINE_SECONDS = 120
FIRST_WAIT_SECONDS = 10
INDEXES = {"users": users.INDEXES, "groups": groups.INDEXES, "invites": invites.INDEXES}


class Settings(common.Settings):
    retention_days: float | None = Field(
        None,
        gt=0,
        le=36500,
        description="Delete interviews, documents and chats untouched for this long. Unset: never.",
    )
    idle_account_days: float | None = Field(
        None, gt=0, le=36500, description="Delete accounts unused for this long, except admins. Unset: never."
    )
    retention_interval_seconds: float = Field(600, gt=0, description="How often to look for what has expired.")


@asynccontextmanager
async def open_service(settings: Settings, purges: Mapping[str, Purge] | None = None) -> AsyncIterator[Service]:
    async with (
        MongoStore(settings, "accounts", INDEXES, (format_2.migrate,)) as mongo,
        RedisStore(settings) as redis,
        Mesh(settings) as mesh,
        Background() as background,
    ):
        accounts = users.Users(mongo)
        mirror = Mirror(redis, accounts)
        sessions = Sessions(accounts, mirror)
        if purges is None:
            purges = {name: _purge_through(mesh, name) for name in KEEPERS}
        erasure = Erasure(accounts, sessions, purges, background)
        parts = (accounts, groups.Groups(mongo), invites.Invites(mongo), mirror, sessions, Passwords(), erasure)
        redis.on_return(mirror.catch_up)
        mongo.on_return(mirror.catch_up)
        background.every(1, mirror.catch_up)
        background.every(5, erasure.sweep)
        background.every(5, lambda: format_2.forget_deleted_text(mongo, SourcesServiceStub(mesh.channel("interview"))))
        if settings.retention_days:
            for name in portability.HOLDERS:
                holder = PortabilityServiceStub(mesh.channel(name))
                step = partial(retention.expire_content, name, holder, settings.retention_days)
                background.every(settings.retention_interval_seconds, step)
        if settings.idle_account_days:
            step = partial(retention.delete_idle_accounts, accounts, erasure, settings.idle_account_days)
            background.every(settings.retention_interval_seconds, step)
        contracts = accounts_pb2.DESCRIPTOR.services_by_name
        patient_until = time.monotonic() + FIRST_WAIT_SECONDS

        def ready() -> bool:
            # At a first start, ready must mean that someone can register. In an outage, Redis keeps people signed in.
            nonlocal patient_until
            if mongo.up:
                patient_until = 0
            return mongo.up or (redis.up and time.monotonic() > patient_until)

        yield Service(
            {
                contracts["AccountsService"]: AccountsServicer(*parts),
                contracts["OperatorService"]: OperatorServicer(*parts),
                contracts["AdminService"]: AdminServicer(*parts),
            },
            ready,
        )


def _purge_through(mesh: Mesh, service: str) -> Purge:
    stub = common_pb2_grpc.UserDataServiceStub(mesh.channel(service))
    return lambda user_id: stub.Purge(common_pb2.PurgeRequest(user_id=user_id), timeout=PURGE_DEADLINE_SECONDS)


def main() -> None:
    run_service("accounts", Settings(), open_service)
