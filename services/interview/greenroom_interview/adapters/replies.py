"""What a model must reply, as types that also give their JSON schemas."""

from functools import cache
from typing import Any

import orjson
from pydantic import BaseModel


class Reply(BaseModel):
    @classmethod
    @cache
    def schema_text(cls) -> str:
        schema = cls.model_json_schema()
        return orjson.dumps(_inlined(schema, schema.pop("$defs", {}))).decode()


def _inlined(node: Any, definitions: dict[str, Any]) -> Any:
    """Not every provider follows references, and titles only cost tokens."""
    if isinstance(node, list):
        return [_inlined(item, definitions) for item in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return _inlined(definitions[node["$ref"].rpartition("/")[2]], definitions)
    return {key: _inlined(item, definitions) for key, item in node.items() if key != "title" or isinstance(item, dict)}
