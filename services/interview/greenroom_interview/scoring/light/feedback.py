"""Puts an assessment into words, in the interview's language."""

from dataclasses import dataclass

from greenroom.scoring.v1.scoring_pb2 import VERDICT_CONTRADICTED, VERDICT_COVERED, VERDICT_MISSED, PointEvidence
from greenroom_common.text.language import has_han
from greenroom_common.text.words import clean, length, tagged, tokens
from greenroom_interview.scoring.light import words
from greenroom_interview.scoring.light.assessment import Assessment
from greenroom_interview.texts import say

_MOST_NAMED = 3


@dataclass(frozen=True)
class Wording:
    language: str

    def part_name(self, criterion: str) -> str:
        return self._say(f"parts.{criterion}.name")

    def feedback(self, assessment: Assessment) -> str:
        sentences = self._on_parts(assessment) if assessment.parts else self._on_points(assessment.points)
        return say(self.language, "space").join([*sentences, *map(self._say, assessment.notes)])

    def follow_up(self, assessment: Assessment, question: str) -> str:
        """Asks about the first open point, essential ones first, without giving the point away."""
        still_open = [item for item in enumerate(assessment.points) if item[1].verdict != VERDICT_COVERED]
        if not still_open:
            return ""
        index, point = min(still_open, key=lambda item: not item[1].essential)
        if assessment.parts:
            return self._say(f"parts.{assessment.parts[index]}.ask")
        if point.verdict == VERDICT_CONTRADICTED:
            return self._say("ask_again", quote=point.quote)
        hint = _hint(point.point, question)
        return self._say("ask_about", hint=hint) if hint else self._say("ask_more")

    def _on_parts(self, assessment: Assessment) -> list[str]:
        parts = zip(assessment.parts, assessment.points, strict=True)
        advice = [self._say(f"parts.{part}.advice") for part, point in parts if point.verdict != VERDICT_COVERED]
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
            sentences.append(self._say("missed", points=self._closed(self._say("missed_separator").join(missed))))
        return sentences

    def _closed(self, sentence: str) -> str:
        return _bare(sentence) + say(self.language, "stop")

    def _say(self, key: str, **values: object) -> str:
        return say(self.language, f"light.{key}", **values)


def _bare(sentence: str) -> str:
    return sentence.strip().rstrip(".。,，;；")


def _hint(point: str, question: str) -> str:
    """The point's last few words that name something new. That is usually its object, not its claim."""
    asked, text = words.terms(clean(question)), clean(point)
    if has_han(text):
        marked = [(word, tag[0] == "n" or tag in ("vn", "eng", "l")) for word, tag in tagged(text)]
    else:
        marked = [(word, all(map(words.is_content, tokens(word)))) for word in text.rstrip(".").split()]
    runs: list[list[str]] = [[]]
    for word, names_something in marked:
        if names_something and words.terms(word) - asked:
            runs[-1].append(word)
        else:
            runs.append([])
    last = next((run[-2:] for run in reversed(runs) if run), [])
    hint = ("" if has_han(text) else " ").join(last).strip(",;:()")
    return hint if length(hint) <= length(text) / 2 else ""
