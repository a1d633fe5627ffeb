"""The one gate: who may do what to an interview."""

from enum import Enum, auto

from greenroom_common.errors import NotFound


class Action(Enum):
    READ = auto()
    MOVE = auto()
    ATTACH = auto()
    DELETE = auto()


OWNER_MAY = frozenset(Action)


def admit(caller_id: str, action: Action, owner_id: str | None) -> str:
    """Returns the owner's id, under which whatever is written is kept. `owner_id` is None for no such interview.

    Whoever may not is told the same as if there were none. The scripts in Redis let the owner through early, and
    send everyone else here.
    """
    if owner_id is None or action not in (OWNER_MAY if caller_id == owner_id else ()):
        raise not_found()
    return owner_id


def not_found() -> NotFound:
    return NotFound("INTERVIEW_NOT_FOUND", "You have no interview with this id. List your interviews to find it.")
