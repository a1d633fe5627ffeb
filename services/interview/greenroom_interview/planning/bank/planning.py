"""Turns the bank's picks into an interview's planned questions."""

from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.bank.model import Level
from greenroom_interview.planning.bank.picking import Pick

LEVELS: dict[int, Level] = {turn_pb2.LEVEL_JUNIOR: "junior", turn_pb2.LEVEL_MID: "mid", turn_pb2.LEVEL_SENIOR: "senior"}
KINDS = {
    "technical": scoring_pb2.QUESTION_KIND_TECHNICAL,
    "behavioural": scoring_pb2.QUESTION_KIND_BEHAVIOURAL,
    "general": scoring_pb2.QUESTION_KIND_GENERAL,
}
ORIGINS = {
    "resume": turn_pb2.ORIGIN_RESUME,
    "advert": turn_pb2.ORIGIN_JOB,
    "review": turn_pb2.ORIGIN_REVIEW,
    "general": turn_pb2.ORIGIN_BANK,
}


def planned(pick: Pick, language: str) -> stored_pb2.PlannedQuestion:
    """The source's `reason` is left for the caller to word."""
    question = pick.question
    return stored_pb2.PlannedQuestion(
        text=question.text,
        kind=KINDS[question.kind],
        topic=load_bank(language).topics[question.topic].name,
        source=turn_pb2.Source(origin=ORIGINS[pick.reason], quote=pick.line),
        key_points=[scoring_pb2.KeyPoint(text=point.text, essential=point.essential) for point in question.key_points],
        misconceptions=question.misconceptions,
        reference_answer=question.model_answer,
        follow_ups=[
            stored_pb2.PlannedFollowUp(text=follow_up.text, key_point_indexes=follow_up.points)
            for follow_up in question.follow_ups
        ],
        scope=question.scope,
        hints=question.hints,
        bank_id=question.id,
        topic_id=question.topic,
    )
