"""Describes a run of the model's layers to ONNX Runtime. The weights stay in their files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from greenroom_examiner.model.quantisation import BLOCK, rotation
from greenroom_examiner.model.shape import EMBEDDINGS, FINAL_NORM, Shape

_MICROSOFT = "com.microsoft"
_MIDDLE = np.array(128, np.uint8)


class Graph:
    """Inputs: `hidden` (1, tokens, width); `cos` and `sin` of the tokens' positions; `mask`, added to the attention
    scores; `last` and `total`, the cache's last index and length with these tokens; and each layer's cache, `keysN` and
    `valuesN`, which the outputs `new_keysN` and `new_valuesN` extend in place.

    Other outputs: the last token's `logits`, or else every token's `states` and `onward`, the next layer's input.
    """

    def __init__(self, folder: Path, shape: Shape) -> None:
        self._folder = folder
        self._shape = shape
        self._nodes: list[onnx.NodeProto] = []
        self._constants: dict[str, onnx.TensorProto] = {}

    def build(self, layers: range, *, logits: bool) -> bytes:
        caches = [f"{kind}{layer}" for layer in layers for kind in ("keys", "values")]
        hidden = "hidden"
        for layer in layers:
            hidden = self._op("Add", hidden, self._attention(hidden, layer))
            hidden = self._op("Add", hidden, self._feed_forward(hidden, layer))
        # With the model's last norm, a state is what any engine gives for the model cut short at this layer.
        results = {"states": self._norm(hidden, FINAL_NORM), "onward": hidden}
        if logits:
            last = self._op("Gather", results["states"], np.array([-1]), axis=1)
            results = {"logits": self._linear(self._quantised(last), EMBEDDINGS)}
        for name, result in results.items():
            self._op("Identity", result, outputs=[name])
        inputs = dict.fromkeys(["hidden", "cos", "sin", "mask", *caches], TensorProto.FLOAT)
        inputs |= dict.fromkeys(["last", "total"], TensorProto.INT32)
        outputs = [*results, *(f"new_{cache}" for cache in caches)]
        graph = helper.make_graph(
            self._nodes,
            "examiner",
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            list(self._constants.values()),
        )
        opsets = [helper.make_opsetid("", 23), helper.make_opsetid(_MICROSOFT, 1)]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=11).SerializeToString())

    def _attention(self, hidden: str, layer: int) -> str:
        name, shape = f"model.layers.{layer}", self._shape
        normal = self._quantised(self._norm(hidden, f"{name}.input_layernorm"))
        query, key, value = (self._linear(normal, f"{name}.self_attn.{part}_proj") for part in "qkv")
        if shape.uses_positions(layer):
            query = self._op("RotaryEmbedding", query, "cos", "sin", num_heads=shape.num_attention_heads)
            key = self._op("RotaryEmbedding", key, "cos", "sin", num_heads=shape.num_key_value_heads)
        mixed = self._op(
            "GroupQueryAttention",
            *(query, key, value, f"keys{layer}", f"values{layer}", "last", "total", "", "", "", "mask"),
            outputs=[f"mixed{layer}", f"new_keys{layer}", f"new_values{layer}"],
            domain=_MICROSOFT,
            num_heads=shape.num_attention_heads,
            kv_num_heads=shape.num_key_value_heads,
        )
        return self._linear(self._quantised(mixed), f"{name}.self_attn.o_proj")

    def _feed_forward(self, hidden: str, layer: int) -> str:
        name = f"model.layers.{layer}"
        normal = self._quantised(self._norm(hidden, f"{name}.post_attention_layernorm"))
        gate = self._op("QuickGelu", self._linear(normal, f"{name}.mlp.gate_proj"), domain=_MICROSOFT, alpha=1.0)
        inner = self._op("Mul", gate, self._linear(normal, f"{name}.mlp.up_proj"))
        return self._linear(self._quantised(inner), f"{name}.mlp.down_proj")

    def _quantised(self, rows: str) -> tuple[str, str]:
        """Each token has its own scale, so its state does not depend on which others are read with it."""
        blocks = self._op("Reshape", rows, np.array([-1, BLOCK]))
        turned = self._op("Reshape", self._op("MatMul", blocks, rotation()), self._op("Shape", rows))
        largest = self._op("ReduceMax", self._op("Abs", turned), np.array([2]))
        scales = self._op("Mul", self._op("Max", largest, np.array(1e-12, np.float32)), np.array(1 / 127, np.float32))
        return self._op("QuantizeLinear", self._op("Div", turned, scales), np.array(1, np.float32), _MIDDLE), scales

    def _linear(self, quantised: tuple[str, str], name: str) -> str:
        rows, scales = quantised
        weights, weight_scales = self._stored(f"{name}.weight"), self._stored(f"{name}.scales")
        one = np.array(1, np.float32)
        product = self._op("MatMulIntegerToFloat", rows, weights, one, weight_scales, _MIDDLE, domain=_MICROSOFT)
        return self._op("Mul", product, scales)

    def _norm(self, hidden: str, name: str) -> str:
        return self._op("RMSNormalization", hidden, self._stored(f"{name}.weight"), epsilon=self._shape.rms_norm_eps)

    def _stored(self, name: str) -> str:
        array = np.load(self._folder / f"{name}.npy", mmap_mode="r")
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, dims=array.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
        for key, value in {"location": f"{name}.npy", "offset": array.offset, "length": array.nbytes}.items():
            tensor.external_data.add(key=key, value=str(value))
        self._constants[name] = tensor
        return name

    def _op(self, kind: str, *inputs: str | NDArray[Any], outputs: Sequence[str] = (), **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        outputs = outputs or [f"node{len(self._nodes)}"]
        self._nodes.append(helper.make_node(kind, names, outputs, **attributes))
        return outputs[0]

    def _constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants[name] = numpy_helper.from_array(value, name)
        return name
