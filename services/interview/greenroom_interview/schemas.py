"""Shorthand for the JSON Schemas that models' replies must satisfy."""

from collections.abc import Iterable, Mapping
from typing import Any

Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
TEXT_OR_NULL: Schema = {"type": ["string", "null"]}
INTEGER: Schema = {"type": "integer"}
BOOLEAN: Schema = {"type": "boolean"}


def record(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields)}


def list_of(item: Schema, *, at_least: int = 0) -> Schema:
    return {"type": "array", "items": item, "minItems": at_least}


def one_of(words: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(words)}


def marks(weights: Mapping[str, int]) -> Schema:
    return record(**{name: {"type": "number", "minimum": 0, "maximum": most} for name, most in weights.items()})
