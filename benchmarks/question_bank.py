"""Has a local evaluator judge each bank question's model answer, and names the questions that need mending.

uv run python -m benchmarks.question_bank [--examiner] [--misconceptions] [--seconds N] [TOPIC_OR_QUESTION ...]
uv run python -m benchmarks.question_bank --duplicates
"""

import argparse
import asyncio
import random
import statistics
import time
from collections import defaultdict
from contextlib import asynccontextmanager

import numpy as np

from benchmarks.grading.gateway import ASKER, running_examiner
from greenroom.scoring.v1 import scoring_pb2
from greenroom_aigateway.local.models import BuiltinModels
from greenroom_common.text.language import LANGUAGES
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.coaching.progress.schedule import MASTERY_SCORE
from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.bank.picking import Pick
from greenroom_interview.planning.bank.planning import planned
from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.examiner.evaluator import ExaminerEvaluator
from greenroom_interview.scoring.light import judging

FAILING_SCORE = 40
SAME_FROM, NEAREST_SHOWN = 0.9, 12


@asynccontextmanager
async def evaluator(examiner):
    if examiner:
        async with running_examiner() as gateway:
            yield lambda case: ExaminerEvaluator(Models(gateway)).evaluate(case, ASKER)
    else:
        models = BuiltinModels()
        yield lambda case: asyncio.to_thread(judging.judge, case, models)


async def check_answers(options):
    """In a seeded order, so that a run that is cut short is a fair sample."""
    questions = [
        (language, each)
        for language in LANGUAGES
        for each in load_bank(language).questions.values()
        if not options.only or {each.id, each.topic} & {*options.only}
    ]
    random.Random(0).shuffle(questions)
    results, stop_at = defaultdict(list), time.monotonic() + options.seconds
    async with evaluator(options.examiner) as evaluate:
        for language, question in questions:
            if time.monotonic() > stop_at:
                break
            answer = " ".join(question.misconceptions) if options.misconceptions else question.model_answer
            evaluation = (
                await evaluate(Case(planned(Pick(question, "general", ""), language), answer, language))
            ).evaluation
            results[language, question.kind].append(evaluation)
            if options.misconceptions and evaluation.score >= FAILING_SCORE:
                print(f"{language} {question.id}: {evaluation.score}", flush=True)
            elif not options.misconceptions:
                name_weaknesses(f"{language} {question.id}", evaluation)
    print(f"Judged {sum(map(len, results.values()))} of {len(questions)} answers.")
    for (language, kind), evaluations in sorted(results.items()):
        scores = [each.score for each in evaluations]
        found = [point.verdict == scoring_pb2.VERDICT_COVERED for each in evaluations for point in each.points]
        print(
            f"{language} {kind}: of {len(scores)}, {sum(score >= MASTERY_SCORE for score in scores)} score "
            f"{MASTERY_SCORE} or more and {sum(score < FAILING_SCORE for score in scores)} under {FAILING_SCORE}; "
            f"mean {statistics.mean(scores):.0f}; {sum(found)} of {len(found)} key points found"
        )


def name_weaknesses(name, evaluation):
    uncovered = [point for point in evaluation.points if point.verdict != scoring_pb2.VERDICT_COVERED]
    if uncovered or (evaluation.score < MASTERY_SCORE and not evaluation.rough):
        print(f"{name}: {evaluation.score}", flush=True)
    for point in uncovered:
        print(f"    {scoring_pb2.Verdict.Name(point.verdict)} {point.point} {point.quote}", flush=True)


def check_duplicates():
    """Two questions are the same if they are alike in both languages. Exits with an error if any are."""
    models, questions = BuiltinModels(), list(load_bank("en").questions.values())
    vectors = [models.embed([each.text for each in load_bank(language).questions.values()]) for language in LANGUAGES]
    likeness = np.triu(np.minimum.reduce([each @ each.T for each in vectors]), 1)
    for first, second in zip(
        *np.unravel_index(np.argsort(-likeness, None)[:NEAREST_SHOWN], likeness.shape), strict=True
    ):
        one, other = questions[first], questions[second]
        print(f"{likeness[first, second]:.2f} {one.id}: {one.text}\n     {other.id}: {other.text}")
    same = int((likeness >= SAME_FROM).sum())
    print(f"{same} pairs among {len(questions)} questions have a cosine of {SAME_FROM} or more in both languages.")
    raise SystemExit(bool(same))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="ids of topics or questions; by default all")
    parser.add_argument("--examiner", action="store_true", help="judge with the examiner, not the light evaluator")
    parser.add_argument("--misconceptions", action="store_true", help="answer with the misconceptions instead")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="stop after this long")
    parser.add_argument("--duplicates", action="store_true", help="list the questions that are most alike instead")
    options = parser.parse_args()
    if options.duplicates:
        check_duplicates()
    else:
        asyncio.run(check_answers(options))


if __name__ == "__main__":
    main()
