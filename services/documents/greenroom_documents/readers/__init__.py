"""Readers are pure functions of a file. Each is imported only when needed, since every parse starts a process."""

import importlib
from collections.abc import Iterator

from greenroom_documents.parts import Block
from greenroom_documents.readers.formats import Format, format_of
from greenroom_documents.readers.source import Source, Unreadable

_MODULES = {
    Format.PDF: "pdf",
    Format.IMAGE: "ocr",
    Format.DOCX: "word",
    Format.PPTX: "slides",
    Format.HTML: "html",
    Format.MARKDOWN: "markdown",
    Format.JSON: "json_resume",
    Format.TEXT: "text",
}


def read_blocks(source: Source) -> Iterator[Block]:
    """The file's text in reading order. Raises Unreadable."""
    form = format_of(source)
    if form not in _MODULES:
        raise Unreadable(
            "UNSUPPORTED_FORMAT", "A spreadsheet can only be a question list. Upload it as one, or export it as PDF."
        )
    yield from importlib.import_module(f"{__name__}.{_MODULES[form]}").read(source)
