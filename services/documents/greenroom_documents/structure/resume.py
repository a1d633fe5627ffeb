"""Reads a resume into its posts, projects, education and skills."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from greenroom_common.text import careers
from greenroom_common.text.language import has_han
from greenroom_common.text.sentences import sentences
from greenroom_common.text.words import fold, length
from greenroom_documents.characters import split_outside_brackets
from greenroom_documents.parts import BOLD, Block, Entry, Structure
from greenroom_documents.structure import vocabulary as words
from greenroom_documents.structure.career import career_level, named_role
from greenroom_documents.structure.headers import Header, ends_with
from greenroom_documents.structure.lines import Line, lines_of

SHORTEST_CLAIM_WORDS = 4
LONGEST_HEADING = 60
LONGEST_HEADER_WORDS = 20
# A paragraph longer than this is taken a sentence at a time.
LONGEST_CLAIM_WORDS = 60

_WORK = ("work", "projects")
_PERIOD = re.compile(r"[-–—~～至今现]|\b(?:to|since|from|present|now|current)\b", re.IGNORECASE)
_LIST_BREAK = r"[,;|•·，；、\t]"


@dataclass
class _Draft:
    """A run of header lines, and the claims below it."""

    section: str
    headers: list[str] = field(default_factory=list)
    claims: list[str] = field(default_factory=list)
    blurbs: list[str] = field(default_factory=list)
    """Opening lines with no bullet that tell of no work. Above bullets, they describe the employer."""
    has_bullets: bool = False
    is_listed: bool = False
    """Whether its header is itself an item of a list."""
    levels: set[int] = field(default_factory=set)

    def add(self, claims: list[str], *, is_bulleted: bool) -> None:
        self.has_bullets |= is_bulleted
        for claim in claims:
            is_blurb = not (is_bulleted or self.claims or careers.tells_of_work(claim) or careers.has_figure(claim))
            (self.blurbs if is_blurb else self.claims).append(claim)

    def entries(self) -> Iterator[tuple[list[str], list[str]]]:
        """Several dates in one run are several posts, each with as many lines above its date as the first has."""
        dated = [at for at, header in enumerate(self.headers) if careers.DATES.search(header)]
        starts = [0, *(max(above + 1, at - dated[0]) for above, at in pairwise(dated))]
        for start, end in pairwise(starts):
            yield self.headers[start:end], []
        yield self.headers[starts[-1] :], self.claims if self.has_bullets else self.blurbs + self.claims


def read_resume(blocks: Iterable[Block]) -> Structure:
    lines = [line for line in lines_of(blocks) if not _is_furniture(line)]
    resume = Structure()
    drafts: list[_Draft] = []
    draft: _Draft | None = None
    section, heading, opening, lists_next = "", None, len(lines), False
    for at, line in enumerate(lines):
        named = _section_named(line) or ("other" if draft and _is_like(heading, lines[at : at + 4], draft) else "")
        repeats_section = named == section and line.is_bulleted and line.text.endswith((":", "："))
        if draft and ((named and repeats_section) or _is_subheading(line, named, heading)):
            lists_next = named == "skills"
        elif named:
            section, draft, heading, opening, lists_next = named, None, line, min(opening, at), False
        elif section == "skills" or lists_next or _names_skills(line, section):
            resume.skills += _skills_in(line, lines[at + 1 : at + 2])
            lists_next = False
        elif _is_header(line, section) or (section == "projects" and _names_listed_project(line, draft)):
            # Text boxes and columns can leave a post under the wrong heading, or under none.
            kind = section if section in _WORK else _kind_of(line, section)
            if not kind:
                draft = draft if draft and not draft.claims and section != "other" else None
            elif draft is None or draft.claims or draft.blurbs or draft.section != kind:
                drafts.append(draft := _Draft(kind, is_listed=line.is_bulleted))
            if draft:
                draft.headers.append(line.spaced)
                draft.levels.add(line.level)
        elif claims := _claims_in(line):
            if draft is None and section in _WORK:
                drafts.append(draft := _Draft(section))
            if draft:
                draft.add(claims, is_bulleted=line.is_bulleted)
    resume.skills = list(dict.fromkeys(resume.skills))
    resume.posts = _posts([entry for draft in drafts if draft.section == "work" for entry in draft.entries()])
    for draft in drafts:
        for headers, claims in draft.entries() if draft.section != "work" else ():
            header = Header.of(headers)
            if draft.section == "projects":
                resume.projects.append(Entry(_project_name(header), "", header.dates, header.place, claims))
            elif header.names:
                resume.education.append(Entry(*header.course(), header.dates, header.place))
    if not any(entry.claims for entry in resume.posts + resume.projects) and (loose := list(_loose_claims(lines))):
        resume.posts.append(Entry(claims=loose))
    headline = named_role(lines, opening)
    resume.title = headline or next((post.title for post in resume.posts if post.title), "")
    resume.level = career_level(headline, resume.posts, has_studied=bool(resume.education))
    return resume


def _posts(entries: list[tuple[list[str], list[str]]]) -> list[Entry]:
    headers = [Header.of(lines) for lines, _ in entries]
    orders = [header.title() == header.names[0] for header in headers if header.title() and len(header.names) > 1]
    title_leads = 2 * sum(orders) >= len(orders) if orders else None
    posts: list[Entry] = []
    shared = ""
    for header, (_, claims) in zip(headers, entries, strict=True):
        title, employer = header.post(title_leads=title_leads)
        if shared and not (title or header.dates or words.ORGANISATION.search(employer)):
            title, employer = employer, ""  # A project at that employer.
        if employer:
            # An employer on a line of its own, above the title, also heads the titles that follow.
            first = [name.text for name in header.names if name.line == header.names[0].line]
            shared = employer if first == [employer] else ""
        elif title and shared:
            employer = shared
            if not posts[-1].title and not posts[-1].claims:
                posts.pop()
        # With one date and nothing else to show for it, it is more often a prize or a talk.
        if claims or header.title() or (employer and _PERIOD.search(header.dates)):
            posts.append(Entry(title, employer, header.dates, header.place, claims))
    return posts


def _project_name(header: Header) -> str:
    return next((name.text for name in header.names if name != header.title() or len(header.names) == 1), "")


def _is_furniture(line: Line) -> bool:
    """A rule, a stray mark, or the row that names the columns of a table of posts."""
    return not any(map(str.isalnum, words.NAMING_LABEL.sub("", line.text) if "|" in line.text else line.text))


def _names_listed_project(line: Line, draft: _Draft | None) -> bool:
    """Such as "• Online shop:" above its own bullets. Under a project's heading, such a line only divides it."""
    label = words.LABEL.fullmatch(line.text)
    if not (label and line.is_bulleted) or (draft and not draft.is_listed):
        return False
    return not words.LISTING_LABEL.search(label[1])


