"""Brings the model from the hub into memory when there is need and room, and says at all times how far that is."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeVar

import aiohttp
import structlog

from greenroom_common import memory
from greenroom_common.errors import GreenroomError
from greenroom_common.models import ModelUnavailable
from greenroom_common.tasks import Background, log_unexpected
from greenroom_examiner import machine
from greenroom_examiner.domain import Ending, Engine, Order, Priority, not_ready
from greenroom_examiner.engine.local import LocalEngine
from greenroom_examiner.engine.network import Network
from greenroom_examiner.machine import GB
from greenroom_examiner.model.files import ModelFiles
from greenroom_examiner.prompts import Prompts
from greenroom_examiner.settings import Settings
from greenroom_examiner.vllm import VllmEngine

T = TypeVar("T")

TEND_SECONDS = 0.25
RETRY_SECONDS = (1, 5, 15, 60)
_LOOK_AGAIN_SECONDS = 10
_READY = "The examiner is ready."
_READY_TO_MARK = "The examiner is ready to mark, but cannot write follow-ups."
log = structlog.get_logger()


class State(Enum):
    UNSPECIFIED = auto()
    OFF = auto()
    NOT_NEEDED = auto()
    TOO_LITTLE_MEMORY = auto()
    TOO_LITTLE_DISK = auto()
    DOWNLOADING = auto()
    LOADING = auto()
    READY = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Status:
    state: State
    detail: str
    progress: float = 0


class Loaded(NamedTuple):
    engine: Engine
    prompts: Prompts
    model: str


class _NoLongerNeeded(Exception):
    pass


def obstacle(settings: Settings, files: ModelFiles) -> Status | None:
    """What rules the examiner out on this machine, if anything does."""
    if not settings.examiner:
        return Status(State.OFF, "The examiner is turned off (GREENROOM_EXAMINER=off).")
    layers = settings.local_layers
    if layers > files.shape.num_hidden_layers:
        return Status(State.FAILED, "GREENROOM_EXAMINER_LAYER is beyond the model's last layer.")
    needed = machine.working_bytes(files.shape, layers) + settings.examiner_reserve_gb * GB
    if layers and needed > (total := memory.total_bytes()):
        detail = f"With the examiner Greenroom needs {needed / GB:.1f} GB of memory, and there are {total / GB:.1f} GB."
        return Status(State.TOO_LITTLE_MEMORY, detail)
    if not files.has(layers) and (lack := machine.disk_shortfall(files.folder, files.disk_bytes_needed(layers))):
        return Status(State.TOO_LITTLE_DISK, lack)
    return None


class Host:
    def __init__(self, settings: Settings, background: Background, session: aiohttp.ClientSession) -> None:
        self.status = Status(State.LOADING, "The examiner is starting.")
        self._settings = settings
        self._background = background
        self._session = session
        self._files = ModelFiles(settings.examiner_model, settings.cache_dir / "models")
        self._loaded: Loaded | None = None
        self._needed: bool | None = None
        self._failures = 0
        self._rest_until = 0.0
        self._can_write = False

    def need(self, needed: bool) -> None:
        if needed != self._needed:
            self._needed, self._rest_until = needed, 0

    def reader(self) -> Loaded:
        if not self._loaded or self.status.state is not State.READY:
            raise not_ready(self.status.detail)
        return self._loaded

    def writer(self) -> Loaded:
        loaded = self.reader()
        if not self._can_write:
            raise not_ready(self.status.detail)
        return loaded

    def forget(self, owner: str) -> None:
        if self._loaded:
            self._loaded.engine.forget(owner)

    async def tend(self) -> None:
        if time.monotonic() < self._rest_until:
            return
        try:
            status = await self._bring_up()
            self._failures, rest = 0, _LOOK_AGAIN_SECONDS
        except Exception as error:
            status = Status(State.FAILED, f"{_cause_of(error)} It will be tried again.")
            rest = RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)]
            self._failures += 1
        self._set(status)
        self._rest_until = time.monotonic() + (rest if self._needed is not None else 0)

    async def _bring_up(self) -> Status:
        if not self._loaded:
            if status := await self._obtain():
                return status
            self._set(Status(State.LOADING, "The examiner is loading."))
            self._loaded = await _in_thread(self._load)
            if isinstance(self._loaded.engine, LocalEngine):
                self._loaded.engine.start(self._background)
        if self._settings.examiner_vllm_url:
            trial = Order("", Priority.BACKGROUND, time.monotonic() + _LOOK_AGAIN_SECONDS)
            await self._loaded.engine.read(self._loaded.prompts.prompt("", "", [Ending()]), trial)
        elif not self._can_write and (reason := await self._obtain_upper_layers()):
            return Status(State.READY, f"{_READY_TO_MARK} {reason}")
        self._can_write = True
        return Status(State.READY, _READY)

    async def _obtain_upper_layers(self) -> str | None:
        """Only writing needs them, so marking does not wait for them. Returns why they cannot be had."""
        shape = self._files.shape
        layers = shape.num_hidden_layers
        if not self._has_memory_to_write():
            return "There is too little memory for that."
        if self._files.has(layers):
            return None
        if not self._needed:
            return "The rest of it is downloaded when no provider scores answers."
        if shortfall := machine.disk_shortfall(self._files.folder, self._files.disk_bytes_needed(layers)):
            return shortfall
        try:
            await self._download(layers, State.READY, "The examiner is ready to mark. What it needs to write follows")
        except _NoLongerNeeded:
            return await self._obtain_upper_layers()
        except ModelUnavailable as error:
            return f"{error} It will be tried again."
        return None

    def _has_memory_to_write(self) -> bool:
        shape = self._files.shape
        return (
            machine.working_bytes(shape, shape.num_hidden_layers) + shape.embedding_weights <= self._own_memory_bytes()
        )

    async def _obtain(self) -> Status | None:
        """Returns why the model cannot be loaded now, or nothing once it can."""
        layers = self._settings.local_layers
        hindrance = obstacle(self._settings, self._files)
        if self._settings.examiner and not self._files.has(layers):
            if self._needed and not hindrance:
                with suppress(_NoLongerNeeded):
                    await self._download(layers, State.DOWNLOADING, "The examiner is downloading")
                hindrance = obstacle(self._settings, self._files)
            if self._needed is None:
                return Status(State.UNSPECIFIED, "The examiner is waiting to hear whether it is needed.")
            if not self._needed:
                return Status(State.NOT_NEEDED, "A provider scores answers, so the examiner is not downloaded.")
        needed, free = machine.loaded_bytes(self._files.shape, layers), machine.free_memory_bytes()
        if not hindrance and needed > free:
            detail = f"The examiner will start when {needed / GB:.1f} GB of memory are free. Close some programs."
            return Status(State.TOO_LITTLE_MEMORY, detail)
        return hindrance

    async def _download(self, layers: int, state: State, words: str) -> None:
        whole = f"{self._files.download_bytes(layers) / GB:.1f} GB" if layers else "its tokenizer"

        def report(share: float) -> None:
            if not self._needed:
                raise _NoLongerNeeded
            if share > self.status.progress:
                self._failures = 0
            self._set(Status(state, f"{words}: {share:.0%} of {whole}.", share))

        if self.status.state not in (State.FAILED, State.READY):
            report(self._files.share_held(layers))
        await _in_thread(lambda: self._files.fetch(layers, report))

    def _load(self) -> Loaded:
        settings, folder, shape = self._settings, self._files.folder, self._files.shape
        prompts = Prompts(folder)
        if settings.examiner_vllm_url:
            return Loaded(VllmEngine(settings, self._session, prompts, shape.hidden_size), prompts, self._files.name)
        network = Network(folder, settings.examiner_layer, settings.examiner_threads)
        if self._needed is not False and self._has_memory_to_write() and self._files.has(shape.num_hidden_layers):
            network.load_upper_layers()
        engine = LocalEngine(
            network,
            prompts.markers,
            memory_bytes=self._own_memory_bytes() - machine.loaded_bytes(shape, settings.examiner_layer),
            kept_bytes=int(settings.examiner_drafts_gb * GB),
        )
        return Loaded(engine, prompts, self._files.name)

    def _own_memory_bytes(self) -> int:
        return int(memory.total_bytes() - self._settings.examiner_reserve_gb * GB)

    def _set(self, status: Status) -> None:
        if status.state is not self.status.state:
            log.info("state changed", state=status.state.name, detail=status.detail)
        self.status = status


def _cause_of(error: Exception) -> str:
    if isinstance(error, ModelUnavailable):
        return str(error)
    if isinstance(error, GreenroomError):
        return error.detail
    log_unexpected(error)
    return f"The examiner could not be loaded ({type(error).__name__})."


async def _in_thread(work: Callable[[], T]) -> T:
    """Unlike `asyncio.to_thread`, this does not keep the process from ending. A download may be cut off anywhere."""
    outcome = Future[T]()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)
