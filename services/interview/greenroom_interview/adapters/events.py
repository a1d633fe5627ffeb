"""Reads the runtime's marks as the domain's events."""

from collections.abc import Iterable, Iterator, Mapping

from greenroom.interview.v1 import stored_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.adapters import formats
from greenroom_interview.domain.events import Answer, Aside, Event, Finish, Score, Skip
from greenroom_interview.domain.position import Position

GRAVE = (scoring_pb2.CONCERN_KIND_UNSAFE, scoring_pb2.CONCERN_KIND_DISHONEST, scoring_pb2.CONCERN_KIND_ABUSIVE)


def events_of(marks: Iterable[runtime_pb2.Mark], rescores: Mapping[str, scoring_pb2.Evaluation]) -> Iterator[Event]:
    """An answer carries its re-score, by turn id, if it has one. A pass that has one was a misheard answer."""
    for mark in marks:
        at = Position.parse(mark.intent.question_number)
        kind, stored = mark.intent.kind, formats.load(stored_pb2.StoredScore, mark.summary)
        if kind == runtime_pb2.TURN_KIND_FINISH:
            yield Finish()
        elif kind == runtime_pb2.TURN_KIND_ASIDE:
            yield Aside(at, stored.hints)
        elif kind == runtime_pb2.TURN_KIND_SKIP and mark.turn_id not in rescores:
            yield Skip(at)
        else:
            now = summarise(rescores[mark.turn_id], stored.open_count) if mark.turn_id in rescores else stored
            score = Score(now.score, now.covered_count, now.open_count, now.unproven, now.grave, now.worrying)
            followed_up = bool(Position.parse(mark.next_question_number).follow_ups)
            yield Answer(at, None if now.waiting else score, followed_up, stored.hints)


def summarise(evaluation: scoring_pb2.Evaluation, open_count: int) -> stored_pb2.StoredScore:
    covered = sum(point.verdict == scoring_pb2.VERDICT_COVERED for point in evaluation.points)
    return stored_pb2.StoredScore(
        score=evaluation.score,
        covered_count=covered,
        open_count=open_count,
        waiting=evaluation.waiting,
        unproven=evaluation.rough or evaluation.provisional or bool(evaluation.concerns),
        worrying=bool(evaluation.concerns),
        grave=any(concern.kind in GRAVE for concern in evaluation.concerns),
    )
