"""The questions that notes give with no model: their question-and-answer pairs, and headings with text below."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from greenroom_common.text.language import chinese_lead
from greenroom_common.text.sentences import BULLET
from greenroom_documents.characters import join_wrapped, sentence_pieces, width
from greenroom_documents.parts import Block, Question

MAX_QUESTION_WIDTH = 300
MAX_ANSWER_CHARACTERS = 3000
MAX_KEY_POINTS = 6
MAX_KEY_POINT_CHARACTERS = 400
MIN_SECTION_WIDTH = 30

_QUESTION_MARK = re.compile(
    r"(?:Q|Question|问题|问|面试官)\s*\d*\s*[:：]\s*|(?:Q|Question\s*|问题\s*)\d+[.)、]\s*", re.I
)
_ANSWER_MARK = re.compile(r"(?:A\d*|Ans|(?:Model |Sample )?Answer|(?:参考)?答案?|回答)\s*(?:[:：]\s*|$)", re.I)
_INLINE_ANSWER = re.compile(r"(?<=[?？])\s*(?:\|\s|(?=(?:A|Answer|答案?)\s*[:：]))")
_NUMBERING = re.compile(
    r"\d+(?:\.\d+)+\.?\s+|[一二三四五六七八九十]+、\s*|第\w{1,3}[章节]\s*|Chapter \d+[.:]?\s+", re.I
)
_NOT_A_SUBJECT = re.compile(
    r"(table of )?contents?|references?|bibliography|index|further reading|see also|links|resources|agenda"
    r"|thanks?( you)?|acknowledge?ments?|licen[cs]e|todo|(page|slide) \d+"
    r"|目录|参考(资料|文献|链接)?|致谢|谢谢|前言|[\W\d]*",
    re.I,
)


@dataclass
class _Section:
    title: str
    is_question: bool
    topic: str
    chunk: int
    lines: list[str] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    size: int = 0


class Outline:
    def __init__(self) -> None:
        self._headings: list[Block] = []
        self._section: _Section | None = None

    @staticmethod
    def opens_section(block: Block) -> bool:
        if block.code or _ANSWER_MARK.match(block.text):
            return False
        return bool(block.level) or _asked(block.text) is not None

    def open(self, block: Block, chunk: int) -> Iterator[Question]:
        yield from self.finish()
        while block.level and self._headings and self._headings[-1].level >= block.level:
            self._headings.pop()
        topic = _unnumbered(self._headings[-1].text) if self._headings else ""
        if asked := _asked(block.text):
            self._section = _Section(asked[0], True, topic, chunk)
            self.add(Block(asked[1]))
        else:
            self._section = _Section(_unnumbered(block.text).rstrip(":："), False, topic, chunk)
            if width(block.text) <= MAX_QUESTION_WIDTH:
                self._headings.append(block)

    def add(self, block: Block) -> None:
        section = self._section
        text = block.text[mark.end() :] if (mark := _ANSWER_MARK.match(block.text)) else block.text
        if section is None or not text or section.size >= MAX_ANSWER_CHARACTERS:
            return
        text = _first_sentences(text, MAX_ANSWER_CHARACTERS - section.size)
        section.size += len(block.text)
        section.lines.append(text)
        if block.code:
            return
        if section.prose and text[:1].islower() and not section.prose[-1].endswith((".", ":", ";")):
            section.prose[-1] = join_wrapped(section.prose[-1], text)
        else:
            section.prose.append(text)

    def finish(self) -> Iterator[Question]:
        section, self._section = self._section, None
        if section is None or not (answer := "\n".join(section.lines).strip()):
            return
        if section.is_question:
            yield Question(section.title, _key_points(section.prose), answer, section.topic, section.chunk)
        elif (
            sum(map(width, section.prose)) >= MIN_SECTION_WIDTH
            and width(section.title) <= MAX_QUESTION_WIDTH
            and not _NOT_A_SUBJECT.fullmatch(section.title)
        ):
            text = _question_about(section.title, section.topic, in_chinese=chinese_lead(section.title + answer) > 0)
            yield Question(text, _key_points(section.prose), answer, section.topic or section.title, section.chunk)


def _asked(text: str) -> tuple[str, str] | None:
    """The question that a line asks, and any answer on the same line."""
    if width(text) > MAX_ANSWER_CHARACTERS:
        return None
    text = _unnumbered(text)
    mark = _QUESTION_MARK.match(text)
    question, *answer = _INLINE_ANSWER.split(text[mark.end() :] if mark else text, maxsplit=1)
    is_asked = question.endswith(("?", "？")) and width(question) >= 8 and (mark or len(sentence_pieces(question)) <= 2)
    if question and (mark or is_asked) and width(question) <= MAX_QUESTION_WIDTH:
        return question, "".join(answer)
    return None


def _unnumbered(text: str) -> str:
    mark = _NUMBERING.match(text) or BULLET.match(text)
    return text[mark.end() :] if mark else text


def _question_about(title: str, topic: str, *, in_chinese: bool) -> str:
    if re.match(r"(explain|describe|compare|tell me)\b|请?(说说|谈谈|讲讲|简述|解释|介绍一下)", title, re.I):
        return title
    # A heading such as "Drawbacks" means nothing without the one above it.
    if in_chinese:
        return f"关于“{topic}”，请讲讲“{title}”。" if topic else f"请讲讲“{title}”。"
    return f"On “{topic}”: what can you tell me about “{title}”?" if topic else f"What can you tell me about “{title}”?"


def _key_points(prose: list[str]) -> list[str]:
    items = [_unnumbered(line) for line in prose if BULLET.match(line)]
    if len(items) < 2:
        items = [sentence.strip() for line in prose for sentence in sentence_pieces(_unnumbered(line))]
    points = (_first_sentences(item, MAX_KEY_POINT_CHARACTERS) for item in items if not item.endswith((":", "：")))
    return list(dict.fromkeys(filter(None, points)))[:MAX_KEY_POINTS]


def _first_sentences(text: str, characters: int) -> str:
    kept = ""
    for sentence in sentence_pieces(text[: characters + 1]):
        if len(kept) + len(sentence) > characters:
            break
        kept += sentence
    return kept
