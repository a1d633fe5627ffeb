"""RTF, through striprtf."""

import re
from collections.abc import Iterator

from striprtf.striprtf import rtf_to_text

from greenroom_documents.characters import without_empty_cells
from greenroom_documents.parts import Block
from greenroom_documents.readers.source import Source, damaged, in_text_boxes
from greenroom_documents.readers.text import blocks_of

MAX_TEXT_BOXES = 3

# striprtf passes over headers, footers, notes and shapes, so their groups are made ordinary ones.
_ASIDE = re.compile(r"\{(?:\\\*)?\\(?:(?:header|footer)[lrf]?|footnote|shptxt)(?![a-z])")
_SHAPE = re.compile(r"\{(?:\\\*)?\\(?:shp|shpgrp|shpinst)(?![a-z])")
_HIDDEN = re.compile(
    r"\{(?:\s?\\[a-z]{1,32}+-?\d{0,10}+ ?){0,60}?\s?\\(?:v|deleted)(?![a-z0])(?:(?!\\v0|\\plain|\\par\b)[^{}])*+\}"
)


def _markup(data: bytes) -> str:
    """Some programs leave letters unescaped: in UTF-8, which RTF cannot declare, or in the file's code page."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("latin-1").translate({byte: rf"\'{byte:x}" for byte in range(128, 256)})


def read(source: Source) -> Iterator[Block]:
    markup = _markup(source.path.read_bytes())
    if markup.count(r"{\shptxt") > MAX_TEXT_BOXES:
        raise in_text_boxes("RTF file")
    if not markup.rstrip("\0 \r\n\x1a").endswith("}"):
        raise damaged("RTF file")
    try:
        text = rtf_to_text(_ASIDE.sub(r"{\\par ", _SHAPE.sub("{", _HIDDEN.sub("", markup))))  # type: ignore[no-untyped-call]
    except (UnicodeError, LookupError, ValueError):
        raise damaged("RTF file") from None
    source.check_length(len(text))
    # Rare characters come as surrogate pairs, and every cell ends with a bar.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return blocks_of("\n".join(map(without_empty_cells, text.split("\n"))))
