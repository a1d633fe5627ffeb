"""Reading and writing, cut into steps between which the engine may turn to something more urgent.

Costs are counted in tokens at the start of a prompt.
"""

import math

from greenroom_examiner.domain import Prompt, Reading
from greenroom_examiner.engine.network import Memory, Network
from greenroom_examiner.engine.tree import Tree

_STEP_COST = 192
# Each pass draws every weight from memory, however few tokens it reads.
_PASS_COST = 16
# This far into a prompt, attending to what came before doubles the cost of a token.
_DOUBLING_TOKENS = 6000
_USUAL_REPLY_TOKENS = 40


def cost_of(start: int, stop: int) -> float:
    work = (stop - start) * (1 + (start + stop) / 2 / _DOUBLING_TOKENS)
    return work + _PASS_COST * math.ceil(work / _STEP_COST)


class Job:
    """Reads a prompt. `begin` and `step` block; nothing else may be called while they run but `cost_from`."""

    def __init__(self, network: Network, prompt: Prompt) -> None:
        self.prompt = prompt
        self.tree = Tree(prompt.variants)
        self.layers = network.depth
        self.capacity = len(self.tree.tokens)
        self.memory: Memory | None = None
        self.done = 0
        self._network = network
        self._known = 0

    @property
    def finished(self) -> bool:
        return self.done == self.capacity

    @property
    def bytes(self) -> int:
        return self.capacity * self._network.shape.bytes_per_token(self.layers)

    @property
    def reusable(self) -> list[int]:
        """The tokens that need not be read if they have been before."""
        return self.tree.trunk

    def cost_from(self, done: int) -> float:
        return cost_of(done, self.capacity)

    def begin(self, known: int, earlier: Memory | None) -> None:
        memory = self._network.new_memory(self.capacity, self.layers)
        if earlier:
            memory.fill(earlier, known)
        self.memory, self.done, self._known = memory, known, known

    def step(self) -> float:
        """Returns what it cost."""
        assert self.memory
        span = self._next_span()
        self._network.read(self.memory, self.tree, span)
        self.done = span.stop
        return cost_of(span.start, span.stop)

    def reading(self) -> Reading:
        assert self.memory
        states, first = self.memory.states, self.tree.paths[0]
        means = [states[first[span.start : span.stop]].mean(0) for span in self.prompt.spans]
        return Reading([states[path[-1]] for path in self.tree.paths], means, self.done - self._known)

    def _next_span(self) -> range:
        left = len(self.tree.tokens) - self.done
        steps = math.ceil(left * (1 + self.done / _DOUBLING_TOKENS) / _STEP_COST)
        return range(self.done, self.done + math.ceil(left / steps))


class Writing(Job):
    """Goes on from the prompt with the likeliest token, until that is a marker."""

    def __init__(self, network: Network, prompt: Prompt, max_tokens: int, markers: frozenset[int]) -> None:
        super().__init__(network, prompt)
        self.layers = network.shape.num_hidden_layers
        self.capacity += max_tokens
        self.written: list[int] = []
        self._markers = markers
        self._ended = False

    @property
    def finished(self) -> bool:
        return self._ended or len(self.tree.tokens) == self.capacity

    @property
    def reusable(self) -> list[int]:
        return self.tree.trunk[:-1]

    def cost_from(self, done: int) -> float:
        length = len(self.tree.tokens)
        to_write = min(self.capacity - length, max(_USUAL_REPLY_TOKENS - len(self.written), 1))
        return (cost_of(min(done, length), length) + to_write * _PASS_COST) * self.layers / self._network.depth

    def step(self) -> float:
        assert self.memory
        span = self._next_span()
        token = self._network.predict(self.memory, self.tree, span)
        self.done = span.stop
        if self.done == len(self.tree.tokens):
            self._ended = token in self._markers
            if not self._ended:
                self.written = [*self.written, token]
                self.tree = Tree([[*self.tree.tokens, token]])
        return cost_of(span.start, span.stop) * self.layers / self._network.depth
