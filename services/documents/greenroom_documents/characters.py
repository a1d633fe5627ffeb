"""Tidies and measures text."""

import re
import unicodedata

from greenroom_common.text.language import HAN, han_count
from greenroom_common.text.sentences import sentence_spans

WIDE = re.compile(f"[{HAN}\u3000-\u303f\uff00-\uffef]")

# Word's bullets are private-use characters of the Symbol and Wingdings fonts.
_SYMBOL_BULLET = re.compile(r"^(\s*)[\uf06c\uf06e\uf075\uf076\uf0a7\uf0b2\uf0b7\uf0d8\uf0fc]\s*")
# Colour codes, controls, soft hyphens, zero-width marks, lone surrogates and the private-use areas where icons live.
_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ufffc\ufffe\uffff"
    r"\ud800-\uf8ff\U000f0000-\U0010ffff]"
)
# Ligatures, and the radicals that PDFs hold in place of the ordinary characters that look the same.
_LOOKALIKE = re.compile(r"[\ufb00-\ufb06\u2e80-\u2fdf]")
_RADICALS = dict(
    zip(
        "⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻨⻩⻬⻮⻰⼾",
        "民西见角贝车长门青韦页风飞食马骨鬼鱼鸟麦黄齐齿龙户",
        strict=True,
    )
)


def tidy(text: str, *, keep_spacing: bool = False) -> str:
    text = _UNSEEN.sub("", _SYMBOL_BULLET.sub(r"\1• ", text))
    if not text.isascii():
        text = _LOOKALIKE.sub(lambda found: _RADICALS.get(found[0]) or unicodedata.normalize("NFKC", found[0]), text)
        text = unicodedata.normalize("NFC", text)
    return text.rstrip() if keep_spacing else " ".join(text.split())


def join_wrapped(before: str, after: str) -> str:
    """Chinese wraps with no space between lines."""
    return before + after if WIDE.match(before[-1:]) or WIDE.match(after) else f"{before} {after}"


def sentence_pieces(text: str) -> list[str]:
    """Joined, they give `text` back."""
    return [text[start:end] for start, end in sentence_spans(text, edited=True) if start < end]


def width(text: str) -> int:
    """A Chinese character counts double, since it says about as much as several letters."""
    return len(text) + han_count(text)


def split_outside_brackets(text: str, separator: str) -> list[str]:
    parts, start = [], 0
    for found in re.finditer(rf"[(（][^()（）]*[)）]|({separator})", text):
        if found[1]:
            parts.append(text[start : found.start()])
            start = found.end()
    return [*parts, text[start:]]


def without_empty_cells(row: str) -> str:
    return " | ".join(filter(None, map(str.strip, row.split("|")))) if "|" in row else row
