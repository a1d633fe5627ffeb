"""Marks an answer against key points."""

from collections.abc import Sequence

import numpy as np

from greenroom.scoring.v1.scoring_pb2 import VERDICT_CONTRADICTED, VERDICT_COVERED, KeyPoint, PointEvidence
from greenroom_interview.scoring.assessment import Assessment
from greenroom_interview.scoring.light.findings import Finding, find
from greenroom_interview.scoring.light.reader import Reader
from greenroom_interview.scoring.light.screening import Screened

_ESSENTIAL_WEIGHT = 1.5


def against_points(
    reader: Reader, question: str, points: Sequence[KeyPoint], misconceptions: Sequence[str], answer: Screened
) -> Assessment:
    findings = find(reader, question, [point.text for point in points], misconceptions, answer)
    weights = [_ESSENTIAL_WEIGHT if point.essential else 1 for point in points]
    covered, contradicted = (
        share_with(verdict, findings, weights) for verdict in (VERDICT_COVERED, VERDICT_CONTRADICTED)
    )
    touched = float(np.average([1 if f.verdict == VERDICT_COVERED else f.support for f in findings], weights=weights))
    correct = ramp(covered - contradicted, 0, 0.8)
    score = round(40 * correct + 45 * covered + 15 * touched)
    return Assessment(score, {"correctness": correct, "completeness": touched}, verdicts(points, findings))


def ramp(value: float, low: float = 0, high: float = 1) -> float:
    """0 up to `low`, 1 from `high`, and a straight line between."""
    return min(1.0, max(0.0, (value - low) / (high - low)))


def share_with(verdict: int, findings: list[Finding], weights: Sequence[float] | None = None) -> float:
    return float(np.average([finding.verdict == verdict for finding in findings], weights=weights))


def verdicts(points: Sequence[KeyPoint], findings: list[Finding]) -> list[PointEvidence]:
    return [
        PointEvidence(point=point.text, essential=point.essential, verdict=finding.verdict, quote=finding.quote)
        for point, finding in zip(points, findings, strict=True)
    ]