def _section_named(line: Line) -> str:
    text = line.text
    # Headings are sometimes numbered or marked like list items, but "• Leadership" is a skill.
    if len(text) > LONGEST_HEADING or (line.is_bulleted and not (text.isupper() or (len(text) <= 6 and has_han(text)))):
        return ""
    if re.search(r"[:：]\s*\S", text) or careers.DATES.search(text):
        return ""
    folded = fold(re.sub(r"&|/(?= ?[A-Za-z])", "and", text)).lstrip("0123456789一二三四五六七八九")
    return next((name for name, pattern in words.HEADINGS.items() if pattern.fullmatch(folded)), "")


def _is_like(heading: Line | None, lines: list[Line], draft: _Draft) -> bool:
    """Whether the first line is set like the heading and unlike the entries, and so starts an unknown section."""
    line = lines[0]
    if not (heading and draft.claims and 0 < line.level <= heading.level < 3) or line.level in draft.levels:
        return False
    is_named = words.JOB_TITLE.search(line.text) or words.ORGANISATION.search(line.text)
    return not is_named and not any(careers.DATES.search(each.text) for each in lines)


def _is_subheading(line: Line, named: str, heading: Line | None) -> bool:
    """Such as "Achievements" or "Tech stack:", which divide one post and start no section."""
    if len(line.text) <= LONGEST_HEADING and words.SUBHEADING.fullmatch(fold(line.text)) and _is_bare(line):
        return True
    if named != "skills" or heading is None or not words.STACK.fullmatch(fold(line.text)):
        return False
    has_colon, heading_has_colon = (each.text.endswith((":", "：")) for each in (line, heading))
    return (has_colon and not heading_has_colon) or 0 < heading.level < (line.level or BOLD)


def _is_bare(line: Line) -> bool:
    return not re.search(r"[:：]\s*\S", line.text)


def _kind_of(line: Line, section: str) -> str:
    is_dated, text = careers.DATES.search(line.text), line.text
    is_study = words.DEGREE.search(text) or (section == "education" and words.SCHOOL.search(text))
    if section != "other" and is_dated and words.JOB_TITLE.search(text) and not is_study:
        return "work"
    is_course = words.DEGREE.search(text) and (is_dated or words.SCHOOL.search(text))
    return "education" if section == "education" or is_course else ""


