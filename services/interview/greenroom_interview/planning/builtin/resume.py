"""Reads a resume's text into its posts and projects, and the claims made under each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from greenroom_common.text.language import HAN, han_count, has_han
from greenroom_common.text.sentences import BULLET, sentences
from greenroom_common.text.words import fold
from greenroom_interview.planning.builtin import vocabulary as words

SHORTEST_CLAIM_WORDS = 4
LONGEST_HEADING = 60
LONGEST_HEADER_WORDS = 16
# A paragraph longer than this is taken a sentence at a time.
LONGEST_CLAIM_WORDS = 60
_WORD = re.compile(rf"[^\W{HAN}]+(?:[-'’.,/][^\W{HAN}]+)*")
_GAP = re.compile(r"\s{3,}")
_HEADER_BREAK = re.compile(r"\s*(?:[|｜•·,，/]\s|[|｜，\t]|\s[-–—]+\s|\s{2,})\s*")


@dataclass
class Entry:
    """A post or a project."""

    is_project: bool = False
    headers: list[str] = field(default_factory=list)
    claims: list[str] = field(default_factory=list)
    blurbs: set[str] = field(default_factory=set)
    """Those of the claims that have no bullet and tell of no work. Above bullets, they describe the employer."""

    def add(self, claims: list[str], *, bulleted: bool) -> None:
        if bulleted and self.blurbs:
            self.claims, self.blurbs = [claim for claim in self.claims if claim not in self.blurbs], set()
        elif not bulleted and len(self.blurbs) == len(self.claims):
            self.blurbs.update(claim for claim in claims if not _tells_of_work(claim) and not has_figure(claim))
        self.claims += claims

    @property
    def dated(self) -> bool:
        return any(map(words.DATES.search, self.headers))

    @property
    def name(self) -> str:
        """Such as "Staff Nurse, City Hospital": its headers without dates, links and places."""
        parts = [part for header in self.headers for part in name_parts(header)]
        titles = [part for part in parts[2:] if words.JOB_TITLE.search(part)]
        shown = [parts[0], titles[0]] if titles and not words.JOB_TITLE.search(" ".join(parts[:2])) else parts[:2]
        return ("，" if has_han("".join(shown)) else ", ").join(shown)


@dataclass
class Resume:
    text: str
    entries: list[Entry]
    sections: set[str]

    @property
    def claims(self) -> list[str]:
        return [claim for entry in self.entries for claim in entry.claims]


def word_count(text: str) -> float:
    """Two Chinese characters say about as much as one English word."""
    return len(_WORD.findall(text)) + han_count(text) / 2


def name_parts(header: str) -> list[str]:
    bare = words.PLACE.sub("|", words.DATES.sub("|", words.LINK.sub("|", words.LABEL.sub("", header, 1))))
    parts = (part.strip(" ()（）-–—•·,:") for part in _HEADER_BREAK.split(bare))
    return [part for part in parts if any(map(str.isalpha, part)) and word_count(part) <= LONGEST_HEADER_WORDS / 2]


def logical_lines(text: str) -> Iterator[tuple[str, bool]]:
    """Each line without its bullet, and whether it had one. A line that was wrapped by hand is put together again."""
    pieces: list[str] = []
    bulleted = False
    for raw in [*text.splitlines(), ""]:
        line = _GAP.sub("  ", raw.strip().lstrip("#").replace("**", "").strip())
        bullet = BULLET.match(line)
        if pieces and line and not bullet and _continues(pieces[-1], line, indented=bulleted and raw[0].isspace()):
            pieces.append(line if has_han(line[:1]) else f" {line}")
            continue
        if pieces:
            yield "".join(pieces), bulleted
        pieces, bulleted = [line[bullet.end() if bullet else 0 :]] if line else [], bool(bullet)


def _continues(previous: str, line: str, *, indented: bool) -> bool:
    if previous.endswith((".", "。", "；", ";", ":", "：")) or words.LINK.match(line) or "@" in line:
        return False
    wrapped = word_count(previous) >= 8 and line[0].islower() and line.split()[0].islower()
    return indented or wrapped or previous.endswith((",", "，", "、", " and", " of", " with", " the", " to", " by"))


def read_resume(text: str) -> Resume:
    entries: list[Entry] = []
    sections: set[str] = set()
    section = ""
    entry: Entry | None = None
    for line, bulleted in logical_lines(text):
        if entry and len(line) <= LONGEST_HEADING and words.SUBHEADING.fullmatch(fold(line)):
            continue
        if heading := _section_named(line, bulleted=bulleted):
            section, entry = heading, None
            sections.add(heading)
        elif not bulleted and _is_header(line, in_entries=section in ("work", "projects")):
            # Text boxes and columns can leave a post under the wrong heading, or under none.
            misplaced = section in ("", "education") and _names_a_post(line)
            if section not in ("work", "projects") and not misplaced:
                entry = None
                continue
            if entry is None or entry.claims or (entry.dated and words.DATES.search(line)):
                entries.append(entry := Entry(section == "projects"))
            entry.headers.append(line)
        elif claims := _claims_in(line, bulleted=bulleted):
            if entry is None and section in ("work", "projects"):
                entries.append(entry := Entry(section == "projects"))
            if entry is not None:
                entry.add(claims, bulleted=bulleted)
    if not any(entry.claims for entry in entries):
        entries.append(Entry(claims=list(_loose_claims(text))))
    return Resume(text, entries, sections)


def _names_a_post(line: str) -> bool:
    return bool(words.JOB_TITLE.search(line) and words.DATES.search(line) and not words.SCHOOLING.search(line))


def _section_named(line: str, *, bulleted: bool) -> str:
    # Headings are sometimes numbered or marked like list items, but "• Leadership" is a skill.
    if len(line) > LONGEST_HEADING or (bulleted and not (line.isupper() or (len(line) <= 6 and has_han(line[:1])))):
        return ""
    folded = fold(line.replace("&", "and")).lstrip("0123456789一二三四五六七八九")
    return next((name for name, pattern in words.HEADINGS.items() if pattern.fullmatch(folded)), "")


def _is_header(line: str, *, in_entries: bool) -> bool:
    if label := words.LABEL.match(line):
        return in_entries and bool(words.NAMING_LABEL.search(label[1])) and word_count(line) <= LONGEST_HEADER_WORDS
    undated = words.DATES.sub("", line)
    size = word_count(words.LINK.sub("", undated))
    if undated != line:
        narrates = line[0].isalpha() and line[0].isascii() and _tells_of_work(line) and not line.istitle()
        return size <= LONGEST_HEADER_WORDS and not (narrates and not words.JOB_TITLE.search(line[:30]))
    if not in_entries or line.endswith((".", "。", "；", ";")):
        return False
    if has_han(line):
        return size <= 10 and (
            bool(words.JOB_TITLE.search(line)) or size <= 5 or not (_tells_of_work(line) or "，" in line)
        )
    tokens = words.LINK.sub("", line).split()
    return size <= LONGEST_HEADER_WORDS and sum(not token[0].islower() for token in tokens) >= 0.7 * len(tokens)


def _tells_of_work(line: str) -> bool:
    return any(pattern.search(line) for pattern in (words.ACTION, words.DUTY, words.BYSTANDING))


def _claims_in(line: str, *, bulleted: bool) -> list[str]:
    if label := words.LABEL.match(line):
        if words.LISTING_LABEL.search(label[1]) and not _tells_of_work(line[label.end() :]):
            return []
        if not bulleted:
            line = line[label.end() :]
    parts = sentences(line, edited=True) if word_count(line) > LONGEST_CLAIM_WORDS else [line]
    return [
        part.rstrip(" ;；。.")
        for part in parts
        if SHORTEST_CLAIM_WORDS <= word_count(words.LINK.sub("", part)) <= 2 * LONGEST_CLAIM_WORDS
        and not words.CLAIMED_SKILL.search(part)
    ]


def _loose_claims(text: str) -> Iterator[str]:
    """For a resume with no recognisable structure: any sentence that tells of something done."""
    for line, bulleted in logical_lines(text):
        for sentence in sentences(line, edited=True):
            if _tells_of_work(sentence) and not words.CONTACT.search(sentence) and not words.SCHOOLING.search(sentence):
                yield from _claims_in(sentence, bulleted=bulleted)


def has_figure(claim: str) -> bool:
    """Whether it counts or measures something. A year or a product's version does not."""
    undated = words.DATES.sub("", words.LINK.sub("", claim))
    versions = re.sub(r"(?<=\s)[A-Z][\w.+#]*[ ]\d+(?:\.\d+)*(?=[\s,;)]|$)", "", undated)
    return bool(words.NUMBER.search(versions) or words.FIGURE.search(undated))
