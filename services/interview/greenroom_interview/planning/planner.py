"""Decides where an interview's questions come from, and gathers them into its materials."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace

from greenroom.documents.v1 import documents_pb2, structure_pb2
from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.interview.v1.interview_pb2 import CreateInterviewRequest
from greenroom_common.errors import Conflict, GreenroomError, InvalidInput, TooLarge, Unavailable
from greenroom_common.text.language import language_of
from greenroom_common.text.words import fold
from greenroom_interview.adapters.documents import Documents
from greenroom_interview.domain import limits
from greenroom_interview.planning import given
from greenroom_interview.planning.bank.model import Kind
from greenroom_interview.planning.brief import Brief, Plan
from greenroom_interview.planning.builtin import interviewer
from greenroom_interview.planning.builtin.common import TOPIC
from greenroom_interview.planning.builtin.review import review
from greenroom_interview.planning.history import History
from greenroom_interview.planning.model_interviewer import ModelInterviewer
from greenroom_interview.planning.occupations.matching import by_meaning
from greenroom_interview.planning.opening import Opening
from greenroom_interview.texts import say

DEFAULT_QUESTION_COUNT = 8
MINUTES_A_QUESTION, MINUTES_A_FOLLOW_UP = 2.5, 1.5
DEFAULT_MAX_FOLLOW_UPS = 2
# With a model, at most one question in this many is kept for a topic that is due for review.
REVIEW_EVERY = 4
REVIEWED: dict[int, Kind] = {
    turn_pb2.INTERVIEW_FORMAT_MIXED: "technical",
    turn_pb2.INTERVIEW_FORMAT_KNOWLEDGE: "technical",
    turn_pb2.INTERVIEW_FORMAT_BEHAVIOURAL: "behavioural",
}
WITH_KNOWLEDGE = (turn_pb2.INTERVIEW_FORMAT_MIXED, turn_pb2.INTERVIEW_FORMAT_KNOWLEDGE)
LEVELS = {
    structure_pb2.CAREER_LEVEL_JUNIOR: turn_pb2.LEVEL_JUNIOR,
    structure_pb2.CAREER_LEVEL_MID: turn_pb2.LEVEL_MID,
    structure_pb2.CAREER_LEVEL_SENIOR: turn_pb2.LEVEL_SENIOR,
}

Prepared = tuple[stored_pb2.StoredSummary, stored_pb2.StoredMaterials]


def summary_of(order: CreateInterviewRequest) -> stored_pb2.StoredSummary:
    """What is known of an interview before it is prepared."""
    return stored_pb2.StoredSummary(
        title=order.title.strip(),
        language=order.language,
        level=order.level,
        question_count=order.question_count or len(order.questions) or DEFAULT_QUESTION_COUNT,
        max_follow_ups=order.max_follow_ups if order.HasField("max_follow_ups") else DEFAULT_MAX_FOLLOW_UPS,
        exam_mode=order.exam_mode,
        tone=order.tone,
        format=order.format,
        resume_id=order.resume_id,
        job_id=order.job_id,
    )


def questions_in(order: CreateInterviewRequest) -> int:
    """How many questions fit in the order's minutes. About half of the follow-ups that are allowed get asked."""
    each = MINUTES_A_QUESTION + summary_of(order).max_follow_ups * MINUTES_A_FOLLOW_UP / 2
    return min(len(order.questions) or limits.MAX_QUESTIONS, max(1, round(order.minutes / each)))


