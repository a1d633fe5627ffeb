"""The word lists and phrases in lexicon.toml."""

import re
import tomllib
from importlib.resources import files

_LEXICON = tomllib.loads((files(__package__) / "lexicon.toml").read_text(encoding="utf-8"))


def word_list(name: str) -> frozenset[str]:
    return frozenset(_LEXICON["words"][name].split())


def phrases(name: str) -> re.Pattern[str]:
    """Matches any of the named phrases: the English ones as whole words, the Chinese ones anywhere."""
    english, chinese = ("|".join(_LEXICON["phrases"][name][language]) for language in ("en", "zh"))
    return re.compile(rf"(?<![a-z])(?:{english})(?![a-z])|{chinese}", re.IGNORECASE)


def opposites() -> list[tuple[list[str], list[str]]]:
    return [(left.split(), right.split()) for left, right in _LEXICON["opposites"]]
