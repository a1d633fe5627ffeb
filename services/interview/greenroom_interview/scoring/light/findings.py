"""Decides whether an answer covers, misses or contradicts each key point."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from greenroom.scoring.v1.scoring_pb2 import VERDICT_CONTRADICTED, VERDICT_COVERED, VERDICT_MISSED, Verdict
from greenroom_interview.scoring.light import words
from greenroom_interview.scoring.light.conflicts import has_negation
from greenroom_interview.scoring.light.evidence import BUDGET_WORDS, Evidence, gather
from greenroom_interview.scoring.light.passages import Passage
from greenroom_interview.scoring.light.reader import Reader
from greenroom_interview.scoring.light.screening import Screened
from greenroom_interview.scoring.light.weighing import fitted_scales

# Telling people that they are wrong needs more certainty than giving them credit.
_COVERED_FROM = 0.35
_CONTRADICTED_FROM = 0.6
_SECOND_POINT_FROM = 0.65
_WORDS_A_POINT = 12
_CERTAIN = 0.85
_NEARLY_THE_SAME_WORDS = 0.6


@dataclass(frozen=True)
class Finding:
    verdict: Verdict.ValueType
    passage: Passage | None = None
    support: float = 0.0
    """The chance that the answer makes the point."""

    @property
    def quote(self) -> str:
        return self.passage.quote if self.passage else ""


@dataclass(frozen=True)
class _Weighed:
    passage: Passage
    supports: float
    contradicts: float


def find(
    reader: Reader,
    question: str,
    points: list[str],
    misconceptions: Sequence[str],
    answer: Screened,
    budget: int = BUDGET_WORDS,
    contradicted_from: float = _CONTRADICTED_FROM,
) -> list[Finding]:
    weighed: list[list[_Weighed]] = [[] for _ in points]
    for evidence in gather(reader, question, points, answer.claims, budget):
        weighed[evidence.statement].append(_weigh(evidence))
    sound = {item.passage for items in weighed for item in items if item.supports >= 0.5}
    findings = [_decide(items, sound, contradicted_from) for items in _explained_away(weighed)]
    for index, passage in _misconceived(reader, points, misconceptions, answer.claims):
        findings[index] = Finding(VERDICT_CONTRADICTED, passage)
    for group in answer.lists:
        _credit_once(findings, group)
    return findings


def _weigh(evidence: Evidence) -> _Weighed:
    supports, contradicts = fitted_scales().weigh(evidence)
    signs = evidence.agreement
    if max(signs["close_swapped"], signs["close_wrong_number"]) >= _NEARLY_THE_SAME_WORDS:
        supports, contradicts = 0.0, supports + contradicts
    elif signs["entailment"] > signs["contradiction"] and _same_words(evidence):
        supports, contradicts = supports + contradicts, 0.0
    elif _same_words(evidence) and has_negation(evidence.passage.text):
        # The model takes a "not" in any side clause for a denial.
        contradicts = min(contradicts, _CONTRADICTED_FROM / 2)
    return _Weighed(evidence.passage, supports, contradicts)


def _same_words(evidence: Evidence) -> bool:
    """Whether the passage has nearly all of the point's words, with no sign of a conflict among them."""
    conflict = any(evidence.agreement[sign] for sign in ("negation", "opposite", "swapped", "wrong_number", "mixed_up"))
    return evidence.aboutness["shared_terms"] >= 0.75 and not conflict


def _explained_away(weighed: list[list[_Weighed]]) -> list[list[_Weighed]]:
    """A question's points resemble each other, so a short passage that makes one needs clear evidence for more."""
    uses: defaultdict[Passage, list[float]] = defaultdict(list)
    for item in chain.from_iterable(weighed):
        uses[item.passage].append(max(item.supports, item.contradicts))

    def discounted(item: _Weighed) -> _Weighed:
        room = max(1, round(item.passage.length / _WORDS_A_POINT))
        stronger = sum(use > item.supports for use in uses[item.passage])
        secondary = stronger >= room and item.supports < _SECOND_POINT_FROM
        return replace(item, supports=item.supports / 2) if secondary else item

    return [[discounted(item) for item in items] for items in weighed]


def _decide(candidates: list[_Weighed], sound: set[Passage], contradicted_from: float) -> Finding:
    """`sound` holds the passages that make some point. Such a one often looks like the opposite of another point."""
    agreeing = [item for item in candidates if item.supports >= item.contradicts]
    opposing = [item for item in candidates if item.contradicts > item.supports and item.passage not in sound]
    best = max(agreeing, key=lambda item: item.supports, default=None)
    worst = max(opposing, key=lambda item: item.contradicts, default=None)
    support = best.supports if best else 0.0
    # An answer that says a thing and also its opposite has not made the point.
    if worst and worst.contradicts >= max(contradicted_from, min(support, _CERTAIN)):
        return Finding(VERDICT_CONTRADICTED, worst.passage)
    if best and support >= _COVERED_FROM and not (worst and worst.contradicts > support):
        return Finding(VERDICT_COVERED, best.passage, support)
    return Finding(VERDICT_MISSED, support=min(_COVERED_FROM, max((item.supports for item in candidates), default=0)))


def _misconceived(
    reader: Reader, points: list[str], misconceptions: Sequence[str], claims: list[Passage]
) -> list[tuple[int, Passage]]:
    """Each passage that states a known misconception, with the point that the misconception denies."""
    if not misconceptions or not claims:
        return []
    mistakes, truths = [Passage(text) for text in misconceptions], [Passage(text) for text in points]
    mistake_vectors = reader.embed([mistake.text for mistake in mistakes])
    to_claims = mistake_vectors @ reader.embed([claim.text for claim in claims]).T
    to_points = mistake_vectors @ reader.embed([truth.text for truth in truths]).T
    found = []
    for mistake, claim_row, point_row in zip(mistakes, to_claims, to_points, strict=True):
        claim = claims[claim_row.argmax()]
        closeness = point_row + [words.share(truth.terms, mistake.terms) for truth in truths]
        # A follow-up is sent all of the question's misconceptions, most of them about other points.
        if claim_row.max() < 0.6 or (len(truths) == 1 and closeness[0] < 0.65):
            continue
        (wrong,) = reader.entail([(claim.text, mistake.text)])
        if wrong.entailment < max(wrong.neutrality, wrong.contradiction) + 2:
            continue
        nearest = np.argsort(-closeness)[:4].tolist()
        inferences = reader.entail([(claim.text, truths[point].text) for point in nearest])
        point, right = max(
            zip(nearest, inferences, strict=True),
            key=lambda pair: closeness[pair[0]] + (pair[1].contradiction - pair[1].neutrality) / 10,
        )
        if right.entailment < wrong.entailment - 2:
            found.append((point, claim))
    return found


def _credit_once(findings: list[Finding], group: set[Passage]) -> None:
    """A list of names can make one point, not one for each name."""
    listed = [
        index
        for index, finding in enumerate(findings)
        if finding.verdict == VERDICT_COVERED and any(finding.quote in passage.quote for passage in group)
    ]
    for index in sorted(listed, key=lambda index: -findings[index].support)[1:]:
        findings[index] = replace(findings[index], verdict=VERDICT_MISSED, passage=None, support=0.0)
