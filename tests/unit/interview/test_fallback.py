import pytest

from greenroom.common.v1.common_pb2 import Caller
from greenroom.scoring.v1.scoring_pb2 import Evaluation
from greenroom_common.errors import Unavailable
from greenroom_interview.scoring.evaluator import Asker, Fallback, Judgement
from tests.support.cases import case_of


class Scripted:
    """Fails with `outcome` if that is a reason, and otherwise judges under that name."""

    def __init__(self, outcome):
        self.outcome = outcome

    async def evaluate(self, _case, _asker):
        if self.outcome.isupper():
            raise Unavailable(self.outcome, "")
        return Judgement(Evaluation(evaluator=self.outcome, score=50, rough=self.outcome == "rough"))


async def judged(*outcomes, rescore=False):
    asker = Asker(Caller(), "id", rescore)
    return (await Fallback(*map(Scripted, outcomes)).evaluate(case_of("An answer."), asker)).evaluation


@pytest.mark.parametrize(
    ("outcomes", "evaluator", "provisional", "cause"),
    [
        (["NO_MODEL", "examiner", "light"], "examiner", False, ""),
        (["BUDGET_EXCEEDED", "examiner", "light"], "examiner", True, "budget"),
        (["MODEL_UNAVAILABLE", "NO_MODEL", "light"], "light", True, "did not reply"),
        (["NO_MODEL", "EXAMINER_NOT_READY", "light"], "light", True, "downloading"),
        (["NO_MODEL", "EXAMINER_BUSY", "rough"], "rough", True, "busy"),
        (["NO_MODEL", "NO_MODEL", "rough"], "rough", False, "is off"),
        (["NO_MODEL", "EXAMINER_NOT_READY", "MODEL_WARMING_UP"], "none", True, "downloading"),
    ],
)
async def test_the_best_that_can_judges_and_the_cause_is_given(outcomes, evaluator, provisional, cause):
    evaluation = await judged(*outcomes)

    assert (evaluation.evaluator, evaluation.provisional) == (evaluator, provisional)
    assert evaluation.waiting == (evaluator == "none")
    assert cause in evaluation.cause and bool(cause) == bool(evaluation.cause)


@pytest.mark.parametrize(
    ("outcomes", "rescore", "reason"),
    [
        (["MODEL_UNAVAILABLE", "examiner"], True, "MODEL_UNAVAILABLE"),
        (["OVERLOADED", "examiner"], False, "OVERLOADED"),
        (["NO_MODEL", "NO_MODEL", "MODEL_WARMING_UP"], False, "MODEL_WARMING_UP"),
    ],
)
async def test_what_no_stand_in_could_mend_is_refused(outcomes, rescore, reason):
    with pytest.raises(Unavailable, match=reason):
        await judged(*outcomes, rescore=rescore)
