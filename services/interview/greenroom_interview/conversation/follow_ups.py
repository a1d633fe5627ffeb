"""Chooses the follow-up to ask, once the rule chain has decided on one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import structlog

from greenroom.aigateway.v1 import aigateway_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import GreenroomError
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.replies import Reply
from greenroom_interview.conversation.probes import write_probe
from greenroom_interview.conversation.vetting import is_usable, listens, may_be_said
from greenroom_interview.prompts import Prompts
from greenroom_interview.scoring.cases import Case, has_checkable_points
from greenroom_interview.scoring.concerns import name_of
from greenroom_interview.scoring.evaluator import EXAMINER, Asker, Judgement
from greenroom_interview.scoring.rubrics import BEHAVIOURAL, PROJECT, TECHNICAL, rubric_for
from greenroom_interview.texts import look_up, say

LONGEST_QUOTE = 240
WORTH_TAKING_UP_FROM = 15
"""Below this an answer holds nothing to ask about, and a prepared follow-up brings the candidate back."""
Points = Sequence[scoring_pb2.PointEvidence]


@dataclass(frozen=True, slots=True)
class FollowUp:
    text: str
    points: Points = ()
    """The open points that its answer is judged on. With none, it is judged as a question of its own."""

    def key_points(self) -> list[scoring_pb2.KeyPoint]:
        return [scoring_pb2.KeyPoint(text=point.point, essential=point.essential) for point in self.points]


class _Written(Reply):
    question: str | None


@dataclass(frozen=True)
class FollowUps:
    models: Models
    prompts: Prompts

    async def choose(self, case: Case, asker: Asker, judgement: Judgement, still_open: Points) -> FollowUp | None:
        """One that a model wrote for this answer, if it passes the checks; otherwise a prepared one."""
        unsaid = [point.point for point in still_open]
        if judgement.written and may_be_said(proposal := judgement.proposal.strip(), case, unsaid):
            return FollowUp(proposal, [point for point in still_open if point.point in judgement.proposal_points])
        if judgement.written and not asker.live and not judgement.evaluation.concerns:
            text = await self._ask_agent(case, asker, unsaid)
            return FollowUp(text, still_open[:1]) if may_be_said(text, case, unsaid) else None
        evaluation = judgement.evaluation
        is_story = rubric_for(case.question) is not TECHNICAL and evaluation.score >= WORTH_TAKING_UP_FROM
        if asker.live and is_story and evaluation.evaluator == EXAMINER and not evaluation.concerns:
            text = await write_probe(self.models, self.prompts, case, asker, list(still_open))
            if may_be_said(text, case, ()) and listens(text, case):
                return FollowUp(text)
        return prepared(case, judgement, still_open)

    async def _ask_agent(self, case: Case, asker: Asker, unsaid: list[str]) -> str:
        prompt = self.prompts.render("follow_up", language=case.language)
        asked = [*(turn.question for turn in case.earlier), case.asked]
        material = {"already_asked": asked, "answer": case.answer, "open_points": unsaid}
        try:
            written, _ = await self.models.ask(
                aigateway_pb2.STAGE_FOLLOW_UP, asker.caller, asker.interview_id, prompt, material, _Written
            )
        except GreenroomError as error:
            structlog.get_logger().info("no follow-up was written", reason=error.reason)
            return ""
        return (written.question or "").strip()


def prepared(case: Case, judgement: Judgement, still_open: Points) -> FollowUp | None:
    """The best follow-up that needs no model."""
    return next((each for each in _candidates(case, judgement, still_open) if is_usable(each.text, case)), None)


def _candidates(case: Case, judgement: Judgement, still_open: Points) -> Iterator[FollowUp]:
    for concern in judgement.evaluation.concerns:
        if concern.quote:  # A reading knows that there is one, but not yet where.
            challenge = say(case.language, f"challenge.{name_of(concern)}", quote=_brief(concern.quote))
            yield FollowUp(challenge, [point for point in still_open if point.quote and point.quote in concern.quote])
    proposal = "" if judgement.written else judgement.proposal.strip()
    if has_checkable_points(case.question):
        yield from _written_in_advance(case, still_open)
        if proposed_points := [point for point in still_open if point.point in judgement.proposal_points]:
            yield FollowUp(proposal, proposed_points)
        if still_open:
            yield FollowUp(say(case.language, "follow_up.what_else"), still_open)
    else:
        yield FollowUp(proposal)
    if rubric_for(case.question) in (PROJECT, BEHAVIOURAL):
        yield from map(FollowUp, look_up(case.language, "follow_up.deeper"))


def _brief(quote: str) -> str:
    quote = quote.strip().rstrip(".,;。，；")
    return quote if len(quote) <= LONGEST_QUOTE else f"{quote[:LONGEST_QUOTE].rstrip()}…"


def _written_in_advance(case: Case, still_open: Points) -> list[FollowUp]:
    """Those that draw out an open point, the ones with most essential points first."""
    follow_ups = []
    for planned in case.question.follow_ups:
        about = {case.question.key_points[index].text for index in planned.key_point_indexes}
        if points := [point for point in still_open if point.point in about]:
            follow_ups.append(FollowUp(planned.text, points))
    return sorted(follow_ups, key=lambda each: (-sum(point.essential for point in each.points), -len(each.points)))
