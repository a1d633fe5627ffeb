"""The instructions given to models: Jinja files that are read again while the service runs.

A file is rendered from settings alone. What users wrote goes in a separate message, as JSON.
"""

import hashlib
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import jinja2
import orjson
import structlog
from cachetools import TTLCache

from greenroom.aigateway.v1 import aigateway_pb2

PACKAGED = Path(__file__).parent
RELOAD_SECONDS = 1
LANGUAGE_NAMES = {"en": "English", "zh": "Simplified Chinese"}

log = structlog.get_logger()
_jinja = jinja2.Environment(undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
_jinja.globals["language_names"] = LANGUAGE_NAMES


@dataclass(frozen=True)
class Prompt:
    text: str
    version: str
    """A hash of the file, so it changes with every edit."""

    def messages(self, data: Mapping[str, object]) -> list[aigateway_pb2.Message]:
        """The instructions, then `data` without its empty fields."""
        payload = orjson.dumps({name: value for name, value in data.items() if value not in ("", [], None)})
        return [
            aigateway_pb2.Message(role=aigateway_pb2.ROLE_SYSTEM, text=self.text),
            aigateway_pb2.Message(role=aigateway_pb2.ROLE_USER, text=payload.decode()),
        ]


class Prompts:
    def __init__(self, overrides: Path | None = None, reload_seconds: float = RELOAD_SECONDS) -> None:
        self._overrides = overrides
        self._recent: TTLCache[Hashable, Prompt] = TTLCache(maxsize=256, ttl=reload_seconds)

    def render(self, name: str, **settings: Hashable) -> Prompt:
        """Renders NAME.j2 from the overrides folder or, if it is missing there or broken, from the package."""
        key = (name, *settings.items())
        if (prompt := self._recent.get(key)) is None:
            prompt = self._recent[key] = self._overridden(name, settings) or _render(PACKAGED, name, settings)
        return prompt

    def _overridden(self, name: str, settings: Mapping[str, Hashable]) -> Prompt | None:
        if self._overrides is None:
            return None
        try:
            prompt = _render(self._overrides, name, settings)
        except FileNotFoundError:
            return None
        except Exception as error:  # An operator's template can raise anything, and must not stop interviews.
            log.warning("prompt is broken, so the packaged one is used", prompt=name, problem=str(error))
            return None
        return prompt if prompt.text else None


def _render(folder: Path, name: str, settings: Mapping[str, Hashable]) -> Prompt:
    template, version = _compile((folder / f"{name}.j2").read_text(encoding="utf-8-sig"))
    return Prompt(template.render(settings).strip(), version)


@lru_cache(maxsize=32)
def _compile(source: str) -> tuple[jinja2.Template, str]:
    return _jinja.from_string(source), hashlib.sha256(source.encode()).hexdigest()[:12]
