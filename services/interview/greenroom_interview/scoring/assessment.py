"""What the examiner or the light evaluator finds, before it is put into marks and words."""

from dataclasses import dataclass, field

from greenroom.scoring.v1.scoring_pb2 import Concern, PointEvidence


@dataclass
class Assessment:
    score: int
    shares: dict[str, float]
    """How well each criterion that was measured is met, from 0 to 1."""
    points: list[PointEvidence] = field(default_factory=list)
    concerns: list[Concern] = field(default_factory=list)
    """Those besides a contradicted point."""
    notes: list[str] = field(default_factory=list)
    """Keys of sentences for the feedback."""
    estimate: bool = False
    """Whether the score is only a guess at the whole, from which no praise or advice follows."""
