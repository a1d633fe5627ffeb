"""The kinds of provider that Greenroom knows, read from presets.toml."""

import tomllib
from fnmatch import fnmatchcase
from importlib.resources import files
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict

from greenroom_aigateway.domain.failures import Fault

JsonMode = Literal["schema", "object", "prompt"]


class Preset(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    label: str
    protocol: Literal["openai", "xingchen"] = "openai"
    base_url: str = ""
    other_hosts: list[str] = []
    model: str = ""
    needs_key: bool = False
    json_mode: JsonMode = "schema"
    length_field: str = "max_tokens"
    least_temperature: float = 0
    asks_stream_usage: bool = True
    takes_extra_content: bool = False
    cuts_long_prompts: bool = False
    embedding_batch: int = 64
    max_concurrency: int = 200
    deadline_scale: float = 1
    extra_body: dict[str, Any] = {}
    faults: dict[Fault, list[str]] = {}


PRESETS = {
    name: Preset(**fields)
    for name, fields in tomllib.loads((files(__package__) / "presets.toml").read_text(encoding="utf-8")).items()
}


def preset_at(base_url: str) -> str:
    host = urlsplit(base_url).netloc.lower().removesuffix(":443")
    for name, preset in PRESETS.items():
        if host and any(fnmatchcase(host, known) for known in (urlsplit(preset.base_url).netloc, *preset.other_hosts)):
            return name
    return "compatible"
