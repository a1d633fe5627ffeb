"""Has the best evaluator mark again the turns and retries that a lesser one judged, or that wait for marks."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import structlog
from cachetools import LRUCache

from greenroom.common.v1.common_pb2 import Caller
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.errors import GreenroomError
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.scoring.cases import case_at
from greenroom_interview.scoring.evaluator import Asker, Evaluator

if TYPE_CHECKING:
    from greenroom.runtime.v1.runtime_pb2_grpc import RuntimeServiceAsyncStub

MOST_AT_ONCE = 8
LONGEST_PAUSE_SECONDS = 30
LONGEST_REST_SECONDS = 6 * 3600
# Failures that concern one turn or its owner, and so say nothing about the next.
ABOUT_THE_TURN = {
    "MODEL_REFUSED",
    "MODEL_CUT_OFF",
    "BUDGET_EXCEEDED",
    "INTERVIEW_NOT_FOUND",
    "TURN_NOT_FOUND",
    "FORMAT_TOO_NEW",
    "UNREADABLE_TURN",
}
# These cost tokens each time, or will not pass soon.
WORTH_A_LONG_REST = ABOUT_THE_TURN | {"MODEL_BAD_REPLY"}

log = structlog.get_logger()


@dataclass
class _Backoff:
    seconds: float = 0
    until: float = 0

    def extend(self, now: float, first: float, longest: float) -> None:
        self.seconds = min(longest, 2 * self.seconds or first)
        self.until = now + self.seconds * random.uniform(0.75, 1)


class Rescorer:
    """While providers are down this costs at most one call a pause, however many turns wait.

    Replicas may pick the same turn: they share one call, and its record is stored once.
    """

    def __init__(
        self,
        runtime: "RuntimeServiceAsyncStub",
        interviews: Interviews,
        models: Models,
        evaluator: Evaluator,
        *,
        interval_seconds: float,
        owed_seconds: float = 0,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._runtime = runtime
        self._interviews = interviews
        self._models = models
        self._evaluator = evaluator
        self._interval_seconds = interval_seconds
        self._owed_seconds = owed_seconds
        self._clock = clock
        self._pause = _Backoff()
        self._rests: LRUCache[str, _Backoff] = LRUCache(maxsize=100_000)

    async def sweep(self) -> None:
        """Starts with one turn, takes twice as many after each success, and stops at the first failure."""
        if self._clock() < self._pause.until or not await self._models.can_score():
            return
        batch: list[runtime_pb2.ProvisionalTurn] = []
        width = 1
        async for turn in self._due():
            batch.append(turn)
            if len(batch) == width:
                if not await self._rescore_all(batch):
                    return
                batch, width = [], min(MOST_AT_ONCE, 2 * width)
        if batch:
            await self._rescore_all(batch)

    async def _due(self) -> AsyncIterator[runtime_pb2.ProvisionalTurn]:
        for records in (False, True):
            request = runtime_pb2.ListProvisionalTurnsRequest(page_size=100, records=records)
            while True:
                page = await self._runtime.ListProvisionalTurns(request)
                for turn in page.turns:
                    if self._rests.get(_subject(turn), _Backoff()).until <= self._clock():
                        yield turn
                if not page.next_page_token:
                    break
                request.page_token = page.next_page_token

    async def _rescore_all(self, turns: list[runtime_pb2.ProvisionalTurn]) -> bool:
        """Returns whether to go on."""
        if all(await asyncio.gather(*map(self._attempt, turns))):
            self._pause = _Backoff()
            return True
        self._pause.extend(self._clock(), self._interval_seconds, LONGEST_PAUSE_SECONDS)
        return False

    async def _attempt(self, turn: runtime_pb2.ProvisionalTurn) -> bool:
        """Returns False after a failure that the next turn would meet too."""
        try:
            await self._rescore(turn)
        except Exception as error:
            # Anything but a GreenroomError is a fault of ours that this turn's content has met.
            reason = error.reason if isinstance(error, GreenroomError) else "UNREADABLE_TURN"
            log.info("re-score put off", interview_id=turn.interview_id, reason=reason, exc_info=error)
            # The turn rests for longer than the loop pauses, so one that always fails cannot block the rest.
            longest = LONGEST_REST_SECONDS if reason in WORTH_A_LONG_REST else 2 * LONGEST_PAUSE_SECONDS
            self._rests.setdefault(_subject(turn), _Backoff()).extend(
                self._clock(), 2 * self._interval_seconds, longest
            )
            return reason in ABOUT_THE_TURN
        self._rests.pop(_subject(turn), None)
        return True

    async def _rescore(self, waiting: runtime_pb2.ProvisionalTurn) -> None:
        record = await self._interviews.load(waiting.owner_id, waiting.interview_id)
        caller = Caller(user_id=waiting.owner_id, group_ids=record.materials.group_ids)
        evaluation = record.rescores.get(waiting.record_key or waiting.turn_id)
        if evaluation is None:
            turn = record.turn(waiting.turn_id)
            if turn.content.HasField("reading") and time.time() < turn.mark.created_at.seconds + self._owed_seconds:
                return  # Its marks may still come from the call that gave the reading.
            retries = (record.retry_in(each) for each in record.view.records if each.key == waiting.record_key)
            case = case_at(record, turn.position, next(retries).answer if waiting.record_key else turn.content.answer)
            evaluation = (await self._evaluator.evaluate(case, Asker(caller, record.id, rescore=True))).evaluation
        # Attached even when it is there already, since that also takes the turn off the waiting list.
        await self._interviews.attach_rescore(
            waiting.owner_id, record.id, waiting.turn_id, evaluation, waiting.record_key
        )


def _subject(waiting: runtime_pb2.ProvisionalTurn) -> str:
    return waiting.turn_id + waiting.record_key
