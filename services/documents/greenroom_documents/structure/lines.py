"""A resume's or an advert's blocks as logical lines, with what the layout says about each."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from greenroom_common.text import careers
from greenroom_common.text.sentences import BULLET
from greenroom_common.text.words import length
from greenroom_documents.characters import join_wrapped
from greenroom_documents.parts import Block

MAX_WRAPPED_CHARACTERS = 2000
_OPEN_ENDS = (",", "，", "、", " and", " of", " with", " the", " to", " by")


@dataclass
class Line:
    text: str
    spaced: str
    """The same, with a tab wherever the layout leaves a wide gap."""
    is_bulleted: bool
    level: int


def lines_of(blocks: Iterable[Block]) -> list[Line]:
    """Each without its bullet. A line that was wrapped by hand is put together again."""
    lines: list[Line] = []
    is_open = False
    for block in blocks:
        spaced = (block.spaced or block.text).replace("**", "")
        is_indented, spaced = spaced.startswith("\t"), spaced.strip()
        bullet = BULLET.match(spaced)
        spaced = spaced[bullet.end() :] if bullet else spaced
        text = spaced.replace("\t", " ")
        if (
            text
            and is_open
            and not (bullet or (block.level and not block.is_guess))
            and _continues(lines[-1], text, is_indented=is_indented)
        ):
            lines[-1].text, lines[-1].spaced = join_wrapped(lines[-1].text, text), join_wrapped(lines[-1].spaced, text)
        elif text:
            lines.append(Line(text, spaced, bool(bullet), 0 if block.is_guess else block.level))
        is_open = bool(text) and len(lines[-1].text) < MAX_WRAPPED_CHARACTERS
    return lines


def _continues(above: Line, text: str, *, is_indented: bool) -> bool:
    if above.text.endswith((".", "。", "；", ";", ":", "：")) or careers.LINK.match(text) or "@" in text:
        return False
    is_wrapped = length(above.text) >= 8 and text[0].islower() and text.split()[0].islower()
    hangs = is_indented and above.is_bulleted and not re.search(r"\t|(19|20)\d\d\s*[-–—]", text)
    return hangs or is_wrapped or above.text.endswith(_OPEN_ENDS)
