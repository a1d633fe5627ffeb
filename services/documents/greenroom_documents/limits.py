"""What each kind of document may cost."""

from dataclasses import dataclass
from enum import StrEnum

MB = 1024 * 1024
MAX_QUESTIONS = 5000
MAX_COLUMNS = 200
MAX_EDIT_CHARACTERS = 250_000
MAX_IMAGE_PIXELS = 64_000_000
TEXT_PAGE_CHARACTERS = 500_000


class Kind(StrEnum):
    RESUME = "resume"
    JOB = "job"
    NOTES = "notes"
    QUESTIONS = "questions"


@dataclass(frozen=True)
class Limits:
    noun: str
    file_bytes: int
    pages: int
    characters: int
    unpacked_bytes: int
    """For the XML inside an Office file."""


LIMITS = {
    Kind.RESUME: Limits("A resume", 20 * MB, 30, 200_000, 50 * MB),
    Kind.JOB: Limits("A job advert", 20 * MB, 30, 200_000, 50 * MB),
    Kind.NOTES: Limits("A library file", 200 * MB, 10_000, 20_000_000, 300 * MB),
    Kind.QUESTIONS: Limits("A question list", 20 * MB, 0, 20_000_000, 100 * MB),
}
