"""What the judging code needs from the models."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]


class Reader(Protocol):
    def embed(self, texts: Sequence[str]) -> Matrix:
        """One unit vector for each text."""

    def entail(self, pairs: Sequence[tuple[str, str]]) -> Matrix:
        """For each (premise, hypothesis), the logits of entailment, neutrality and contradiction."""
