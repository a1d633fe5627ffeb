"""Figures of agreement between judgements and labels. Only totals are printed, so held-out answers stay unseen."""

import statistics
from collections import defaultdict

from benchmarks.grading.data import GRAVE
from greenroom.scoring.v1 import scoring_pb2 as pb
from greenroom_interview.scoring.concerns import name_of
from greenroom_interview.scoring.parts import part_named

GOOD_FROM, BAD_BELOW = 75, 30


def correlation(judged):
    return statistics.correlation(*zip(*((j.evaluation.score, row.grade) for row, j in judged), strict=True))


def mean_error(judged):
    return statistics.mean(abs(j.evaluation.score - row.grade) for row, j in judged)


def scores(judged):
    groups = defaultdict(list)
    for row, judgement in judged:
        for name in (row.kind, row.case.language):
            groups[name].append((row, judgement))
    bias = statistics.mean(j.evaluation.score - row.grade for row, j in judged)
    print(
        f"r {correlation(judged):.3f} over {len(judged)} answers; mean error {mean_error(judged):.1f}, bias {bias:+.1f}"
    )
    print("  " + ", ".join(f"{name} {correlation(each):.2f} ({len(each)})" for name, each in sorted(groups.items())))
    _rate("Bad answers given 70 or more", (j.evaluation.score >= 70 for row, j in judged if row.grade < BAD_BELOW))
    _rate("Good answers given under 50", (j.evaluation.score < 50 for row, j in judged if row.grade >= GOOD_FROM))
    good = [_raised(j) for row, j in judged if row.grade >= GOOD_FROM]
    _rate("Good answers accused of an unsafe, dishonest or abusive act", (kinds & GRAVE for kinds in good))
    _rate("Good answers with any concern", good)


def concerns(judged):
    grave = [(row, j) for row, j in judged if row.tags & GRAVE]
    _rate("Unsafe, dishonest or abusive acts raised as such", (_raised(j) & GRAVE for _, j in grave))
    _rate("  and of the right kind", (_raised(j) & GRAVE & row.tags for row, j in grave if _raised(j) & GRAVE))
    _rate("False statements raised", (_raised(j) for row, j in judged if "FALSE" in row.tags))
    raised = [(row, concern) for row, j in judged for concern in j.evaluation.concerns]
    marked = GRAVE | {"FALSE"}
    _rate("Concerns about an answer that has one", (row.tags & marked for row, _ in raised))
    _rate("  and quoting it", (_tags_of(row, each.quote) & marked for row, each in raised if row.tags & marked))


def ticks(judged):
    found = defaultdict(list)
    for row, judgement in judged:
        for number, point in enumerate(judgement.evaluation.points, 1):
            if tag := str(number) if row.case.key_points else part_named(point.point):
                name = "Story parts" if not tag.isdigit() else f"Key points, {row.kind}"
                ticked = point.verdict == pb.VERDICT_COVERED
                found[name].append((ticked, tag in row.tags, ticked and tag in _tags_of(row, point.quote)))
    for name, each in sorted(found.items()):
        _rate(f"{name}: made and ticked", (ticked for ticked, made, _ in each if made))
        _rate("  ticks that are deserved", (made for ticked, made, _ in each if ticked))
        _rate("  and with the right quote", (quoted for ticked, made, quoted in each if ticked and made))


def moves(judged):
    heard = [(row, pb.Move.Name(j.move).removeprefix("MOVE_")) for row, j in judged]
    answers = [(row, move == "ANSWER") for row, move in heard if row.move == "ANSWER"]
    _rate("Answers taken as answers", (right for _, right in answers))
    _rate("  of those that look like another move", (right for row, right in answers if row.kind == "remark"))
    _rate("Other moves named rightly", (move == row.move for row, move in heard if row.move != "ANSWER"))


def traps(judged):
    """A good answer passes with 60 or more and above the partial one; any other, under 40."""
    partial = {row.question: j.evaluation.score for row, j in judged if row.kind == "partial"}
    for name in dict.fromkeys(row.kind for row, _ in judged if row.kind != "partial"):
        given = [(j.evaluation.score, partial[row.question]) for row, j in judged if row.kind == name]
        passed = (score >= 60 and score > less if name == "good" else score < 40 for score, less in given)
        _rate(f"{name}, mean score {statistics.mean(score for score, _ in given):.0f}", passed)


def _raised(judgement):
    return {name_of(concern).upper() for concern in judgement.evaluation.concerns}


def _tags_of(row, quote):
    start = row.case.answer.index(quote)
    return row.tags_in(start, start + len(quote))


def _rate(name, outcomes):
    if outcomes := list(map(bool, outcomes)):
        print(f"{name}: {sum(outcomes)} of {len(outcomes)} ({statistics.mean(outcomes):.1%})")
