"""The checks that `greenroom doctor` makes. Each finding says what was seen and, if it is bad, what to change."""

import asyncio
import re
import shutil
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass

import aio_pika
from pymongo import AsyncMongoClient

from greenroom.aigateway.v1 import admin_pb2, admin_pb2_grpc, aigateway_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom_cli import examiner
from greenroom_cli.configuration import Settings
from greenroom_cli.failure import CommandError
from greenroom_cli.local import programs
from greenroom_cli.local.ports import Ports
from greenroom_cli.local.stores import STORES
from greenroom_common.errors import GreenroomError
from greenroom_common.mesh import Mesh
from greenroom_common.redis_store import RedisStore

STORE_TIMEOUT_SECONDS = 5
MODEL_TIMEOUT_SECONDS = 300
_ROOM_BYTES = 2 * 10**9


@dataclass(frozen=True)
class Finding:
    subject: str
    ok: bool
    detail: str


async def _try_redis(settings: Settings) -> str:
    store = RedisStore(settings)
    async with store.client:
        await store.probe()
    return "accepts writes"


async def _try_mongodb(settings: Settings) -> str:
    async with AsyncMongoClient[dict[str, object]](settings.require("mongodb_url")) as client:
        await client[settings.mongodb_database].list_collection_names()
        return f"version {(await client.server_info())['version']}"


async def _try_rabbitmq(settings: Settings) -> str:
    async with await aio_pika.connect(settings.require("amqp_url")) as connection:
        await connection.channel()
    return "accepts connections"


_TRIALS: dict[str, Callable[[Settings], Awaitable[str]]] = {
    "redis": _try_redis,
    "mongodb": _try_mongodb,
    "rabbitmq": _try_rabbitmq,
}


async def check_store(name: str, settings: Settings, *, local: bool) -> Finding:
    setting = STORES[name][0]
    if not getattr(settings, setting).get_secret_value():
        state = "installed" if programs.installed(settings.cache_dir) else "not downloaded yet"
        return Finding(name, True, f"{state}; `greenroom up` starts it")
    try:
        return Finding(name, True, await asyncio.wait_for(_TRIALS[name](settings), STORE_TIMEOUT_SECONDS))
    except Exception as error:  # three clients, each with its own tree of errors
        # The error's own text may quote the URL, password included.
        described = f"{type(error).__name__} {error}"
        if re.search(r"auth|password|ACCESS_REFUSED", described, re.IGNORECASE):
            cause = "refuses the username or password"
        elif isinstance(error, ValueError) or "URI" in described:
            cause = "has a malformed URL"
        else:
            cause = f"does not answer ({type(error).__name__})"
        advice = f"See {settings.data_dir / 'logs' / name}.log" if local else f"Check GREENROOM_{setting.upper()}."
        return Finding(name, False, f"{cause}. {advice}")


def check_disk(settings: Settings) -> Finding:
    existing = next(path for path in (settings.data_dir, *settings.data_dir.parents) if path.exists())
    free = shutil.disk_usage(existing).free
    advice = "" if free >= _ROOM_BYTES else ". Free at least 2 GB, or choose another --data-dir."
    return Finding("disk", not advice, f"{free / 10**9:.1f} GB free for {settings.data_dir}{advice}")


def check_port(settings: Settings) -> Finding:
    try:
        with Ports() as ports:
            ports.claim(settings.host, settings.port)
    except CommandError as error:
        return Finding("port", False, str(error))
    return Finding("port", True, f"{settings.port} is free")


async def check_service(name: str, mesh: Mesh) -> Finding:
    ready = await mesh.is_ready(name)
    return Finding(name, ready, "ready" if ready else "is not ready. Mend any store above, then read its log.")


async def check_examiner(mesh: Mesh) -> Finding:
    """A machine that is too small for it is no fault."""
    try:
        status = await examiner.status_of(mesh)
    except GreenroomError as error:
        return Finding("examiner", False, f"could not be checked: {error.detail}")
    ok = status.state not in (aigateway_pb2.EXAMINER_STATE_FAILED, aigateway_pb2.EXAMINER_STATE_TOO_LITTLE_DISK)
    return Finding("examiner", ok, status.detail + examiner.MEANWHILE.get(status.state, ""))


async def check_models(mesh: Mesh) -> AsyncIterator[Finding]:
    admin = admin_pb2_grpc.AiAdminServiceStub(mesh.channel("aigateway"))
    request = admin_pb2.CheckProvidersRequest(caller=Caller(admin=True))
    try:
        checks = (await admin.CheckProviders(request, timeout=MODEL_TIMEOUT_SECONDS)).checks
    except GreenroomError as error:
        yield Finding("model", False, f"could not be checked: {error.detail}")
        return
    for check in checks:
        yield Finding(f"{check.provider}: {check.name}", check.ok, check.detail)
    if not checks:
        yield Finding(
            "model",
            True,
            "none is set, so the built-in interviewer is used. To add one, open the owner link or set "
            "GREENROOM_LLM_BASE_URL, GREENROOM_LLM_API_KEY and GREENROOM_LLM_MODEL.",
        )
