"""Writes turns to MongoDB, where the unique key decides which turn has each place."""

from collections.abc import Sequence
from datetime import UTC

from pymongo import UpdateOne
from pymongo.errors import BulkWriteError

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.batches import Batches
from greenroom_common.mongo_store import Document
from greenroom_common.tasks import Background
from greenroom_runtime.database import Database

DUPLICATE_KEY = 11000


class Archive:
    """Every method may raise StoreDown."""

    def __init__(self, database: Database, background: Background) -> None:
        self._database = database
        self._inserts: Batches[Document, bool] = Batches(self._insert_many, background)

    async def append(self, interview_id: str, owner_id: str, turns: Sequence[pb.Turn]) -> int:
        """Archives a chain in order, stopping where another turn has the place. Returns how many are archived."""
        # During an outage each turn carries all before it, so most of a long chain is there already.
        present = await self.turn_ids(interview_id, turns[0].mark.sequence) if len(turns) > 1 else {}
        for placed, turn in enumerate(turns):
            mark = turn.mark
            # The last is always written, because only a write shows that what was read is durable.
            if present.get(mark.sequence) == mark.turn_id and placed < len(turns) - 1:
                continue
            if not await self._inserts.add(turn_document(interview_id, owner_id, turn)):
                present = await self.turn_ids(interview_id, mark.sequence)
                if present.get(mark.sequence) != mark.turn_id:
                    return placed
        return len(turns)

    async def turn_ids(self, interview_id: str, first: int) -> dict[int, str]:
        """By sequence, from `first` on."""
        wanted = {"interview_id": interview_id, "sequence": {"$gte": first}}
        async with self._database.guard():
            found = await self._database.turns.find(wanted, ["sequence", "turn_id"]).to_list()
        return {document["sequence"]: document["turn_id"] for document in found}

    async def keep_as_extras(self, interview_id: str, owner_id: str, turns: Sequence[pb.Turn]) -> None:
        documents = [turn_document(interview_id, owner_id, turn) for turn in turns]
        async with self._database.guard():
            await self._database.extras.bulk_write(
                [UpdateOne({"_id": document["_id"]}, {"$setOnInsert": document}, upsert=True) for document in documents]
            )

    async def wait_until_durable(self, interview_id: str) -> None:
        """A read can see a turn that is not yet journaled. MongoDB answers even an empty write only once it is."""
        async with self._database.guard():
            await self._database.interviews.update_one({"_id": interview_id}, {"$setOnInsert": {"_id": interview_id}})

    async def _insert_many(self, documents: list[Document]) -> list[bool]:
        """One journaled write for all. False for each duplicate key."""
        duplicates = set()
        async with self._database.guard():
            try:
                await self._database.turns.insert_many(documents, ordered=False)
            except BulkWriteError as error:
                failures = error.details["writeErrors"]
                if error.details["writeConcernErrors"] or any(each["code"] != DUPLICATE_KEY for each in failures):
                    raise
                duplicates = {each["index"] for each in failures}
        return [index not in duplicates for index in range(len(documents))]


def turn_document(interview_id: str, owner_id: str, turn: pb.Turn) -> Document:
    return {
        "_id": f"{interview_id}:{turn.mark.turn_id}",
        "interview_id": interview_id,
        "owner_id": owner_id,
        "sequence": turn.mark.sequence,
        "turn_id": turn.mark.turn_id,
        "provisional": turn.mark.provisional,
        "created_at": turn.mark.created_at.ToDatetime(UTC),
        "turn": turn.SerializeToString(),
    }
