"""One pass of some tokens through the model."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from greenroom_examiner.domain import Floats
from greenroom_examiner.engine.graph import Graph
from greenroom_examiner.engine.tree import Tree
from greenroom_examiner.model.quantisation import rotate
from greenroom_examiner.model.shape import EMBEDDINGS, Shape

_LONG_TEXT_TOKENS = 4096


class Memory(NamedTuple):
    """What the model retains of the tokens that it has read."""

    cache: Floats
    """(layers, keys or values, heads, tokens, head size)"""
    states: Floats
    """(tokens, width)"""

    @property
    def bytes(self) -> int:
        return self.cache.nbytes + self.states.nbytes

    def start(self, tokens: int) -> "Memory":
        return Memory(self.cache[..., :tokens, :].copy(), self.states[:tokens].copy())

    def fill(self, earlier: "Memory", tokens: int) -> None:
        self.cache[..., :tokens, :] = earlier.cache[: len(self.cache), ..., :tokens, :]
        self.states[:tokens] = earlier.states[:tokens]


class Network:
    """Reading stops after `depth` layers. Those above are loaded to write, and make way for a long text."""

    def __init__(self, folder: Path, depth: int, threads: int) -> None:
        self.shape = Shape.of(folder)
        self.depth = depth
        self._folder = folder
        self._threads = threads
        self._words = np.load(folder / f"{EMBEDDINGS}.rows.npy", mmap_mode="r")
        self._word_scales = np.load(folder / f"{EMBEDDINGS}.scales.npy")
        self._lower = self._load(range(depth), logits=False)
        self._upper: Any = None

    def new_memory(self, tokens: int, layers: int) -> Memory:
        if tokens > _LONG_TEXT_TOKENS:
            self._upper = None
        cache = np.zeros((layers, 2, self.shape.num_key_value_heads, tokens, self.shape.head_size), np.float32)
        return Memory(cache, np.zeros((tokens, self.shape.hidden_size), np.float32))

    def read(self, memory: Memory, tree: Tree, span: range) -> dict[str, NDArray[Any]]:
        """Adds the tree's tokens in `span` to a memory of those before them. Returns the upper layers' inputs."""
        inputs = self._inputs(tree, span)
        states, onward = _run(self._lower, inputs, memory.cache, range(self.depth), ["states", "onward"])
        memory.states[span.start : span.stop] = states[0]
        return inputs | {"hidden": onward}

    def load_upper_layers(self) -> None:
        self._upper = self._upper or self._load(range(self.depth, self.shape.num_hidden_layers), logits=True)

    def predict(self, memory: Memory, tree: Tree, span: range) -> int:
        """Reads with every layer, and returns the likeliest next token."""
        layers = range(self.depth, self.shape.num_hidden_layers)
        self.load_upper_layers()
        return int(_run(self._upper, self.read(memory, tree, span), memory.cache, layers, ["logits"])[0].argmax())

    def _load(self, layers: range, *, logits: bool) -> Any:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self._threads
        options.add_session_config_entry("session.model_external_initializers_file_folder_path", str(self._folder))
        options.add_session_config_entry("session.force_spinning_stop", "1")
        # Small shares, taken as threads come free: with fixed ones, a core that is busy elsewhere holds up the rest.
        options.add_session_config_entry("session.dynamic_block_base", "4")
        options.enable_mem_pattern = False
        graph = Graph(self._folder, self.shape).build(layers, logits=logits)
        return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])

    def _inputs(self, tree: Tree, span: range) -> dict[str, NDArray[Any]]:
        tokens, size = tree.tokens[span.start : span.stop], self.shape.head_size
        frequencies = self.shape.rope_theta ** -(np.arange(0, size, 2) / size)
        angles = np.outer(tree.positions[span.start : span.stop], frequencies)[None]
        return {
            "hidden": rotate(self._words[tokens] * self._word_scales[tokens, None])[None],
            "cos": np.cos(angles).astype(np.float32),
            "sin": np.sin(angles).astype(np.float32),
            "mask": np.where(tree.visible(span), np.float32(0), np.float32(-1e30))[None, None],
            "last": np.array([span.stop - 1], np.int32),
            "total": np.array(span.stop, np.int32),
        }


def _run(
    session: Any, inputs: dict[str, NDArray[Any]], cache: Floats, layers: range, outputs: list[str]
) -> list[Floats]:
    binding = session.io_binding()
    for name, value in inputs.items():
        binding.bind_cpu_input(name, value)
    for name in outputs:
        binding.bind_output(name)
    for layer in layers:
        for kind, part in zip(("keys", "values"), cache[layer], strict=True):
            place = ("cpu", 0, np.float32, (1, *part.shape), part.ctypes.data)
            binding.bind_input(f"{kind}{layer}", *place)
            binding.bind_output(f"new_{kind}{layer}", *place)
    session.run_with_iobinding(binding)
    return [value.numpy() for value in binding.get_outputs()[: len(outputs)]]
