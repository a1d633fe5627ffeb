"""InterviewService, as a thin layer over the answer path, preparation and the report."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from greenroom.common.v1.common_pb2 import Caller
from greenroom.interview.v1 import interview_pb2 as pb
from greenroom.interview.v1 import report_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.errors import Conflict
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.api.delivery import check_delivery
from greenroom_interview.api.presenting import show_after, show_current, show_listed
from greenroom_interview.conversation.answering import Answering
from greenroom_interview.conversation.drafts import Drafts
from greenroom_interview.conversation.requests import TurnRequest
from greenroom_interview.domain import limits
from greenroom_interview.domain.position import Position
from greenroom_interview.planning.preparations import Preparations
from greenroom_interview.reports.commentary import Commentator
from greenroom_interview.reports.export import export
from greenroom_interview.reports.report import build_report
from greenroom_interview.reports.turns import show_turn, show_turns


@dataclass(frozen=True)
class InterviewServicer:
    interviews: Interviews
    preparations: Preparations
    answering: Answering
    drafts: Drafts
    commentator: Commentator
    on_delete: Callable[[str, str], Awaitable[None]]
    """Told the owner's id and the interview's, so that what was derived from it goes too."""

    async def CreateInterview(self, request: pb.CreateInterviewRequest, _: object) -> pb.CreateInterviewResponse:
        interview_id = await self.preparations.create(request)
        return pb.CreateInterviewResponse(interview=await self._current(request.caller, interview_id))

    async def GetInterview(self, request: pb.GetInterviewRequest, _: object) -> pb.GetInterviewResponse:
        return pb.GetInterviewResponse(interview=await self._current(request.caller, request.id))

    async def ListInterviews(self, request: pb.ListInterviewsRequest, _: object) -> pb.ListInterviewsResponse:
        records, token = await self.interviews.page(request.caller.user_id, request.page_size, request.page_token)
        return pb.ListInterviewsResponse(interviews=map(show_listed, records), next_page_token=token)

    async def DeleteInterview(self, request: pb.DeleteInterviewRequest, _: object) -> pb.DeleteInterviewResponse:
        await self.interviews.delete(request.caller.user_id, request.id)
        await self.on_delete(request.caller.user_id, request.id)
        return pb.DeleteInterviewResponse()

    async def SubmitAnswer(self, request: pb.SubmitAnswerRequest, _: object) -> pb.SubmitAnswerResponse:
        limits.check_move(request.question_number, request.request_id)
        limits.check_answer(request.text)
        if delivery := request.delivery if request.HasField("delivery") else None:
            check_delivery(delivery)
        kind = runtime_pb2.TURN_KIND_ANSWER
        wanted = TurnRequest(
            request.caller, request.id, kind, request.question_number, request.request_id, request.text, delivery
        )
        made = await self.answering.make(wanted)
        self.drafts.question_asked(request.caller, request.id, made.turn.mark.next_question_number)
        return pb.SubmitAnswerResponse(turn=show_turn(made.turn), interview=show_after(made.record, made.turn))

    async def PutDraft(self, request: pb.PutDraftRequest, _: object) -> pb.PutDraftResponse:
        limits.check_length(request.text)
        await self.drafts.put(request.caller, request.id, Position.of_question(request.question_number), request.text)
        return pb.PutDraftResponse()

    async def SkipQuestion(self, request: pb.SkipQuestionRequest, _: object) -> pb.SkipQuestionResponse:
        limits.check_move(request.question_number, request.request_id)
        wanted = TurnRequest(
            request.caller, request.id, runtime_pb2.TURN_KIND_SKIP, request.question_number, request.request_id
        )
        made = await self.answering.make(wanted)
        self.drafts.question_asked(request.caller, request.id, made.turn.mark.next_question_number)
        return pb.SkipQuestionResponse(turn=show_turn(made.turn), interview=show_after(made.record, made.turn))

    async def FinishInterview(self, request: pb.FinishInterviewRequest, _: object) -> pb.FinishInterviewResponse:
        try:
            await self.answering.make(TurnRequest(request.caller, request.id, runtime_pb2.TURN_KIND_FINISH))
        except Conflict as refusal:
            if refusal.reason != "INTERVIEW_FINISHED":
                raise
        return pb.FinishInterviewResponse(interview=await self._current(request.caller, request.id))

    async def ListTurns(self, request: pb.ListTurnsRequest, _: object) -> pb.ListTurnsResponse:
        record = await self.interviews.load(request.caller.user_id, request.id, runtime_pb2.SCOPE_PLAYBACK_ONLY)
        return pb.ListTurnsResponse(turns=show_turns(record), extra_attempts=map(show_turn, record.extra_attempts))

    async def GetReport(self, request: pb.GetReportRequest, _: object) -> pb.GetReportResponse:
        return pb.GetReportResponse(report=await self._report(request.caller.user_id, request.id))

    async def WriteCommentary(self, request: pb.WriteCommentaryRequest, _: object) -> pb.WriteCommentaryResponse:
        report = await self._report(request.caller.user_id, request.id)
        report.commentary = await self.commentator.write(request.caller, report)
        return pb.WriteCommentaryResponse(report=report)

    async def ExportReport(self, request: pb.ExportReportRequest, _: object) -> pb.ExportReportResponse:
        report = await self._report(request.caller.user_id, request.id)
        return pb.ExportReportResponse(content=await asyncio.to_thread(export, report, request.format))

    async def GetSpeechContext(self, request: pb.GetSpeechContextRequest, _: object) -> pb.GetSpeechContextResponse:
        record = await self.interviews.load(request.caller.user_id, request.interview_id, runtime_pb2.SCOPE_HOT_RUNTIME)
        return pb.GetSpeechContextResponse(
            resume_text=record.materials.resume_text,
            job_description=record.materials.job_description,
            question_text=show_current(record).question.text,
        )

    async def _current(self, caller: Caller, interview_id: str) -> pb.Interview:
        record = await self.interviews.load_current(caller.user_id, interview_id)
        self.drafts.question_asked(caller, interview_id, record.view.question_number)
        return show_current(record)

    async def _report(self, owner_id: str, interview_id: str) -> report_pb2.Report:
        record = await self.interviews.load(owner_id, interview_id)
        if not record.prepared:
            detail = record.view.header.failure or "This interview is still being prepared, so it has no report yet."
            raise Conflict("INTERVIEW_NOT_READY", detail)
        return build_report(record)
