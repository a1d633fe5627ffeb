"""What the bank holds. An area groups topics, a topic groups questions, and a profession groups areas."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Level = Literal["junior", "mid", "senior"]
Kind = Literal["technical", "behavioural", "general"]

LEVELS: tuple[Level, ...] = ("junior", "mid", "senior")
EVERY_PROFESSION = "any"


@dataclass(frozen=True)
class KeyPoint:
    text: str
    essential: bool


@dataclass(frozen=True)
class FollowUp:
    text: str
    points: tuple[int, ...]
    """The key points that it probes, counted from 0."""


@dataclass(frozen=True)
class BankQuestion:
    """A question in one language. Its translation has the same id, and the same points in the same order."""

    id: str
    topic: str
    level: Level
    kind: Kind
    text: str
    key_points: tuple[KeyPoint, ...]
    model_answer: str
    follow_ups: tuple[FollowUp, ...]
    scope: str
    """What to say when asked what is meant."""
    hints: tuple[str, ...]
    misconceptions: tuple[str, ...]


@dataclass(frozen=True)
class Area:
    id: str
    name: str
    profession: str
    titles: tuple[str, ...]
    occupations: tuple[str, ...]
    """How the O*NET codes of its jobs begin."""


@dataclass(frozen=True)
class Topic:
    id: str
    name: str
    areas: tuple[Area, ...]
    """Its own area first, then others whose candidates may be asked about it."""
    terms: tuple[str, ...]
    needs_mention: bool
    """A job title does not imply it: a backend engineer need not know Java."""
    questions: tuple[BankQuestion, ...]


@dataclass(frozen=True)
class Bank:
    """The whole bank in one language, by id."""

    areas: Mapping[str, Area]
    topics: Mapping[str, Topic]
    questions: Mapping[str, BankQuestion]
