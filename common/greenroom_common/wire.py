"""What both ends of a gRPC call agree on: options, the shared secret and how a failure travels."""

from pathlib import Path

from grpc import StatusCode
from grpc.aio import AioRpcError

from greenroom.common.v1.common_pb2 import Problem
from greenroom_common.errors import ERROR_BY_CODE, GreenroomError, TooLarge, Unavailable, internal_error

SECRET_HEADER = "greenroom-secret"
PROBLEM_TRAILER = "greenroom-problem-bin"
TLS_NAME = "greenroom"
"""The name on the certificate that every service shows, whatever its address."""
MAX_REQUEST_BYTES = 32 * 1024 * 1024
"""Replies have no limit: whatever a service once accepted, its callers must be able to read back."""

# A peer is pinged after 2 s of silence and has 3 s to reply, so a frozen one is abandoned within 5 s.
OPTIONS: list[tuple[str, int | str]] = [
    ("grpc.keepalive_time_ms", 2000),
    ("grpc.keepalive_timeout_ms", 3000),
    ("grpc.http2.ping_timeout_ms", 3000),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.http2.max_ping_strikes", 0),
    ("grpc.enable_channelz", 0),
]


def tls_files(folder: Path) -> tuple[bytes, bytes, bytes]:
    """The authority, key and certificate, under the names that Kubernetes TLS secrets use."""
    return (folder / "ca.crt").read_bytes(), (folder / "tls.key").read_bytes(), (folder / "tls.crt").read_bytes()


def trailers_of(error: GreenroomError) -> tuple[tuple[str, bytes]]:
    # Trailers are capped at 8 KB, and a detail may quote a long value.
    detail = error.detail if len(error.detail) <= 1000 else error.detail[:1000] + "…"
    problem = Problem(reason=error.reason, detail=detail, retry_after_seconds=error.retry_after_seconds)
    return ((PROBLEM_TRAILER, problem.SerializeToString()),)


def error_of(failure: AioRpcError, service: str) -> GreenroomError:
    code = failure.code()
    trailer = (failure.trailing_metadata() or {}).get(PROBLEM_TRAILER)
    if isinstance(trailer, bytes):
        problem = Problem.FromString(trailer)
        kind = ERROR_BY_CODE.get(code, GreenroomError)
        return kind(problem.reason, problem.detail, retry_after_seconds=problem.retry_after_seconds)
    if code == StatusCode.DEADLINE_EXCEEDED:
        return Unavailable("TIMED_OUT", f"The {service} service took too long. Send the same request again.")
    if code == StatusCode.RESOURCE_EXHAUSTED and "larger than max" in (failure.details() or ""):
        return TooLarge("TOO_LARGE", f"A message to {service} may be {MAX_REQUEST_BYTES >> 20} MB at most.")
    if code == StatusCode.UNIMPLEMENTED:
        return internal_error()
    return Unavailable("SERVICE_UNAVAILABLE", f"The {service} service is out of reach. Send the same request again.")
