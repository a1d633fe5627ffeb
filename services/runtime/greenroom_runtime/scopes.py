"""Serves reads: the part of an interview that a scope asks for, with its source and confidence."""

import math
from collections.abc import Sequence
from datetime import UTC
from typing import Literal

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common import paging
from greenroom_common.outage import StoreDown
from greenroom_runtime import log
from greenroom_runtime.access import Action
from greenroom_runtime.reader import FULL_PAGE_BYTES, Reader
from greenroom_runtime.records import Records
from greenroom_runtime.recovery import Recovery

Part = Literal["materials", "marks", "thread", "every_turn", "scores", "retries"]
PARTS: dict[int, set[Part]] = {
    pb.SCOPE_FLOW_ONLY: {"thread"},
    pb.SCOPE_SCORE_ONLY: {"marks", "scores"},
    pb.SCOPE_PLAYBACK_ONLY: {"every_turn"},
    pb.SCOPE_MATERIAL_ONLY: {"materials"},
    pb.SCOPE_HOT_RUNTIME: {"thread", "marks", "materials"},
    pb.SCOPE_FULL_RUNTIME: {"every_turn", "marks", "materials"},
}
WITH_PRACTICE: set[Part] = {*PARTS[pb.SCOPE_SCORE_ONLY], "materials", "retries"}
RECORD_KINDS: dict[Part, pb.RecordKind.ValueType] = {"scores": pb.RECORD_KIND_RESCORE, "retries": pb.RECORD_KIND_RETRY}


class Scopes:
    def __init__(self, recovery: Recovery, reader: Reader, records: Records) -> None:
        self._recovery = recovery
        self._reader = reader
        self._records = records

    async def ensure(self, request: pb.EnsureRuntimeRequest) -> pb.View:
        parts = PARTS[request.scope or pb.SCOPE_FULL_RUNTIME]
        current = await self._recovery.current(
            request.interview_id, request.caller_id, Action.READ, every_turn="every_turn" in parts
        )
        view = current.view
        if current.rebuilt and view.confidence != pb.CONFIDENCE_READ_ONLY:
            view.source, view.confidence = current.rebuilt.view.source, current.rebuilt.view.confidence
        if request.load_mode == pb.LOAD_MODE_READ_WRITE_REQUIRED and view.confidence == pb.CONFIDENCE_READ_ONLY:
            raise log.recovering()
        if current.stored:
            try:
                await self._add_records([view], parts)
                if "every_turn" in parts:
                    displaced = [*await self._reader.extras(request.interview_id), *current.stored.stranded]
                    view.extra_attempts.extend(log.uncounted(displaced, view))
            except StoreDown:
                view.archive_unreachable = True
        return _narrowed(view, parts)

    async def page(self, request: pb.ListInterviewsRequest) -> pb.ListInterviewsResponse:
        parts = WITH_PRACTICE if request.with_practice else PARTS[pb.SCOPE_SCORE_ONLY]
        found, next_token = await self._reader.page(
            request.owner_id, paging.page_size(request.page_size), request.page_token, materials=request.with_practice
        )
        views = [_narrowed(stored.view, parts) for stored in found]
        fitting = len(views)
        # However many records one interview has, it comes whole, on a page of its own.
        while not await self._add_records(views[:fitting], parts, FULL_PAGE_BYTES if fitting > 1 else math.inf):
            fitting = max(1, fitting // 4)
        if fitting < len(views):
            last = views[fitting - 1].header
            next_token = paging.token_after(last.created_at.ToDatetime(UTC), last.interview_id)
        return pb.ListInterviewsResponse(views=views[:fitting], next_page_token=next_token)

    async def _add_records(self, views: Sequence[pb.View], parts: set[Part], most_bytes: float = math.inf) -> bool:
        """False, with nothing added, if they come to more than `most_bytes`."""
        kinds = [kind for part, kind in RECORD_KINDS.items() if part in parts]
        if kinds or "every_turn" in parts:
            records = await self._records.of([view.header.interview_id for view in views], kinds, most_bytes)
            if records is None:
                return False
            for view in views:
                view.records.extend(records[view.header.interview_id])
        return True


def _narrowed(view: pb.View, parts: set[Part]) -> pb.View:
    if view.sequence and not view.question_number and view.confidence != pb.CONFIDENCE_READ_ONLY:
        view.confidence = pb.CONFIDENCE_TERMINAL
    if "thread" in parts:
        log.keep_thread(view)
    elif "every_turn" not in parts:
        view.ClearField("turns")
    if "marks" not in parts:
        view.ClearField("marks")
    if "materials" not in parts:
        view.ClearField("materials")
    return view
