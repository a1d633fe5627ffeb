"""Markdown, with its inline HTML, rendered a part at a time."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import Any

from lxml.html.defs import tags as html_tags
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.token import Token

from greenroom_documents.parts import Block
from greenroom_documents.readers.html import UNSHOWN_TAGS, blocks_of
from greenroom_documents.readers.source import Source, Unreadable
from greenroom_documents.readers.text import FENCE, decode, lines_of

PART_CHARACTERS = 32_000
# The renderer drops what is nested deeper, and each level of a list takes two.
MAX_NESTING = 120
_SHOWN_TAGS = (html_tags | {"details", "summary", "main", "mark"}) - UNSHOWN_TAGS - {"noframes"}
_OFTEN_OPEN = {"br", "hr", "img", "details", "summary", "b"}
_FRONT_MATTER = re.compile(r"---[ \t]*[\r\n]+(\w[\w-]*:.{0,8000}?)[\r\n]---[ \t]*[\r\n]", re.DOTALL)
_EMBEDDED_FILE = re.compile(r"data:[\w/+.-]+;base64,[\w+/=]+")
_TAG = re.compile(r"<(/?)([A-Za-z][^\s/>]*)([^<>]*>?)")
# What Obsidian and VuePress add to Markdown.
_WIKI_LINK = re.compile(r"(!?)\[\[(?=[^\s\[\]]*[^\W\d]|\d[^\[\],]*[^\W\d])(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")
_HIGHLIGHT = re.compile(r"(?<![=A-Za-z0-9])==(?=\w)([^=]*[^\s=])==(?![=A-Za-z0-9])")
# CommonMark does not close bold between a Chinese mark and a letter, though Chinese notes rely on it.
_UNCLOSED_BOLD = re.compile(r"\*\*([\x00-)+-\x7f]*+[^\x00-\x7f][^*]*+)\*\*")
_CALLOUT = re.compile(r"^([> ]*> ?)\[!(\w+)\][+-]?\s*(.*)")
_CONTAINER = re.compile(r"^\s*:{3,}\s*[a-z-]*\s*")


def read(source: Source) -> Iterator[Block]:
    text = _EMBEDDED_FILE.sub("", decode(source))
    source.check_length(len(text.strip()))
    if front_matter := _FRONT_MATTER.match(text):
        yield from map(Block, lines_of(front_matter[1]))
        text = text[front_matter.end() :]
    renderer = MarkdownIt("commonmark", {"breaks": True, "maxNesting": MAX_NESTING}).enable(["table", "strikethrough"])
    renderer.block.ruler.at("html_block", _html_block, {"alt": ["paragraph", "reference", "blockquote"]})
    for name, rule in (("html_inline", _inline_html), ("html_block", _block_html), ("text", _text)):
        renderer.add_render_rule(name, rule)
    links: dict[str, Any] = {}
    for part in _parts(text):
        tokens = renderer.parse(part, links)
        if any(token.level >= MAX_NESTING - 1 for token in tokens):
            raise Unreadable("DAMAGED", "This file's lists or quotations are nested too deeply. Flatten them.")
        yield from blocks_of(renderer.renderer.render(tokens, renderer.options, links))


def _html_block(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    """A line that opens with a tag is markup unless it goes on to talk about that tag."""
    start = state.bMarks[first] + state.tShift[first]
    line = state.src[start : state.eMarks[first]]
    if line.startswith(("<?", "<![")) or (line.startswith("<!--") and state.src.find("-->", start) < 0):
        return False
    if (tag := _TAG.match(line)) and not tag[1]:
        name, is_alone = tag[2].lower(), not line[tag.end() :].strip()
        is_closed = line.rstrip().lower().endswith(f"</{name}>")
        if name in _SHOWN_TAGS:
            is_wordy = re.match(r" [a-z]|\s*[^\x00-\x7f]|:", line[tag.end() :]) and f"</{name}" not in line.lower()
            if is_wordy and name not in _OFTEN_OPEN and "=" not in tag[3]:
                return False
        elif state.listIndent >= 0 or not (is_closed or (is_alone and state.src.find(f"</{tag[2]}", start) >= 0)):
            return False
    return html_block(state, first, last, silent)


def _block_html(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
    commented, end, rest = tokens[index].content.rpartition("-->")
    markup = commented + end + rest.replace("<!--", "&lt;!--")
    closed = {tag[2].lower() for tag in _TAG.finditer(markup) if tag[1]}
    if "svg" in closed or markup.lstrip().lower().startswith(("<script", "<style", "<!--")):
        return markup
    return _TAG.sub(lambda tag: tag[0] if tag[2].lower() in _SHOWN_TAGS | closed else html.escape(tag[0]), markup)


def _inline_html(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
    """In prose, `List<String>` and a mention of `<script>` or `<div>` are words, not markup."""
    markup = tokens[index].content
    if not (tag := _TAG.match(markup)):
        return markup if markup.startswith("<!--") else html.escape(markup)
    name = tag[2].lower()
    is_closed = (token.content.lower().startswith(f"</{name}") for token in tokens[index : index + 200])
    is_used = name in _OFTEN_OPEN or "=" in tag[3] or any(is_closed)
    return markup if name in _SHOWN_TAGS and not tag[2].istitle() and is_used else html.escape(markup)


def _text(_: object, tokens: Sequence[Token], index: int, *__: object) -> str:
    text = _WIKI_LINK.sub(lambda link: "" if link[1] else link[2], tokens[index].content)
    return _UNCLOSED_BOLD.sub(r"<b>\1</b>", html.escape(_HIGHLIGHT.sub(r"\1", text)))


def _plain(line: str) -> str:
    if callout := _CALLOUT.match(line):
        is_question = callout[2].lower() in ("question", "faq", "help") and callout[3]
        return f"{callout[1]}**{callout[3].strip()}**" if is_question else callout[1] + callout[3]
    # Older renderers need no space after a heading's mark. After a single mark, the word is a tag.
    line = re.sub(r"^#{2,6}(?=[^#\s])", r"\g<0> ", line)
    # Chinese keyboards and word processors put other spaces after a heading's or a list's mark.
    return re.sub(r"^(#{1,6}|[-*])[\xa0\u3000]", r"\1 ", _CONTAINER.sub("", line))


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
        lines.append(line if fence else _plain(line))
        size += len(line) + 1
    yield "\n".join(lines)
