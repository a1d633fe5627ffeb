"""Has the entailment model compare each statement with the passages that are nearest to it."""

from dataclasses import dataclass

import numpy as np

from greenroom_common.text.words import clean
from greenroom_interview.scoring.examiner.prompt import Script
from greenroom_interview.scoring.light.reader import Matrix, SmallModels

_CANDIDATES = 3


@dataclass(frozen=True)
class Pairs:
    """Each array has a row for each statement and a column for each of its candidates."""

    passages: np.ndarray
    similarity: Matrix
    lead: Matrix
    """How much more similar the passage is to this statement than to the statements on average."""
    inferences: Matrix
    """Three logits and then the hidden state."""


def compare(script: Script, models: SmallModels) -> Pairs | None:
    if not (statements := [clean(statement) for statement in script.statements]):
        return None
    passages = [passage.text for passage in script.passages]
    vectors = models.embed([*statements, *passages])
    similarity = vectors[: len(statements)] @ vectors[len(statements) :].T
    nearest = np.argsort(-similarity, axis=1, kind="stable")[:, :_CANDIDATES]
    rows = models.entail([(passages[at], text) for text, row in zip(statements, nearest, strict=True) for at in row])
    own, lead = (np.take_along_axis(each, nearest, 1) for each in (similarity, similarity - similarity.mean(0)))
    return Pairs(nearest, own, lead, rows.reshape(*nearest.shape, -1))
