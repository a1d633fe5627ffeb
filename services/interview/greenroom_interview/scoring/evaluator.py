"""What every evaluator offers, and the one that falls back from one to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from prometheus_client import Counter

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import GreenroomError
from greenroom_interview.scoring.cases import Case

STAND_INS = Counter("greenroom_model_stand_ins", "Evaluations that fell to a lesser evaluator.", ["reason"])


@dataclass(frozen=True, slots=True)
class Asker:
    """Who wants an evaluation, and pays for it."""

    caller: Caller
    interview_id: str
    rescore: bool = False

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


class Evaluator(Protocol):
    async def evaluate(self, case: Case, asker: Asker) -> Judgement:
        """Fails with NO_MODEL if this installation does not use the evaluator."""


class Fallback:
    """Asks each in turn, the best first. What one judges in the place of a better one that failed is provisional."""

    def __init__(self, *evaluators: Evaluator) -> None:
        *self._better, self._last = evaluators

    async def evaluate(self, case: Case, asker: Asker) -> Judgement:
        standing_in = False
        for evaluator in self._better:
            try:
                judgement = await evaluator.evaluate(case, asker)
                break
            except GreenroomError as error:
                if error.reason == "NO_MODEL":
                    continue
                # The gateway's own outage or overload would stop the next one too, and the client sends again.
                if not error.reason.startswith(("MODEL_", "BUDGET_")):
                    raise
                STAND_INS.labels(error.reason).inc()
                standing_in = True
        else:
            judgement = await self._last.evaluate(case, asker)
        judgement.evaluation.provisional = standing_in
        return judgement
