"""What the light evaluator needs from the two small models."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
_Key = TypeVar("_Key")


class Inference(NamedTuple):
    """The entailment model's three logits for a premise and a hypothesis."""

    entailment: float
    neutrality: float
    contradiction: float
    state: Matrix
    """The mean hidden state of the hypothesis, read in the light of the premise."""


class SmallModels(Protocol):
    def embed(self, texts: Sequence[str]) -> Matrix:
        """One unit vector for each text."""

    def entail(self, pairs: Sequence[tuple[str, str]]) -> Matrix:
        """For each (premise, hypothesis), the three logits and then the state."""


class Reader:
    """Reads nothing twice. It holds all that it has read, so it should not outlive one job."""

    def __init__(self, models: SmallModels) -> None:
        self._models = models
        self._vectors: dict[str, Matrix] = {}
        self._inferences: dict[tuple[str, str], Matrix] = {}

    def embed(self, texts: Sequence[str]) -> Matrix:
        return np.array(_recall(self._vectors, texts, self._models.embed))

    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Inference]:
        rows = _recall(self._inferences, pairs, self._models.entail)
        return [Inference(float(row[0]), float(row[1]), float(row[2]), row[3:]) for row in rows]


def _recall(known: dict[_Key, Matrix], keys: Sequence[_Key], read: Callable[[list[_Key]], Matrix]) -> list[Matrix]:
    if new := [key for key in dict.fromkeys(keys) if key not in known]:
        known.update(zip(new, read(new), strict=True))
    return [known[key] for key in keys]
