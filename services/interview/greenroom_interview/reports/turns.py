"""Shows stored turns as clients see them."""

from greenroom.interview.v1 import turn_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.adapters.record import InterviewRecord, LoggedTurn


def show_turn(turn: LoggedTurn, rescore: scoring_pb2.Evaluation | None = None) -> turn_pb2.Turn:
    mark, content = turn.mark, turn.content
    return turn_pb2.Turn(
        id=mark.turn_id,
        request_id=mark.intent.request_id,
        question_number=mark.intent.question_number,
        skipped=mark.intent.kind == runtime_pb2.TURN_KIND_SKIP,
        created_at=mark.created_at,
        question=content.question,
        answer=content.answer,
        evaluation=rescore or content.evaluation,
        provisional_score=content.evaluation.score if rescore else None,
        decision=content.decision,
        delivery=content.delivery if content.HasField("delivery") else None,
    )


def show_turns(record: InterviewRecord) -> list[turn_pb2.Turn]:
    return [show_turn(turn, record.rescores.get(turn.mark.turn_id)) for turn in record.turns]
