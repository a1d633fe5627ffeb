"""The engine as vLLM servers. They are sent tokens, so that no text can become a marker there either."""

import asyncio
import base64
import time
from collections.abc import AsyncGenerator
from typing import Any

import aiohttp
import numpy as np
import orjson

from greenroom_common.errors import GreenroomError, Unavailable
from greenroom_examiner.domain import MAX_TOKENS, Floats, Order, Prompt, Reading, busy, not_ready, too_long
from greenroom_examiner.prompts import Prompts
from greenroom_examiner.settings import Settings


class VllmEngine:
    quantisation = "vllm"

    def __init__(self, settings: Settings, session: aiohttp.ClientSession, prompts: Prompts, width: int) -> None:
        self._session = session
        self._markers = prompts.markers
        self._width = width
        self._url, self._text_url = (
            url.rstrip("/").removesuffix("/v1") for url in (settings.examiner_vllm_url, settings.examiner_vllm_text_url)
        )
        key = settings.examiner_vllm_api_key.get_secret_value()
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        # The name is all that shows where the served model was cut, so vLLM refuses a request for another layer.
        self._served_name = f"examiner-{settings.examiner_layer}"

    async def read(self, prompt: Prompt, order: Order) -> Reading:
        states, means = [], list[Floats]()
        # In turn, since each reply holds the state of every token.
        for tokens in prompt.variants:
            every = await self._token_states(tokens, order)
            states.append(every[-1].copy())
            means = means or [every[span.start : span.stop].mean(0) for span in prompt.spans]
        return Reading(states, means, sum(map(len, prompt.variants)))

    def read_ahead(self, prompt: Prompt, order: Order) -> None:
        """A GPU reads a whole answer in time, so a draft need not leave this process."""

    async def write(self, prompt: Prompt, max_tokens: int, order: Order) -> AsyncGenerator[list[int]]:
        if not self._text_url:
            raise not_ready("Set GREENROOM_EXAMINER_VLLM_TEXT_URL too: a vLLM server that reads cannot write.")
        body = {"prompt": prompt.variants[0], "max_tokens": max_tokens, "temperature": 0, "return_token_ids": True}
        reply = await self._post(f"{self._text_url}/v1/completions", body, order)
        try:
            tokens = [token for token in reply["choices"][0]["token_ids"] if token not in self._markers]
        except (LookupError, TypeError):
            raise _misfit() from None
        yield tokens

    def forget(self, owner: str) -> None:
        """Nothing is held here."""

    async def _token_states(self, tokens: list[int], order: Order) -> Floats:
        if len(tokens) > MAX_TOKENS:
            raise too_long(len(tokens), MAX_TOKENS)
        body = {"model": self._served_name, "input": tokens, "task": "token_embed", "use_activation": False}
        reply = await self._post(f"{self._url}/pooling", body | {"encoding_format": "base64"}, order)
        try:
            values = await asyncio.to_thread(base64.b64decode, reply["data"][0]["data"])
            states = np.frombuffer(values, "<f4").reshape(len(tokens), self._width)
        except (LookupError, TypeError, ValueError):
            raise _misfit() from None
        if abs(np.linalg.norm(states[-1]) - 1) < 0.01:
            raise not_ready("vLLM scales its states to length 1, although asked not to. Use a newer version.")
        return states

    async def _post(self, url: str, body: dict[str, Any], order: Order) -> Any:
        patience = order.deadline - time.monotonic()
        try:
            async with (
                asyncio.timeout(patience),
                self._session.post(url, json=body, headers=self._headers, allow_redirects=False) as reply,
            ):
                if reply.status != 200:
                    raise self._refusal(reply.status)
                return orjson.loads(await reply.read())
        except TimeoutError:
            raise busy(patience) from None
        except aiohttp.ClientError:
            raise not_ready("The examiner's vLLM server does not answer. Check GREENROOM_EXAMINER_VLLM_URL.") from None
        except orjson.JSONDecodeError:
            raise _misfit() from None

    def _refusal(self, status: int) -> GreenroomError:
        advice = {
            401: "Check GREENROOM_EXAMINER_VLLM_API_KEY.",
            404: f"Start it with --runner pooling and --served-model-name {self._served_name}.",
        }
        return not_ready(f"The examiner's vLLM server replied {status}. {advice.get(status, 'Read its log.')}")


def _misfit() -> Unavailable:
    return not_ready("The examiner's vLLM server replies in another form. Check its model and its version.")
