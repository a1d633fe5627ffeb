"""The write path: claim a place, seal a turn in it, make it durable, apply it.

A turn is acknowledged only once it is journaled in the archive or confirmed by the repair queue. Redis picks
one turn for each place; without Redis the archive's unique key does, and then nothing may be queued.
"""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.errors import Conflict, Unavailable
from greenroom_common.outage import StoreDown
from greenroom_runtime import log
from greenroom_runtime.access import Action
from greenroom_runtime.archive import Archive
from greenroom_runtime.buckets import Trigger
from greenroom_runtime.catalog import Catalog
from greenroom_runtime.deletion import Deletion
from greenroom_runtime.hot import Claim, Hot, Outcome
from greenroom_runtime.log import Fit
from greenroom_runtime.reader import report_damage
from greenroom_runtime.recovery import Recovery
from greenroom_runtime.repairs import Repairs
from greenroom_runtime.snapshots import Snapshots

COMMIT_ATTEMPTS = 3
LONGEST_PAUSE_SECONDS = 0.1


class Turns:
    def __init__(
        self,
        hot: Hot,
        archive: Archive,
        catalog: Catalog,
        recovery: Recovery,
        repairs: Repairs,
        snapshots: Snapshots,
        deletion: Deletion,
    ) -> None:
        self._hot = hot
        self._archive = archive
        self._catalog = catalog
        self._recovery = recovery
        self._repairs = repairs
        self._snapshots = snapshots
        self._deletion = deletion

    async def claim(self, request: pb.ClaimTurnRequest, *, wait_seconds: float) -> pb.ClaimTurnResponse:
        give_up_at = time.monotonic() + wait_seconds
        pause, rebuilt, has_waited = 0.005, False, False
        while True:
            claim = None
            with suppress(StoreDown):
                claim = await self._hot.claim(request, has_waited=has_waited)
                if claim.outcome is Outcome.MISSING and not rebuilt:
                    rebuilt = True
                    await self._recovery.rebuild(request.interview_id)
                    continue
            if claim and claim.response:
                return claim.response
            if claim and claim.outcome is Outcome.RELEASED:
                raise _place_contested()
            if claim and claim.outcome is Outcome.BUSY:
                has_waited = True
                await asyncio.sleep(pause := min(2 * pause, LONGEST_PAUSE_SECONDS))
            elif not (claim and claim.unfinished and await self._finish(request, claim.unfinished)):
                response = await self._consult(request.interview_id, request.caller_id, request.intent)
                # Where Redis answered, it has just been mended, and the lease is still to be won there.
                if claim is None or response.HasField("replayed"):
                    return response
            if time.monotonic() > give_up_at:
                raise _place_contested()

    async def commit(self, request: pb.CommitTurnRequest) -> pb.Turn | None:
        """Returns the turn that a copy of this request made first, or None once this one is durable."""
        mark = request.turn.mark
        for _ in range(COMMIT_ATTEMPTS):
            seal: Claim | None = None
            with suppress(StoreDown):
                seal = await self._hot.seal(request)
            if seal and seal.unfinished and await self._finish(request, seal.unfinished):
                return None
            known = await self._consult(request.interview_id, request.caller_id, mark.intent)
            if known.HasField("replayed"):
                return None if known.replayed.mark.turn_id == mark.turn_id else known.replayed
            if known.view.head_id != mark.parent_id:
                break
            parent_is_archived = known.view.source != pb.SOURCE_CACHE
            if seal is None and parent_is_archived:
                try:
                    placed = await self._archive.append(
                        request.interview_id, known.view.header.owner_id, [request.turn]
                    )
                finally:
                    self._recovery.redis_missed(request.interview_id)
                if placed:
                    self._committed(request.interview_id, mark)
                    return None
        raise _place_contested()

    async def repair(self, request: pb.RepairTurnsRequest) -> None:
        interview_id, owner_id, first = request.interview_id, request.owner_id, request.turns[0].mark
        if await self._catalog.owner_of(interview_id) != owner_id:
            return
        parent_id = ({0: ""} | await self._archive.turn_ids(interview_id, first.sequence - 1)).get(first.sequence - 1)
        if parent_id is None and await self._catalog.owner_of(interview_id):
            report_damage(interview_id, "gap")
            raise Conflict("SEQUENCE_GAP", f"Turn {first.sequence - 1} is missing from the archive. Restore it first.")
        placed = (
            await self._archive.append(interview_id, owner_id, request.turns) if parent_id == first.parent_id else 0
        )
        if displaced := request.turns[placed:]:
            await self._archive.keep_as_extras(interview_id, owner_id, displaced)
        await self._deletion.clear_if_deleted([interview_id])
        self._snapshots.request(interview_id, Trigger.TURN_REPAIRED)

    async def _finish(self, request: pb.ClaimTurnRequest | pb.CommitTurnRequest, turns: Sequence[pb.Turn]) -> bool:
        """Makes a sealed turn durable, with its ancestors, and applies it. False if the archive holds another."""
        # Redis shows a seal to the owner alone.
        interview_id, owner_id, mark = request.interview_id, request.caller_id, turns[-1].mark
        try:
            if await self._archive.append(interview_id, owner_id, turns) < len(turns):
                return False
            archived = True
        except StoreDown:
            await self._repairs.send(interview_id, owner_id, turns)
            archived = False
        try:
            if not await self._hot.apply(interview_id, mark, archived=archived):
                self._snapshots.request(interview_id, Trigger.REDIS_MISSED_A_WRITE)
        except StoreDown:
            self._recovery.redis_missed(interview_id)
        self._committed(interview_id, mark)
        return True

    def _committed(self, interview_id: str, mark: pb.Mark) -> None:
        self._snapshots.request(interview_id, Trigger.TURN_COMMITTED if mark.next_question_number else Trigger.FINISHED)

    async def _consult(self, interview_id: str, caller_id: str, intent: pb.Intent) -> pb.ClaimTurnResponse:
        """Judges a request against both stores: replays it, refuses it, or returns the state that it fits."""
        current = partial(self._recovery.current, interview_id, caller_id, Action.MOVE)
        view = (await current()).view
        fit = log.fit_of(view, intent)
        if fit is Fit.AHEAD:
            # The turns in between may have been acknowledged where this process cannot see them. The queue is
            # checked before the archive is read again, or a repair could slip from one to the other unseen.
            if view.archive_unreachable or not await self._repairs.surely_none_pending():
                raise log.recovering()
            view = (await current()).view
            fit = log.fit_of(view, intent)
        if fit is Fit.REPLAY:
            if (turn := _made_by(intent, view)) is None:
                view = (await current(every_turn=True)).view
                turn = _made_by(intent, view)
            if turn is None:
                raise log.recovering()
            return pb.ClaimTurnResponse(view=pb.View(header=view.header, materials=view.materials), replayed=turn)
        in_doubt = view.confidence == pb.CONFIDENCE_READ_ONLY or view.archive_unreachable
        if (fit is Fit.AHEAD and in_doubt) or (fit is Fit.FITS and view.confidence == pb.CONFIDENCE_READ_ONLY):
            raise log.recovering()
        if fit is not Fit.FITS:
            raise log.refusal(fit, view)
        return pb.ClaimTurnResponse(view=view)


def _made_by(intent: pb.Intent, view: pb.View) -> pb.Turn | None:
    return next((turn for turn in view.turns if turn.mark.intent.request_id == intent.request_id), None)


def _place_contested() -> Unavailable:
    return Unavailable("ANSWER_IN_PROGRESS", "Another request holds this question. Send the same request again.")
