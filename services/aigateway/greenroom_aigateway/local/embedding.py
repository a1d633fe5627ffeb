"""Sentence embeddings from a BERT encoder, on CTranslate2."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from numpy.typing import NDArray
from tokenizers import Tokenizer

from greenroom_common.models.weights import Checkpoint

Matrix = NDArray[np.float32]
Map = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
"""Runs a model on each batch: `map`, or a thread pool's."""
# The length that the model was trained on. Longer texts are embedded window by window.
_WINDOW_TOKENS = 128
_BATCH_WINDOWS = 8


def convert(source: Path, target: Path) -> None:
    checkpoint = Checkpoint(source)
    config = checkpoint.config
    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = checkpoint["embeddings.word_embeddings.weight"]
    # Every token is of the first type, so that type's vector is folded into the positions.
    first_type = checkpoint["embeddings.token_type_embeddings.weight"][0]
    encoder.position_encodings.encodings = checkpoint["embeddings.position_embeddings.weight"] + first_type
    checkpoint.fill_layer_norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for index, layer in enumerate(encoder.layer):
        name, attention = f"encoder.layer.{index}", layer.self_attention
        checkpoint.fill_linear(attention.linear[0], *(f"{name}.attention.self.{x}" for x in ("query", "key", "value")))
        checkpoint.fill_linear(attention.linear[1], f"{name}.attention.output.dense")
        checkpoint.fill_layer_norm(attention.layer_norm, f"{name}.attention.output.LayerNorm")
        checkpoint.fill_linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        checkpoint.fill_linear(layer.ffn.linear_1, f"{name}.output.dense")
        checkpoint.fill_layer_norm(layer.ffn.layer_norm, f"{name}.output.LayerNorm")
    spec = transformer_spec.TransformerEncoderModelSpec(encoder)
    # The model is only ever given ids, so the vocabulary need only have the right size.
    spec.register_vocabulary([str(index) for index in range(config["vocab_size"])])
    spec.config.unk_token = spec.config.bos_token = spec.config.eos_token = "0"
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    checkpoint.save_int8(spec, target)


class EmbeddingModel:
    """Runs a folder written by `convert`. Safe to share between threads."""

    def __init__(self, folder: Path, *, callers: int) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._start, self._end = self._tokenizer.encode("").ids
        self._encoder = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=callers, intra_threads=1)
        self._width = self._sums([[self._start, self._end]]).shape[1]

    def __call__(self, texts: Sequence[str], run_each: Map) -> NDArray[np.float32]:
        """One unit vector for each text: the mean over all its tokens, however many."""
        windows = [(index, window) for index, text in enumerate(texts) for window in self._windows(text)]
        windows.sort(key=lambda item: len(item[1]))
        vectors = np.zeros((len(texts), self._width), np.float32)
        owners, rows = [index for index, _ in windows], [window for _, window in windows]
        batches = [slice(start, start + _BATCH_WINDOWS) for start in range(0, len(windows), _BATCH_WINDOWS)]
        for batch, sums in zip(batches, run_each(self._sums, [rows[batch] for batch in batches]), strict=True):
            np.add.at(vectors, owners[batch], sums)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors

    def _windows(self, text: str) -> list[list[int]]:
        ids = self._tokenizer.encode(text, add_special_tokens=False).ids
        step = _WINDOW_TOKENS - 2
        return [[self._start, *ids[start : start + step], self._end] for start in range(0, len(ids) or 1, step)]

    def _sums(self, rows: Sequence[list[int]]) -> NDArray[np.float32]:
        output = self._encoder.forward_batch(list(rows))
        states = np.asarray(output.last_hidden_state)
        return np.stack([state[: len(row)].sum(0) for state, row in zip(states, rows, strict=True)])
