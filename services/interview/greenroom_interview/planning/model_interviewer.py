"""Has a model write the questions and review the resume. Its quotes and citations are checked here."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Generic, Literal, TypeVar

from google.protobuf.json_format import MessageToDict
from pydantic import BaseModel, Field, create_model

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom.documents.v1.documents_pb2 import Passage
from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.text.words import fold
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.replies import Reply, marks_out_of
from greenroom_interview.domain import limits
from greenroom_interview.domain.totals import rounded
from greenroom_interview.planning import given
from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.brief import Brief, Plan
from greenroom_interview.planning.builtin.interviewer import has_opener
from greenroom_interview.prompts import Prompts
from greenroom_interview.scoring.cases import LEVEL_NAMES
from greenroom_interview.scoring.quotes import Quotable

# More than this in one reply risks the stage's deadline and its limit on tokens.
QUESTIONS_PER_CALL = 10
MOST_RECALLED, LONGEST_RECALLED = 60, 300
KINDS = {
    "technical": scoring_pb2.QUESTION_KIND_TECHNICAL,
    "behavioural": scoring_pb2.QUESTION_KIND_BEHAVIOURAL,
    "behavioral": scoring_pb2.QUESTION_KIND_BEHAVIOURAL,
    "project": scoring_pb2.QUESTION_KIND_PROJECT,
    "general": scoring_pb2.QUESTION_KIND_GENERAL,
}


class _Point(BaseModel):
    text: str
    essential: bool


class _Question(BaseModel):
    text: str
    kind: Literal["technical", "behavioural", "behavioral", "project", "general"]
    topic: str
    key_points: list[_Point] = Field(min_length=1)
    reference_answer: str


class _FromResume(_Question):
    source: str


class _FromLibrary(_Question):
    passage: int


QuestionT = TypeVar("QuestionT", bound=_Question)


class _Written(Reply, Generic[QuestionT]):
    title: str
    questions: list[QuestionT] = Field(min_length=1)


class _Reviewed(_Written[_FromResume]):
    resume_marks: BaseModel
    resume_advice: list[str] = Field(min_length=1)


@cache
def _reply_type(weights: tuple[tuple[str, int], ...], *, from_library: bool) -> type[_Written[Any]]:
    if weights:
        return create_model("Reviewed", __base__=_Reviewed, resume_marks=(marks_out_of(dict(weights)), ...))
    return _Written[_FromLibrary] if from_library else _Written[_FromResume]


@dataclass(frozen=True)
class ModelInterviewer:
    models: Models
    prompts: Prompts

    async def extend(self, plan: Plan, caller: Caller, brief: Brief, count: int, passages: Sequence[Passage]) -> None:
        """Fills the plan up to `count` questions, from the passages if there are any. A failure keeps what it has."""
        material: dict[str, object] = {"resume": brief.resume, "job_description": brief.advert}
        for name, structure in (("resume_as_corrected", brief.career), ("job_as_corrected", brief.role)):
            if structure.corrected:
                material[name] = MessageToDict(structure, preserving_proto_field_name=True)
        if passages:
            material = {"passages": [{"number": n, "text": each.text} for n, each in enumerate(passages, 1)]}
        else:
            material["eligibility"] = list(brief.role.eligibility)
        earlier = await asyncio.to_thread(_asked_before, brief)
        spent = {fold(text) for text in earlier}
        material["asked_in_earlier_interviews"] = [text[:LONGEST_RECALLED] for text in earlier[-MOST_RECALLED:]]
        material["weak_topics"] = list(brief.history.weak_topics)
        sources = _Sources(brief, passages)
        for _ in range(len(plan.questions), count, QUESTIONS_PER_CALL):
            wanted = min(QUESTIONS_PER_CALL, count - len(plan.questions))
            weights = brief.resume_weights if brief.resume and not passages and plan.review is None else {}
            prompt = self.prompts.render(
                "extraction",
                language=brief.language,
                level=LEVEL_NAMES[brief.level],
                format=turn_pb2.InterviewFormat.Name(brief.format).removeprefix("INTERVIEW_FORMAT_").lower(),
                with_opener=not plan.questions and has_opener(brief, count),
                from_library=bool(passages),
                weights=tuple(weights.items()),
            )
            asked = {"already_asked": [question.text for question in plan.questions], "question_count": wanted}
            reply_type = _reply_type(tuple(weights.items()), from_library=bool(passages))
            written, writer = await self.models.ask(
                aigateway_pb2.STAGE_EXTRACTION,
                caller,
                brief.seed,
                prompt,
                material | asked,
                reply_type,
                watch=partial(_announce, brief, spent)
                if brief.opening and not plan.questions and not passages
                else None,
            )
            plan.title = plan.title or written.title.strip()
            seen = spent | {fold(question.text) for question in plan.questions}
            fresh = {fold(each.text): each for each in written.questions if _is_question(each.text)}
            planned = (_planned(each, sources.of(each)) for key, each in fresh.items() if key not in seen)
            usable = (each for each in planned if each.HasField("source") and not _is_on_eligibility(each, brief))
            plan.questions += list(usable)[:wanted]
            if isinstance(written, _Reviewed):
                earned = {name: rounded(mark) for name, mark in written.resume_marks}
                advice = [line.strip() for line in written.resume_advice if line.strip()]
                plan.review = brief.resume_review(weights, earned, advice, writer)


def _asked_before(brief: Brief) -> list[str]:
    """The texts of the questions that must not come again, the latest last."""
    names = [name for name in brief.history.asked if name in brief.history.spent]
    in_bank = load_bank(brief.language).questions if names else {}
    return [in_bank[name].text if name in in_bank else name for name in names]


def _is_on_eligibility(question: stored_pb2.PlannedQuestion, brief: Brief) -> bool:
    source = question.source
    return source.origin == turn_pb2.ORIGIN_JOB and any(
        source.quote.strip(" -.。") in line for line in brief.role.eligibility
    )


async def _announce(brief: Brief, spent: set[str], so_far: Any) -> bool:
    """Returns whether the first question's text has come."""
    match so_far:
        case {"questions": [{"text": str(text)}, *_]}:
            if brief.opening and _is_question(text) and fold(text) not in spent:
                await brief.opening.announce(text.strip(), brief.language)
            return True
    return False


