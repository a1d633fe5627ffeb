"""What an interviewer is given, and what it hands back."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from greenroom.documents.v1.structure_pb2 import Structure
from greenroom.interview.v1 import report_pb2, stored_pb2, turn_pb2
from greenroom_common.text.words import length
from greenroom_interview.planning.bank.fit import areas_for
from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.bank.model import Kind
from greenroom_interview.planning.bank.picking import pick_questions
from greenroom_interview.planning.bank.planning import LEVELS, planned
from greenroom_interview.planning.history import History
from greenroom_interview.planning.occupations.table import Occupation, named
from greenroom_interview.planning.opening import Opening
from greenroom_interview.texts import say

LONGEST_TITLE_WORDS = 14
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
    format: turn_pb2.InterviewFormat.ValueType = turn_pb2.INTERVIEW_FORMAT_MIXED
    nearest_occupation: Occupation | None = None
    """By meaning, for a job whose title names none."""

    @property
    def claims(self) -> list[str]:
        return [claim for entry in (*self.career.posts, *self.career.projects) for claim in entry.claims]

    @property
    def resume_weights(self) -> dict[str, int]:
        return RESUME_WEIGHTS_WITH_ADVERT if self.advert else RESUME_WEIGHTS

    @property
    def job_title(self) -> str:
        heading = self.advert.partition("\n")[0].strip()
        return self.role.title or (heading if length(heading) <= LONGEST_TITLE_WORDS else "") or self._own_title

    @property
    def duties(self) -> Sequence[str]:
        return self.role.requirements if self.advert else self.claims

    @property
    def is_starting_out(self) -> bool:
        return self.level == turn_pb2.LEVEL_JUNIOR

    @cached_property
    def named_occupation(self) -> Occupation | None:
        return named(self.job_title, self.advert or self.resume)

    @property
    def occupation(self) -> Occupation | None:
        return self.named_occupation or self.nearest_occupation

    @property
    def _own_title(self) -> str:
        """The resume's job is not the advert's."""
        return "" if self.advert else self.career.title

    def is_eligibility(self, quote: str) -> bool:
        """Whether words of the advert are, or hold, a condition such as a licence."""
        return bool(quote) and any(quote in line or line in quote for line in self.role.eligibility)

    def from_bank(
        self, count: int, kind: Kind | None = None, topics: Sequence[str] = ()
    ) -> list[stored_pb2.PlannedQuestion]:
        # A dental hygienist's advert speaks of patients, but its title says that it is not for a nurse.
        job = self.named_occupation
        picks = pick_questions(
            count=count,
            language=self.language,
            kind=kind,
            resume=self.resume,
            advert=self.advert,
            level=LEVELS.get(self.level, "mid"),
            areas=areas_for(self.job_title, job.code, load_bank(self.language)) if job else None,
            due_topics=self.history.due_topics,
            due_questions=self.history.due_questions,
            spent=self.history.spent,
            only_topics=topics,
            seed=self.seed,
        )
        shown = (replace(each, line=self.role.title) if self.is_eligibility(each.line) else each for each in picks)
        return [planned(each, self.language) for each in shown]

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
