"""What a package says to people, from its en.toml and zh.toml."""

import tomllib
from importlib import resources
from typing import Any

from greenroom_common.text.language import LANGUAGES


class Catalogue:
    def __init__(self, package: str) -> None:
        files = {language: resources.files(package) / f"{language}.toml" for language in LANGUAGES}
        self.by_language = {language: tomllib.loads(file.read_text("utf-8")) for language, file in files.items()}

    def look_up(self, language: str, key: str) -> Any:
        """The entry under a dotted key: a sentence, a list or a table. An unknown language gets English."""
        entry: Any = self.by_language.get(language[:2].lower(), self.by_language["en"])
        for part in key.split("."):
            entry = entry[part]
        return entry

    def say(self, language: str, key: str, /, **values: object) -> str:
        return str(self.look_up(language, key)).format(**values)