@dataclass(frozen=True)
class Planner:
    documents: Documents
    model: ModelInterviewer
    history: Callable[[str], Awaitable[History]]

    async def prepare(
        self, interview_id: str, order: CreateInterviewRequest, opening: Opening | None = None
    ) -> Prepared:
        """Raises Unavailable when it is worth trying again, and another GreenroomError with the cause otherwise."""
        caller, count = order.caller, order.question_count or DEFAULT_QUESTION_COUNT
        resume = await self.documents.text(caller, order.resume_id)
        if order.resume_id and not any(map(str.isalpha, resume.text)):
            raise Conflict("DOCUMENT_FAILED", "The resume has no readable text. Upload another copy.")
        advert = ((await self.documents.text(caller, order.job_id)).text or order.job_description).strip()
        career = await self.documents.structure(caller, order.resume_id)
        role = structure_pb2.Structure()
        # The caller's own questions are ready at once, and take only a level from the advert.
        with suppress(Unavailable) if order.questions else nullcontext():
            role = await self.documents.structure(caller, order.job_id, advert)
        listed = await self._listed(order)
        library = documents_pb2.DrawMaterialResponse()
        if order.library_document_ids:
            library = await self.documents.draw(caller, order.library_document_ids, count, interview_id)

        languages = (order.language, resume.document.language, listed.document.language)
        languages_in_library = (document.language for document in library.documents)
        own_text = " ".join(question.text for question in order.questions)
        history = History() if order.questions or listed.questions else await self.history(caller.user_id)
        brief = Brief(
            language=next(filter(None, (*languages, *languages_in_library)), language_of(own_text or advert)),
            level=order.level or LEVELS.get(role.level) or LEVELS.get(career.level, turn_pb2.LEVEL_MID),
            resume=resume.text,
            advert=advert,
            history=history.allowing_repeats() if order.allow_repeats else history,
            seed=interview_id,
            opening=opening,
            career=career,
            role=role,
            format=order.format or turn_pb2.INTERVIEW_FORMAT_MIXED,
        )
        if order.questions:
            plan = Plan([given.own(question) for question in order.questions[: order.question_count or None]])
        elif order.question_list_id:
            questions = [given.from_document(question, brief.language) for question in listed.questions]
            plan = Plan(questions, listed.document.filename)
        elif order.topics:
            plan = await asyncio.to_thread(_on_topics, brief, count, order.topics)
        elif order.library_document_ids:
            plan = await self._with_library(order, brief, count, library)
        else:
            plan = await self._about_candidate(order, brief, count)
        if not plan.questions:
            raise Conflict("NO_QUESTIONS", "There is nothing left to ask on these topics. Choose others.")
        if len(plan.questions) < count and not (order.questions or order.question_list_id):
            _add_notice(plan, brief, "fewer", count=len(plan.questions), wanted=count)
        if brief.resume and plan.review is None:
            plan.review = await asyncio.to_thread(review, brief)
        return _prepared(order, brief, plan)

    async def _listed(self, order: CreateInterviewRequest) -> documents_pb2.ListQuestionsResponse:
        if not order.question_list_id:
            return documents_pb2.ListQuestionsResponse()
        wanted = order.question_count or limits.MAX_QUESTIONS + 1
        listed = await self.documents.listed(order.caller, order.question_list_id, order.question_offset, wanted)
        name, total = listed.document.filename, listed.document.question_count
        if not listed.questions:
            raise InvalidInput("INVALID_QUESTION_OFFSET", f"{name} has {total} questions, so none is left to ask.")
        if len(listed.questions) > limits.MAX_QUESTIONS:
            raise TooLarge(
                "TOO_MANY_QUESTIONS",
                f"An interview may have {limits.MAX_QUESTIONS} questions at most, and {name} has {total}. "
                "Choose some with `question_count` and `question_offset`.",
            )
        return listed

    async def _about_candidate(self, order: CreateInterviewRequest, brief: Brief, count: int) -> Plan:
        plan, due = Plan(), []
        if brief.resume or brief.advert:
            if brief.history.due_topics and brief.format in REVIEWED:
                picks = await asyncio.to_thread(brief.from_bank, count, REVIEWED[brief.format])
                due = [each for each in picks if each.source.origin == turn_pb2.ORIGIN_REVIEW][: count // REVIEW_EVERY]
            await self._try_model(plan, order, brief, count - len(due))
        if plan.questions:
            plan.questions += due
        if len(plan.questions) < count:
            brief = await self._with_occupation(order, brief, count)
            builtin = await asyncio.to_thread(interviewer.plan, brief, count)
            if not (plan.questions or builtin.questions):
                builtin = await asyncio.to_thread(interviewer.plan, replace(brief, history=History()), count)
                _add_notice(plan, brief, "all_repeats")
            plan.title = plan.title or builtin.title
            # An opening question has no place at the end of a model's.
            is_late = bool(plan.questions) and brief.format == turn_pb2.INTERVIEW_FORMAT_MIXED
            _top_up(plan, [each for each in builtin.questions if not (is_late and each.topic_id == TOPIC)], count)
        return plan

    async def _with_occupation(self, order: CreateInterviewRequest, brief: Brief, count: int) -> Brief:
        """Asks the embedding model only if the title names no occupation and the bank may run short."""

        def is_needed() -> bool:
            return not brief.named_occupation and len(brief.from_bank(count, "technical")) < count

        if brief.format not in WITH_KNOWLEDGE or not await asyncio.to_thread(is_needed):
            return brief
        nearest = await by_meaning(self.model.models, order.caller, brief.job_title, brief.duties)
        return replace(brief, nearest_occupation=nearest)

    async def _with_library(
        self, order: CreateInterviewRequest, brief: Brief, count: int, library: documents_pb2.DrawMaterialResponse
    ) -> Plan:
        """The library gives every question, or half beside a resume, an advert or a format of other questions."""
        share = (count + 1) // 2 if brief.resume or brief.advert or brief.format not in WITH_KNOWLEDGE else count
        found = [given.from_document(question, brief.language) for question in library.questions]
        # An imported list has no passages, so its questions keep their places when a model writes the rest.
        plan = Plan([question for question in found[:share] if question.source.origin == turn_pb2.ORIGIN_LIST])
        if library.passages and len(plan.questions) < share:
            await self._try_model(plan, order, brief, share, library.passages)
        _top_up(plan, found, share)
        plan.title = plan.title or library.documents[0].filename
        if not plan.questions:
            raise Conflict(
                "NO_QUESTIONS",
                "These notes have no headings or question-and-answer pairs to ask about, and no model could write "
                "questions from them. Add some headings, or set up a model.",
            )
        if share == count:
            return plan
        whole = await self._about_candidate(order, brief, count - len(plan.questions))
        whole.questions += plan.questions
        whole.notice = whole.notice or plan.notice
        return whole

    async def _try_model(
        self,
        plan: Plan,
        order: CreateInterviewRequest,
        brief: Brief,
        count: int,
        passages: Sequence[documents_pb2.Passage] = (),
    ) -> None:
        try:
            await self.model.extend(plan, order.caller, brief, count, passages)
        except GreenroomError as error:
            if error.reason == "SERVICE_UNAVAILABLE":
                raise  # The AI gateway is restarting; nothing is known about the model yet.
            if error.reason != "NO_MODEL":
                plan.notice = say(brief.language, "notice.builtin_stood_in", cause=error.detail)


def _on_topics(brief: Brief, count: int, topics: Sequence[str]) -> Plan:
    """To name a topic is to ask for it, so what was asked before and not mastered follows what is new."""
    plan = Plan(brief.from_bank(count, topics=topics))
    _top_up(plan, replace(brief, history=brief.history.allowing_repeats()).from_bank(count, topics=topics), count)
    plan.title = " · ".join(dict.fromkeys(question.topic for question in plan.questions))
    return plan


def _add_notice(plan: Plan, brief: Brief, key: str, **values: object) -> None:
    notices = (plan.notice, say(brief.language, f"notice.{key}", **values))
    plan.notice = say(brief.language, "space").join(filter(None, notices))


def _top_up(plan: Plan, spare: Sequence[stored_pb2.PlannedQuestion], count: int) -> None:
    asked = {fold(question.text) for question in plan.questions}
    plan.questions += [each for each in spare if fold(each.text) not in asked][: count - len(plan.questions)]


def _prepared(order: CreateInterviewRequest, brief: Brief, plan: Plan) -> Prepared:
    for question in plan.questions:
        source = question.source
        origin = turn_pb2.Origin.Name(source.origin).removeprefix("ORIGIN_").lower()
        key = "own" if origin == "list" and not source.document_name else origin
        source.reason = source.reason or say(brief.language, f"source.{key}", name=source.document_name)
    summary = summary_of(order)
    title = plan.title if len(plan.title) <= limits.MAX_NAME_CHARACTERS else ""
    summary.title = summary.title or title or say(brief.language, "default_title")
    summary.language, summary.level, summary.notice = brief.language, brief.level, plan.notice
    summary.question_count = len(plan.questions)
    materials = stored_pb2.StoredMaterials(
        questions=plan.questions,
        resume_text=brief.resume,
        job_description=brief.advert,
        resume_review=plan.review,
        group_ids=order.caller.group_ids,
    )
    return summary, materials
