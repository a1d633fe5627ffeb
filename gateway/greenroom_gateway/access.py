"""Who is calling, and whether they are within their limits."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import HTTPConnection

from greenroom.common.v1.common_pb2 import Caller
from greenroom_common.errors import Unauthenticated
from greenroom_common.mesh import Mesh
from greenroom_gateway.settings import Settings


class Access:
    async def admit_visitor(self, connection: HTTPConnection, limit: str) -> None:
        """Lets in a request that needs no sign-in, or raises RateLimited. `limit` names the route's class of limit."""

    async def admit_user(self, connection: HTTPConnection, token: str, limit: str) -> Caller:
        """Returns the token's holder, or raises Unauthenticated or RateLimited."""
        raise Unauthenticated("SIGN_IN_REQUIRED", "Sign in, and send the token as `Authorization: Bearer TOKEN`.")


@asynccontextmanager
async def open_access(settings: Settings, mesh: Mesh) -> AsyncIterator[Access]:
    yield Access()
