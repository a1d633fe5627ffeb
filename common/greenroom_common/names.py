"""When two names that people typed are the same name."""

import unicodedata


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing or character width, as an input method may produce."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
