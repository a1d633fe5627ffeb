"""Everything that belongs to one provider, so that its troubles stay its own."""

import asyncio
import time

from prometheus_client import Gauge

from greenroom_aigateway.domain.config import Provider
from greenroom_aigateway.domain.failures import Fault, ProviderFailure
from greenroom_aigateway.guards.admission import Admission
from greenroom_aigateway.guards.breaker import Breaker, State
from greenroom_aigateway.guards.pacer import Pacer
from greenroom_aigateway.guards.retries import RetryBudget
from greenroom_aigateway.providers.clients import Clients
from greenroom_aigateway.routing.catalog import Catalog
from greenroom_aigateway.settings import Settings
from greenroom_common.redis_store import RedisStore
from greenroom_common.tasks import Background

BREAKER_OPEN = Gauge("greenroom_model_breaker_open", "Whether a provider's breaker is open or half open.", ["provider"])
QUEUED = Gauge("greenroom_model_queued", "Calls waiting for a provider.", ["provider"])


class Lane:
    def __init__(self, name: str, provider: Provider, admission: Admission, breaker: Breaker) -> None:
        self.name = name
        self.provider = provider
        self.admission = admission
        self.breaker = breaker
        self.clients = Clients(provider)
        self.retry_budget = RetryBudget()
        self.last_error = ""
        self.opened_by = Fault.TIMED_OUT
        self.holders = 0
        """Calls that may yet use this lane."""

    def publish_gauges(self) -> None:
        BREAKER_OPEN.labels(self.name).set_function(lambda: self.breaker.state(time.monotonic()) is not State.CLOSED)
        QUEUED.labels(self.name).set_function(lambda: self.admission.queued)

    def refusal(self, now: float) -> ProviderFailure:
        """An open breaker repeats what opened it, so that a wrong key is still reported as a wrong key."""
        return ProviderFailure(self.opened_by, retry_after_seconds=self.breaker.retry_in(now))


class Lanes:
    """A provider that is edited or reset gets a new lane. Calls under way finish on the old one."""

    def __init__(self, settings: Settings, redis: RedisStore, background: Background) -> None:
        self._settings = settings
        self._redis = redis
        self._background = background
        self._versions: dict[str, tuple[str, int]] = {}
        self._retired: list[Lane] = []
        self.by_name: dict[str, Lane] = {}

    def follow(self, catalog: Catalog) -> None:
        resets = catalog.stored.breaker_resets
        versions = {name: (provider.fingerprint, resets.get(name, 0)) for name, provider in catalog.providers.items()}
        kept = {name: lane for name, lane in self.by_name.items() if self._versions[name] == versions.get(name)}
        self._retired += [lane for name, lane in self.by_name.items() if name not in kept]
        self.by_name = {name: kept.get(name) or self._open(name, each) for name, each in catalog.providers.items()}
        self._versions = versions
        BREAKER_OPEN.clear()
        QUEUED.clear()
        for lane in self.by_name.values():
            lane.publish_gauges()

    async def close_retired(self) -> None:
        for lane in [lane for lane in self._retired if not lane.holders]:
            self._retired.remove(lane)
            await lane.clients.close()

    async def close(self) -> None:
        await asyncio.gather(*(lane.clients.close() for lane in (*self._retired, *self.by_name.values())))

    def _open(self, name: str, provider: Provider) -> Lane:
        settings, rate = self._settings, provider.requests_per_second
        pacer = Pacer(self._redis, name, rate, settings.replicas) if rate else None
        admission = Admission(self._background, provider.max_concurrency, settings.model_queue_length, pacer)
        return Lane(name, provider, admission, Breaker(settings.breaker_open_seconds))
