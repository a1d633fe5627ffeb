"""Marks an answer against a reference answer, which says more than an answer must, and only one way of saying it.

The constants were chosen on the development questions, and on half of the questions of the SAF corpus (Filighera and
others, ACL 2022; MIT licence), whose answers its authors' graders and tutors marked.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from greenroom.scoring.v1.scoring_pb2 import VERDICT_CONTRADICTED, VERDICT_COVERED, KeyPoint
from greenroom_interview.scoring.assessment import Assessment
from greenroom_interview.scoring.light import passages, words
from greenroom_interview.scoring.light.findings import find
from greenroom_interview.scoring.light.knowledge import ramp, share_with, verdicts
from greenroom_interview.scoring.light.passages import Passage
from greenroom_interview.scoring.light.reader import Matrix, Reader
from greenroom_interview.scoring.light.screening import Screened

# These two bound the time: a reference's sentences are longer than key points, and there are more of them.
_MOST_STATEMENTS = 6
_BUDGET_WORDS = 240
_ON_SUBJECT_FROM = 0.3
# A reference's sentences hold examples and conditions, from which a right answer may differ.
_CONTRADICTED_FROM = 0.85
_DEEP_ENOUGH = 0.45


class _Likeness(NamedTuple):
    similarity: float
    """Of the whole answer to the whole reference, beyond what the reference's length explains."""
    recall: float
    """The share that the answer has of the words that the reference adds to the question."""
    depth: float
    """How much the answer says on the subject, as a share of the reference."""


def assess(
    reader: Reader, question: str, reference: str, misconceptions: Sequence[str], answer: Screened
) -> Assessment:
    statements = passages.statements(reference)
    points = [KeyPoint(text=statement.quote) for statement in _central(reader, statements)]
    texts = [point.text for point in points]
    findings = find(reader, question, texts, misconceptions, answer, _BUDGET_WORDS, _CONTRADICTED_FROM)
    covered, contradicted = (share_with(verdict, findings) for verdict in (VERDICT_COVERED, VERDICT_CONTRADICTED))
    support = float(np.mean([finding.support for finding in findings]))
    likeness = _likeness(reader, Passage(question), statements, answer.claims)
    completeness = ramp(covered, 0, 0.6)
    # Empty talk about the subject is similar too, but neither comes near a statement nor has the reference's words.
    substance = (ramp(support, 0, 0.1) + ramp(likeness.recall, 0, 0.25)) / 2
    relevance = max(completeness, ramp(likeness.similarity, 0.2, 0.7) * (0.25 + 0.75 * substance))
    scale = max(0.0, 1 - 2 * contradicted) * ramp(likeness.depth, 0, _DEEP_ENOUGH)
    score = round(50 * scale * (completeness + relevance))
    notes = ["by_reference", *(["brief"] if covered and likeness.depth < _DEEP_ENOUGH else [])]
    return Assessment(
        score, {"correctness": relevance, "completeness": completeness}, verdicts(points, findings), notes=notes
    )


def _likeness(reader: Reader, question: Passage, statements: list[Passage], claims: list[Passage]) -> _Likeness:
    wanted = frozenset().union(*(statement.terms for statement in statements))
    subject = reader.embed([item.text for item in (question, *statements)])
    on_subject = [
        claim
        for claim, vector in zip(claims, reader.embed([claim.text for claim in claims]), strict=True)
        if max((subject @ vector).max(), words.share(claim.terms, wanted)) > _ON_SUBJECT_FROM
    ]
    if not on_subject:
        return _Likeness(0.0, 0.0, 0.0)
    size = max(1.0, sum(statement.length for statement in statements))
    # A long text's vector drifts towards its topic, so anything on that topic is closer to it.
    drift = 0.12 * math.log(min(150, max(10, size)) / 50)
    similarity = float(_meaning(reader, on_subject) @ _meaning(reader, statements)) - drift
    recall = words.share(wanted - question.terms, frozenset().union(*(claim.terms for claim in on_subject)))
    # "Canberra" says all that "The capital of Australia is Canberra" adds to its question.
    return _Likeness(similarity, recall, max(recall, sum(claim.length for claim in on_subject) / size))


def _meaning(reader: Reader, text: list[Passage]) -> Matrix:
    """One unit vector for a whole text, from those of its sentences, which are known already."""
    lengths = np.array([max(1.0, passage.length) for passage in text], np.float32)
    total: Matrix = lengths @ reader.embed([passage.text for passage in text])
    total /= np.linalg.norm(total)
    return total


def _central(reader: Reader, statements: list[Passage]) -> list[Passage]:
    vectors = reader.embed([statement.text for statement in statements])
    central = np.argsort(-(vectors @ vectors.mean(0)))[:_MOST_STATEMENTS]
    return [statements[index] for index in sorted(central)]
