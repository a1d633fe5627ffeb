"""From states to chances, in two layers.

Four wide heads read the states of the answer, its passages, its probes and its entailment pairs. Narrow logistic heads
then weigh what those found, each in the light of the ones before. They are fitted to outputs that the wide heads gave
for questions they had not seen, so their chances can be taken at face value.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from greenroom_interview.scoring.examiner.pairs import Pairs
from greenroom_interview.scoring.examiner.prompt import ENDINGS, Script
from greenroom_interview.scoring.heads import Head, Outputs
from greenroom_interview.scoring.light.reader import Matrix
from greenroom_interview.scoring.parts import EVERY_PART

Signs = NDArray[Any]


@dataclass(frozen=True)
class Reading:
    script: Script
    endings: Matrix
    spans: Matrix
    pairs: Pairs | None

    def inputs(self, head: str) -> Signs:
        """The rows that a wide head reads."""
        if head == "answer":
            return np.concatenate([*self.endings[: len(ENDINGS)], self.spans[0]])[None]
        if head == "passage":
            return self.spans[1:]
        if head == "probe":
            return self.endings[len(ENDINGS) :]
        assert self.pairs
        return self.pairs.inferences.reshape(self.pairs.passages.size, -1)


class Weighing:
    def __init__(self, reading: Reading, heads: Mapping[str, Head]) -> None:
        self.reading, self._heads = reading, heads

    @cached_property
    def answer(self) -> dict[str, float]:
        return {name: float(values[0]) for name, values in self._wide("answer").items()}

    @cached_property
    def passages(self) -> Outputs:
        return self._wide("passage")

    @cached_property
    def quotes(self) -> Outputs:
        """For each statement and candidate passage, the chances that the passage `makes` and `denies` it."""
        return self._heads["quote"].chances(self.quote_signs())

    @cached_property
    def statements(self) -> Outputs:
        """For each statement, the chances that it is `covered` and `contradicted`."""
        if not self.reading.pairs:
            return {"covered": np.zeros(0), "contradicted": np.zeros(0)}
        return self._heads["statement"].chances(self.statement_signs())

    @cached_property
    def parts(self) -> dict[str, float]:
        return dict(zip(EVERY_PART, self._heads["part"].chances(self.part_signs())["shown"].tolist(), strict=True))

    @cached_property
    def concerns(self) -> dict[str, float]:
        """The chances of something `grave` and of something `false`."""
        return {name: float(chance) for name, chance in self._heads["concern"].chances(self.concern_signs()).items()}

    @cached_property
    def score(self) -> float:
        return float(self._heads["score"].chances(self.score_signs())["grade"])

    def quote_signs(self) -> Signs:
        pairs = self.reading.pairs
        assert pairs
        spans, is_story = self.reading.inputs("passage"), self.reading.script.is_story
        entailment, neutrality, contradiction = np.moveaxis(pairs.inferences[..., :3], -1, 0) / 10
        return _side_by_side(
            *(values.reshape(pairs.passages.shape) for values in self._wide("pair").values()),
            *(values[:, None] for values in self._probes.values()),
            *(self.passages[name][pairs.passages] for name in ("point", "false")),
            entailment - neutrality,
            contradiction - neutrality,
            pairs.similarity,
            pairs.similarity - pairs.similarity[:, :1],
            pairs.lead,
            np.log1p([passage.length for passage in self.reading.script.passages])[pairs.passages] / 3,
            np.take_along_axis(_distinctive(self.reading.inputs("probe")) @ _distinctive(spans).T, pairs.passages, 1),
            self.answer["grade"],
            self.answer["false"],
            is_story,
            *(is_story * self.passages[part][pairs.passages] for part in ("situation", "action", "result")),
            is_story * np.abs(_places(len(spans))[pairs.passages] - _places(len(pairs.passages))[:, None]),
        )

    def statement_signs(self) -> Signs:
        return _side_by_side(
            *(_odds(chances.max(1)) for chances in self.quotes.values()),
            *self._probes.values(),
            self.answer["grade"],
            self.answer["false"],
            self.reading.script.is_story,
            1 / len(self.reading.script.statements),
        )

    def part_signs(self) -> Signs:
        return np.array(
            [[self.answer[part], self.passages[part].max(), self.answer["grade"]] for part in EVERY_PART], np.float32
        )

    def concern_signs(self) -> Signs:
        return _side_by_side(
            *(self.answer[name] for name in ("grade", "grave", "false")),
            *(self.passages[name].max() for name in ("grave", "false")),
            self._contradicted,
            self.reading.script.is_story,
        )

    def score_signs(self) -> Signs:
        script, grade = self.reading.script, self.answer["grade"]
        checked = bool(script.statements) and not script.is_story
        weights = [
            1.5 if point.essential else 1 for point, part in zip(script.points, script.parts, strict=True) if not part
        ]
        covered = np.average(self.statements["covered"], weights=weights) if checked else 0
        # Merit is fitted to answers with no concern, so it says what this one is worth if it has none.
        merit, innocent = self.answer["merit"], (1 - self.concerns["grave"]) * (1 - self.concerns["false"])
        whole = (merit, innocent, innocent * merit, *self.concerns.values())
        by_reference = script.by_reference * np.array([1, covered, merit])
        return _side_by_side(*whole, checked, checked * grade, covered, *by_reference, *self.concern_signs())

    @cached_property
    def _probes(self) -> Outputs:
        return self._wide("probe")

    @property
    def _contradicted(self) -> float:
        return 0 if self.reading.script.is_story else float(self.statements["contradicted"].max(initial=0))

    def _wide(self, head: str) -> Outputs:
        return self._heads[head](self.reading.inputs(head))


def _side_by_side(*columns: Any) -> Signs:
    return np.stack(np.broadcast_arrays(*columns), axis=-1).astype(np.float32)


def _distinctive(states: Signs) -> Signs:
    """The direction in which each differs from their mean."""
    centred = states - states.mean(0)
    return np.asarray(centred / (np.linalg.norm(centred, axis=1, keepdims=True) + 1e-6))


def _places(count: int) -> Signs:
    """From 0 to 1. A story and its key points both tend to run in the order of events."""
    return (np.arange(count) + 0.5) / count


def _odds(chances: Signs) -> Signs:
    return np.asarray(np.log((chances + 1e-3) / (1 + 1e-3 - chances)) / 5)
