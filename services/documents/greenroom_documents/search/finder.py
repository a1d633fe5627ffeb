"""Searches the notes that a caller can see.

Each search asks MongoDB which documents those are, and its indexes are caches keyed by exactly those documents and
revisions. So any replica can serve, nothing stale or unshared is found, and no one else's notes sway a score.
"""

import asyncio
from bisect import bisect_right
from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import Any

from cachetools import TTLCache

from greenroom.common.v1.common_pb2 import Caller
from greenroom_common.errors import GreenroomError
from greenroom_common.flights import Flights
from greenroom_common.sharing import FairThreads
from greenroom_documents.parts import Chunk
from greenroom_documents.search import ranking
from greenroom_documents.search.aigateway_client import AiGatewayClient
from greenroom_documents.search.chunking import in_context
from greenroom_documents.search.ranking import KeywordIndex, Scores, matrix_of, similarities
from greenroom_documents.store.indexes import LIBRARY, Indexes, Registry
from greenroom_documents.store.records import Record, Records, not_found, visible_to
from greenroom_documents.store.rows import Rows

RERANKED_CANDIDATES = 30
CACHE_SECONDS = 1800

Hit = tuple[Record, Chunk, float]


@dataclass(frozen=True)
class Results:
    hits: list[Hit]
    used_vectors: bool = False
    reranked: bool = False


class _Cache:
    def __init__(self, size_bytes: int, size_of: Callable[[Any], int]) -> None:
        self.entries: TTLCache[Hashable, Any] = TTLCache(
            size_bytes, CACHE_SECONDS, getsizeof=lambda value: min(size_bytes, size_of(value))
        )
        self._loads: Flights[Any] = Flights()

    async def get(self, key: Hashable, load: Callable[[], Awaitable[Any]]) -> Any:
        async def load_and_keep() -> Any:
            if (loaded := await load()) is not None:
                self.entries[key] = loaded
            return loaded

        if (value := self.entries.get(key)) is None:
            return await self._loads.share(key, load_and_keep)
        self.entries[key] = value  # Renews its time.
        return value


class Search:
    def __init__(
        self, records: Records, rows: Rows, indexes: Indexes, gateway: AiGatewayClient, cache_bytes: int
    ) -> None:
        self._records, self._rows, self._indexes, self._gateway = records, rows, indexes, gateway
        self._keywords = _Cache(cache_bytes, lambda index: index.size_bytes)
        self._vectors = _Cache(cache_bytes, lambda matrix: matrix.nbytes)
        self._builders = FairThreads(2, "keywords", each=1)

    async def expire(self) -> None:
        self._keywords.entries.expire()
        self._vectors.entries.expire()

    async def search(self, caller: Caller, query: str, document_ids: Sequence[str], limit: int) -> Results:
        shelf, registry = await asyncio.gather(
            self._records.find(LIBRARY | visible_to(caller)), self._indexes.current()
        )
        shelf.sort(key=lambda record: record.id)
        if others := set(document_ids) - {record.id for record in shelf}:
            known = await self._records.find({"_id": {"$in": list(others)}, **visible_to(caller)})
            if len(known) < len(others):
                raise not_found()
        wanted = [not document_ids or record.id in document_ids for record in shelf]
        if not any(wanted):
            return Results([])
        counts = [record.chunk_count for record in shelf]
        keywords, by_meaning = await asyncio.gather(
            self._keyword_index(caller, shelf), self._similarities(caller, query, shelf, wanted, registry)
        )
        rankings = [ranking.best(keywords.scores(query), wanted, counts)]
        if by_meaning is not None:
            rankings.append(ranking.best(by_meaning, wanted, counts, ranking.MIN_SIMILARITY))
        hits = await self._hits(shelf, counts, ranking.fuse(rankings)[: max(limit, RERANKED_CANDIDATES)])
        await self._records.note_use(record for record, _, _ in hits)
        reranked = await self._reranked(caller, query, hits)
        return Results((reranked or hits)[:limit], by_meaning is not None, bool(reranked))

    async def _keyword_index(self, caller: Caller, shelf: list[Record]) -> KeywordIndex:
        async def build() -> KeywordIndex:
            terms: list[str] = []
            for record in shelf:
                chunks = await self._rows.values("chunk", record, range(record.chunk_count), "terms")
                # A document that is being deleted still has to fill its places.
                terms += chunks if len(chunks) == record.chunk_count else [""] * record.chunk_count
            return await self._builders.run(caller.user_id, partial(KeywordIndex, terms))

        index: KeywordIndex = await self._keywords.get(tuple((r.id, r.revision) for r in shelf), build)
        return index

    async def _similarities(
        self, caller: Caller, query: str, shelf: list[Record], wanted: list[bool], registry: Registry
    ) -> Scores | None:
        index_id = registry.active
        usable = [is_wanted and index_id in r.embedded_in for r, is_wanted in zip(shelf, wanted, strict=True)]
        if not index_id or not any(usable):
            return None
        index = registry.indexes[index_id]
        try:
            direction = await self._gateway.embed_query(caller, index.model, query)
        except GreenroomError:
            return None
        if direction.dimensions != index.dimensions:
            return None

        async def load(record: Record) -> Scores | None:
            batches = await self._rows.values("vector", record, range(record.chunk_count), "data", index_id=index_id)
            matrix = matrix_of(batches, index.dimensions)
            return matrix if len(matrix) == record.chunk_count else None

        matrices = [
            await self._vectors.get((r.id, r.revision, index_id, index.dimensions), partial(load, r)) if use else None
            for r, use in zip(shelf, usable, strict=True)
        ]
        return similarities(direction.data, matrices, [record.chunk_count for record in shelf])

    async def _hits(self, shelf: list[Record], counts: list[int], fused: list[tuple[int, float]]) -> list[Hit]:
        starts = [0, *accumulate(counts)]
        places = [(shelf[at := bisect_right(starts, number) - 1], number - starts[at]) for number, _ in fused]
        found = zip(places, await self._rows.pick(Chunk, places), fused, strict=True)
        return [(record, chunk, score) for (record, _), chunk, (_, score) in found if chunk]

    async def _reranked(self, caller: Caller, query: str, hits: list[Hit]) -> list[Hit]:
        """Empty if there is no reranker or it fails."""
        passages = [in_context(chunk.heading, chunk.text) for _, chunk, _ in hits]
        try:
            scores = await self._gateway.rerank(caller, query, passages) if passages else []
        except GreenroomError:
            return []
        rescored = [(record, chunk, score) for (record, chunk, _), score in zip(hits, scores, strict=True)]
        return sorted(rescored, key=lambda hit: -hit[2])
