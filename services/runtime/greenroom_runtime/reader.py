"""Reads interviews from MongoDB: the hot snapshot first, with the archive's tail replayed on top."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import structlog
from prometheus_client import Counter

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common import paging
from greenroom_common.mongo_store import Document
from greenroom_runtime import log
from greenroom_runtime.database import LIVE, Database

FULL_PAGE_BYTES = 8 * 2**20
DAMAGE = Counter("greenroom_damaged_interviews", "Times that an interview was found incomplete.", ["flaw"])
for _flaw in ("gap", "no_materials"):
    DAMAGE.labels(_flaw)  # A series that first appears at 1 shows no increase, and so would raise no alert.
logger = structlog.get_logger()


@dataclass
class Stored:
    view: pb.View
    snapshot: Document
    """Its version, sequence and mutation id; empty if there is none."""
    flaw: str = ""
    stranded: list[pb.Turn] = field(default_factory=list)
    """Archived turns beyond a gap."""


class Reader:
    """Every method may raise StoreDown. A deleted interview is left out, like one that never was."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, interview_id: str, *, every_turn: bool = False) -> Stored | None:
        return next(iter(await self.load_many([interview_id], materials=True, every_turn=every_turn)), None)

    async def load_many(self, ids: Sequence[str], *, materials: bool, every_turn: bool = False) -> list[Stored]:
        found = self._database.interviews.find({"_id": {"$in": ids}, **LIVE}, _projection(materials))
        return await self._with_turns([each async for each in self._database.each(found)], materials, every_turn)

    async def page(self, owner_id: str, size: int, token: str, *, materials: bool) -> tuple[list[Stored], str]:
        """A page of very large interviews ends early."""
        wanted = {"owner_id": owner_id, **LIVE, **paging.after(token)}
        documents: list[Document] = []
        room = FULL_PAGE_BYTES
        async with self._database.interviews.find(wanted, _projection(materials)) as found:
            async for document in self._database.each(found.sort([("created_at", -1), ("_id", -1)]).limit(size + 1)):
                documents.append(document)
                room -= len(document.get("materials", b"")) + len(_snapshot(document).get("state", b""))
                if room < 0 and len(documents) > 1:
                    size = len(documents) - 1
                    break
        documents, next_token = paging.split_page(documents, size)
        return await self._with_turns(documents, materials, every_turn=False), next_token

    async def extras(self, interview_id: str) -> list[pb.Turn]:
        async with self._database.guard():
            found = self._database.extras.find({"interview_id": interview_id}).sort(
                [("sequence", 1), ("created_at", 1)]
            )
            return [pb.Turn.FromString(document["turn"]) async for document in found]

    async def _with_turns(self, documents: list[Document], materials: bool, every_turn: bool) -> list[Stored]:
        tails: defaultdict[str, list[pb.Turn]] = defaultdict(list)
        wanted = [
            {"interview_id": each["_id"], "sequence": {"$gt": 0 if every_turn else _snapshot(each).get("sequence", 0)}}
            for each in documents
            if each["preparation"] == pb.PREPARATION_READY
        ]
        if wanted:
            async for turn in self._database.each(self._database.turns.find({"$or": wanted}, ["interview_id", "turn"])):
                tails[turn["interview_id"]].append(pb.Turn.FromString(turn["turn"]))
        return [_assemble(each, tails[each["_id"]], materials, every_turn) for each in documents]


def header_of(document: Document) -> pb.Header:
    return pb.Header(
        interview_id=document["_id"],
        owner_id=document["owner_id"],
        created_at=document["created_at"],
        preparation=document["preparation"],
        failure=document.get("failure", ""),
        summary=document["summary"],
    )


def report_damage(interview_id: str, flaw: str) -> None:
    DAMAGE.labels(flaw).inc()
    logger.error("an interview is incomplete", interview_id=interview_id, flaw=flaw)


def _projection(materials: bool) -> dict[str, bool]:
    return dict.fromkeys(["order"] if materials else ["order", "materials"], False)


def _snapshot(document: Document) -> Document:
    snapshot: Document = document.get("snapshot", {})
    return snapshot


def _assemble(document: Document, tail: list[pb.Turn], materials: bool, every_turn: bool) -> Stored:
    snapshot = _snapshot(document)
    view = pb.View(header=header_of(document), materials=document.get("materials", b""), source=pb.SOURCE_ARCHIVE)
    if snapshot and not every_turn:
        view.MergeFromString(snapshot["state"])
        view.source = pb.SOURCE_SNAPSHOT
    view.confidence = pb.CONFIDENCE_DERIVED if tail else pb.CONFIDENCE_EXACT
    stored = Stored(view, snapshot, stranded=log.extend(view, sorted(tail, key=lambda turn: turn.mark.sequence)))
    if stored.stranded or view.sequence < snapshot.get("sequence", 0):
        stored.flaw = "gap"
    elif materials and view.header.preparation == pb.PREPARATION_READY and not view.materials:
        stored.flaw = "no_materials"
    if stored.flaw:
        view.confidence = pb.CONFIDENCE_READ_ONLY
        report_damage(document["_id"], stored.flaw)
    return stored
