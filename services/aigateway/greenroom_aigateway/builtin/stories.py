"""Marks answers that have no right content: a project, an experience, or a question with nothing to check against.

Phrases show which parts a story has. They are easy to recite, so they count only as far as the answer has
details of its own and is about what was asked.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from greenroom.aigateway.v1.builtin_pb2 import VERDICT_COVERED, VERDICT_MISSED, PointVerdict
from greenroom_aigateway.builtin import words
from greenroom_aigateway.builtin.assessment import Assessment, mark, ramp
from greenroom_aigateway.builtin.lexicon import phrases, word_list
from greenroom_aigateway.builtin.numbers import figures
from greenroom_aigateway.builtin.passages import Passage
from greenroom_aigateway.builtin.reader import Reader

PROJECT = {"role": 20, "decisions": 30, "specifics": 25, "results": 25}
BEHAVIOURAL = {"situation": 20, "action": 30, "result": 25, "specifics": 25}
OPEN = {"relevance": 35, "structure": 25, "specifics": 40}

_SITUATION, _ACTION, _CHOICE, _REASON, _OUTCOME, _LINK = map(
    phrases, ("situation", "action", "choice", "reason", "outcome", "link")
)
_GENERIC = frozenset(map(words.stem, word_list("generic")))
_NAME = re.compile(rf"(?<=[a-z,] )[A-Z][A-Za-z]+|(?<=[{words.HAN}]) ?[A-Za-z]{{2,}}")
_PROPORTION = re.compile(
    r"\b(half|halved|doubled?|tripled?|twice|a third|a quarter|zero)\b|一半|翻倍|翻了|一[个周天年]", re.IGNORECASE
)
_COVERED_FROM = 0.5


@dataclass(frozen=True)
class _Sentence:
    passage: Passage
    details: frozenset[str]
    """Its words that come neither from the question nor from the stock of any story."""
    anchors: int
    """Figures and names."""
    measured: bool

    def has(self, cue: re.Pattern[str]) -> bool:
        return len(self.details) >= 2 and cue.search(self.passage.text) is not None


_Part = tuple[float, _Sentence | None]


def assess(
    reader: Reader, rubric: dict[str, int], prompts: list[str], claims: list[Passage], *, topics: list[str]
) -> Assessment:
    """`prompts` is what the candidate was shown; `topics`, other texts that a fitting answer may resemble."""
    shown = frozenset(words.stem(token) for prompt in prompts for token in words.tokens(words.clean(prompt)))
    sentences = [_read(claim, shown) for claim in claims]
    closeness, closest = _closeness(reader, [*prompts, *topics], sentences)
    on_topic = ramp(closeness, 0.15, 0.33)
    substance = ramp(len(_details(sentences)), 2, 14)
    assessment = Assessment([], [], list(rubric), ["unchecked" if rubric is OPEN else "by_story"])
    for criterion, out_of in rubric.items():
        strength, sentence = (
            (ramp(closeness, 0.2, 0.5), closest) if criterion == "relevance" else _PARTS[criterion](sentences)
        )
        share = strength * on_topic * (1 if criterion == "specifics" else substance)
        quote = sentence.passage.quote if sentence and share >= _COVERED_FROM else ""
        assessment.marks.append(mark(criterion, share, out_of))
        assessment.points.append(PointVerdict(verdict=VERDICT_COVERED if quote else VERDICT_MISSED, quote=quote))
    if sentences and on_topic < 0.5:
        assessment.notes.insert(0, "off_topic")
    return assessment


def _read(passage: Passage, shown: frozenset[str]) -> _Sentence:
    stems = {words.stem(token) for token in words.tokens(passage.text) if words.is_content(token) and len(token) > 1}
    names = {words.stem(name.strip().lower()) for name in _NAME.findall(passage.text)} - shown - _GENERIC
    amounts = len(figures(passage.text)) + len(_PROPORTION.findall(passage.text))
    details = frozenset(stem for stem in stems - shown - _GENERIC if not stem[0].isdigit())
    return _Sentence(passage, details, min(3, amounts + len(names)), amounts > 0)


def _details(sentences: list[_Sentence]) -> frozenset[str]:
    return frozenset().union(*(sentence.details for sentence in sentences))


def _closeness(reader: Reader, topics: list[str], sentences: list[_Sentence]) -> _Part:
    """The mean of the closest sentence's similarity and the whole answer's, so one fitting line cannot carry it."""
    if not sentences:
        return 0.0, None
    topic_vectors = reader.embed([words.clean(topic) for topic in topics])
    vectors = reader.embed([sentence.passage.text for sentence in sentences])
    whole = vectors.mean(0)
    each = (vectors @ topic_vectors.T).max(1)
    overall = (topic_vectors @ whole).max() / (whole @ whole) ** 0.5
    return float(each.max() + overall) / 2, sentences[each.argmax()]


def _richest(sentences: list[_Sentence]) -> _Sentence | None:
    return max(sentences, key=lambda sentence: len(sentence.details) + 2 * sentence.anchors, default=None)


def _situation(sentences: list[_Sentence]) -> _Part:
    opening = [sentence for sentence in sentences[: (len(sentences) + 1) // 2] if sentence.has(_SITUATION)]
    return (ramp(len(_details(opening)), -2, 5), opening[0]) if opening else (0.0, None)


def _own_actions(details_for_full_marks: int) -> Callable[[list[_Sentence]], _Part]:
    def part(sentences: list[_Sentence]) -> _Part:
        actions = [sentence for sentence in sentences if sentence.has(_ACTION)]
        return ramp(len(_details(actions)), 0, details_for_full_marks), _richest(actions)

    return part


def _decisions(sentences: list[_Sentence]) -> _Part:
    """A choice, and a reason in the same sentence or beside it."""
    choices = [index for index, sentence in enumerate(sentences) if sentence.has(_CHOICE)]
    reasoned = [
        sentences[at] for at in choices if any(near.has(_REASON) for near in sentences[max(0, at - 1) : at + 2])
    ]
    if reasoned:
        return 1.0, _richest(reasoned)
    if reasons := [sentence for sentence in sentences if sentence.has(_REASON)]:
        return 0.7, _richest(reasons)
    return (0.4 if choices else 0.0), None


def _outcome(unmeasured: float) -> Callable[[list[_Sentence]], _Part]:
    def part(sentences: list[_Sentence]) -> _Part:
        outcomes = [
            s for s in sentences if s.has(_OUTCOME) or (s.measured and s.details and _OUTCOME.search(s.passage.text))
        ]
        if measured := [sentence for sentence in outcomes if sentence.measured]:
            return 1.0, measured[-1]
        return (unmeasured, outcomes[-1]) if outcomes else (0.0, None)

    return part


def _specifics(sentences: list[_Sentence]) -> _Part:
    details = ramp(len(_details(sentences)), 4, 28)
    anchors = ramp(sum(sentence.anchors for sentence in sentences), 0, 4)
    return 0.6 * details + 0.4 * min(anchors, 2 * details), _richest(sentences)


def _structure(sentences: list[_Sentence]) -> _Part:
    linked = [sentence for sentence in sentences if sentence.has(_LINK)]
    steps = ramp(sum(sentence.passage.length for sentence in sentences if sentence.details), 10, 50)
    return 0.4 * steps + 0.6 * ramp(len(linked), 0, 2), _richest(linked)


_PARTS: dict[str, Callable[[list[_Sentence]], _Part]] = {
    "situation": _situation,
    "action": _own_actions(10),
    "role": _own_actions(6),
    "decisions": _decisions,
    "result": _outcome(0.75),
    "results": _outcome(0.55),
    "specifics": _specifics,
    "structure": _structure,
}
