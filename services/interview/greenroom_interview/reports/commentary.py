"""A model's closing remarks on a report. The report is whole without them."""

from dataclasses import dataclass

from pydantic import Field

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom.interview.v1 import report_pb2, stored_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.errors import Conflict
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.record import REMARKS_KEY
from greenroom_interview.adapters.replies import Reply
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.prompts import Prompts


class _Remarks(Reply):
    commentary: str = Field(min_length=1)


@dataclass(frozen=True)
class Commentator:
    interviews: Interviews
    models: Models
    prompts: Prompts

    async def write(self, caller: Caller, report: report_pb2.Report) -> str:
        """Returns the remarks that are stored for the report, asking for them if there are none yet."""
        if not report.finished:
            raise Conflict("INTERVIEW_NOT_FINISHED", "Closing remarks are written once the interview has finished.")
        if report.commentary or not report.answered_count:
            return report.commentary
        material = {
            "headline": report.headline,
            "questions": [
                {
                    "question": question.text,
                    "score": question.score,
                    "skipped": question.skipped,
                    "first_answer": question.turns[0].answer,
                    "feedback": [turn.evaluation.feedback for turn in question.turns],
                    "still_missing": list(question.missing_points),
                }
                for question in report.questions
            ],
        }
        prompt = self.prompts.render("report", language=report.language)
        remarks, _ = await self.models.ask(
            aigateway_pb2.STAGE_REPORT, caller, report.interview_id, prompt, material, _Remarks
        )
        content = formats.dump(stored_pb2.StoredRemarks(text=remarks.commentary.strip()))
        record = runtime_pb2.Record(key=REMARKS_KEY, kind=runtime_pb2.RECORD_KIND_COMMENTARY, content=content)
        stored = await self.interviews.attach(caller.user_id, report.interview_id, record)
        return formats.load(stored_pb2.StoredRemarks, stored.content).text
