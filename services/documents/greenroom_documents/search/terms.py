"""The terms that keyword search matches. Stored with each chunk, so a change here needs a migration."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

from greenroom_common.language import HAN

_TOKEN = re.compile(rf"([{HAN}]+)|([^\W_{HAN}]+(?:\+\+|#)?)")
_stem = lru_cache(maxsize=20_000)(snowballstemmer.stemmer("english").stemWord)


def terms_of(text: str) -> list[str]:
    """Word stems; for Chinese, each character and each pair, which finds new jargon that no dictionary has."""
    terms: list[str] = []
    for han, word in _TOKEN.findall(unicodedata.normalize("NFKC", text).casefold()):
        if word:
            terms.append(_stem(word))
        else:
            terms += han
            terms += (han[at : at + 2] for at in range(len(han) - 1))
    return terms
