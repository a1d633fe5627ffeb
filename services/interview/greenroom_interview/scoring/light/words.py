"""The words of substance in a text, as the light evaluator counts overlap."""

from greenroom_common.text.language import has_han
from greenroom_common.text.words import stem, tokens
from greenroom_interview.scoring.light.lexicon import word_list

_GRAMMAR = word_list("grammar") | word_list("connectors") | word_list("negators")


def is_content(token: str) -> bool:
    return token not in _GRAMMAR and not token.endswith("n't")


def units(token: str) -> list[str]:
    """What overlap is counted in: stems, and single Chinese characters, which paraphrases keep more than words."""
    return list(token) if has_han(token) else [stem(token)]


def terms(text: str) -> frozenset[str]:
    return frozenset(unit for token in tokens(text) if is_content(token) for unit in units(token))


def share(wanted: frozenset[str], present: frozenset[str]) -> float:
    return len(wanted & present) / len(wanted) if wanted else 0.0
