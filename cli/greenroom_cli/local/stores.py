"""Redis, MongoDB and RabbitMQ as children: on loopback, behind a password that no command line shows."""

import asyncio
import os
import shutil
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from greenroom_cli.failure import CommandError
from greenroom_cli.local.ports import LOOPBACK, Ports
from greenroom_cli.local.supervisor import Child

USER = "greenroom"
STOP_ORDER = 3


@dataclass(frozen=True)
class Site:
    """What a store is set up from."""

    programs: Path
    folder: Path
    logs: Path
    password: str
    ports: Ports

    def write(self, name: str, *lines: str) -> Path:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = self.folder / name
        path.touch(mode=0o600)
        path.write_text("\n".join(lines), encoding="utf-8")
        return path

    def child(self, name: str, port: int, program: str, *arguments: str | Path, **variables: str | Path) -> Child:
        # Nothing is inherited: the user's own RABBITMQ_* or ERL_* variables describe some other server.
        environment = {
            "PATH": os.pathsep.join([str(self.programs / "bin"), os.defpath]),
            "HOME": self.folder,
            "LC_ALL": "C.UTF-8" if os.uname().sysname == "Linux" else "en_US.UTF-8",
            **variables,
        }
        return Child(
            name,
            f"{LOOPBACK}:{port}",
            [self.programs / "bin" / program, *arguments],
            {key: str(value) for key, value in environment.items()},
            self.logs / f"{name}.log",
            STOP_ORDER,
        )


@dataclass(frozen=True)
class Store:
    site: Site
    url: str
    children: list[Child]
    # Returns once the URL can be used.
    ready: Callable[[], Awaitable[None]]
    # Whether `ready` has work of its own to do, so that it must be called.
    set_up: bool = False


async def listening(port: int, host: str = LOOPBACK) -> None:
    while True:
        try:
            _, writer = await asyncio.open_connection(host, port)
        except OSError:
            await asyncio.sleep(0.05)
        else:
            writer.close()
            return


def redis(site: Site) -> Store:
    port = site.ports.pick()
    config = site.write(
        "redis.conf",
        f"bind {LOOPBACK}",
        f"port {port}",
        f"requirepass {site.password}",
        "save 60 1",
        # The image only shortens recovery, so a full disk is no reason to refuse answers.
        "stop-writes-on-bgsave-error no",
    )
    child = site.child("redis", port, "redis-server", config, "--dir", site.folder)
    return Store(site, f"redis://:{site.password}@{LOOPBACK}:{port}/0", [child], lambda: listening(port))


def draft_of(folder: Path) -> Path:
    return folder.with_suffix(".rewritten")


def replace_with_draft(folder: Path) -> None:
    """From this rename on, the draft counts as complete."""
    folder.rename(folder.with_suffix(".replaced"))


def settle_draft(folder: Path) -> None:
    """Finishes or undoes a rewrite, wherever it was cut off."""
    old = folder.with_suffix(".replaced")
    if old.exists() and draft_of(folder).exists() and not folder.exists():
        draft_of(folder).rename(folder)
    if folder.exists():
        for leftover in (old, draft_of(folder)):
            shutil.rmtree(leftover, ignore_errors=True)


def mongodb(site: Site, *, settled: bool = False) -> Store:
    if not settled:
        settle_draft(site.folder)
    port = site.ports.pick()
    site.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    child = site.child(
        "mongodb",
        port,
        "mongod",
        *("--dbpath", site.folder, "--bind_ip", LOOPBACK, "--port", str(port)),
        *("--auth", "--nounixsocket", "--quiet", "--wiredTigerCacheSizeGB", "0.25"),
        *("--setParameter", "diagnosticDataCollectionEnabled=false"),
        # The log of slow operations would quote the documents written.
        *("--slowms", "2000000000"),
    )
    url = f"mongodb://{USER}:{site.password}@{LOOPBACK}:{port}/?authSource=admin"

    async def ready() -> None:
        await listening(port)
        if not (site.folder / "has-user").exists():
            await _create_mongodb_user(url, port, site)
            site.write("has-user")

    return Store(site, url, [child], ready, set_up=True)


async def _create_mongodb_user(url: str, port: int, site: Site) -> None:
    """MongoDB lets a local client create the first user, and nothing else, without signing in."""
    from pymongo import AsyncMongoClient
    from pymongo.errors import OperationFailure

    try:
        async with AsyncMongoClient[dict[str, object]](LOOPBACK, port) as anonymous:
            await anonymous.admin.command("createUser", USER, pwd=site.password, roles=["root"])
    except OperationFailure:
        try:
            async with AsyncMongoClient[dict[str, object]](url) as signed_in:
                await signed_in.admin.command("ping")
        except OperationFailure:
            raise CommandError(
                f"The database in {site.folder} has another password. Put back the secrets.json that was made with it."
            ) from None


def rabbitmq(site: Site) -> Store:
    port, distribution_port, epmd_port = (site.ports.pick() for _ in range(3))
    site.write(".erlang.cookie", site.password)
    config = site.write(
        "rabbitmq.conf",
        f"listeners.tcp.1 = {LOOPBACK}:{port}",
        f"distribution.listener.interface = {LOOPBACK}",
        f"default_user = {USER}",
        f"default_pass = {site.password}",
        "log.console = true",
        "log.console.level = warning",
        "log.file = false",
        "",
    )
    epmd = site.child("epmd", epmd_port, "epmd", "-address", LOOPBACK, "-port", str(epmd_port))
    epmd.listed, epmd.stop_order = False, STOP_ORDER + 1
    server = site.child(
        "rabbitmq",
        port,
        "rabbitmq-server",
        ERL_EPMD_ADDRESS=LOOPBACK,
        ERL_EPMD_PORT=str(epmd_port),
        ERL_CRASH_DUMP_SECONDS="0",
        RABBITMQ_NODENAME=f"{USER}@localhost",
        RABBITMQ_DIST_PORT=str(distribution_port),
        RABBITMQ_CONFIG_FILE=config,
        RABBITMQ_CONF_ENV_FILE=site.folder / "absent.conf",
        RABBITMQ_ENABLED_PLUGINS_FILE=site.write("enabled_plugins", "[]."),
        RABBITMQ_MNESIA_BASE=site.folder / "data",
        RABBITMQ_LOG_BASE=site.folder / "log",
        # Idle schedulers sleep instead of spinning, and the process and atom tables fit one machine's few clients.
        RABBITMQ_SERVER_ERL_ARGS="+P 65536 +Q 8192 +stbt u +sbwt none +sbwtdcpu none +sbwtdio none",
        RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS="-start_epmd false -kernel inet_dist_use_interface {127,0,0,1}",
        # Makes the start script replace itself with the server, so the child's pid is the server's own.
        RUNNING_UNDER_SYSTEMD="true",
    )
    return Store(site, f"amqp://{USER}:{site.password}@{LOOPBACK}:{port}/", [epmd, server], lambda: listening(port))


# For each store, the setting that names an outside server instead, and how to run a local one.
STORES: dict[str, tuple[str, Callable[[Site], Store]]] = {
    "redis": ("redis_url", redis),
    "mongodb": ("mongodb_url", mongodb),
    "rabbitmq": ("amqp_url", rabbitmq),
}
