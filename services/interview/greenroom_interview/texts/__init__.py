"""What the service says to candidates, in each language."""

import re
import tomllib
from functools import cache
from importlib import resources
from typing import Any

LANGUAGES = ("en", "zh")

_HAN = re.compile(r"[\u3400-\u9fff]")
_LATIN_WORD = re.compile(r"[A-Za-z]{2,}")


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


def language_of(text: str) -> str:
    """Chinese writing is full of English terms, but English writing holds hardly any Chinese."""
    return "zh" if 2 * len(_HAN.findall(text)) > len(_LATIN_WORD.findall(text)) else "en"
