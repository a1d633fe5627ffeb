"""Narrows a caller's JSON Schema for a provider, and reads a nearly right reply by it. Fields keep their order."""

import re
from typing import Any

# A mark a little over the top means full marks. One far over it is on another scale, and could mean anything.
_MOST_OVERSHOOT = 0.2
_NUMBER = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,15})?")


def closed(schema: Any) -> Any:
    """Each object with named fields requires them all and allows no others. What fits the result fits `schema`."""
    if not isinstance(schema, dict):
        return schema
    result = dict(schema)
    if fields := schema.get("properties"):
        result["properties"] = {name: closed(field) for name, field in fields.items()}
        if not schema.get("additionalProperties") and set(schema.get("required", ())) <= set(fields):
            result |= {"required": list(fields), "additionalProperties": False}
    if "items" in schema:
        result["items"] = closed(schema["items"])
    if "anyOf" in schema:
        result["anyOf"] = [closed(choice) for choice in schema["anyOf"]]
    return result


def is_strict(schema: Any) -> bool:
    """OpenAI refuses `strict` unless every object is closed and requires all of its fields."""
    if isinstance(schema, list):
        return all(map(is_strict, schema))
    if not isinstance(schema, dict):
        return True
    if schema.get("type") == "object":
        is_closed = schema.get("additionalProperties") is False
        if not is_closed or set(schema.get("required", ())) != set(schema.get("properties", ())):
            return False
    return all(map(is_strict, schema.values()))


def as_meant(value: Any, schema: Any) -> Any:
    """`value` with each slip mended that has only one reading. The result must still be validated."""
    if not isinstance(schema, dict):
        return value
    if choices := schema.get("anyOf"):
        others = [choice for choice in choices if choice != {"type": "null"}]
        return as_meant(value, others[0]) if value is not None and len(others) == 1 else value
    if "enum" in schema and isinstance(value, str):
        alike = [word for word in schema["enum"] if isinstance(word, str) and _folded(word) == _folded(value)]
        return alike[0] if len(alike) == 1 else value
    match schema.get("type"), value:
        case "object", _:
            return _object(value, schema.get("properties", {}))
        case "array", list():
            return [as_meant(item, schema.get("items")) for item in value]
        case "array", None:
            return []
        case "string", None:
            return ""
        case "boolean", str():
            return {"true": True, "false": False}.get(_folded(value), value)
        case "number" | "integer", str() if number := _NUMBER.fullmatch(value.strip()):
            return _within(float(value) if number[1] else int(value), schema)
        case "number" | "integer", int() | float() if not isinstance(value, bool):
            return _within(value, schema)
    return value


def _object(value: Any, fields: dict[str, Any]) -> Any:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if isinstance(value, dict) and len(value) == 1 and fields.keys().isdisjoint(value):
        [inner] = value.values()
        if isinstance(inner, dict) and not fields.keys().isdisjoint(inner):
            value = inner
    if not isinstance(value, dict):
        return value
    return {name: as_meant(item, fields.get(name)) for name, item in value.items()}


def _within(number: float, schema: dict[str, Any]) -> Any:
    most = schema.get("maximum")
    return most if most is not None and most < number <= most + most * _MOST_OVERSHOOT else number


def _folded(word: str) -> str:
    return "_".join(word.casefold().replace("-", " ").split())
