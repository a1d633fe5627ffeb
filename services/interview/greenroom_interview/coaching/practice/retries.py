"""Another go at a question, compared with the answer given in the interview."""

from dataclasses import dataclass, replace

from greenroom.interview.v1 import practice_pb2, stored_coaching_pb2, stored_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import Conflict
from greenroom_interview.adapters import attached, formats
from greenroom_interview.adapters.record import InterviewRecord, LoggedTurn
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.domain import limits
from greenroom_interview.scoring.cases import Case, case_at
from greenroom_interview.scoring.evaluator import Asker, Evaluator, can_be_bettered
from greenroom_interview.scoring.rubrics import rubric_for

MAX_RETRIES = 200


@dataclass(frozen=True)
class Retries:
    interviews: Interviews
    evaluator: Evaluator

    async def retry(self, request: practice_pb2.RetryQuestionRequest) -> practice_pb2.Retry:
        limits.check_move(request.question_number, request.request_id)
        limits.check_answer(request.text)
        interview = await self.interviews.load(request.caller.user_id, request.id)
        turn = closed_turn(interview, request.question_number)
        request_id = request.request_id or attached.digest(f"{request.question_number} {request.text}")
        key = attached.RETRY + request_id
        earlier = attached.by_key(interview, attached.RETRY)
        if (record := earlier.get(key)) is None:
            if len(earlier) >= MAX_RETRIES:
                raise Conflict("TOO_MANY_RETRIES", f"An interview takes {MAX_RETRIES} retries. Start a new one.")
            case = _on_the_same_points(case_at(interview, turn.position, request.text), interview.evaluation_of(turn))
            evaluation = (await self.evaluator.evaluate(case, Asker(request.caller, interview.id))).evaluation
            retry = practice_pb2.Retry(
                question_number=request.question_number,
                answer=request.text,
                evaluation=evaluation,
                request_id=request_id,
            )
            content = formats.dump(stored_coaching_pb2.StoredRetry(retry=retry))
            kind, turn_id = runtime_pb2.RECORD_KIND_RETRY, turn.mark.turn_id
            new = runtime_pb2.Record(key=key, kind=kind, turn_id=turn_id, content=content)
            new.provisional = can_be_bettered(evaluation)
            record = await self.interviews.attach(request.caller.user_id, interview.id, new)
        retry = _compared(interview, record, turn)
        if (retry.question_number, retry.answer) != (request.question_number, request.text):
            raise attached.request_id_reused()
        return retry


def closed_turn(interview: InterviewRecord, question_number: str) -> LoggedTurn:
    """The turn on a question that the interview has left behind."""
    if interview.under_exam:
        raise Conflict("EXAM_IN_PROGRESS", "An exam shows no score until it has ended. Finish it first.")
    for turn in interview.turns:
        if turn.mark.intent.question_number == question_number:
            if turn.position.main == interview.position.main:
                raise Conflict("QUESTION_STILL_OPEN", "Answer or skip this question's follow-up first.")
            return turn
    raise Conflict("QUESTION_NOT_REACHED", f"Question {question_number} has not been answered or skipped.")


def retries_of(interview: InterviewRecord) -> list[practice_pb2.Retry]:
    turns = {turn.mark.turn_id: turn for turn in interview.turns}
    return [
        _compared(interview, record, turn)
        for record in attached.by_key(interview, attached.RETRY).values()
        if (turn := turns.get(record.turn_id))
    ]


def _on_the_same_points(case: Case, original: scoring_pb2.Evaluation) -> Case:
    """Given no key points, a model names its own, differently each time, and nothing could be compared."""
    if case.key_points or case.earlier or not original.prompt_version:
        return case
    question = stored_pb2.PlannedQuestion()
    question.CopyFrom(case.question)
    question.key_points.extend(scoring_pb2.KeyPoint(text=p.point, essential=p.essential) for p in original.points)
    return replace(case, question=question) if rubric_for(question) is rubric_for(case.question) else case


def _compared(interview: InterviewRecord, record: runtime_pb2.Record, turn: LoggedTurn) -> practice_pb2.Retry:
    retry, original = interview.retry_in(record), interview.evaluation_of(turn)
    retry.created_at.CopyFrom(record.created_at)
    retry.original_score = original.score
    was_covered = {point.point: point.verdict == scoring_pb2.VERDICT_COVERED for point in original.points}
    for point in retry.evaluation.points:
        covered = point.verdict == scoring_pb2.VERDICT_COVERED
        # A point that the original was not judged on is neither gained nor lost, unless there was no answer at all.
        before = was_covered.get(point.point, covered and original.score > 0)
        if covered != before:
            (retry.gained_points if covered else retry.lost_points).append(point.point)
    return retry
