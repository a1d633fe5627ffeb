"""What an interviewer is given, and what it hands back."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from greenroom.documents.v1.structure_pb2 import Structure
from greenroom.interview.v1 import report_pb2, stored_pb2, turn_pb2
from greenroom_interview.planning.bank.picking import pick_questions
from greenroom_interview.planning.bank.planning import LEVELS, History, planned
from greenroom_interview.planning.opening import Opening
from greenroom_interview.texts import say

RESUME_WEIGHTS = {"results": 35, "ownership": 25, "completeness": 20, "concision": 20}
RESUME_WEIGHTS_WITH_ADVERT = {"results": 30, "ownership": 20, "completeness": 15, "concision": 15, "fit": 20}


@dataclass(frozen=True)
class Brief:
    language: str
    level: turn_pb2.Level.ValueType
    resume: str = ""
    advert: str = ""
    history: History = field(default_factory=History)
    seed: str = ""
    opening: Opening | None = None
    career: Structure = field(default_factory=Structure)
    """What the documents service understood of the resume, or the candidate's correction of that."""
    role: Structure = field(default_factory=Structure)
    """The same for the advert."""

    @property
    def claims(self) -> list[str]:
        return [claim for entry in (*self.career.posts, *self.career.projects) for claim in entry.claims]

    @property
    def resume_weights(self) -> dict[str, int]:
        return RESUME_WEIGHTS_WITH_ADVERT if self.advert else RESUME_WEIGHTS

    def from_bank(self, count: int, topics: Sequence[str] = ()) -> list[stored_pb2.PlannedQuestion]:
        picks = pick_questions(
            count=count,
            language=self.language,
            resume=self.resume,
            advert=self.advert,
            level=LEVELS.get(self.level, "mid"),
            due_topics=self.history.due_topics,
            mastered=self.history.mastered_ids,
            only_topics=topics,
            seed=self.seed,
        )
        return [planned(each, self.language) for each in picks]

    def resume_review(
        self, weights: dict[str, int], earned: dict[str, int], advice: Sequence[str], evaluator: str
    ) -> report_pb2.ResumeReview:
        marks = [
            report_pb2.ResumeMark(
                criterion=name, label=say(self.language, f"resume_criterion.{name}"), earned=earned[name], out_of=most
            )
            for name, most in weights.items()
        ]
        score = sum(mark.earned for mark in marks)
        return report_pb2.ResumeReview(score=score, marks=marks, advice=advice, evaluator=evaluator)


@dataclass
class Plan:
    questions: list[stored_pb2.PlannedQuestion] = field(default_factory=list)
    title: str = ""
    review: report_pb2.ResumeReview | None = None
    notice: str = ""
