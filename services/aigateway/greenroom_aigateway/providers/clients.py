"""The clients for one provider, over its one pool."""

from collections.abc import Callable

from greenroom.aigateway.v1.aigateway_pb2 import GenerateResponse, Usage
from greenroom_aigateway.domain.config import Provider
from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.providers import replies
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.providers.chat import Chat, ChatClient, Completion, estimate_tokens
from greenroom_aigateway.providers.connection import Connection
from greenroom_aigateway.providers.openai import OpenAiClient
from greenroom_aigateway.providers.xingchen import XingchenClient


class Clients:
    def __init__(self, provider: Provider) -> None:
        connection = Connection(provider)
        self._cuts_long_prompts = provider.kind.cuts_long_prompts
        self.close = connection.close
        self.openai = OpenAiClient(connection)
        self._chat: ChatClient = XingchenClient(connection) if provider.kind.protocol == "xingchen" else self.openai

    async def generate(
        self, model: str, chat: Chat, attempt: Attempt, pay: Callable[[Usage], None]
    ) -> GenerateResponse:
        """A checked reply. `pay` hears of the tokens of one that fails the checks, too."""
        completion = Completion()
        try:
            await self._chat.chat(model, chat, attempt, completion)
        finally:
            usage = completion.usage
            if usage is None and completion.pieces:
                written = estimate_tokens([completion.text])
                usage = Usage(prompt_tokens=chat.estimate_prompt_tokens(), completion_tokens=written)
            if usage is not None:
                pay(usage)
        if self._cuts_long_prompts and usage and _was_cut(usage.prompt_tokens, chat.estimate_prompt_tokens()):
            raise ProviderFailure(Fault.TOO_LONG, said="Only part of the prompt was read.")
        replies.check_finish(str(completion.finish_reason))
        text, calls = completion.text, completion.tool_calls
        if chat.request.json_schema and not calls:
            try:
                text = replies.json_text(text, chat.request.json_schema, completion.finish_reason)
            except ProviderFailure as failure:
                chat.mistakes.append(failure.said)
                raise
        elif not chat.streamed:
            text = replies.plain_text(text)
        if not (text or calls):
            raise ProviderFailure(Fault.BAD_REPLY, said="The reply is blank.")
        for position, call in enumerate(calls):
            call.id = call.id or f"call_{position}"
        return GenerateResponse(text=text, model=model, usage=usage, tool_calls=calls)


def _was_cut(read_tokens: int, estimated_tokens: int) -> bool:
    """Ollama cuts a prompt to its context, or to half of it, and the only sign is a count at a power of two."""
    at_a_limit = any(-1 <= read_tokens - 2**power <= 4 for power in range(11, 19))
    return at_a_limit and estimated_tokens > 1.7 * read_tokens  # The estimate runs up to 1.5 times high in English.
