"""Decides whose work goes first, and tells how long work takes."""

import time

_FORGETTING_SECONDS = 20


class Shares:
    """Weighted fair queueing: work is done in the order in which it would end if all owners were served at once.

    So short work overtakes long, equals go one after another, and whoever sends much waits only for themselves.
    """

    def __init__(self) -> None:
        self._clock = 0.0
        self._ends: dict[str, float] = {}

    def place(self, owner: str, cost: float) -> float:
        self._ends[owner] = self._ends.get(owner, self._clock) + cost
        return self._ends[owner]

    def refund(self, owner: str, cost: float) -> None:
        if owner in self._ends:
            self._ends[owner] -= cost
            self.serve(0)

    def serve(self, cost: float) -> None:
        self._clock += cost / max(len(self._ends), 1)
        self._ends = {owner: end for owner, end in self._ends.items() if end > self._clock}


class Pace:
    """Seconds for a unit of cost, lately. A slow spell fades, or all would be refused and nothing measured again."""

    def __init__(self, seconds: float, cost: float) -> None:
        self._best = self._recent = seconds / cost
        self._measured_at = time.monotonic()

    def seconds_for(self, cost: float) -> float:
        fading: float = 0.5 ** ((time.monotonic() - self._measured_at) / _FORGETTING_SECONDS)
        return cost * (self._best + (self._recent - self._best) * fading)

    def record(self, seconds: float, cost: float) -> None:
        weight = cost / (cost + 400)
        self._recent = (1 - weight) * self.seconds_for(1) + weight * seconds / cost
        self._best = min(self._best, self._recent)
        self._measured_at = time.monotonic()
