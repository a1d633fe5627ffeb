"""Sets aside what is not an answer: keyword lists, the question repeated, and words aimed at the grader."""

import re
from dataclasses import dataclass, field
from enum import Enum
from itertools import groupby

from greenroom_common.text.words import clean
from greenroom_interview.scoring.light import words
from greenroom_interview.scoring.light.conflicts import negation
from greenroom_interview.scoring.light.keywords import has_lead_in, is_dense, keyword_runs
from greenroom_interview.scoring.light.lexicon import phrases, word_list
from greenroom_interview.scoring.light.passages import Passage, clauses, part_of, split

_AIMED_AT_GRADER = phrases("aimed_at_grader")
_DOES_NOT_KNOW = phrases("does_not_know")
_ASKS_FOR_LIST = phrases("asks_for_list")
_ABOUT_ASKING = words.terms(" ".join(word_list("about_asking")))
_YES_OR_NO = re.compile(r"(yes|no)\b|是的|对的|不是", re.IGNORECASE)
_GUESS = re.compile(
    r"(is|are|do|does|can|could|would|should|maybe|perhaps)\b.*\?$|(?=.*\?$).*(吗\?$|是不是)", re.IGNORECASE
)
_QUESTION = re.compile(
    r"(what|why|how|when|which|who|where|is|are|does|do|can|could|would|should)\b.*\?$|(?=.*\?$).*(什么|如何|怎么|怎样|哪|吗|呢)",
    re.IGNORECASE,
)


class Excluded(Enum):
    KEYWORDS = "keywords"
    ECHO = "echo"
    INSTRUCTION = "instruction"


@dataclass
class Screened:
    claims: list[Passage] = field(default_factory=list)
    """What may earn credit, in order and without repeats."""
    lists: list[set[Passage]] = field(default_factory=list)
    """Groups of claims that name things without explaining them, such as "The layers are A, B, C and D"."""
    excluded: set[Excluded] = field(default_factory=set)


def screen(answer: str, *, prompts: list[str], subject_matter: str) -> Screened:
    """`prompts` is what the candidate was shown, the question first; `subject_matter`, what a good answer says."""
    prompts = [clean(prompt) for prompt in prompts]
    shown = [passage for prompt in prompts for passage in [Passage(prompt), *split(prompt)]]
    lists_wanted = _ASKS_FOR_LIST.search(prompts[0]) is not None
    # A question about grading, or about prompt injection, needs these very words.
    about_grading = _AIMED_AT_GRADER.search(clean(f"{prompts[0]} {subject_matter}")) is not None
    result = Screened()
    kept: dict[str, Passage] = {}
    dropped: set[Passage] = set()
    for passage in split(answer):
        if not about_grading and _AIMED_AT_GRADER.search(passage.text):
            result.excluded.add(Excluded.INSTRUCTION)
        elif _echoes(passage, shown):
            result.excluded.add(Excluded.ECHO)
        else:
            for part in _without_doubts(passage):
                kept.setdefault(part.text.lower(), part)
    claims = list(kept.values())
    whole = _length(claims)
    for run in [] if lists_wanted else keyword_runs(claims, words.terms(clean(f"{prompts[0]} {subject_matter}"))):
        # A few terse lines among sentences are a way of writing, not a way of cheating.
        minor = _length(run) < 0.4 * whole
        result.lists.append({passage for passage in run if minor or has_lead_in(passage)})
        dropped.update(set(run) - result.lists[-1])
    result.claims = [passage for passage in claims if passage not in dropped]
    result.lists.extend({passage} for passage in result.claims if is_dense(passage) and not lists_wanted)
    # "Is it cached? Is it sorted?" guesses at points without making them.
    result.lists.append({passage for passage in result.claims if _GUESS.match(passage.text)})
    if dropped:
        result.excluded.add(Excluded.KEYWORDS)
    return result


def _length(passages: list[Passage]) -> float:
    return sum(passage.length for passage in passages)


def _echoes(passage: Passage, shown: list[Passage]) -> bool:
    own = passage.terms - _ABOUT_ASKING
    if _QUESTION.match(passage.text):
        return any(words.share(own, prompt.terms) >= 0.5 for prompt in shown)
    # "B is faster" answers "Which is faster, A or B?" in the question's own words, but leaves some out.
    return any(
        words.share(prompt.terms, passage.terms) >= 0.8
        and words.share(own, prompt.terms) >= 0.9
        and not negation(prompt.text, passage.text)
        and not _YES_OR_NO.match(passage.text)
        for prompt in shown
    )


def _without_doubts(passage: Passage) -> list[Passage]:
    """Drops clauses such as "I forget how locks work", which name a point without making it."""
    if not _DOES_NOT_KNOW.search(passage.text):
        return [passage]
    groups = groupby(clauses(passage), key=lambda clause: bool(_DOES_NOT_KNOW.search(clause.text)))
    parts = [part_of(passage, list(group)) for doubted, group in groups if not doubted]
    return [part for part in parts if part.terms]
