"""Puts together an interview from the candidate's own work, the advert and the bank."""

from greenroom.interview.v1 import turn_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.planning.brief import Brief, Plan
from greenroom_interview.planning.builtin import questions


def plan(brief: Brief, count: int) -> Plan:
    """Half of the questions are about the resume and a quarter about the advert, less what the bank draws from it.

    Where the bank does not know the profession, those two take over all but its behavioural quarter.
    """
    own, asked_for = questions.about_resume(brief, count), questions.about_advert(brief, count)
    known = [each for each in brief.from_bank(count) if each.kind == scoring_pb2.QUESTION_KIND_TECHNICAL]
    own_count = min(len(own), (count + 1) // 2)
    bank_reads_advert = any(each.source.origin == turn_pb2.ORIGIN_JOB for each in known)
    advert_count = min(len(asked_for), count - own_count, (count + 2) // (8 if bank_reads_advert else 4))
    room = count - own_count - advert_count
    unfilled = max(0, room - len(known) - max(1, count // 4))
    more_own = min(unfilled, len(own) - own_count)
    own_count, advert_count = own_count + more_own, min(len(asked_for), advert_count + unfilled - more_own)
    from_bank = brief.from_bank(count - own_count - advert_count)
    technical = [each for each in from_bank if each.kind == scoring_pb2.QUESTION_KIND_TECHNICAL]
    behavioural = [each for each in from_bank if each.kind != scoring_pb2.QUESTION_KIND_TECHNICAL]
    chosen = [*own[:own_count], *technical, *asked_for[:advert_count], *behavioural]
    # The bank runs short once its fitting questions are mastered.
    chosen += [*own[own_count:], *asked_for[advert_count:]][: count - len(chosen)]
    return Plan(chosen, brief.role.title or brief.career.title)
