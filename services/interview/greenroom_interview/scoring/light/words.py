"""English and Chinese text as comparable words."""

import re
import unicodedata
from functools import lru_cache

import opencc
import rjieba
import snowballstemmer

from greenroom_common.language import HAN
from greenroom_interview.scoring.light.lexicon import word_list

_HAS_HAN = re.compile(f"[{HAN}]")
_TOKEN = re.compile(rf"[{HAN}]+|\d+(?:\.\d+)?|[^\W\d{HAN}]+(?:'[a-z]+)?")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff*`]")
_SIMPLIFIER = opencc.OpenCC("t2s")
_GRAMMAR = word_list("grammar") | word_list("connectors") | word_list("negators")


def clean(text: str) -> str:
    """One spelling for what keyboards, editors and speech recognisers write in several ways."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).replace("’", "'")
    text = " ".join(text.split())
    if text.isupper() and not has_han(text) and text.count(" ") > 2:
        return text.capitalize()
    return str(_SIMPLIFIER.convert(text)) if has_han(text) else text


def has_han(text: str) -> bool:
    return _HAS_HAN.search(text) is not None


def tokens(text: str) -> list[str]:
    """The lower-case words of cleaned text, in order."""
    found: list[str] = []
    for token in _TOKEN.findall(text.lower()):
        found.extend(rjieba.cut(token) if has_han(token) else [token.removesuffix("'s")])
    return found


def is_content(token: str) -> bool:
    return token not in _GRAMMAR and not token.endswith("n't")


@lru_cache(maxsize=20_000)
def stem(token: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return token if has_han(token) else str(snowballstemmer.stemmer("english").stemWord(token))


def units(token: str) -> list[str]:
    """What overlap is counted in: stems, and single Chinese characters, which paraphrases keep more than words."""
    return list(token) if has_han(token) else [stem(token)]


def terms(text: str) -> frozenset[str]:
    return frozenset(unit for token in tokens(text) if is_content(token) for unit in units(token))


def share(wanted: frozenset[str], present: frozenset[str]) -> float:
    return len(wanted & present) / len(wanted) if wanted else 0.0


def length(text: str) -> float:
    """Length in English words; Chinese needs about 1.6 characters for one."""
    return sum(len(token) / 1.6 if has_han(token) else 1 for token in _TOKEN.findall(text))
