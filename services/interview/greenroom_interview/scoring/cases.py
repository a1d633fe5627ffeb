"""What is judged."""

from collections.abc import Sequence
from dataclasses import dataclass

from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.adapters.record import InterviewRecord, recovering
from greenroom_interview.domain.position import Position
from greenroom_interview.scoring.rubrics import TECHNICAL, is_personal, rubric_for, uncovered

RECALLED_STORIES, RECALLED_QUESTION, RECALLED_ANSWER = 8, 160, 500
LEVEL_NAMES = {turn_pb2.LEVEL_JUNIOR: "junior", turn_pb2.LEVEL_MID: "mid", turn_pb2.LEVEL_SENIOR: "senior"}


@dataclass(frozen=True, slots=True)
class Case:
    """One answer with all that is needed to judge it."""

    question: stored_pb2.PlannedQuestion
    """The main question, also when the answer is to a follow-up."""
    answer: str
    language: str
    level: turn_pb2.Level.ValueType = turn_pb2.LEVEL_MID
    resume_text: str = ""
    earlier: Sequence[stored_pb2.StoredTurn] = ()
    """The turns on this question so far. If there are any, the answer is to the last one's follow-up."""
    role: str = ""
    advert: str = ""
    memory: Sequence[stored_pb2.Recollection] = ()
    tone: turn_pb2.Tone.ValueType = turn_pb2.TONE_NEUTRAL

    @property
    def asked(self) -> str:
        return self.earlier[-1].decision.follow_up if self.earlier else self.question.text

    @property
    def key_points(self) -> Sequence[scoring_pb2.KeyPoint]:
        return self.earlier[-1].follow_up_points if self.earlier else self.question.key_points

    @property
    def level_name(self) -> str:
        return LEVEL_NAMES.get(self.level, "mid")

    @property
    def tone_name(self) -> str:
        return tone_name(self.tone)

    @property
    def judged_so_far(self) -> list[scoring_pb2.Evaluation]:
        """What each earlier decision on this question was made on."""
        return [turn.reading if turn.HasField("reading") else turn.evaluation for turn in self.earlier]

    @property
    def source_line(self) -> str:
        """The line of the resume or advert that prompted the question. Reciting it earns nothing."""
        source = self.question.source
        return source.quote if source.origin in (turn_pb2.ORIGIN_RESUME, turn_pb2.ORIGIN_JOB) else ""


def case_at(record: InterviewRecord, position: Position, answer: str) -> Case:
    """What to judge `answer` against, for a main question or for a follow-up that was asked."""
    earlier = []
    if position.follow_ups:
        earlier = [turn.content for turn in record.turns if turn.position.main == position.main][: position.follow_ups]
        if len(earlier) != position.follow_ups:
            raise recovering()
    question, summary = record.materials.questions[position.main - 1], record.summary
    resume, advert, memory = record.materials.resume_text, record.materials.job_description, _memory(record, position)
    return Case(
        question, answer, summary.language, summary.level, resume, earlier, summary.title, advert, memory, summary.tone
    )


def tone_name(tone: turn_pb2.Tone.ValueType) -> str:
    return {turn_pb2.TONE_WARM: "warm", turn_pb2.TONE_TOUGH: "tough"}.get(tone, "neutral")


def _memory(record: InterviewRecord, position: Position) -> list[stored_pb2.Recollection]:
    """Each question's first turn carries it forward, since the answer path reads only the last question's turns."""
    if own := next((turn for turn in record.log if turn.position.main == position.main), None):
        return list(own.content.memory)
    if not (last := [turn for turn in record.log if turn.position.main == position.main - 1 > 0]):
        return []
    memory, question = list(last[0].content.memory), record.materials.questions[position.main - 2]
    if rubric_for(question) is not TECHNICAL and (said := " ".join(turn.content.answer for turn in last).strip()):
        memory.append(
            stored_pb2.Recollection(question=question.text[:RECALLED_QUESTION], answer=said[:RECALLED_ANSWER])
        )
    return memory[-RECALLED_STORIES:]


def open_points(evaluations: Sequence[scoring_pb2.Evaluation]) -> list[scoring_pb2.PointEvidence]:
    """What a first answer left uncovered and no follow-up answer has covered since, essential points first."""
    if not evaluations:
        return []
    first, *later = evaluations
    covered = {point.point for each in later for point in each.points if point.verdict == scoring_pb2.VERDICT_COVERED}
    return [point for point in uncovered(first.points) if point.point not in covered]


def has_checkable_points(question: stored_pb2.PlannedQuestion) -> bool:
    """Whether a local evaluator can look for the question's points, rather than for its rubric's parts.

    A model's points for a story ("explains why the queue was chosen") describe an answer; they are not its words.
    """
    if is_personal(question) and not question.bank_id and question.source.origin != turn_pb2.ORIGIN_LIST:
        return False
    return bool(question.key_points or question.reference_answer)
