"""Where sentences end, and what marks an item of a list."""

import re
from itertools import pairwise

from greenroom_common.text.language import HAN

# Three digits are more often an area code or a status code than an item's number, so they need more to go on.
BULLET = re.compile(
    r"(?:[•●○◦▪■□◆◇►▶➢➤✓✔‣⁃∙·①-⑳]|[-*+–—](?=\s)|\(?\d\d?[.)](?!\d)|\d\d?、|[(（]?\d\d?）|\d\d?．"
    r"|\d{3}[.)、．）](?=\s*[^\d\s]))\s*"
)

_STOP = rf"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\betc)[.!?][\"”')]?(?=\s|$)|(?<=[{HAN}])[.!?]|[。｡！？][”）]?"
_TYPED_END = re.compile(
    rf"{_STOP}|(?<=[a-z]{{2}})\.(?=[A-Z][a-z]+ )|[●•○]"
    # A line that goes on in lower case, or a long Chinese one with no closing mark, was wrapped by an editor.
    rf"|(?<![{HAN}，、]{{24}})(?<![{HAN}，、]{{24}}\r)\n(?![a-z])"
)
_ABBREVIATED = r"(?:(?<=\d)|(?<=\.[A-Z])|(?<=\b[SJDM]r))\.|[.!?][\"”')]?\s+[a-z]"
_EDITED_END = re.compile(rf"；|(?!{_ABBREVIATED})(?:{_STOP})")


def sentence_spans(text: str, *, edited: bool = False) -> list[tuple[int, int]]:
    """Each sentence's start and end, covering all of `text`. The last may be empty.

    An answer is typed or spoken in haste. In the `edited` prose of a document, spaces and capitals can be trusted,
    and lines have been told apart already.
    """
    ends = (match.end() for match in (_EDITED_END if edited else _TYPED_END).finditer(text))
    return list(pairwise([0, *ends, len(text)]))


def sentences(text: str, *, edited: bool = False) -> list[str]:
    """Without the space between them, or the bullet of the next."""
    found = (text[start:end].rstrip("●•○").strip() for start, end in sentence_spans(text, edited=edited))
    return list(filter(None, found))
