"""Refuses a bad order before anything is stored or sent to a model."""

from greenroom.interview.v1 import interview_pb2, turn_pb2
from greenroom_common.errors import InvalidInput
from greenroom_interview.domain import limits
from greenroom_interview.domain.limits import at_most, is_blank
from greenroom_interview.planning.bank.loading import topic_ids


def check_order(order: interview_pb2.CreateInterviewRequest) -> None:
    limits.check_request_id(order.request_id)
    limits.check_language(order.language)
    if order.HasField("question_count") and not 1 <= order.question_count <= limits.MAX_QUESTIONS:
        raise InvalidInput("INVALID_QUESTION_COUNT", f"Set `question_count` from 1 to {limits.MAX_QUESTIONS}.")
    if not 0 <= order.max_follow_ups <= limits.MAX_FOLLOW_UPS:
        raise InvalidInput("INVALID_MAX_FOLLOW_UPS", f"Set `max_follow_ups` from 0 to {limits.MAX_FOLLOW_UPS}.")
    if order.HasField("minutes") and not limits.MIN_MINUTES <= order.minutes <= limits.MAX_MINUTES:
        raise InvalidInput("INVALID_MINUTES", f"Set `minutes` from {limits.MIN_MINUTES} to {limits.MAX_MINUTES}.")
    _only_one(order, "question_count", "minutes")
    if order.question_offset < 0 or (order.question_offset and not order.question_list_id):
        raise InvalidInput("INVALID_QUESTION_OFFSET", "`question_offset` counts from 0 in a `question_list_id`.")
    at_most(len(order.job_description), limits.MAX_ADVERT_CHARACTERS, "ADVERT_TOO_LONG", "A job advert", "characters")
    at_most(len(order.title), limits.MAX_NAME_CHARACTERS, "TITLE_TOO_LONG", "A title", "characters")
    at_most(len(order.questions), limits.MAX_QUESTIONS, "TOO_MANY_QUESTIONS", "An interview", "questions")
    documents = len(order.library_document_ids)
    at_most(documents, limits.MAX_LIBRARY_DOCUMENTS, "TOO_MANY_DOCUMENTS", "An interview", "library documents")
    _only_one(order, "job_description", "job_id")
    _only_one(order, "questions", "question_list_id", "library_document_ids", "topics")
    _check_format(order)
    if order.topics and (unknown := set(order.topics) - topic_ids()):
        raise InvalidInput("UNKNOWN_TOPIC", f"The question bank has no topic {min(unknown)[:100]!r}.")
    for number, question in enumerate(order.questions, 1):
        check_question(question, number)


def check_question(question: interview_pb2.OwnQuestion, number: int) -> None:
    if is_blank(question.text):
        raise InvalidInput("EMPTY_QUESTION", f"Question {number} has no text.")
    longest_point = max(map(len, question.key_points), default=0)
    for amount, limit, part, unit in (
        (len(question.text), limits.MAX_QUESTION_CHARACTERS, "The text of question", "characters"),
        (len(question.key_points), limits.MAX_KEY_POINTS, "Question", "key points"),
        (longest_point, limits.MAX_KEY_POINT_CHARACTERS, "A key point of question", "characters"),
        (
            len(question.reference_answer),
            limits.MAX_ANSWER_CHARACTERS,
            "The reference answer to question",
            "characters",
        ),
        (len(question.topic), limits.MAX_NAME_CHARACTERS, "The topic of question", "characters"),
    ):
        at_most(amount, limit, "QUESTION_TOO_LARGE", f"{part} {number}", unit)


def _check_format(order: interview_pb2.CreateInterviewRequest) -> None:
    if order.format not in turn_pb2.InterviewFormat.values():
        raise InvalidInput("INVALID_FORMAT", "Set `format` to MIXED, SCREENING, BEHAVIOURAL, DEEP_DIVE or KNOWLEDGE.")
    if order.format == turn_pb2.INTERVIEW_FORMAT_KNOWLEDGE:
        _only_one(order, "format", "questions", "question_list_id")
        subjects = (order.resume_id, order.job_id, order.job_description.strip(), order.topics)
        if not (any(subjects) or order.library_document_ids):
            raise InvalidInput("NO_SUBJECT", "Knowledge questions need a resume, a job advert, notes or topics.")
    elif order.format > turn_pb2.INTERVIEW_FORMAT_MIXED:
        _only_one(order, "format", "questions", "question_list_id", "topics")


def _only_one(order: interview_pb2.CreateInterviewRequest, *names: str) -> None:
    if len(given := [f"`{name}`" for name in names if getattr(order, name)]) > 1:
        raise InvalidInput("CONFLICTING_FIELDS", f"Give only one of {' and '.join(given)}.")
