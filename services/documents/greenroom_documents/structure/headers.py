"""Takes the lines that head a post, a project or a course apart into title, employer, place and dates."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from greenroom_common.text import careers
from greenroom_common.text.language import HAN, has_han
from greenroom_common.text.words import length
from greenroom_documents.characters import split_outside_brackets
from greenroom_documents.structure import vocabulary as words

LONGEST_NAME_WORDS = 14

_CELL_BREAK = re.compile(r"[|｜\t•·]|\s(?:at(?= [^a-z])|@)\s")
_FIELD_BREAK = re.compile(rf"\s[-–—/]+\s|——|(?<=[{HAN}）])\s(?=[{HAN}])")
_COMMA = r"(?:[,;]\s|，)(?!\s*(?:Inc|Ltd|LLC|LLP|Co|Corp|PLC|GmbH|P\.?C)\b)"
# As in "…, organised thirty events.", which follows a header on its line.
_REMARK = re.compile(r" [a-z]{4,20}\.$")
_BRACKETS = {"(": ")", "（": "）"}


@dataclass(frozen=True)
class Name:
    text: str
    line: int
    cell: int


@dataclass
class Header:
    names: list[Name]
    dates: str = ""
    place: str = ""
    dated_line: int = -1

    @classmethod
    def of(cls, lines: Sequence[str]) -> "Header":
        header = cls([])
        for number, line in enumerate(lines):
            line = words.DURATION.sub("|", careers.LINK.sub("|", _unlabelled(line)))
            found = [dates[0] for dates in careers.DATES.finditer(line)]
            if found and not header.dates:
                header.dates, header.dated_line = " ".join(max(found, key=len).split()), number
            for at, cell in enumerate(_CELL_BREAK.split(careers.DATES.sub("|", line))):
                for field in _FIELD_BREAK.split(cell):
                    field, place = _without_place(_trimmed(field))
                    header.place = header.place or place
                    header.names += (Name(name, number, at) for name in _names(field))
        return header

    def title(self) -> Name | None:
        """The name that is most plainly a job's. "Lead" does not make one of "Lead Bank Ltd"."""
        titles = [name for name in self.names if words.JOB_TITLE.search(name.text)]
        return next((name for name in titles if not _ends_as(words.ORGANISATION, name.text)), None)

    def post(self, *, title_leads: bool | None) -> tuple[str, str]:
        """Its title and employer. Where no word tells them apart, they stand as in the resume's other posts."""
        title = self.title()
        others = [name for name in self.names if name != title]
        employer = next((name for name in others if _ends_as(words.ORGANISATION, name.text)), None)
        if title is None and len(others) > (employer is not None) and (employer or len(others) > 1):
            leads = not has_han(others[0].text) if title_leads is None else title_leads
            title = next(name for name in others if name != employer) if employer else others[0 if leads else 1]
            others.remove(title)
        if title and not employer:
            # In "Manager, Data Platform" above or beside "Acme", the words after the comma are no employer.
            others = [name for name in others if not words.JOB_TITLE.search(name.text)] or others
            apart = [name for name in others if (name.line, name.cell) != (title.line, title.cell)]
            employer = next((name for name in apart if name.line <= title.line or name.line != self.dated_line), None)
        employer = employer or next(iter(others), None)
        return title.text if title else "", employer.text if employer else ""

    def course(self) -> tuple[str, str]:
        """What was studied, and where."""
        schools = [name for name in self.names if words.SCHOOL.search(name.text)]
        school = next(iter(schools or [name for name in self.names if not words.DEGREE.search(name.text)]), None)
        lines = {name.line for name in self.names if name != school and words.DEGREE.search(name.text)}
        studied = [name for name in self.names if name != school and (name.line in lines or not lines)]
        if school and not has_han(school.text):
            # In "BSc, Tarn University, Mohali", what follows the school is its address.
            before = self.names[: self.names.index(school)]
            if any(name.line == school.line for name in before):
                studied = [name for name in studied if name in before or words.DEGREE.search(name.text)]
        return ", ".join(name.text for name in studied[:3]), school.text if school else ""


def _unlabelled(line: str) -> str:
    label = words.LABEL.match(line)
    is_known = label and (words.NAMING_LABEL.search(label[1]) or words.LISTING_LABEL.search(label[1]))
    return line[label.end() :] if label and is_known and length(label[1]) <= 3 else line


def ends_with(pattern: re.Pattern[str], name: str) -> bool:
    return any(found.end() == len(name) for found in pattern.finditer(name))


def _ends_as(pattern: re.Pattern[str], name: str) -> bool:
    """Whether the pattern names what it is: "Hospital" does in "City Hospital", and not in "Hospital Porter"."""
    last = max((found.end() for found in pattern.finditer(name)), default=0)
    return bool(last) and not any(found.end() > last for found in words.JOB_TITLE.finditer(name))


def _without_place(field: str) -> tuple[str, str]:
    if words.WHOLE_PLACE.fullmatch(field):
        return "", field
    if not (region := words.REGION.search(field)):
        return field, ""
    before = field[: region.start()]
    rest, comma, town = before.rpartition(", ")
    if words.JOB_TITLE.search(town) or ends_with(words.ORGANISATION, town) or len(town.split()) > 3:
        # The gap between a name and its town has been lost, or no town is given.
        found = words.TOWN.search(town)
        is_town = found and not (words.JOB_TITLE.search(found[0]) or words.ORGANISATION.search(found[0]))
        rest, town = (rest + comma + town[: found.start()], found[0]) if found and is_town else (before, "")
    return _trimmed(rest), (town + region[0]).strip(", ")


def _names(field: str) -> Iterator[str]:
    for name in map(_trimmed, split_outside_brackets(field, _COMMA)):
        is_name = any(map(str.isalpha, name)) and not (words.TERMS.fullmatch(name) or careers.CONTACT.search(name))
        is_remark = _REMARK.search(name) and not words.ORGANISATION.search(name)
        if is_name and length(name) <= LONGEST_NAME_WORDS and not is_remark:
            yield re.sub(r"^[全兼]职 ", "", name)


def _trimmed(text: str) -> str:
    """Without stray marks at its ends. A bracket goes only if it has lost its partner."""
    text = text.strip(" -–—•·,，:：")
    for opening, closing in _BRACKETS.items():
        if text.count(opening) > text.count(closing):
            text = text.rpartition(opening)[0] or text[1:]
        elif text.count(opening) < text.count(closing):
            text = text.replace(closing, "", 1)
    return text.strip(" -–—,，")
