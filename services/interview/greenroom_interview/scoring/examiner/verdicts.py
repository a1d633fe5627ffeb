"""From chances to a score, ticks and concerns that agree with each other."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from greenroom.scoring.v1 import scoring_pb2 as pb
from greenroom_interview.scoring.assessment import Assessment
from greenroom_interview.scoring.cases import Case, open_points
from greenroom_interview.scoring.evaluator import EXAMINER, Judgement
from greenroom_interview.scoring.examiner.weighing import Weighing
from greenroom_interview.scoring.heads import Heads
from greenroom_interview.scoring.moves import move_heard
from greenroom_interview.scoring.rubrics import is_personal, rubric_for
from greenroom_interview.scoring.wording import judgement_of
from greenroom_interview.texts import say

HEADS = Path(__file__).with_name("heads.npz")
# Each was chosen by cross-validation on the questions used for fitting.
COVERED_FROM, QUOTE_FROM, CONTRADICTED_FROM = 0.5, 0.15, 0.4
GRAVE_FROM, FALSE_FROM = 0.5, 0.5
ANSWER_BELOW = 0.55
# A list of terms or the question said back resembles every point, and makes none.
NO_TICKS_BELOW = 20
_MOST_SHARE_UNTICKED = 0.5


@cache
def fitted_heads() -> Heads:
    return Heads.load(HEADS)


def judge(case: Case, weighing: Weighing) -> Judgement:
    rubric, script = rubric_for(case.question), weighing.reading.script
    found = Assessment(round(100 * weighing.score), {}, _points(weighing))
    found.concerns = _concerns(weighing, found.points, case.language)
    if found.score < NO_TICKS_BELOW and not found.concerns:
        for point in found.points:
            if point.verdict == pb.VERDICT_COVERED:
                point.verdict, point.quote = pb.VERDICT_MISSED, ""
    found.shares = {name: weighing.score + weighing.answer[f"{name}_above"] for name in rubric.weights}
    if case.earlier and not case.key_points:
        still_open = {point.point for point in open_points(case.judged_so_far)}
        found.points = [point for point in found.points if point.quote and point.point in still_open]
    else:
        _follow_ticks(found, script.parts)
    found.shares = {name: min(1, max(0.01, share)) for name, share in found.shares.items()}
    unchecked = not (script.points or is_personal(case.question) or case.earlier)
    doubts = ["too_long"] * (not script.whole) + ["long_reference"] * script.long_reference
    found.notes = ["unchecked"] * unchecked + doubts
    judgement = judgement_of(case, rubric, found, EXAMINER, rubric.version)
    if doubts:
        judgement.evaluation.rough, judgement.evaluation.cause = True, say(case.language, f"feedback.{doubts[0]}")
    return replace(judgement, move=move_heard(weighing.answer, ANSWER_BELOW))


def _points(weighing: Weighing) -> list[pb.PointEvidence]:
    script, points = weighing.reading.script, []
    statement_numbers = iter(range(len(script.points)))
    for point, part in zip(script.points, script.parts, strict=True):
        verdict, at = _on_part(weighing, part) if part else _on_statement(weighing, next(statement_numbers))
        quote = "" if verdict == pb.VERDICT_MISSED else script.passages[at].quote
        points.append(pb.PointEvidence(point=point.text, essential=point.essential, verdict=verdict, quote=quote))
    return points


def _on_part(weighing: Weighing, part: str) -> tuple[pb.Verdict.ValueType, int]:
    verdict = pb.VERDICT_COVERED if weighing.parts[part] >= COVERED_FROM else pb.VERDICT_MISSED
    return verdict, int(weighing.passages[part].argmax())


def _on_statement(weighing: Weighing, number: int) -> tuple[pb.Verdict.ValueType, int]:
    assert weighing.reading.pairs
    candidates = weighing.reading.pairs.passages[number]
    makes, denies = (weighing.quotes[name][number] for name in ("makes", "denies"))
    covered, contradicted = (weighing.statements[name][number] for name in ("covered", "contradicted"))
    # A story that went another way than a key point is not thereby false.
    can_be_false = not weighing.reading.script.is_story and _says_something_false(weighing)
    if can_be_false and contradicted >= max(covered, CONTRADICTED_FROM) and denies.max() >= QUOTE_FROM:
        return pb.VERDICT_CONTRADICTED, candidates[denies.argmax()]
    if covered >= COVERED_FROM and makes.max() >= QUOTE_FROM:
        return pb.VERDICT_COVERED, candidates[makes.argmax()]
    return pb.VERDICT_MISSED, 0


def _says_something_false(weighing: Weighing) -> bool:
    # Beside a long reference, the heads take a right statement that it lacks for a false one.
    return weighing.concerns["false"] >= FALSE_FROM and not weighing.reading.script.long_reference


def _concerns(weighing: Weighing, points: list[pb.PointEvidence], language: str) -> list[pb.Concern]:
    raised = []
    if weighing.concerns["grave"] >= GRAVE_FROM:
        raised.append((max(("UNSAFE", "DISHONEST", "ABUSIVE"), key=weighing.answer.__getitem__), "grave"))
    elif _says_something_false(weighing) and all(p.verdict != pb.VERDICT_CONTRADICTED for p in points):
        raised.append(("FALSE", "false"))
    return [
        pb.Concern(
            kind=pb.ConcernKind.Value(f"CONCERN_KIND_{kind}"),
            quote=weighing.reading.script.passages[weighing.passages[output].argmax()].quote,
            explanation=say(language, f"feedback.explanation.{kind.lower()}"),
        )
        for kind, output in raised
    ]


def _follow_ticks(found: Assessment, parts: list[str | None]) -> None:
    """Moves marks away from what has no tick. The score stays as it is."""
    ticks = [point.verdict == pb.VERDICT_COVERED for point in found.points]
    for part, ticked in zip(parts, ticks, strict=True):
        if part in found.shares:
            found.shares[part] = (max if ticked else min)(found.shares[part], _MOST_SHARE_UNTICKED)
    if ticks and "completeness" in found.shares:
        found.shares["completeness"] = (found.shares["completeness"] + float(np.mean(ticks))) / 2
