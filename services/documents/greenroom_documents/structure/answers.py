"""The answer that notes give to one question, and its key points."""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import groupby

from greenroom_common.text.language import has_han
from greenroom_common.text.sentences import BULLET, sentences
from greenroom_common.text.words import length
from greenroom_documents.characters import join_wrapped, sentence_pieces, width
from greenroom_documents.parts import BOLD, Block

MAX_ANSWER_CHARACTERS = 3000
MAX_KEY_POINTS = 6
MAX_KEY_POINT_CHARACTERS = 400
# An entailment model can tell whether a statement was made, but not a bare name.
MIN_STATEMENT_WORDS = 3

ANSWER_MARK = re.compile(
    r"(?:(?:Show|View|See|Reveal|Click (?:to|for)(?: \w+)?)(?: the)? )?"
    r"(?:A\d*|Ans|(?:Model |Sample )?Answer|Solution"
    r"|(?:点击)?(?:查看|展开)?(?:参考)?(?:答案?|回答|解答))\s*(?:[:：]\s*|$)",
    re.I,
)
# Ticks and crosses stay, since they say yes and no.
_EMOJI = re.compile(
    r"(?![✓✔✗✘✅❌➢➤])"
    r"[\U0001f000-\U0001faff\u2600-\u27bf\u2b05-\u2b55\u23e9-\u23fa\ufe0f\u200d\u20e3]"
)
_NAVIGATION = re.compile(
    r"\W*(?:(?:go |scroll |jump )?(?:back|return) to (?:the )?(?:top|(?:table of )?contents|index|toc)"
    r"|(?:返回|回到)(?:顶部|目录))\W*|(?:#[\w/-]+\s*)+|[+=*_~-]{3,}|%%.*%%",
    re.I,
)
_POINTER = re.compile(r"(?:see |read more|https?://|详见|参[考见]|[先再]来看)[^。]{0,150}。?$", re.I)
_ASIDE = re.compile(
    r"(?:for (?:example|instance|more)|e\.g\.|see (?:also|more|the)|read more|source:|https?://|(?:bad|wrong):)"
    r"|例如|比如|举个?例|详[见细情]|参[考见]|相关阅读|推荐阅读|如下图|下图|[先再]来看"
    r"|.{0,80}(?:--|—) ?《|.{0,200}(?:as follows|below|(?:found|see|click) here|如下(?:所示)?)\W?$",
    re.I,
)


def without_decoration(text: str) -> str:
    return text if text.isascii() else " ".join(_EMOJI.sub("", text).split())


class Answer:
    def __init__(self) -> None:
        self._lines: list[str] = []
        self._prose: list[str] = []
        self._size = 0
        self._last_line = ""

    @property
    def text(self) -> str:
        return "\n".join(self._lines).strip()

    @property
    def says_something(self) -> bool:
        """As an answer that only points to another page does not."""
        return len(self._lines) > len(self._prose) or not all(_POINTER.match(line) for line in self._prose)

    @property
    def prose_width(self) -> int:
        return sum(map(width, self._prose))

    def add(self, block: Block) -> None:
        text = self._last_line = block.text
        if self._size >= MAX_ANSWER_CHARACTERS:
            return
        if not block.code:
            text = re.sub(r"(?:^| )#(?:flashcards?|card)\b[\w/-]*", "", without_decoration(text))
            if mark := ANSWER_MARK.match(text):
                text = text[mark.end() :]
        if not text or (not block.code and _NAVIGATION.fullmatch(text)):
            return
        text = _first_sentences(text, MAX_ANSWER_CHARACTERS - self._size)
        self._size += len(block.text)
        self._lines.append(text)
        if block.code or 0 < block.level < BOLD:
            return
        prose = self._prose
        if prose and text[:1].islower() and not has_han(text) and not prose[-1].endswith((".", ":", ";", "。", "：")):
            prose[-1] = join_wrapped(prose[-1], text)
        else:
            prose.append(text)

    def take_last_line(self) -> str:
        line, self._last_line = self._last_line, ""
        for kept in (self._lines, self._prose):
            if line and kept and kept[-1].endswith(line):
                kept[-1] = kept[-1].removesuffix(line).strip()
        return without_decoration(line)

    def key_points(self) -> list[str]:
        """Its first statements, in its own order, so that a definition comes before the examples."""
        prose = [line for line in self._prose if " | " not in line] or self._prose
        found = list(_statements(prose))
        chosen = [text for text, is_strong in found if is_strong] or [text for text, _ in found]
        points = (_first_sentences(point, MAX_KEY_POINT_CHARACTERS).strip() for point in chosen)
        return list(dict.fromkeys(filter(None, points)))[:MAX_KEY_POINTS]


def _statements(prose: list[str]) -> Iterator[tuple[str, bool]]:
    """Each with whether it can stand as a key point beside others."""
    lead_in, has_statement = "", False
    for is_list, group in groupby(prose, key=lambda line: bool(BULLET.match(line))):
        lines = [BULLET.sub("", line, 1) if is_list else line for line in group]
        if is_list and all(map(_is_short, lines)):
            comma = "、" if has_han("".join(lines)) else ", "
            yield f"{lead_in} {comma.join(lines)}".strip(), not has_statement
            continue
        for line in lines:
            opening = ""
            found = sentences(line, edited=True)
            if is_list and len(found) > 1:
                found = [reduce(join_wrapped, [found[0], *(each for each in found[1:] if not _ASIDE.match(each))])]
            for sentence in found:
                sentence = join_wrapped(opening, sentence) if opening else sentence
                is_short = _is_short(sentence)
                opening = sentence if is_short and not is_list else ""  # "False." goes with its reason.
                if sentence.endswith((":", "：")):
                    lead_in, opening = sentence, ""
                elif not opening:
                    is_strong = not (sentence.endswith(("?", "？")) or _ASIDE.match(sentence))
                    has_statement |= is_strong
                    yield sentence, is_strong
            if opening:
                yield opening, False


def _is_short(text: str) -> bool:
    return (length(text) if has_han(text) else len(text.split())) < MIN_STATEMENT_WORDS


def _first_sentences(text: str, characters: int) -> str:
    """Or the first words, of a sentence that is itself too long."""
    kept = ""
    for sentence in sentence_pieces(text[: characters + 1]) if len(text) > characters else [text]:
        if len(kept) + len(sentence) > characters:
            break
        kept += sentence
    return kept or text[:characters].rsplit(" ", 1)[0]
