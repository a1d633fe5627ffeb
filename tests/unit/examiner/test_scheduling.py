"""The order of work and the bounds on memory, with a network that only notes what it is given."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from greenroom_common.errors import GreenroomError
from greenroom_common.tasks import Background
from greenroom_examiner.domain import Order, Priority, Prompt
from greenroom_examiner.engine import prefixes
from greenroom_examiner.engine.jobs import Job
from greenroom_examiner.engine.network import Memory
from greenroom_examiner.engine.prefixes import Prefixes
from greenroom_examiner.engine.scheduler import JOBS_PER_OWNER, Scheduler
from greenroom_examiner.engine.shares import Pace
from greenroom_examiner.engine.tree import Tree
from tests.support.waiting import until

TOKEN_BYTES = 8
BROKEN = -1


def memory_of(tokens, layers=1):
    return Memory(np.zeros((layers, 1, 1, tokens, 1), np.float32), np.zeros((tokens, 1), np.float32))


class Rig:
    """A text is one token repeated. Steps wait until `go` is called."""

    depth = 1
    new_memory = staticmethod(memory_of)

    def __init__(self, memory_tokens):
        self.shape, self.steps, self.finished, self.jobs, self.peak = self, [], [], [], 0
        self._gate = threading.Event()
        self.go = self._gate.set
        self.prefixes = Prefixes(memory_tokens * TOKEN_BYTES // 2)
        self.scheduler = Scheduler(self.prefixes, Pace(1, 100), memory_tokens * TOKEN_BYTES)

    def bytes_per_token(self, _layers):
        return TOKEN_BYTES

    def read(self, _memory, tree, span):
        self.steps.append((tree.tokens[0], len(span)))
        self.peak = max(self.peak, sum(job.capacity for job in self.jobs if job.memory and not job.finished))
        assert self._gate.wait(30) and tree.tokens[0] != BROKEN

    def tokens_read(self, text):
        return sum(count for read, count in self.steps if read == text)

    def draft(self, owner, text, length, key="draft"):
        self.scheduler.leave(self._job(text, length), Order(owner, Priority.AHEAD, 0, key))

    async def ask(self, owner, text, length=100, priority=Priority.INTERACTIVE, patience=10**6, draft_key=""):
        """Returns a task once the job is queued. Its result is the reason for a refusal, if any."""

        async def follow():
            order = Order(owner, priority, time.monotonic() + patience, draft_key)
            try:
                async for _ in self.scheduler.follow(self._job(text, length), (text, length), order):
                    pass
            except GreenroomError as error:
                return error.reason
            self.finished.append(text)
            return None

        task = asyncio.create_task(follow())
        await asyncio.sleep(0)
        await until(lambda: self.steps or task.done())
        return task

    def _job(self, text, length):
        self.jobs.append(Job(self, Prompt([[text] * length], 0, [])))
        return self.jobs[-1]


@asynccontextmanager
async def running(memory_tokens=100_000):
    rig = Rig(memory_tokens)
    async with Background() as background:
        background.spawn(rig.scheduler.run())
        yield rig


async def test_a_waiting_user_goes_before_drafts_and_drafts_before_marking_again():
    async with running() as rig:
        asked = [await rig.ask("ada", 1, 1000, Priority.BACKGROUND)]
        rig.draft("bob", 2, 100)
        asked.append(await rig.ask("cy", 3))
        rig.go()
        await asyncio.gather(*asked)

    assert [text for text, _ in rig.steps[:4]] == [1, 3, 2, 1]
    assert rig.tokens_read(1) == 1000


async def test_one_users_long_text_and_many_texts_hold_up_nobody_else():
    async with running() as rig:
        asked = [await rig.ask("ada", 1, 5000), *[await rig.ask("bob", text) for text in range(10, 20)]]
        asked.append(await rig.ask("cy", 2))
        rig.go()
        await asyncio.gather(*asked)

    assert rig.finished.index(2) <= 1
    assert rig.finished[-1] == 1


async def test_duplicates_share_one_read_which_outlives_the_first_caller_and_takes_the_higher_priority():
    async with running() as rig:
        first = await rig.ask("ada", 1, 1000, Priority.BACKGROUND)
        asked = [await rig.ask("bob", 2, 100, Priority.BACKGROUND), await rig.ask("ada", 1, 1000)]
        first.cancel()
        rig.go()
        await asyncio.gather(*asked)

    assert (rig.finished, rig.tokens_read(1)) == ([1, 2], 1000)


async def test_a_newer_draft_and_then_the_answer_replace_a_queued_draft():
    async with running() as rig:
        asked = [await rig.ask("bob", 1)]
        for owner, text in ("ada", 2), ("ada", 3), ("cy", 4):
            rig.draft(owner, text, 100)
        asked += [await rig.ask("cy", 5, draft_key="draft"), await rig.ask("dee", 6, 100, Priority.BACKGROUND)]
        rig.go()
        await asyncio.gather(*asked)

    assert [text for text, _ in rig.steps] == [1, 5, 3, 6]


async def test_work_that_could_not_end_in_time_is_refused_before_anything_is_read():
    async with running() as rig:
        asked = [await rig.ask("ada", text, patience=3) for text in (1, 2, 3)]
        asked.append(await rig.ask("bob", 4, 1000, patience=3))
        assert [task.done() and task.result() for task in asked] == [False, False, "EXAMINER_BUSY", "EXAMINER_BUSY"]
        rig.go()
        await asyncio.gather(*asked)

    assert rig.finished == [1, 2]


async def test_a_user_who_fills_their_places_is_refused_alone():
    async with running() as rig:
        asked = [await rig.ask("ada", text, 10) for text in range(JOBS_PER_OWNER + 1)] + [await rig.ask("bob", 99)]
        rig.go()
        assert await asyncio.gather(*asked) == [None] * JOBS_PER_OWNER + ["EXAMINER_BUSY", None]


async def test_work_stops_when_its_caller_leaves_and_a_repeat_goes_on_from_there():
    async with running() as rig:
        (await rig.ask("ada", 1, 2000)).cancel()
        rig.go()
        await (await rig.ask("bob", 2, 100, Priority.BACKGROUND))
        assert rig.tokens_read(1) < 200
        await (await rig.ask("ada", 1, 2000))

    assert rig.tokens_read(1) == 2000


async def test_a_forgotten_users_work_stops_and_nothing_of_it_is_kept():
    async with running() as rig:
        asked = await rig.ask("ada", 1, 2000)
        rig.scheduler.forget("ada")
        rig.go()
        await (await rig.ask("bob", 2, 100, Priority.BACKGROUND))

    assert asked.result() == "EXAMINER_NOT_READY"
    assert rig.prefixes.find("ada", [1] * 2000, 1)[0] == 0


async def test_a_job_that_breaks_fails_alone():
    async with running() as rig:
        asked = [await rig.ask("ada", BROKEN), await rig.ask("bob", 2)]
        rig.go()
        assert await asyncio.gather(*asked) == ["INTERNAL", None]


async def test_long_texts_that_overtake_each_other_stay_within_the_memory():
    async with running(memory_tokens=3000) as rig:
        asked = [await rig.ask("ada", 1, 2500, Priority.BACKGROUND), await rig.ask("bob", 2, 2000)]
        rig.go()
        await asyncio.gather(*asked)

    assert rig.finished == [2, 1]
    assert rig.peak <= 3000


def test_a_long_draft_does_not_push_out_everyones_short_ones_and_none_is_kept_for_long(monkeypatch):
    kept = Prefixes(1000 * TOKEN_BYTES)
    for text, length in [*((text, 100) for text in range(1, 5)), (5, 700)]:
        kept.keep(f"user {text}", [text] * length, 0, memory_of(length))

    assert [kept.find(f"user {text}", [text] * 100, 1)[0] for text in range(1, 6)] == [100, 100, 100, 100, 0]
    monkeypatch.setattr(prefixes, "KEEP_SECONDS", -1)
    kept.expire()
    assert kept.bytes == 0


@given(st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=6), min_size=1, max_size=6))
def test_each_token_of_a_tree_sees_exactly_its_own_prompt(prompts):
    tree = Tree(prompts)
    visible = tree.visible(range(len(tree.tokens)))

    assert len(tree.tokens) == len({tuple(prompt[: end + 1]) for prompt in prompts for end in range(len(prompt))})
    for prompt, path in zip(prompts, tree.paths, strict=True):
        for position, place in enumerate(path):
            assert [tree.tokens[seen] for seen in np.flatnonzero(visible[place])] == prompt[: position + 1]
            assert tree.positions[place] == position
