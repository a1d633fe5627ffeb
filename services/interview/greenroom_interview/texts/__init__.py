"""What the service says to candidates, in each language."""

import tomllib
from functools import cache
from importlib import resources
from typing import Any

LANGUAGES = ("en", "zh")


@cache
def _catalogue(language: str) -> dict[str, Any]:
    return tomllib.loads(resources.files(__package__).joinpath(f"{language}.toml").read_text(encoding="utf-8"))


def look_up(language: str, key: str) -> Any:
    """The entry under a dotted key: a sentence, a list or a table."""
    entry: Any = _catalogue(language or "en")
    for part in key.split("."):
        entry = entry[part]
    return entry


def say(language: str, key: str, **values: object) -> str:
    return str(look_up(language, key)).format(**values)
