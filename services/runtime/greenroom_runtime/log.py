"""The rules of an interview's log of turns, with no I/O.

A log is a chain: each turn names its parent, so two logs that agree at one sequence agree at all before it.
"""

import re
from collections.abc import Iterable, Sequence
from enum import Enum

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.errors import Conflict, GreenroomError, NotFound, Unavailable

FIRST_QUESTION = "1"
_QUESTION_NUMBER = re.compile(r"([0-9]{1,4})(?:-F([0-9]{1,4}))?")


class Verdict(Enum):
    FITS = "the request is for the current question"
    REPLAY = "the request has made its turn already"
    REUSED = "its id has made another turn"
    NOT_READY = "there are no materials"
    FINISHED = "there is no current question"
    BEHIND = "its question has been passed, or never existed"
    AHEAD = "its question has not been reached in this log"


def judge(view: pb.View, intent: pb.Intent) -> Verdict:
    if view.header.preparation != pb.PREPARATION_READY:
        return Verdict.NOT_READY
    if made := mark_of(view, intent):
        return Verdict.REPLAY if made.intent.fingerprint == intent.fingerprint else Verdict.REUSED
    if not view.question_number:
        return Verdict.FINISHED
    if intent.kind == pb.TURN_KIND_FINISH or intent.question_number == view.question_number:
        return Verdict.FITS
    return Verdict.AHEAD if _order(intent.question_number) > _order(view.question_number) else Verdict.BEHIND


def refusal(verdict: Verdict, view: pb.View) -> GreenroomError:
    match verdict:
        case Verdict.REUSED:
            return Conflict("REQUEST_ID_REUSED", "This request_id was used for a different request. Use a new one.")
        case Verdict.FINISHED:
            return Conflict("INTERVIEW_FINISHED", "This interview has ended. Read its report, or start another.")
        case Verdict.NOT_READY if view.header.preparation == pb.PREPARATION_FAILED:
            return Conflict("INTERVIEW_NOT_READY", f"This interview could not be prepared. {view.header.failure}")
        case Verdict.NOT_READY:
            return Conflict("INTERVIEW_NOT_READY", "This interview is still being prepared. Wait until it is READY.")
        case _:
            return Conflict("STALE_QUESTION", f"The current question is {view.question_number}. Answer that one.")


def not_found() -> NotFound:
    return NotFound("INTERVIEW_NOT_FOUND", "You have no interview with this id. List your interviews to find it.")


def recovering() -> Unavailable:
    return Unavailable("RECOVERING", "This interview is being recovered. Send the same request again in a moment.")


def mark_of(view: pb.View, intent: pb.Intent) -> pb.Mark | None:
    return next((mark for mark in view.marks if mark.intent.request_id == intent.request_id), None)


def extend(view: pb.View, turns: Iterable[pb.Turn]) -> list[pb.Turn]:
    """Appends `turns` for as long as each follows the last, and returns those stranded beyond a gap."""
    stranded: list[pb.Turn] = []
    for turn in turns:
        if stranded or (turn.mark.sequence, turn.mark.parent_id) != (len(view.marks) + 1, head_of(view.marks)):
            stranded.append(turn)
        else:
            view.marks.append(turn.mark)
            view.turns.append(turn)
    view.sequence = len(view.marks)
    view.head_id = head_of(view.marks)
    if view.header.preparation == pb.PREPARATION_READY:
        view.question_number = view.marks[-1].next_question_number if view.marks else FIRST_QUESTION
    return stranded


def head_of(marks: Sequence[pb.Mark]) -> str:
    return marks[-1].turn_id if marks else ""


def supersedes(archived: pb.View, hot: pb.View) -> bool:
    """The archive replaces the hot state only if it is ahead or disagrees. Otherwise the unarchived tail stands."""
    return archived.sequence > hot.sequence or head_of(hot.marks[: archived.sequence]) != archived.head_id


def main_question(mark: pb.Mark) -> str:
    return mark.intent.question_number.partition("-")[0]


def thread_start(marks: Sequence[pb.Mark]) -> int:
    """The sequence of the first turn on the question that the last turn belongs to."""
    start = len(marks)
    while start > 1 and main_question(marks[start - 2]) == main_question(marks[-1]):
        start -= 1
    return max(start, 1)


def keep_thread(view: pb.View) -> None:
    """Drops the turns before the last question's."""
    wanted = view.sequence - thread_start(view.marks) + 1
    del view.turns[: max(0, len(view.turns) - wanted)]


def uncounted(attempts: Iterable[pb.Turn], view: pb.View) -> list[pb.Turn]:
    """One displaced turn per request, leaving out requests that count after all."""
    seen = {(mark.intent.request_id, mark.intent.fingerprint) for mark in view.marks}
    kept = []
    for turn in attempts:
        request = (turn.mark.intent.request_id, turn.mark.intent.fingerprint)
        if request not in seen:
            seen.add(request)
            kept.append(turn)
    return kept


def _order(question_number: str) -> tuple[int, int]:
    parts = _QUESTION_NUMBER.fullmatch(question_number)
    return (int(parts[1]), int(parts[2] or 0)) if parts else (0, 0)
