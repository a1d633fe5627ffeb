"""Where an interview stands."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from greenroom_common.errors import InvalidInput

_NUMBER = re.compile(r"([1-9][0-9]{0,3})(?:-F([1-9][0-9]?))?")


class Phase(Enum):
    QUESTION = auto()
    FOLLOW_UP = auto()
    ENDED = auto()


@dataclass(frozen=True, slots=True)
class Position:
    main: int
    """The main question's number, from 1; 0 once the interview has ended."""
    follow_ups: int = 0
    """How many follow-ups the main question has had, the current one included."""

    @classmethod
    def of_question(cls, number: str) -> "Position":
        if not (parts := _NUMBER.fullmatch(number)):
            detail = 'Give the current question\'s number, such as "2" or "2-F1".'
            raise InvalidInput("INVALID_QUESTION_NUMBER", detail)
        return cls(int(parts[1]), int(parts[2] or 0))

    @classmethod
    def parse(cls, number: str) -> "Position":
        return cls.of_question(number) if number else END

    @property
    def number(self) -> str:
        """How the API and the runtime spell it: "2", "2-F1", or nothing for the end."""
        return f"{self.main}-F{self.follow_ups}" if self.follow_ups else str(self.main or "")

    @property
    def phase(self) -> Phase:
        return Phase.FOLLOW_UP if self.follow_ups else Phase.QUESTION if self.main else Phase.ENDED


START, END = Position(1), Position(0)
