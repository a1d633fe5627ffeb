"""Readers are pure functions of a file. Each is imported only when needed, since every parse starts a process."""

import importlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from greenroom_documents.characters import tidy
from greenroom_documents.parts import Block
from greenroom_documents.readers.formats import Format, format_of
from greenroom_documents.readers.source import Source, Unreadable

_GAP = re.compile(r"^ (?=\S)|(?<!\s)(?:[ \xa0]*[\t\u3000]|[ \xa0]{2})[ \t\xa0\u3000]*")


def read_blocks(source: Source) -> Iterator[Block]:
    """The file's text in reading order. Raises Unreadable."""
    form = format_of(source)
    if form == Format.XLSX:
        raise Unreadable(
            "UNSUPPORTED_FORMAT", "A spreadsheet can only be a question list. Upload it as one, or export it as PDF."
        )
    yield from tidied(importlib.import_module(f"{__name__}.{form.value}").read(source))


def tidied(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        first, *cells = [
            tidy(cell, keep_spacing=block.code) for cell in ([block.text] if block.code else _GAP.split(block.text))
        ]
        if cells:
            spaced = "\t".join([first, *filter(None, cells)])
            yield replace(block, text=tidy(block.text), spaced=spaced)
        else:
            yield replace(block, text=first)
