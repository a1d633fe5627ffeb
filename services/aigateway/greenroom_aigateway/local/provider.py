"""The built-in models as one more provider: fetched and loaded in the background, and run off the event loop."""

import asyncio
import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from importlib.metadata import version
from typing import Any, TypeVar

import structlog

from greenroom.aigateway.v1.aigateway_pb2 import CompareRequest, EmbedResponse
from greenroom_aigateway.domain.config import BUILTIN
from greenroom_aigateway.domain.failures import ProviderFailure, error_for
from greenroom_aigateway.domain.stages import Stage
from greenroom_aigateway.flight.progress import Progress
from greenroom_aigateway.guards.admission import Admission, Priority, Ticket
from greenroom_aigateway.local.models import BuiltinModels
from greenroom_common.errors import Unavailable
from greenroom_common.models import ModelUnavailable
from greenroom_common.sharing import FairThreads
from greenroom_common.tasks import Background

T = TypeVar("T")

WARM_UP_WAIT_SECONDS = 15
RETRY_DOWNLOAD_SECONDS = 10
NICENESS = 10
"""As for the examiner, speech and OCR, so that they share the cores equally."""
EMBEDDING_SLICE = 16
"""A long batch gives up its thread after each slice, so that an answer never waits behind a library."""

log = structlog.get_logger()


class _Preparation:
    """Runs a slow step once, and again after a failure. Its thread is a daemon, so a download never delays exit."""

    def __init__(self, step: Callable[[], object]) -> None:
        self._step = step
        self._run: asyncio.Future[ModelUnavailable | None] | None = None
        self._ended_at = -math.inf

    def start(self) -> asyncio.Future[ModelUnavailable | None]:
        run = self._run
        failed = run is not None and run.done() and (run.exception() or run.result())
        if run is None or (failed and time.monotonic() - self._ended_at > RETRY_DOWNLOAD_SECONDS):
            outcome: Future[ModelUnavailable | None] = Future()
            threading.Thread(target=self._perform, args=(outcome,), daemon=True).start()
            run = self._run = asyncio.wrap_future(outcome)
        return run

    def _perform(self, outcome: Future[ModelUnavailable | None]) -> None:
        try:
            self._step()
            outcome.set_result(None)
        except ModelUnavailable as error:
            log.warning("a built-in model is unavailable", cause=str(error))
            self._ended_at = time.monotonic()
            outcome.set_result(error)
        except Exception as error:
            self._ended_at = time.monotonic()
            outcome.set_exception(error)


class LocalModels:
    def __init__(self, models: BuiltinModels, background: Background, workers: int, queue_length: int) -> None:
        self.embedding_model = models.embedding_model
        self.fingerprint = f"{version('greenroom')} {models.embedding_model}".encode()
        self._models = models
        self._workers = workers
        # A call may be long, so no user gets more than a few of these places. Its batches are short, and take turns
        # on the workers: an answer that comes alone has them all, and one that does not waits for a single batch.
        self._admission = Admission(background, 2 * workers, queue_length, user_share=0.25)
        self._calls = ThreadPoolExecutor(2 * workers, "builtin")
        self._batches = FairThreads(workers, "builtin-batch", niceness=NICENESS)
        self._downloaded = 0.0
        self._download = _Preparation(self._fetch)
        self._both = _Preparation(self._load_both)
        self._embedder = _Preparation(lambda: models.embed(["warm"]))

    def start_download(self) -> None:
        self._download.start()

    def close(self) -> None:
        self._calls.shutdown(wait=False, cancel_futures=True)

    async def compare(self, request: CompareRequest, priority: Priority, deadline: float) -> bytes:
        deadline = await self._prepared(self._both, deadline, Progress())
        pairs = [(pair.premise, pair.hypothesis) for pair in request.pairs]
        work = partial(self._models.entail, pairs) if pairs else partial(self._models.embed, list(request.texts))
        ticket = Ticket(request.caller.user_id, Stage.EVALUATION, 2 * self._workers, priority)
        with self._in_turns(ticket.user_id) as run_each:
            return (await self._run(ticket, deadline, partial(work, run_each))).astype("<f4").tobytes()

    async def embed(
        self, user_id: str, texts: Sequence[str], priority: Priority, deadline: float, progress: Progress
    ) -> EmbedResponse:
        deadline = await self._prepared(self._embedder, deadline, progress)
        ticket, parts = Ticket(user_id, Stage.EMBEDDING, self._workers, priority), []
        for start in range(0, len(texts), EMBEDDING_SLICE):
            some = texts[start : start + EMBEDDING_SLICE]
            parts.append(await self._run(ticket, deadline, partial(self._models.embed, some, map)))
        vectors = b"".join(part.astype("<f4").tobytes() for part in parts)
        return EmbedResponse(model=self.embedding_model, dimensions=parts[0].shape[1], vectors=vectors)

    def _fetch(self) -> None:
        def note(share: float) -> None:
            self._downloaded = max(self._downloaded, share)

        self._models.prefetch(note)

    def _load_both(self) -> None:
        self._fetch()
        self._models.warm()

    async def _prepared(self, preparation: _Preparation, deadline: float, progress: Progress) -> float:
        """Returns the deadline, moved on by the time that loading took."""
        run, began = preparation.start(), time.monotonic()
        if not run.done():
            progress.expect_by(began + WARM_UP_WAIT_SECONDS + 1)
            # Loading takes seconds and is worth waiting for. A download takes minutes, and the caller should be told.
            await asyncio.wait([run], timeout=1)
            if self._downloaded == 1 or preparation is self._embedder:
                await asyncio.wait([run], timeout=WARM_UP_WAIT_SECONDS)
        if not run.done():
            doing = "loading" if self._downloaded == 1 else f"downloading, once only ({self._downloaded:.0%} done)"
            detail = f"The built-in model is {doing}. Send the same request again in a moment."
            raise Unavailable("MODEL_WARMING_UP", detail, retry_after_seconds=2)
        if error := run.result():
            raise Unavailable("MODEL_UNAVAILABLE", str(error), retry_after_seconds=RETRY_DOWNLOAD_SECONDS)
        deadline += time.monotonic() - began
        progress.expect_by(deadline)
        return deadline

    @contextmanager
    def _in_turns(self, user_id: str) -> Iterator[Callable[[Callable[[Any], Any], Iterable[Any]], list[Any]]]:
        """A `map` for a call's own thread. Batches that have not begun when the block ends are dropped."""
        loop = asyncio.get_running_loop()
        ended: Future[None] = Future()

        def run_each(run: Callable[[Any], Any], batches: Iterable[Any]) -> list[Any]:
            work = (self._batches.run(user_id, partial(run, batch)) for batch in batches)
            turns = [asyncio.run_coroutine_threadsafe(each, loop) for each in work]
            ended.add_done_callback(lambda _: [turn.cancel() for turn in turns])
            return [turn.result() for turn in turns]

        try:
            yield run_each
        finally:
            ended.set_result(None)

    async def _run(self, ticket: Ticket, deadline: float, work: Callable[[], T]) -> T:
        try:
            await self._admission.enter(ticket, deadline)
        except ProviderFailure as failure:
            raise error_for([(BUILTIN, failure)]) from None
        started = time.monotonic()
        try:
            return await asyncio.wrap_future(self._calls.submit(work))
        finally:
            self._admission.leave(ticket, time.monotonic() - started)
