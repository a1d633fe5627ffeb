"""Reads a candidate's attempts from their interviews. Nothing is stored, so what is deleted stops counting at once."""

import asyncio
from collections.abc import Iterator
from datetime import UTC, datetime

from cachetools import TTLCache

from greenroom.interview.v1 import stored_pb2
from greenroom_common.errors import NotFound, Unavailable
from greenroom_interview.archive import Interviews
from greenroom_interview.coaching.retries import retries_of
from greenroom_interview.coaching.schedule import Attempt
from greenroom_interview.record import InterviewRecord

OWN_TOPIC = "own:"
"""Begins the id of a topic that is not the bank's. Its name follows."""
PAGE_SIZE = 100
LOADS_AT_ONCE = 8
REMEMBERED_INTERVIEWS = 20_000
REMEMBERED_SECONDS = 24 * 3600

Stamp = tuple[str, int]


class Attempts:
    def __init__(self, interviews: Interviews) -> None:
        self._interviews = interviews
        # An interview only ever gains turns and records, so its last turn and their count show any change.
        self._known: TTLCache[tuple[str, str], tuple[Stamp, list[Attempt]]] = TTLCache(
            REMEMBERED_INTERVIEWS, REMEMBERED_SECONDS
        )

    async def of(self, user_id: str) -> list[Attempt]:
        attempts, token, slots = [], "", asyncio.Semaphore(LOADS_AT_ONCE)
        while True:
            page, token = await self._interviews.page(user_id, PAGE_SIZE, token)
            started = (listed for listed in page if listed.view.sequence)
            for found in await asyncio.gather(*(self._in(user_id, listed, slots) for listed in started)):
                attempts += found
            if not token:
                return attempts

    def forget(self, user_id: str, interview_id: str) -> None:
        self._known.pop((user_id, interview_id), None)

    def purge(self, user_id: str) -> None:
        for key in [key for key in self._known if key[0] == user_id]:
            self.forget(*key)

    async def _in(self, user_id: str, listed: InterviewRecord, slots: asyncio.Semaphore) -> list[Attempt]:
        stamp = listed.view.head_id, len(listed.view.records)
        known = self._known.get((user_id, listed.id))
        if known and known[0] == stamp:
            return known[1]
        try:
            async with slots:
                interview = await self._interviews.load(user_id, listed.id)
        except NotFound:
            return []  # Deleted since it was listed.
        try:
            attempts = list(attempts_in(interview))
        except Unavailable:
            if interview.view.archive_unreachable:
                raise
            return []  # One damaged interview must not hold up the candidate's next.
        self._known[user_id, listed.id] = stamp, attempts
        return attempts


def attempts_in(interview: InterviewRecord) -> Iterator[Attempt]:
    """One for each main question that was reached, and one for each retry of such a question."""

    def attempt(number: int, at: datetime, score: int, *, retry: bool) -> Attempt:
        question = interview.materials.questions[number - 1]
        return Attempt(interview.id, question.bank_id or question.text, _topic(question), at, score, retry)

    ended = {turn.flow.main: turn.mark.created_at.ToDatetime(UTC) for turn in interview.turns}
    for total in interview.totals.questions:
        yield attempt(total.number, ended[total.number], total.score, retry=False)
    for turn, retry in retries_of(interview):
        if not turn.flow.follow_ups:
            yield attempt(turn.flow.main, retry.created_at.ToDatetime(UTC), retry.evaluation.score, retry=True)


def _topic(question: stored_pb2.PlannedQuestion) -> str:
    return question.topic_id or OWN_TOPIC + " ".join(question.topic.split())
