"""Wires the AI gateway together."""

import secrets
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from greenroom.aigateway.v1 import admin_pb2, aigateway_pb2
from greenroom.common.v1 import common_pb2
from greenroom_aigateway.api.admin import AiAdmin
from greenroom_aigateway.api.servicer import AiGateway
from greenroom_aigateway.api.user_data import UserData
from greenroom_aigateway.domain.config import StoredChoices
from greenroom_aigateway.flight.ledger import Ledger
from greenroom_aigateway.flight.single_flight import SingleFlight
from greenroom_aigateway.flight.wakeups import RECONNECT_SECONDS, Wakeups
from greenroom_aigateway.guards import budgets
from greenroom_aigateway.local.models import BuiltinModels
from greenroom_aigateway.local.provider import LocalModels
from greenroom_aigateway.providers.examiner import POLL_SECONDS, Examiner
from greenroom_aigateway.routing import config_store, format_2, usage
from greenroom_aigateway.routing.catalog import Catalog
from greenroom_aigateway.routing.dispatch import Dispatcher
from greenroom_aigateway.routing.lanes import Lanes
from greenroom_aigateway.settings import Settings
from greenroom_common import portability
from greenroom_common.mesh import Mesh
from greenroom_common.models import Progress
from greenroom_common.mongo_store import MongoStore
from greenroom_common.outage import StoreDown
from greenroom_common.redis_store import RedisStore
from greenroom_common.server import Service, run_service
from greenroom_common.tasks import Background

__all__ = ["Settings", "has_scoring_provider", "main", "open_service", "prefetch"]

READY_WITHOUT_STORES_SECONDS = 5


@asynccontextmanager
async def open_service(settings: Settings, models: BuiltinModels | None = None) -> AsyncIterator[Service]:
    replica = secrets.token_hex(8)
    migrations = (partial(format_2.migrate, settings),)
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(RedisStore(settings))
        mongo = await stack.enter_async_context(MongoStore(settings, "aigateway", usage.INDEXES, migrations))
        mesh = await stack.enter_async_context(Mesh(settings))
        keeper, book = budgets.BudgetKeeper(redis, settings.replicas), usage.UsageBook(mongo, replica)
        stack.push_async_callback(_close_accounts, keeper, book)
        # Entered after everything that its tasks use, so that it is left first.
        background = Background(grace_seconds=2)
        lanes = Lanes(settings, redis, background)
        stack.push_async_callback(lanes.close)
        local = LocalModels(
            models or _builtin_models(settings), background, settings.builtin_workers, settings.model_queue_length
        )
        stack.callback(local.close)
        await stack.enter_async_context(background)

        config = config_store.ConfigStore(settings, mongo, redis)
        config.on_change(lanes.follow)
        ledger, wakeups = Ledger(redis, replica), Wakeups(redis, replica)
        flights = SingleFlight(ledger, wakeups, background)
        dispatcher = Dispatcher(config, lanes, keeper if settings.rate_limits else None, book)
        examiner = Examiner(
            mesh, on=settings.examiner, needed=lambda: not config.catalog.scores if config.loaded else None
        )
        user_data = UserData(config, flights, ledger, keeper, book, examiner)

        mongo.on_return(config.refresh)
        redis.on_return(config.write_mirror)
        background.every(config_store.POLL_SECONDS, config.refresh)
        background.every(config_store.MIRROR_SECONDS / 100, config.write_mirror)
        background.every(config_store.POLL_SECONDS, user_data.follow_purges)
        background.every(config_store.POLL_SECONDS, lanes.close_retired)
        background.every(budgets.SETTLE_SECONDS, keeper.flush)
        background.every(usage.FLUSH_SECONDS, book.flush)
        background.every(RECONNECT_SECONDS, wakeups.listen)
        background.every(POLL_SECONDS, examiner.poll)
        if settings.builtin_prefetch:
            # Now, since the outage that calls for the built-in evaluator may be the network's.
            local.start_download()

        patient_until = time.monotonic() + READY_WITHOUT_STORES_SECONDS
        yield Service(
            servicers={
                aigateway_pb2.DESCRIPTOR.services_by_name["AiGatewayService"]: AiGateway(
                    config, flights, dispatcher, lanes, local, examiner
                ),
                admin_pb2.DESCRIPTOR.services_by_name["AiAdminService"]: AiAdmin(config, lanes, book),
                common_pb2.DESCRIPTOR.services_by_name["UserDataService"]: user_data,
                portability.SERVICE: user_data,
            },
            ready=lambda: (config.loaded or time.monotonic() > patient_until) and examiner.settled,
        )


def prefetch(settings: Settings, progress: Progress | None = None) -> None:
    _builtin_models(settings).prefetch(progress)


def has_scoring_provider(settings: Settings) -> bool:
    """As far as the settings tell; an admin may have chosen otherwise."""
    return Catalog(settings.choices(), StoredChoices(), settings.policies()).scores


def main() -> None:
    try:
        settings = Settings()
    except ValueError as error:
        raise SystemExit(f"The AI gateway's settings are wrong: {error}") from None
    run_service("aigateway", settings, open_service)


def _builtin_models(settings: Settings) -> BuiltinModels:
    return BuiltinModels(
        threads=settings.builtin_workers,
        embedding_model=settings.builtin_embedding_model,
        entailment_model=settings.builtin_entailment_model,
        cache_dir=settings.cache_dir,
    )


async def _close_accounts(keeper: budgets.BudgetKeeper, book: usage.UsageBook) -> None:
    for flush in (keeper.flush, book.flush):
        with suppress(StoreDown):
            await flush()
