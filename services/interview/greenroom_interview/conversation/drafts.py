"""Has the examiner read a question, and then its answer as it grows. A draft goes nowhere else and is never stored."""

from contextlib import suppress

from cachetools import TTLCache

from greenroom.common.v1.common_pb2 import Caller
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.errors import GreenroomError
from greenroom_common.tasks import Background
from greenroom_interview.adapters.record import InterviewRecord
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.domain.position import Position
from greenroom_interview.scoring.cases import case_at
from greenroom_interview.scoring.evaluator import Asker
from greenroom_interview.scoring.examiner.evaluator import ExaminerEvaluator

STATUS_SECONDS = 2


class Drafts:
    def __init__(self, interviews: Interviews, examiner: ExaminerEvaluator, background: Background) -> None:
        self._interviews = interviews
        self._examiner = examiner
        self._background = background
        self._examiner_scores = False
        self._announced: TTLCache[tuple[str, str], bool] = TTLCache(10_000, ttl=3600)

    async def follow_status(self) -> None:
        """Kept at hand, so that those who use a provider pay nothing for any of this."""
        with suppress(GreenroomError):
            self._examiner_scores = await self._examiner.models.examiner_scores()

    async def put(self, caller: Caller, interview_id: str, position: Position, text: str) -> None:
        record = await self._interviews.load(caller.user_id, interview_id, runtime_pb2.SCOPE_HOT_RUNTIME)
        if self._examiner_scores and _can_be_answered(record, position):
            with suppress(GreenroomError):  # The answer is then read at Send.
                await self._examiner.read_ahead(case_at(record, position, text), Asker(caller, interview_id))

    def question_asked(self, caller: Caller, interview_id: str, number: str) -> None:
        """Only the first time, or it would take the place of a draft."""
        if self._examiner_scores and number and (interview_id, number) not in self._announced:
            self._announced[interview_id, number] = True
            self._background.spawn(self._read_question(caller, interview_id, Position.parse(number)))

    async def _read_question(self, caller: Caller, interview_id: str, position: Position) -> None:
        with suppress(GreenroomError):
            await self.put(caller, interview_id, position, "")


def _can_be_answered(record: InterviewRecord, position: Position) -> bool:
    """The open question, or any main one, as in a retry."""
    is_main = not position.follow_ups and position.main <= record.summary.question_count
    return record.prepared and (is_main or position == record.position)
