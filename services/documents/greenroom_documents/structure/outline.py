"""The questions that notes give with no model: their own questions with their answers, and headings with text below.

A line that asks is a question only if nothing that stands above it is being answered. Within the answer to a
heading, "Why is that?" is rhetoric.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from greenroom_common.text.language import chinese_lead
from greenroom_common.text.sentences import BULLET
from greenroom_documents.characters import sentence_pieces, width
from greenroom_documents.parts import BOLD, Block, Question
from greenroom_documents.structure.answers import ANSWER_MARK, Answer, without_decoration
from greenroom_documents.structure.asking import asks, is_request

MAX_QUESTION_WIDTH = 300
MAX_LINE_WIDTH = 3000
MAX_SETTING_CHARACTERS = 1500
MIN_SECTION_WIDTH = 30
# How lines rank that are neither headings nor bold. A lower rank stands above a higher.
PLAIN, BULLETED = BOLD + 1, BOLD + 2

_QUESTION_MARK = re.compile(
    r"(?:Q|Question|问题|问|面试官|题目) ?\d* ?[:：]\s*|(?:Q|Question\s*|问题\s*)\d+[.)、]\s*", re.I
)
_INLINE_ANSWER = re.compile(r"(?<=[?？])\s*(?:\|\s|:{2,3}\s*|(?=(?:A|Answer|答案?)\s*[:：]))|\s:{2,3}\s")
_CARD = re.compile(r":{2,3}")
_TAGS = re.compile(r"(?:(?<=[?？]) ?[(（\[【] ?\w{1,20}(?:[ /-]\w{1,20})? ?[)）\]】]| #[\w/-]{2,60}| \^\w{1,20}){1,8}$")
_NUMBERING = re.compile(
    r"\d+(?:\.\d+)+\.?\s+|[一二三四五六七八九十]+、\s*|第\w{1,3}[章节题][:：]?\s*|Chapter \d+[.:]?\s+", re.I
)
_CONTENTS = re.compile(r"(table of )?contents?|toc|index|agenda|目\s*录", re.I)
_NOT_A_SUBJECT = re.compile(
    r"references?|bibliography|further reading|see also|links|resources|thanks?( you)?|acknowledge?ments?|credits"
    r"|licen[cs]e|todo|(page|slide) \d+|(how to )?contribut\w+|disclaimer|sponsors?|(about the )?authors?"
    r"|参考(资料|文献|链接)?|致谢|谢谢|前言|后记|写在(最后|前面)|公众号|(推荐|相关|扩展)阅读|文章推荐|[\W\d]*",
    re.I,
)


@dataclass
class _Section:
    title: str
    rank: int = 0
    """That of the line that asks; 0 under a heading that does not."""
    topic: str = ""
    chunk: int = 0
    answer: Answer = field(default_factory=Answer)
    is_marked: bool = False


class Outline:
    def __init__(self) -> None:
        self._headings: list[Block] = []
        self._section = _Section("")
        self._introduction: Question | None = None
        """What stands under the title. Above a collection of questions it is no subject."""
        self._opened = self._last_number = 0
        self._has_cards = False

    def opens_section(self, block: Block) -> bool:
        if block.code or (block.link and not block.level) or ANSWER_MARK.match(without_decoration(block.text)):
            return False
        section, rank, is_asked = self._section, _rank(block), self._asked(block) is not None
        if not is_asked:
            return rank < BOLD and not 0 < section.rank < rank
        is_explicit = _QUESTION_MARK.match(_unnumbered(block.text)) or _CARD.search(block.text) or rank < BOLD
        return bool(is_explicit) or not 0 < section.rank < rank

    def open(self, block: Block, chunk: int) -> Iterator[Question]:
        asked, rank = self._asked(block), _rank(block)
        title = _unnumbered(without_decoration(block.text)).rstrip(":：")
        yield from self._close()
        while self._headings and self._headings[-1].level >= rank:
            self._headings.pop()
        topic = self._headings[-1].text if self._headings else ""
        if asked:
            self._section = _Section(asked[0], rank, topic, chunk)
            self._section.answer.add(Block(asked[1]))
            self._last_number = _number(block.text)
        else:
            self._section = _Section(title, 0, topic, chunk)
            if width(title) <= MAX_QUESTION_WIDTH and not (_CONTENTS.fullmatch(title) or title.isdecimal()):
                self._headings.append(Block(title, rank))

    def add(self, block: Block, chunk: int) -> Iterator[Question]:
        section, text = self._section, without_decoration(block.text)
        self._has_cards |= bool(re.search(r"(#|tags:.{0,200}|^- )flashcards?\b", text))
        if text in ("?", "??", "？") and not block.code:
            # In an Obsidian card this line parts the question above from the answer below.
            if question := section.answer.take_last_line():
                yield from self._close()
                self._section = _Section(question, PLAIN, section.topic if section.rank else section.title, chunk)
        elif not block.link:
            if section.rank and 0 < block.level < BOLD and ANSWER_MARK.match(text) and not section.is_marked:
                # Above a heading that says "Answer" stand the code and the options that the question is about.
                section.is_marked = True
                if len(setting := section.answer.text) <= MAX_SETTING_CHARACTERS:
                    section.title, section.answer = f"{section.title}\n{setting}".strip(), Answer()
            section.answer.add(block)

    def finish(self) -> Iterator[Question]:
        yield from self._close()
        yield from filter(None, [self._introduction])

    def _close(self) -> Iterator[Question]:
        section, answer = self._section, self._section.answer
        self._opened += 1
        title, topic = section.title, section.topic
        if not answer.says_something:
            return
        if section.rank:
            self._introduction = None
            yield Question(title, answer.key_points(), answer.text, topic, section.chunk)
        elif (
            answer.prose_width >= MIN_SECTION_WIDTH
            and width(title) <= MAX_QUESTION_WIDTH
            and not (_NOT_A_SUBJECT.fullmatch(title) or _CONTENTS.fullmatch(title))
        ):
            text = _question_about(title, topic, in_chinese=chinese_lead(title + answer.text) > 0)
            question = Question(text, answer.key_points(), answer.text, topic or title, section.chunk)
            if self._opened == 2 and self._headings and self._headings[0].level == 1:
                self._introduction = question
            else:
                yield from filter(None, [self._introduction, question])
                self._introduction = None

    def _asked(self, block: Block) -> tuple[str, str] | None:
        """The question that a line asks, and any answer on the same line."""
        if width(block.text) > MAX_LINE_WIDTH or not (block.level or _might_ask(block.text)):
            return None
        text = _unnumbered(without_decoration(block.text))
        mark = _QUESTION_MARK.match(text)
        text = text[mark.end() :] if mark else text
        question, *answer = _INLINE_ANSWER.split(text, maxsplit=1)
        if not answer and self._has_cards and not re.search(r"\w::\w+[(<:]|\bstd::", text):
            question, *answer = _CARD.split(text, maxsplit=1)
        number = _number(block.text)
        is_next = number == self._last_number + 1 and bool(self._section.rank or not self._section.answer.text)
        if not answer and (is_next or mark) and not block.level:
            first, *rest = re.split(r"(?<=[?？])\s*(?=\w)", text, maxsplit=1)
            if rest and not asks(rest[0]) and not first.lower().startswith("true or false"):
                question, answer = first, rest
        question = _TAGS.sub("", question.strip())
        if mark or answer:
            is_asked = True
        elif block.level:
            is_asked = asks(question) and not _NOT_A_SUBJECT.fullmatch(question)
        elif question.endswith(("?", "？")):
            is_asked = width(question) >= 8 and len(sentence_pieces(question)) <= 2
        else:
            is_asked = is_next and is_request(question)
        return (question, "".join(answer)) if is_asked and 0 < width(question) <= MAX_QUESTION_WIDTH else None


def _might_ask(text: str) -> bool:
    return bool(re.search(r"[?？]|::|^\d|^(?:\W{1,3})?(?:Q|问|面试官|题目)", text, re.I))


def _rank(block: Block) -> int:
    return block.level or (BULLETED if BULLET.match(block.text) and not _number(block.text) else PLAIN)


def _number(text: str) -> int:
    digits = re.match(r"\W?(\d{1,3})", text) if BULLET.match(text) else None
    return int(digits[1]) if digits else 0


def _unnumbered(text: str) -> str:
    mark = _NUMBERING.match(text) or BULLET.match(text)
    return text[mark.end() :] if mark else text


def _question_about(title: str, topic: str, *, in_chinese: bool) -> str:
    # A heading such as "Drawbacks" means nothing without the one above it.
    if in_chinese:
        return f"关于“{topic}”，请讲讲“{title}”。" if topic else f"请讲讲“{title}”。"
    return f"On “{topic}”: what can you tell me about “{title}”?" if topic else f"What can you tell me about “{title}”?"
