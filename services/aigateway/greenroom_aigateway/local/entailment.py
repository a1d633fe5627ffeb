"""Whether one text implies, contradicts or says nothing about another."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from greenroom_aigateway.local.embedding import Map, Matrix

_LABELS = ("entailment", "neutral", "contradiction")
_MAX_TOKENS = 256
_BATCH_TOKENS = 256


class EntailmentModel:
    """Runs a folder written by `deberta.convert`. Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        self._heads: int = config["num_attention_heads"]
        self._buckets: int = config["position_buckets"]
        self._max_distance: int = config["max_position_embeddings"]
        self._columns = [config["label2id"][label] for label in _LABELS]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        # "[SEP]" in an answer is text, not the start of a hypothesis.
        self._tokenizer.encode_special_tokens = True
        self._words = np.load(folder / "words.npy", mmap_mode="r")
        self._word_scales = np.load(folder / "word_scales.npy")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])

    def __call__(self, pairs: Sequence[tuple[str, str]], run_each: Map) -> Matrix:
        """For each pair, the three logits and then the mean hidden state of the hypothesis."""
        encodings = [self._tokenizer.encode(premise, hypothesis) for premise, hypothesis in pairs]
        readings: dict[int, Matrix] = {}
        batches = list(_batches([len(encoding) for encoding in encodings]))
        rows = [[encodings[index].ids for index in batch] for batch in batches]
        for batch, outputs in zip(batches, run_each(self._run, rows), strict=True):
            for index, logits, states in zip(batch, *outputs, strict=True):
                hypothesis = [place for place, part in enumerate(encodings[index].sequence_ids) if part == 1]
                readings[index] = np.concatenate([logits[self._columns], states[hypothesis or [0]].mean(0)])
        return np.array([readings[index] for index in range(len(pairs))])

    def _run(self, rows: list[list[int]]) -> list[Matrix]:
        length = max(map(len, rows))
        ids = np.zeros((len(rows), length), np.int64)
        padding = np.full((len(rows), 1, 1, length), -1e9, np.float32)
        for index, row in enumerate(rows):
            ids[index, : len(row)] = row
            padding[index, ..., : len(row)] = 0
        places = np.arange(length, dtype=np.int32)
        pairs = places[:, None] - places[None, :] + length - 1
        inputs = {
            "words": self._words[ids] * self._word_scales[ids],
            "padding": padding,
            "distances": self._table_rows(np.arange(1 - length, length)),
            "pairs": np.tile(pairs, (len(rows), self._heads, 1, 1)),
        }
        return list(self._session.run(["logits", "states"], inputs))

    def _table_rows(self, distances: NDArray[np.int64]) -> NDArray[np.int64]:
        """Near distances have a row each; far ones share rows on a logarithmic scale."""
        near = self._buckets // 2
        size = np.maximum(np.abs(distances), near)
        far = np.ceil(np.log(size / near) / np.log((self._max_distance - 1) / near) * (near - 1)) + near
        return np.where(size > near, far * np.sign(distances), distances).astype(np.int64) + self._buckets


def _batches(lengths: list[int]) -> Iterator[list[int]]:
    """Groups indices of similar length, so that little is spent on padding."""
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[index] > _BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
