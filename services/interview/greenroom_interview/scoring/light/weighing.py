"""Turns evidence into two chances: that the passage is about the statement, and that it then agrees.

Each is a logistic regression, fitted by `python -m benchmarks.fit_evaluator` and kept in weights.json.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from greenroom_interview.scoring.light.evidence import Evidence
from greenroom_interview.scoring.light.reader import Matrix


@dataclass(frozen=True)
class Logistic:
    bias: float
    signs: dict[str, float]
    state: list[float]

    def chance(self, signs: dict[str, float], state: Matrix) -> float:
        odds = self.bias + sum(self.signs[name] * value for name, value in signs.items()) + np.dot(self.state, state)
        return float((1 + np.tanh(odds / 2)) / 2)


@dataclass(frozen=True)
class Scales:
    aboutness: Logistic
    agreement: Logistic

    def weigh(self, evidence: Evidence) -> tuple[float, float]:
        """The chances that the passage supports, and that it contradicts, the statement."""
        about = self.aboutness.chance(evidence.aboutness, evidence.state)
        agrees = self.agreement.chance(evidence.agreement, evidence.state)
        return about * agrees, about * (1 - agrees)


@cache
def fitted_scales() -> Scales:
    weights = json.loads((files(__package__) / "weights.json").read_bytes())
    return Scales(Logistic(**weights["aboutness"]), Logistic(**weights["agreement"]))
