"""Refuses bad input before anything is stored or sent to a model."""

import re

from greenroom_common.errors import InvalidInput, TooLarge
from greenroom_common.text.language import LANGUAGES
from greenroom_interview.domain.position import Position

MAX_ANSWER_CHARACTERS = 20_000
MAX_ADVERT_CHARACTERS = 20_000
MAX_QUESTIONS = 30
MAX_QUESTION_CHARACTERS = 4_000
MAX_KEY_POINTS = 30
MAX_KEY_POINT_CHARACTERS = 2_000
MAX_NAME_CHARACTERS = 100
MAX_FOLLOW_UPS = 5
MAX_ASIDES_A_QUESTION = 20
MIN_MINUTES, MAX_MINUTES = 5, 120
MAX_LIBRARY_DOCUMENTS = 20
MAX_REQUEST_ID_CHARACTERS = 128
MAX_FILLERS = MAX_FILLER_CHARACTERS = 32
MAX_DELIVERY_FIGURE = 100_000

# Editors and input methods leave zero-width characters behind in a field that looks empty.
_VISIBLE = re.compile(r"[^\s\x00-\x1f\u00ad\u200b-\u200f\u2060\ufeff]")


def is_blank(text: str) -> bool:
    return not _VISIBLE.search(text)


def check_length(text: str) -> None:
    at_most(len(text), MAX_ANSWER_CHARACTERS, "ANSWER_TOO_LONG", "An answer", "characters")


def check_answer(text: str) -> None:
    check_length(text)
    if is_blank(text):
        raise InvalidInput("EMPTY_ANSWER", "The answer is empty. Write something in `text`, or skip the question.")


def check_move(question_number: str, request_id: str) -> None:
    check_request_id(request_id)
    Position.of_question(question_number)


def check_language(language: str) -> None:
    if language and language not in LANGUAGES:
        raise InvalidInput("UNSUPPORTED_LANGUAGE", 'Set `language` to "en" or "zh", or leave it out.')


def check_request_id(request_id: str) -> None:
    if len(request_id) > MAX_REQUEST_ID_CHARACTERS:
        raise InvalidInput(
            "INVALID_REQUEST_ID", f"A `request_id` may have {MAX_REQUEST_ID_CHARACTERS} characters at most."
        )


def at_most(amount: int, limit: int, reason: str, subject: str, unit: str) -> None:
    if amount > limit:
        raise TooLarge(reason, f"{subject} may have {limit:,} {unit} at most; this has {amount:,}.")
