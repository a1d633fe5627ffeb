"""The parts that a document is cut into."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

SUMMARY = 6
"""The level of the line that opens a folded part."""
BOLD = 7
"""The level of a line that stands out only by being bold."""


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, heading or list item. One with no text separates paragraphs."""

    text: str
    level: int = 0
    """A heading's depth from 1; 0 for body text."""
    page: int = 0
    page_count: int = 0
    code: bool = False
    spaced: str = ""
    """The text with a tab at each wide gap and for an indent, if it has any."""
    is_guess: bool = False
    """Whether its level rests only on its being a short line after a gap."""
    link: bool = False
    """Whether all its words are a link, as in a list of contents."""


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
    guidance: str = ""
    """Advice on answering, which is no answer itself."""


@dataclass
class Entry:
    """A post, a project or a course of study."""

    title: str = ""
    employer: str = ""
    dates: str = ""
    place: str = ""
    claims: list[str] = field(default_factory=list)


@dataclass
class Structure:
    """What a resume or an advert says. The contract's message of this name describes each field."""

    title: str = ""
    level: str = ""
    posts: list[Entry] = field(default_factory=list)
    projects: list[Entry] = field(default_factory=list)
    education: list[Entry] = field(default_factory=list)
    skills: list[str] = field(default_factory=list)
    requirements: list[str] = field(default_factory=list)
    eligibility: list[str] = field(default_factory=list)
