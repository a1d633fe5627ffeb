"""Starts processes, restarts those that die, and leaves none behind."""

import asyncio
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from greenroom_cli.failure import CommandError
from greenroom_cli.local import reaper

STOP_GRACE_SECONDS = 12
LOG_LIMIT_BYTES = 10_000_000
_STEADY_SECONDS = 20


@dataclass(eq=False)
class Child:
    name: str
    address: str
    command: Sequence[str | Path]
    environment: Mapping[str, str] = field(repr=False)
    log: Path
    # Children stop in ascending order, so that each can still reach what it needs while it drains.
    stop_order: int
    listed: bool = True
    pid: int | None = None
    # Exits of its own making since it last ran steadily. Being killed does not count.
    crashes: int = 0

    def last_words(self) -> str:
        with self.log.open("rb") as log:
            log.seek(max(0, self.log.stat().st_size - 4000))
            return "\n".join(log.read().decode(errors="replace").splitlines()[-15:])


class Supervisor:
    """An async context manager. Each child leads a process group, out of reach of a terminal's Ctrl-C."""

    def __init__(
        self,
        *,
        on_start: Callable[[Child], None] = lambda child: None,
        on_death: Callable[[Child, int], None] = lambda child, status: None,
        inherited: Collection[int] = (),
    ) -> None:
        """The reaper holds the `inherited` file descriptors, such as a lock, until the last child is gone."""
        self._on_start = on_start
        self._on_death = on_death
        self._inherited = inherited
        self._keepers: dict[Child, asyncio.Task[None]] = {}
        self._running: dict[asyncio.subprocess.Process, int] = {}

    @property
    def children(self) -> list[Child]:
        return list(self._keepers)

    async def __aenter__(self) -> "Supervisor":
        self._reaper = await asyncio.create_subprocess_exec(
            sys.executable,
            "-I",
            "-S",
            reaper.__file__,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=self._inherited,
            start_new_session=True,
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        for keeper in self._keepers.values():
            keeper.cancel()
        await asyncio.gather(*self._keepers.values(), return_exceptions=True)
        reaper.signal_groups({process.pid for process in self._running}, signal.SIGCONT)
        for order in sorted(set(self._running.values())):
            await asyncio.gather(*(self._end(process) for process, rank in self._running.items() if rank == order))
        await self._reaper.communicate(b"")

    def kill_all(self) -> None:
        reaper.signal_groups({process.pid for process in self._running}, signal.SIGKILL)

    def start(self, child: Child) -> None:
        self._keepers[child] = asyncio.create_task(self._keep(child))

    async def stop(self, child: Child) -> None:
        """Ends a child, which is not restarted until `start` is called again."""
        keeper = self._keepers.pop(child)
        keeper.cancel()
        await asyncio.wait([keeper])
        for process in [process for process in self._running if process.pid == child.pid]:
            await self._end(process)

    def adopt(self, process: asyncio.subprocess.Process, stop_order: int = 0) -> None:
        """Ends a process with the children. It must lead a process group."""
        self._running[process] = stop_order
        self._tell_reaper(process.pid)

    async def wait(self, process: asyncio.subprocess.Process) -> int:
        """Waits for an adopted process to end, and ends whatever it started."""
        status = await process.wait()
        if self._running.pop(process, None) is not None:
            reaper.signal_groups({process.pid}, signal.SIGKILL)
            self._tell_reaper(-process.pid)
        return status

    def raise_if_failing(self, among: Collection[Child] = ()) -> None:
        for child in among or self._keepers:
            keeper = self._keepers[child]
            if keeper.done():
                raise CommandError(f"Could not run {child.name}: {keeper.exception()}")
            if child.crashes >= 2:
                raise CommandError(f"{child.name} cannot start. Its log, {child.log}, ends:\n{child.last_words()}")

    def trim_logs(self) -> None:
        for child in self._keepers:
            with suppress(OSError):
                if child.log.stat().st_size > LOG_LIMIT_BYTES:
                    shutil.copyfile(child.log, child.log.with_suffix(".old"))
                    child.log.write_bytes(b"")

    async def _keep(self, child: Child) -> None:
        while True:
            child.log.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with child.log.open("ab") as log:
                process = await asyncio.create_subprocess_exec(
                    *child.command,
                    env=child.environment,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    process_group=0,
                    umask=0o077,
                )
            self.adopt(process, child.stop_order)
            child.pid, started = process.pid, time.monotonic()
            self._on_start(child)
            status = await self.wait(process)
            if status in (0, -signal.SIGKILL, -signal.SIGTERM) or time.monotonic() - started > _STEADY_SECONDS:
                child.crashes = 0
            else:
                child.crashes += 1
            self._on_death(child, status)
            await asyncio.sleep(min(0.05 * 3 ** min(child.crashes, 5), 5))

    async def _end(self, process: asyncio.subprocess.Process) -> None:
        reaper.signal_groups({process.pid}, signal.SIGTERM)
        try:
            await asyncio.wait_for(process.wait(), STOP_GRACE_SECONDS)
        except TimeoutError:
            reaper.signal_groups({process.pid}, signal.SIGKILL)
        await self.wait(process)

    def _tell_reaper(self, pid: int) -> None:
        assert self._reaper.stdin
        self._reaper.stdin.write(b"%+d\n" % pid)
