"""Markdown, with its inline HTML, rendered a part at a time."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import Any

from lxml.html.defs import tags as html_tags
from markdown_it import MarkdownIt
from markdown_it.token import Token

from greenroom_documents.parts import Block
from greenroom_documents.readers.html import UNSHOWN_TAGS, blocks_of
from greenroom_documents.readers.source import Source
from greenroom_documents.readers.text import FENCE, decode, lines_of

PART_CHARACTERS = 32_000
_SHOWN_TAGS = (html_tags | {"details", "summary", "main"}) - UNSHOWN_TAGS
_FRONT_MATTER = re.compile(r"---[ \t]*[\r\n]+(\w[\w-]*:.{0,8000}?)[\r\n]---[ \t]*[\r\n]", re.DOTALL)
_EMBEDDED_FILE = re.compile(r"data:[\w/+.-]+;base64,[\w+/=]+")
_TAG = re.compile(r"</?([A-Za-z][^\s/>]*)")


def read(source: Source) -> Iterator[Block]:
    text = _EMBEDDED_FILE.sub("", decode(source))
    source.check_length(len(text.strip()))
    if front_matter := _FRONT_MATTER.match(text):
        yield from map(Block, lines_of(front_matter[1]))
        text = text[front_matter.end() :]
    renderer = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    renderer.add_render_rule("html_inline", _inline_html)
    links: dict[str, Any] = {}
    for part in _parts(text):
        yield from blocks_of(renderer.render(part, links))


def _inline_html(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
    """In prose, `List<String>` and a mention of `<script>` are words, not markup."""
    markup = tokens[index].content
    tag = _TAG.match(markup)
    is_type = tag is not None and tag[1].istitle()
    return html.escape(markup) if tag and (is_type or tag[1].lower() not in _SHOWN_TAGS) else markup


def _parts(text: str) -> Iterator[str]:
    """Cuts between top-level blocks, since the renderer's tokens take a hundred times the text's memory."""
    lines: list[str] = []
    size = 0
    fence = ""
    for line in lines_of(text):
        if size > PART_CHARACTERS and not fence and line[:1].strip() and (not lines[-1].strip() or line[0] == "#"):
            yield "\n".join(lines)
            lines, size = [], 0
        if mark := FENCE.match(line):
            fence = mark[1] if not fence else "" if mark[1].startswith(fence) else fence
        # Chinese keyboards and word processors put other spaces after a heading's or a list's mark.
        lines.append(line if fence else re.sub(r"^(#{1,6}|[-*])[\xa0\u3000]", r"\1 ", line))
        size += len(line) + 1
    yield "\n".join(lines)
