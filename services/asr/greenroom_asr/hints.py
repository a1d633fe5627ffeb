"""Picks the terms that a recogniser should expect from the question, the resume and the advert."""

import re
from collections import Counter
from itertools import groupby

from greenroom_asr.text import Language
from greenroom_common.text.language import HAN
from greenroom_common.text.words import tagged

MAX_TERMS = 120
# Terms recur, so the start of a very long document is enough.
_CHARACTERS_READ = 20_000
_ADDRESS = re.compile(r"(?<![!-~])[!-~]*(?:@|://|www\.)[!-~]*")
_LATIN_WORD = re.compile(r"[A-Za-zÀ-ɏ][A-Za-zÀ-ɏ0-9]*(?:[.-][A-Za-z0-9]+)*(?:\+\+|#)?")
_CHINESE_WORD = re.compile(f"[{HAN}]+")
# Conjunctions, adverbs, places, numbers, prepositions, pronouns and particles, as jieba tags them.
_FUNCTION_WORD_TAGS = frozenset({"c", "d", "f", "m", "p", "r", "ug", "uj", "ul", "y"})
_LONGEST_PHRASE = 8
_SENTENCE_START = re.compile(r"(?:^|[.!?•·*\n-])[^\S\n]*$")
_LONG_WORD = 8
_LONGEST_TERM = 30


def pick_terms(language: Language, *, question: str, background: str) -> list[str]:
    """The question's terms in order, then the background's by how often they occur."""
    asked = _latin_terms(question, long_words=True)
    known = _by_frequency(_latin_terms(background[:_CHARACTERS_READ], long_words=False))
    if language is Language.CHINESE:
        asked += _chinese_terms(question)
        # Chinese phrases are mostly everyday words, so they rank below the English terms.
        known += _by_frequency(_chinese_terms(background[:_CHARACTERS_READ]))
    spellings: dict[str, str] = {}
    for term in asked + known:
        spellings.setdefault(term.lower(), term)
    return list(spellings.values())[:MAX_TERMS]


def _by_frequency(terms: list[str]) -> list[str]:
    return [term for term, _ in Counter(terms).most_common()]


def _latin_terms(text: str, *, long_words: bool) -> list[str]:
    """Words written like names: with capitals that no sentence start explains, with digits, or among Chinese."""
    text = _ADDRESS.sub(" ", text)
    terms = []
    for match in _LATIN_WORD.finditer(text):
        word, before = match[0], text[max(0, match.start() - 4) : match.start()]
        is_term = (
            re.search(r".[A-Z0-9+#]|\.[a-z]{2}", word)
            or (word[0].isupper() and not _SENTENCE_START.search(before))
            or re.search(f"[{HAN}、，：]\\s?$", before)
            or (long_words and len(word) >= _LONG_WORD)
        )
        if is_term and 1 < len(word) <= _LONGEST_TERM:
            terms.append(word)
    return terms


def _chinese_terms(text: str) -> list[str]:
    """Short runs of content words stay whole, since the dictionary breaks up just the terms that matter (幂等性)."""
    terms = []
    for is_content, run in groupby(tagged(text), lambda pair: _is_content(*pair)):
        words = list(run) if is_content else []
        phrase = "".join(word for word, _ in words)
        terms += [phrase] if len(phrase) <= _LONGEST_PHRASE else [word for word, tag in words if "n" in tag]
    return [term for term in terms if len(term) > 1]


def _is_content(word: str, tag: str) -> bool:
    return bool(_CHINESE_WORD.fullmatch(word)) and tag not in _FUNCTION_WORD_TAGS
