"""Reads a candidate's attempts from their interviews. Nothing is stored, so what is deleted stops counting at once."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from greenroom.interview.v1 import stored_pb2
from greenroom_common.errors import Unavailable
from greenroom_interview.adapters import attached
from greenroom_interview.adapters.events import summarise
from greenroom_interview.adapters.record import InterviewRecord
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.coaching.progress.schedule import Attempt
from greenroom_interview.domain.position import Position

OWN_TOPIC = "own:"
"""Begins the id of a topic that is not the bank's. Its name follows."""


async def attempts_of(interviews: Interviews, user_id: str) -> list[Attempt]:
    attempts = []
    async for interview in interviews.every(user_id, with_practice=True):
        with suppress(Unavailable):  # One damaged interview must not hold up the candidate's next.
            attempts += list(_attempts_in(interview))
    return attempts


def _attempts_in(interview: InterviewRecord) -> Iterator[Attempt]:
    """One for each main question that was reached, and one for each retry of such a question."""

    def attempt(number: int, at: datetime, score: int, *, retry: bool, proven: bool) -> Attempt:
        question = interview.materials.questions[number - 1]
        return Attempt(interview.id, question.bank_id or question.text, topic_of(question), at, score, retry, proven)

    if interview.under_exam:
        return
    turns = [(Position.parse(mark.intent.question_number), mark) for mark in interview.view.marks]
    last_turns = {at.main: mark for at, mark in turns}
    for total in interview.totals.questions:
        if total.marked:
            at = last_turns[total.number].created_at.ToDatetime(UTC)
            yield attempt(total.number, at, total.score, retry=False, proven=total.proven)
    numbers = {mark.turn_id: at.main for at, mark in turns if not at.follow_ups}
    for record in attached.of_type(interview.view.records, attached.RETRY):
        score = summarise(interview.retry_in(record).evaluation, 0)
        if (number := numbers.get(record.turn_id)) and not score.waiting:
            yield attempt(number, record.created_at.ToDatetime(UTC), score.score, retry=True, proven=not score.unproven)


def topic_of(question: stored_pb2.PlannedQuestion) -> str:
    return question.topic_id or OWN_TOPIC + " ".join(question.topic.split())
