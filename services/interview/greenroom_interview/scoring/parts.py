"""The parts of a story, which stand in for key points where no content is right or wrong."""

from greenroom_common.text.language import LANGUAGES
from greenroom_common.text.words import fold
from greenroom_interview.scoring.rubrics import BEHAVIOURAL, PROJECT
from greenroom_interview.texts import say

PARTS = {
    PROJECT: ("role", "decisions", "specifics", "results"),
    BEHAVIOURAL: ("situation", "action", "result", "specifics"),
}
EVERY_PART = tuple(dict.fromkeys(part for parts in PARTS.values() for part in parts))


def part_name(part: str, language: str) -> str:
    return say(language, f"parts.{part}.name")


def part_named(point: str) -> str | None:
    """A part comes back as a key point when a follow-up, a retry or a caller's own question is made from a result."""
    named = (part for part in EVERY_PART for language in LANGUAGES if fold(part_name(part, language)) == fold(point))
    return next(named, None)