def _is_header(line: Line, section: str) -> bool:
    text = careers.LINK.sub("", line.text)
    if (label := words.LABEL.match(text)) and not _is_part_of_name(label, line):
        return section in _WORK and bool(words.NAMING_LABEL.search(label[1])) and length(text) <= LONGEST_HEADER_WORDS
    undated = careers.DATES.sub("", text)
    size, is_dated = length(undated), undated != text
    if size > LONGEST_HEADER_WORDS:
        return False
    tokens = [token for token in undated.split() if token[0].isalpha() and token not in words.SMALL_WORDS]
    is_capitalised = sum(not token[0].islower() for token in tokens) >= 0.7 * len(tokens)
    if line.is_bulleted and section == "education" and words.DEGREE.match(text):
        return True
    if line.is_bulleted:
        is_named = words.JOB_TITLE.search(text) or words.SCHOOL.search(text) or re.search(r"[\t|｜]", line.spaced)
        return is_dated and is_capitalised and bool(is_named) and not careers.ACTION.match(text)
    if is_dated:
        narrates = text[0].isascii() and text[0].isalpha() and careers.tells_of_work(text) and not is_capitalised
        return not (narrates and not words.JOB_TITLE.search(text[:30])) and not text.endswith(("。", "；"))
    if text.endswith((".", "。", "；", ";")) and not re.search(r"\b(Inc|Ltd|Co|Corp)\.$", text):
        return False
    if section not in (*_WORK, "education"):
        return bool(words.DEGREE.search(text) and words.SCHOOL.search(text)) and is_capitalised and "，" not in text
    if line.level:
        return True
    if has_han(text):
        is_told = careers.tells_of_work(text) or "，" in text
        is_title = ends_with(words.JOB_TITLE, text) and "，" not in text
        return size <= 13 and (not is_told or (size <= 7 and not careers.DUTY.search(text)) or is_title)
    return is_capitalised or not tokens


def _is_part_of_name(label: re.Match[str], line: Line) -> bool:
    """Whether the words before a colon are a header's dates or a project's short name, and so no label."""
    if words.LISTING_LABEL.search(label[1]):
        return False
    if 0 < line.level < BOLD or careers.DATES.fullmatch(label[1].strip()):
        return True
    dates = careers.DATES.search(line.text)
    is_known = words.NAMING_LABEL.search(label[1]) or words.SUBHEADING.fullmatch(fold(label[1]))
    return bool(dates and _PERIOD.search(dates[0]) and not (is_known or line.is_bulleted or has_han(line.text)))


def _names_skills(line: Line, section: str) -> bool:
    label = words.LABEL.match(line.text)
    is_own = label and (section != "other" or "keywords" not in label[1].lower())
    return bool(label and is_own and words.SKILLS_LABEL.search(label[1]) and _lists(line))


def _lists(line: Line) -> bool:
    return not careers.tells_of_work(words.LABEL.sub("", line.text, 1))


def _skills_in(line: Line, below: list[Line]) -> list[str]:
    if line.level and below and not below[0].level:
        return []  # The name of a group of skills.
    text = words.LABEL.sub("", line.spaced, 1).rstrip("。.;；")
    items = [
        item.strip().removeprefix("and ")
        for item in split_outside_brackets(text, _LIST_BREAK)
        if any(map(str.isalpha, item))
    ]
    return items if all(length(item) <= 6 for item in items) else [text.replace("\t", " ")]


def _claims_in(line: Line) -> list[str]:
    text = line.text
    if label := words.LABEL.match(text):
        if words.LISTING_LABEL.search(label[1]) and _lists(line):
            return []
        if not line.is_bulleted:
            text = text[label.end() :]
    parts = sentences(text, edited=True) if length(text) > LONGEST_CLAIM_WORDS else [text]
    return [
        part.rstrip(" ;；。.")
        for part in parts
        if length(careers.LINK.sub("", part)) >= SHORTEST_CLAIM_WORDS - line.is_bulleted
        and not words.CLAIMED_SKILL.search(part)
    ]


def _loose_claims(lines: list[Line]) -> Iterator[str]:
    """For a resume with no recognisable structure: any sentence that tells of something done."""
    for line in lines:
        for sentence in sentences(line.text, edited=True):
            is_aside = careers.CONTACT.search(sentence) or words.DEGREE.search(sentence)
            if careers.tells_of_work(sentence) and not is_aside and not _is_header(line, "other"):
                yield from _claims_in(Line(sentence, sentence, line.is_bulleted, 0))
