"""Runs a plan from a locked data folder."""

import asyncio
import os
import resource
import signal
import sys
from collections.abc import AsyncIterator, Awaitable, Collection
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from greenroom_cli.local.folder import Folder, Process, started_at
from greenroom_cli.local.plan import Plan
from greenroom_cli.local.ports import LOOPBACK
from greenroom_cli.local.supervisor import Child, Supervisor

T = TypeVar("T")
_OPEN_FILES = 10240


@asynccontextmanager
async def launched(plan: Plan, folder: Folder, lock: int) -> AsyncIterator[Supervisor]:
    """Starts the stores, and keeps the folder's record of what is running up to date."""
    _allow_open_files()
    itself = Process(name="supervisor", pid=os.getpid(), address="", listed=False, started_at=started_at(os.getpid()))
    records: dict[Child, Process] = {}

    def record() -> None:
        plan.run.processes = [itself, *records.values()]
        with suppress(OSError):  # On a full disk, a stale record is better than no restart.
            folder.record(plan.run)

    def started(child: Child) -> None:
        assert child.pid
        metrics_port = int(child.environment.get("GREENROOM_METRICS_PORT", 0))
        records[child] = Process(
            name=child.name,
            pid=child.pid,
            address=child.address,
            metrics_address=f"{LOOPBACK}:{metrics_port}" if metrics_port else None,
            listed=child.listed,
            started_at=started_at(child.pid),
        )
        record()

    def died(child: Child, status: int) -> None:
        cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        say(f"{child.name} stopped ({cause}); restarting it. Its log is {child.log}")

    record()
    async with Supervisor(on_start=started, on_death=died, inherited=[lock]) as supervisor:
        for store in plan.stores:
            for child in store.children:
                supervisor.start(child)
        yield supervisor


async def unless_failing(supervisor: Supervisor, step: Awaitable[T], among: Collection[Child] = ()) -> T:
    """Awaits a step of starting up, but gives up with the log of a child that keeps crashing."""
    task = asyncio.ensure_future(step)
    try:
        while not (await asyncio.wait([task], timeout=0.2))[0]:
            supervisor.raise_if_failing(among)
        return task.result()
    finally:
        task.cancel()


def say(message: str) -> None:
    with suppress(OSError):  # A closed terminal or pipe must not stop the supervisor from tidying up.
        print(message, file=sys.stderr, flush=True)


def _allow_open_files() -> None:
    """macOS starts programs with 256, which MongoDB and a busy gateway both outgrow."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < _OPEN_FILES:
        resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES if hard < 0 else min(_OPEN_FILES, hard), hard))
