"""The file that a reader is given, and why it may be refused."""

from dataclasses import dataclass
from pathlib import Path

from greenroom_documents.limits import Limits


class Unreadable(Exception):
    """The file itself is at fault, so trying again cannot help."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason, self.detail = reason, detail


def damaged(form: str) -> Unreadable:
    return Unreadable("DAMAGED", f"This {form} is damaged or incomplete. Save or export it again and upload that.")


def encrypted(form: str) -> Unreadable:
    return Unreadable("ENCRYPTED", f"This {form} is encrypted. Save a copy without the password and upload that.")


def in_text_boxes(form: str) -> Unreadable:
    detail = f"This {form} is laid out in text boxes, whose order cannot be told. Save it as .docx or PDF."
    return Unreadable("OLD_FORMAT", detail)


@dataclass(frozen=True)
class Source:
    path: Path
    filename: str
    limits: Limits
    encoding: str = ""
    edits: str = ""
    """The owner's changes to a question list, as JSON."""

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
