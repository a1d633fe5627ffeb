"""Turns a DeBERTa-v3 classifier into an int8 ONNX graph, since CTranslate2 has no such architecture.

The word embeddings are two thirds of the model. They stay outside the graph, in a file that is mapped into
memory, so only the rows of words that occur are ever resident.
"""

import math
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from greenroom_common.models.weights import Checkpoint

_BLOCK = 128
# The last layers keep little but the three labels; this one still knows a loose paraphrase from an unrelated remark.
_STATE_LAYER = 9


def convert(source: Path, target: Path) -> None:
    checkpoint = Checkpoint(source)
    config = checkpoint.config
    if config["model_type"] != "deberta-v2" or not config["share_att_key"] or config["position_biased_input"]:
        raise ValueError("expected a DeBERTa-v3 model")
    words, scales = _quantize(checkpoint["deberta.embeddings.word_embeddings.weight"])
    np.save(target / "words.npy", words)
    np.save(target / "word_scales.npy", scales)
    onnx.save(_Graph(checkpoint).build(), target / "model.onnx")
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(source / name, target / name)


def _quantize(values: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Symmetric int8 along the last axis. Overwrites `values`, which may be very large."""
    scales = np.maximum(np.maximum(values.max(-1, keepdims=True), -values.min(-1, keepdims=True)), 1e-8) / 127
    values /= scales
    return np.rint(values, out=values).astype(np.int8), scales


class _Graph:
    """Inputs: `words` (batch, length, width); `padding` (batch, 1, 1, length), added to the attention scores;
    `distances`, the rows of the relative position table in use; `pairs` (batch, heads, length, length), the index
    into `distances` for each query and key. Outputs: `logits` (batch, labels) and `states` (batch, length, width).
    """

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._weights = checkpoint
        self._heads: int = checkpoint.config["num_attention_heads"]
        self._width: int = checkpoint.config["hidden_size"]
        self._epsilon: float = checkpoint.config["layer_norm_eps"]
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def build(self) -> onnx.ModelProto:
        positions = self._position_table()
        pairs_by_key = self._op("Transpose", "pairs", perm=[0, 1, 3, 2])
        hidden = self._norm("words", "deberta.embeddings.LayerNorm")
        for index in range(self._weights.config["num_hidden_layers"]):
            layer = f"deberta.encoder.layer.{index}"
            attended = self._attention(hidden, f"{layer}.attention.self", positions, pairs_by_key)
            attended = self._linear(attended, f"{layer}.attention.output.dense")
            hidden = self._norm(self._op("Add", hidden, attended), f"{layer}.attention.output.LayerNorm")
            inner = self._op("Gelu", self._linear(hidden, f"{layer}.intermediate.dense"))
            inner = self._linear(inner, f"{layer}.output.dense")
            hidden = self._norm(self._op("Add", hidden, inner), f"{layer}.output.LayerNorm")
            if index == _STATE_LAYER:
                self._nodes.append(helper.make_node("Identity", [hidden], ["states"]))
        first = self._op("Gather", hidden, np.array(0), axis=1)
        pooled = self._op("Gelu", self._exact_linear(first, "pooler.dense"))
        self._nodes.append(helper.make_node("Identity", [self._exact_linear(pooled, "classifier")], ["logits"]))
        inputs = [
            helper.make_tensor_value_info("words", TensorProto.FLOAT, ["batch", "length", self._width]),
            helper.make_tensor_value_info("padding", TensorProto.FLOAT, ["batch", 1, 1, "length"]),
            helper.make_tensor_value_info("distances", TensorProto.INT64, ["distances"]),
            helper.make_tensor_value_info("pairs", TensorProto.INT32, ["batch", self._heads, "length", "length"]),
        ]
        outputs = [
            helper.make_tensor_value_info("logits", TensorProto.FLOAT, ["batch", "labels"]),
            helper.make_tensor_value_info("states", TensorProto.FLOAT, ["batch", "length", self._width]),
        ]
        graph = helper.make_graph(self._nodes, "deberta", inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=9)

    def _attention(self, hidden: str, layer: str, positions: NDArray[np.float32], pairs_by_key: str) -> str:
        """Disentangled attention: content to content, content to position, and position to content."""
        query, key, value = (self._split(self._linear(hidden, f"{layer}.{x}_proj")) for x in ("query", "key", "value"))
        scores = self._op("MatMul", query, self._op("Transpose", key, perm=[0, 1, 3, 2]))
        to_position = self._op("MatMul", query, self._projected(positions, f"{layer}.key_proj"))
        scores = self._op("Add", scores, self._op("GatherElements", to_position, "pairs", axis=3))
        from_position = self._op("MatMul", key, self._projected(positions, f"{layer}.query_proj"))
        from_position = self._op("GatherElements", from_position, pairs_by_key, axis=3)
        scores = self._op("Add", scores, self._op("Transpose", from_position, perm=[0, 1, 3, 2]))
        scores = self._op("Mul", scores, np.array(1 / math.sqrt(3 * self._width / self._heads), np.float32))
        mixed = self._op("MatMul", self._op("Softmax", self._op("Add", scores, "padding"), axis=-1), value)
        return self._op("Reshape", self._op("Transpose", mixed, perm=[0, 2, 1, 3]), np.array([0, 0, self._width]))

    def _split(self, hidden: str) -> str:
        return self._op("Transpose", self._op("Reshape", hidden, np.array([0, 0, self._heads, -1])), perm=[0, 2, 1, 3])

    def _position_table(self) -> NDArray[np.float32]:
        table = self._weights["deberta.encoder.rel_embeddings.weight"]
        table = (table - table.mean(-1, keepdims=True)) / np.sqrt(table.var(-1, keepdims=True) + self._epsilon)
        gain, bias = (self._weights[f"deberta.encoder.LayerNorm.{name}"] for name in ("weight", "bias"))
        return np.asarray(table * gain + bias, np.float32)

    def _projected(self, positions: NDArray[np.float32], layer: str) -> str:
        """Positions do not depend on the text, so they are projected now."""
        table = positions @ self._weights[f"{layer}.weight"].T + self._weights[f"{layer}.bias"]
        rows = self._op("Gather", table.reshape(len(table), self._heads, -1), "distances", axis=0)
        return self._op("Transpose", rows, perm=[1, 2, 0])

    def _linear(self, hidden: str, layer: str) -> str:
        """Activations are quantised in blocks too: one scale for a whole tensor is ruined by this model's outliers."""
        weight = self._weights[f"{layer}.weight"]
        outputs, inputs = weight.shape
        values, scales = _quantize(weight.reshape(outputs, -1, _BLOCK))
        unsigned = (values.astype(np.int16) + 128).astype(np.uint8)
        return self._op(
            "MatMulNBits",
            *(hidden, unsigned, scales.reshape(outputs, -1), "", "", self._weights[f"{layer}.bias"]),
            domain="com.microsoft",
            K=inputs,
            N=outputs,
            bits=8,
            block_size=_BLOCK,
            accuracy_level=4,
        )

    def _exact_linear(self, hidden: str, layer: str) -> str:
        return self._op("Gemm", hidden, self._weights[f"{layer}.weight"], self._weights[f"{layer}.bias"], transB=1)

    def _norm(self, hidden: str, layer: str) -> str:
        gain, bias = self._weights[f"{layer}.weight"], self._weights[f"{layer}.bias"]
        return self._op("LayerNormalization", hidden, gain, bias, epsilon=self._epsilon)

    def _op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def _constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(value, name))
        return name
