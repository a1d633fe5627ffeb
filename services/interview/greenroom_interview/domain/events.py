"""What an interview's log holds."""

from dataclasses import dataclass

from greenroom_interview.domain.position import Position


@dataclass(frozen=True, slots=True)
class Score:
    """What totals need of an evaluation."""

    value: int
    covered_count: int = 0
    open_count: int = 0
    """For a follow-up about key points, how many the first answer left open; otherwise 0."""
    unproven: bool = False
    """Rough, provisional or with a concern."""
    grave: bool = False
    """Something in it was unsafe, dishonest or abusive."""
    worrying: bool = False
    """It raised a concern of any kind."""


@dataclass(frozen=True, slots=True)
class Answer:
    at: Position
    score: Score | None = None
    """None while its marks are owed."""
    followed_up: bool = False
    hints: int = 0
    """-1 if the same words were first misheard as a request for a hint, which then costs nothing."""


class Submission(Answer):
    """Work handed in for a round, such as code. It counts as an answer does."""


@dataclass(frozen=True, slots=True)
class Skip:
    at: Position


@dataclass(frozen=True, slots=True)
class Aside:
    """A request to clarify, repeat, hint or wait, with its reply."""

    at: Position
    hints: int = 0


@dataclass(frozen=True, slots=True)
class Finish:
    """Ends the interview from wherever it stands."""


Event = Answer | Skip | Aside | Finish
