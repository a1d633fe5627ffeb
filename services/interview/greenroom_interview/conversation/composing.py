"""Makes the turn that a request asks for: hears it, has it judged, and decides what comes next."""

import asyncio
import secrets
import time
from dataclasses import dataclass, replace

from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.runtime.v1 import runtime_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom.scoring.v1.scoring_pb2 import MOVE_ANSWER, MOVE_CLARIFY, MOVE_PASS, MOVE_UNSPECIFIED
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.events import summarise
from greenroom_interview.adapters.record import InterviewRecord, LoggedTurn
from greenroom_interview.conversation import asides
from greenroom_interview.conversation.follow_ups import FollowUps
from greenroom_interview.conversation.requests import TurnRequest
from greenroom_interview.conversation.rules import NO_USABLE_FOLLOW_UP, NOT_MARKED, Facts, RuleChain
from greenroom_interview.domain import flow
from greenroom_interview.domain.events import Answer, Aside, Event, Finish, Skip
from greenroom_interview.scoring.cases import Case, case_at, open_points
from greenroom_interview.scoring.evaluator import Asker, Evaluator, Judgement, can_be_bettered
from greenroom_interview.scoring.rubrics import PROJECT, rubric_for, uncovered
from greenroom_interview.texts import say

LONGEST_REMARK = 300
"""A longer message is an answer, whatever it sounds like."""
# Marks that come on the heels of their reading go in the turn, which saves a write.
MARKS_GRACE_SECONDS = 0.03
WORTH_PROBING_FROM = 60

Owed = asyncio.Task[scoring_pb2.Evaluation] | None


