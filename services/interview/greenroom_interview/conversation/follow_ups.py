"""Chooses the follow-up to ask, once the rule chain has decided on one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import structlog

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import GreenroomError
from greenroom_common.text.words import fold
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.replies import Reply
from greenroom_interview.prompts import Prompts
from greenroom_interview.scoring.cases import Case, has_checkable_points
from greenroom_interview.scoring.evaluator import Asker, Judgement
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
    points: Sequence[scoring_pb2.PointEvidence] = ()
    """The open points that its answer is judged on. With none, it is judged as a question of its own."""

    def key_points(self) -> list[scoring_pb2.KeyPoint]:
        return [scoring_pb2.KeyPoint(text=point.point, essential=point.essential) for point in self.points]


def is_usable(text: str, case: Case) -> bool:
    """Whether a proposal is a question at all, and one that has not been asked."""
    if len(text) > LONGEST_FOLLOW_UP or _NO_QUESTION.fullmatch(folded := fold(text)):
        return False
    return all(fold(asked) != folded for asked in (case.asked, *(turn.question for turn in case.earlier)))


def choose(case: Case, judgement: Judgement, still_open: Sequence[scoring_pb2.PointEvidence]) -> FollowUp | None:
    """The best follow-up that needs no further model call."""
    return next((each for each in _candidates(case, judgement, still_open) if is_usable(each.text, case)), None)


class _Written(Reply):
    question: str | None


@dataclass(frozen=True)
class FollowUpWriter:
    models: Models
    prompts: Prompts

    async def write(self, case: Case, asker: Asker, still_open: Sequence[scoring_pb2.PointEvidence]) -> FollowUp | None:
        """Asks a model for a question about the first open point."""
        prompt = self.prompts.render("follow_up", language=case.language)
        material = {
            "already_asked": [*(turn.question for turn in case.earlier), case.asked],
            "answer": case.answer,
            "open_points": [point.point for point in still_open],
        }
        try:
            written, _ = await self.models.ask(
                aigateway_pb2.STAGE_FOLLOW_UP, asker.caller, asker.interview_id, prompt, material, _Written
            )
        except GreenroomError as error:
            structlog.get_logger().info("no follow-up was written", reason=error.reason)
            return None
        text = (written.question or "").strip()
        return FollowUp(text, still_open[:1]) if is_usable(text, case) else None


def _candidates(
    case: Case, judgement: Judgement, still_open: Sequence[scoring_pb2.PointEvidence]
) -> Iterator[FollowUp]:
    proposal = judgement.proposal.strip()
    proposed_points = [point for point in still_open if point.point in judgement.proposal_points]
    if judgement.written:
        yield FollowUp(proposal, proposed_points)
    elif has_checkable_points(case.question):
        yield from _written_in_advance(case, still_open)
        if proposed_points:
            yield FollowUp(proposal, proposed_points)
        if still_open:
            yield FollowUp(say(case.language, "follow_up.what_else"), still_open)
    else:
        yield FollowUp(proposal)


def _written_in_advance(case: Case, still_open: Sequence[scoring_pb2.PointEvidence]) -> list[FollowUp]:
    """Those that draw out an open point, the ones with most essential points first."""
    follow_ups = []
    for planned in case.question.follow_ups:
        about = {case.question.key_points[index].text for index in planned.key_point_indexes}
        if points := [point for point in still_open if point.point in about]:
            follow_ups.append(FollowUp(planned.text, points))
    return sorted(follow_ups, key=lambda each: (-sum(point.essential for point in each.points), -len(each.points)))
