"""Finds what a model says it quoted, so that only the source's own words are ever shown as evidence."""

import re
from functools import cached_property

from greenroom_common.text.words import fold

_ELLIPSIS = re.compile(r"\[?(?:\.{3,}|…+)\]?")
_NEAR_ENOUGH, _LONGEST_NEAR_QUOTE = 75, 200


class Quotable:
    """A text in which quotes are looked up."""

    def __init__(self, text: str) -> None:
        self._text = text

    def find(self, quote: str) -> str:
        """Returns the span of the text that `quote` copies, or "" if there is none.

        Models change case, spacing and punctuation, and join pieces with an ellipsis. All that is forgiven;
        a changed word is not.
        """
        quote = quote.strip()
        if quote in self._text:
            return quote if any(map(str.isalnum, quote)) else ""
        letters, origins = self._index
        start, end = -1, 0
        for piece in filter(None, map(fold, _ELLIPSIS.split(quote))):
            found = letters.find(piece, end)
            if found < 0:
                return ""
            start, end = found if start < 0 else start, found + len(piece)
        return self._text[origins[start] : origins[end - 1] + 1] if end else ""

    def nearest(self, quote: str) -> str:
        """Returns the span of the text that `quote` copies with a few slips, or "" if there is none."""
        from rapidfuzz.fuzz import partial_ratio_alignment

        letters, origins = self._index
        found = partial_ratio_alignment(fold(quote)[:_LONGEST_NEAR_QUOTE], letters, score_cutoff=_NEAR_ENOUGH)
        if not found or found.dest_end <= found.dest_start:
            return ""
        return self._text[origins[found.dest_start] : origins[found.dest_end - 1] + 1]

    @cached_property
    def _index(self) -> tuple[str, list[int]]:
        folded = {character: fold(character) for character in set(self._text)}
        pieces = [folded[character] for character in self._text]
        return "".join(pieces), [origin for origin, piece in enumerate(pieces) for _ in piece]
