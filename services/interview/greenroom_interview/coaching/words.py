"""The words of substance in what a candidate says or asks."""

import re
from collections.abc import Sequence

from greenroom_common.text.words import search_terms

_FUNCTION_WORD = re.compile(
    "(?<![a-z0-9])(?:"
    "a|about|also|an|and|are|as|at|be|because|been|but|by|can|could|did|do|does|for|from|had|has|have|how|i|if|in|into"
    "|is|it|its|me|my|of|on|or|our|s|should|so|that|the|their|them|then|there|these|they|this|to|was|we|were|what"
    "|when|where|which|while|who|why|will|with|would|you|your)(?![a-z0-9])"
    "|为什么|什么|怎么样?|怎样|如何|然后|因为|所以|因此|我们|一下|[的了是在和与并把就也这那我你吗呢]",
    re.IGNORECASE,
)


def content_words(text: str, han_sizes: Sequence[int] = (1,)) -> list[str]:
    return search_terms(_FUNCTION_WORD.sub(" ", text), han_sizes)
