"""The data folder's own files: its lock, its secrets, and the record of what is running."""

import fcntl
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
from pydantic import BaseModel, Field, ValidationError

from greenroom_cli.failure import CommandError
from greenroom_cli.local import reaper

FORMAT = 1


class Secrets(BaseModel):
    format: int = FORMAT
    # Hexadecimal, so that they need no quoting in a URL or a store's configuration.
    service: str = Field(default_factory=lambda: secrets.token_hex(24))
    redis: str = Field(default_factory=lambda: secrets.token_hex(24))
    mongodb: str = Field(default_factory=lambda: secrets.token_hex(24))
    rabbitmq: str = Field(default_factory=lambda: secrets.token_hex(24))


class Process(BaseModel):
    name: str
    pid: int
    address: str
    metrics_address: str | None = None
    listed: bool = True
    # Tells a leftover child from a stranger that was given its pid.
    started_at: float


class Run(BaseModel):
    gateway_url: str
    # The GREENROOM_* variables that every service was given.
    environment: dict[str, str]
    processes: list[Process] = []


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.logs = path / "logs"
        self._lock = path / "lock"
        self._run = path / "run.json"

    @contextmanager
    def locked(self) -> Iterator[int]:
        """Yields the lock's file descriptor, once whatever an earlier run left behind is gone."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            descriptor = os.open(self._lock, os.O_RDWR | os.O_CREAT, 0o600)
        except OSError as error:
            raise CommandError(f"Cannot write to {self.path} ({error.strerror}). Choose another --data-dir.") from None
        try:
            self._acquire(descriptor)
            self._end_leftovers()
            try:
                yield descriptor
            finally:
                self._run.unlink(missing_ok=True)
        finally:
            os.close(descriptor)

    def running(self) -> Run | None:
        try:
            with self._lock.open("rb") as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return self._recorded()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except PermissionError:
            raise CommandError(f"{self.path} belongs to another user. Run the command as that user.") from None
        return None

    def record(self, run: Run) -> None:
        self._write(self._run, run, durable=False)

    def secrets(self) -> Secrets:
        path = self.path / "secrets.json"
        if not path.exists():
            self._write(path, Secrets(), durable=True)
        try:
            kept = Secrets.model_validate_json(path.read_bytes())
        except ValidationError:
            raise CommandError(f"{path} is damaged. Put back a copy: the stores open only with it.") from None
        if kept.format > FORMAT:
            raise CommandError(f"{self.path} was written by a newer Greenroom. Upgrade Greenroom.")
        return kept

    def _acquire(self, descriptor: int) -> None:
        # Waits out `status`, which holds the lock for an instant, and the reaper of a supervisor that was killed.
        deadline = time.monotonic() + reaper.GRACE_SECONDS + 2
        while True:
            try:
                return fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                run = self._recorded()
            if run and any(each.name == "supervisor" and is_alive(each) for each in run.processes):
                raise CommandError(
                    f"Greenroom is already running from {self.path}, at {run.gateway_url}. "
                    "Use that one, stop it with Ctrl-C, or give this one its own --data-dir and --port."
                )
            if time.monotonic() > deadline:
                raise CommandError(f"Another greenroom command is using {self.path}. Wait for it to finish.")
            time.sleep(0.1)

    def _end_leftovers(self) -> None:
        if run := self._recorded():
            reaper.end_groups({each.pid for each in run.processes if each.name != "supervisor" and is_alive(each)})
        self._run.unlink(missing_ok=True)

    def _recorded(self) -> Run | None:
        try:
            return Run.model_validate_json(self._run.read_bytes())
        except (FileNotFoundError, ValidationError):
            return None

    def _write(self, path: Path, content: BaseModel, *, durable: bool) -> None:
        draft = path.with_suffix(".new")
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as file:
            file.write(content.model_dump_json(indent=2))
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)


def started_at(pid: int) -> float:
    """0 for a process that has ended."""
    try:
        process = psutil.Process(pid)
        return 0 if process.status() == psutil.STATUS_ZOMBIE else process.create_time()
    except psutil.Error:
        return 0


def is_alive(process: Process) -> bool:
    return process.started_at > 0 and abs(started_at(process.pid) - process.started_at) < 2
