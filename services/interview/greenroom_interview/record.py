"""An interview as the runtime returned it, with its opaque bytes read on demand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.errors import NotFound, Unavailable
from greenroom_interview import formats, totals
from greenroom_interview.cases import Case
from greenroom_interview.flow import Flow, IllegalMove

REMARKS_KEY = "remarks"


@dataclass(frozen=True, slots=True)
class LoggedTurn:
    mark: runtime_pb2.Mark
    content: stored_pb2.StoredTurn

    @classmethod
    def read(cls, turn: runtime_pb2.Turn) -> "LoggedTurn":
        return cls(turn.mark, formats.load(stored_pb2.StoredTurn, turn.content))

    @property
    def flow(self) -> Flow:
        """Where the interview stood when the turn was made."""
        return Flow.at(self.mark.intent.question_number)


def _on_questions(turns: Sequence[runtime_pb2.Turn]) -> list[LoggedTurn]:
    return [LoggedTurn.read(turn) for turn in turns if turn.mark.intent.kind != runtime_pb2.TURN_KIND_FINISH]


def _recovering() -> Unavailable:
    return Unavailable("RECOVERING", "Part of this interview is being recovered. Try again in a moment.")


class InterviewRecord:
    """Holds only what the view's scope asked for."""

    def __init__(self, view: runtime_pb2.View) -> None:
        self.view = view
        self.id = view.header.interview_id
        self.summary = formats.load(stored_pb2.StoredSummary, view.header.summary)

    @property
    def prepared(self) -> bool:
        return self.view.header.preparation == runtime_pb2.PREPARATION_READY

    @property
    def finished(self) -> bool:
        return self.prepared and not self.view.question_number

    @cached_property
    def materials(self) -> stored_pb2.StoredMaterials:
        if self.prepared and not self.view.materials:
            raise _recovering()
        return formats.load(stored_pb2.StoredMaterials, self.view.materials)

    @cached_property
    def turns(self) -> list[LoggedTurn]:
        """The answers and skips, in order."""
        return _on_questions(self.view.turns)

    @property
    def extra_attempts(self) -> list[LoggedTurn]:
        return _on_questions(self.view.extra_attempts)

    @cached_property
    def rescores(self) -> dict[str, turn_pb2.Evaluation]:
        """The latest re-score, by turn id."""
        return {
            record.turn_id: formats.load(stored_pb2.StoredRescore, record.content).evaluation
            for record in self.view.records
            if record.kind == runtime_pb2.RECORD_KIND_RESCORE
        }

    @property
    def remarks(self) -> str:
        stored = (record.content for record in self.view.records if record.key == REMARKS_KEY)
        return formats.load(stored_pb2.StoredRemarks, next(stored, b"")).text

    @cached_property
    def totals(self) -> totals.Totals:
        try:
            return totals.fold(self.view.marks, self.rescores, self.summary.question_count)
        except IllegalMove as gap:
            raise _recovering() from gap

    @property
    def complete(self) -> bool:
        return self.finished and len(self.totals.questions) == self.summary.question_count

    def turn(self, turn_id: str) -> LoggedTurn:
        for turn in self.turns:
            if turn.mark.turn_id == turn_id:
                return turn
        raise NotFound("TURN_NOT_FOUND", "This interview has no such turn.")

    def evaluation_of(self, turn: LoggedTurn) -> turn_pb2.Evaluation:
        return self.rescores.get(turn.mark.turn_id, turn.content.evaluation)

    def case_at(self, flow: Flow, answer: str) -> Case:
        """What to judge `answer` against, for a main question or for a follow-up that was asked."""
        earlier = []
        if flow.follow_ups:
            earlier = [turn.content for turn in self.turns if turn.flow.main == flow.main][: flow.follow_ups]
            if len(earlier) != flow.follow_ups:
                raise _recovering()
        return Case(
            question=self.materials.questions[flow.main - 1],
            answer=answer,
            language=self.summary.language,
            level=self.summary.level,
            resume_text=self.materials.resume_text,
            earlier=earlier,
        )

    def case_of(self, turn: LoggedTurn) -> Case:
        return self.case_at(turn.flow, turn.content.answer)
