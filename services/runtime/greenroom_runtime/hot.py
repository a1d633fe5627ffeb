"""An interview's hot state in Redis. `lua/state.lua` describes its fields. Every method may raise StoreDown."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.redis_store import RedisStore, Script
from greenroom_runtime import log

REBUILD_LOCK_MS = 2000
RELEASED_SECONDS = 600


class Outcome(Enum):
    GRANTED = b"GRANTED"
    REPLAY = b"REPLAY"
    SEALED = b"SEALED"
    BUSY = b"BUSY"
    RELEASED = b"RELEASED"
    MISSING = b"MISSING"
    PRESENT = b"PRESENT"
    REFUSED = b"REFUSED"
    """Redis may be out of date, so it gives no reason: the archive is consulted first."""


@dataclass(frozen=True)
class Claim:
    outcome: Outcome
    response: pb.ClaimTurnResponse | None = None
    unfinished: list[pb.Turn] = field(default_factory=list)
    """A sealed turn, after its unarchived ancestors."""


@dataclass(frozen=True)
class HotState:
    view: pb.View
    archived: int


class Hot:
    def __init__(self, redis: RedisStore, lease_seconds: float) -> None:
        def script(name: str) -> Script:
            return redis.script("greenroom_runtime", "state", name)

        self._redis = redis
        self._lease_ms = int(lease_seconds * 1000)
        self._claim, self._lease, self._seal, self._apply = map(script, ("claim", "lease", "seal", "apply"))
        self._read, self._restore, self._forget = map(script, ("read", "restore", "forget"))
        self._release, self._lock_rebuild = map(script, ("release", "lock_rebuild"))

    async def claim(self, request: pb.ClaimTurnRequest, *, has_waited: bool = False) -> Claim:
        """A caller may have frozen while its claim waited, so such a lease is short until it is first renewed."""
        intent = request.intent
        word, *rest = await self._claim(
            self._keys(request.interview_id, f"released:{request.lease_token}"),
            *(request.caller_id, intent.request_id, intent.fingerprint, intent.question_number),
            *(request.lease_token, self._lease_ms // (2 if has_waited else 1), request.answer),
        )
        match outcome := Outcome(word):
            case Outcome.GRANTED:
                response = pb.ClaimTurnResponse()
                _fill(response.view, rest[0])
                return Claim(outcome, response)
            case Outcome.REPLAY:
                view, turn = pb.View.FromString(rest[0]), pb.Turn.FromString(rest[1])
                return Claim(outcome, pb.ClaimTurnResponse(view=view, replayed=turn))
            case Outcome.SEALED:
                return Claim(outcome, unfinished=[*map(pb.Turn.FromString, [*rest[0], rest[1]])])
        return Claim(outcome)

    async def renew(self, interview_id: str, token: str) -> bool:
        """Returns whether the interview has been deleted."""
        return bool(await self._lease(self._keys(interview_id), token, self._lease_ms))

    async def release(self, interview_id: str, token: str) -> None:
        await self._release(self._keys(interview_id, f"released:{token}"), token, RELEASED_SECONDS)

    async def seal(self, request: pb.CommitTurnRequest) -> Claim:
        mark = request.turn.mark
        word, *rest = await self._seal(
            self._keys(request.interview_id),
            *(request.caller_id, request.lease_token, mark.turn_id, mark.parent_id, mark.intent.request_id),
            request.turn.SerializeToString(),
        )
        return Claim(Outcome(word), unfinished=[*map(pb.Turn.FromString, rest[0]), request.turn] if rest else [])

    async def apply(self, interview_id: str, mark: pb.Mark, *, archived: bool) -> bool:
        """False if Redis has lost the seal, and with it this turn."""
        return bool(
            await self._apply(
                self._keys(interview_id),
                *(mark.turn_id, mark.sequence, mark.intent.request_id, mark.intent.fingerprint),
                *(int(mark.opens_thread), mark.next_question_number),
                *(pb.View(marks=[mark]).SerializeToString(), int(archived)),
            )
        )

    async def read(self, interview_id: str, *, every_turn: bool) -> HotState | None:
        found = await self._read(self._keys(interview_id), int(every_turn))
        if not found:
            return None
        parts, archived, pending_answer, marks = found
        view = pb.View.FromString(marks)
        view.pending_answer = pending_answer.decode()
        _fill(view, parts)
        return HotState(view, int(archived))

    async def restore(self, view: pb.View, *, may_create: bool = True) -> None:
        """Writes back a view from the archive, atomically and never backwards, and ends any rebuild lock."""
        fields: list[str | bytes] = []
        for mark in view.marks:
            fields += f"id:{mark.sequence}", mark.turn_id
            fields += f"request:{mark.intent.request_id}", f"{mark.sequence} {mark.intent.fingerprint}"
        for turn in view.turns:
            fields += f"turn:{turn.mark.sequence}", turn.SerializeToString()
        await self._restore(
            self._keys(view.header.interview_id, "rebuild"),
            *(int(may_create), view.header.owner_id),
            pb.View(header=view.header, materials=view.materials).SerializeToString(),
            *(view.sequence, view.head_id, view.question_number, pb.View(marks=view.marks).SerializeToString()),
            log.thread_start(view.marks),
            *fields,
        )

    async def lock_rebuild(self, interview_id: str) -> Outcome:
        return Outcome(await self._lock_rebuild(self._keys(interview_id, "rebuild"), REBUILD_LOCK_MS))

    async def unlock_rebuild(self, interview_id: str) -> None:
        async with self._redis.guard():
            await self._redis.client.delete(self._keys(interview_id, "rebuild")[1])

    async def forget(self, interview_id: str) -> None:
        await self._forget(self._keys(interview_id))

    def _keys(self, interview_id: str, *others: str) -> list[str]:
        return [self._redis.key("runtime", interview_id, name) for name in ("state", *others)]


def _fill(view: pb.View, parts: list[Any]) -> None:
    base, turns, sequence, head, question = parts
    view.MergeFromString(base)
    for turn in turns:
        view.turns.add().MergeFromString(turn)
    view.sequence, view.head_id, view.question_number = int(sequence), head.decode(), question.decode()
    view.source, view.confidence = pb.SOURCE_CACHE, pb.CONFIDENCE_EXACT
