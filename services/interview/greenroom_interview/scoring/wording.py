"""Turns an assessment into marks, feedback and a follow-up. All three come from it alone, so they cannot disagree."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from greenroom.scoring.v1 import scoring_pb2 as pb
from greenroom_interview.adapters.events import GRAVE
from greenroom_interview.scoring.assessment import Assessment
from greenroom_interview.scoring.cases import Case, open_points
from greenroom_interview.scoring.concerns import ceiling, gravest_first, name_of
from greenroom_interview.scoring.evaluator import Judgement
from greenroom_interview.scoring.parts import PARTS, part_named
from greenroom_interview.scoring.rubrics import Rubric, evaluation_of, is_personal, rubric_for
from greenroom_interview.texts import say

STRONG_FROM, WEAK_BELOW = 75, 30
_MOST_NAMED = 3
_LONGEST_QUOTE = 240  # In bytes, which are about as long to read in either language.
_PROBED_FIRST = ("decisions", "action", "role")


def judgement_of(case: Case, rubric: Rubric, found: Assessment, evaluator: str, version: str) -> Judgement:
    contradictions = [
        pb.Concern(
            kind=pb.CONCERN_KIND_FALSE,
            quote=point.quote,
            explanation=say(case.language, "evaluation.contradicts", point=point.point),
        )
        for point in found.points
        if point.verdict == pb.VERDICT_CONTRADICTED
    ]
    first_of_each_quote = {concern.quote: concern for concern in reversed([*found.concerns, *contradictions])}
    concerns = gravest_first(reversed(first_of_each_quote.values()))
    marks = rubric.spread(min(found.score, ceiling(concerns)), found.shares)
    evaluation = evaluation_of(marks, found.points, "", evaluator, version)
    evaluation.concerns.extend(concerns)
    wording = _Wording(case, evaluation)
    sentences = [*(() if found.estimate else wording.feedback()), *map(wording.say, found.notes)]
    evaluation.feedback = say(case.language, "space").join(sentences)
    asked = {case.asked, *(turn.question for turn in case.earlier)}
    return Judgement(evaluation, *next((each for each in wording.follow_ups() if each[0] not in asked), ("", ())))


@dataclass(frozen=True)
class _Wording:
    case: Case
    evaluation: pb.Evaluation

    def feedback(self) -> Iterator[str]:
        concerns, points = self.evaluation.concerns, self.evaluation.points
        if grave := next((concern for concern in concerns if concern.kind in GRAVE), None):
            yield self.say(f"outweighed.{name_of(grave)}", quote=_quoted(grave.quote))
            return
        contradicted = {point.quote: point.point for point in self._with(pb.VERDICT_CONTRADICTED)}
        for concern in concerns[:_MOST_NAMED]:
            key, point = "contradicted" if concern.quote in contradicted else "false", contradicted.get(concern.quote)
            yield self.say(key, quote=_quoted(concern.quote), point=self._closed(point or ""))
        if not points or (self.case.earlier and not self.case.key_points):
            yield from self._on_the_whole()
        elif self._is_story or all(part_named(point.point) for point in points):
            yield from self._on_a_story()
        elif is_personal(self.case.question):
            yield from self._on_the_whole()
            if missed := [point.point for point in self._with(pb.VERDICT_MISSED)]:
                yield self.say("listened_for", points=self._listed(missed))
        else:
            yield from self._on_points()

    def follow_ups(self) -> Iterator[tuple[str, Sequence[str]]]:
        """Questions with the points that they ask about, the best first. None holds a word of a key point."""
        evaluations = [*self.case.judged_so_far, self.evaluation]
        still_open = [point.point for point in open_points(evaluations)] or list(self.evaluation.missing_points)
        for point in still_open:
            if part := part_named(point):
                yield say(self.case.language, f"parts.{part}.ask"), [point]
        if statements := [point for point in still_open if not part_named(point)]:
            key = "story" if self._is_story else "beyond" if self._best else "from_the_start"
            yield self.say(f"ask.{key}", quote=self._best), statements
        quotes = {part_named(point.point): point.quote for each in evaluations for point in each.points if point.quote}
        if quote := next(filter(None, map(quotes.get, _PROBED_FIRST)), ""):
            yield self.say("ask.why_that", quote=_quoted(quote)), ()
        if not self.case.key_points:
            for mark in self._weakest_first:
                if mark.criterion not in ("clarity", *quotes):
                    yield say(self.case.language, f"parts.{mark.criterion}.ask"), ()

    def say(self, key: str, **values: object) -> str:
        return say(self.case.language, f"feedback.{key}", **values)

    def _on_points(self) -> Iterator[str]:
        counts = {"covered": len(self._covered), "total": len(self.evaluation.points), "quote": self._best}
        missed = [point.point for point in self._with(pb.VERDICT_MISSED)]
        if counts["covered"] == counts["total"]:
            yield self.say("the_point" if counts["total"] == 1 else "every_point", **counts)
            if not (self._strong or self.evaluation.concerns):
                yield self.say("thin")
                yield self._advice(next(m.criterion for m in self._weakest_first if m.criterion != "completeness"))
        elif self._strong:
            yield self.say("strong" if len(self._covered) >= len(missed) else "another_route", **counts)
            yield self.say("could_add", points=self._closed(missed[0]))
        else:
            if self._covered:
                yield self.say("some_points", **counts)
            elif not self.evaluation.concerns:
                yield self.say("no_point" if self._weak else "near_the_points")
            if missed:
                yield self.say("missed", points=self._listed(missed))

    def _on_a_story(self) -> Iterator[str]:
        missed = [point.point for point in self._with(pb.VERDICT_MISSED)][: 1 if self._strong else _MOST_NAMED]
        if self._weak and not self.evaluation.concerns:
            yield self.say("no_story")
        elif self._strong:
            yield self.say("strong_story")
        elif not (self._covered or self.evaluation.concerns):
            yield self.say("partly_sound")
        if self._covered and not self._weak:
            yield self.say("best_line", quote=self._best)
        for part in filter(None, map(part_named, missed)):
            yield self._advice(part)
        if others := [point for point in missed if not part_named(point)]:
            yield self.say("listened_for", points=self._listed(others))
        if not (missed or self._strong or self.evaluation.concerns):
            yield self.say("thin_story")

    def _on_the_whole(self) -> Iterator[str]:
        if not self.evaluation.concerns:
            yield self.say("sound" if self._strong else "unsound" if self._weak else "partly_sound")
        if self._covered:
            yield self.say("best_line", quote=self._best)
        if not (self._strong or self.evaluation.concerns or self.case.earlier):
            yield self._advice(self._weakest_first[0].criterion)

    def _advice(self, criterion: str) -> str:
        return say(self.case.language, f"parts.{criterion}.advice")

    def _with(self, verdict: int) -> list[pb.PointEvidence]:
        found = (point for point in self.evaluation.points if point.verdict == verdict)
        return sorted(found, key=lambda point: not point.essential)

    def _listed(self, points: list[str]) -> str:
        return self._closed(self.say("separator").join(map(_bare, points[:_MOST_NAMED])))

    def _closed(self, sentence: str) -> str:
        return _bare(sentence) + say(self.case.language, "stop")

    @cached_property
    def _covered(self) -> list[pb.PointEvidence]:
        order = {part: rank for rank, part in enumerate(_PROBED_FIRST)}
        return sorted(self._with(pb.VERDICT_COVERED), key=lambda p: order.get(part_named(p.point) or "", len(order)))

    @property
    def _best(self) -> str:
        return _quoted(self._covered[0].quote) if self._covered else ""

    @property
    def _weakest_first(self) -> list[pb.CriterionMark]:
        """By marks lost as a share, leaving a criterion of a few marks to the last."""
        return sorted(self.evaluation.marks, key=lambda mark: (mark.out_of < 10, mark.earned / mark.out_of))

    @property
    def _is_story(self) -> bool:
        return rubric_for(self.case.question) in PARTS

    @property
    def _strong(self) -> bool:
        return self.evaluation.score >= STRONG_FROM

    @property
    def _weak(self) -> bool:
        return self.evaluation.score < WEAK_BELOW


def _bare(sentence: str) -> str:
    return sentence.strip().rstrip(".。,，;；")


def _quoted(quote: str) -> str:
    encoded = " ".join(_bare(quote).split()).encode()
    if len(encoded) <= _LONGEST_QUOTE:
        return encoded.decode()
    start = encoded[:_LONGEST_QUOTE].decode(errors="ignore")
    return (start.rpartition(" ")[0] if start.isascii() and " " in start else start) + "…"
