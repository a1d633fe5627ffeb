"""Where an interview stands, as a pure fold over its turns.

An interview starts in INIT and is ASKING once it has questions. An answer or a skip passes through EVALUATING
and comes to rest on a follow-up, on the next main question or at the end. Finishing ends it from anywhere.
Question numbers only move forwards, one step at a time. An illegal move raises and changes nothing.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from greenroom.runtime.v1 import runtime_pb2


class Phase(Enum):
    INIT = auto()
    ASKING = auto()
    EVALUATING = auto()
    FOLLOW_UP = auto()
    COMPLETED = auto()


TRANSITIONS: dict[Phase, frozenset[Phase]] = {
    Phase.INIT: frozenset({Phase.ASKING, Phase.COMPLETED}),
    Phase.ASKING: frozenset({Phase.EVALUATING, Phase.COMPLETED}),
    Phase.EVALUATING: frozenset({Phase.FOLLOW_UP, Phase.ASKING, Phase.COMPLETED}),
    Phase.FOLLOW_UP: frozenset({Phase.EVALUATING, Phase.COMPLETED}),
    Phase.COMPLETED: frozenset(),
}


class IllegalMove(Exception):
    """A turn does not follow from the ones before it."""


@dataclass(frozen=True, slots=True)
class Flow:
    phase: Phase = Phase.INIT
    main: int = 0
    """The main question's number, from 1."""
    follow_ups: int = 0
    """How many follow-ups the main question has had, the current one included."""

    @classmethod
    def at(cls, question_number: str) -> "Flow":
        """The flow that rests on a question such as "2" or "2-F1", or at the end for an empty number."""
        if not question_number:
            return cls(Phase.COMPLETED)
        main, _, follow_ups = question_number.partition("-F")
        return cls(Phase.FOLLOW_UP if follow_ups else Phase.ASKING, int(main), int(follow_ups or 0))

    @property
    def question_number(self) -> str:
        if self.phase in (Phase.INIT, Phase.COMPLETED):
            return ""
        return f"{self.main}-F{self.follow_ups}" if self.follow_ups else str(self.main)

    def start(self) -> "Flow":
        return self._move(Phase.ASKING, 1)

    def evaluate(self) -> "Flow":
        return self._move(Phase.EVALUATING, self.main, self.follow_ups)

    def follow_up(self) -> "Flow":
        return self._move(Phase.FOLLOW_UP, self.main, self.follow_ups + 1)

    def advance(self) -> "Flow":
        return self._move(Phase.ASKING, self.main + 1)

    def complete(self) -> "Flow":
        return self._move(Phase.COMPLETED)

    def after_evaluation(self, *, follow_up: bool, question_count: int) -> "Flow":
        evaluating = self.evaluate()
        if follow_up:
            return evaluating.follow_up()
        return evaluating.advance() if self.main < question_count else evaluating.complete()

    def _move(self, phase: Phase, main: int = 0, follow_ups: int = 0) -> "Flow":
        if phase not in TRANSITIONS[self.phase]:
            raise IllegalMove(f"An interview cannot go from {self.phase.name} to {phase.name}.")
        return Flow(phase, main, follow_ups)


def step(flow: Flow, mark: runtime_pb2.Mark, question_count: int) -> Flow:
    """Applies one stored turn, checking that it answers the current question and leads where it says."""
    if mark.intent.kind == runtime_pb2.TURN_KIND_FINISH:
        moved = flow.complete()
    elif mark.intent.question_number != flow.question_number:
        raise IllegalMove(f"Turn {mark.sequence} is for {mark.intent.question_number}, not {flow.question_number}.")
    else:
        follow_up = mark.intent.kind == runtime_pb2.TURN_KIND_ANSWER and "-F" in mark.next_question_number
        moved = flow.after_evaluation(follow_up=follow_up, question_count=question_count)
    if moved.question_number != mark.next_question_number:
        raise IllegalMove(f"Turn {mark.sequence} cannot lead to {mark.next_question_number or 'the end'}.")
    return moved


def walk(marks: Iterable[runtime_pb2.Mark], question_count: int) -> Iterable[tuple[Flow, runtime_pb2.Mark]]:
    """Yields each turn with the flow that it was made in, having checked the move."""
    flow = Flow().start()
    for mark in marks:
        moved = step(flow, mark, question_count)
        yield flow, mark
        flow = moved
