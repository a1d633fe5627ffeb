"""What the judging code needs from the models."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""Runs a model on each batch: `map`, or a thread pool's."""
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Reading(NamedTuple):
    """The entailment model's three logits for a premise and a hypothesis."""

    entailment: float
    neutrality: float
    contradiction: float
    state: Matrix
    """The mean hidden state of the hypothesis, read in the light of the premise."""


class Reader(Protocol):
    def embed(self, texts: Sequence[str]) -> Matrix:
        """One unit vector for each text."""

    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Reading]:
        """One reading for each (premise, hypothesis)."""


class RememberingReader:
    """Reads nothing twice. It holds all that it has read, so it should not outlive one job."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._vectors: dict[str, Matrix] = {}
        self._readings: dict[tuple[str, str], Reading] = {}

    def embed(self, texts: Sequence[str]) -> Matrix:
        return np.array(_recall(self._vectors, texts, lambda new: list(self._reader.embed(new))))

    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Reading]:
        return _recall(self._readings, pairs, self._reader.entail)


def _recall(
    known: dict[_Key, _Value], keys: Sequence[_Key], read: Callable[[list[_Key]], list[_Value]]
) -> list[_Value]:
    if new := [key for key in dict.fromkeys(keys) if key not in known]:
        known.update(zip(new, read(new), strict=True))
    return [known[key] for key in keys]
