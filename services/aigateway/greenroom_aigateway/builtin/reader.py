"""What the judging code needs from the models."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]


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
