"""The words of substance in a text, and a ranking of short texts by those they share with a question."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from snowballstemmer.english_stemmer import EnglishStemmer

from greenroom_common.language import HAN

_WORD = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+")
_FUNCTION_WORD = re.compile(
    "a|about|also|an|and|are|as|at|be|because|been|but|by|can|could|did|do|does|for|from|had|has|have|how|i|if|in|into"
    "|is|it|its|me|my|of|on|or|our|s|should|so|that|the|their|them|then|there|these|they|this|to|was|we|were|what"
    "|when|where|which|while|who|why|will|with|would|you|your"
)
_FUNCTION_CHARACTERS = re.compile(
    "为什么|什么|怎么样?|怎样|如何|然后|因为|所以|因此|我们|一下|[的了是在和与并把就也这那我你吗呢]"
)
# A text matches when it holds this share of a question's words, weighted by their rarity.
LEAST_MATCH = 0.35
_ASKING = re.compile(r"\b(?:explain|tell|please|much|many|mean|deal)\b|请问?|讲讲|解释|介绍", re.IGNORECASE)


def _pieces(text: str) -> list[str]:
    folded = _FUNCTION_CHARACTERS.sub(" ", unicodedata.normalize("NFKC", text).casefold())
    return [piece for piece in _WORD.findall(folded) if not _FUNCTION_WORD.fullmatch(piece)]


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    return str(EnglishStemmer().stemWord(word))  # A stemmer has state, so threads cannot share one.


def content_words(text: str) -> set[str]:
    """English stems, and Chinese characters one by one."""
    return {word for piece in _pieces(text) for word in ([_stem(piece)] if piece.isascii() else piece)}


def search_terms(text: str) -> set[str]:
    """English stems, and Chinese characters in pairs."""
    return {
        term
        for piece in _pieces(text)
        for term in ([_stem(piece)] if piece.isascii() else map("".join, pairwise(piece)))
    }


class Matcher:
    def __init__(self, titles_and_bodies: Sequence[tuple[str, str]]) -> None:
        self._texts = [(search_terms(title), search_terms(f"{title} {body}")) for title, body in titles_and_bodies]
        self._counts = Counter(term for _, terms in self._texts for term in terms)

    def best(self, query: str, limit: int) -> list[int]:
        """The positions of the texts that match, best first. A word in a title counts twice towards the order."""
        asked = search_terms(_ASKING.sub(" ", query))
        rarity = {term: math.log(1 + len(self._texts) / max(1, self._counts[term])) for term in asked}
        needed = LEAST_MATCH * sum(rarity.values())
        scores = {}
        for position, (title, terms) in enumerate(self._texts):
            shared = sum(rarity[term] for term in sorted(terms & rarity.keys()))
            if shared and shared >= needed:
                scores[position] = shared + sum(rarity[term] for term in sorted(title & rarity.keys()))
        return sorted(scores, key=lambda position: -scores[position])[:limit]
