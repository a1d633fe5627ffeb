"""Works out, from a candidate's attempts alone, what they have mastered and when each topic is due."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from fsrs import Card, Rating, Scheduler

from greenroom_interview.domain.totals import mean

RATINGS = ((90, Rating.Easy), (75, Rating.Good), (60, Rating.Hard), (0, Rating.Again))
MASTERY_SCORE = 80
# Any sooner, a retry shows that the feedback was read, not that it was learned.
RECALL_GAP = timedelta(hours=12)
# So that what is due "in a day" is there the next evening, even if that starts a little earlier.
EARLY = timedelta(hours=4)

# Without fuzzing, equal attempts give equal dates on every replica.
_scheduler = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)


@dataclass(frozen=True, slots=True)
class Attempt:
    interview_id: str
    question: str
    """Its id in the bank, or else its text."""
    topic: str
    at: datetime
    score: int
    retry: bool = False
    proven: bool = True
    """False for a score that is rough or provisional, or an answer that raised a concern."""


@dataclass(frozen=True, slots=True)
class Sitting:
    """One interview's questions on a topic, or one day's retries of them."""

    interview_id: str
    at: datetime
    score: int
    retry: bool


def sittings_by_topic(attempts: Iterable[Attempt]) -> dict[str, list[Sitting]]:
    """Oldest first. Of a day's retries of one question, the last counts."""
    groups: defaultdict[tuple[object, ...], dict[str, Attempt]] = defaultdict(dict)
    for attempt in _in_order(attempts):
        groups[attempt.topic, attempt.interview_id, attempt.retry and attempt.at.date()][attempt.question] = attempt
    sittings = defaultdict(list)
    for group in groups.values():
        last = _in_order(group.values())[-1]
        score = mean(attempt.score for attempt in group.values())
        sittings[last.topic].append(Sitting(last.interview_id, last.at, score, last.retry))
    return {topic: sorted(each, key=lambda sitting: sitting.at) for topic, each in sittings.items()}


def due_at(sittings: Sequence[Sitting]) -> datetime:
    """A topic that was just failed is due at once."""
    card = Card(card_id=0, due=sittings[0].at)
    for sitting in sittings:
        rating = next((rating for least, rating in RATINGS if sitting.score >= least), Rating.Again)
        card, _ = _scheduler.review_card(card, min(rating, Rating.Good) if sitting.retry else rating, sitting.at)
    return sittings[-1].at if rating == Rating.Again else card.due - EARLY


def mastered(attempts: Iterable[Attempt]) -> set[str]:
    """The questions whose latest attempt from memory scored well."""
    last_seen: dict[str, datetime] = {}
    latest: dict[str, Attempt] = {}
    for attempt in _in_order(attempts):
        if not attempt.retry or attempt.at - last_seen.get(attempt.question, attempt.at) >= RECALL_GAP:
            latest[attempt.question] = attempt
        last_seen[attempt.question] = attempt.at
    return {question for question, attempt in latest.items() if attempt.proven and attempt.score >= MASTERY_SCORE}


def _in_order(attempts: Iterable[Attempt]) -> list[Attempt]:
    return sorted(attempts, key=lambda attempt: (attempt.at, attempt.interview_id, attempt.question))
