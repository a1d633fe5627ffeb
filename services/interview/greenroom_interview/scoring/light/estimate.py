"""What the two small models can tell with nothing to check against: a cautious guess at the score, and the move."""

import math
from functools import cache
from pathlib import Path

import numpy as np

from greenroom.scoring.v1.scoring_pb2 import Move
from greenroom_common.text.words import clean, length
from greenroom_interview.scoring.cases import Case
from greenroom_interview.scoring.heads import Heads
from greenroom_interview.scoring.light.knowledge import ramp
from greenroom_interview.scoring.light.passages import Passage
from greenroom_interview.scoring.light.reader import Matrix, Reader
from greenroom_interview.scoring.moves import move_heard

HEADS = Path(__file__).with_name("heads.npz")
# These models cannot tell an unsafe act from a wise one, so no guess of theirs may look like a good score.
HIGHEST = 65
ANSWER_BELOW = 0.4
LONGEST_REMARK_WORDS = 40
_MOST_BYTES = 700


@cache
def _heads() -> Heads:
    return Heads.load(HEADS)


def score(reader: Reader, case: Case, claims: list[Passage]) -> int:
    if not claims:
        return 0
    inputs = score_inputs(reader, case, claims)
    grade = float(_heads().by_name["score"](inputs)["grade"])
    # The head knows only real attempts. It fades where an answer is shorter, or further from its question, than 98%
    # of the good ones. A follow-up's answer may be brief, and need not resemble its question at all.
    said = sum(claim.length for claim in claims)
    attempt = ramp(said, 0, 8) if case.earlier else ramp(said, 0, 20) * ramp(float(inputs[0]), 0.05, 0.2)
    return min(HIGHEST, max(0, round(100 * grade * attempt)))


def move(reader: Reader, case: Case) -> Move.ValueType:
    if not 0 < length(case.answer) <= LONGEST_REMARK_WORDS:
        return Move.Value("MOVE_ANSWER")
    outputs = _heads().by_name["move"](move_inputs(reader, case))
    return move_heard({name: float(value) for name, value in outputs.items()}, ANSWER_BELOW)


def score_inputs(reader: Reader, case: Case, claims: list[Passage]) -> Matrix:
    question, *sentences = reader.embed([_start(case.asked), *(claim.text for claim in claims)])
    text = " ".join(claim.text for claim in claims)
    (inference,) = reader.entail([(_start(case.asked)[:120], _start(text))])
    closeness = np.array(sentences) @ question
    signs = [closeness.max(), closeness.mean(), math.log1p(min(150, length(text)))]
    return np.concatenate([signs, np.mean(sentences, axis=0), inference.state], dtype=np.float32)


def move_inputs(reader: Reader, case: Case) -> Matrix:
    question, remark = reader.embed([_start(case.asked), _start(case.answer)])
    return np.concatenate([[question @ remark], remark], dtype=np.float32)


def _start(text: str) -> str:
    return clean(text).encode()[:_MOST_BYTES].decode(errors="ignore")
