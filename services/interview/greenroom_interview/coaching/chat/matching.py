"""Finds the short texts that speak to a question."""

import math
import re
from collections.abc import Sequence

from greenroom_interview.coaching.words import content_words

# BM25 always has a best text. One is shown only if it holds this share of a question's words, weighted by rarity.
LEAST_MATCH = 0.35
_ASKING = re.compile(r"\b(?:explain|tell|please|much|many|mean|deal)\b|请问?|讲讲|解释|介绍", re.IGNORECASE)


class Matcher:
    def __init__(self, titles_and_bodies: Sequence[tuple[str, str]]) -> None:
        from greenroom_common.text.bm25 import Bm25

        self._index = Bm25(content_words(f"{title} {title} {body}", [2]) for title, body in titles_and_bodies)

    def best(self, query: str, limit: int) -> list[int]:
        """The positions of the texts that match, best first. A word in a title counts twice towards the order."""
        asked = sorted(set(content_words(_ASKING.sub(" ", query), [2])))
        scores = self._index.scores_for(asked)
        surplus = 0 * scores
        for term in asked:
            holds = self._index.scores_for([term]) > 0
            surplus += math.log(1 + len(scores) / (holds.sum() + 0.5)) * (holds - LEAST_MATCH)
        return [int(at) for at in (-scores).argsort(kind="stable") if scores[at] and surplus[at] >= 0][:limit]
