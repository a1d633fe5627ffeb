"""ProgressService, and what a candidate's past means for their next interview."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from google.protobuf.timestamp_pb2 import Timestamp

from greenroom.interview.v1 import progress_pb2 as pb
from greenroom_common.errors import InvalidInput
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.coaching.progress import schedule
from greenroom_interview.coaching.progress.attempts import OWN_TOPIC, attempts_of
from greenroom_interview.domain.limits import check_language
from greenroom_interview.planning.bank.fit import related_topics
from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.bank.model import Bank
from greenroom_interview.planning.history import History
from greenroom_interview.texts import say

LONGEST_HISTORY = 100
MOST_DAYS_AHEAD = 365
WEAK_BELOW, MOST_WEAK_TOPICS = 60, 10


@dataclass(frozen=True)
class ProgressServicer:
    interviews: Interviews
    now: Callable[[], datetime] = lambda: datetime.now(UTC)

    async def GetProgress(self, request: pb.GetProgressRequest, _: object) -> pb.GetProgressResponse:
        check_language(request.language)
        attempts = await attempts_of(self.interviews, request.caller.user_id)
        return await asyncio.to_thread(progress_of, attempts, request.language, self.now())

    async def ListDueTopics(self, request: pb.ListDueTopicsRequest, _: object) -> pb.ListDueTopicsResponse:
        if not 0 <= request.within_days <= MOST_DAYS_AHEAD:
            raise InvalidInput("INVALID_WITHIN_DAYS", f"Set `within_days` from 0 to {MOST_DAYS_AHEAD}.")
        progress = await self.GetProgress(pb.GetProgressRequest(caller=request.caller, language=request.language), _)
        until = self.now() + timedelta(days=request.within_days)
        due = [topic for topic in progress.topics if _is_due(topic, until)]
        return pb.ListDueTopicsResponse(topics=sorted(due, key=lambda topic: topic.due_at.ToNanoseconds()))

    async def ListBankTopics(self, request: pb.ListBankTopicsRequest, _: object) -> pb.ListBankTopicsResponse:
        check_language(request.language)
        bank = await asyncio.to_thread(load_bank, request.language)
        return pb.ListBankTopicsResponse(
            topics=[
                pb.BankTopic(topic=topic.id, name=topic.name, area=area.name, question_count=len(topic.questions))
                for area in bank.areas.values()
                for topic in bank.topics.values()
                if topic.areas[0] == area
            ]
        )

    async def history(self, user_id: str) -> History:
        attempts = await attempts_of(self.interviews, user_id)
        return await asyncio.to_thread(history_of, attempts, self.now()) if attempts else History()


def progress_of(attempts: Sequence[schedule.Attempt], language: str, now: datetime) -> pb.GetProgressResponse:
    bank, mastered = load_bank(language), schedule.mastered(attempts)
    topics = [
        _topic_progress(topic, sittings, bank, mastered, language)
        for topic, sittings in schedule.sittings_by_topic(attempts).items()
    ]
    for topic in topics:
        topic.due = _is_due(topic, now)
    return pb.GetProgressResponse(
        topics=sorted(topics, key=lambda topic: -topic.history[-1].practised_at.ToNanoseconds()),
        practised_questions=sum(not attempt.retry for attempt in attempts),
        mastered_questions=len(mastered & bank.questions.keys()),
    )


def history_of(attempts: Sequence[schedule.Attempt], now: datetime) -> History:
    """A weak topic from outside the bank comes back as the bank's topics on the same subject."""
    bank, topics = load_bank("en"), progress_of(attempts, "en", now).topics
    due = {topic.topic for topic in topics if topic.due and topic.in_bank}
    for topic in topics:
        if topic.due and not topic.in_bank:
            # Practising a related topic since then has paid that debt.
            since = topic.history[-1].practised_at.ToDatetime(UTC)
            related = related_topics(topic.name, bank)
            if not any(each.topic in related and each.at > since for each in attempts):
                due |= related
    in_order = sorted(attempts, key=lambda each: each.at)
    latest = sorted({each.question: each for each in in_order}.values(), key=lambda each: each.at)
    mastered, owed = schedule.mastered(attempts), {topic.topic for topic in topics if topic.due}
    # A failed topic is due at once, but the same question that evening would test only the memory of its feedback.
    rested = {each.question for each in latest if each.topic in owed and now - each.at >= schedule.RECALL_GAP}
    weak = sorted((each for each in topics if each.latest_score < WEAK_BELOW), key=lambda each: each.latest_score)
    return History(
        asked=tuple(each.question for each in latest),
        mastered=frozenset(mastered),
        due_questions=frozenset(rested - mastered),
        due_topics=frozenset(due),
        weak_topics=tuple(topic.name for topic in weak[:MOST_WEAK_TOPICS]),
    )


def _topic_progress(
    topic_id: str, sittings: Sequence[schedule.Sitting], bank: Bank, mastered: set[str], language: str
) -> pb.TopicProgress:
    progress = pb.TopicProgress(
        topic=topic_id,
        name=topic_id.removeprefix(OWN_TOPIC) or say(language, "coach.other_topic"),
        latest_score=sittings[-1].score,
        due_at=_timestamp(schedule.due_at(sittings)),
        history=[
            pb.TopicSitting(
                interview_id=each.interview_id, practised_at=_timestamp(each.at), score=each.score, retry=each.retry
            )
            for each in sittings[-LONGEST_HISTORY:]
        ],
    )
    if topic := bank.topics.get(topic_id):
        progress.name, progress.in_bank, progress.bank_questions = topic.name, True, len(topic.questions)
        progress.mastered_questions = sum(question.id in mastered for question in topic.questions)
    return progress


def _is_due(topic: pb.TopicProgress, by: datetime) -> bool:
    nothing_left_to_ask = topic.in_bank and topic.mastered_questions == topic.bank_questions
    return topic.due_at.ToDatetime(UTC) <= by and not nothing_left_to_ask


def _timestamp(time: datetime) -> Timestamp:
    (stamp := Timestamp()).FromDatetime(time)
    return stamp
