"""Text as comparable words. The dictionaries load when first needed, since most processes never need them."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from greenroom_common.text.language import HAN, has_han

_TOKEN = re.compile(rf"[{HAN}]+|\d+(?:\.\d+)?|[^\W\d{HAN}]+(?:'[a-z]+)?")
_SEARCHABLE = re.compile(rf"([{HAN}]+)|([^\W_{HAN}]+(?:\+\+|#)?)")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff*`]")


def clean(text: str) -> str:
    """One spelling for what keyboards, editors and speech recognisers write in several ways."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).replace("’", "'")
    text = " ".join(text.split())
    if text.isupper() and not has_han(text) and text.count(" ") > 2:
        return text.capitalize()
    return _simplifier()(text) if has_han(text) else text


def fold(text: str) -> str:
    """Keeps letters and digits alone, without case, width or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def tokens(text: str) -> list[str]:
    """The lower-case words of cleaned text, in order."""
    found: list[str] = []
    for token in _TOKEN.findall(text.lower()):
        if has_han(token):
            import rjieba

            found += rjieba.cut(token)
        else:
            found.append(token.removesuffix("'s"))
    return found


def tagged(text: str) -> list[tuple[str, str]]:
    """The words of Chinese text, each with jieba's tag for its part of speech."""
    import rjieba

    return list(rjieba.tag(text))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    import snowballstemmer

    # A stemmer keeps state, so threads cannot share one.
    return word if has_han(word) else str(snowballstemmer.stemmer("english").stemWord(word))


def search_terms(text: str, han_sizes: Sequence[int] = (1, 2)) -> list[str]:
    """Word stems; for Chinese, each character and each pair, which finds new jargon that no dictionary has.

    The library stores these with each chunk, so a change here needs a migration.
    """
    terms: list[str] = []
    for han, word in _SEARCHABLE.findall(unicodedata.normalize("NFKC", text).casefold()):
        if word:
            terms.append(stem(word))
        else:
            terms += (han[at : at + size] for size in han_sizes for at in range(len(han) - size + 1))
    return terms


def length(text: str) -> float:
    """Length in English words; Chinese needs about 1.6 characters for one."""
    return sum(len(token) / 1.6 if has_han(token) else 1 for token in _TOKEN.findall(text))


@cache
def _simplifier() -> Callable[[str], str]:
    import opencc

    convert: Callable[[str], str] = opencc.OpenCC("t2s").convert
    return convert
