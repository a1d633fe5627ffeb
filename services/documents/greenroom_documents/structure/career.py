"""The role that a resume or an advert names, and how senior it is."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime

from greenroom_common.text import careers
from greenroom_common.text.language import has_han
from greenroom_common.text.words import length
from greenroom_documents.parts import Entry
from greenroom_documents.structure import vocabulary as words
from greenroom_documents.structure.headers import Header
from greenroom_documents.structure.lines import Line

LINES_THAT_MAY_NAME_THE_ROLE = 4
MID_YEARS, SENIOR_YEARS = 2, 8
# Adverts ask for less than a career: "5+ years" is how they describe a senior post.
ADVERT_SENIOR_YEARS = 5

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DATE = re.compile(
    r"(?:([a-z]{3})[a-z]{0,6}\.?,? |(?<!\d)(\d\d?)[./])?((?:19|20)\d\d)(?:\s?[./年-]\s?(\d\d?)(?![\d/]))?",
    re.IGNORECASE,
)
_STILL_THERE = re.compile(r"present|now|current|date|since|今|现在", re.IGNORECASE)
_YEARS_ASKED = re.compile(r"(?<!\d)(\d\d?) ?(?:\+|(?:[-–~到至]|to) ?\d\d?)? ?(?:years?|yrs|年)", re.IGNORECASE)


def named_role(lines: Sequence[Line], opening: int) -> str:
    """The role that is sought or offered, or the one that stands under the candidate's name."""
    for line in lines:
        if wanted := words.WANTED_ROLE.search(line.spaced):
            return wanted[1].strip()
    for line in lines[: min(opening, LINES_THAT_MAY_NAME_THE_ROLE)]:
        title = None if line.is_bulleted or length(line.text) > 14 else Header.of([line.spaced]).title()
        if title and not words.DEGREE.search(title.text) and not _is_sentence(title.text):
            return title.text
    return ""


def _is_sentence(text: str) -> bool:
    """A Chinese title ends with the job, or with a few words on its field."""
    after = words.JOB_TITLE.split(re.split(r"[(（/-]", text)[0])[1:]
    return text.endswith((".", "。")) or any(has_han(rest) and length(rest) > 4 for rest in after[-1:])


def level_named(title: str) -> str:
    is_senior, is_junior = words.SENIOR.search(title), words.JUNIOR.search(title)
    return "JUNIOR" if is_junior else "SENIOR" if is_senior else ""


def career_level(headline: str, posts: Sequence[Entry], *, has_studied: bool) -> str:
    """From the years worked and from the headline and the latest title. Empty where the resume does not say."""
    spans = [(span, post) for post in posts if (span := _span(post.dates))]
    months = {month for span, post in spans if not words.TRAINEE.search(post.title) for month in span}
    latest = max(spans, key=lambda each: each[0].stop)[1].title if spans else "".join(p.title for p in posts[:1])
    named, years = level_named(headline) or level_named(latest), len(months) / 12
    if named == "SENIOR" and not (spans and years < MID_YEARS and not words.SENIOR.search(headline)):
        return named
    if named == "JUNIOR" and (words.JUNIOR.search(headline) or years < SENIOR_YEARS):
        return named
    if spans:
        return "SENIOR" if years >= SENIOR_YEARS else "MID" if years >= MID_YEARS else "JUNIOR"
    return "JUNIOR" if has_studied and not posts else ""


def advert_level(title: str, demands: Sequence[str]) -> str:
    years = [
        int(found[1]) for line in demands if re.search("experience|经验", line) for found in _YEARS_ASKED.finditer(line)
    ]
    if (named := level_named(title)) or not years:
        return named
    return "SENIOR" if max(years) >= ADVERT_SENIOR_YEARS else "MID" if max(years) >= MID_YEARS else "JUNIOR"


def _span(dates: str) -> range:
    """In months since the year 0. A bare year counts from its middle."""
    months = []
    for name, before, year, after in _DATE.findall(dates if careers.DATES.search(dates) else ""):
        month = _MONTHS.index(name.lower()) + 1 if name.lower() in _MONTHS else int(before or after or 6)
        months.append(12 * int(year) + (month if month <= 12 else 6))
        if month > 12:  # As in "2019-23".
            months.append(12 * (int(year) // 100 * 100 + month) + 6)
    today = datetime.now(UTC)
    now = 12 * today.year + today.month
    return range(months[0], now + 1 if _STILL_THERE.search(dates) else min(now, months[-1]) + 1) if months else range(0)
