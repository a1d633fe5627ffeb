"""Chooses the follow-up to ask, once the rule chain has decided on one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from greenroom.aigateway.v1 import builtin_pb2
from greenroom.interview.v1 import turn_pb2
from greenroom_interview.cases import Case, Verdict, has_checkable_points
from greenroom_interview.quotes import fold
from greenroom_interview.texts import say

LONGEST_FOLLOW_UP = 1000
# What models write in place of a question, matched with case, spaces and punctuation removed.
_NO_QUESTION = re.compile(
    r"(?:none|no|nil|null|na|false|empty|nothing|undefined|not(?:applicable|needed|necessary|required))"
    r"(?:further|more|additional)?(?:followups?)?(?:questions?)?(?:is|are)?(?:needed|necessary|required)?"
    r"|(?:暂时?|本题|此题)?(?:无|没有|否|空|不|不适用)(?:需要?|须|用|必)?(?:继续|进一步)?(?:追问|问题|提问){0,2}了?"
    r"|"
)


@dataclass(frozen=True, slots=True)
class FollowUp:
    text: str
    points: Sequence[turn_pb2.PointEvidence] = ()
    """The open points that its answer is judged on. With none, it is judged as a question of its own."""

    def key_points(self) -> list[builtin_pb2.KeyPoint]:
        return [builtin_pb2.KeyPoint(text=point.point, essential=point.essential) for point in self.points]


def is_usable(text: str, case: Case) -> bool:
    """Whether a proposal is a question at all, and one that has not been asked."""
    if len(text) > LONGEST_FOLLOW_UP or _NO_QUESTION.fullmatch(folded := fold(text)):
        return False
    return all(fold(asked) != folded for asked in (case.asked, *(turn.question for turn in case.earlier)))


def choose(case: Case, verdict: Verdict, still_open: Sequence[turn_pb2.PointEvidence]) -> FollowUp | None:
    """The best follow-up that needs no further model call."""
    return next((each for each in _candidates(case, verdict, still_open) if is_usable(each.text, case)), None)


def _candidates(case: Case, verdict: Verdict, still_open: Sequence[turn_pb2.PointEvidence]) -> Iterator[FollowUp]:
    proposal = verdict.proposal.strip()
    proposed_points = [point for point in still_open if point.point in verdict.proposal_points]
    if verdict.by_model:
        yield FollowUp(proposal, proposed_points)
    elif has_checkable_points(case.question):
        yield from _written_in_advance(case, still_open)
        if proposed_points:
            yield FollowUp(proposal, proposed_points)
        if still_open:
            yield FollowUp(say(case.language, "follow_up.what_else"), still_open)
    else:
        yield FollowUp(proposal)


def _written_in_advance(case: Case, still_open: Sequence[turn_pb2.PointEvidence]) -> list[FollowUp]:
    """Those that draw out an open point, the ones with most essential points first."""
    follow_ups = []
    for planned in case.question.follow_ups:
        about = {case.question.key_points[index].text for index in planned.key_point_indexes}
        if points := [point for point in still_open if point.point in about]:
            follow_ups.append(FollowUp(planned.text, points))
    return sorted(follow_ups, key=lambda each: (-sum(point.essential for point in each.points), -len(each.points)))
