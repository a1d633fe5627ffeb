"""The rubrics that every evaluator marks against."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from greenroom.interview.v1 import stored_pb2
from greenroom.scoring.v1 import scoring_pb2 as pb


@dataclass(frozen=True, eq=False)
class Rubric:
    name: str
    revision: int
    """Raise it with any change to the weights, or to the limits on a model's marks."""
    weights: Mapping[str, int]

    @property
    def version(self) -> str:
        return f"{self.name}/{self.revision}"

    def spread(self, score: int, shares: Mapping[str, float]) -> list[pb.CriterionMark]:
        """Marks that add up to `score`, each as near as can be to its share. Only the criteria in `shares` were
        measured, so theirs are the whole hundred.
        """
        weights = {name: weight for name, weight in self.weights.items() if name in shares}
        out_of = _dealt(100, {name: 100 * each / sum(weights.values()) for name, each in weights.items()}, None)
        earned = _dealt(score, {name: shares[name] * most for name, most in out_of.items()}, out_of)
        return [pb.CriterionMark(criterion=name, earned=earned[name], out_of=most) for name, most in out_of.items()]


def _dealt(total: int, due: Mapping[str, float], most: Mapping[str, int] | None) -> dict[str, int]:
    """Deals out whole marks, each to whichever has had least of its due (Sainte-Laguë's method)."""
    dealt = dict.fromkeys(due, 0)
    for _ in range(total):
        wanting = (name for name in due if most is None or dealt[name] < most[name])
        dealt[max(wanting, key=lambda name: due[name] / (2 * dealt[name] + 1))] += 1
    return dealt


TECHNICAL = Rubric("technical", 2, {"correctness": 40, "completeness": 20, "logic": 20, "depth": 15, "clarity": 5})
BEHAVIOURAL = Rubric("behavioural", 2, {"situation": 20, "action": 35, "result": 25, "specifics": 15, "clarity": 5})
PROJECT = Rubric("project", 2, {"role": 20, "decisions": 30, "specifics": 25, "results": 20, "clarity": 5})
GENERAL = Rubric("general", 2, {"relevance": 30, "correctness": 30, "specifics": 25, "structure": 15})

_BY_KIND = {
    pb.QUESTION_KIND_TECHNICAL: TECHNICAL,
    pb.QUESTION_KIND_BEHAVIOURAL: BEHAVIOURAL,
    pb.QUESTION_KIND_PROJECT: PROJECT,
    pb.QUESTION_KIND_GENERAL: GENERAL,
}


def rubric_for(question: stored_pb2.PlannedQuestion) -> Rubric:
    return _BY_KIND.get(question.kind) or (TECHNICAL if question.key_points or question.reference_answer else GENERAL)


def is_personal(question: stored_pb2.PlannedQuestion) -> bool:
    """Whether it is about the candidate, so that a true answer need not go the way that its key points expect."""
    return question.kind in (pb.QUESTION_KIND_BEHAVIOURAL, pb.QUESTION_KIND_PROJECT, pb.QUESTION_KIND_GENERAL)


def evaluation_of(
    marks: Sequence[pb.CriterionMark], points: Sequence[pb.PointEvidence], feedback: str, evaluator: str, version: str
) -> pb.Evaluation:
    return pb.Evaluation(
        score=sum(mark.earned for mark in marks),
        marks=marks,
        points=points,
        missing_points=[point.point for point in uncovered(points)],
        feedback=feedback,
        evaluator=evaluator,
        rubric_version=version,
    )


def uncovered(points: Sequence[pb.PointEvidence]) -> list[pb.PointEvidence]:
    """Essential ones first."""
    missing = (point for point in points if point.verdict != pb.VERDICT_COVERED)
    return sorted(missing, key=lambda point: not point.essential)
