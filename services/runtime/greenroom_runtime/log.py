"""The rules of an interview's log of turns, with no I/O.

A log is a chain: each turn names its parent, so two logs that agree at one sequence agree at all before it.
"""

from collections.abc import Iterable, Sequence
from enum import Enum

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.errors import Conflict, GreenroomError, Unavailable

FIRST_QUESTION = "1"


class Fit(Enum):
    FITS = "the request is for the current question"
    REPLAY = "the request has made its turn already"
    REUSED = "its id has made another turn"
    NOT_READY = "there are no materials"
    FINISHED = "there is no current question"
    BEHIND = "its question has been passed"
    AHEAD = "its question has not been reached in this log, and may never be"


def fit_of(view: pb.View, intent: pb.Intent) -> Fit:
    if view.header.preparation != pb.PREPARATION_READY:
        return Fit.NOT_READY
    if made := mark_of(view, intent):
        return Fit.REPLAY if made.intent.fingerprint == intent.fingerprint else Fit.REUSED
    if not view.question_number:
        return Fit.FINISHED
    if intent.kind == pb.TURN_KIND_FINISH or intent.question_number == view.question_number:
        return Fit.FITS
    passed = any(mark.intent.question_number == intent.question_number for mark in view.marks)
    return Fit.BEHIND if passed else Fit.AHEAD


def refusal(fit: Fit, view: pb.View) -> GreenroomError:
    match fit:
        case Fit.REUSED:
            return Conflict("REQUEST_ID_REUSED", "This request_id was used for a different request. Use a new one.")
        case Fit.FINISHED:
            return Conflict("INTERVIEW_FINISHED", "This interview has ended. Read its report, or start another.")
        case Fit.NOT_READY if view.header.preparation == pb.PREPARATION_FAILED:
            return Conflict("INTERVIEW_NOT_READY", f"This interview could not be prepared. {view.header.failure}")
        case Fit.NOT_READY:
            return Conflict("INTERVIEW_NOT_READY", "This interview is still being prepared. Wait until it is READY.")
        case _:
            return Conflict("STALE_QUESTION", f"The current question is {view.question_number}. Answer that one.")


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


def thread_start(marks: Sequence[pb.Mark]) -> int:
    """The sequence of the last turn that opened a thread."""
    return next((mark.sequence for mark in reversed(marks) if mark.opens_thread), 1)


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
