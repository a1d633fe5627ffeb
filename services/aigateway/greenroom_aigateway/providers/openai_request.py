"""Writes an OpenAI-style chat request in one provider's dialect."""

import base64
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

import orjson

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom_aigateway.domain.config import Provider
from greenroom_aigateway.domain.presets import JsonMode
from greenroom_aigateway.providers.chat import Chat
from greenroom_aigateway.providers.connection import Json

ROLES = {pb.ROLE_SYSTEM: "system", pb.ROLE_USER: "user", pb.ROLE_ASSISTANT: "assistant", pb.ROLE_TOOL: "tool"}
_JSON_WORDS = ("response_format", "json_schema", "json mode", "json_object", "grammar", "schema")
# Fields that only tune a call, and the words by which a refusal names them.
_DISPENSABLE = {
    "temperature": ("temperature",),
    "stream_options": ("stream_options",),
    "thinking": ("thinking", "思考"),
    "enable_thinking": ("enable_thinking",),
    "reasoning_effort": ("reasoning_effort", "reasoning effort", "think value"),
    "chat_template_kwargs": ("chat_template_kwargs",),
    "tools": ("tools", "tool choice", "tool_choice"),
}


@dataclass(frozen=True)
class Dialect:
    json_mode: JsonMode
    length_field: str
    omitted: frozenset[str] = frozenset()

    def without_what_was_refused(self, said: str, sent: Json) -> Self | None:
        """A plainer dialect, if the refusal names something that a call can do without."""
        said = said.lower()
        if "response_format" in sent and any(word in said for word in _JSON_WORDS):
            return replace(self, json_mode="object" if self.json_mode == "schema" else "prompt")
        if "max_completion_tokens" in said:
            other = "max_tokens" if self.length_field == "max_completion_tokens" else "max_completion_tokens"
            return replace(self, length_field=other)
        for name, words in {**_DISPENSABLE, "max_tokens": ("max_tokens",)}.items():
            if name in sent and any(word in said for word in words):
                return replace(self, omitted=self.omitted | {name})
        return None


def chat_body(provider: Provider, dialect: Dialect, model: str, chat: Chat) -> Json:
    request = chat.request
    messages = [_message(message) for message in request.messages]
    body: Json = {
        "model": model,
        "messages": messages,
        dialect.length_field: chat.max_tokens,
        "temperature": max(chat.temperature, provider.kind.least_temperature),
    }
    if request.json_schema and dialect.json_mode == "schema":
        body["response_format"] = _schema_format(chat.stage, request.json_schema)
    elif request.json_schema:
        # Joined to the first system message, since many chat templates allow only one.
        if request.messages[0].role == pb.ROLE_SYSTEM and not request.messages[0].images:
            messages[0]["content"] += f"\n\n{chat.schema_note}"
        else:
            messages.insert(0, {"role": "system", "content": chat.schema_note})
        if dialect.json_mode == "object":
            body["response_format"] = {"type": "json_object"}
    if request.tools:
        body["tools"] = [_tool(tool) for tool in request.tools]
    if chat.streamed:
        body["stream"] = True
        if provider.kind.asks_stream_usage:
            body["stream_options"] = {"include_usage": True}
    body |= provider.kind.extra_body | provider.extra_body
    return {name: value for name, value in body.items() if value is not None and name not in dialect.omitted}


def _message(message: pb.Message) -> Json:
    written: Json = {"role": ROLES[message.role], "content": message.text}
    if message.images:
        urls = [f"data:{image.media_type};base64,{base64.b64encode(image.data).decode()}" for image in message.images]
        pictures = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
        written["content"] = [{"type": "text", "text": message.text}, *pictures]
    if message.tool_calls:
        written["tool_calls"] = [
            {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
            for call in message.tool_calls
        ]
    if message.tool_call_id:
        written["tool_call_id"] = message.tool_call_id
    return written


def _tool(tool: pb.Tool) -> Json:
    parameters = orjson.Fragment(tool.parameters_schema or '{"type":"object","properties":{}}')
    function = {"name": tool.name, "description": tool.description, "parameters": parameters}
    return {"type": "function", "function": function}


@lru_cache(maxsize=128)
def _schema_format(name: str, schema: str) -> Json:
    described = {"name": name, "strict": _is_strict(orjson.loads(schema)), "schema": orjson.Fragment(schema)}
    return {"type": "json_schema", "json_schema": described}


def _is_strict(schema: Any) -> bool:
    """OpenAI refuses `strict` unless every object is closed and requires all of its fields."""
    if isinstance(schema, list):
        return all(map(_is_strict, schema))
    if not isinstance(schema, dict):
        return True
    if schema.get("type") == "object":
        closed = schema.get("additionalProperties") is False
        if not closed or set(schema.get("required", ())) != set(schema.get("properties", ())):
            return False
    return all(map(_is_strict, schema.values()))
