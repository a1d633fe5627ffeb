"""The one table that says where each event leads.

A position moves only forwards, a step at a time, and nothing moves an interview that has ended. An event that the
table lacks, or that is meant for another position, raises and changes nothing.
"""

from enum import Enum, auto

from greenroom_interview.domain.events import Answer, Aside, Event, Finish, Skip, Submission
from greenroom_interview.domain.position import END, Phase, Position


class Step(Enum):
    STAY = auto()
    NEXT_QUESTION = auto()
    FOLLOW_UP_OR_NEXT_QUESTION = auto()
    END = auto()


TRANSITIONS: dict[tuple[Phase, type[Event]], Step] = {
    (Phase.QUESTION, Answer): Step.FOLLOW_UP_OR_NEXT_QUESTION,
    (Phase.QUESTION, Submission): Step.FOLLOW_UP_OR_NEXT_QUESTION,
    (Phase.QUESTION, Skip): Step.NEXT_QUESTION,
    (Phase.QUESTION, Aside): Step.STAY,
    (Phase.QUESTION, Finish): Step.END,
    (Phase.FOLLOW_UP, Answer): Step.FOLLOW_UP_OR_NEXT_QUESTION,
    (Phase.FOLLOW_UP, Submission): Step.FOLLOW_UP_OR_NEXT_QUESTION,
    (Phase.FOLLOW_UP, Skip): Step.NEXT_QUESTION,
    (Phase.FOLLOW_UP, Aside): Step.STAY,
    (Phase.FOLLOW_UP, Finish): Step.END,
}


class IllegalEvent(Exception):
    """An event does not follow from the ones before it."""


def after(position: Position, event: Event, question_count: int) -> Position:
    step = TRANSITIONS.get((position.phase, type(event)))
    if step is None or not (isinstance(event, Finish) or event.at == position):
        raise IllegalEvent(f"{event} cannot happen at {position.number or 'the end'}.")
    if step is Step.STAY:
        return position
    if step is Step.FOLLOW_UP_OR_NEXT_QUESTION and isinstance(event, Answer) and event.followed_up:
        return Position(position.main, position.follow_ups + 1)
    return END if step is Step.END or position.main >= question_count else Position(position.main + 1)
