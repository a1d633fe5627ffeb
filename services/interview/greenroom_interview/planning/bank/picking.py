"""Chooses the questions for one interview."""

import math
import random
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from greenroom_interview.planning.bank.fit import Mentions, cues_for, professions_in
from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.bank.model import EVERY_PROFESSION, LEVELS, BankQuestion, Kind, Level, Topic

Reason = Literal["resume", "advert", "review", "general"]

ADVERT_WEIGHT = 2
DUE_WEIGHT = 2
# A language that a resume names once may be no more than a course's title.
LEAST_RESUME_MENTIONS = 2
# What a question keeps of its topic's weight, by how many levels it is from the one wanted.
LEVEL_FIT = (1.0, 0.15, 0.002)
# What a topic keeps of its weight each time it is asked about, so that an interview ranges widely.
REPEAT_FIT = 0.3


@dataclass(frozen=True)
class Pick:
    question: BankQuestion
    reason: Reason
    line: str
    """The line of the resume or advert that prompted it; empty for the other reasons."""


@dataclass(frozen=True)
class _Candidate:
    pick: Pick
    weight: float
    due: bool


def pick_questions(
    *,
    count: int,
    language: str,
    kind: Kind | None = None,
    resume: str = "",
    advert: str = "",
    level: Level = "mid",
    areas: Collection[str] | None = None,
    due_topics: Collection[str] = (),
    due_questions: Collection[str] = (),
    spent: Collection[str] = (),
    only_topics: Collection[str] = (),
    seed: str = "",
) -> list[Pick]:
    """Returns the best `count` questions of a kind, or fewer when no more fit.

    The advert decides the profession, or failing that the resume, and no question comes from another one. `areas`,
    where the job's are known, and `only_topics` override that. Fitting topics in `due_topics` get the first place and
    every second one, and no question in `spent` is asked. Equal arguments give equal questions.
    """
    bank = load_bank(language)
    in_resume, in_advert = Mentions(resume), Mentions(advert)
    if areas is None:
        wanted, held = professions_in(in_advert, bank), professions_in(in_resume, bank)
        professions = wanted & held or wanted or held
    else:
        professions = {bank.areas[area].profession for area in areas}
    nothing_to_fit = not (resume.strip() or advert.strip())
    wanted_level = LEVELS.index(level)
    chance = random.Random(seed)

    candidates = []
    for topic in bank.topics.values():
        if kind not in (None, topic.questions[0].kind):
            continue
        due = topic.id in due_topics
        reason, line, weight = _appeal(topic, in_resume, in_advert)
        if only_topics:
            fits = topic.id in only_topics
        elif topic.areas[0].profession == EVERY_PROFESSION:
            # Stories of student life are for those who are starting out, not for whoever mentors students.
            fits = not topic.needs_mention or (level == "junior" and reason != "general")
        elif due and nothing_to_fit:
            fits = True
        else:
            implied = not topic.needs_mention and any(area.id in (areas or ()) for area in topic.areas)
            fits = any(area.profession in professions for area in topic.areas) and (
                due or implied or reason != "general"
            )
        if not fits:
            continue
        for question in topic.questions:
            if question.id not in spent:
                fit = weight * LEVEL_FIT[abs(LEVELS.index(question.level) - wanted_level)] * chance.uniform(0.6, 1)
                pick = Pick(question, "review", "") if due else Pick(question, reason, line)
                candidates.append(_Candidate(pick, fit * (DUE_WEIGHT if question.id in due_questions else 1), due))
    return _best_first(candidates, count)


def _appeal(topic: Topic, resume: Mentions, advert: Mentions) -> tuple[Reason, str, float]:
    resume_cues, advert_cues = cues_for(topic, resume, least_mentions=LEAST_RESUME_MENTIONS), cues_for(topic, advert)
    weight = math.sqrt(1 + len(resume_cues) + ADVERT_WEIGHT * len(advert_cues))
    # A line that names the subject explains the question better than a job title does.
    advert_terms, resume_terms = advert.among(topic.terms), resume.among(topic.terms)
    if advert_cues and (advert_terms or not (resume_cues and resume_terms)):
        return "advert", max(map(advert.line_with, advert_terms or advert_cues), key=len), weight
    if resume_cues:
        return "resume", max(map(resume.line_with, resume_terms or resume_cues), key=len), weight
    return "general", "", weight


def _best_first(candidates: list[_Candidate], count: int) -> list[Pick]:
    asked: Counter[str] = Counter()

    def rank(candidate: _Candidate) -> tuple[bool, float]:
        repeats = asked[candidate.pick.question.topic]
        # Reviews take turns with the rest, or someone who skips would never get past their first topics.
        return not repeats and candidate.due == (len(picks) % 2 == 0), candidate.weight * REPEAT_FIT**repeats

    picks: list[Pick] = []
    while candidates and len(picks) < count:
        best = max(candidates, key=rank)
        candidates.remove(best)
        asked[best.pick.question.topic] += 1
        picks.append(best.pick)
    return picks
