"""What every HTTP route passes through before its handler: sign-in, rate limits and a cap on the body."""

import secrets
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Any, Literal

import structlog
from fastapi.routing import APIRoute
from prometheus_client import Histogram
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import Message

from greenroom.common.v1.common_pb2 import Caller
from greenroom_common import telemetry, tracing
from greenroom_common.errors import TooLarge, require_admin
from greenroom_common.mesh import DEFAULT_DEADLINE_SECONDS, Mesh
from greenroom_gateway import problems
from greenroom_gateway.access import Access
from greenroom_gateway.settings import Settings
from greenroom_gateway.shedding import Shedding

Handler = Callable[[Request], Awaitable[Response]]
HTTP_SECONDS = Histogram(
    "greenroom_http_seconds", "Time to a response's first byte.", ["route", "status"], buckets=telemetry.SECONDS_BUCKETS
)
log = structlog.get_logger()


@dataclass(frozen=True)
class Edge:
    """What handlers work with."""

    settings: Settings
    mesh: Mesh
    access: Access
    shedding: Shedding = field(default_factory=Shedding)


@dataclass(frozen=True)
class Policy:
    who: Literal["anyone", "user", "admin"] = "user"
    limit: str = "default"
    """The class of rate limit; empty for none."""
    max_body_bytes: int = 1024 * 1024
    deadline_seconds: float = DEFAULT_DEADLINE_SECONDS


def edge_of(connection: HTTPConnection) -> Edge:
    edge: Edge = connection.app.state.edge
    return edge


def caller_of(request: Request) -> Caller:
    caller: Caller = request.scope["caller"]
    return caller


def bearer_token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def guarded_route(policy: Policy, handler: Handler | None = None) -> type[APIRoute]:
    """A route class that applies `policy`. With a `handler`, the endpoint's signature only describes the route."""

    class GuardedRoute(APIRoute):
        def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
            handle = handler or super().get_route_handler()
            route = f"{' '.join(self.methods or ())} {self.path}"

            async def guarded(request: Request) -> Response:
                telemetry.request_id.set(request_id := secrets.token_hex(8))
                started = time.perf_counter()
                # Probes and the app's files have no limit, and are not worth a trace.
                with tracing.root_span(route) if policy.limit else nullcontext():
                    try:
                        await _admit(request, policy)
                        with edge_of(request).shedding.admit() if policy.limit == "model" else nullcontext():
                            response = await _within_size(request, policy.max_body_bytes, handle)
                    except Exception as error:
                        response = await problems.respond_with_problem(request, error)
                seconds = time.perf_counter() - started
                HTTP_SECONDS.labels(route, response.status_code).observe(seconds)
                log.debug("request", route=route, status=response.status_code, seconds=round(seconds, 3))
                response.headers[telemetry.REQUEST_ID_HEADER] = request_id
                if cookie := request.scope.get("set_cookie"):
                    response.headers["Set-Cookie"] = cookie
                return response

            return guarded

    return GuardedRoute


async def _admit(request: Request, policy: Policy) -> None:
    access = edge_of(request).access
    if policy.who == "anyone":
        if policy.limit:
            await access.admit_visitor(request, policy.limit)
        return
    caller = request.scope["caller"] = await access.admit_user(request, bearer_token(request), policy.limit)
    if policy.who == "admin":
        require_admin(caller.admin)


async def _within_size(request: Request, limit: int, handle: Handler) -> Response:
    received = 0

    def check(size: int) -> None:
        if size > limit:
            raise TooLarge("BODY_TOO_LARGE", f"This request may be {limit / 2**20:.3g} MB at most. Send less.")

    async def receive() -> Message:
        nonlocal received
        message = await request.receive()
        received += len(message.get("body", b""))
        check(received)
        return message

    check(int(request.headers.get("content-length", 0)))
    try:
        return await handle(Request(request.scope, receive))
    except Exception:
        check(received)  # FastAPI rewords whatever is raised while it parses a form.
        raise
