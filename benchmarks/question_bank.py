"""Has the built-in evaluator judge each bank question's model answer, and names the questions that need mending.

uv run python -m benchmarks.question_bank [--misconceptions] [TOPIC_OR_QUESTION ...]
"""

import argparse
import statistics

from greenroom.scoring.v1 import scoring_pb2
from greenroom_aigateway.local.models import BuiltinModels
from greenroom_common.text.language import LANGUAGES
from greenroom_interview.coaching.progress.schedule import MASTERY_SCORE
from greenroom_interview.planning.bank.loading import load_bank
from greenroom_interview.planning.bank.picking import Pick
from greenroom_interview.planning.bank.planning import planned
from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.light import judging

FAILING_SCORE = 40


def judge(models, question, language, answer):
    asked = planned(Pick(question, "general", ""), language)
    return judging.judge(Case(asked, answer, language), models).evaluation


def check_model_answers(models, questions, language):
    scores = []
    for question in questions:
        judgement = judge(models, question, language, question.model_answer)
        scores.append(judgement.score)
        uncovered = [point for point in judgement.points if point.verdict != scoring_pb2.VERDICT_COVERED]
        if uncovered or judgement.score < MASTERY_SCORE:
            print(f"{language} {question.id}: {judgement.score}", flush=True)
        for point in uncovered:
            print(f"    {scoring_pb2.Verdict.Name(point.verdict)} {point.point} {point.quote}", flush=True)
    good = sum(score >= MASTERY_SCORE for score in scores)
    print(
        f"{language}: {good} of {len(scores)} model answers score {MASTERY_SCORE} or more; "
        f"mean {statistics.mean(scores):.0f}, lowest {min(scores)}"
    )


def check_misconceptions(models, questions, language):
    scores = {each.id: judge(models, each, language, " ".join(each.misconceptions)).score for each in questions}
    passed = {name: score for name, score in scores.items() if score >= FAILING_SCORE}
    print(f"{language}: {len(scores) - len(passed)} of {len(scores)} wrong answers score under {FAILING_SCORE}", passed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="ids of topics or questions; by default all")
    parser.add_argument("--misconceptions", action="store_true", help="answer with the misconceptions instead")
    options, models = parser.parse_args(), BuiltinModels()
    check = check_misconceptions if options.misconceptions else check_model_answers
    for language in LANGUAGES:
        questions = load_bank(language).questions.values()
        check(
            models,
            [each for each in questions if not options.only or {each.id, each.topic} & {*options.only}],
            language,
        )


if __name__ == "__main__":
    main()
