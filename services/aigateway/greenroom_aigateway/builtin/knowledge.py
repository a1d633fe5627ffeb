"""Marks an answer against key points, or against the statements of a reference answer."""

from collections.abc import Sequence

import numpy as np

from greenroom.aigateway.v1.builtin_pb2 import VERDICT_CONTRADICTED, VERDICT_COVERED, KeyPoint, PointVerdict
from greenroom_aigateway.builtin import words
from greenroom_aigateway.builtin.assessment import Assessment, mark, ramp
from greenroom_aigateway.builtin.findings import COVERED_FROM, Finding, find
from greenroom_aigateway.builtin.passages import Passage, split
from greenroom_aigateway.builtin.reader import Reader
from greenroom_aigateway.builtin.screening import Screened

_ESSENTIAL_WEIGHT = 1.5
_MOST_STATEMENTS = 10


def against_points(
    reader: Reader, question: str, points: Sequence[KeyPoint], misconceptions: Sequence[str], answer: Screened
) -> Assessment:
    findings = find(reader, question, [point.text for point in points], misconceptions, answer)
    weights = [_ESSENTIAL_WEIGHT if point.essential else 1 for point in points]
    covered, contradicted = (_share(findings, weights, verdict) for verdict in (VERDICT_COVERED, VERDICT_CONTRADICTED))
    touched = float(np.average([min(1, finding.support / COVERED_FROM) for finding in findings], weights=weights))
    marks = [
        mark("correctness", (covered - contradicted) / 0.8, 40),
        mark("completeness", covered, 45),
        mark("relevance", touched, 15),
    ]
    return Assessment(marks, _verdicts(points, findings))


def against_reference(
    reader: Reader, question: str, reference: str, misconceptions: Sequence[str], answer: Screened
) -> Assessment:
    """A reference says more than an answer must, so full marks need only most of it."""
    statements = _statements(reader, reference)
    findings = find(reader, question, statements, misconceptions, answer)
    points = [KeyPoint(text=statement) for statement in statements]
    return Assessment(
        [mark("completeness", _share(findings, [1] * len(points), VERDICT_COVERED), 100)],
        _verdicts(points, findings),
        notes=["by_reference"],
    )


def _statements(reader: Reader, reference: str) -> list[str]:
    """The reference's sentences, with a heading or a bare "No." joined to the next; of many, the most central."""
    statements: list[str] = []
    opening = ""
    for passage in split(reference):
        opening = f"{opening} {passage.quote}".strip()
        if words.length(opening) >= 3 and not opening.endswith((":", "：")):
            statements.append(opening)
            opening = ""
    statements = list(dict.fromkeys([*statements, opening] if opening else statements))
    if len(statements) <= _MOST_STATEMENTS:
        return statements
    vectors = reader.embed([words.clean(statement) for statement in statements])
    central = np.argsort(-(vectors @ vectors.mean(0)))[:_MOST_STATEMENTS]
    return [statements[index] for index in sorted(central)]


def _share(findings: list[Finding], weights: Sequence[float], verdict: int) -> float:
    return float(np.average([finding.verdict == verdict for finding in findings], weights=weights))


def _verdicts(points: Sequence[KeyPoint], findings: list[Finding]) -> list[PointVerdict]:
    return [
        PointVerdict(point=point.text, essential=point.essential, verdict=finding.verdict, quote=finding.quote)
        for point, finding in zip(points, findings, strict=True)
    ]
