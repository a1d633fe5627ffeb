"""Fits heads. Labels are one dict for each row, and a row is left out of the outputs that it has no label for."""

from collections import defaultdict

import numpy as np

from greenroom_interview.scoring.heads import Head


def ridge(rows, labels, penalty, emphasis=1.0):
    """Inputs are standardised, then scaled by `emphasis` and so that a row's length is about one."""
    rows = np.asarray(rows, np.float32)
    scale = (emphasis / (rows.std(0) + 1e-6) / rows.shape[1] ** 0.5).astype(np.float32)

    def solve(known, targets):
        mean = known.mean(0)
        known, centred = (known - mean) * scale, (targets - targets.mean(0)).astype(np.float32)
        if len(known) < known.shape[1]:
            weights = known.T @ np.linalg.solve(_penalised(known @ known.T, penalty), centred)
        else:
            weights = np.linalg.solve(_penalised(known.T @ known, penalty), known.T @ centred)
        weights = weights * scale[:, None]
        return weights, targets.mean(0) - mean @ weights

    return _head(rows, labels, solve)


def logistic(rows, labels, penalty=0.03):
    """A label may lie anywhere from 0 to 1."""

    def solve(known, targets):
        known = np.c_[known, np.ones(len(known))]
        solutions = np.zeros((targets.shape[1], known.shape[1]))
        for solution, target in zip(solutions, targets.T, strict=True):
            for _ in range(12):  # Newton's method
                chance = (1 + np.tanh(known @ solution / 2)) / 2
                curvature = _penalised((known.T * (chance * (1 - chance))) @ known, penalty)
                solution -= np.linalg.solve(curvature, known.T @ (chance - target) + penalty * solution)
        return solutions.T[:-1], solutions.T[-1]

    return _head(np.asarray(rows, np.float64), labels, solve)


def _head(rows, labels, solve):
    sharing_rows = defaultdict(list)
    for name in sorted({name for label in labels for name in label}):
        sharing_rows[tuple(at for at, label in enumerate(labels) if name in label)].append(name)
    solved = [
        solve(rows[list(known)], np.array([[labels[at][name] for name in names] for at in known], float))
        for known, names in sharing_rows.items()
    ]
    weights, bias = (np.concatenate(each, axis=-1).astype(np.float32) for each in zip(*solved, strict=True))
    return Head(tuple(name for names in sharing_rows.values() for name in names), weights, bias)


def _penalised(square, penalty):
    return square + penalty * np.eye(len(square), dtype=square.dtype)
