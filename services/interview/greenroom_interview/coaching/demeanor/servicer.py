"""DemeanorService."""

import asyncio
from dataclasses import dataclass, field

from pydantic import Field

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.interview.v1 import demeanor_pb2 as pb
from greenroom.interview.v1 import stored_coaching_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.errors import Conflict, GreenroomError, InvalidInput
from greenroom_common.flights import Flights
from greenroom_interview.adapters import attached, formats
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.record import InterviewRecord
from greenroom_interview.adapters.replies import Reply
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.coaching.demeanor import frames
from greenroom_interview.coaching.demeanor.frame_lock import FrameLock
from greenroom_interview.domain import limits
from greenroom_interview.prompts import Prompts
from greenroom_interview.reports import readings

MAX_READINGS = 500


class _Seen(Reply):
    face: bool
    panic_level: float = Field(ge=0, le=100)
    seriousness_level: float = Field(ge=0, le=100)
    remark: str


@dataclass(frozen=True)
class DemeanorServicer:
    interviews: Interviews
    models: Models
    prompts: Prompts
    lock: FrameLock
    flights: Flights[pb.DemeanorReading | None] = field(default_factory=Flights)

    async def ReadDemeanor(self, request: pb.ReadDemeanorRequest, _: object) -> pb.ReadDemeanorResponse:
        limits.check_request_id(request.request_id)
        frames.check_size(image := request.image)
        if not image and not request.HasField("pose"):
            raise InvalidInput("NO_SAMPLE", "Send a frame in `image`, or the browser's figures in `pose`.")
        fingerprint = attached.digest(image or request.pose.SerializeToString())
        key = attached.READING + (request.request_id or fingerprint)
        flight = request.caller.user_id, request.id, key, fingerprint
        return pb.ReadDemeanorResponse(
            reading=await self.flights.share(flight, lambda: self._read(request, key, fingerprint))
        )

    async def GetDemeanor(self, request: pb.GetDemeanorRequest, _: object) -> pb.GetDemeanorResponse:
        interview = await self.interviews.load(request.caller.user_id, request.id, runtime_pb2.SCOPE_PLAYBACK_ONLY)
        return pb.GetDemeanorResponse(
            demeanor=readings.summarise(attached.by_key(interview, attached.READING).values())
        )

    async def _read(self, request: pb.ReadDemeanorRequest, key: str, fingerprint: str) -> pb.DemeanorReading | None:
        owner_id = request.caller.user_id
        interview = await self.interviews.load(owner_id, request.id, runtime_pb2.SCOPE_PLAYBACK_ONLY)
        earlier = attached.by_key(interview, attached.READING)
        if (record := earlier.get(key)) is None:
            _check_open(interview, len(earlier))
            if request.HasField("pose"):
                reading = readings.from_pose(request.pose)
            else:
                async with self.lock.held(interview.id, fingerprint):
                    reading = await self._look(request, interview)
            if reading is None:
                return None
            reading.question_number = interview.view.question_number
            content = formats.dump(stored_coaching_pb2.StoredReading(reading=reading, fingerprint=fingerprint))
            new = runtime_pb2.Record(key=key, kind=runtime_pb2.RECORD_KIND_DEMEANOR, content=content)
            record = await self.interviews.attach(owner_id, interview.id, new)
        if formats.load(stored_coaching_pb2.StoredReading, record.content).fingerprint != fingerprint:
            raise attached.request_id_reused()
        return readings.reading_in(record)

    async def _look(self, request: pb.ReadDemeanorRequest, interview: InterviewRecord) -> pb.DemeanorReading | None:
        frame = await asyncio.to_thread(frames.as_small_jpeg, request.image)
        prompt = self.prompts.render("demeanor", language=interview.summary.language)
        try:
            seen, _ = await self.models.ask(
                aigateway_pb2.STAGE_DEMEANOR,
                request.caller,
                interview.id,
                prompt,
                {"picture": "attached"},
                _Seen,
                jpeg=frame,
                priority=aigateway_pb2.PRIORITY_BACKGROUND,  # A frame must never hold up someone's answer.
            )
        except GreenroomError as error:
            if error.reason == "NO_MODEL":
                raise Conflict("NO_VISION_MODEL", "No vision model is set up. Send `pose` instead.") from None
            raise
        return readings.from_vision(seen.panic_level, seen.seriousness_level, seen.remark) if seen.face else None


def _check_open(interview: InterviewRecord, reading_count: int) -> None:
    if not interview.prepared:
        raise Conflict("INTERVIEW_NOT_READY", "This interview has no question yet. Wait until it is READY.")
    if interview.finished:
        raise Conflict("INTERVIEW_FINISHED", "This interview has ended, so it takes no more readings.")
    if reading_count >= MAX_READINGS:
        raise Conflict("TOO_MANY_READINGS", f"An interview takes {MAX_READINGS} readings at most.")
