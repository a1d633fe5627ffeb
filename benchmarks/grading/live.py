"""Runs the evaluator as the interview service does, with nothing cached."""

import asyncio
import statistics
import time
from dataclasses import replace

from benchmarks.grading import agreement, data
from benchmarks.grading.gateway import ASKER, running_examiner
from greenroom_common.text.words import length
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.scoring.examiner.evaluator import ExaminerEvaluator

CHECKED_QUESTIONS = 8
# A little short of what the shipped heads reach on this sample, since rounding differs between processors.
LEAST_CORRELATION, MOST_MEAN_ERROR = 0.86, 11.5
TIMED_ANSWERS, TIMED_WORDS = 6, 100
UNREAD_SHARE = 0.05
SECONDS_TO_READ_AHEAD = 3


def _held_out():
    return sorted(filter(data.is_held_out, data.answers()), key=lambda row: data.digest(row.question))


async def check():
    rows = _held_out()
    questions = list(dict.fromkeys(row.question for row in rows))[:CHECKED_QUESTIONS]
    async with running_examiner() as gateway:
        evaluator, asker = ExaminerEvaluator(Models(gateway)), replace(ASKER, rescore=True)
        judged = [(row, await evaluator.evaluate(row.case, asker)) for row in rows if row.question in questions]
    agreement.scores(judged)
    agreement.concerns(judged)
    if agreement.correlation(judged) < LEAST_CORRELATION or agreement.mean_error(judged) > MOST_MEAN_ERROR:
        raise SystemExit(f"r must be at least {LEAST_CORRELATION}, and the mean error at most {MOST_MEAN_ERROR}.")


async def speed():
    """A pasted answer finds only its question read. One that was read ahead has its last twentieth left."""
    by_question = {row.question: row.case for row in _held_out() if 0.9 <= length(row.case.answer) / TIMED_WORDS <= 1.2}
    seconds = {"pasted": [], "read ahead": []}
    async with running_examiner() as gateway:
        evaluator = ExaminerEvaluator(Models(gateway))
        gateway.small_models.warm()
        warming, *cases = by_question.values()
        await evaluator.evaluate(warming, ASKER)
        for case in cases[:TIMED_ANSWERS]:
            for way, share in {"pasted": 0, "read ahead": 1 - UNREAD_SHARE}.items():
                await evaluator.read_ahead(
                    replace(case, answer=case.answer[: int(share * len(case.answer))]), asker := _stranger(way)
                )
                await asyncio.sleep(SECONDS_TO_READ_AHEAD)
                began = time.perf_counter()
                await evaluator.evaluate(case, asker)
                seconds[way].append(time.perf_counter() - began)
    for way, taken in seconds.items():
        print(f"{way}: median {statistics.median(taken):.2f} s, worst {max(taken):.2f} s, of {len(taken)} answers")


def _stranger(name):
    """Users share nothing that was read for another."""
    return replace(ASKER, caller=type(ASKER.caller)(user_id=name))
