"""Puts together an interview of some format from the candidate's own work, the advert, the bank and the occupation."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain, islice

from greenroom.interview.v1 import turn_pb2
from greenroom.interview.v1.stored_pb2 import PlannedQuestion
from greenroom_interview.planning.brief import Brief, Plan
from greenroom_interview.planning.builtin import common, questions
from greenroom_interview.planning.occupations.questions import about_the_job

Supply = Callable[[Brief, int], Iterable[PlannedQuestion]]

# At most one question in this many is one that was asked before and is due for review.
REPEAT_EVERY = 4
# A shorter interview is a drill, and has no time for introductions.
OPENER_FROM = 5


def _knowledge(brief: Brief, count: int) -> Iterable[PlannedQuestion]:
    """Questions with checked key points come before those with none."""
    has_job = bool(brief.advert or brief.job_title)
    return chain(
        brief.from_bank(count, "technical"), about_the_job(brief.occupation, brief.language) if has_job else ()
    )


def _stories(brief: Brief, count: int) -> Iterable[PlannedQuestion]:
    return brief.from_bank(count, "behavioural")


# Each format's supplies in the order of asking, with their shares of the places.
FORMATS: Mapping[int, Mapping[Supply, float]] = {
    turn_pb2.INTERVIEW_FORMAT_MIXED: {
        questions.about_resume: 3,
        _knowledge: 3,
        questions.about_advert: 1,
        _stories: 1.5,
    },
    turn_pb2.INTERVIEW_FORMAT_SCREENING: {questions.about_resume: 1, questions.about_advert: 1, common.screening: 5},
    turn_pb2.INTERVIEW_FORMAT_BEHAVIOURAL: {_stories: 4, questions.about_advert: 1},
    turn_pb2.INTERVIEW_FORMAT_DEEP_DIVE: {questions.in_depth: 1},
    turn_pb2.INTERVIEW_FORMAT_KNOWLEDGE: {_knowledge: 1},
}


def plan(brief: Brief, count: int) -> Plan:
    """It has fewer than `count` questions if no more fit the format."""
    chosen = common.openers(brief)[:1] if has_opener(brief, count) else []
    shares = FORMATS[brief.format]
    # Twice as many leaves enough once the repeats are thinned.
    supplies = {supply: list(islice(_unspent(supply(brief, 2 * count), brief), 2 * count)) for supply in shares}
    taken: dict[Supply, list[PlannedQuestion]] = {supply: [] for supply in shares}
    texts, repeats_left = {each.text for each in chosen}, max(1, count // REPEAT_EVERY)
    while len(texts) < count and any(supplies.values()):
        # Sainte-Laguë's method keeps to the shares at any length.
        supply = max(filter(supplies.get, shares), key=lambda each: shares[each] / (2 * len(taken[each]) + 1))
        question = supplies[supply].pop(0)
        is_repeat = _name(question) in brief.history.due_questions
        if question.text not in texts and (repeats_left or not is_repeat):
            taken[supply].append(question)
            texts.add(question.text)
            repeats_left -= is_repeat
    if common.screening in taken:
        taken[common.screening].sort(key=common.place_in_a_call)
    return Plan([*chosen, *chain.from_iterable(taken.values())], brief.role.title or brief.career.title)


def has_opener(brief: Brief, count: int) -> bool:
    if brief.format == turn_pb2.INTERVIEW_FORMAT_MIXED:
        return count >= OPENER_FROM
    return brief.format == turn_pb2.INTERVIEW_FORMAT_SCREENING


def _unspent(supplied: Iterable[PlannedQuestion], brief: Brief) -> Iterable[PlannedQuestion]:
    return (each for each in supplied if _name(each) not in brief.history.spent)


def _name(question: PlannedQuestion) -> str:
    return question.bank_id or question.text
