"""What the light evaluator finds, before it is put into marks and words."""

from dataclasses import dataclass, field

from greenroom.scoring.v1.scoring_pb2 import PointEvidence


@dataclass
class Assessment:
    score: int
    shares: dict[str, float]
    """How well each criterion that was measured is met, from 0 to 1."""
    points: list[PointEvidence]
    parts: list[str] = field(default_factory=list)
    """When the points are parts of a rubric, each one's criterion."""
    notes: list[str] = field(default_factory=list)
    """Keys of sentences for the feedback."""


def ramp(value: float, low: float = 0, high: float = 1) -> float:
    """0 up to `low`, 1 from `high`, and a straight line between."""
    return min(1.0, max(0.0, (value - low) / (high - low)))
