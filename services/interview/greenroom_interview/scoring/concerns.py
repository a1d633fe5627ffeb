"""What follows from a concern, whichever evaluator raised it."""

from collections.abc import Iterable

from greenroom.scoring.v1 import scoring_pb2 as pb
from greenroom_interview.adapters.events import GRAVE
from greenroom_interview.domain.totals import GRAVE_CEILING, MISTAKE_CEILING


def ceiling(concerns: Iterable[pb.Concern]) -> int:
    """The most that an answer with these concerns can score."""
    return min((GRAVE_CEILING if concern.kind in GRAVE else MISTAKE_CEILING for concern in concerns), default=100)


def gravest_first(concerns: Iterable[pb.Concern]) -> list[pb.Concern]:
    return sorted(concerns, key=lambda concern: concern.kind not in GRAVE)


def name_of(concern: pb.Concern) -> str:
    return pb.ConcernKind.Name(concern.kind).removeprefix("CONCERN_KIND_").lower()
