"""What a model must reply, as types that also give their JSON schemas."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

import orjson
from pydantic import BaseModel, Field, create_model
from pydantic_core import from_json


class Reply(BaseModel):
    @classmethod
    @cache
    def schema_text(cls) -> str:
        schema = cls.model_json_schema()
        return orjson.dumps(_inlined(schema, schema.pop("$defs", {}))).decode()


def marks_out_of(weights: Mapping[str, int]) -> type[BaseModel]:
    marks: dict[str, Any] = {name: (float, Field(ge=0, le=most)) for name, most in weights.items()}
    return create_model("Marks", **marks)


def _inlined(node: Any, definitions: dict[str, Any]) -> Any:
    """Not every provider follows references, and titles and defaults only cost tokens."""
    if isinstance(node, list):
        return [_inlined(item, definitions) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _inlined(definitions[node["$ref"].rpartition("/")[2]], definitions)
    kept = (key for key in node if key not in ("title", "default") or isinstance(node[key], dict))
    return {key: _inlined(node[key], definitions) for key in kept}


def json_so_far(text: str) -> Any:
    """The beginning of a reply, without any string that is still being written. None if it is not JSON yet."""
    with suppress(ValueError):
        return from_json(text[text.index("{") :], allow_partial=True)
    return None
