"""What the scripted model says. Each stage has a module of its name with `reply(request)`.

`request` is the chat completion's body. The reply is text, a dict (sent as JSON text) or `ToolCalls`.
"""

import importlib
import importlib.util
from dataclasses import dataclass
from functools import cache


@dataclass
class ToolCalls:
    calls: list[tuple[str, dict]]


def reply_to(stage, request):
    if reply := _script_of(stage):
        return reply(request)
    response_format = request.get("response_format", {})
    if "json_schema" in response_format:
        return example_of(response_format["json_schema"]["schema"])
    return {"ok": True} if response_format else "A scripted reply, in a few words."


@cache
def _script_of(stage):
    name = f"{__name__}.{stage}"
    return importlib.import_module(name).reply if stage.isidentifier() and importlib.util.find_spec(name) else None


def example_of(schema):
    """A small value that satisfies a plain JSON Schema."""
    if "enum" in schema:
        return schema["enum"][0]
    if "anyOf" in schema:
        return example_of(schema["anyOf"][0])
    match schema.get("type"):
        case "object":
            return {name: example_of(field) for name, field in schema.get("properties", {}).items()}
        case "array":
            return [example_of(schema.get("items", {}))] * schema.get("minItems", 1)
        case "integer" | "number":
            return schema.get("minimum", 1)
        case "boolean":
            return True
    return "scripted"
