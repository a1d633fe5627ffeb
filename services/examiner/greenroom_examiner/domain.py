"""What is asked of the examiner, whichever engine runs it."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from greenroom_common.errors import InvalidInput, RateLimited, Unavailable

Floats = NDArray[np.float32]
MAX_TOKENS = 24_576
"""Holds an answer of 20,000 Chinese characters."""


class Ending(NamedTuple):
    user: str = ""
    """The rest of the user's message."""
    reply: str = ""
    """How the reply begins."""


@dataclass(frozen=True)
class Prompt:
    variants: list[list[int]]
    """The tokens, with each ending."""
    system_length: int
    spans: list[range]
    """Tokens of the first variant whose mean states are wanted."""


class Priority(IntEnum):
    INTERACTIVE = 0
    AHEAD = 1
    BACKGROUND = 2


@dataclass(frozen=True)
class Order:
    owner: str
    priority: Priority
    deadline: float
    """By `time.monotonic`."""
    draft_key: str = ""


class Reading(NamedTuple):
    states: list[Floats]
    span_states: list[Floats]
    tokens_read: int


class Engine(Protocol):
    quantisation: str

    async def read(self, prompt: Prompt, order: Order) -> Reading: ...

    def read_ahead(self, prompt: Prompt, order: Order) -> None: ...

    def write(self, prompt: Prompt, max_tokens: int, order: Order) -> AsyncGenerator[list[int]]:
        """Yields all the tokens written so far."""

    def forget(self, owner: str) -> None: ...


def not_ready(detail: str) -> Unavailable:
    return Unavailable("EXAMINER_NOT_READY", detail)


def busy(seconds: float) -> RateLimited:
    detail = f"The examiner would need about {max(seconds, 1):.0f} s for this, which is longer than was allowed."
    return RateLimited("EXAMINER_BUSY", detail, retry_after_seconds=seconds)


def too_long(tokens: int, most: int) -> InvalidInput:
    return InvalidInput(
        "EXAMINER_TEXT_TOO_LONG", f"The text has {tokens:,} tokens, and the examiner can hold {most:,}."
    )
