"""Tells English from Chinese."""

import re

LANGUAGES = ("en", "zh")
HAN = "\u3400-\u4dbf\u4e00-\u9fff"

_HAN_RUN = re.compile(f"[{HAN}]+")
_WORD = re.compile(r"[A-Za-z]{2,}")


def has_han(text: str) -> bool:
    return _HAN_RUN.search(text) is not None


def han_count(text: str) -> int:
    return 0 if text.isascii() else sum(map(len, _HAN_RUN.findall(text)))


def chinese_lead(text: str) -> int:
    """Positive for Chinese, even when it is full of English terms. The leads of several texts can be added."""
    # Chinese writing is full of English terms, but English writing holds hardly any Chinese.
    return 2 * han_count(text) - len(_WORD.findall(text))


def language_of(text: str) -> str:
    return "zh" if chinese_lead(text) > 0 else "en"
