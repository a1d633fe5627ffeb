"""What every evaluator offers, and the one that falls back from one to the next."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from prometheus_client import Counter

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import GreenroomError
from greenroom_interview.scoring.cases import Case
from greenroom_interview.texts import say

EXAMINER, LIGHT = "examiner", "builtin"
"""The local evaluators' names in what is stored and shown."""
_CAUSES = {
    "BUDGET_EXCEEDED": "budget",
    "EXAMINER_NOT_READY": "examiner_not_ready",
    "EXAMINER_BUSY": "examiner_busy",
    "EXAMINER_MISMATCH": "examiner_mismatch",
}
STAND_INS = Counter("greenroom_model_stand_ins", "Evaluations that fell to a lesser evaluator.", ["reason"])


@dataclass(frozen=True, slots=True)
class Asker:
    """Who wants an evaluation, and pays for it."""

    caller: Caller
    interview_id: str
    rescore: bool = False
    live: bool = False
    """In a conversation. The text may be no answer, and the judgement may come before its marks."""
    named_move: scoring_pb2.Move.ValueType = scoring_pb2.MOVE_UNSPECIFIED

    @property
    def priority(self) -> aigateway_pb2.Priority.ValueType:
        return aigateway_pb2.PRIORITY_BACKGROUND if self.rescore else aigateway_pb2.PRIORITY_INTERACTIVE


@dataclass(frozen=True, slots=True)
class Judgement:
    evaluation: scoring_pb2.Evaluation
    proposal: str = ""
    """A follow-up question, not yet checked."""
    proposal_points: Sequence[str] = ()
    """The points that it asks about."""
    written: bool = False
    """Whether a model wrote the proposal for this answer, and so could write another."""
    suggests_follow_up: bool = False
    tokens: int = 0
    """How many a language model read and wrote for it."""
    move: scoring_pb2.Move.ValueType = scoring_pb2.MOVE_ANSWER
    """What the text seems to be. Only a conversation heeds it."""
    owed: asyncio.Task[scoring_pb2.Evaluation] | None = None
    """The marks, if they are still to come. `evaluation` is then only a reading, and the caller owns this task."""


class Evaluator(Protocol):
    async def evaluate(self, case: Case, asker: Asker) -> Judgement:
        """Fails with NO_MODEL if this installation does not use the evaluator."""


class Fallback:
    """Asks each in turn, the best first. What one judges in the place of a better one that failed is provisional.

    If the last fails too, the answer waits for the better one. A re-score is never given to a stand-in.
    """

    def __init__(self, *evaluators: Evaluator) -> None:
        self._evaluators = evaluators

    async def evaluate(self, case: Case, asker: Asker) -> Judgement:
        better_failed = ""
        for evaluator in self._evaluators:
            try:
                judgement = await evaluator.evaluate(case, asker)
                break
            except GreenroomError as error:
                is_last = evaluator is self._evaluators[-1]
                if error.reason == "NO_MODEL" and not is_last:
                    continue
                # The gateway's own outage or overload would stop the next one too, and the client sends again.
                of_the_model = error.reason.startswith(("MODEL_", "BUDGET_", "EXAMINER_"))
                if asker.rescore or not of_the_model or (is_last and not better_failed):
                    raise
                better_failed = better_failed or error.reason
        else:
            feedback = say(case.language, "evaluation.waiting")
            judgement = Judgement(scoring_pb2.Evaluation(waiting=True, evaluator="none", feedback=feedback))
        evaluation = judgement.evaluation
        if better_failed:
            STAND_INS.labels(better_failed).inc()
            evaluation.provisional = True
            evaluation.cause = say(case.language, f"cause.{_CAUSES.get(better_failed, 'provider_failed')}")
        elif evaluation.rough and not evaluation.cause:
            evaluation.cause = say(case.language, "cause.no_examiner")
        return judgement


def can_be_bettered(evaluation: scoring_pb2.Evaluation) -> bool:
    """Whether to mark it again once a provider or the examiner is there, even if neither is expected now."""
    return evaluation.provisional or evaluation.evaluator == LIGHT
