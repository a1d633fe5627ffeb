"""Tells a list of keywords from sentences. The models cannot: to them, naming a thing implies most claims about it."""

import re
from collections.abc import Iterator
from itertools import groupby

from greenroom_common.text.language import HAN, has_han
from greenroom_common.text.words import length, tagged, tokens
from greenroom_interview.scoring.light import words
from greenroom_interview.scoring.light.lexicon import word_list
from greenroom_interview.scoring.light.passages import Passage

_GRAMMAR = word_list("grammar")
_NEGATORS = word_list("negators")
_VERBS = word_list("verbs")
_ARTICLES = frozenset({"the", "a", "an"})
_PREPOSITIONS = frozenset({"to", "in", "on", "per", "by", "at"})
_FRAGMENT_END = re.compile(rf"[,;:、/|。!?]|\.(?!\d)| - |(?<=[{HAN}]) (?=[{HAN}])")
_AND = re.compile(" and | or |[和与及]")
# A formula, a tuple or a heading is not a sentence, but is no keyword either.
_NOTATION = re.compile(r"[=<>≤≥]|^\([^,]*,.*\)|^[^,、]{1,40}:$")
_INFLECTED = re.compile(r"[^su]s$|..ed$")
_CHINESE_PARTICLES = re.compile("[的了是在把被就才都也会要]")


def keyword_runs(passages: list[Passage], subject_terms: frozenset[str]) -> Iterator[list[Passage]]:
    """The runs of passages that only name things. One or two short phrases are a terse answer, not a run."""
    for bare, group in groupby(passages, key=lambda passage: _only_names(passage, subject_terms)):
        run = list(group)
        if bare and (sum(len(_fragments(p.text)) for p in run) >= 3 or sum(p.length for p in run) >= 7):
            yield run


def has_lead_in(passage: Passage) -> bool:
    return any(token in _GRAMMAR for token in tokens(_fragments(passage.text)[0]))


def is_dense(passage: Passage) -> bool:
    """Whether a passage has too little grammar to be making several statements."""
    said = tokens(passage.text)
    grammar = sum(not words.is_content(token) for token in said)
    return passage.length >= 5 and grammar < 0.12 * len(said) and not _has_chinese_grammar(passage.text)


def _has_chinese_grammar(text: str) -> bool:
    """Adverbs, prepositions, conjunctions, pronouns and particles, which a list of terms lacks."""
    tags = [tag for word, tag in tagged(text) if has_han(word)]
    return sum(tag[0] in "dpcru" for tag in tags) > len(tags) // 10


def _fragments(text: str) -> list[str]:
    text = _AND.sub(",", text) if len(_AND.findall(text)) > 2 else text
    return [fragment.strip() for fragment in _FRAGMENT_END.split(text) if length(fragment)] or [text]


def _only_names(passage: Passage, subject_terms: frozenset[str]) -> bool:
    if _NOTATION.search(passage.text):
        return False
    fragments = _fragments(passage.text)
    bare = [fragment for fragment in fragments if _is_bare(fragment, subject_terms)]
    if bare and len(fragments) >= 3 and not has_han(passage.text) and is_dense(passage):
        return True  # A plural is easily taken for a verb, but no sentence has three clauses and no grammar.
    return len(bare) >= 0.6 * len(fragments) and sum(map(length, bare)) >= 0.45 * passage.length


def _is_bare(fragment: str, subject_terms: frozenset[str]) -> bool:
    said = tokens(fragment)
    grammar = sum(token in _GRAMMAR or token.endswith("n't") for token in said)
    size = length(fragment)
    if size > 8:
        # A long run with next to no grammar is a list with its commas left out, or else another language.
        hints = (
            len(_NEGATORS.intersection(said))
            + len(_CHINESE_PARTICLES.findall(fragment))
            + sum(token in _ARTICLES for token in said)
        )
        borrowed = words.share(words.terms(fragment), subject_terms) >= 0.35
        return borrowed and grammar + hints <= size // 14 and not _has_chinese_grammar(fragment)
    if size >= 6 and not has_han(fragment) and not _ARTICLES.intersection(said[1:]):
        # Terms such as "time to live" bring one preposition along.
        grammar -= any(token in _PREPOSITIONS for token in said)
    if grammar or (size > 3 and _NEGATORS.intersection(said)):
        return False
    if has_han(fragment):
        if size > 1.5 and fragment[-1] in "快慢大小高低多少强弱" and " " not in fragment:
            return False
        has_predicate = any(tag[0] in "vad" and tag != "vn" for _, tag in tagged(fragment))
        return size < 3.5 or not has_predicate or fragment.count(" ") > 3
    if size >= 6 and words.share(words.terms(fragment), subject_terms) < 0.35:
        return False
    if len(said) > 1 and said[0] in _VERBS:
        return False
    has_verb = any(_INFLECTED.search(token) for token in said[:-1]) or bool(_ARTICLES.intersection(said[1:]))
    return len(said) < 3 or not has_verb
