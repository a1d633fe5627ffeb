"""iFlytek Xingchen workflows. The model's name is the flow's id, and the key is APIKEY:APISECRET.

The whole prompt goes to the start node as AGENT_USER_INPUT and a picture's address as USER_FILE, so one flow
that hands its input to a model serves every stage. Flows cannot call the caller's tools.
"""

from contextlib import aclosing

import aiohttp

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.providers.chat import Chat, Completion, usage_in
from greenroom_aigateway.providers.connection import Connection, Json, expected_shape


class XingchenClient:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def chat(self, model: str, chat: Chat, attempt: Attempt, completion: Completion) -> None:
        with expected_shape():
            body = await self._body(model, chat, attempt)
            async with aclosing(self._connection.events("/chat/completions", body, chat.stage, attempt)) as events:
                async for event in events:
                    if event is None or _read_event(event, chat, attempt, completion):
                        break
        if not completion.finish_reason:
            raise ProviderFailure(Fault.OUTAGE, said="The stream broke off.")
        completion.end_stream()

    async def _body(self, flow_id: str, chat: Chat, attempt: Attempt) -> Json:
        messages = chat.request.messages
        rules = [message.text for message in messages if message.role == pb.ROLE_SYSTEM]
        if chat.request.json_schema:
            rules.append(chat.schema_note)
        talk = [message for message in messages if message.role != pb.ROLE_SYSTEM and message.text]
        history = [
            {"role": "assistant" if m.role == pb.ROLE_ASSISTANT else "user", "content_type": "text", "content": m.text}
            for m in talk[:-1]
        ]
        extra = self._connection.provider.extra_body
        parameters = {"AGENT_USER_INPUT": "\n\n".join([*rules, *(message.text for message in talk[-1:])])}
        if images := [image for message in messages for image in message.images]:
            if len(images) > 1:
                raise ProviderFailure(Fault.REJECTED, said="A workflow takes one picture.")
            parameters["USER_FILE"] = await self._upload(images[0], chat.stage, attempt)
        body = {"flow_id": flow_id, "stream": True, "parameters": {**extra.get("parameters", {}), **parameters}}
        return extra | body | ({"history": history} if history else {})

    async def _upload(self, image: pb.Image, stage: str, attempt: Attempt) -> str:
        form = aiohttp.FormData()
        name = image.media_type.replace("/", ".")
        form.add_field("file", image.data, filename=name, content_type=image.media_type)
        return str((await self._connection.fetch("/upload_file", form, stage, attempt))["data"]["url"])


def _read_event(event: Json, chat: Chat, attempt: Attempt, completion: Completion) -> bool:
    """Whether it was the last. The server need not close the stream."""
    completion.usage = usage_in(event) or completion.usage
    for choice in event.get("choices") or ():
        delta = choice.get("delta") or choice.get("message") or {}
        finish_reason, piece = choice.get("finish_reason"), delta.get("content") or ""
        if finish_reason == "ping":
            continue
        if finish_reason == "interrupt":
            raise ProviderFailure(Fault.REJECTED, said="The workflow stopped to ask something. Remove that node.")
        if chat.streamed:
            completion.stream(piece, attempt)
        else:
            completion.pieces.append(piece)
            attempt.heard()
        completion.finish_reason = finish_reason or ""
    return bool(completion.finish_reason)
