"""Refuses bad input before anything is stored or sent to a model."""

import math
import re

from greenroom.asr.v1.delivery_pb2 import Delivery
from greenroom.interview.v1 import interview_pb2
from greenroom_common.errors import InvalidInput, TooLarge
from greenroom_interview.bank import load_bank
from greenroom_interview.texts import LANGUAGES

MAX_ANSWER_CHARACTERS = 20_000
MAX_ADVERT_CHARACTERS = 20_000
MAX_QUESTIONS = 30
MAX_QUESTION_CHARACTERS = 4_000
MAX_KEY_POINTS = 30
MAX_KEY_POINT_CHARACTERS = 2_000
MAX_NAME_CHARACTERS = 100
MAX_FOLLOW_UPS = 5
MAX_LIBRARY_DOCUMENTS = 20
MAX_REQUEST_ID_CHARACTERS = 128
MAX_FILLERS = MAX_FILLER_CHARACTERS = 32
MAX_DELIVERY_FIGURE = 100_000

_QUESTION_NUMBER = re.compile(r"[1-9][0-9]{0,3}(-F[1-9][0-9]?)?")
# Editors and input methods leave zero-width characters behind in a field that looks empty.
_VISIBLE = re.compile(r"[^\s\x00-\x1f\u00ad\u200b-\u200f\u2060\ufeff]")


def is_blank(text: str) -> bool:
    return not _VISIBLE.search(text)


def check_answer(text: str) -> None:
    _at_most(len(text), MAX_ANSWER_CHARACTERS, "ANSWER_TOO_LONG", "An answer", "characters")
    if is_blank(text):
        raise InvalidInput("EMPTY_ANSWER", "The answer is empty. Write something in `text`, or skip the question.")


def check_move(question_number: str, request_id: str) -> None:
    check_request_id(request_id)
    if not _QUESTION_NUMBER.fullmatch(question_number):
        raise InvalidInput("INVALID_QUESTION_NUMBER", 'Give the current question\'s number, such as "2" or "2-F1".')


def check_delivery(delivery: Delivery) -> None:
    figures = [delivery.duration_seconds, delivery.pace_per_minute, delivery.longest_pause_seconds]
    figures += [delivery.long_pause_count, delivery.filler_count, *(filler.count for filler in delivery.fillers)]
    if (
        not all(math.isfinite(figure) and 0 <= figure <= MAX_DELIVERY_FIGURE for figure in figures)
        or len(delivery.fillers) > MAX_FILLERS
        or any(len(filler.word) > MAX_FILLER_CHARACTERS for filler in delivery.fillers)
    ):
        raise InvalidInput("INVALID_DELIVERY", "Send `delivery` as the transcription gave it, or leave it out.")


def check_language(language: str) -> None:
    if language and language not in LANGUAGES:
        raise InvalidInput("UNSUPPORTED_LANGUAGE", 'Set `language` to "en" or "zh", or leave it out.')


def check_order(order: interview_pb2.CreateInterviewRequest) -> None:
    check_request_id(order.request_id)
    check_language(order.language)
    if order.HasField("question_count") and not 1 <= order.question_count <= MAX_QUESTIONS:
        raise InvalidInput("INVALID_QUESTION_COUNT", f"Set `question_count` from 1 to {MAX_QUESTIONS}.")
    if not 0 <= order.max_follow_ups <= MAX_FOLLOW_UPS:
        raise InvalidInput("INVALID_MAX_FOLLOW_UPS", f"Set `max_follow_ups` from 0 to {MAX_FOLLOW_UPS}.")
    if order.question_offset < 0 or (order.question_offset and not order.question_list_id):
        raise InvalidInput("INVALID_QUESTION_OFFSET", "`question_offset` counts from 0 in a `question_list_id`.")
    _at_most(len(order.job_description), MAX_ADVERT_CHARACTERS, "ADVERT_TOO_LONG", "A job advert", "characters")
    _at_most(len(order.title), MAX_NAME_CHARACTERS, "TITLE_TOO_LONG", "A title", "characters")
    _at_most(len(order.questions), MAX_QUESTIONS, "TOO_MANY_QUESTIONS", "An interview", "questions")
    documents = len(order.library_document_ids)
    _at_most(documents, MAX_LIBRARY_DOCUMENTS, "TOO_MANY_DOCUMENTS", "An interview", "library documents")
    _only_one(order, "job_description", "job_id")
    _only_one(order, "questions", "question_list_id", "library_document_ids", "topics")
    if order.topics and (unknown := set(order.topics) - load_bank("en").topics.keys()):
        raise InvalidInput("UNKNOWN_TOPIC", f"The question bank has no topic {min(unknown)[:100]!r}.")
    for number, question in enumerate(order.questions, 1):
        check_question(question, number)


def check_question(question: interview_pb2.OwnQuestion, number: int) -> None:
    if is_blank(question.text):
        raise InvalidInput("EMPTY_QUESTION", f"Question {number} has no text.")
    longest_point = max(map(len, question.key_points), default=0)
    for amount, limit, part, unit in (
        (len(question.text), MAX_QUESTION_CHARACTERS, "The text of question", "characters"),
        (len(question.key_points), MAX_KEY_POINTS, "Question", "key points"),
        (longest_point, MAX_KEY_POINT_CHARACTERS, "A key point of question", "characters"),
        (len(question.reference_answer), MAX_ANSWER_CHARACTERS, "The reference answer to question", "characters"),
        (len(question.topic), MAX_NAME_CHARACTERS, "The topic of question", "characters"),
    ):
        _at_most(amount, limit, "QUESTION_TOO_LARGE", f"{part} {number}", unit)


def check_request_id(request_id: str) -> None:
    if len(request_id) > MAX_REQUEST_ID_CHARACTERS:
        raise InvalidInput(
            "INVALID_REQUEST_ID", f"A `request_id` may have {MAX_REQUEST_ID_CHARACTERS} characters at most."
        )


def _at_most(amount: int, limit: int, reason: str, subject: str, unit: str) -> None:
    if amount > limit:
        raise TooLarge(reason, f"{subject} may have {limit:,} {unit} at most; this has {amount:,}.")


def _only_one(order: interview_pb2.CreateInterviewRequest, *names: str) -> None:
    if len(given := [f"`{name}`" for name in names if getattr(order, name)]) > 1:
        raise InvalidInput("CONFLICTING_FIELDS", f"Give only one of {' and '.join(given)}.")
