"""One provider's own pool of HTTP connections. Whatever goes wrong leaves here as a ProviderFailure."""

import urllib.request
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

import aiohttp
import orjson
from aiohttp.http_exceptions import HttpProcessingError
from yarl import URL

from greenroom_aigateway.domain.config import Provider
from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.providers.diagnosis import diagnose

CONNECT_SECONDS = 4
# Many servers close an idle connection after 5 s, and a request that crosses the close would fail.
KEEP_ALIVE_SECONDS = 4
MAX_REPLY_BYTES = 24 * 2**20

Json = dict[str, Any]


class Connection:
    def __init__(self, provider: Provider) -> None:
        self.provider = provider
        key = provider.api_key.get_secret_value()
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=provider.max_concurrency, keepalive_timeout=KEEP_ALIVE_SECONDS),
            timeout=aiohttp.ClientTimeout(total=None, sock_connect=CONNECT_SECONDS),
            headers={"Authorization": f"Bearer {key}"} if key else None,
            cookie_jar=aiohttp.DummyCookieJar(),
            proxy=_proxy_for(provider),
            read_bufsize=2**19,
        )

    async def close(self) -> None:
        await self._session.close()

    async def fetch(self, path: str, body: Json | aiohttp.FormData | None, stage: str, attempt: Attempt) -> Json:
        content, _ = await self.fetch_bytes(path, body, stage, attempt)
        return self.document(content)

    async def fetch_bytes(
        self, path: str, body: Json | aiohttp.FormData | None, stage: str, attempt: Attempt
    ) -> tuple[bytes, str]:
        """The reply and its media type."""
        async with self._send(path, body, stage) as response:
            return await _read(response, attempt), response.content_type

    async def events(self, path: str, body: Json, stage: str, attempt: Attempt) -> AsyncGenerator[Json | None]:
        """Server-sent events, with None for the closing marker. A reply that is not a stream is one event."""
        attempt.heard()
        async with self._send(path, body, stage) as response:
            if response.content_type in ("application/json", "text/html"):
                yield self.document(await _read(response, attempt))
                return
            async for line in response.content:
                if response.content.total_bytes > MAX_REPLY_BYTES:
                    raise ProviderFailure(Fault.BAD_REPLY, said="The reply is too large.")
                field, _, value = line.partition(b":")
                if field == b"error":
                    raise diagnose(self.provider, 200, value, {})
                if field == b"data" and (value := value.strip()):
                    yield None if value == b"[DONE]" else self.document(value, unreadable=Fault.BAD_REPLY)

    def document(self, content: bytes, unreadable: Fault = Fault.WRONG_URL) -> Json:
        """Parses a reply with a good status, which may still hold an error."""
        try:
            document = orjson.loads(content)
        except orjson.JSONDecodeError:
            began_well = content.lstrip()[:1] in (b"", b"{")
            raise ProviderFailure(Fault.OUTAGE if began_well else unreadable, said="The reply is not JSON.") from None
        if not isinstance(document, dict):
            raise ProviderFailure(unreadable, said="The reply is not a JSON object.")
        if document.get("error") or document.get("code") not in (None, 0, "0", 200, "200"):
            raise diagnose(self.provider, 200, content, {})
        return document

    @asynccontextmanager
    async def _send(
        self, path: str, body: Json | aiohttp.FormData | None, stage: str
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        data = aiohttp.BytesPayload(orjson.dumps(body), content_type="application/json") if type(body) is dict else body
        try:
            async with self._session.request(
                "GET" if body is None else "POST",
                self.provider.base_url + path,
                data=data,
                headers={"X-Greenroom-Stage": stage},
                allow_redirects=False,  # The prompt goes only where the operator said.
            ) as response:
                if response.status >= 300:
                    raise diagnose(self.provider, response.status, await _read(response, None), response.headers)
                yield response
        except aiohttp.ClientSSLError:
            raise ProviderFailure(Fault.WRONG_URL, said="TLS failed: check https and the certificate.") from None
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.InvalidURL, UnicodeError):
            raise ProviderFailure(Fault.UNREACHABLE) from None
        except (aiohttp.ClientError, HttpProcessingError, ConnectionError) as error:
            raise ProviderFailure(Fault.OUTAGE, said=f"The connection broke ({type(error).__name__}).") from None


@contextmanager
def expected_shape() -> Iterator[None]:
    """Around code that picks a reply apart."""
    try:
        yield
    except (KeyError, IndexError, TypeError, AttributeError, ValueError):
        raise ProviderFailure(Fault.BAD_REPLY, said="The reply lacks the fields of this API.") from None


async def _read(response: aiohttp.ClientResponse, attempt: Attempt | None) -> bytes:
    content = bytearray()
    while chunk := await response.content.readany():
        content += chunk
        if len(content) > MAX_REPLY_BYTES:
            raise ProviderFailure(Fault.BAD_REPLY, said="The reply is too large.")
        if response.content.at_eof():
            break
        # A whole reply is silent while it is written, so the idle timeout starts with its first real byte.
        if attempt and not chunk.isspace():
            attempt.heard()
    return bytes(content)


def _proxy_for(provider: Provider) -> str | None:
    """Looked up once; aiohttp's `trust_env` would do it in a thread for every request."""
    if not provider.outside or urllib.request.proxy_bypass(provider.host):
        return None
    proxy = urllib.request.getproxies().get(URL(provider.base_url).scheme)
    return proxy if proxy is None or "://" in proxy else f"http://{proxy}"
