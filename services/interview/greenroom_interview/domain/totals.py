"""The arithmetic of an interview's scores. docs/scoring.md explains each rule."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from greenroom_interview.domain.events import Answer, Aside, Event, Score, Skip
from greenroom_interview.domain.flow import after
from greenroom_interview.domain.position import START, Position

# What a follow-up had to draw out is worth less than what was said unprompted.
PROMPTED_CREDIT = 0.5
MISTAKE_CEILING, GRAVE_CEILING = 59, 20
HINT_COST = 15


@dataclass(slots=True)
class QuestionTotal:
    number: int
    first_score: int
    skipped: bool = False
    marked: bool = True
    """False while the first answer's marks are owed. The question then counts as answered, but is in no mean."""
    regained_share: float = 0.0
    """How much of what the first answer lost its follow-ups have made good, from 0 to 1."""
    proven: bool = True
    """Whether the score may count as mastery."""
    ceiling: int = 100
    hint_count: int = 0

    @property
    def earned_back(self) -> int:
        return max(0, self.score - self.first_score)

    @property
    def score(self) -> int:
        regained = rounded((100 - self.first_score) * self.regained_share * PROMPTED_CREDIT)
        return min(self.ceiling, self.first_score + regained)

    def ceiling_after(self, hint_count: int) -> int:
        """A hint for a follow-up takes nothing that was already earned."""
        return min(self.ceiling, max(self.score, 100 - HINT_COST * hint_count))

    def heed(self, answer: Answer, hint_count: int) -> None:
        """Applies what an answer's concerns and the hints before it cost."""
        score, self.hint_count = answer.score, hint_count
        self.ceiling = self.ceiling_after(hint_count) if answer.at.follow_ups else 100 - HINT_COST * hint_count
        self.proven = self.proven and score is not None and not score.unproven and not hint_count
        if score and (score.grave or (score.worrying and answer.at.follow_ups)):
            self.ceiling = min(self.ceiling, GRAVE_CEILING if score.grave else MISTAKE_CEILING)

    def add_follow_up(self, score: Score) -> None:
        if score.open_count:
            gained = score.covered_count / score.open_count * score.value / 100
            self.regained_share = min(1.0, self.regained_share + gained)
        elif score.value > self.first_score:
            improvement = (score.value - self.first_score) / (100 - self.first_score)
            self.regained_share = max(self.regained_share, improvement)


@dataclass(frozen=True, slots=True)
class Totals:
    questions: list[QuestionTotal]
    """The main questions that were answered or skipped, in order."""
    position: Position
    most_score: int = 100
    """The most that the open question can still earn."""
    hint_count: int = 0
    """How many hints the open question has had."""

    @property
    def overall_score(self) -> int:
        return mean(question.score for question in self.questions if question.marked)

    @property
    def skipped_count(self) -> int:
        return sum(question.skipped for question in self.questions)

    @property
    def answered_count(self) -> int:
        return len(self.questions) - self.skipped_count


def add_up(events: Iterable[Event], question_count: int) -> Totals:
    """Raises IllegalEvent if one is missing, doubled or out of place."""
    position, questions, hints = START, list[QuestionTotal](), Counter[int]()
    for event in events:
        position = after(position, event, question_count)
        if isinstance(event, Answer | Aside):
            hints[event.at.main] += event.hints
        match event:
            case Skip(at) if not at.follow_ups:
                questions.append(QuestionTotal(at.main, 0, skipped=True, hint_count=hints[at.main]))
            case Answer(at, score):
                if not at.follow_ups:
                    questions.append(QuestionTotal(at.main, score.value if score else 0, marked=score is not None))
                questions[-1].heed(event, hints[at.main])
                if at.follow_ups and score and questions[-1].marked:
                    questions[-1].add_follow_up(score)
    taken = hints[position.main]
    most_score = questions[-1].ceiling_after(taken) if position.follow_ups else 100 - HINT_COST * taken
    return Totals(questions, position, most_score if position.main else 0, taken)


def rounded(value: float) -> int:
    """Rounds halves up, as someone checking a score by hand would."""
    return math.floor(value + 0.5)


def mean(scores: Iterable[int]) -> int:
    values = list(scores)
    return rounded(sum(values) / len(values)) if values else 0
