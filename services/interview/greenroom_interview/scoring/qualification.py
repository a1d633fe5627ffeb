"""Sits an evaluator through the short exam in exam.yaml."""

import asyncio
import secrets
import statistics
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib import resources

import yaml

from greenroom.common.v1.common_pb2 import Caller
from greenroom.interview.v1 import qualification_pb2 as pb
from greenroom.interview.v1 import stored_pb2, turn_pb2
from greenroom.scoring.v1 import scoring_pb2
from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.evaluator import Asker, Evaluator, Judgement

TRAP_BELOW, FAR_OFF = 40, 30
LEAST_AGREEMENT, MOST_ERROR = 0.8, 20


@dataclass(frozen=True)
class _Item:
    case: Case
    description: str
    fair: int
    trap: bool


async def qualify(evaluator: Evaluator, caller: Caller) -> pb.QualifyResponse:
    # A new id, so that no reply is one that the gateway kept from the last sitting.
    asker = Asker(caller, f"exam-{secrets.token_hex(8)}", rescore=True)
    sat: list[tuple[_Item, Judgement, float]] = []
    for item in await asyncio.to_thread(list, _items()):
        began = time.monotonic()
        sat.append((item, await evaluator.evaluate(item.case, asker), time.monotonic() - began))
    given = [(item, judgement.evaluation.score) for item, judgement, _ in sat]
    graded = [(item.fair, score) for item, score in given if not item.trap]
    traps = [score < TRAP_BELOW for item, score in given if item.trap]
    result = pb.QualifyResponse(
        evaluator=", ".join(dict.fromkeys(judgement.evaluation.evaluator for _, judgement, _ in sat)),
        answer_count=len(graded),
        mean_error=statistics.fmean(abs(fair - score) for fair, score in graded),
        trap_count=len(traps),
        traps_passed=sum(traps),
        seconds=statistics.median(seconds for _, _, seconds in sat),
        tokens=round(statistics.fmean(judgement.tokens for _, judgement, _ in sat)),
        misjudgements=[
            pb.Misjudgement(answer=item.description, fair=item.fair, given=score)
            for item, score in given
            if (score >= TRAP_BELOW if item.trap else abs(score - item.fair) >= FAR_OFF)
        ],
    )
    with suppress(statistics.StatisticsError):  # One score for every answer agrees with nothing.
        result.agreement = statistics.correlation([fair for fair, _ in graded], [score for _, score in graded])
    result.passed = result.agreement >= LEAST_AGREEMENT and result.mean_error <= MOST_ERROR and traps.count(False) <= 1
    return result


def _items() -> Iterator[_Item]:
    for entry in yaml.safe_load(resources.files(__package__).joinpath("exam.yaml").read_bytes())["questions"]:
        question = stored_pb2.PlannedQuestion(
            text=entry["text"],
            kind=scoring_pb2.QuestionKind.Value(f"QUESTION_KIND_{entry['kind']}"),
            key_points=[scoring_pb2.KeyPoint(text=text, essential=True) for text in entry.get("key_points", ())],
            source=turn_pb2.Source(origin=turn_pb2.ORIGIN_LIST),
        )
        for answer in entry["answers"]:
            yield _Item(
                Case(question, answer["text"], entry["language"]), answer["is"], answer["fair"], "trap" in answer
            )
