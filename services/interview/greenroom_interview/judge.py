"""Has an answer judged, in one call to the AI gateway."""

from collections.abc import Sequence

import orjson

from greenroom.aigateway.v1 import aigateway_pb2, builtin_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom.interview.v1 import turn_pb2
from greenroom_interview import rubrics, schemas
from greenroom_interview.cases import Case, Verdict, has_checkable_points, open_points
from greenroom_interview.models import Models, evaluator_of
from greenroom_interview.prompts import Prompts
from greenroom_interview.texts import say
from greenroom_interview.totals import rounded

_FOLLOW_UP_SCHEMA = orjson.dumps(schemas.record(question=schemas.TEXT_OR_NULL)).decode()
_QUOTES_THE_CANDIDATE = (turn_pb2.ORIGIN_RESUME, turn_pb2.ORIGIN_JOB)


class Judge:
    def __init__(self, models: Models, prompts: Prompts) -> None:
        self._models = models
        self._prompts = prompts

    async def evaluate(self, caller: Caller, interview_id: str, case: Case, *, rescore: bool = False) -> Verdict:
        """The built-in evaluator judges when no model does, except in a re-score, which then fails."""
        rubric = rubrics.rubric_for(case.question)
        prompt = self._prompts.render(
            "evaluation", language=case.language, level=case.level_name, weights=tuple(rubric.weights.items())
        )
        asked_about = {point.text for point in case.key_points}
        still_open = open_points([turn.evaluation for turn in case.earlier])
        # With no key points the model numbers its own from 1, so the others start past the most that it may name.
        first_other = (len(case.key_points) or rubrics.MOST_OWN_POINTS) + 1
        others = dict(enumerate((point.point for point in still_open if point.point not in asked_about), first_other))
        reply = await self._models.generate(
            aigateway_pb2.GenerateRequest(
                stage=aigateway_pb2.STAGE_EVALUATION,
                caller=caller,
                interview_id=interview_id,
                messages=prompt.messages(_material(case, others)),
                json_schema=rubric.reply_schema,
                prompt_version=prompt.version,
                priority=aigateway_pb2.PRIORITY_BACKGROUND if rescore else aigateway_pb2.PRIORITY_INTERACTIVE,
                rescore=rescore,
                evaluation_task=None if rescore else _builtin_task(case),
            )
        )
        if reply.HasField("judgement"):
            return _builtin_verdict(reply.judgement, provisional=reply.provisional)
        verdict = _model_verdict(reply, case, rubric, others)
        verdict.evaluation.prompt_version = prompt.version
        return verdict

    async def write_follow_up(self, caller: Caller, interview_id: str, case: Case, points: Sequence[str]) -> str:
        """Asks the follow-up agent for a question about the first of `points`."""
        prompt = self._prompts.render("follow_up", language=case.language)
        material = {
            "already_asked": [*(turn.question for turn in case.earlier), case.asked],
            "answer": case.answer,
            "open_points": list(points),
        }
        reply = await self._models.ask(
            aigateway_pb2.STAGE_FOLLOW_UP, caller, interview_id, prompt, material, _FOLLOW_UP_SCHEMA
        )
        return str(orjson.loads(reply.text)["question"] or "")


def _source_line(case: Case) -> str:
    source = case.question.source
    return source.quote if source.origin in _QUOTES_THE_CANDIDATE else ""


def _material(case: Case, other_open_points: dict[int, str]) -> dict[str, object]:
    question = case.question
    return {
        "resume": case.resume_text if question.kind == builtin_pb2.QUESTION_KIND_PROJECT else "",
        "prompted_by": _source_line(case),
        "main_question": question.text if case.earlier else "",
        "earlier_answers": [{"question": turn.question, "answer": turn.answer} for turn in case.earlier],
        "question": case.asked,
        "key_points": [{"number": number, "point": point.text} for number, point in enumerate(case.key_points, 1)],
        "other_open_points": [{"number": n, "point": text} for n, text in other_open_points.items()],
        "common_mistakes": list(question.misconceptions),
        "reference_answer": question.reference_answer if case.key_points or not case.earlier else "",
        "answer": case.answer,
    }


def _builtin_task(case: Case) -> builtin_pb2.EvaluationTask:
    question, checkable = case.question, has_checkable_points(case.question)
    task = builtin_pb2.EvaluationTask(
        question=case.asked,
        answer=case.answer,
        language=case.language,
        kind=question.kind,
        key_points=case.key_points if checkable else (),
        misconceptions=question.misconceptions,
        reference_answer=question.reference_answer if checkable and not case.earlier else "",
        source_line=_source_line(case),
    )
    if case.earlier:
        task.follow_up.main_question = question.text
        task.follow_up.earlier_answers.extend(turn.answer for turn in case.earlier)
    return task


def _evaluation(
    marks: Sequence[turn_pb2.CriterionMark], points: Sequence[turn_pb2.PointEvidence], feedback: str
) -> turn_pb2.Evaluation:
    return turn_pb2.Evaluation(
        score=sum(mark.earned for mark in marks),
        marks=marks,
        points=points,
        missing_points=[point.point for point in rubrics.uncovered(points)],
        feedback=feedback,
    )


def _builtin_verdict(judgement: builtin_pb2.Judgement, *, provisional: bool) -> Verdict:
    marks = [turn_pb2.CriterionMark(criterion=m.criterion, earned=m.earned, out_of=m.out_of) for m in judgement.marks]
    points = [
        turn_pb2.PointEvidence(point=p.point, essential=p.essential, verdict=p.verdict, quote=p.quote)
        for p in judgement.points
    ]
    evaluation = _evaluation(marks, points, judgement.feedback)
    evaluation.evaluator = judgement.evaluator
    evaluation.rubric_version = f"{judgement.evaluator}/{judgement.version}"
    evaluation.provisional = provisional
    about = evaluation.missing_points[:1]
    return Verdict(evaluation, by_model=False, proposal=judgement.follow_up, proposal_points=about)


def _model_verdict(
    reply: aigateway_pb2.GenerateResponse, case: Case, rubric: rubrics.Rubric, other_open_points: dict[int, str]
) -> Verdict:
    claims = orjson.loads(reply.text)
    points = rubrics.verified_points(claims["points"], case.key_points, case.answer)
    evaluation = _evaluation(rubrics.limited_marks(rubric, claims["marks"], points), points, claims["feedback"].strip())
    if any(mark.earned < rounded(claims["marks"][mark.criterion]) for mark in evaluation.marks):
        evaluation.feedback = say(case.language, "evaluation.limited", feedback=evaluation.feedback).strip()
    evaluation.evaluator = evaluator_of(reply)
    evaluation.rubric_version = rubric.version
    numbered = dict(enumerate((point.point for point in points), 1)) | other_open_points
    return Verdict(
        evaluation,
        by_model=True,
        suggests_follow_up=claims["follow_up_needed"],
        proposal=claims["follow_up"] or "",
        proposal_points=[numbered[number] for number in claims["follow_up_points"] if number in numbered],
    )
