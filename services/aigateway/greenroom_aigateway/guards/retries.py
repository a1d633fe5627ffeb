"""When a failed call may be tried again."""

import random
from collections import Counter

MAX_ATTEMPTS = 3
FIRST_BACKOFF_SECONDS = 0.5
BUDGET_SHARE = 0.1
# Someone practising alone never makes the ten calls a minute that would earn one retry.
BUDGET_FLOOR = 3
BUDGET_WINDOW_SECONDS = 60


def backoff_seconds(failed_attempts: int, asked_seconds: float) -> float:
    """Never sooner than the provider asked, and spread so that calls which failed together do not return together."""
    doubled: float = FIRST_BACKOFF_SECONDS * 2 ** (failed_attempts - 1)
    return asked_seconds + random.uniform(0, doubled / 2) if asked_seconds else doubled * random.uniform(0.5, 1.5)


class RetryBudget:
    """Keeps the last minute's retries under a tenth of its first attempts."""

    def __init__(self) -> None:
        self._firsts: Counter[int] = Counter()
        self._retries: Counter[int] = Counter()

    def note_first_attempt(self, now: float) -> None:
        if int(now) not in self._firsts:
            self._forget_before(now - BUDGET_WINDOW_SECONDS)
        self._firsts[int(now)] += 1

    def take_retry(self, now: float) -> bool:
        self._forget_before(now - BUDGET_WINDOW_SECONDS)
        wanted = self._retries.total() + 1
        if wanted > BUDGET_FLOOR and wanted >= BUDGET_SHARE * self._firsts.total():
            return False
        self._retries[int(now)] += 1
        return True

    def _forget_before(self, cutoff: float) -> None:
        for counts in (self._firsts, self._retries):
            for second in [second for second in counts if second < cutoff]:
                del counts[second]
