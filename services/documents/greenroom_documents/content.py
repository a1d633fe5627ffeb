"""What readers and the parser make of a file."""

from dataclasses import dataclass, field
from pathlib import Path

from greenroom_documents.limits import Limits


class Unreadable(Exception):
    """The file itself is at fault, so trying again cannot help."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason
        self.detail = detail


def damaged(form: str) -> Unreadable:
    return Unreadable("DAMAGED", f"This {form} is damaged or incomplete. Save or export it again and upload that.")


def encrypted(form: str) -> Unreadable:
    return Unreadable("ENCRYPTED", f"This {form} is encrypted. Save a copy without the password and upload that.")


@dataclass(frozen=True)
class Source:
    path: Path
    filename: str
    limits: Limits
    encoding: str = ""

    @property
    def extension(self) -> str:
        return self.filename.rpartition(".")[2].lower()

    def check_pages(self, count: int) -> None:
        if count > self.limits.pages:
            raise Unreadable(
                "TOO_MANY_PAGES",
                f"{self.limits.noun} may have {self.limits.pages:,} pages and this has {count:,}. Upload a part of it.",
            )

    def check_length(self, characters: int) -> None:
        if characters > self.limits.characters:
            raise Unreadable(
                "TOO_MUCH_TEXT",
                f"{self.limits.noun} may hold {self.limits.characters:,} characters of text. Upload a part of it.",
            )


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph, heading or list item. One with no text separates paragraphs."""

    text: str
    level: int = 0
    """A heading's depth from 1; 0 for body text."""
    page: int = 0
    page_count: int = 0
    code: bool = False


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
