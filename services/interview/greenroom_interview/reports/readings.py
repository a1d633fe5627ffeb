"""The arithmetic of demeanor readings. docs/coaching.md explains each figure."""

import math
from collections.abc import Iterable

from greenroom.interview.v1 import demeanor_pb2 as pb
from greenroom.interview.v1 import stored_coaching_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.errors import InvalidInput
from greenroom_interview.adapters import attached, formats
from greenroom_interview.domain.totals import mean, rounded

LEAST_FACE_SHARE = 0.2
# Everyone's head moves a little as they speak.
STILL_DEGREES, RESTLESS_DEGREES = 4, 20
# A laptop's camera sits above its screen, so a small angle still faces it.
FACING_DEGREES, TURNED_AWAY_DEGREES = 10, 45
EYE_CONTACT_WEIGHT = 0.7
LONGEST_REMARK = 300

_POSE_RANGES = {
    "seconds": (0.001, 3600),
    "face_share": (0, 1),
    "eye_contact": (0, 1),
    "yaw_degrees": (-180, 180),
    "pitch_degrees": (-180, 180),
    "movement_degrees": (0, 180),
}


def from_pose(pose: pb.PoseFigures) -> pb.DemeanorReading | None:
    """None when a face was seldom in view."""
    for name, (least, most) in _POSE_RANGES.items():
        if not least <= getattr(pose, name) <= most:
            raise InvalidInput("INVALID_POSE", f"Set `pose.{name}` from {least} to {most}.")
    if pose.face_share < LEAST_FACE_SHARE:
        return None
    facing = 1 - _share(math.hypot(pose.yaw_degrees, pose.pitch_degrees), FACING_DEGREES, TURNED_AWAY_DEGREES)
    attention = EYE_CONTACT_WEIGHT * pose.eye_contact + (1 - EYE_CONTACT_WEIGHT) * facing
    restlessness = _share(pose.movement_degrees, STILL_DEGREES, RESTLESS_DEGREES)
    reading = _reading(pb.DEMEANOR_SOURCE_BROWSER, rounded(100 * restlessness), rounded(100 * attention))
    reading.pose.CopyFrom(pose)
    return reading


def from_vision(panic: float, seriousness: float, remark: str) -> pb.DemeanorReading:
    reading = _reading(pb.DEMEANOR_SOURCE_VISION, rounded(panic), rounded(seriousness))
    reading.remark = remark.strip()[:LONGEST_REMARK]
    return reading


def reading_in(record: runtime_pb2.Record) -> pb.DemeanorReading:
    reading = formats.load(stored_coaching_pb2.StoredReading, record.content).reading
    reading.created_at.CopyFrom(record.created_at)
    return reading


def summarise(records: Iterable[runtime_pb2.Record]) -> pb.DemeanorSummary | None:
    readings = [reading_in(record) for record in attached.of_type(records, attached.READING)]
    if not readings:
        return None
    seen = [(each.pose.seconds * each.pose.face_share, each.pose.eye_contact) for each in readings]
    seconds = sum(span for span, _ in seen)
    return pb.DemeanorSummary(
        panic_level=mean(each.panic_level for each in readings),
        seriousness_level=mean(each.seriousness_level for each in readings),
        composite_level=mean(each.composite_level for each in readings),
        eye_contact=round(sum(span * share for span, share in seen) / seconds, 3) if seconds else None,
        readings=readings,
    )


def _reading(source: pb.DemeanorSource.ValueType, panic: int, seriousness: int) -> pb.DemeanorReading:
    return pb.DemeanorReading(
        source=source,
        panic_level=panic,
        seriousness_level=seriousness,
        composite_level=mean([100 - panic, seriousness]),
    )


def _share(value: float, none: float, full: float) -> float:
    return min(1, max(0, (value - none) / (full - none)))
