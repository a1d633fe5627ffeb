"""PortabilityService: an account's interviews as files, and their expiry."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator
from dataclasses import dataclass
from datetime import UTC
from typing import TYPE_CHECKING

from greenroom.portability.v1 import portability_pb2 as pb
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common import portability
from greenroom_common.errors import Conflict, NotFound, Unavailable
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.api import interview_files
from greenroom_interview.coaching.chat.user_data import UserData

if TYPE_CHECKING:
    from greenroom.runtime.v1.runtime_pb2_grpc import RuntimeServiceAsyncStub

MAX_FILE_BYTES = 64 * 1024 * 1024
COACH_FOLDER = "coach/"


@dataclass(frozen=True)
class PortabilityServicer:
    runtime: "RuntimeServiceAsyncStub"
    interviews: Interviews
    coach: UserData

    async def Export(self, request: pb.ExportRequest, _: object) -> AsyncIterator[pb.ExportResponse]:
        for files in (self._interview_files(request.user_id), self.coach.export(request.user_id)):
            async for path, content in files:
                for piece in portability.exported(path, content):
                    yield piece

    async def Import(self, requests: AsyncIterable[pb.ImportRequest], _: object) -> pb.ImportResponse:
        response = pb.ImportResponse()
        async for file in portability.imported_files(requests, max_bytes=MAX_FILE_BYTES):
            if file.path.startswith(COACH_FOLDER):
                kind, added = await self.coach.import_file(file)
            else:
                view = await asyncio.to_thread(interview_files.read, file.user_id, file.path, file.content.read())
                kind, added = "interviews", await self._import(view)
            (response.imported if added else response.skipped)[kind] += 1
        return response

    async def Expire(self, request: pb.ExpireRequest, _: object) -> pb.ExpireResponse:
        idle = await self.runtime.ListIdleInterviews(runtime_pb2.ListIdleInterviewsRequest(before=request.before))
        for header in idle.headers:
            await self.coach.forget_interview(header.owner_id, header.interview_id)
            await self.interviews.delete(header.owner_id, header.interview_id)
        return pb.ExpireResponse(deleted=len(idle.headers) + await self.coach.expire(request.before.ToDatetime(UTC)))

    async def _interview_files(self, user_id: str) -> AsyncIterator[tuple[str, bytes]]:
        async for listed in self.interviews.every(user_id):
            if not listed.prepared:
                continue
            try:
                record = await self.interviews.load(user_id, listed.id)
            except NotFound:
                continue  # Deleted since it was listed.
            if record.view.archive_unreachable:
                raise Unavailable("RECOVERING", "The archive is out of reach. Export again in a moment.")
            yield f"interviews/{record.id}.json", await asyncio.to_thread(interview_files.write, record)

    async def _import(self, view: runtime_pb2.View) -> bool:
        """Every step is idempotent, so a repeat completes an import that was cut short."""
        header, exported_id = view.header, view.header.interview_id
        try:
            await self.interviews.load(header.owner_id, exported_id, runtime_pb2.SCOPE_FLOW_ONLY)
        except NotFound:
            created = await self._create(view)
        else:
            return False
        # Naming a parent that no turn has makes the runtime keep these as extra attempts.
        extras = sorted(view.extra_attempts, key=lambda turn: turn.mark.sequence)
        for turn in extras[:1]:
            turn.mark.parent_id = "-"
        for turns in filter(None, (view.turns, extras)):
            repair = runtime_pb2.RepairTurnsRequest(
                interview_id=header.interview_id, owner_id=header.owner_id, turns=turns
            )
            await self.runtime.RepairTurns(repair, timeout=60)
        for record in view.records:
            await self.interviews.attach(header.owner_id, header.interview_id, record)
        return created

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
