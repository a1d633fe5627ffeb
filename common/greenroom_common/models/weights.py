"""Reads a model as its makers publish it, and writes it for CTranslate2."""

import json
import shutil
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from greenroom_common.models.cache import WEIGHTS_FILE


class Checkpoint:
    """A source folder. Tensors are read one at a time, as float32."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.config = self.read_json("config.json")
        self._tensors = cast(Any, safe_open(folder / WEIGHTS_FILE, framework="numpy"))
        self._names = frozenset(self._tensors.keys())

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        return np.asarray(self._tensors.get_tensor(name), dtype=np.float32)

    def read_json(self, name: str) -> dict[str, Any]:
        return dict(json.loads((self.folder / name).read_bytes()))

    def vocabulary(self) -> list[str]:
        """The tokenizer's tokens by id. The embedding table may have more rows."""
        ids: dict[str, int] = Tokenizer.from_file(str(self.folder / "tokenizer.json")).get_vocab()
        return sorted(ids, key=ids.__getitem__)

    def fill_linear(self, spec: Any, *layers: str) -> None:
        """Sets a linear or convolution spec, fusing several layers into one. An absent bias is zero."""
        weights = [self[f"{layer}.weight"] for layer in layers]
        biases = [
            self[f"{layer}.bias"] if f"{layer}.bias" in self else np.zeros(len(weight), np.float32)
            for layer, weight in zip(layers, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def fill_layer_norm(self, spec: Any, layer: str) -> None:
        spec.gamma, spec.beta = self[f"{layer}.weight"], self[f"{layer}.bias"]

    def save_int8(self, spec: Any, target: Path, *, copy: tuple[str, ...] = ("tokenizer.json",)) -> None:
        """Writes a filled CTranslate2 model spec, and copies the named source files beside it."""
        spec.validate()
        spec.optimize(quantization="int8")
        spec.save(str(target))
        for name in copy:
            shutil.copyfile(self.folder / name, target / name)
