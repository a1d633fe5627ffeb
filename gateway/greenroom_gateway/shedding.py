"""Turns away new model work while the services are saturated, so that the work already admitted stays quick.

A count of requests cannot show saturation, since thousands may be idly waiting on a slow model. What shows it is
how long a trivial call takes to get through the services' event loops.
"""

import asyncio
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import Counter

from greenroom_common.errors import Unavailable
from greenroom_common.mesh import Mesh

ON_THE_ANSWER_PATH = ("interview", "runtime", "aigateway")
PROBE_SECONDS = 0.05
SATURATED_SECONDS = 0.08
# One pause, such as a garbage collection, is not saturation.
SLOW_PROBES_IN_A_ROW = 3
ALWAYS_ADMITTED = 64
SHED = Counter("greenroom_shed_requests", "Requests turned away because the services were saturated.")


class Shedding:
    def __init__(self) -> None:
        self._in_flight = 0
        self._limit = math.inf
        self._slow_probes = 0

    @contextmanager
    def admit(self) -> Iterator[None]:
        if self._in_flight >= self._limit:
            SHED.inc()
            raise Unavailable("OVERLOADED", "Greenroom is very busy. Send the same request again in a moment.")
        self._in_flight += 1
        try:
            yield
        finally:
            self._in_flight -= 1

    async def probe(self, mesh: Mesh) -> None:
        if self._in_flight < ALWAYS_ADMITTED / 2:
            self._limit, self._slow_probes = math.inf, 0
            return
        began = time.monotonic()
        # A service that does not answer at all is out, not saturated, and fewer requests would not help it.
        if all(await asyncio.gather(*map(mesh.is_ready, ON_THE_ANSWER_PATH))):
            self.adjust(time.monotonic() - began)

    def adjust(self, delay_seconds: float) -> None:
        self._slow_probes = self._slow_probes + 1 if delay_seconds > SATURATED_SECONDS else 0
        if self._slow_probes >= SLOW_PROBES_IN_A_ROW:
            self._limit = max(ALWAYS_ADMITTED, 0.8 * min(self._limit, self._in_flight))
        elif not self._slow_probes:
            self._limit = math.inf if self._in_flight < self._limit / 2 else 1.03 * self._limit
