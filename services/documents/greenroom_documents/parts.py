"""The parts that a document is cut into."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, heading or list item. One with no text separates paragraphs."""

    text: str
    level: int = 0
    """A heading's depth from 1; 0 for body text."""
    page: int = 0
    page_count: int = 0
    code: bool = False


def on_page(blocks: Iterable[Block], page: int, page_count: int) -> Iterator[Block]:
    return (replace(block, page=page, page_count=page_count) for block in [*blocks, Block("")])


@dataclass(frozen=True)
class Chunk:
    number: int
    page: int
    heading: str
    text: str


@dataclass(frozen=True)
class Question:
    text: str
    key_points: list[str] = field(default_factory=list)
    reference_answer: str = ""
    topic: str = ""
    chunk: int | None = None
    """The passage that it was found in."""
