"""Relays a stream to iFlytek over as many sessions as it takes, and hands it to the fallback when that fails."""

import asyncio
import random
import ssl
import time
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, nullcontext
from datetime import UTC, datetime

import structlog
from prometheus_client import Counter
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus, WebSocketException

from greenroom_asr.iflytek.protocols import DIALOGUES, Account, ProviderError
from greenroom_asr.iflytek.session import LEAD_IN, REPLY_SECONDS, Session
from greenroom_asr.settings import Settings
from greenroom_asr.stream import Recognizer, Stream
from greenroom_asr.tape import FRAME, Tape

ATTEMPTS_WITHOUT_PROGRESS = 3
_BACKOFF_SECONDS = 0.2
# After one stream has given up, the next ones do not make their speakers wait for the same failures.
_SKIP_SECONDS = 15.0

FALLBACKS = Counter("greenroom_asr_fallbacks", "Streams that iFlytek failed and the local recogniser took over.")
log = structlog.get_logger()


class IflytekRecognizer:
    def __init__(self, settings: Settings, fallback: Recognizer) -> None:
        self._dialogue = DIALOGUES[settings.iflytek_protocol]
        self._account = Account(
            settings.iflytek_app_id,
            settings.iflytek_api_key.get_secret_value(),
            settings.iflytek_api_secret.get_secret_value(),
            settings.iflytek_url,
        )
        # Made once: reading the system's certificates takes longer than a packet lasts.
        self._tls = None if settings.iflytek_url.startswith("ws://") else ssl.create_default_context()
        self._renew_seconds = settings.iflytek_renew_seconds
        self._fallback = fallback
        self._skip_until = 0.0

    def reserve(self) -> AbstractContextManager[None]:
        return nullcontext()

    async def prepare(self) -> AsyncIterator[float]:
        if time.monotonic() < self._skip_until:
            async for progress in self._fallback.prepare():
                yield progress

    async def recognize(self, stream: Stream) -> None:
        if time.monotonic() < self._skip_until or not await self._relay(stream):
            FALLBACKS.inc()
            with self._fallback.reserve():
                await self._fallback.recognize(stream)

    async def _relay(self, stream: Stream) -> bool:
        """Returns whether iFlytek heard the stream to its end."""
        tape, failures = stream.tape, 0
        while True:
            began_at = tape.start
            failure = await self._session(stream)
            if tape.start > began_at:
                failures = 0
            elif not (failure or (tape.closed and tape.start == tape.end)):
                failure = ProviderError("no progress")
            if failure:
                failures += 1
                stream.assembler.abandon()
                log.warning("iFlytek session failed", code=failure.code, attempt=failures)
                if failure.lasting or failures == ATTEMPTS_WITHOUT_PROGRESS:
                    self._skip_until = time.monotonic() + _SKIP_SECONDS
                    return False
                await asyncio.sleep(_BACKOFF_SECONDS * failures * random.uniform(0.5, 1.5))
            elif not await _wind_to_voice(tape):
                return True

    async def _session(self, stream: Stream) -> ProviderError | None:
        dialogue = self._dialogue(self._account, stream.language)
        try:
            async with connect(
                dialogue.signed_url(datetime.now(UTC)),
                ssl=self._tls,
                compression=None,
                ping_interval=None,
                open_timeout=REPLY_SECONDS,
                close_timeout=0.2,
            ) as socket:
                await Session(socket, dialogue, stream, self._renew_seconds).run()
        except ProviderError as error:
            return error
        except InvalidStatus as error:
            status = error.response.status_code
            return ProviderError(f"HTTP {status}", lasting=status in (401, 403))
        except (OSError, WebSocketException) as error:
            # The message may quote the signed address.
            return ProviderError(type(error).__name__)
        return None


async def _wind_to_voice(tape: Tape) -> bool:
    """Sessions are paid for, so the next one waits for more speech. Returns False if the stream ends first."""
    while True:
        frames = range(tape.start // FRAME, len(tape.voice))
        voiced = next((frame for frame in frames if tape.voice[frame]), None)
        tape.release((len(tape.voice) if voiced is None else voiced) * FRAME - LEAD_IN)
        if voiced is not None and tape.start < tape.end:
            return True
        if tape.closed:
            return False
        await tape.changed()
