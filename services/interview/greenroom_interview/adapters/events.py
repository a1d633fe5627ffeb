"""Reads the runtime's marks as the domain's events."""

from collections.abc import Iterable, Iterator, Mapping

from greenroom.interview.v1 import stored_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.adapters import formats
from greenroom_interview.domain.events import Answer, Event, Finish, Score, Skip
from greenroom_interview.domain.position import Position

GRAVE = (scoring_pb2.CONCERN_KIND_UNSAFE, scoring_pb2.CONCERN_KIND_DISHONEST, scoring_pb2.CONCERN_KIND_ABUSIVE)


def events_of(marks: Iterable[runtime_pb2.Mark], rescores: Mapping[str, scoring_pb2.Evaluation]) -> Iterator[Event]:
    """An answer carries its re-score, by turn id, if it has one."""
    for mark in marks:
        at = Position.parse(mark.intent.question_number)
        if mark.intent.kind != runtime_pb2.TURN_KIND_ANSWER:
            yield Skip(at) if mark.intent.kind == runtime_pb2.TURN_KIND_SKIP else Finish()
            continue
        stored = formats.load(stored_pb2.StoredScore, mark.summary)
        if mark.turn_id in rescores:
            stored = summarise(rescores[mark.turn_id], stored.open_count)
        score = Score(stored.score, stored.covered_count, stored.open_count, stored.unproven, stored.grave)
        followed_up = bool(Position.parse(mark.next_question_number).follow_ups)
        yield Answer(at, None if stored.waiting else score, followed_up)


def summarise(evaluation: scoring_pb2.Evaluation, open_count: int) -> stored_pb2.StoredScore:
    covered = sum(point.verdict == scoring_pb2.VERDICT_COVERED for point in evaluation.points)
    return stored_pb2.StoredScore(
        score=evaluation.score,
        covered_count=covered,
        open_count=open_count,
        waiting=evaluation.waiting,
        unproven=evaluation.rough or evaluation.provisional or bool(evaluation.concerns),
        grave=any(concern.kind in GRAVE for concern in evaluation.concerns),
    )
