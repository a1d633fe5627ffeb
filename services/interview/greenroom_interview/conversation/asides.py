"""What the interviewer replies when asked to clarify, repeat, hint or wait."""

from collections.abc import Sequence

from greenroom.interview.v1 import stored_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import Conflict
from greenroom_common.text.sentences import sentences
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.record import LoggedTurn
from greenroom_interview.conversation.vetting import may_be_said
from greenroom_interview.domain.limits import MAX_ASIDES_A_QUESTION
from greenroom_interview.scoring.cases import Case, open_points
from greenroom_interview.scoring.evaluator import Judgement
from greenroom_interview.scoring.rubrics import TECHNICAL, rubric_for
from greenroom_interview.texts import look_up, say

MOST_HINTS = 2


def reply_to(judgement: Judgement, case: Case, thread: Sequence[LoggedTurn]) -> tuple[str, int]:
    """The reply, and how many hints it gives. `thread` is the turns on this question so far."""
    if sum(turn.is_aside for turn in thread) >= MAX_ASIDES_A_QUESTION:
        detail = f"A question takes {MAX_ASIDES_A_QUESTION} requests of this kind. Answer it, or pass."
        raise Conflict("TOO_MANY_ASIDES", detail)
    language, tone = case.language, case.tone_name
    match judgement.move:
        case scoring_pb2.MOVE_REPEAT:
            return say(language, f"{tone}.repeat", question=case.asked), 0
        case scoring_pb2.MOVE_CLARIFY:
            return _clarification(judgement, case), 0
        case scoring_pb2.MOVE_HINT:
            hints = _hints(case)[:MOST_HINTS][sum(_hints_in(turn) for turn in thread if turn.is_aside) :]
            return (say(language, f"{tone}.hint", hint=hints[0]), 1) if hints else (say(language, "aside.no_hint"), 0)
    return say(language, f"{tone}.wait"), 0


def was_misheard_for_a_hint(answer: str, thread: Sequence[LoggedTurn]) -> bool:
    """The same words were written before the hint was seen, so they owe it nothing."""
    return bool(answer and thread and thread[-1].content.remark == answer and _hints_in(thread[-1]) > 0)


def _hints_in(turn: LoggedTurn) -> int:
    return formats.load(stored_pb2.StoredScore, turn.mark.summary).hints


def _clarification(judgement: Judgement, case: Case) -> str:
    written = judgement.proposal.strip()
    if judgement.written and may_be_said(written, case, [point.text for point in case.question.key_points]):
        return written
    if case.earlier:
        return say(case.language, "aside.scope_of_follow_up", question=case.asked)
    return case.question.scope or say(case.language, f"aside.scope.{rubric_for(case.question).name}")


def _hints(case: Case) -> list[str]:
    question, language, rubric = case.question, case.language, rubric_for(case.question)
    if question.hints:
        return list(question.hints)
    hints = list(look_up(language, f"aside.hints.{rubric.name}"))
    if rubric is TECHNICAL:
        points = [point.point for point in open_points(case.judged_so_far)] or [
            each.text for each in question.key_points
        ]
        # With one point or one sentence, naming it would be the answer itself.
        if len(parts := points or sentences(question.reference_answer)) > 1:
            hints.append(say(language, "aside.one_part", part=parts[-1] if points else parts[0]))
    return hints
