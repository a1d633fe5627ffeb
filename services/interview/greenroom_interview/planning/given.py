"""Plans questions that someone else wrote: the caller's own, an imported list's, or those found in notes."""

import re
from collections.abc import Iterable

from greenroom.documents.v1 import documents_pb2
from greenroom.interview.v1 import interview_pb2, stored_pb2, turn_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.domain.limits import is_blank
from greenroom_interview.texts import say

_ASKS_FOR_A_STORY = re.compile(
    r"\b(?:about|describe|of) (?:a|an|the) (?:\w+ )?(?:time|situation|occasion) (?:when|where|that|you|in which)\b"
    r"|(?:讲|说|谈|描述|分享|举).{0,6}(?:一次|一件|一段).{0,200}(?:经历|事|例子)",
    re.IGNORECASE,
)


def key_points(texts: Iterable[str]) -> list[scoring_pb2.KeyPoint]:
    """Whoever lists key points wants them all, so each is essential."""
    distinct = dict.fromkeys(text.strip() for text in texts if not is_blank(text))
    return [scoring_pb2.KeyPoint(text=text, essential=True) for text in distinct]


def own(question: interview_pb2.OwnQuestion, source: turn_pb2.Source | None = None) -> stored_pb2.PlannedQuestion:
    planned = stored_pb2.PlannedQuestion(
        text=question.text,
        kind=question.kind,
        topic=question.topic.strip(),
        key_points=key_points(question.key_points),
        reference_answer=question.reference_answer.strip(),
        source=source or turn_pb2.Source(origin=turn_pb2.ORIGIN_LIST),
    )
    if not planned.kind and (planned.key_points or planned.reference_answer):
        planned.kind = scoring_pb2.QUESTION_KIND_TECHNICAL
    elif not planned.kind and _ASKS_FOR_A_STORY.search(planned.text):
        planned.kind = scoring_pb2.QUESTION_KIND_BEHAVIOURAL
    return planned


def from_document(question: documents_pb2.Question, language: str) -> stored_pb2.PlannedQuestion:
    as_own = interview_pb2.OwnQuestion(
        text=question.text,
        key_points=question.key_points,
        reference_answer=question.reference_answer,
        topic=question.topic,
    )
    planned = own(as_own, citation(question.citation, language))
    planned.hints.extend(filter(None, [question.guidance]))
    return planned


def citation(passage: documents_pb2.Passage, language: str) -> turn_pb2.Source:
    page = say(language, "source.page", page=passage.page) if passage.page else ""
    return turn_pb2.Source(
        origin=turn_pb2.ORIGIN_LIBRARY if passage.text else turn_pb2.ORIGIN_LIST,
        quote=passage.text,
        document_id=passage.document_id,
        document_name=passage.filename,
        location=" · ".join(filter(None, (page, passage.heading))),
    )
