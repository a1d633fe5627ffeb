"""The failures that callers can act on, and the one table that turns them into gRPC and HTTP statuses."""

from typing import ClassVar

from grpc import StatusCode


class GreenroomError(Exception):
    """`reason` is a stable upper-case word; `detail` tells a person what to do and never holds a secret."""

    code: ClassVar[StatusCode] = StatusCode.INTERNAL
    http_status: ClassVar[int] = 500
    default_retry_after_seconds: ClassVar[float] = 0

    def __init__(self, reason: str, detail: str, *, retry_after_seconds: float = 0) -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail
        self.retry_after_seconds = retry_after_seconds or self.default_retry_after_seconds

    def __str__(self) -> str:
        return f"{self.reason}: {self.detail}"


class InvalidInput(GreenroomError):
    code, http_status = StatusCode.INVALID_ARGUMENT, 400


class Unauthenticated(GreenroomError):
    code, http_status = StatusCode.UNAUTHENTICATED, 401


class Forbidden(GreenroomError):
    code, http_status = StatusCode.PERMISSION_DENIED, 403


class NotFound(GreenroomError):
    code, http_status = StatusCode.NOT_FOUND, 404


class Conflict(GreenroomError):
    """The request is well formed but does not fit the current state."""

    code, http_status = StatusCode.FAILED_PRECONDITION, 409


class TooLarge(GreenroomError):
    code, http_status = StatusCode.OUT_OF_RANGE, 413


class RateLimited(GreenroomError):
    code, http_status, default_retry_after_seconds = StatusCode.RESOURCE_EXHAUSTED, 429, 1


class Unavailable(GreenroomError):
    """The same request should be sent again."""

    code, http_status, default_retry_after_seconds = StatusCode.UNAVAILABLE, 503, 1


ERROR_BY_CODE = {kind.code: kind for kind in GreenroomError.__subclasses__()}


def require_admin(is_admin: bool) -> None:
    if not is_admin:
        raise Forbidden("ADMIN_ONLY", "Only an admin may do this. Ask one, or see `greenroom admin --help`.")


def overloaded() -> Unavailable:
    return Unavailable("OVERLOADED", "Greenroom is very busy. Send the same request again in a moment.")


def internal_error() -> GreenroomError:
    """Stands in for a bug, whose own message might quote what a user wrote."""
    return GreenroomError("INTERNAL", "Something failed on the server. Its log has the cause.")
