"""Judges one answer: sets aside what is no answer, picks the rubric, and words the result."""

from greenroom.aigateway.v1 import builtin_pb2 as pb
from greenroom_aigateway.builtin import knowledge, reference, stories, words
from greenroom_aigateway.builtin.assessment import Assessment, mark
from greenroom_aigateway.builtin.feedback import Wording
from greenroom_aigateway.builtin.reader import Reader, RememberingReader
from greenroom_aigateway.builtin.screening import Screened, screen

NAME = "builtin"
VERSION = "3"

_STORY_RUBRICS = {pb.QUESTION_KIND_PROJECT: stories.PROJECT, pb.QUESTION_KIND_BEHAVIOURAL: stories.BEHAVIOURAL}
# A true story need not go the way that the key points expect, so its telling weighs more.
_POINTS_IN_A_STORY = 20


def evaluate(task: pb.EvaluationTask, reader: Reader) -> pb.Judgement:
    answer = _screen(task, task.answer)
    assessment = _assess(task, answer, RememberingReader(reader))
    assessment.notes[:0] = sorted(reason.value for reason in answer.excluded)
    wording = Wording(task.language)
    for point, part in zip(assessment.points, assessment.parts, strict=False):
        point.point = wording.part_name(part)
    return pb.Judgement(
        score=sum(item.earned for item in assessment.marks),
        marks=assessment.marks,
        points=assessment.points,
        feedback=wording.feedback(assessment),
        follow_up=wording.follow_up(assessment, task.question),
        evaluator=NAME,
        version=VERSION,
    )


def _assess(task: pb.EvaluationTask, answer: Screened, reader: Reader) -> Assessment:
    question = task.follow_up.main_question or task.question
    rubric = _STORY_RUBRICS.get(task.kind)
    if task.key_points:
        points = knowledge.against_points(reader, question, task.key_points, task.misconceptions, answer)
        if rubric is None or task.HasField("follow_up"):
            return points
        return _story_with_points(_story(task, rubric, answer, reader), points)
    if rubric is None and words.length(task.reference_answer):
        return reference.assess(reader, question, task.reference_answer, task.misconceptions, answer)
    return _story(task, rubric or stories.OPEN, answer, reader)


def _story(task: pb.EvaluationTask, rubric: dict[str, int], answer: Screened, reader: Reader) -> Assessment:
    """A follow-up continues the story, so the earlier answers are judged with it. Only this one is quoted."""
    earlier = [claim for text in task.follow_up.earlier_answers for claim in _screen(task, text).claims]
    said = {claim.text for claim in earlier}
    claims = [*earlier, *(claim for claim in answer.claims if claim.text not in said)]
    topics = [text for text in (task.reference_answer, *(point.text for point in task.key_points)) if text]
    assessment = stories.assess(reader, rubric, _prompts(task), claims, topics=topics)
    for point in assessment.points:
        if point.quote not in task.answer:
            point.quote = ""
    return assessment


def _story_with_points(story: Assessment, points: Assessment) -> Assessment:
    covered = sum(point.verdict == pb.VERDICT_COVERED for point in points.points) / len(points.points)
    scale = (100 - _POINTS_IN_A_STORY) / 100
    marks = [mark(item.criterion, item.earned / item.out_of, round(item.out_of * scale)) for item in story.marks]
    return Assessment([*marks, mark("completeness", covered, _POINTS_IN_A_STORY)], points.points, notes=story.notes)


def _prompts(task: pb.EvaluationTask) -> list[str]:
    return [task.question, *filter(None, (task.follow_up.main_question, task.source_line))]


def _screen(task: pb.EvaluationTask, answer: str) -> Screened:
    subject_matter = " ".join([task.reference_answer, *(point.text for point in task.key_points)])
    return screen(answer, prompts=_prompts(task), subject_matter=subject_matter)
