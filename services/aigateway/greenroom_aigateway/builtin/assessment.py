"""What a rubric finds, before it is put into words."""

from dataclasses import dataclass, field

from greenroom.aigateway.v1.builtin_pb2 import Mark, PointVerdict


@dataclass
class Assessment:
    marks: list[Mark]
    points: list[PointVerdict]
    parts: list[str] = field(default_factory=list)
    """When the points are parts of a rubric, each one's criterion."""
    notes: list[str] = field(default_factory=list)
    """Keys of sentences in feedback.toml."""


def mark(criterion: str, share: float, out_of: int) -> Mark:
    return Mark(criterion=criterion, earned=round(out_of * ramp(share, 0, 1)), out_of=out_of)


def ramp(value: float, low: float, high: float) -> float:
    """0 up to `low`, 1 from `high`, and a straight line between."""
    return min(1.0, max(0.0, (value - low) / (high - low)))
