"""Interviews, their turns and their reports."""

from typing import Annotated, Literal

import orjson
from fastapi import Path, Query
from starlette.requests import Request
from starlette.responses import Response

from greenroom.interview.v1 import conversation_pb2, interview_pb2, interview_pb2_grpc
from greenroom_common.text.controls import printable, printable_json
from greenroom_gateway import schemas
from greenroom_gateway.edge import Policy, caller_of, edge_of
from greenroom_gateway.transcoding import Routes

# Only a backstop: a model call ends by its stage's deadline.
MODEL_DEADLINE_SECONDS = 600
CALLS_A_MODEL = Policy(limit="model", deadline_seconds=MODEL_DEADLINE_SECONDS)
CARRIES_MATERIALS = Policy(limit="model", max_body_bytes=3 * 1024 * 1024)
DOWNLOADS = {
    "markdown": ("md", "text/markdown"),
    "json": ("json", "application/json"),
    "html": ("html", "text/html"),
}

routes = Routes("interviews", peer="interview", service=interview_pb2.DESCRIPTOR.services_by_name["InterviewService"])

routes.rpc("POST /v1/interviews", "CreateInterview", reply="interview", status=201, policy=CARRIES_MATERIALS)
routes.rpc("POST /v1/interviews/{id}/answers", "SubmitAnswer", policy=CALLS_A_MODEL)
routes.rpc("PUT /v1/interviews/{id}/draft", "PutDraft", status=204, policy=Policy(limit="draft"))
routes.rpc("POST /v1/interviews/{id}/skip", "SkipQuestion", deadline_seconds=MODEL_DEADLINE_SECONDS)
routes.rpc(
    "POST /v1/interviews/{id}/finish", "FinishInterview", reply="interview", deadline_seconds=MODEL_DEADLINE_SECONDS
)
routes.rpc("GET /v1/interviews", "ListInterviews")
routes.rpc("GET /v1/interviews/{id}", "GetInterview", reply="interview")
routes.rpc("DELETE /v1/interviews/{id}", "DeleteInterview", status=204)
routes.rpc("GET /v1/interviews/{id}/turns", "ListTurns")
routes.rpc("GET /v1/interviews/{id}/report", "GetReport", reply="report")
routes.rpc("POST /v1/interviews/{id}/report/commentary", "WriteCommentary", policy=CALLS_A_MODEL, reply="report")

conversation = Routes(
    "interviews", peer="interview", service=conversation_pb2.DESCRIPTOR.services_by_name["ConversationService"]
)
conversation.rpc("POST /v1/interviews/{id}/messages", "SendMessage", policy=CALLS_A_MODEL)
conversation.rpc("GET /v1/interviews/{id}/transcript", "GetTranscript")


@routes.handler(
    "GET /v1/interviews/{id}/report/export",
    response_class=Response,
    responses={200: {"content": {media_type: {} for _, media_type in DOWNLOADS.values()}}},
)
async def export_report(
    request: Request,
    id: Annotated[str, Path(description="The interview's id.")],
    format: Annotated[Literal["markdown", "json", "html"], Query(description="`html` is for printing.")] = "markdown",
) -> Response:
    """Returns the report as a file."""
    interviews = interview_pb2_grpc.InterviewServiceStub(edge_of(request).mesh.channel("interview"))
    caller = caller_of(request)
    if format == "json":
        report = (await interviews.GetReport(interview_pb2.GetReportRequest(caller=caller, id=id))).report
        content = printable_json(orjson.dumps(schemas.to_json(report), option=orjson.OPT_INDENT_2))
    else:
        exported = await interviews.ExportReport(interview_pb2.ExportReportRequest(caller=caller, id=id, format=format))
        content = printable(exported.content).encode()
    extension, media_type = DOWNLOADS[format]
    headers = {
        "Content-Disposition": f'attachment; filename="greenroom-report.{extension}"',
        "Cache-Control": "no-store",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(content, headers=headers, media_type=media_type)
