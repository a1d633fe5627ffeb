"""Judges one answer: sets aside what is no answer, and picks the method."""

from dataclasses import replace

from greenroom.scoring.v1.scoring_pb2 import VERDICT_CONTRADICTED, VERDICT_COVERED, VERDICT_MISSED
from greenroom_common.text.words import length
from greenroom_interview.scoring.assessment import Assessment
from greenroom_interview.scoring.cases import Case, has_checkable_points
from greenroom_interview.scoring.evaluator import LIGHT, Judgement
from greenroom_interview.scoring.light import estimate, knowledge, reference
from greenroom_interview.scoring.light.reader import Reader, SmallModels
from greenroom_interview.scoring.light.screening import Screened, screen
from greenroom_interview.scoring.parts import part_named
from greenroom_interview.scoring.rubrics import GENERAL, TECHNICAL, Rubric, is_personal, rubric_for
from greenroom_interview.scoring.wording import judgement_of

VERSION = "5"


def judge(case: Case, models: SmallModels) -> Judgement:
    answer, reader = screened(case), Reader(models)
    rubric, assessment = _assess(case, answer, reader)
    assessment.notes[:0] = sorted(reason.value for reason in answer.excluded)
    judgement = judgement_of(case, rubric, assessment, LIGHT, f"{LIGHT}/{VERSION}")
    # No kind of answer agrees with its labels well enough to prove mastery, and an unsafe act goes unseen.
    judgement.evaluation.rough = True
    return replace(judgement, move=estimate.move(reader, case))


def screened(case: Case) -> Screened:
    prompts = list(dict.fromkeys(filter(None, (case.asked, case.question.text, case.source_line)))) or [""]
    texts = ["" if case.earlier else case.question.reference_answer, *(point.text for point in case.key_points)]
    subject_matter = " ".join(filter(None, texts)) if has_checkable_points(case.question) else ""
    return screen(case.answer, prompts=prompts, subject_matter=subject_matter)


def _assess(case: Case, answer: Screened, reader: Reader) -> tuple[Rubric, Assessment]:
    question, rubric = case.question, rubric_for(case.question)
    is_story, points = is_personal(question), []
    if has_checkable_points(question) and not all(part_named(point.text) for point in case.key_points):
        found = knowledge.against_points(reader, question.text, case.key_points, question.misconceptions, answer)
        if not is_story:
            return TECHNICAL, found
        points = found.points
        for point in points:
            if point.verdict == VERDICT_CONTRADICTED:  # A story that went another way is not thereby false.
                point.verdict, point.quote = VERDICT_MISSED, ""
    elif not is_story and not case.earlier and length(question.reference_answer):
        found = reference.assess(reader, question.text, question.reference_answer, question.misconceptions, answer)
        return rubric, found
    score = estimate.score(reader, case, answer.claims)
    if points and not case.earlier and rubric is GENERAL:
        # The estimate expects an answer to resemble its question, which no self-introduction does.
        made = sum(point.verdict == VERDICT_COVERED for point in points)
        score = max(score, estimate.HIGHEST * made // len(points))
    return rubric, Assessment(score, dict.fromkeys(rubric.weights, 1), points, notes=["estimate"], estimate=True)
