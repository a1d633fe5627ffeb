"""BM25, exact cosine search and their fusion, over chunks numbered from 0."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from bm25s.stopwords import STOPWORDS_EN
from numpy.typing import NDArray

from greenroom_common.text.bm25 import Bm25
from greenroom_common.text.words import search_terms

CANDIDATES = 100
RRF_K = 60
# Vector search always has a nearest passage. Below this, it is about something else.
MIN_SIMILARITY = 0.25

_FILLER = {
    *search_terms(" ".join(STOPWORDS_EN)),
    *search_terms("what how why when which who do does i me my you can about"),
}
_FILLER |= {*"的了是吗呢和与在有我你什么怎样如何为请", "什么", "怎么", "如何", "为什", "是什", "么是"}

Scores = NDArray[np.float32]


class KeywordIndex(Bm25):
    def __init__(self, chunk_terms: Iterable[str]) -> None:
        super().__init__(terms.split(" ") for terms in chunk_terms)

    def scores(self, query: str) -> Scores:
        terms = set(search_terms(query))
        return self.scores_for(terms - _FILLER or terms)


def matrix_of(batches: Iterable[bytes], dimensions: int) -> Scores:
    return np.frombuffer(b"".join(batches), "<f4").reshape(-1, dimensions)


def similarities(query: bytes, matrices: Sequence[Scores | None], counts: Sequence[int]) -> Scores:
    """A document with no vectors yet scores nothing. `vecdot` starts no BLAS threads, which stall on a busy host."""
    direction = np.frombuffer(query, "<f4")
    parts = [
        np.zeros(count, np.float32) if matrix is None else np.vecdot(matrix, direction)
        for matrix, count in zip(matrices, counts, strict=True)
    ]
    return np.concatenate(parts)


def best(scores: Scores, wanted: Sequence[bool], counts: Sequence[int], floor: float = 0) -> list[int]:
    """The top chunks above `floor`, from the documents that are `wanted`."""
    found = np.flatnonzero((scores > floor) & np.repeat(wanted, counts))
    if len(found) > CANDIDATES:
        found = np.sort(found[np.argpartition(-scores[found], CANDIDATES)[:CANDIDATES]])
    return [int(number) for number in found[np.argsort(-scores[found], kind="stable")]]


def fuse(rankings: Iterable[Sequence[int]]) -> list[tuple[int, float]]:
    """Reciprocal rank fusion, best first."""
    fused: defaultdict[int, float] = defaultdict(float)
    for ranking in rankings:
        for rank, number in enumerate(ranking, 1):
            fused[number] += 1 / (RRF_K + rank)
    return sorted(fused.items(), key=lambda item: -item[1])
