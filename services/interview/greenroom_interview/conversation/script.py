"""What the interviewer says around the questions. It depends only on the turn, so a replay says the same.

No bridge tells how the answer went, since the marks may be owed, or withheld.
"""

from greenroom.interview.v1 import stored_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom_interview.adapters.record import InterviewRecord, LoggedTurn
from greenroom_interview.domain.position import Position
from greenroom_interview.scoring.cases import tone_name
from greenroom_interview.texts import look_up, say


def greeting(summary: stored_pb2.StoredSummary, first_question: str) -> str:
    lines = [_line(summary, "greeting"), say(summary.language, "sitting.moves"), _line(summary, "first")]
    return _joined(summary, lines, first_question)


def said_after(record: InterviewRecord, turn: LoggedTurn) -> str:
    summary, kind, then = record.summary, turn.mark.intent.kind, Position.parse(turn.mark.next_question_number)
    if kind == runtime_pb2.TURN_KIND_FINISH:
        return goodbye(summary)
    if turn.is_aside or then.follow_ups:
        return turn.content.reply or turn.content.decision.follow_up
    lines = [_line(summary, "passed" if kind == runtime_pb2.TURN_KIND_SKIP else "heard", turn.position.main)]
    if not then.main:
        return _joined(summary, lines, _line(summary, "invitation"))
    before, question = record.materials.questions[then.main - 2 : then.main]
    if then.main == summary.question_count:
        lines.append(say(summary.language, "sitting.last"))
    elif question.kind != before.kind and (
        change := look_up(summary.language, "sitting.change").get(str(question.kind))
    ):
        lines.append(change)
    return _joined(summary, lines, question.text)


def goodbye(summary: stored_pb2.StoredSummary) -> str:
    return _line(summary, "goodbye")


def _line(summary: stored_pb2.StoredSummary, name: str, nth: int = 0) -> str:
    entry = look_up(summary.language, f"{tone_name(summary.tone)}.{name}")
    return str(entry[nth % len(entry)] if isinstance(entry, list) else entry)


def _joined(summary: stored_pb2.StoredSummary, lines: list[str], last: str) -> str:
    return say(summary.language, "space").join([*lines, last])
