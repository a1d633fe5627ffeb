"""Puts an assessment into words, in the interview's language."""

import tomllib
from importlib.resources import files
from typing import Any

import rjieba

from greenroom.scoring.v1.scoring_pb2 import VERDICT_CONTRADICTED, VERDICT_COVERED, VERDICT_MISSED, PointEvidence
from greenroom_interview.scoring.light import words
from greenroom_interview.scoring.light.assessment import Assessment

_TEXTS = tomllib.loads((files(__package__) / "feedback.toml").read_text(encoding="utf-8"))
_MOST_NAMED = 3


class Wording:
    def __init__(self, language: str) -> None:
        self._chinese = language.lower().startswith("zh")
        self._texts: dict[str, Any] = _TEXTS["zh" if self._chinese else "en"]

    def part_name(self, criterion: str) -> str:
        return str(self._texts["parts"][criterion]["name"])

    def feedback(self, assessment: Assessment) -> str:
        sentences = self._on_parts(assessment) if assessment.parts else self._on_points(assessment.points)
        return str(self._texts["separator"].join([*sentences, *(self._texts[note] for note in assessment.notes)]))

    def follow_up(self, assessment: Assessment, question: str) -> str:
        """Asks about the first open point, essential ones first, without giving the point away."""
        still_open = [item for item in enumerate(assessment.points) if item[1].verdict != VERDICT_COVERED]
        if not still_open:
            return ""
        index, point = min(still_open, key=lambda item: not item[1].essential)
        if assessment.parts:
            return str(self._texts["parts"][assessment.parts[index]]["ask"])
        if point.verdict == VERDICT_CONTRADICTED:
            return self._say("ask_again", quote=point.quote)
        hint = _hint(point.point, question)
        return self._say("ask_about", hint=hint) if hint else self._say("ask_more")

    def _on_parts(self, assessment: Assessment) -> list[str]:
        parts = zip(assessment.parts, assessment.points, strict=True)
        advice = [self._texts["parts"][part]["advice"] for part, point in parts if point.verdict != VERDICT_COVERED]
        return advice or [self._say("complete_story")]

    def _on_points(self, points: list[PointEvidence]) -> list[str]:
        covered = sum(point.verdict == VERDICT_COVERED for point in points)
        if covered == len(points):
            return [self._say("all_covered")]
        sentences = [self._say("some_covered", covered=covered, total=len(points))]
        ranked = sorted(points, key=lambda point: not point.essential)
        for point in [point for point in ranked if point.verdict == VERDICT_CONTRADICTED][:_MOST_NAMED]:
            sentences.append(self._say("contradicted", quote=_bare(point.quote), point=self._closed(point.point)))
        if missed := [_bare(point.point) for point in ranked if point.verdict == VERDICT_MISSED][:_MOST_NAMED]:
            sentences.append(self._say("missed", points=self._closed(self._texts["missed_separator"].join(missed))))
        return sentences

    def _closed(self, sentence: str) -> str:
        return _bare(sentence) + ("。" if self._chinese else ".")

    def _say(self, key: str, **values: object) -> str:
        return str(self._texts[key].format(**values))


def _bare(sentence: str) -> str:
    return sentence.strip().rstrip(".。,，;；")


def _hint(point: str, question: str) -> str:
    """The point's last few words that name something new. That is usually its object, not its claim."""
    asked, text = words.terms(words.clean(question)), words.clean(point)
    if words.has_han(text):
        tagged = [(word, tag[0] == "n" or tag in ("vn", "eng", "l")) for word, tag in rjieba.tag(text)]
    else:
        tagged = [(word, all(map(words.is_content, words.tokens(word)))) for word in text.rstrip(".").split()]
    runs: list[list[str]] = [[]]
    for word, names_something in tagged:
        if names_something and words.terms(word) - asked:
            runs[-1].append(word)
        else:
            runs.append([])
    last = next((run[-2:] for run in reversed(runs) if run), [])
    hint = ("" if words.has_han(text) else " ").join(last).strip(",;:()")
    return hint if words.length(hint) <= words.length(text) / 2 else ""
