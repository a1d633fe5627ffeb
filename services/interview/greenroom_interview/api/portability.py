"""PortabilityService: an account's interviews as files, and their expiry."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator
from dataclasses import dataclass
from datetime import UTC
from typing import TYPE_CHECKING

from greenroom.portability.v1 import portability_pb2 as pb
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common import portability
from greenroom_common.errors import Conflict, NotFound
from greenroom_common.portability import Merged
from greenroom_interview.adapters.record import InterviewRecord, recovering
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.api import interview_files
from greenroom_interview.api.sources import SourcesServicer
from greenroom_interview.coaching.chat.user_data import UserData

if TYPE_CHECKING:
    from greenroom.runtime.v1.runtime_pb2_grpc import RuntimeServiceAsyncStub

MAX_FILE_BYTES = 128 * 1024 * 1024
# So many of the largest turns fit one request.
TURNS_AT_ONCE = 32
KIND = "interviews"
COACH_FOLDER = "coach/"


@dataclass(frozen=True)
class PortabilityServicer:
    runtime: "RuntimeServiceAsyncStub"
    interviews: Interviews
    coach: UserData
    sources: SourcesServicer

    async def Export(self, request: pb.ExportRequest, _: object) -> AsyncIterator[pb.ExportResponse]:
        await self.sources.forget_deleted(request.user_id)
        for files in (self._interview_files(request.user_id), self.coach.export(request.user_id)):
            async for path, content in files:
                for piece in portability.exported(path, content):
                    yield piece

    async def Import(self, requests: AsyncIterable[pb.ImportRequest], _: object) -> pb.ImportResponse:
        response = pb.ImportResponse()
        async for file in portability.imported_files(requests, max_bytes=MAX_FILE_BYTES):
            if file.path.startswith(COACH_FOLDER):
                merged = await self.coach.import_file(file)
            else:
                merged = await self._import(await asyncio.to_thread(interview_files.read, file))
            merged.count_in(response)
        return response

    async def Expire(self, request: pb.ExpireRequest, _: object) -> pb.ExpireResponse:
        idle = await self.runtime.ListIdleInterviews(runtime_pb2.ListIdleInterviewsRequest(before=request.before))
        for header in idle.headers:
            await self.coach.detach_interview(header.owner_id, header.interview_id)
            await self.interviews.delete(header.owner_id, header.interview_id)
        return pb.ExpireResponse(deleted=len(idle.headers) + await self.coach.expire(request.before.ToDatetime(UTC)))

    async def _interview_files(self, user_id: str) -> AsyncIterator[tuple[str, bytes]]:
        async for listed in self.interviews.every(user_id):
            if not listed.prepared:
                continue
            try:
                record = await self._whole(listed.view.header)
            except NotFound:
                continue  # Deleted since it was listed.
            yield f"interviews/{record.id}.json", await asyncio.to_thread(interview_files.write, record)

    async def _import(self, view: runtime_pb2.View) -> Merged:
        """Every step is idempotent, so a repeat completes an import that was cut short."""
        header, added = view.header, False
        try:
            before = await self._whole(header)
        except NotFound:
            added = await self._create(view)
            before = await self._whole(header)
        if _questions(before) != _questions(InterviewRecord(view)):
            detail = "It has other questions here, and stays as it is."
            return Merged(
                KIND, not_taken=pb.NotTaken(name=before.summary.title, reason="OTHER_QUESTIONS", detail=detail)
            )
        has_new_turns = await self._add_turns(view, before.view)
        after = (await self._whole(header)).view if has_new_turns else before.view
        counted, keys = {"", *(mark.turn_id for mark in after.marks)}, {record.key for record in after.records}
        records = [record for record in view.records if record.key not in keys and record.turn_id in counted]
        for record in records:
            await self.interviews.attach(header.owner_id, header.interview_id, record)
        refusal = None
        if not counted.issuperset(mark.turn_id for mark in view.marks):
            detail = (
                "It went on differently here, and these answers count. The export's are kept as extra attempts, "
                "without their retries and remarks."
            )
            refusal = pb.NotTaken(name=before.summary.title, reason="OTHER_ANSWERS", detail=detail)
        return Merged(KIND, added, has_new_turns or bool(records), refusal)

    async def _whole(self, header: runtime_pb2.Header) -> InterviewRecord:
        record = await self.interviews.load(header.owner_id, header.interview_id)
        if record.view.archive_unreachable:
            raise recovering()
        return record

    async def _add_turns(self, view: runtime_pb2.View, present: runtime_pb2.View) -> bool:
        known = {turn.mark.turn_id for turn in (*present.turns, *present.extra_attempts)}
        turns, extras = (
            [turn for turn in each if turn.mark.turn_id not in known] for each in (view.turns, view.extra_attempts)
        )
        # Naming a parent that no turn has makes the runtime keep these as extra attempts.
        extras.sort(key=lambda turn: turn.mark.sequence)
        for turn in extras[:1]:
            turn.mark.parent_id = "-"
        starts = range(0, len(view.turns) if turns else 0, TURNS_AT_ONCE)
        for sent in filter(None, (*(view.turns[at : at + TURNS_AT_ONCE] for at in starts), extras)):
            repair = runtime_pb2.RepairTurnsRequest(
                interview_id=view.header.interview_id, owner_id=view.header.owner_id, turns=sent
            )
            await self.runtime.RepairTurns(repair, timeout=60)
        return bool(turns or extras)

    async def _create(self, view: runtime_pb2.View) -> bool:
        """Gives the view its new id. An id whose interview was deleted is spent, so the next is derived from it."""
        header = view.header
        while True:
            header.interview_id = portability.imported_id(header.owner_id, header.interview_id)
            request = runtime_pb2.CreateInterviewRequest(
                header=header, fingerprint="imported", materials=view.materials
            )
            try:
                return (await self.runtime.CreateInterview(request)).created
            except Conflict as refusal:
                if refusal.reason != "REQUEST_ID_REUSED":
                    raise


def _questions(record: InterviewRecord) -> list[str]:
    return [question.text for question in record.materials.questions]
