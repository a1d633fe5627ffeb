"""Scores texts by the terms that they share with a query. Slow to import, so do that off the event loop."""

import logging
from collections.abc import Iterable

import bm25s
import numpy as np
from numpy.typing import NDArray

logging.getLogger("bm25s").setLevel(logging.WARNING)  # It turns its own debug log on.


class Bm25:
    def __init__(self, texts: Iterable[Iterable[str]]) -> None:
        self._vocabulary = vocabulary = {"": 0}
        ids = [[vocabulary.setdefault(term, len(vocabulary)) for term in terms] or [0] for terms in texts]
        self._index = bm25s.BM25()
        self._index.index((ids, vocabulary), show_progress=False)
        self.size_bytes = 8 * len(self._index.scores["data"]) + 150 * len(vocabulary)

    def scores_for(self, terms: Iterable[str]) -> NDArray[np.float32]:
        known = [self._vocabulary[term] for term in sorted(terms) if term in self._vocabulary]
        scores: NDArray[np.float32] = self._index.get_scores_from_ids(known)
        return scores
