"""A client of the REST API that sends a request again for as long as that can help."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import aiohttp
import orjson

from greenroom_cli.failure import CommandError
from greenroom_common.text.controls import printable

Json = dict[str, Any]
Reader = Callable[[aiohttp.ClientResponse], Awaitable[bytes]]

# A server that says "not yet", perhaps while it downloads a model, is worth more patience than a silent one.
PATIENCE_SECONDS = 15 * 60
UNREACHABLE_PATIENCE_SECONDS = 30
# A longer Retry-After means a spent budget, which is better reported than waited for.
LONGEST_WAIT_SECONDS = 60
ATTEMPT_SECONDS = 10


class Refused(CommandError):
    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class Api:
    def __init__(self, url: str, token: str, *, on_wait: Callable[[str], None]) -> None:
        if not url.startswith(("http://", "https://")):
            raise CommandError("Give --url as a whole address, such as https://interview.example.edu.")
        self.url = url.rstrip("/")
        self._token = token
        self._on_wait = on_wait
        self._reached = False

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS, connect=10))
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._token and self._reached:
            with suppress(aiohttp.ClientError, TimeoutError):
                await asyncio.wait_for(self._send("DELETE", "/v1/tokens/current"), 2)
        await self._session.close()

    async def sign_in(self, credentials: Json) -> None:
        self._token = (await self.post("/v1/tokens", credentials))["token"]

    async def get(self, path: str, **query: str | int) -> Json:
        return dict(orjson.loads(await self.download(path, **query)))

    async def download(self, path: str, **query: str | int) -> bytes:
        return await self._persist("GET", path, lambda: {"params": query})

    async def post(self, path: str, body: Json | None = None) -> Json:
        return dict(orjson.loads(await self._persist("POST", path, lambda: {"json": body or {}})))

    async def tell(self, path: str, message: Json) -> Json:
        """Returns a message's `heard` and `say`, which make it durable, without waiting for its marks."""
        return dict(orjson.loads(await self._persist("POST", path, lambda: {"json": message, "read": _until_said})))

    async def attempt(self, method: str, path: str, body: Json | None = None) -> Json | None:
        """One silent try, for what can be done without. None if it fails or has no reply."""
        with suppress(aiohttp.ClientError, TimeoutError):
            status, _, reply = await asyncio.wait_for(self._send(method, path, json=body), ATTEMPT_SECONDS)
            if status == 200:
                return dict(orjson.loads(reply))
        return None

    async def upload(self, kind: str, file: Path) -> Json:
        """Returns the document once it has been read."""
        try:
            content = await asyncio.to_thread(file.read_bytes)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None

        def form() -> dict[str, aiohttp.FormData]:
            data = aiohttp.FormData({"kind": kind}, quote_fields=False)
            # A header may hold no control character.
            data.add_field("file", content, filename="".join(printable(file.name).splitlines()))
            return {"data": data}

        document: Json = orjson.loads(await self._persist("POST", "/v1/documents", form))
        while document["state"] not in ("READY", "FAILED"):
            document = await self.get(f"/v1/documents/{document['id']}", wait_seconds=20)
        if document["state"] == "FAILED":
            raise CommandError(f"{file.name}: {document['error']}")
        return document

    async def _persist(self, method: str, path: str, options: Callable[[], Mapping[str, Any]]) -> bytes:
        started = heard_at = time.monotonic()
        while True:
            try:
                status, wait_seconds, body = await self._send(method, path, **options())
            except (aiohttp.ClientError, TimeoutError):
                unreachable = f"Greenroom does not answer at {self.url}."
                if not self._reached or time.monotonic() - heard_at > UNREACHABLE_PATIENCE_SECONDS:
                    self._reached = False
                    raise CommandError(f"{unreachable} Once it is running, run this command again.") from None
                self._on_wait(unreachable)
                await asyncio.sleep(1)
                continue
            self._reached, heard_at = True, time.monotonic()
            if status < 300:
                return body
            refusal = _refusal(status, body)
            if not 0 < wait_seconds <= LONGEST_WAIT_SECONDS or heard_at - started > PATIENCE_SECONDS:
                raise refusal
            self._on_wait(str(refusal))
            await asyncio.sleep(wait_seconds)

    async def _send(
        self, method: str, path: str, read: Reader = aiohttp.ClientResponse.read, **options: Any
    ) -> tuple[int, int, bytes]:
        headers = {"Authorization": f"Bearer {self._token}"} if self._token else {}
        async with self._session.request(method, self.url + path, headers=headers, **options) as response:
            retry_after = response.headers.get("Retry-After", "")
            body = await (read(response) if response.ok else response.read())
            return response.status, int(retry_after) if retry_after.isdecimal() else 0, body


async def _until_said(response: aiohttp.ClientResponse) -> bytes:
    events: Json = {}
    async for line in response.content:
        if line.startswith(b"data: ") and line.endswith(b"\n"):
            events |= {name: event for name, event in orjson.loads(line.removeprefix(b"data: ")).items() if event}
            if "say" in events:
                return orjson.dumps(events)
    raise aiohttp.ClientPayloadError("The reply broke off.")


def _refusal(status: int, body: bytes) -> Refused:
    try:
        problem = orjson.loads(body)
        return Refused(problem["reason"], problem["detail"])
    except (ValueError, KeyError, TypeError):
        return Refused("", f"The server answered with status {status}. Check that the address is Greenroom's.")
