"""The arithmetic of an interview's scores. docs/scoring.md explains each rule."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from greenroom.aigateway.v1 import builtin_pb2
from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom_interview import formats
from greenroom_interview.flow import walk

# The candidate has been told what was missing by then, so saying it is worth less than saying it unprompted.
PROMPTED_CREDIT = 0.5


@dataclass(slots=True)
class QuestionTotal:
    number: int
    first_turn: runtime_pb2.Mark
    last_turn: runtime_pb2.Mark
    first_score: int
    regained_share: float = 0.0
    """How much of what the first answer lost its follow-ups have made good, from 0 to 1."""

    @property
    def skipped(self) -> bool:
        return self.first_turn.intent.kind == runtime_pb2.TURN_KIND_SKIP

    @property
    def earned_back(self) -> int:
        return rounded((100 - self.first_score) * self.regained_share * PROMPTED_CREDIT)

    @property
    def score(self) -> int:
        return self.first_score + self.earned_back

    def add_follow_up(self, mark: runtime_pb2.Mark, result: stored_pb2.StoredScore) -> None:
        self.last_turn = mark
        if result.open_count:
            gained = result.covered_count / result.open_count * result.score / 100
            self.regained_share = min(1.0, self.regained_share + gained)
        elif result.score > self.first_score:
            improvement = (result.score - self.first_score) / (100 - self.first_score)
            self.regained_share = max(self.regained_share, improvement)


@dataclass(frozen=True, slots=True)
class Totals:
    questions: list[QuestionTotal]
    """The main questions that were answered or skipped, in order."""

    @property
    def overall_score(self) -> int:
        return mean(question.score for question in self.questions)

    @property
    def skipped_count(self) -> int:
        return sum(question.skipped for question in self.questions)

    @property
    def answered_count(self) -> int:
        return len(self.questions) - self.skipped_count


def fold(marks: Iterable[runtime_pb2.Mark], rescores: Mapping[str, turn_pb2.Evaluation], question_count: int) -> Totals:
    """Totals an interview's turns, using the re-score, by turn id, of any that has one."""
    questions: list[QuestionTotal] = []
    for flow, mark in walk(marks, question_count):
        if mark.intent.kind == runtime_pb2.TURN_KIND_FINISH:
            continue
        result = formats.load(stored_pb2.StoredScore, mark.summary)
        if mark.turn_id in rescores:
            result = summarise(rescores[mark.turn_id], result.open_count)
        if flow.follow_ups:
            questions[-1].add_follow_up(mark, result)
        else:
            questions.append(QuestionTotal(flow.main, mark, mark, result.score))
    return Totals(questions)


def summarise(evaluation: turn_pb2.Evaluation, open_count: int) -> stored_pb2.StoredScore:
    covered = sum(point.verdict == builtin_pb2.VERDICT_COVERED for point in evaluation.points)
    return stored_pb2.StoredScore(score=evaluation.score, covered_count=covered, open_count=open_count)


def rounded(value: float) -> int:
    """Rounds halves up, as someone checking a score by hand would."""
    return math.floor(value + 0.5)


def mean(scores: Iterable[int]) -> int:
    values = list(scores)
    return rounded(sum(values) / len(values)) if values else 0
