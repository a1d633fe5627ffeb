"""Writes questions about the candidate's own work and about what an advert asks for."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from greenroom.documents.v1.structure_pb2 import ResumeEntry
from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.text import careers
from greenroom_common.text.careers import has_figure
from greenroom_common.text.language import has_han
from greenroom_common.text.words import length
from greenroom_interview.planning.brief import Brief
from greenroom_interview.planning.builtin import advert
from greenroom_interview.planning.builtin import vocabulary as words
from greenroom_interview.planning.history import History
from greenroom_interview.texts import look_up, say

# What a claim keeps of its interest for each question already asked about the same post, or from the same angle.
SAME_ENTRY = 0.45
SAME_ANGLE = 0.75
# What each post keeps of the interest of the one above it, which is usually more recent.
OLDER_ENTRY = 0.92
LONGEST_SAID_WORDS = 35

_CLAUSE_END = re.compile("[,;，；]")


def angle_on(claim: str, *, in_project: bool) -> str:
    """Which kind of question suits a claim."""
    if words.HONOUR.search(claim):
        return "honour"
    if words.LEADING.search(claim):
        return "leading"
    if words.CHANGE.search(claim) and has_figure(claim):
        return "measured"
    if careers.BYSTANDING.search(claim):
        return "shared"
    if words.MAKING.search(_CLAUSE_END.split(claim)[0] if careers.DUTY.search(claim) else claim):
        return "made"
    if words.CHANGE.search(claim):
        return "improved"
    return "made" if in_project else "duty"


def name_of(entry: ResumeEntry) -> str:
    """Such as "Staff Nurse, City Hospital". Chinese puts the employer first."""
    if has_han(entry.employer + entry.title):
        return "，".join(filter(None, (entry.employer, entry.title)))
    return ", ".join(filter(None, (entry.title, entry.employer)))


def _interest(claim: str, wanted: set[str]) -> float:
    """An interviewer is drawn to figures, to work that the candidate drove, and to what the advert asks for."""
    signs = 2 * has_figure(claim) + 1.5 * bool(careers.ACTION.search(claim) and not careers.BYSTANDING.search(claim))
    signs += bool(words.CHANGE.search(claim)) + bool(words.MAKING.search(claim) or words.LEADING.search(claim))
    return (1 + signs + min(3, len(advert.terms(claim) & wanted)) * 0.7) * min(1, length(claim) / 12)


def _quoting(claim: str, post: str, language: str) -> str:
    return say(language, "question.under" if post else "question.you_wrote", name=post, claim=claim)


def _variant(line: str, wordings: list[str]) -> int:
    """The line alone decides, so that a question that comes back for review is known by its text."""
    return len(line) % len(wordings)


def _was_asked(line: str, brief: Brief) -> bool:
    """Whether an earlier question quoted this line, however it was worded, and is not due for review."""
    return any(f"“{line}”" in question for question in brief.history.spent)


def about_resume(brief: Brief, count: int) -> list[stored_pb2.PlannedQuestion]:
    """The most telling claims first, spread over posts and angles. The seed varies the choice among close ones."""
    chance, wanted = random.Random(brief.seed), advert.terms(brief.advert)
    entries = [entry for entry in (*brief.career.posts, *brief.career.projects) if entry.claims]
    post_count = sum(bool(post.claims) for post in brief.career.posts)
    candidates = {
        claim: (
            place,
            angle_on(claim, in_project=place >= post_count),
            _interest(claim, wanted) * OLDER_ENTRY**place * chance.uniform(0.7, 1),
        )
        for place, entry in enumerate(entries)
        for claim in entry.claims
        if not _was_asked(claim, brief)
    }
    asked: Counter[int | str] = Counter()

    def appeal(claim: str) -> float:
        place, angle, interest = candidates[claim]
        return interest * SAME_ENTRY ** asked[place] * SAME_ANGLE ** asked[angle]

    questions: list[stored_pb2.PlannedQuestion] = []
    while candidates and len(questions) < count:
        claim = max(candidates, key=appeal)
        place, angle, _ = candidates.pop(claim)
        name, wordings = name_of(entries[place]), look_up(brief.language, f"question.{angle}")
        questions.append(
            stored_pb2.PlannedQuestion(
                text=_quoting(claim, name, brief.language) + wordings[_variant(claim, wordings)],
                kind=scoring_pb2.QUESTION_KIND_PROJECT,
                topic=say(brief.language, "question.own_work"),
                source=turn_pb2.Source(origin=turn_pb2.ORIGIN_RESUME, quote=claim, location=name),
            )
        )
        asked.update((place, angle))
    return questions


def in_depth(brief: Brief, count: int) -> Iterator[stored_pb2.PlannedQuestion]:
    """A run of questions on each piece of work in turn. Once the resume has none left, the candidate chooses one."""
    language = brief.language
    deeper = look_up(language, "question.deeper")
    # A line that another format touched on has not been gone into.
    gone_into = frozenset(text for text in brief.history.spent if text.endswith(tuple(deeper)))
    for first in about_resume(replace(brief, history=History(mastered=gone_into)), count):
        claim = first.source.quote
        opening = _quoting(claim, first.source.location, language) + say(language, "question.from_the_start")
        for text in (opening, *(say(language, "question.staying_with", claim=claim) + each for each in deeper)):
            yield stored_pb2.PlannedQuestion(text=text, kind=first.kind, topic=first.topic, source=first.source)
    for piece in look_up(language, "question.pieces"):
        if piece["first"] not in brief.history.spent:
            for text in (piece["first"], *(piece["again"] + wording for wording in deeper)):
                yield stored_pb2.PlannedQuestion(
                    text=text,
                    kind=scoring_pb2.QUESTION_KIND_PROJECT,
                    topic=say(language, "question.own_work"),
                    source=turn_pb2.Source(origin=turn_pb2.ORIGIN_BANK),
                )


def about_advert(brief: Brief, count: int) -> list[stored_pb2.PlannedQuestion]:
    """Begins with what the resume shows least, since that is where an interviewer would probe."""
    known, chance = advert.terms(brief.resume), random.Random(brief.seed)
    sayable = (line for line in brief.role.requirements if length(line) <= LONGEST_SAID_WORDS)
    lines = sorted(sayable, key=lambda line: advert.coverage(line, known) + chance.random() / 2)
    wordings = look_up(brief.language, "question.requirement")
    return [
        stored_pb2.PlannedQuestion(
            text=say(brief.language, "question.advert_says", line=line) + wordings[_variant(line, wordings)],
            kind=scoring_pb2.QUESTION_KIND_BEHAVIOURAL,
            topic=say(brief.language, "question.the_role"),
            source=turn_pb2.Source(origin=turn_pb2.ORIGIN_JOB, quote=line),
        )
        for line in [line for line in lines if not _was_asked(line, brief)][:count]
    ]
