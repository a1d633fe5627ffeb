"""What every call to an outside model goes through once it owns its flight: budget, providers, accounts."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from prometheus_client import Counter

from greenroom.aigateway.v1.aigateway_pb2 import Usage
from greenroom.common.v1.common_pb2 import Caller
from greenroom_aigateway.flight.progress import Progress
from greenroom_aigateway.guards.admission import Priority
from greenroom_aigateway.guards.budgets import BudgetKeeper, Reservation
from greenroom_aigateway.providers.attempt import Attempt
from greenroom_aigateway.routing.catalog import Route
from greenroom_aigateway.routing.config_store import ConfigStore
from greenroom_aigateway.routing.failover import Call
from greenroom_aigateway.routing.lanes import Lane, Lanes
from greenroom_aigateway.routing.usage import UsageBook
from greenroom_common.errors import Unavailable

T = TypeVar("T")
Pay = Callable[[Usage], None]
Perform = Callable[[Lane, str, Attempt, Pay], Awaitable[T]]

TOKENS = Counter("greenroom_model_tokens", "Tokens read and written by outside models.", ["provider", "stage"])


@dataclass(frozen=True)
class Order:
    """Who wants what, and by when."""

    route: Route
    caller: Caller
    priority: Priority
    deadline: float


class Dispatcher:
    def __init__(self, config: ConfigStore, lanes: Lanes, budgets: BudgetKeeper | None, usage: UsageBook) -> None:
        self._config = config
        self._lanes = lanes
        self._budgets = budgets
        self._usage = usage

    async def call(self, order: Order, progress: Progress, most_tokens: int, perform: Perform[T]) -> T:
        route, used = order.route, 0

        def pay(lane: Lane, usage: Usage) -> None:
            nonlocal used
            tokens = usage.prompt_tokens + usage.completion_tokens
            used += tokens
            TOKENS.labels(lane.name, route.stage).inc(tokens)
            self._usage.record(order.caller.user_id, route.stage, lane.name, lane.provider, usage)

        def attempt_at(lane: Lane, model: str, attempt: Attempt) -> Awaitable[T]:
            return perform(lane, model, attempt, partial(pay, lane))

        try:
            lanes = [self._lanes.by_name[target.provider] for target in route.targets]
        except KeyError:
            raise Unavailable("MODEL_UNAVAILABLE", "The providers have just been changed. Ask again.") from None
        reservation = Reservation([], 0)
        for lane in lanes:
            lane.holders += 1
        try:
            progress.expect_by(order.deadline)
            if self._budgets:
                reservation = await self._budgets.reserve(self._config.catalog.budgets, order.caller, most_tokens)
            call = Call(route, order.caller.user_id, order.priority, order.deadline, progress, attempt_at)
            return await call.run(lanes)
        finally:
            for lane in lanes:
                lane.holders -= 1
            if self._budgets:
                self._budgets.settle(reservation, used)
