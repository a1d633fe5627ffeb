"""Writes an OpenAI-style chat request in one provider's dialect."""

import base64
from functools import lru_cache

import orjson

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom_aigateway.domain.config import Provider
from greenroom_aigateway.providers import schemas
from greenroom_aigateway.providers.chat import Chat
from greenroom_aigateway.providers.connection import Json
from greenroom_aigateway.providers.dialect import EFFORT, Dialect

ROLES = {pb.ROLE_SYSTEM: "system", pb.ROLE_USER: "user", pb.ROLE_ASSISTANT: "assistant", pb.ROLE_TOOL: "tool"}


def chat_body(provider: Provider, dialect: Dialect, model: str, chat: Chat) -> Json:
    request = chat.request
    messages = [_message(message, provider) for message in request.messages]
    body: Json = {
        "model": model,
        "messages": messages,
        dialect.length_field: chat.max_tokens,
        "temperature": max(chat.temperature, provider.kind.least_temperature),
        "stream": chat.streamed,  # Some servers stream unless they are told not to.
    }
    if request.json_schema and dialect.json_mode == "schema":
        body["response_format"] = _schema_format(chat.stage, request.json_schema)
    elif request.json_schema and dialect.json_mode == "object":
        body["response_format"] = {"type": "json_object"}
    if request.json_schema and (dialect.json_mode != "schema" or chat.mistakes):
        # Joined to the first system message, since many chat templates allow only one.
        if request.messages[0].role == pb.ROLE_SYSTEM and not request.messages[0].images:
            messages[0]["content"] += f"\n\n{chat.schema_note}"
        else:
            messages.insert(0, {"role": "system", "content": chat.schema_note})
    if not dialect.has_system_role:
        body["messages"] = _without_system_role(messages)
    if request.tools:
        body["tools"] = [_tool(tool) for tool in request.tools]
    if chat.streamed and provider.kind.asks_stream_usage:
        body["stream_options"] = {"include_usage": True}
    body |= provider.kind.extra_body | provider.extra_body
    if dialect.effort:
        body[EFFORT] = dialect.effort
    return {name: value for name, value in body.items() if value is not None and name not in dialect.omitted}


def _without_system_role(messages: list[Json]) -> list[Json]:
    """The instructions open the user's message, since the same templates want the roles to alternate."""
    joined: list[Json] = []
    for message in messages:
        role = "user" if message["role"] == "system" else message["role"]
        if role == "user" and joined and joined[-1]["role"] == "user":
            contents = joined[-1]["content"], message["content"]
            if all(isinstance(content, str) for content in contents):
                joined[-1]["content"] = "\n\n".join(contents)
            else:
                joined[-1]["content"] = [part for content in contents for part in _parts(content)]
        else:
            joined.append(message | {"role": role})
    return joined


def _parts(content: str | list[Json]) -> list[Json]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _message(message: pb.Message, provider: Provider) -> Json:
    written: Json = {"role": ROLES[message.role], "content": message.text}
    if message.images:
        urls = [f"data:{image.media_type};base64,{base64.b64encode(image.data).decode()}" for image in message.images]
        pictures = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
        written["content"] = [{"type": "text", "text": message.text}, *pictures]
    if message.tool_calls:
        written["tool_calls"] = [_tool_call(call, provider) for call in message.tool_calls]
    if message.tool_call_id:
        written["tool_call_id"] = message.tool_call_id
    return written


def _tool_call(call: pb.ToolCall, provider: Provider) -> Json:
    written: Json = {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
    # After a failover the call may be another provider's.
    if call.extra_content and provider.kind.takes_extra_content:
        written["extra_content"] = orjson.loads(call.extra_content)
    return written


def _tool(tool: pb.Tool) -> Json:
    parameters = orjson.Fragment(tool.parameters_schema or '{"type":"object","properties":{}}')
    function = {"name": tool.name, "description": tool.description, "parameters": parameters}
    return {"type": "function", "function": function}


@lru_cache(maxsize=128)
def _schema_format(name: str, schema: str) -> Json:
    closed = schemas.closed(orjson.loads(schema))
    described = {"name": name, "strict": schemas.is_strict(closed), "schema": orjson.Fragment(orjson.dumps(closed))}
    return {"type": "json_schema", "json_schema": described}
