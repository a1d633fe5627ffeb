"""An interview as the runtime returned it, with its opaque bytes read on demand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from greenroom.interview.v1 import practice_pb2, stored_coaching_pb2, stored_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import NotFound, Unavailable
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.events import events_of
from greenroom_interview.domain import totals
from greenroom_interview.domain.flow import IllegalEvent
from greenroom_interview.domain.position import Position

REMARKS_KEY = "remarks"


@dataclass(frozen=True, slots=True)
class LoggedTurn:
    mark: runtime_pb2.Mark
    content: stored_pb2.StoredTurn

    @classmethod
    def read(cls, turn: runtime_pb2.Turn) -> "LoggedTurn":
        return cls(turn.mark, formats.load(stored_pb2.StoredTurn, turn.content))

    @property
    def position(self) -> Position:
        """Where the interview stood when the turn was made."""
        return Position.parse(self.mark.intent.question_number)

    @property
    def is_aside(self) -> bool:
        return self.mark.intent.kind == runtime_pb2.TURN_KIND_ASIDE


def _on_questions(turns: Sequence[runtime_pb2.Turn]) -> list[LoggedTurn]:
    kinds = (runtime_pb2.TURN_KIND_ANSWER, runtime_pb2.TURN_KIND_SKIP)
    return [LoggedTurn.read(turn) for turn in turns if turn.mark.intent.kind in kinds]


def recovering() -> Unavailable:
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
    def position(self) -> Position:
        return Position.parse(self.view.question_number)

    @property
    def opening(self) -> str:
        """The first question, if it is shown while the rest are still being written."""
        return self.summary.opening if self.view.header.preparation == runtime_pb2.PREPARATION_PREPARING else ""

    @property
    def finished(self) -> bool:
        return self.prepared and not self.view.question_number

    @cached_property
    def materials(self) -> stored_pb2.StoredMaterials:
        if self.prepared and not self.view.materials:
            raise recovering()
        return formats.load(stored_pb2.StoredMaterials, self.view.materials)

    @property
    def under_exam(self) -> bool:
        """Whether scores must be kept from the candidate."""
        return self.summary.exam_mode and not self.finished

    @cached_property
    def log(self) -> list[LoggedTurn]:
        """Every turn, asides and finishing included."""
        return [LoggedTurn.read(turn) for turn in self.view.turns]

    @cached_property
    def turns(self) -> list[LoggedTurn]:
        """The answers and skips, in order."""
        return _on_questions(self.view.turns)

    @property
    def extra_attempts(self) -> list[LoggedTurn]:
        return _on_questions(self.view.extra_attempts)

    @cached_property
    def rescores(self) -> dict[str, scoring_pb2.Evaluation]:
        """By turn id or, for a retry, by its record's key."""
        return {
            record.rescores_key or record.turn_id: formats.load(stored_pb2.StoredRescore, record.content).evaluation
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
            added = totals.add_up(events_of(self.view.marks, self.rescores), self.summary.question_count)
        except IllegalEvent as gap:
            raise recovering() from gap
        if self.view.marks and added.position.number != self.view.marks[-1].next_question_number:
            raise recovering()
        return added

    @property
    def complete(self) -> bool:
        return self.finished and len(self.totals.questions) == self.summary.question_count

    def turn(self, turn_id: str) -> LoggedTurn:
        for turn in self.turns:
            if turn.mark.turn_id == turn_id:
                return turn
        raise NotFound("TURN_NOT_FOUND", "This interview has no such turn.")

    def retry_in(self, record: runtime_pb2.Record) -> practice_pb2.Retry:
        """With its latest evaluation."""
        retry = formats.load(stored_coaching_pb2.StoredRetry, record.content).retry
        if record.key in self.rescores:
            retry.evaluation.CopyFrom(self.rescores[record.key])
        return retry

    def evaluation_of(self, turn: LoggedTurn) -> scoring_pb2.Evaluation:
        return self.rescores.get(turn.mark.turn_id, turn.content.evaluation)
