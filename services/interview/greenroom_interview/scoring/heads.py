"""Linear heads on a model's states, and the file that keeps them. `python -m benchmarks.grading fit` writes it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Outputs = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class Head:
    outputs: tuple[str, ...]
    weights: NDArray[Any]
    """A row for each input, and a column for each output."""
    bias: NDArray[Any]

    def __call__(self, rows: ArrayLike) -> Outputs:
        values = np.asarray(rows, np.float32) @ self.weights + self.bias
        return {name: values[..., column] for column, name in enumerate(self.outputs)}

    def chances(self, rows: ArrayLike) -> Outputs:
        return {name: (1 + np.tanh(odds / 2)) / 2 for name, odds in self(rows).items()}


@dataclass(frozen=True)
class Heads:
    fitted_to: dict[str, Any]
    by_name: Mapping[str, Head]

    def save(self, file: Path) -> None:
        arrays: dict[str, Any] = {}
        for name, head in self.by_name.items():
            scale = np.abs(head.weights).max(0)  # Half floats would round small weights away.
            arrays |= {name: (head.weights / scale).astype(np.float16), f"{name}.rest": np.array([scale, head.bias])}
        about = {"fitted_to": self.fitted_to, "outputs": {name: head.outputs for name, head in self.by_name.items()}}
        np.savez_compressed(file, about=json.dumps(about), **arrays)

    @classmethod
    def load(cls, file: Path) -> "Heads":
        with np.load(file) as arrays:
            about, heads = json.loads(str(arrays["about"])), {}
            for name, outputs in about["outputs"].items():
                scale, bias = arrays[f"{name}.rest"].astype(np.float32)
                heads[name] = Head(tuple(outputs), arrays[name] * scale, bias)
        return cls(about["fitted_to"], heads)
