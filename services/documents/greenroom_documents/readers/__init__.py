"""Readers are pure functions of a file. Each is imported only when needed, since every parse starts a process."""

import importlib
from collections.abc import Iterator
from dataclasses import replace

from greenroom_documents.characters import tidy
from greenroom_documents.parts import Block
from greenroom_documents.readers.formats import Format, format_of
from greenroom_documents.readers.source import Source, Unreadable


def read_blocks(source: Source) -> Iterator[Block]:
    """The file's text in reading order. Raises Unreadable."""
    form = format_of(source)
    if form == Format.XLSX:
        raise Unreadable(
            "UNSUPPORTED_FORMAT", "A spreadsheet can only be a question list. Upload it as one, or export it as PDF."
        )
    for block in importlib.import_module(f"{__name__}.{form.value}").read(source):
        yield replace(block, text=tidy(block.text, keep_spacing=block.code))
