"""Plain text, and the one place where bytes become text."""

import json
import re
from collections.abc import Iterator

from greenroom_documents.parts import BOLD, Block
from greenroom_documents.readers.source import Source, Unreadable

_BREAKS = r"\r\n\v\f\x85\u2028\u2029"
_LINE = re.compile(rf"([^{_BREAKS}]*)(?:\r{{0,2}}\n|[{_BREAKS}]|\Z)(\s*[{_BREAKS}])?")
_WHOLLY_FENCED = re.compile(r"\s*```\w*[ \t]*\r?\n(.*)\n```\s*", re.DOTALL)
_MARKED_HEADING = re.compile(r"(#{1,6})\s+(\S.*)")
_CHINESE_HEADING = re.compile(r"(?:第[一二三四五六七八九十\d]+[章节]|[一二三四五六七八九十]+、)[^。；]{1,30}")
_TITLE = re.compile(r"(?:\d+(?:\.\d+)+\.? )?(?![a-z])[^\W\d_][^.,:;!?|=。，：；！？]{1,50}")
FENCE = re.compile(r"\s*(`{3,}(?!.*`)|~{3,})")


def decode(source: Source, declared: str = "") -> str:
    """Unicode, unless the user or the file names an encoding. A guess would garble mixed-language files unseen."""
    data = source.path.read_bytes()
    try:
        text = data.decode(source.encoding or declared or json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(
            "NOT_UNICODE",
            f"Line {line} is not in the {error.encoding.upper()} encoding. Save the file as UTF-8 (in Excel, "
            '"CSV UTF-8"), or read it again naming its encoding: gb18030 (GBK), big5 or windows-1252.',
        ) from None
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise Unreadable(
            "UNSUPPORTED_FORMAT", "This file holds NUL bytes, so it is not text. Export it as PDF, DOCX or UTF-8 text."
        )
    # Text copied from a chatbot's reply often keeps the fence around it.
    fenced = _WHOLLY_FENCED.fullmatch(text)
    return fenced[1] if fenced and "```" not in fenced[1] else text


def lines_of(text: str) -> Iterator[str]:
    """A run of blank lines comes as one."""
    for found in _LINE.finditer(text):
        yield found[1]
        if found[2]:
            yield ""


def read(source: Source) -> Iterator[Block]:
    text = decode(source)
    source.check_length(len(text.strip()))
    return blocks_of(text)


def blocks_of(text: str) -> Iterator[Block]:
    """Keeps every line. A heading is marked with `#`, underlined, or a short unpunctuated line after a gap."""
    in_code = False
    held: Block | None = None
    expects_body = False
    for line in lines_of(text):
        if FENCE.match(line):
            in_code = not in_code
            continue
        if held and held.text.strip() and not in_code and re.fullmatch(r"={3,}|-{3,}", line.strip()):
            held = Block(held.text, level=1 if "=" in line else 2) if len(held.text) < 80 else held
            continue
        follows_gap = held is None or not held.text
        if held:
            yield held
            if held.text:
                expects_body = bool(held.level) or held.text.rstrip().endswith(("?", "？", ":", "："))
        if in_code:
            held = Block(line, code=True)
        elif heading := _MARKED_HEADING.match(line):
            held = Block(heading[2], level=len(heading[1]))
        elif bold := re.fullmatch(r"\*\*([^*]+)\*\*", line.strip()):
            held = Block(bold[1], level=BOLD)
        elif _CHINESE_HEADING.fullmatch(line.strip()):
            held = Block(line, level=2)
        else:
            is_title = follows_gap and not expects_body and _TITLE.fullmatch(line.rstrip())
            held = Block(line, level=3 if is_title else 0, is_guess=True)
    if held:
        yield held
