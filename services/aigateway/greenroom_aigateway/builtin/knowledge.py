"""Marks an answer against key points, or against the statements of a reference answer."""

from collections.abc import Sequence

import numpy as np

from greenroom.aigateway.v1.builtin_pb2 import VERDICT_CONTRADICTED, VERDICT_COVERED, KeyPoint, PointVerdict
from greenroom_aigateway.builtin import words
from greenroom_aigateway.builtin.assessment import Assessment, mark, ramp
from greenroom_aigateway.builtin.findings import Finding, find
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
    touched = float(np.average([1 if f.verdict == VERDICT_COVERED else f.support for f in findings], weights=weights))
    marks = [
        mark("correctness", (covered - contradicted) / 0.8, 40),
        mark("completeness", covered, 45),
        mark("relevance", touched, 15),
    ]
    return Assessment(marks, _verdicts(points, findings))


def against_reference(
    reader: Reader, question: str, reference: str, misconceptions: Sequence[str], answer: Screened
) -> Assessment:
    """A reference says more than an answer must, so full marks need only most of it, at about its depth."""
    statements = _statements(reader, reference)
    findings = find(reader, question, statements, misconceptions, answer)
    covered, contradicted = (_share(findings, None, verdict) for verdict in (VERDICT_COVERED, VERDICT_CONTRADICTED))
    support = float(np.mean([finding.support for finding in findings]))
    closeness, depth = _likeness(reader, Passage(question), statements, answer.claims)
    soundness = max(0.0, 1 - 2 * contradicted)
    marks = [
        mark("completeness", soundness * ramp(covered, 0, 0.6) * ramp(depth, -0.4, 0.8), 65),
        mark("relevance", soundness * ramp(support, 0, 0.2) * ramp(closeness, 0.1, 0.5) * ramp(depth, 0, 0.8), 35),
    ]
    points = [KeyPoint(text=statement) for statement in statements]
    notes = ["by_reference", *(["brief"] if covered and depth < 0.6 else [])]
    return Assessment(marks, _verdicts(points, findings), notes=notes)


def _likeness(reader: Reader, question: Passage, statements: list[str], claims: list[Passage]) -> tuple[float, float]:
    """How close the answer comes to the statements, and how much it says on the subject beside them."""
    if not claims:
        return 0.0, 0.0
    expected = [Passage(statement) for statement in statements]
    similarity = reader.embed([item.text for item in (question, *expected)]) @ reader.embed([c.text for c in claims]).T
    wanted = frozenset().union(*(item.terms for item in expected))
    on_subject = [
        claim
        for claim, nearest in zip(claims, similarity.max(0), strict=True)
        if max(nearest, words.share(claim.terms, wanted)) > 0.3
    ]
    length = sum(claim.length for claim in on_subject) / max(1.0, sum(item.length for item in expected))
    # "Canberra" says all that "The capital of Australia is Canberra" adds to its question.
    said = words.share(wanted - question.terms, frozenset().union(*(claim.terms for claim in on_subject)))
    return float(similarity[1:].max(1).mean()), max(length, said)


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


def _share(findings: list[Finding], weights: Sequence[float] | None, verdict: int) -> float:
    return float(np.average([finding.verdict == verdict for finding in findings], weights=weights))


def _verdicts(points: Sequence[KeyPoint], findings: list[Finding]) -> list[PointVerdict]:
    return [
        PointVerdict(point=point.text, essential=point.essential, verdict=finding.verdict, quote=finding.quote)
        for point, finding in zip(points, findings, strict=True)
    ]
