"""Probes for the supervisor, load balancers and Kubernetes."""

import asyncio

from starlette.requests import Request

from greenroom_common.errors import Unavailable
from greenroom_gateway.edge import edge_of
from greenroom_gateway.transcoding import OPEN, Routes

NEEDED_FOR_AN_INTERVIEW = ("accounts", "aigateway", "documents", "interview", "runtime")

routes = Routes("health")


@routes.handler("GET /healthz", policy=OPEN)
async def check_alive() -> dict[str, str]:
    """200 while the gateway itself is running."""
    return {"status": "ok"}


@routes.handler("GET /readyz", policy=OPEN)
async def check_ready(request: Request) -> dict[str, str]:
    """200 once an interview can be held; otherwise 503, naming the services that are not ready."""
    ready = await asyncio.gather(*map(edge_of(request).mesh.is_ready, NEEDED_FOR_AN_INTERVIEW))
    if waiting := [name for name, is_ready in zip(NEEDED_FOR_AN_INTERVIEW, ready, strict=True) if not is_ready]:
        raise Unavailable("NOT_READY", f"Waiting for {', '.join(waiting)}. Try again in a moment.")
    return {"status": "ok"}
