"""Judges one answer: sets aside what is no answer, picks the method, and words the result."""

from greenroom.scoring.v1 import scoring_pb2 as pb
from greenroom_common.text.words import length
from greenroom_interview.scoring.cases import Case, has_checkable_points
from greenroom_interview.scoring.evaluator import Judgement
from greenroom_interview.scoring.light import knowledge, reference, stories
from greenroom_interview.scoring.light.assessment import Assessment
from greenroom_interview.scoring.light.feedback import Wording
from greenroom_interview.scoring.light.reader import Reader, SmallModels
from greenroom_interview.scoring.light.screening import Screened, screen
from greenroom_interview.scoring.rubrics import (
    BEHAVIOURAL,
    GENERAL,
    PROJECT,
    TECHNICAL,
    Rubric,
    evaluation_of,
    rubric_for,
)

NAME = "builtin"
VERSION = "4"
# A true story need not go the way that the key points expect, so its telling weighs more.
_POINTS_IN_A_STORY = 0.2


def judge(case: Case, models: SmallModels) -> Judgement:
    answer = _screen(case, case.answer)
    rubric, assessment = _assess(case, answer, Reader(models))
    assessment.notes[:0] = sorted(reason.value for reason in answer.excluded)
    wording = Wording(case.language)
    for point, part in zip(assessment.points, assessment.parts, strict=False):
        point.point = wording.part_name(part)
    marks = rubric.spread(assessment.score, assessment.shares)
    evaluation = evaluation_of(marks, assessment.points, wording.feedback(assessment), NAME, f"{NAME}/{VERSION}")
    return Judgement(evaluation, wording.follow_up(assessment, case.asked), evaluation.missing_points[:1])


def _assess(case: Case, answer: Screened, reader: Reader) -> tuple[Rubric, Assessment]:
    question, rubric = case.question, rubric_for(case.question)
    is_story = rubric in (PROJECT, BEHAVIOURAL)
    if case.key_points and has_checkable_points(question):
        points = knowledge.against_points(reader, question.text, case.key_points, question.misconceptions, answer)
        if case.earlier or not is_story:
            return TECHNICAL, points
        story = _story(case, rubric, answer, reader)
        covered = sum(point.verdict == pb.VERDICT_COVERED for point in points.points) / len(points.points)
        score = round((1 - _POINTS_IN_A_STORY) * story.score + _POINTS_IN_A_STORY * 100 * covered)
        return rubric, Assessment(score, story.shares, points.points, notes=story.notes)
    if not is_story and not case.earlier and length(question.reference_answer):
        return rubric, reference.assess(
            reader, question.text, question.reference_answer, question.misconceptions, answer
        )
    rubric = rubric if is_story else GENERAL
    return rubric, _story(case, rubric, answer, reader)


def _story(case: Case, rubric: Rubric, answer: Screened, reader: Reader) -> Assessment:
    """A follow-up continues the story, so the earlier answers are judged with it. Only this one is quoted."""
    earlier = [claim for turn in case.earlier for claim in _screen(case, turn.answer).claims]
    said = {claim.text for claim in earlier}
    claims = [*earlier, *(claim for claim in answer.claims if claim.text not in said)]
    assessment = stories.assess(reader, rubric, _prompts(case), claims, topics=_subject_matter(case))
    for point in assessment.points:
        if point.quote not in case.answer:
            point.quote = ""
    return assessment


def _prompts(case: Case) -> list[str]:
    return list(dict.fromkeys(filter(None, (case.asked, case.question.text, case.source_line)))) or [""]


def _subject_matter(case: Case) -> list[str]:
    texts = ["" if case.earlier else case.question.reference_answer, *(point.text for point in case.key_points)]
    return [text for text in texts if text and has_checkable_points(case.question)]


def _screen(case: Case, answer: str) -> Screened:
    return screen(answer, prompts=_prompts(case), subject_matter=" ".join(_subject_matter(case)))
