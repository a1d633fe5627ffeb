"""Marks answers that have no right content: a project, an experience, or a question with nothing to check against.

Phrases show which parts a story has. They are easy to recite, so they count only as far as the answer has
details of its own and is about what was asked.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from greenroom.scoring.v1.scoring_pb2 import VERDICT_COVERED, VERDICT_MISSED, PointEvidence
from greenroom_common.text.language import HAN
from greenroom_common.text.words import clean, stem, tokens
from greenroom_interview.scoring.light import words
from greenroom_interview.scoring.light.assessment import Assessment, ramp
from greenroom_interview.scoring.light.lexicon import phrases, word_list
from greenroom_interview.scoring.light.numbers import figures
from greenroom_interview.scoring.light.passages import Passage
from greenroom_interview.scoring.light.reader import Reader
from greenroom_interview.scoring.rubrics import BEHAVIOURAL, GENERAL, PROJECT, Rubric

PARTS = {
    PROJECT: ["role", "decisions", "specifics", "results"],
    BEHAVIOURAL: ["situation", "action", "result", "specifics"],
    GENERAL: ["relevance", "structure", "specifics"],
}

_SITUATION, _ACTION, _CHOICE, _REASON, _OUTCOME, _LINK = map(
    phrases, ("situation", "action", "choice", "reason", "outcome", "link")
)
_GENERIC = frozenset(map(stem, word_list("generic")))
_NAME = re.compile(rf"(?<=[a-z,] )[A-Z][A-Za-z]+|(?<=[{HAN}]) ?[A-Za-z]{{2,}}")
_PROPORTION = re.compile(
    r"\b(half|halved|doubled?|tripled?|twice|a third|a quarter|zero)\b|一半|翻倍|翻了|一[个周天年]", re.IGNORECASE
)
_WORK = [
    "I worked with colleagues and my manager on a project for a client.",
    "I developed and released software, and fixed the system when it failed.",
    "I was responsible for budgets, sales, reports and customers.",
    "I supervised the staff, equipment and deliveries during a shift.",
    "I looked after patients, or taught students at school or university.",
]
_LEISURE = [
    "At the weekend I went on a trip outdoors with friends and family.",
    "I like cooking and eating good food.",
    "I watch films and sport, play games and listen to music.",
    "The weather was nice, and I stayed at home with my pet.",
]
_COVERED_FROM = 0.5
# What a part earns when the answer has details where it would be, but no phrase that shows it.
_UNSIGNALLED = 0.4


@dataclass(frozen=True)
class _Sentence:
    passage: Passage
    details: frozenset[str]
    """Its words that come neither from the question nor from the stock of any story."""
    anchors: int
    """Figures and names."""
    measured: bool

    def has(self, cue: re.Pattern[str]) -> bool:
        return bool(self.details) and cue.search(self.passage.text) is not None


_Part = tuple[float, _Sentence | None]


def assess(
    reader: Reader, rubric: Rubric, prompts: list[str], claims: list[Passage], *, topics: list[str]
) -> Assessment:
    """`prompts` is what the candidate was shown; `topics`, other texts that a fitting answer may resemble."""
    shown = frozenset(stem(token) for prompt in prompts for token in tokens(clean(prompt)))
    sentences = [_read(claim, shown) for claim in claims]
    closeness, closest, about_work = _closeness(reader, [*prompts, *topics], sentences)
    # A concrete story shares little with the abstract question that asked for it, so one about work gets the
    # benefit of the doubt. A project question names its subject, and needs less of that.
    on_topic = max(ramp(closeness, 0.2, 0.38), about_work * (0.45 if rubric is PROJECT else 0.75))
    substance = ramp(len(_details(sentences)), 0, 12)
    assessment = Assessment(0, {}, [], PARTS[rubric], ["unchecked" if rubric is GENERAL else "by_story"])
    for criterion in assessment.parts:
        strength, sentence = (
            (ramp(closeness, 0.1, 0.4), closest) if criterion == "relevance" else _MEASURES[criterion](sentences)
        )
        share = strength * on_topic * (1 if criterion == "specifics" else substance)
        # A short answer earns little, but what it does say is not asked for again.
        shown_by = (
            sentence if strength >= _COVERED_FROM and on_topic >= 0.4 and (share >= 0.25 or len(claims) == 1) else None
        )
        quote = shown_by.passage.quote if shown_by else ""
        assessment.shares[criterion] = share
        assessment.points.append(PointEvidence(verdict=VERDICT_COVERED if quote else VERDICT_MISSED, quote=quote))
    weights = [rubric.weights[criterion] for criterion in assessment.parts]
    assessment.score = round(100 * fmean(assessment.shares.values(), weights))
    if sentences and on_topic < 0.5:
        assessment.notes.insert(0, "off_topic")
    return assessment


def _read(passage: Passage, shown: frozenset[str]) -> _Sentence:
    stems = {stem(token) for token in tokens(passage.text) if words.is_content(token) and len(token) > 1}
    names = {stem(name.strip().lower()) for name in _NAME.findall(passage.text)} - shown - _GENERIC
    amounts = len(figures(passage.text)) + len(_PROPORTION.findall(passage.text))
    details = frozenset(stem for stem in stems - shown - _GENERIC if not stem[0].isdigit())
    return _Sentence(passage, details, min(3, amounts + len(names)), amounts > 0)


def _details(sentences: list[_Sentence]) -> frozenset[str]:
    return frozenset().union(*(sentence.details for sentence in sentences))


def _closeness(reader: Reader, topics: list[str], sentences: list[_Sentence]) -> tuple[float, _Sentence | None, float]:
    """How close the answer is to the topics, its closest sentence, and how far it is about work or study."""
    if not sentences:
        return 0.0, None, 0.0
    topic_vectors = reader.embed([clean(topic) for topic in topics])
    vectors = reader.embed([sentence.passage.text for sentence in sentences])
    whole = vectors.mean(0)
    whole /= (whole @ whole) ** 0.5
    each = (vectors @ topic_vectors.T).max(1)
    # Half comes from the whole answer, so that one fitting line cannot carry it.
    closeness = float(each.max() + (topic_vectors @ whole).max()) / 2
    work, leisure = (float((reader.embed(examples) @ whole).max()) for examples in (_WORK, _LEISURE))
    return closeness, sentences[each.argmax()], ramp(work - leisure, -0.05, 0.08)


def _richest(sentences: list[_Sentence]) -> _Sentence | None:
    return max(sentences, key=lambda sentence: len(sentence.details) + 2 * sentence.anchors, default=None)


def _situation(sentences: list[_Sentence]) -> _Part:
    first_half = sentences[: (len(sentences) + 1) // 2]
    opening = [sentence for sentence in first_half if sentence.has(_SITUATION)]
    return (ramp(len(_details(opening)), -2, 5), opening[0]) if opening else (_UNSIGNALLED, None)


def _own_actions(details_for_full_marks: int) -> Callable[[list[_Sentence]], _Part]:
    def part(sentences: list[_Sentence]) -> _Part:
        actions = [sentence for sentence in sentences if sentence.has(_ACTION)]
        return max(_UNSIGNALLED, ramp(len(_details(actions)), -1, details_for_full_marks)), _richest(actions)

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
    return (_UNSIGNALLED if choices else 0.0), None


def _outcome(unmeasured: float) -> Callable[[list[_Sentence]], _Part]:
    def part(sentences: list[_Sentence]) -> _Part:
        outcomes = [
            s for s in sentences if s.has(_OUTCOME) or (s.measured and s.details and _OUTCOME.search(s.passage.text))
        ]
        if measured := [sentence for sentence in outcomes if sentence.measured]:
            return 1.0, measured[-1]
        return (unmeasured, outcomes[-1]) if outcomes else (_UNSIGNALLED / 2, None)

    return part


def _specifics(sentences: list[_Sentence]) -> _Part:
    details = ramp(len(_details(sentences)), 2, 30)
    anchors = ramp(sum(sentence.anchors for sentence in sentences), 0, 4)
    return 0.6 * details + 0.4 * min(anchors, 2 * details), _richest(sentences)


def _structure(sentences: list[_Sentence]) -> _Part:
    linked = [sentence for sentence in sentences if sentence.has(_LINK)]
    steps = ramp(sum(sentence.passage.length for sentence in sentences if sentence.details), 10, 50)
    return 0.4 * steps + 0.6 * ramp(len(linked), 0, 2), _richest(linked)


_MEASURES: dict[str, Callable[[list[_Sentence]], _Part]] = {
    "situation": _situation,
    "action": _own_actions(10),
    "role": _own_actions(5),
    "decisions": _decisions,
    "result": _outcome(0.75),
    "results": _outcome(0.55),
    "specifics": _specifics,
    "structure": _structure,
}
