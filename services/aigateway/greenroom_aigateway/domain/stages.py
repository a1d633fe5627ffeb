"""The jobs that models do, and the limits that suit each."""

from dataclasses import dataclass
from enum import StrEnum

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom_common.errors import InvalidInput


class Stage(StrEnum):
    EXTRACTION = "extraction"
    EVALUATION = "evaluation"
    FOLLOW_UP = "follow_up"
    DEMEANOR = "demeanor"
    REPORT = "report"
    CHAT = "chat"
    SPEECH = "speech"
    EMBEDDING = "embedding"
    RERANK = "rerank"


TEXT_STAGES = frozenset({Stage.EXTRACTION, Stage.EVALUATION, Stage.FOLLOW_UP, Stage.REPORT, Stage.CHAT})
"""Any chat model can serve these. The others need a model that was chosen for them."""
CHAT_STAGES = TEXT_STAGES | {Stage.DEMEANOR}

WIRE_STAGE = {stage: getattr(pb, f"STAGE_{stage.name}") for stage in Stage}
_FROM_WIRE = {number: stage for stage, number in WIRE_STAGE.items()}


def stage_of(number: int) -> Stage:
    if number not in _FROM_WIRE:
        raise InvalidInput("UNKNOWN_STAGE", f"Name a stage: {', '.join(stage.name for stage in Stage)}.")
    return _FROM_WIRE[number]


@dataclass(frozen=True, kw_only=True)
class Policy:
    deadline_seconds: float
    concurrency: int
    """Calls of this stage at once, for each provider and replica."""
    heartbeat_seconds: float = 3
    takeover_seconds: float = 10
    keep_seconds: float
    local_cache: bool = True
    idle_seconds: float = 20
    max_tokens: int = 2048
    temperature: float = 0.4


POLICIES = {
    Stage.EVALUATION: Policy(
        deadline_seconds=30, concurrency=200, heartbeat_seconds=2, takeover_seconds=8, keep_seconds=600, temperature=0
    ),
    Stage.FOLLOW_UP: Policy(
        deadline_seconds=30, concurrency=200, heartbeat_seconds=2, takeover_seconds=8, keep_seconds=600
    ),
    Stage.EXTRACTION: Policy(deadline_seconds=90, concurrency=16, keep_seconds=1800, max_tokens=8192),
    Stage.REPORT: Policy(deadline_seconds=90, concurrency=16, keep_seconds=1800, max_tokens=8192),
    Stage.DEMEANOR: Policy(deadline_seconds=20, concurrency=8, keep_seconds=900, local_cache=False, temperature=0),
    Stage.CHAT: Policy(deadline_seconds=90, concurrency=64, keep_seconds=60, max_tokens=4096),
    # Audio and vectors are large, so they are kept only long enough for a retry.
    Stage.SPEECH: Policy(deadline_seconds=30, concurrency=32, keep_seconds=60),
    Stage.EMBEDDING: Policy(deadline_seconds=60, concurrency=16, keep_seconds=10, local_cache=False),
    Stage.RERANK: Policy(deadline_seconds=10, concurrency=32, keep_seconds=60),
}
