"""Reads what a job advert asks for, keeping apart the conditions that no story can show."""

import re
from collections.abc import Iterable, Iterator

from greenroom_common.text import careers
from greenroom_common.text.sentences import sentences
from greenroom_common.text.words import length
from greenroom_documents.parts import Block, Structure
from greenroom_documents.structure import vocabulary as words
from greenroom_documents.structure.career import advert_level, level_named, named_role
from greenroom_documents.structure.lines import Line, lines_of

SHORTEST_REQUIREMENT_WORDS = 3
LONGEST_REQUIREMENT_WORDS = 45
LONGEST_HEADING_WORDS = 7


def read_advert(blocks: Iterable[Block]) -> Structure:
    lines = lines_of(blocks)
    advert = Structure(title=named_role(lines, len(lines)))
    section = ""
    for line in lines:
        if _is_heading(line):
            is_asking = words.ADVERT_DEMANDS.search(line.text)
            section = "extras" if words.ADVERT_EXTRAS.search(line.text) else "demands" if is_asking else ""
            continue
        is_listed = line.is_bulleted or section == "demands"
        is_whole = is_listed and length(line.text) <= LONGEST_REQUIREMENT_WORDS
        for part in _clauses([line.text] if is_whole else sentences(line.text, edited=True)):
            if words.ELIGIBILITY.search(part) and not (section == "extras" and words.OFFER.search(part)):
                advert.eligibility.append(part)
            elif (
                section != "extras"
                and (is_listed or careers.REQUIREMENT.search(part) or careers.ACTION.search(part))
                and length(part) >= (SHORTEST_REQUIREMENT_WORDS if section != "demands" else 1)
                and not words.OFFER.search(part)
                and part != advert.title
                and not part.endswith("!")
            ):
                advert.requirements.append(part)
    advert.requirements, advert.eligibility = (
        list(dict.fromkeys(e)) for e in (advert.requirements, advert.eligibility)
    )
    first = lines[0].text if lines and length(lines[0].text) <= LONGEST_HEADING_WORDS else ""
    advert.level = level_named(first) or advert_level(advert.title, advert.requirements + advert.eligibility)
    return advert


def _is_heading(line: Line) -> bool:
    size = length(line.text)
    is_named = words.ADVERT_EXTRAS.match(line.text) or words.ADVERT_DEMANDS.match(line.text)
    if line.text.endswith((":", "：")):
        return not line.is_bulleted or bool(is_named)
    if re.search(r"[:：]\s*\S|[.。；;]$", line.text):
        return False
    if line.is_bulleted:
        return bool(is_named) and size <= SHORTEST_REQUIREMENT_WORDS and not line.text.isascii()
    return size <= SHORTEST_REQUIREMENT_WORDS or (size <= LONGEST_HEADING_WORDS and bool(is_named or line.level))


def _clauses(parts: list[str]) -> Iterator[str]:
    """A condition often shares a line with a demand, as in "本科以上学历，三年以上销售经验"."""
    for part in parts:
        pieces = (
            re.split(r"(?<=[，；;。])|(?<=[a-z]{3}\.)(?= [A-Z])", part) if words.ELIGIBILITY.search(part) else [part]
        )
        joined = [""]
        for piece in pieces:
            is_condition = words.ELIGIBILITY.search
            if piece.strip() and bool(is_condition(piece)) != bool(is_condition(joined[-1])):
                joined.append("")
            joined[-1] += piece
        yield from filter(None, (each.strip(" ;；。.，") for each in joined))
