"""What the coach may look up. Every tool only reads, and only what the caller could read anyway."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from pydantic import model_validator

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom.documents.v1 import documents_pb2
from greenroom.interview.v1 import chat_pb2
from greenroom.interview.v1.chat_pb2 import Citation
from greenroom_common.errors import InvalidInput
from greenroom_interview.adapters.documents import Documents
from greenroom_interview.adapters.record import InterviewRecord, LoggedTurn
from greenroom_interview.adapters.replies import Reply
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.coaching.chat.matching import Matcher
from greenroom_interview.coaching.chat.sources import shortened
from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.bank.model import BankQuestion
from greenroom_interview.reports.report import build_report
from greenroom_interview.reports.turns import captioned
from greenroom_interview.texts import say

LIBRARY_PASSAGES = 4
BANK_PASSAGES = 2
TURN_PASSAGES = 4
RECENT_INTERVIEWS = 8
QUERY_CHARACTERS = 2000

_NAMED_QUESTION = re.compile(
    r"(?:\bquestion|\bq|问题)\s*#?(\d{1,2})|第\s*(\d{1,2}|[一二三四五六七八九十])\s*[道个]?问?题", re.I
)
_CHINESE_NUMERALS = "一二三四五六七八九十"


class Arguments(Reply, coerce_numbers_to_str=True):
    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, given: object) -> object:
        return {name: each for name, each in given.items() if each is not None} if isinstance(given, dict) else given


class Search(Arguments):
    query: str


class OfInterview(Arguments):
    interview_id: str = ""


class OfTurns(OfInterview):
    query: str = ""


class Tool(NamedTuple):
    arguments: type[Arguments]
    run: Callable[[Any], Awaitable[list[Citation]]]


_OFFERED: dict[str, tuple[type[Arguments], str]] = {
    "search_library": (Search, "Searches the candidate's study notes."),
    "search_bank": (Search, "Searches the built-in interview questions and their model answers."),
    "list_interviews": (Arguments, "Lists the candidate's latest interviews, with their ids and scores."),
    "read_report": (
        OfInterview,
        "Reads an interview's scores and next steps. Without interview_id, the interview under discussion.",
    ),
    "read_turns": (
        OfTurns,
        'Reads answers with their feedback: those on a subject, on a question ("question 2") or, with no query, the '
        "weakest. Without interview_id, from the interview under discussion.",
    ),
}
OFFERS = [
    aigateway_pb2.Tool(name=name, description=description, parameters_schema=arguments.schema_text())
    for name, (arguments, description) in _OFFERED.items()
]


@dataclass(frozen=True)
class Tools:
    """The tools for one reply to one caller."""

    interviews: Interviews
    documents: Documents
    caller: Caller
    interview_id: str
    language: str

    @property
    def by_name(self) -> dict[str, Tool]:
        return {name: Tool(arguments, getattr(self, name)) for name, (arguments, _) in _OFFERED.items()}

    async def search_library(self, arguments: Search) -> list[Citation]:
        passages = await self.documents.search(self.caller, _query(arguments), LIBRARY_PASSAGES)
        return [self._library_passage(passage) for passage in passages]

    async def search_bank(self, arguments: Search) -> list[Citation]:
        questions, matcher = await asyncio.to_thread(_bank_index, self.language)
        return [
            Citation(kind=chat_pb2.CITATION_KIND_BANK, title=questions[n].text, text=_teaching(questions[n]))
            for n in matcher.best(_query(arguments), BANK_PASSAGES)
        ]

    async def list_interviews(self, _: Arguments) -> list[Citation]:
        recent, _token = await self.interviews.page(self.caller.user_id, RECENT_INTERVIEWS, "")
        return [
            self._report_passage(
                each, f"{each.view.header.created_at.ToDatetime():%Y-%m-%d}: {each.totals.overall_score}"
            )
            for each in recent
            if each.totals.questions and not each.under_exam
        ]

    async def read_report(self, arguments: OfInterview) -> list[Citation]:
        interview = await self._interview(arguments)
        if not interview.turns:
            return []
        report = build_report(interview)
        lines = [report.headline, *report.next_steps, ", ".join(f"{axis.label} {axis.score}" for axis in report.radar)]
        for each in report.questions:
            lines.append(f"{captioned(self.language, each.number, shortened(each.text, 60))} ({each.score})")
        return [self._report_passage(interview, "\n".join(filter(None, lines)))]

    async def read_turns(self, arguments: OfTurns) -> list[Citation]:
        interview = await self._interview(arguments)
        turns = await asyncio.to_thread(_turns_about, interview, arguments.query)
        return [self._turn_passage(interview, turn) for turn in turns[:TURN_PASSAGES]]

    async def _interview(self, arguments: OfInterview) -> InterviewRecord:
        if not (interview_id := arguments.interview_id or self.interview_id):
            raise InvalidInput("NO_INTERVIEW", "Give an interview_id from list_interviews.")
        return await self.interviews.load(self.caller.user_id, interview_id)

    def _library_passage(self, passage: documents_pb2.Passage) -> Citation:
        page = say(self.language, "coach.page", page=passage.page) if passage.page else ""
        return Citation(
            kind=chat_pb2.CITATION_KIND_LIBRARY,
            title=" · ".join(filter(None, (passage.filename, passage.heading, page))),
            text=passage.text,
            document_id=passage.document_id,
        )

    def _report_passage(self, interview: InterviewRecord, text: str) -> Citation:
        title = say(self.language, "coach.report", title=interview.summary.title)
        return Citation(kind=chat_pb2.CITATION_KIND_REPORT, title=title, text=text, interview_id=interview.id)

    def _turn_passage(self, interview: InterviewRecord, turn: LoggedTurn) -> Citation:
        evaluation, number = interview.evaluation_of(turn), turn.mark.intent.question_number
        lines = [say(self.language, "coach.score", score=evaluation.score, feedback=evaluation.feedback)]
        if evaluation.missing_points:
            lines.append(say(self.language, "coach.missing", points=" / ".join(evaluation.missing_points)))
        if turn.content.answer:
            lines.append(say(self.language, "coach.answer", answer=turn.content.answer))
        return Citation(
            kind=chat_pb2.CITATION_KIND_TURN,
            title=captioned(self.language, number, turn.content.question),
            text="\n".join(lines),
            interview_id=interview.id,
            question_number=number,
        )


def _query(arguments: Search) -> str:
    if not (query := arguments.query.strip()):
        raise InvalidInput("NO_QUERY", "Give a query.")
    return query[:QUERY_CHARACTERS]


def _turns_about(interview: InterviewRecord, query: str) -> list[LoggedTurn]:
    turns = [
        turn for turn in interview.turns if not interview.under_exam and turn.position.main != interview.position.main
    ]
    if not turns or not query.strip():
        return sorted(turns, key=lambda turn: interview.evaluation_of(turn).score)
    numerals = ["".join(groups) for groups in _NAMED_QUESTION.findall(query)]
    if named := {int(each) if each.isdigit() else _CHINESE_NUMERALS.index(each) + 1 for each in numerals}:
        return [turn for turn in turns if turn.position.main in named]
    texts = [
        (turn.content.question, " ".join([turn.content.answer, *interview.evaluation_of(turn).missing_points]))
        for turn in turns
    ]
    return [turns[position] for position in Matcher(texts).best(query, TURN_PASSAGES)]


def _teaching(question: BankQuestion) -> str:
    """A story's model answer is a made-up life, which must not be taken for the candidate's."""
    if question.kind != "technical":
        return "\n".join(f"- {point.text}" for point in question.key_points)
    return question.model_answer


@cache
def _bank_index(language: str) -> tuple[list[BankQuestion], Matcher]:
    questions = list(load_bank(language).questions.values())
    return questions, Matcher([(question.text, _teaching(question)) for question in questions])
