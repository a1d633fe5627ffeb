"""Runs a few of an installation's parts for the length of one command, while `greenroom up` is not running."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from greenroom_cli.configuration import Settings
from greenroom_cli.installation import settings_of
from greenroom_cli.local.folder import Folder
from greenroom_cli.local.launch import launched, unless_failing
from greenroom_cli.local.plan import make_plan
from greenroom_cli.local.ports import Ports
from greenroom_cli.local.stores import listening


@asynccontextmanager
async def running_alone(
    settings: Settings, *, stores: Collection[str], services: Collection[str] = ()
) -> AsyncIterator[Settings]:
    """Holds the data folder, and yields the settings that reach what was started."""
    folder = Folder(settings.data_dir)
    with folder.locked() as lock, Ports() as ports:
        plan = await asyncio.to_thread(make_plan, settings.model_copy(update={"replicas": 1}), ports, services, stores)
        async with launched(plan, folder, lock) as supervisor:
            for store in plan.stores:
                await unless_failing(supervisor, store.ready())
            for child in plan.services:
                supervisor.start(child)
                await unless_failing(supervisor, listening(int(child.address.rpartition(":")[2])))
            yield settings_of(plan.run, settings)
