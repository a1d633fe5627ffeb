"""Owns the local models. Heavy libraries are imported on first use, so that an idle service stays small."""

from __future__ import annotations

import os
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from greenroom_common.importing import IMPORTING
from greenroom_common.models import Progress, Recipe
from greenroom_common.settings import Settings

if TYPE_CHECKING:
    from greenroom_aigateway.local.embedding import EmbeddingModel, Map, Matrix
    from greenroom_aigateway.local.entailment import EntailmentModel

EMBEDDING_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
ENTAILMENT_MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
DEFAULT_THREADS = min(os.cpu_count() or 1, 8)
# The verdicts' weights are fitted to this checkpoint's hidden states.
_REVISIONS = {ENTAILMENT_MODEL: "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"}


class BuiltinModels:
    """Every method blocks, may be called from any thread, and raises ModelUnavailable if a model cannot be had.

    Either model may be replaced by a copy of it: another name on the hub, or a folder. A call's batches are run by
    `run_each`, or else on `threads` that all calls share.
    """

    def __init__(
        self,
        *,
        embedding_model: str = EMBEDDING_MODEL,
        entailment_model: str = ENTAILMENT_MODEL,
        threads: int = DEFAULT_THREADS,
        cache_dir: Path | None = None,
    ) -> None:
        self.embedding_model = embedding_model
        self._threads = threads
        self._pool = ThreadPoolExecutor(threads, "builtin-batch")
        cache = (cache_dir or Settings().cache_dir) / "models"
        self._embedding_recipe = Recipe(
            source=embedding_model, convert=_convert_embedding, format="bert-int8-1", cache=cache
        )
        self._entailment_recipe = Recipe(
            source=entailment_model,
            convert=_convert_entailment,
            format="deberta-int8-2",
            cache=cache,
            revision=_REVISIONS.get(entailment_model),
        )
        self._embedding: EmbeddingModel | None = None
        self._entailment: EntailmentModel | None = None
        # One lock each, so that a search never waits for the entailment model's download.
        self._embedding_lock = threading.Lock()
        self._entailment_lock = threading.Lock()

    def prefetch(self, progress: Progress | None = None) -> None:
        """Downloads and converts whatever is not cached yet, without loading it."""
        report = progress or (lambda _: None)
        self._embedding_recipe.ensure(lambda done: report(done / 2))
        self._entailment_recipe.ensure(lambda done: report(0.5 + done / 2))

    def warm(self) -> None:
        """Loads everything now, so that the first answer does not wait for it."""
        self.embed(["warm"])
        self.entail([("warm", "hot")])

    def embed(self, texts: Sequence[str], run_each: Map | None = None) -> Matrix:
        with self._embedding_lock:
            if self._embedding is None:
                with IMPORTING:
                    from greenroom_aigateway.local.embedding import EmbeddingModel

                self._embedding = EmbeddingModel(self._embedding_recipe.ensure(), callers=2 * self._threads)
        return self._embedding(texts, run_each or self._pool.map)

    def entail(self, pairs: Sequence[tuple[str, str]], run_each: Map | None = None) -> Matrix:
        with self._entailment_lock:
            if self._entailment is None:
                with IMPORTING:
                    from greenroom_aigateway.local.entailment import EntailmentModel

                self._entailment = EntailmentModel(self._entailment_recipe.ensure())
        return self._entailment(pairs, run_each or self._pool.map)


def _convert_embedding(source: Path, target: Path) -> None:
    with IMPORTING:
        from greenroom_aigateway.local.embedding import convert

    convert(source, target)


def _convert_entailment(source: Path, target: Path) -> None:
    with IMPORTING:
        from greenroom_aigateway.local.deberta import convert

    convert(source, target)
