"""Fits the examiner's heads and the light evaluator's. Held-out questions take no part."""

from collections import ChainMap

import numpy as np

from benchmarks.grading import labels
from benchmarks.grading.data import digest
from benchmarks.grading.regression import logistic, ridge
from greenroom_common.text.words import length
from greenroom_interview.scoring.examiner.prompt import ENDINGS
from greenroom_interview.scoring.examiner.weighing import Weighing
from greenroom_interview.scoring.light import estimate
from greenroom_interview.scoring.light.judging import screened
from greenroom_interview.scoring.light.reader import Reader
from greenroom_interview.scoring.parts import PARTS
from greenroom_interview.scoring.rubrics import rubric_for

FOLDS = 8
PENALTIES = {"answer": 0.2, "passage": 0.5, "probe": 0.5, "pair": 0.5}
LIGHT_PENALTIES = {"score": 1, "move": 0.1}
NARROW = ("quote", "statement", "part", "concern", "score")
OF_STATEMENTS = ("probe", "pair", "quote", "statement")


def fold_of(row):
    return digest(row.question)[1] % FOLDS


def fit(rows, readings):
    """The heads, and each row's weighing by wide heads that had not seen its question."""
    examples = list(zip(rows, readings, strict=True))
    narrow = {}
    by_fold = [ChainMap(narrow, wide([e for e in examples if fold_of(e[0]) != fold])) for fold in range(FOLDS)]
    unseen = [Weighing(reading, by_fold[fold_of(row)]) for row, reading in examples]
    for name in NARROW:
        usable = [pair for pair in zip(rows, unseen, strict=True) if _applies(name, pair[1].reading)]
        signs = [getattr(weighing, f"{name}_signs")() for _, weighing in usable]
        wanted = [label for row, weighing in usable for label in _labels(name, row, weighing.reading)]
        narrow[name] = logistic(np.concatenate([each.reshape(-1, each.shape[-1]) for each in signs]), wanted)
    return wide(examples) | narrow, unseen


def wide(examples):
    heads = {}
    for name, penalty in PENALTIES.items():
        usable = [(row, reading) for row, reading in examples if _applies(name, reading)]
        inputs = np.concatenate([reading.inputs(name) for _, reading in usable])
        wanted = [label for row, reading in usable for label in _labels(name, row, reading)]
        heads[name] = ridge(inputs, wanted, penalty, _emphasis(inputs) if name == "answer" else 1)
    return heads


def fit_light(rows, small_models):
    reader = Reader(small_models)
    unchecked = [(row, screened(row.case).claims) for row in rows if row.shares and _needs_an_estimate(row.case)]
    scores = [
        (estimate.score_inputs(reader, row.case, claims), {"grade": row.grade / 100})
        for row, claims in unchecked
        if claims
    ]
    brief = [row for row in rows if length(row.case.answer) <= estimate.LONGEST_REMARK_WORDS]
    moves = [(estimate.move_inputs(reader, row.case), labels.move(row)) for row in brief]
    heads = {}
    for name, examples in {"score": scores, "move": moves}.items():
        inputs, wanted = zip(*examples, strict=True)
        heads[name] = ridge(inputs, wanted, LIGHT_PENALTIES[name])
    return heads


def _needs_an_estimate(case):
    return rubric_for(case.question) in PARTS or not (case.key_points or case.question.reference_answer)


def _emphasis(inputs):
    """The mean state of the answer's own words weighs as much as all the endings together."""
    blocks = len(ENDINGS) + 1
    return np.repeat(np.sqrt([*[blocks / 2 / len(ENDINGS)] * len(ENDINGS), blocks / 2]), inputs.shape[1] // blocks)


def _applies(head, reading):
    return reading.pairs is not None or head not in OF_STATEMENTS


def _labels(head, row, reading):
    if head in ("pair", "quote"):
        return labels.quote(row, reading.script, reading.pairs.passages)
    return getattr(labels, "statement" if head == "probe" else head)(row, reading.script)
