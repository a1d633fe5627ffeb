"""Several prompts laid out as one run of tokens, so that what they share is read once and all are read together."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def shared_length(one: Sequence[int], other: Sequence[int]) -> int:
    differences = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


class Tree:
    """The tokens are in depth-first order. So one prompt, the trunk, lies at the start as if it were alone."""

    def __init__(self, prompts: Sequence[list[int]]) -> None:
        self.trunk = min(prompts)
        self.tokens: list[int] = []
        self.positions: list[int] = []
        self.paths: list[list[int]] = [[] for _ in prompts]
        """Where each prompt's tokens lie."""
        seen_until = np.zeros(sum(map(len, prompts)), np.int64)
        path: list[int] = []
        previous: list[int] = []
        for index, prompt in sorted(enumerate(prompts), key=lambda pair: pair[1]):
            shared = shared_length(previous, prompt)
            path = [*path[:shared], *range(len(self.tokens), len(self.tokens) + len(prompt) - shared)]
            self.tokens += prompt[shared:]
            self.positions += range(shared, len(prompt))
            seen_until[path] = len(self.tokens)
            self.paths[index], previous = path, prompt
        self._seen_until = seen_until

    def visible(self, span: range) -> NDArray[np.bool_]:
        """For each token in `span`, which tokens up to the span's end are in its own prompt."""
        rows = np.array(span)[:, None]
        return (np.arange(span.stop) <= rows) & (rows < self._seen_until[: span.stop])
