"""Every failure as an RFC 9457 problem document."""

import math
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import structlog
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import Response

from greenroom_common.errors import GreenroomError, InvalidInput, internal_error

MEDIA_TYPE = "application/problem+json"
log = structlog.get_logger()


class Problem(BaseModel):
    """Why a request failed. With status 429 or 503, wait for `Retry-After` and send the same request again."""

    type: str
    title: str
    status: int
    reason: str = Field(description="A stable upper-case word for programs.")
    detail: str = Field(description="A sentence for people that says what to do.")


def problem_of(error: Exception) -> Problem:
    if isinstance(error, RequestValidationError):
        error = invalid_request(error.errors()[0])
    elif isinstance(error, ClientDisconnect):
        error = InvalidInput("BODY_INCOMPLETE", "The connection closed before the whole body arrived. Send it again.")
    if isinstance(error, HTTPException):
        status, reason, detail = error.status_code, *_explain(error)
    else:
        if not isinstance(error, GreenroomError):
            log.error("request failed", exc_info=error)
            error = internal_error()
        status, reason, detail = error.http_status, error.reason, error.detail
    return Problem(type="about:blank", title=HTTPStatus(status).phrase, status=status, reason=reason, detail=detail)


async def respond_with_problem(_connection: HTTPConnection, error: Exception) -> Response:
    problem = problem_of(error)
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if isinstance(error, GreenroomError) and error.retry_after_seconds:
        headers["Retry-After"] = str(math.ceil(error.retry_after_seconds))
    if problem.status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(problem.model_dump_json(), problem.status, headers, MEDIA_TYPE)


def invalid_request(flaw: Mapping[str, Any]) -> InvalidInput:
    """Words one of pydantic's findings without echoing the value, which may be a password."""
    if flaw["type"] == "json_invalid":
        return InvalidInput("MALFORMED_JSON", f"The body is not valid JSON: {flaw['ctx']['error']}.")
    place = ".".join(map(str, flaw["loc"]))[:100] or "The body"
    message = "no such field; /openapi.json lists the fields" if flaw["type"] == "extra_forbidden" else flaw["msg"]
    return InvalidInput("INVALID_REQUEST", f"{place}: {message}.")


def _explain(error: HTTPException) -> tuple[str, str]:
    match error.status_code:
        case 404:
            return "NO_SUCH_ROUTE", "Nothing is served at this path. /openapi.json lists the routes."
        case 405:
            return "METHOD_NOT_ALLOWED", "This path does not take that method. /openapi.json lists the routes."
        case _:
            return "INVALID_REQUEST", str(error.detail)
