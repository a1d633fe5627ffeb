"""A circuit breaker on the rates of failed and of slow calls. Times are seconds on any steady clock."""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

WINDOW_CALLS = 20
WINDOW_SECONDS = 600
LEAST_CALLS = 5
FAILURE_RATE = 0.5
SLOW_RATE = 0.8
PROBES = 2
LONGEST_OPEN_FACTOR = 6


class State(Enum):
    CLOSED = auto()
    OPEN = auto()
    HALF_OPEN = auto()


class Outcome(Enum):
    GOOD = auto()
    SLOW = auto()
    FAILED = auto()
    UNKNOWN = auto()
    """The call was never made, or its failure says nothing about the provider's health."""


@dataclass(frozen=True)
class Permit:
    era: int
    """Outcomes of calls that began before the last change of state are ignored."""
    probe: bool = False


class Breaker:
    """Opens on too many bad calls, lets probes through after a pause, and doubles the pause each time they fail."""

    def __init__(self, open_seconds: float) -> None:
        self._first_pause = self._pause = open_seconds
        self._recent: deque[tuple[float, Outcome]] = deque(maxlen=WINDOW_CALLS)
        self._era = 0
        self._open_until: float | None = None
        self._only_slow = False
        self._probes_out = self._probes_passed = 0

    def state(self, now: float) -> State:
        if self._open_until is None:
            return State.CLOSED
        return State.OPEN if now < self._open_until else State.HALF_OPEN

    def retry_in(self, now: float) -> float:
        return max(0, (self._open_until or now) - now)

    def rate(self, outcome: Outcome) -> float:
        return sum(seen is outcome for _, seen in self._recent) / max(len(self._recent), 1)

    def would_admit(self, now: float, *, last_resort: bool = False) -> bool:
        """A provider that is merely slow still beats having none, so as a `last_resort` it is let through."""
        return self._open_until is None or self._wants_probe(now) or (last_resort and self._only_slow)

    def admit(self, now: float, *, last_resort: bool = False) -> Permit | None:
        """Every permit must come back through `record`."""
        if self._wants_probe(now):
            self._probes_out += 1
            return Permit(self._era, probe=True)
        return Permit(self._era) if self.would_admit(now, last_resort=last_resort) else None

    def still_admits(self, permit: Permit, *, last_resort: bool) -> bool:
        """Whether a call that has waited in a queue should go ahead."""
        return permit.era == self._era or self._open_until is None or (last_resort and self._only_slow)

    def record(self, permit: Permit, outcome: Outcome, now: float) -> None:
        if permit.era != self._era:
            return
        if permit.probe:
            self._record_probe(outcome, now)
        elif self._open_until is None and outcome is not Outcome.UNKNOWN:
            self._record_call(outcome, now)

    def _wants_probe(self, now: float) -> bool:
        return self.state(now) is State.HALF_OPEN and self._probes_out + self._probes_passed < PROBES

    def _record_call(self, outcome: Outcome, now: float) -> None:
        self._recent.append((now, outcome))
        if outcome is Outcome.GOOD:
            return
        while self._recent[0][0] < now - WINDOW_SECONDS:
            self._recent.popleft()
        failing = self.rate(Outcome.FAILED) >= FAILURE_RATE
        if len(self._recent) >= LEAST_CALLS and (failing or self.rate(Outcome.SLOW) >= SLOW_RATE):
            self._pause = self._first_pause
            self._change(now + self._pause, only_slow=not failing)

    def _record_probe(self, outcome: Outcome, now: float) -> None:
        self._probes_out -= 1
        if outcome is Outcome.GOOD:
            self._probes_passed += 1
            if self._probes_passed == PROBES:
                self._recent.clear()
                self._change(None)
        elif outcome is not Outcome.UNKNOWN:
            self._pause = min(2 * self._pause, LONGEST_OPEN_FACTOR * self._first_pause)
            self._change(now + self._pause, only_slow=outcome is Outcome.SLOW)

    def _change(self, open_until: float | None, *, only_slow: bool = False) -> None:
        self._era += 1
        self._open_until = open_until
        self._only_slow = only_slow
        self._probes_out = self._probes_passed = 0
