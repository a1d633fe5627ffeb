"""Works out which topics a resume or an advert calls for."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator

from greenroom_common.text.sentences import sentences
from greenroom_interview.planning.bank.model import EVERY_PROFESSION, Bank, Topic

# Evidence for a profession is counted in distinct terms.
FIRST_TITLE_WEIGHT = 6
LATER_TITLE_WEIGHT = 4
LEAST_EVIDENCE = 4
# A marketer who lists SQL and Python is still a marketer: a profession needs this share of the best one's evidence.
LEAST_SHARE = 0.6
LONGEST_LINE = 200

_WORKED_WITH = re.compile(r"(?:\b(?:with|alongside)\b|配合|对接|协同|协调|(?<!参)与)[^\n,.;，。；]{0,20}\Z")
_CLAUSE_END = re.compile(r"[,;|，；、]")


class Mentions:
    """Finds terms in a text as whole words, whatever their case, width, hyphens or spacing."""

    def __init__(self, text: str) -> None:
        self._lines = [sentence for line in text.splitlines() for sentence in sentences(line, edited=True)]
        self._text = "\n".join(map(_plain, self._lines))
        self._places: dict[str, int | None] = {}

    def among(self, terms: Iterable[str]) -> list[str]:
        return [term for term in terms if self._place(term) is not None]

    def line_with(self, term: str) -> str:
        """The sentence that first holds a term, or only its clause if that is long."""
        line = self._lines[self._text.count("\n", 0, self._place(term))]
        if len(line) > LONGEST_LINE:
            pattern = _whole_word(_plain(term))
            line = next((clause for clause in _CLAUSE_END.split(line) if pattern.search(_plain(clause))), line).strip()
        return line if len(line) <= LONGEST_LINE else term

    def posts(self, titles: Iterable[str]) -> list[int]:
        """Where job titles stand, other than those of people whom someone worked with."""
        places = (found.start() for title in self.among(titles) for found in self._matches(title))
        return [place for place in places if not _WORKED_WITH.search(self._text, max(0, place - 30), place)]

    def count(self, terms: Iterable[str]) -> int:
        return sum(1 for term in self.among(terms) for _ in self._matches(term))

    def _matches(self, term: str) -> Iterator[re.Match[str]]:
        return _whole_word(_plain(term)).finditer(self._text)

    def _place(self, term: str) -> int | None:
        if term not in self._places:
            found = next(self._matches(term), None) if _plain(term) in self._text else None
            self._places[term] = found.start() if found else None
        return self._places[term]


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("-", " ").split())


def _whole_word(term: str) -> re.Pattern[str]:
    # Chinese has no spaces, so only a Latin edge needs a boundary. A version may follow, as in "vue3".
    before = "(?<![a-z0-9])" if term[0].isascii() else ""
    after = "(?![a-z])" if term[-1].isascii() else ""
    return re.compile(before + re.escape(term) + after)


def professions_in(text: Mentions, bank: Bank) -> set[str]:
    """The professions that a text is mainly about; none if it is about one that the bank lacks."""
    terms: defaultdict[str, set[str]] = defaultdict(set)
    for topic in bank.topics.values():
        terms[topic.areas[0].profession].update(text.among(topic.terms))
    del terms[EVERY_PROFESSION]
    evidence = {profession: len(found) for profession, found in terms.items()}
    titles = sorted((place, area.profession) for area in bank.areas.values() for place in text.posts(area.titles))
    for rank, profession in enumerate(dict.fromkeys(profession for _, profession in titles)):
        # A later title may be a colleague's or a client's, so it counts only as far as terms bear it out.
        evidence[profession] += min(LATER_TITLE_WEIGHT, 1 + evidence[profession]) if rank else FIRST_TITLE_WEIGHT
    needed = max(LEAST_EVIDENCE, LEAST_SHARE * max(evidence.values()))
    return {profession for profession, amount in evidence.items() if amount >= needed}


def areas_for(title: str, occupation_code: str, bank: Bank) -> set[str] | None:
    """The areas, perhaps none, of an O*NET occupation. None if the job's title is one that the bank knows itself."""
    in_title = Mentions(title)
    if any(in_title.among(area.titles) for area in bank.areas.values()):
        return None
    return {area.id for area in bank.areas.values() if occupation_code.startswith(area.occupations)}


def cues_for(topic: Topic, text: Mentions, *, least_mentions: int = 1) -> list[str]:
    """What in a text speaks for a topic: its own terms, then the job titles that imply it."""
    terms = text.among(topic.terms)
    if topic.needs_mention and text.count(terms) < least_mentions:
        return []
    return terms + text.among(title for area in topic.areas for title in area.titles)[:1]


def related_topics(subject: str, bank: Bank) -> set[str]:
    """The topics with a term in a short name such as "Redis persistence"."""
    text = Mentions(subject)
    return {topic.id for topic in bank.topics.values() if text.among(topic.terms)}
