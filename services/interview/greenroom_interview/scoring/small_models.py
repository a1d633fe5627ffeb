"""Runs judging that blocks on the AI gateway's two small models, off the event loop."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from greenroom.aigateway.v1.aigateway_pb2 import CompareRequest, TextPair
from greenroom_common.importing import IMPORTING
from greenroom_common.sharing import FairThreads
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.evaluator import Asker, Judgement

if TYPE_CHECKING:
    from greenroom_interview.scoring.light.reader import Matrix, SmallModels

T = TypeVar("T")
# They mostly wait. The gateway's queue decides who goes first, and refuses what it could not serve in time.
# Between their waits they compete with the event loop, so each user has only a few.
_threads = FairThreads(256, "judging", each=2)


@dataclass(frozen=True)
class _Remote:
    models: Models
    asker: Asker
    loop: asyncio.AbstractEventLoop
    left: Future[None] = field(default_factory=Future)
    """Done once nobody waits for the work, which then ends at its next call."""

    def embed(self, texts: Sequence[str]) -> Matrix:
        return self._compare(CompareRequest(texts=texts), len(texts))

    def entail(self, pairs: Sequence[tuple[str, str]]) -> Matrix:
        return self._compare(CompareRequest(pairs=[TextPair(premise=a, hypothesis=b) for a, b in pairs]), len(pairs))

    def _compare(self, request: CompareRequest, rows: int) -> Matrix:
        import numpy as np

        request.caller.CopyFrom(self.asker.caller)
        request.priority = self.asker.priority
        reply = asyncio.run_coroutine_threadsafe(self.models.compare(request), self.loop)
        self.left.add_done_callback(lambda _: reply.cancel())
        return np.frombuffer(reply.result().rows, "<f4").reshape(rows, -1)


async def with_small_models(models: Models, asker: Asker, work: Callable[[SmallModels], T]) -> T:
    remote = _Remote(models, asker, asyncio.get_running_loop())
    try:
        return await _threads.run(asker.caller.user_id, partial(work, remote))
    finally:
        remote.left.set_result(None)


@dataclass(frozen=True)
class LightEvaluator:
    models: Models

    async def evaluate(self, case: Case, asker: Asker) -> Judgement:
        def work(small_models: SmallModels) -> Judgement:
            # Its dictionaries take a second and much memory to load, which a provider's users need never spend.
            with IMPORTING:
                from greenroom_interview.scoring.light.judging import judge

            return judge(case, small_models)

        return await with_small_models(self.models, asker, work)
