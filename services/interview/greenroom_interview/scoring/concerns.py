"""What follows from a concern, whichever evaluator raised it."""

from collections.abc import Iterable

from greenroom.scoring.v1 import scoring_pb2 as pb
from greenroom_interview.adapters.events import GRAVE
from greenroom_interview.domain.totals import GRAVE_CEILING, MISTAKE_CEILING
from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.rubrics import rubric_for
from greenroom_interview.texts import say


def ceiling(concerns: Iterable[pb.Concern]) -> int:
    """The most that an answer with these concerns can score."""
    return min((GRAVE_CEILING if concern.kind in GRAVE else MISTAKE_CEILING for concern in concerns), default=100)


def gravest_first(concerns: Iterable[pb.Concern]) -> list[pb.Concern]:
    return sorted(concerns, key=lambda concern: concern.kind not in GRAVE)


def name_of(concern: pb.Concern) -> str:
    return pb.ConcernKind.Name(concern.kind).removeprefix("CONCERN_KIND_").lower()


def add_concern(evaluation: pb.Evaluation, concern: pb.Concern, case: Case) -> None:
    """For an evaluation that was made without knowing of it. Feedback that no longer fits the score is replaced."""
    evaluation.concerns.append(concern)
    if evaluation.score > (most := ceiling(evaluation.concerns)):
        shares = {mark.criterion: mark.earned / mark.out_of for mark in evaluation.marks}
        del evaluation.marks[:]
        evaluation.marks.extend(rubric_for(case.question).spread(most, shares))
        evaluation.score, evaluation.feedback = most, say(case.language, "evaluation.capped")
