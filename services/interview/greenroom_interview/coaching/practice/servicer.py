"""PracticeService."""

from dataclasses import dataclass

from greenroom.interview.v1 import practice_pb2 as pb
from greenroom.runtime.v1 import runtime_pb2
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.coaching.practice.better_answers import BetterAnswers
from greenroom_interview.coaching.practice.retries import Retries, retries_of


@dataclass(frozen=True)
class PracticeServicer:
    interviews: Interviews
    retries: Retries
    better_answers: BetterAnswers

    async def RetryQuestion(self, request: pb.RetryQuestionRequest, _: object) -> pb.RetryQuestionResponse:
        return pb.RetryQuestionResponse(retry=await self.retries.retry(request))

    async def ListRetries(self, request: pb.ListRetriesRequest, _: object) -> pb.ListRetriesResponse:
        interview = await self.interviews.load(request.caller.user_id, request.id, runtime_pb2.SCOPE_PLAYBACK_ONLY)
        return pb.ListRetriesResponse(retries=retries_of(interview))

    async def ImproveAnswer(self, request: pb.ImproveAnswerRequest, _: object) -> pb.ImproveAnswerResponse:
        return pb.ImproveAnswerResponse(better_answer=await self.better_answers.improve(request))