class _Sources:
    def __init__(self, brief: Brief, passages: Sequence[Passage]) -> None:
        self._language = brief.language
        self._passages = dict(enumerate(passages, 1))
        resume = "\n".join([brief.resume, *(brief.claims if brief.career.corrected else ())])
        advert = "\n".join([brief.advert, *(brief.role.requirements if brief.role.corrected else ())])
        self._texts = {turn_pb2.ORIGIN_RESUME: Quotable(resume), turn_pb2.ORIGIN_JOB: Quotable(advert)}

    def of(self, written: _FromResume | _FromLibrary) -> turn_pb2.Source | None:
        """None for a library question that cites no passage. A line that is in neither document is dropped."""
        if isinstance(written, _FromLibrary):
            passage = self._passages.get(written.passage)
            return given.citation(passage, self._language) if passage else None
        for origin, text in self._texts.items():
            if quote := text.find(written.source):
                return turn_pb2.Source(origin=origin, quote=quote)
        return turn_pb2.Source(origin=turn_pb2.ORIGIN_ROLE)


def _is_question(text: str) -> bool:
    return bool(fold(text)) and len(text) <= limits.MAX_QUESTION_CHARACTERS


def _planned(written: _Question, source: turn_pb2.Source | None) -> stored_pb2.PlannedQuestion:
    points = {point.text.strip(): point.essential for point in written.key_points if point.text.strip()}
    return stored_pb2.PlannedQuestion(
        text=written.text.strip(),
        kind=KINDS[written.kind],
        topic=written.topic.strip(),
        key_points=[scoring_pb2.KeyPoint(text=text, essential=essential) for text, essential in points.items()],
        reference_answer=written.reference_answer.strip(),
        source=source,
    )
