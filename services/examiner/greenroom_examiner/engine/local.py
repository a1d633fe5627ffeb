"""The engine on this machine."""

import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace

from greenroom_common.tasks import Background
from greenroom_examiner.domain import MAX_TOKENS, Order, Prompt, Reading, too_long
from greenroom_examiner.engine.jobs import Job, Writing
from greenroom_examiner.engine.network import Network
from greenroom_examiner.engine.prefixes import Prefixes
from greenroom_examiner.engine.scheduler import Scheduler
from greenroom_examiner.engine.shares import Pace
from greenroom_examiner.model.quantisation import FORMAT

# Room for an ordinary answer beside the longest, which can then be overtaken without losing its place.
_SPARE_TOKENS = 1024


class LocalEngine:
    quantisation = FORMAT

    def __init__(self, network: Network, markers: frozenset[int], *, memory_bytes: int, kept_bytes: int) -> None:
        """Blocks while it times the network. `memory_bytes` bounds all memories, `kept_bytes` the idle ones."""
        self._network = network
        self._markers = markers
        self._token_bytes = network.shape.bytes_per_token(network.depth)
        longest = min(MAX_TOKENS, network.shape.max_position_embeddings)
        memory_bytes = min(memory_bytes, (longest + _SPARE_TOKENS) * self._token_bytes)
        self._job_bytes = memory_bytes - _SPARE_TOKENS * self._token_bytes
        self._prefixes = Prefixes(min(kept_bytes, memory_bytes // 2))
        self._scheduler = Scheduler(self._prefixes, _timed(network), memory_bytes)

    def start(self, background: Background) -> None:
        async def expire() -> None:
            self._prefixes.expire()

        background.spawn(self._scheduler.run())
        background.every(30, expire)

    async def read(self, prompt: Prompt, order: Order) -> Reading:
        job = Job(self._network, prompt)
        self._check(job)
        async with aclosing(self._scheduler.follow(job, (prompt.variants, prompt.spans), order)) as progress:
            async for shared in progress:
                job = shared
        return job.reading()

    def read_ahead(self, prompt: Prompt, order: Order) -> None:
        """Reads only as much as can be kept."""
        most = self._prefixes.budget_bytes * 3 // 4 // self._token_bytes
        self._scheduler.leave(Job(self._network, replace(prompt, variants=[prompt.variants[0][:most]])), order)

    async def write(self, prompt: Prompt, max_tokens: int, order: Order) -> AsyncGenerator[list[int]]:
        job = Writing(self._network, prompt, max_tokens, self._markers)
        self._check(job)
        async with aclosing(self._scheduler.follow(job, (prompt.variants, max_tokens), order)) as progress:
            async for shared in progress:
                yield shared.written

    def forget(self, owner: str) -> None:
        self._scheduler.forget(owner)

    def _check(self, job: Job) -> None:
        if job.bytes > self._job_bytes:
            raise too_long(job.capacity, job.capacity * self._job_bytes // job.bytes)


def _timed(network: Network) -> Pace:
    job = Job(network, Prompt([list(range(64))], 0, []))
    job.begin(0, None)
    began = time.monotonic()
    cost = job.step()
    return Pace(time.monotonic() - began, cost)
