"""Weights as integers, in the form that a CPU multiplies fastest.

The fastest product has one scale for each row of either matrix, which a language model's few huge activations would
ruin. So both sides are first turned by the same orthogonal matrix. That leaves their product as it was, and spreads
each huge value over a block of its neighbours.
"""

import numpy as np
from numpy.typing import NDArray

FORMAT = "int8-rotated-1"
BLOCK = 64
# Without VNNI, x86 adds pairs of products in 16 bits. 2 × 255 × 64 still fits, so every CPU gives the same sums.
_LARGEST_WEIGHT = 64


def rotation() -> NDArray[np.float32]:
    """A Hadamard matrix, scaled to keep lengths. It is its own inverse."""
    matrix = np.ones((1, 1), np.float32)
    while len(matrix) < BLOCK:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    return matrix / np.float32(BLOCK**0.5)


def rotate(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    return (rows.reshape(-1, BLOCK) @ rotation()).reshape(rows.shape)


def quantise(rows: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """The rotated rows as integers, and the scale of each."""
    turned = rotate(rows)
    scales = np.maximum(np.maximum(turned.max(1), -turned.min(1)), 1e-12) / _LARGEST_WEIGHT
    turned /= scales[:, None]
    return np.rint(turned, out=turned).astype(np.int8), scales
