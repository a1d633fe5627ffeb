"""The runtime's MongoDB collections.

interviews  header, order and preparation lock; the materials (cold snapshot); the hot snapshot; or a tombstone
turns       the archive, unique by interview and sequence
extras      acknowledged turns that lost their place
records     what is attached to an interview or a turn
"""

from pymongo import IndexModel

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.mongo_store import MongoStore
from greenroom_common.settings import Settings

LIVE = {"deleted_at": {"$exists": False}}
PREPARING = {"preparation": pb.PREPARATION_PREPARING}
PROVISIONAL = IndexModel([("created_at", 1), ("_id", 1)], partialFilterExpression={"provisional": True})

INDEXES = {
    "interviews": [
        IndexModel([("owner_id", 1), ("created_at", -1), ("_id", -1)]),
        IndexModel("locked_until", partialFilterExpression=PREPARING),
        IndexModel(["owner_id", "bytes"]),
        IndexModel("created_at"),
        IndexModel("sweep_at", sparse=True),
    ],
    "turns": [
        IndexModel([("interview_id", 1), ("sequence", 1)], unique=True, name="one_turn_per_place"),
        PROVISIONAL,
    ],
    "extras": [IndexModel("interview_id")],
    "records": [IndexModel([("interview_id", 1), ("key", 1)], unique=True), PROVISIONAL],
}


class Database(MongoStore):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, "runtime", INDEXES)
        self.interviews = self.collection("interviews")
        self.turns = self.collection("turns")
        self.extras = self.collection("extras")
        self.records = self.collection("records")
