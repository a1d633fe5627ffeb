"""Shares a fixed number of threads among all users' streams. Committed text goes before live text."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from greenroom_asr.tape import Samples
from greenroom_asr.text import Language
from greenroom_common.sharing import FairQueue

# A larger batch is cheaper per stream, but a final that arrives meanwhile waits for all of it.
MAX_BATCH = 4

Drafter = Callable[[Sequence[Samples], Language], list[str]]


@dataclass(frozen=True, slots=True)
class _Draft:
    language: Language
    latest_audio: Callable[[], Samples]
    text: asyncio.Future[str]


class Scheduler:
    """Each stream keeps at most one draft waiting, so under load live text thins out instead of queueing up."""

    def __init__(self, drafter: Drafter, *, workers: int, threads: Executor | None = None) -> None:
        self._drafter = drafter
        self._threads = threads
        self._workers = self._idle = workers
        self._streams: Counter[str] = Counter()
        self._finals: FairQueue[tuple[Callable[[], str], asyncio.Future[str]]] = FairQueue()
        self._drafts: list[_Draft] = []

    @contextmanager
    def serving(self, user_id: str) -> Iterator[None]:
        """Marks a stream as open. While several users have one, no user's finals take every thread."""
        self._streams[user_id] += 1
        try:
            yield
        finally:
            self._streams -= Counter([user_id])

    def final(self, user_id: str, work: Callable[[], str]) -> asyncio.Future[str]:
        text: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._finals.add(user_id, (work, text))
        self._dispatch()
        return text

    def draft(self, language: Language, latest_audio: Callable[[], Samples]) -> asyncio.Future[str]:
        """`latest_audio` is called when a thread is free, so a draft that had to wait is not stale."""
        draft = _Draft(language, latest_audio, asyncio.get_running_loop().create_future())
        self._drafts.append(draft)
        self._dispatch()
        return draft.text

    def _dispatch(self) -> None:
        self._drafts = [draft for draft in self._drafts if not draft.text.cancelled()]
        each = max(1, self._workers - (len(self._streams) > 1))
        while self._idle and (turn := self._finals.first(each)):
            self._finals.remove(*turn)
            user_id, (work, text) = turn
            if not text.cancelled():
                self._finals.begin(user_id)
                self._start(partial(_as_batch, work), [text], partial(self._finals.end, user_id))
        while self._idle and self._drafts:
            language = self._drafts[0].language
            batch = [draft for draft in self._drafts if draft.language is language][:MAX_BATCH]
            self._drafts = [draft for draft in self._drafts if draft not in batch]
            clips = [draft.latest_audio() for draft in batch]
            self._start(partial(self._drafter, clips, language), [draft.text for draft in batch])

    def _start(
        self, work: Callable[[], list[str]], texts: list[asyncio.Future[str]], ended: Callable[[], None] = lambda: None
    ) -> None:
        def deliver(done: asyncio.Future[list[str]]) -> None:
            self._idle += 1
            ended()
            error = done.exception()
            for index, text in enumerate(texts):
                if text.cancelled():
                    continue
                if error:
                    text.set_exception(error)
                else:
                    text.set_result(done.result()[index])
            self._dispatch()

        self._idle -= 1
        asyncio.get_running_loop().run_in_executor(self._threads, work).add_done_callback(deliver)


def _as_batch(work: Callable[[], str]) -> list[str]:
    return [work()]
