"""Turns away new model work while the services are saturated, so that the work already admitted stays quick.

A count of requests cannot show saturation, since thousands may be idly waiting on a slow model. What shows it is
how long a trivial call takes to get through the services' event loops, or a service saying that its stores lag.
"""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import Counter

from greenroom_common.errors import Unavailable, overloaded
from greenroom_common.mesh import Mesh

ON_THE_ANSWER_PATH = ("interview", "runtime", "aigateway")
PROBE_SECONDS = 0.05
SATURATED_SECONDS = 0.08
# One pause, such as a garbage collection, is not saturation.
SLOW_PROBES_IN_A_ROW = 3
# A flood makes each probe slower than the last, so waiting for their replies would let in seconds of work.
HOLD_AFTER_SECONDS = SLOW_PROBES_IN_A_ROW * SATURATED_SECONDS
CALM_PROBES_TO_LIFT_THE_LIMIT = 20
ALWAYS_ADMITTED = 64
SHED = Counter("greenroom_shed_requests", "Requests turned away because the services were saturated.")


class Shedding:
    def __init__(self) -> None:
        self._in_flight = 0
        self._limit = math.inf
        self._slow_probes = 0
        self._calm_probes = 0

    @contextmanager
    def admit(self) -> Iterator[None]:
        if self._in_flight >= self._limit:
            self._count_refusal()
            raise overloaded()
        self._in_flight += 1
        try:
            yield
        except Unavailable as error:
            if error.reason == overloaded().reason:
                self._count_refusal()
                self._lower_limit(0.97)  # Refusing here costs a fraction of refusing there.
            raise
        finally:
            self._in_flight -= 1

    async def probe(self, mesh: Mesh) -> None:
        if self._in_flight < ALWAYS_ADMITTED / 2:
            self.adjust(0)
            return
        began = time.monotonic()
        hold = asyncio.get_running_loop().call_later(HOLD_AFTER_SECONDS, self._lower_limit, 1)
        try:
            ready = all(await asyncio.gather(*map(mesh.is_ready, ON_THE_ANSWER_PATH)))
        finally:
            hold.cancel()
        # A service that does not answer at all is out, not saturated, and fewer requests would not help it.
        if ready:
            self.adjust(time.monotonic() - began)

    def adjust(self, delay_seconds: float) -> None:
        self._slow_probes = self._slow_probes + 1 if delay_seconds > SATURATED_SECONDS else 0
        if self._slow_probes >= SLOW_PROBES_IN_A_ROW:
            self._lower_limit(0.8)
        elif not self._slow_probes:
            self._calm_probes += 1
            self._limit = math.inf if self._calm_probes >= CALM_PROBES_TO_LIFT_THE_LIMIT else 1.03 * self._limit

    def _count_refusal(self) -> None:
        SHED.inc()
        self._calm_probes = 0

    def _lower_limit(self, share: float) -> None:
        self._calm_probes = 0
        self._limit = max(ALWAYS_ADMITTED, share * min(self._limit, self._in_flight))
