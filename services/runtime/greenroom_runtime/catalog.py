"""An interview's life before its first turn: creation, and preparation under a lock."""

from datetime import UTC, datetime

from pymongo import ReturnDocument
from pymongo.errors import DuplicateKeyError

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.errors import Conflict
from greenroom_common.mongo_store import Document
from greenroom_runtime import log
from greenroom_runtime.database import LIVE, PREPARING, Database
from greenroom_runtime.reader import header_of


class Catalog:
    """Every method may raise StoreDown."""

    def __init__(self, database: Database, lease_seconds: float) -> None:
        self._database = database
        self._lease_ms = int(lease_seconds * 1000)

    async def create(self, request: pb.CreateInterviewRequest) -> pb.CreateInterviewResponse:
        now = datetime.now(UTC)
        created_at = request.header.created_at.ToDatetime(UTC) if request.header.HasField("created_at") else now
        document: Document = {
            "_id": request.header.interview_id,
            "owner_id": request.header.owner_id,
            "created_at": created_at.replace(microsecond=created_at.microsecond // 1000 * 1000),  # As MongoDB keeps it.
            "fingerprint": request.fingerprint,
            "summary": request.header.summary,
            "bytes": request.ByteSize(),
        }
        if request.materials:
            document |= {"preparation": pb.PREPARATION_READY, "materials": request.materials}
        else:
            document |= {**PREPARING, "order": request.order, "locked_until": now}
        async with self._database.guard():
            try:
                await self._database.interviews.insert_one(document)
                return pb.CreateInterviewResponse(header=header_of(document), created=True)
            except DuplicateKeyError:
                same = {name: document[name] for name in ("_id", "owner_id", "fingerprint")}
                first = await self._database.interviews.find_one(same | LIVE, {"materials": False, "snapshot": False})
        if first is None:
            raise log.refusal(log.Fit.REUSED, pb.View())
        return pb.CreateInterviewResponse(header=header_of(first))

    async def lock(self, interview_id: str, token: str, summary: bytes) -> pb.LockPreparationResponse:
        free = [{"lock": {"$in": [token, None]}}, {"$expr": {"$lt": ["$locked_until", "$$NOW"]}}]
        is_renewal = {"$eq": ["$lock", {"$literal": token}]}
        taken: Document = {
            "lock": {"$literal": token},
            "locked_until": {"$add": ["$$NOW", self._lease_ms]},
            "attempt": {"$add": [{"$ifNull": ["$attempt", 0]}, {"$cond": [is_renewal, 0, 1]}]},
        }
        if summary:
            taken["summary"] = {"$literal": summary}
        async with self._database.guard():
            document = await self._database.interviews.find_one_and_update(
                {"_id": interview_id, **PREPARING, "$or": free}, [{"$set": taken}], return_document=ReturnDocument.AFTER
            )
        if document is None:
            return pb.LockPreparationResponse()
        return pb.LockPreparationResponse(
            locked=True, header=header_of(document), order=document["order"], attempt=document["attempt"]
        )

    async def complete(self, request: pb.CompletePreparationRequest) -> pb.Header:
        outcome: Document = {"summary": request.summary} if request.summary else {}
        if request.materials:
            outcome |= {"preparation": pb.PREPARATION_READY, "materials": request.materials}
        else:
            outcome |= {"preparation": pb.PREPARATION_FAILED, "failure": request.failure}
        holder = {"_id": request.interview_id, "lock": request.token}
        async with self._database.guard():
            document = await self._database.interviews.find_one_and_update(
                holder | PREPARING,
                {"$set": outcome | {"bytes": request.ByteSize()}, "$unset": {"order": "", "locked_until": ""}},
                {"materials": False},
                return_document=ReturnDocument.AFTER,
            ) or await self._database.interviews.find_one(holder | outcome, {"materials": False})
        if document is None:
            raise Conflict("PREPARATION_LOST", "The interview was deleted, or someone else is preparing it.")
        return header_of(document)

    async def replace_materials(self, interview_id: str, materials: bytes) -> None:
        ready = {"_id": interview_id, "preparation": pb.PREPARATION_READY}
        async with self._database.guard():
            await self._database.interviews.update_one(ready, {"$set": {"materials": materials}})
        await self._database.note_erasure()

    async def abandoned(self, limit: int) -> list[str]:
        lapsed = {**PREPARING, "$expr": {"$lt": ["$locked_until", "$$NOW"]}}
        async with self._database.guard():
            found = self._database.interviews.find(lapsed, ["_id"]).sort("locked_until").limit(limit)
            return [document["_id"] async for document in found]

    async def idle(self, before: datetime, limit: int) -> list[pb.Header]:
        def since(collection: str) -> Document:
            recent = [{"$match": {"created_at": {"$gte": before}}}, {"$limit": 1}, {"$project": {"_id": 1}}]
            join = {"localField": "_id", "foreignField": "interview_id", "pipeline": recent, "as": collection}
            return {"$lookup": {"from": collection, **join}}

        activity = (self._database.turns.name, self._database.records.name)
        pipeline: list[Document] = [
            {"$match": {"created_at": {"$lt": before}}},
            {"$sort": {"created_at": 1}},
            {"$unset": ["materials", "order", "snapshot"]},
            *map(since, activity),
            {"$match": {collection: [] for collection in activity}},
            {"$limit": limit},
        ]
        async with self._database.guard(timeout_seconds=30):
            return [header_of(document) async for document in await self._database.interviews.aggregate(pipeline)]

    async def owner_of(self, interview_id: str, *, even_deleted: bool = False) -> str | None:
        async with self._database.guard():
            wanted = {"_id": interview_id, **({} if even_deleted else LIVE)}
            found = await self._database.interviews.find_one(wanted, ["owner_id"])
        return found["owner_id"] if found else None
