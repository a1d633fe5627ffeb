"""Chooses among the questions that everyone gets."""

from greenroom.interview.v1.stored_pb2 import PlannedQuestion
from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.bank.picking import Pick
from greenroom_interview.planning.bank.planning import planned
from greenroom_interview.planning.brief import Brief

TOPIC = "common-questions"
OPENERS = ("self-introduction", "why-this-job", "why-this-employer", "strengths", "work-style", "career-plans")
# What a recruiter asks however short the call is.
ALWAYS_SCREENED = ("why-this-job", "salary-expectation", "why-leaving", "career-plans", "weaknesses")
NEED_A_PAST_JOB = ("why-leaving", "career-gap")
LAST_IN_A_CALL = ("other-offers", "salary-expectation")


def openers(brief: Brief) -> list[PlannedQuestion]:
    """Those that were never asked, the most natural first."""
    fitting = {each.bank_id: each for each in screening(brief, 0) if each.bank_id not in brief.history.asked}
    return [fitting[name] for name in OPENERS if name in fitting]


def screening(brief: Brief, _: int) -> list[PlannedQuestion]:
    """The most usual first."""
    fitting = {
        each.id: each
        for each in load_bank(brief.language).topics[TOPIC].questions
        if each.id not in brief.history.spent and not (brief.is_starting_out and each.id in NEED_A_PAST_JOB)
    }
    names = (name for name in dict.fromkeys([*ALWAYS_SCREENED, *fitting]) if name in fitting)
    return [planned(Pick(fitting[name], "general", ""), brief.language) for name in names]


def place_in_a_call(question: PlannedQuestion) -> tuple[bool, bool]:
    return question.bank_id in LAST_IN_A_CALL, question.bank_id not in OPENERS[:3]
