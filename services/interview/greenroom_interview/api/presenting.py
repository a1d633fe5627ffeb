"""Turns what is stored into what clients see. Key points and model answers stay hidden until they are answered."""

from contextlib import suppress

from greenroom.interview.v1 import interview_pb2, stored_pb2, turn_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.errors import Unavailable
from greenroom_interview.adapters.record import InterviewRecord, LoggedTurn
from greenroom_interview.domain.position import START, Position


def show_after(record: InterviewRecord, turn: LoggedTurn) -> interview_pb2.Interview:
    """The interview just after a turn. It depends on nothing that changes later, so a replay equals the first reply."""
    interview = _heading(record)
    interview.answered_count = turn.content.answered_count
    if number := turn.mark.next_question_number:
        interview.state = interview_pb2.INTERVIEW_STATE_IN_PROGRESS
        interview.question.CopyFrom(_question(record, number, turn.content))
    else:
        interview.state = interview_pb2.INTERVIEW_STATE_FINISHED
        interview.complete = turn.mark.intent.kind != runtime_pb2.TURN_KIND_FINISH
    return interview


def show_listed(record: InterviewRecord) -> interview_pb2.Interview:
    interview = _heading(record)
    interview.state = _state(record)
    interview.error = record.view.header.failure
    with suppress(Unavailable):  # One interview with a gap in its turns must not take a whole list down.
        if record.totals.questions:
            # Once it has ended the score is taken for a grade, which needs every mark.
            marked = [question.marked for question in record.totals.questions]
            if not record.under_exam and (all(marked) if record.finished else any(marked)):
                interview.overall_score = record.totals.overall_score
            interview.answered_count = record.totals.answered_count
            interview.complete = record.complete
    return interview


def show_current(record: InterviewRecord) -> interview_pb2.Interview:
    interview = show_listed(record)
    if number := record.view.question_number:
        last = record.turns[-1].content if record.turns else stored_pb2.StoredTurn()
        interview.question.CopyFrom(_question(record, number, last))
        interview.pending_answer = record.view.pending_answer
    elif record.opening:
        interview.question.CopyFrom(
            interview_pb2.Question(number=START.number, text=record.opening, source=turn_pb2.Source())
        )
    return interview


def _state(record: InterviewRecord) -> interview_pb2.InterviewState.ValueType:
    if record.view.header.preparation == runtime_pb2.PREPARATION_FAILED:
        return interview_pb2.INTERVIEW_STATE_FAILED
    if not record.prepared:
        return interview_pb2.INTERVIEW_STATE_PREPARING
    if record.finished:
        return interview_pb2.INTERVIEW_STATE_FINISHED
    return interview_pb2.INTERVIEW_STATE_IN_PROGRESS if record.view.sequence else interview_pb2.INTERVIEW_STATE_READY


def _heading(record: InterviewRecord) -> interview_pb2.Interview:
    summary = record.summary
    return interview_pb2.Interview(
        id=record.id,
        created_at=record.view.header.created_at,
        title=summary.title,
        language=summary.language,
        level=summary.level,
        question_count=summary.question_count,
        max_follow_ups=summary.max_follow_ups,
        exam_mode=summary.exam_mode,
        tone=summary.tone or turn_pb2.TONE_NEUTRAL,
        format=summary.format or turn_pb2.INTERVIEW_FORMAT_MIXED,
        notice=summary.notice,
        resume_id=summary.resume_id,
        job_id=summary.job_id,
    )


def _question(record: InterviewRecord, number: str, last: stored_pb2.StoredTurn) -> interview_pb2.Question:
    position = Position.parse(number)
    main = record.materials.questions[position.main - 1]
    text, source = main.text, main.source
    if position.follow_ups:
        # The reason for a follow-up tells how the answer went.
        text, reason = last.decision.follow_up, "" if record.summary.exam_mode else last.decision.reason
        source = turn_pb2.Source(origin=turn_pb2.ORIGIN_ANSWER, reason=reason)
    question = interview_pb2.Question(number=number, text=text, kind=main.kind, topic=main.topic, source=source)
    if source.origin == turn_pb2.ORIGIN_LIBRARY:
        question.source.ClearField("quote")
    return question
