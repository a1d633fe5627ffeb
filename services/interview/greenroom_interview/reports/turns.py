"""Shows stored turns as clients see them."""

from greenroom.interview.v1 import turn_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.adapters.record import InterviewRecord, LoggedTurn
from greenroom_interview.domain.position import Position
from greenroom_interview.texts import say


def show_turn(turn: LoggedTurn, rescore: scoring_pb2.Evaluation | None = None) -> turn_pb2.Turn:
    mark, content = turn.mark, turn.content
    return turn_pb2.Turn(
        id=mark.turn_id,
        request_id=mark.intent.request_id,
        question_number=mark.intent.question_number,
        skipped=mark.intent.kind == runtime_pb2.TURN_KIND_SKIP and not rescore,
        created_at=mark.created_at,
        question=content.question,
        answer=content.answer or (content.remark if rescore else ""),
        evaluation=rescore or content.evaluation,
        provisional_score=content.evaluation.score if rescore and content.evaluation.evaluator != "none" else None,
        decision=content.decision,
        delivery=content.delivery if content.HasField("delivery") else None,
    )


def show_turns(record: InterviewRecord) -> list[turn_pb2.Turn]:
    return [show_turn(turn, record.rescores.get(turn.mark.turn_id)) for turn in record.turns]


def captioned(language: str, question_number: str, question: str) -> str:
    """A question under the name that a person would give it, since "2-F1" is for programs."""
    position = Position.parse(question_number)
    key = "place.follow_up" if position.follow_ups else "place.question"
    place = say(language, key, number=position.main, nth=position.follow_ups)
    return say(language, "place.asked", place=place, text=question)


def withhold(turn: turn_pb2.Turn, *, exam: bool, question_open: bool) -> turn_pb2.Turn:
    """Takes out of a turn whatever would tell the candidate too much, too soon."""
    evaluation = turn.evaluation
    turn.withheld = exam or (question_open and not evaluation.waiting)
    if exam:
        turn.decision.CopyFrom(turn_pb2.Decision(follow_up=turn.decision.follow_up))
        turn.ClearField("evaluation")
        turn.ClearField("provisional_score")
    elif turn.withheld:
        covered = [point for point in evaluation.points if point.verdict == scoring_pb2.VERDICT_COVERED]
        for field in ("feedback", "missing_points", "points"):
            evaluation.ClearField(field)
        evaluation.points.extend(covered)
        for concern in evaluation.concerns:
            concern.ClearField("explanation")
    return turn
