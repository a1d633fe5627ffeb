"""A cookie which shows that a browser has signed in to an account before. It opens nothing.

Such a browser's wrong passwords are counted apart, so no stranger can lock it out, even from the same address.
"""

import hmac
import secrets

from starlette.requests import HTTPConnection

from greenroom_common.names import name_key

COOKIE = "greenroom_browser"
_ATTRIBUTES = f"Path=/v1/tokens; Max-Age={365 * 86400}; HttpOnly; SameSite=Strict"


class KnownBrowsers:
    def __init__(self, secret: str) -> None:
        self._key = f"known browsers {secret}".encode()

    def cookie_for(self, username: str) -> str:
        return f"{COOKIE}={self._signed(secrets.token_hex(8), username)}; {_ATTRIBUTES}"

    def recognise(self, connection: HTTPConnection, username: str) -> str:
        """The browser's mark for this account; empty for a stranger."""
        shown = connection.cookies.get(COOKIE, "")
        mark = shown.partition(".")[0]
        return mark if hmac.compare_digest(shown.encode(), self._signed(mark, username).encode()) else ""

    def _signed(self, mark: str, username: str) -> str:
        return f"{mark}.{hmac.digest(self._key, f'{mark}.{name_key(username)}'.encode(), 'sha256').hex()}"
