"""Marks an answer against key points."""

from collections.abc import Sequence

import numpy as np

from greenroom.aigateway.v1.builtin_pb2 import VERDICT_CONTRADICTED, VERDICT_COVERED, KeyPoint, PointVerdict
from greenroom_aigateway.builtin.assessment import Assessment, mark
from greenroom_aigateway.builtin.findings import Finding, find
from greenroom_aigateway.builtin.reader import Reader
from greenroom_aigateway.builtin.screening import Screened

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
    marks = [
        mark("correctness", (covered - contradicted) / 0.8, 40),
        mark("completeness", covered, 45),
        mark("relevance", touched, 15),
    ]
    return Assessment(marks, verdicts(points, findings))


def share_with(verdict: int, findings: list[Finding], weights: Sequence[float] | None = None) -> float:
    return float(np.average([finding.verdict == verdict for finding in findings], weights=weights))


def verdicts(points: Sequence[KeyPoint], findings: list[Finding]) -> list[PointVerdict]:
    return [
        PointVerdict(point=point.text, essential=point.essential, verdict=finding.verdict, quote=finding.quote)
        for point, finding in zip(points, findings, strict=True)
    ]
