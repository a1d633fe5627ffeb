"""The default recogniser. Its models are fetched and loaded when the first stream needs them."""

import asyncio
import os
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from dataclasses import dataclass

from greenroom_asr.local.captioner import Captioner, Transcriber
from greenroom_asr.local.conversion import whisper_recipe
from greenroom_asr.local.scheduler import Scheduler
from greenroom_asr.settings import Settings
from greenroom_asr.stream import Seats, Stream
from greenroom_common.errors import Unavailable
from greenroom_common.flights import Flights
from greenroom_common.importing import IMPORTING
from greenroom_common.models import ModelUnavailable, Progress, Recipe

_PROGRESS_SECONDS = 0.5


@dataclass(frozen=True)
class _Models:
    scheduler: Scheduler
    transcribe: Transcriber


def _recipes(settings: Settings) -> list[Recipe]:
    """The live model's recipe and then the final model's, or one recipe if they are the same."""
    sources = dict.fromkeys([settings.asr_live_model, settings.asr_final_model])
    return [whisper_recipe(source, settings.cache_dir) for source in sources]


def download(settings: Settings, progress: Progress) -> None:
    """Blocks until the models are in the cache. Reports nothing when they already are."""
    missing = [recipe for recipe in _recipes(settings) if not recipe.ready]
    for done, recipe in enumerate(missing):

        def report(share: float, done: int = done) -> None:
            progress((done + share) / len(missing))

        recipe.ensure(report)


class LocalRecognizer:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._seats = Seats(settings.asr_workers * settings.asr_streams_per_worker)
        # Whisper uses all the CPU it is given, and typed answers come first. On Linux the priority belongs to these
        # threads and to those that the models start from them, so relayed streams keep theirs.
        niceness = (os.PRIO_PROCESS, 0, os.getpriority(os.PRIO_PROCESS, 0) + settings.asr_niceness)
        self._threads = ThreadPoolExecutor(settings.asr_workers, "whisper", os.setpriority, niceness)
        self._loading: Flights[_Models] = Flights()
        self._models: _Models | None = None
        self._download_progress: float | None = None

    def reserve(self) -> AbstractContextManager[None]:
        return self._seats.take()

    async def prepare(self) -> AsyncIterator[float]:
        loading = asyncio.create_task(self._loaded())
        try:
            while not loading.done():
                if self._download_progress is not None:
                    yield self._download_progress
                await asyncio.wait([loading], timeout=_PROGRESS_SECONDS)
            loading.result()
        finally:
            loading.cancel()

    async def recognize(self, stream: Stream) -> None:
        models = await self._loaded()
        with models.scheduler.serving(stream.user_id):
            await Captioner(stream, models.scheduler, models.transcribe, self._settings.asr_update_seconds).run()

    async def _loaded(self) -> _Models:
        return self._models or await self._loading.share("models", self._load_off_the_loop)

    async def _load_off_the_loop(self) -> _Models:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._load)

    def _load(self) -> _Models:
        with IMPORTING:
            from greenroom_asr.local.whisper import Whisper

        workers = self._settings.asr_workers
        try:
            download(self._settings, self._note_progress)
            models = [Whisper(recipe.ensure(), workers=workers) for recipe in _recipes(self._settings)]
        except ModelUnavailable as error:
            raise Unavailable("MODEL_UNAVAILABLE", str(error)) from error
        finally:
            self._download_progress = None
        self._models = _Models(
            Scheduler(models[0].draft, workers=workers, threads=self._threads), models[-1].transcribe
        )
        return self._models

    def _note_progress(self, share: float) -> None:
        self._download_progress = share
