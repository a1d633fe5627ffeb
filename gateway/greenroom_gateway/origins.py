"""Refuses requests that another site's page sends, directly or by pointing its own name at this machine."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from greenroom_common.errors import Forbidden
from greenroom_gateway.problems import respond_with_problem
from greenroom_gateway.settings import Settings, is_loopback

_NAME_IN_A_CLUSTER = "gateway"


class OwnSiteOnly:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._public_names = set(settings.allowed_hosts)
        self._on_network = not is_loopback(settings.host)
        self._own_names = {settings.host, _NAME_IN_A_CLUSTER} if self._on_network else set()
        self._last_good_host: bytes | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._refusal(dict(scope["headers"]))
        if refusal is None:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await (await respond_with_problem(HTTPConnection(scope), refusal))(scope, receive, send)

    def _refusal(self, headers: dict[bytes, bytes]) -> Forbidden | None:
        host, origin = headers.get(b"host", b"").lower(), headers.get(b"origin")
        if host != self._last_good_host and not self._is_ours(_name_in(b"//" + host)):
            return Forbidden("FOREIGN_HOST", "Greenroom is not served under this name. Add it to `allowed_hosts`.")
        self._last_good_host = host
        # A proxy may have rewritten Host, so a public name is also an origin of our own.
        if origin is None or origin.partition(b"://")[2] == host or _name_in(origin) in self._public_names:
            return None
        return Forbidden("FOREIGN_ORIGIN", "Pages of other sites may not call Greenroom. Open its own address.")

    def _is_ours(self, name: str) -> bool:
        if is_loopback(name) or name in self._public_names or name in self._own_names:
            return True
        # A bare address cannot be another site's name, and probes use the pod's.
        try:
            ip_address(name)
        except ValueError:
            return False
        return self._on_network


def _name_in(url: bytes) -> str:
    try:
        parts = urlsplit(url.decode("ascii"))
        return "" if parts.path or "@" in parts.netloc else parts.hostname or ""
    except ValueError:
        return ""