@dataclass(frozen=True)
class Composer:
    evaluator: Evaluator
    follow_ups: FollowUps
    rules: RuleChain

    async def compose(
        self, request: TurnRequest, intent: runtime_pb2.Intent, record: InterviewRecord
    ) -> tuple[LoggedTurn, Owed]:
        view, position, last = record.view, record.position, record.log[-1] if record.log else None
        mark = runtime_pb2.Mark(
            turn_id=secrets.token_hex(12), sequence=view.sequence + 1, parent_id=view.head_id, intent=intent
        )
        mark.opens_thread = last is None or last.position.main != position.main
        turn, owed = LoggedTurn(mark, stored_pb2.StoredTurn()), None
        event: Event = Finish()
        if request.kind != runtime_pb2.TURN_KIND_FINISH:
            case = case_at(record, position, request.text)
            turn.content.question = case.asked
            turn.content.memory.extend(case.memory if mark.opens_thread else ())
            event, owed = await self._take(request, record, case, turn)
        answers_a_question = isinstance(event, Answer) and not position.follow_ups
        turn.content.answered_count = (last.content.answered_count if last else 0) + answers_a_question
        mark.next_question_number = flow.after(position, event, record.summary.question_count).number
        mark.created_at.FromMilliseconds(time.time_ns() // 1_000_000)
        return turn, owed

    async def _take(
        self, request: TurnRequest, record: InterviewRecord, case: Case, turn: LoggedTurn
    ) -> tuple[Event, Owed]:
        """Fills in a turn on a question."""
        mark, content, position = turn.mark, turn.content, record.position
        asker = Asker(request.caller, record.id, live=request.is_message, named_move=_known_move(request))
        judgement = await self._hear(case, asker)
        thread = [each for each in record.log if each.position.main == position.main]
        if judgement.move != MOVE_ANSWER:
            content.move, content.remark = judgement.move, request.text
        if judgement.move not in (MOVE_ANSWER, MOVE_PASS):
            content.reply, hints = asides.reply_to(judgement, case, thread)
            mark.intent.kind, mark.summary = (
                runtime_pb2.TURN_KIND_ASIDE,
                formats.dump(stored_pb2.StoredScore(hints=hints)),
            )
            return Aside(position), None
        await self._decide(case, asker, judgement, record.summary.max_follow_ups, content)
        owed = await _record_marks(judgement, case, content)
        first_open = len(uncovered(case.judged_so_far[0].points)) if case.earlier and case.key_points else 0
        summary = summarise(content.evaluation, first_open)
        summary.hints = -asides.was_misheard_for_a_hint(request.text, thread)
        mark.summary, mark.provisional = formats.dump(summary), can_be_bettered(content.evaluation)
        if judgement.move == MOVE_PASS:
            mark.intent.kind = runtime_pb2.TURN_KIND_SKIP
            return Skip(position), None
        content.answer = request.text
        if request.delivery:
            content.delivery.CopyFrom(request.delivery)
        return Answer(position, followed_up=bool(content.decision.follow_up)), owed

    async def _hear(self, case: Case, asker: Asker) -> Judgement:
        named = asker.named_move
        judgement = Judgement(scoring_pb2.Evaluation())
        if named in (MOVE_UNSPECIFIED, MOVE_ANSWER) or (named == MOVE_CLARIFY and case.answer):
            judgement = await self.evaluator.evaluate(case, asker)
        move = named or judgement.move
        return _passed(case) if move == MOVE_PASS else replace(judgement, move=move)

    async def _decide(
        self, case: Case, asker: Asker, judgement: Judgement, max_follow_ups: int, content: stored_pb2.StoredTurn
    ) -> None:
        evaluation, rubric = judgement.evaluation, rubric_for(case.question)
        still_open = open_points([*case.judged_so_far, evaluation])
        worth_probing = asker.live and rubric is PROJECT and not case.earlier and evaluation.score >= WORTH_PROBING_FROM
        facts = Facts(
            finished=judgement.move == MOVE_PASS,
            follow_ups_asked=len(case.earlier),
            max_follow_ups=max_follow_ups,
            model_suggests=judgement.suggests_follow_up or worth_probing,
            score=evaluation.score,
            essential_missing=sum(point.essential for point in still_open),
            points_missing=len(still_open),
            kind=rubric.name,
            level=case.level_name,
            concerns=len(evaluation.concerns),
            tone=case.tone_name,
        )
        rule = NOT_MARKED if evaluation.waiting else self.rules.decide(facts)
        follow_up = await self.follow_ups.choose(case, asker, judgement, still_open) if rule.follow_up else None
        if rule.follow_up and follow_up is None:
            rule = NO_USABLE_FOLLOW_UP
        content.decision.CopyFrom(turn_pb2.Decision(rule=rule.name, reason=rule.reason_in(case.language)))
        if follow_up:
            content.decision.follow_up = follow_up.text
            content.follow_up_points.extend(follow_up.key_points())


def _known_move(request: TurnRequest) -> scoring_pb2.Move.ValueType:
    if request.kind == runtime_pb2.TURN_KIND_SKIP:
        return MOVE_PASS
    could_be_a_remark = request.is_message and len(request.text) <= LONGEST_REMARK
    return request.named_move or (MOVE_UNSPECIFIED if could_be_a_remark else MOVE_ANSWER)


async def _record_marks(judgement: Judgement, case: Case, content: stored_pb2.StoredTurn) -> Owed:
    """Returns the marks that the turn must go without for now."""
    evaluation, owed = judgement.evaluation, judgement.owed
    if owed:
        content.reading.CopyFrom(evaluation)
        await asyncio.wait([owed], timeout=MARKS_GRACE_SECONDS)
        if owed.done() and not owed.exception():
            evaluation, owed = owed.result(), None
        else:
            feedback = say(case.language, "evaluation.waiting")
            evaluation = scoring_pb2.Evaluation(waiting=True, provisional=True, evaluator="none", feedback=feedback)
    content.evaluation.CopyFrom(evaluation)
    return owed


def _passed(case: Case) -> Judgement:
    feedback = say(case.language, "evaluation.skipped_follow_up" if case.earlier else "evaluation.skipped")
    missing = [point.text for point in sorted(case.key_points, key=lambda point: not point.essential)]
    return Judgement(
        scoring_pb2.Evaluation(feedback=feedback, missing_points=missing, evaluator="none"), move=MOVE_PASS
    )
