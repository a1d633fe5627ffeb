import asyncio

import pytest
from pymongo import AsyncMongoClient

from greenroom_common.errors import Unavailable
from greenroom_common.migrations import migrate
from greenroom_common.mongo_store import MongoStore
from greenroom_common.outage import StoreDown
from greenroom_common.settings import Settings


@pytest.fixture
def settings(stores):
    return Settings(**stores.settings("mongodb"))


@pytest.fixture
async def database(settings):
    async with AsyncMongoClient(settings.require("mongodb_url")) as client:
        yield client[settings.mongodb_database]


def noting(ran, name, seconds=0):
    async def step(_database):
        await asyncio.sleep(seconds)
        ran.append(name)

    return step


async def version(database):
    return (await database.formats.find_one({"_id": "service"}))["version"]


async def test_new_data_starts_in_the_current_format(database):
    ran = []
    await migrate(database, "service", [noting(ran, "1 to 2")])

    assert (ran, await version(database)) == ([], 2)


async def test_old_data_passes_through_each_step_once_however_many_replicas_start(database, settings):
    await migrate(database, "service", [])
    ran = []
    steps = (noting(ran, "1 to 2", 0.2), noting(ran, "2 to 3"))

    async with MongoStore(settings, "service", {}, steps) as one, MongoStore(settings, "service", {}, steps) as two:
        await asyncio.gather(one.wait_until_up(), two.wait_until_up())

    assert (ran, await version(database)) == (["1 to 2", "2 to 3"], 3)


async def test_a_step_that_crashed_runs_again_once_its_lease_lapses(database):
    async def crash(_database):
        raise RuntimeError

    await migrate(database, "service", [])
    with pytest.raises(RuntimeError):
        await migrate(database, "service", [crash])
    ran = []
    with pytest.raises(Unavailable, match="MIGRATING"):
        await migrate(database, "service", [noting(ran, "again")])

    await database.formats.update_one({}, [{"$set": {"held_until": {"$toDate": 0.0}}}])
    await migrate(database, "service", [noting(ran, "again")])

    assert (ran, await version(database)) == (["again"], 2)


async def test_data_from_a_newer_release_is_left_alone(database, settings):
    await migrate(database, "service", [noting([], "1 to 2")])

    with pytest.raises(Unavailable, match="Upgrade Greenroom"):
        await migrate(database, "service", [])
    async with MongoStore(settings, "service", {}) as old:
        with pytest.raises(StoreDown):
            async with old.guard():
                pytest.fail("the store let old code in")
