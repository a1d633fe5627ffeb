"""HTML as a browser would show it, read as a stream of events so that no tree is built."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from lxml import etree

from greenroom_documents.parts import BOLD, SUMMARY, Block
from greenroom_documents.readers.source import Source
from greenroom_documents.readers.text import decode

FEED_CHARACTERS = 64_000
MAX_BOLD_CHARACTERS = 300
UNSHOWN_TAGS = {"script", "style", "title", "template", "svg", "noscript", "iframe", "select", "textarea", "xml"}

_LINE_TAGS = re.compile(
    "p|div|br|hr|li|ul|ol|dl|dt|dd|tr|table|caption|h[1-6]|pre|blockquote|section|article|header|footer|main|aside|nav"
    "|address|figure|figcaption|details|summary|center|form|fieldset|body"
)
_INLINE = {"a": "a", "b": "b", "strong": "b"}
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
# In these fonts a word such as "home" is drawn as an icon.
_ICON_CLASS = re.compile(r"material-(icons|symbols)")
_CHARSET = re.compile(rb"""<meta[^<>]+charset=["']?(gb|big5|windows-1252|iso-8859-1\b)""", re.IGNORECASE)
_ENCODINGS = {b"gb": "gb18030", b"big5": "big5"}


def read(source: Source) -> Iterator[Block]:
    with source.path.open("rb") as file:
        head = file.read(4096)
    charset = None if head.startswith(b"\xef\xbb\xbf") else _CHARSET.search(head)
    return blocks_of(decode(source, _ENCODINGS.get(charset[1].lower(), "windows-1252") if charset else ""))


def blocks_of(markup: str) -> Iterator[Block]:
    page = _Page()
    target: Any = page
    parser = etree.HTMLParser(target=target, no_network=True, huge_tree=True)
    parser.feed("<!DOCTYPE html>")
    for at in range(0, len(markup), FEED_CHARACTERS):
        parser.feed(markup[at : at + FEED_CHARACTERS])
        yield from page.blocks
        page.blocks.clear()
    parser.close()
    yield from page.blocks


class _Page:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._pieces: list[str] = []
        self._hidden_depth = 0
        self._style = Block("")
        self._lead = ""
        self._counters: list[int | None] = []
        self._after_element = False
        self._within = {"a": 0, "b": 0}
        self._inside = {"a": "", "b": ""}
        """The line's text that is in links, and in bold that began on this line."""

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if self._hidden_depth or _is_hidden(tag, attributes):
            self._hidden_depth += 1
            return
        if _LINE_TAGS.fullmatch(tag):
            self._end_line()
        elif self._after_element and not self._style.code and (tag == "a" or "class" in attributes):
            self._pieces.append("\t")  # Style sheets set such neighbours apart: tags, dates, contact links.
        self._after_element = False
        if tag in _INLINE and (tag != "a" or "href" in attributes):
            self._within[_INLINE[tag]] += 1
        elif re.fullmatch("h[1-6]|summary", tag):
            self._style = Block("", level=SUMMARY if tag == "summary" else int(tag[1]))
        elif tag == "pre":
            self._style = Block("", code=True)
        elif tag in ("ul", "ol"):
            first = attributes.get("start", "1")
            self._counters.append(None if tag == "ul" else int(first[:9]) if first.isdecimal() else 1)
        elif tag == "li":
            number = self._counters[-1] if self._counters else None
            self._lead = "• " if number is None else f"{number}. "
            if number is not None:
                self._counters[-1] = number + 1
        elif tag in ("td", "th") and any(map(str.strip, self._pieces)):
            self._pieces.append(" | ")

    def end(self, tag: str) -> None:
        if self._hidden_depth:
            self._hidden_depth -= 1
            return
        self._after_element = True
        if _LINE_TAGS.fullmatch(tag):
            self._end_line()
        if tag in _INLINE:
            self._within[_INLINE[tag]] = max(0, self._within[_INLINE[tag]] - 1)
            bold = self._inside["b"].strip()
            if tag != "a" and bold.endswith(("?", "？")) and bold == "".join(self._pieces).strip():
                self._end_line()  # The answer may follow on the same line.
        elif re.fullmatch("h[1-6]|pre|summary", tag):
            self._style = Block("")
        elif tag in ("ul", "ol") and self._counters:
            self._counters.pop()
        elif tag == "li":
            self._lead = ""

    def data(self, text: str) -> None:
        if not self._hidden_depth:
            self._pieces.append(text)
            for kind, depth in self._within.items():
                if depth and len(self._inside[kind]) <= 10 * MAX_BOLD_CHARACTERS:
                    self._inside[kind] += text
            self._after_element = False

    def close(self) -> None:
        self._end_line()

    def _end_line(self) -> None:
        text = "".join(self._pieces)
        self._pieces.clear()
        if self._style.code:
            self.blocks += (replace(self._style, text=line) for line in text.splitlines())
        elif text := text.strip().rstrip("| \n"):
            bold, linked = (_letters(self._inside[kind]) for kind in "ba")
            is_bold = bold and len(text) <= MAX_BOLD_CHARACTERS and bold == _letters(text) and "\n" not in text
            level = self._style.level or (BOLD if is_bold and (self._lead != "• " or text[-1] in "?？") else 0)
            lead = "" if self._style.level else self._lead
            self.blocks.append(Block(lead + text, level, link=bool(linked) and linked == _letters(text)))
            self._lead = ""
        self._inside, self._within["b"] = {"a": "", "b": ""}, 0


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))


def _is_hidden(tag: str, attributes: Mapping[str, str]) -> bool:
    return bool(
        tag in UNSHOWN_TAGS
        or "hidden" in attributes
        or _HIDING_STYLE.search(attributes.get("style", ""))
        or _ICON_CLASS.search(attributes.get("class", ""))
    )
