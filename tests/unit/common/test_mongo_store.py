import asyncio
import random

from pymongo import lock
from pymongo.errors import OperationFailure

from greenroom_common.mongo_store import MongoStore
from greenroom_common.settings import Settings


async def test_timeouts_during_server_selection_never_leave_the_drivers_lock_held():
    chance = random.Random(0)

    async def select_a_server(condition):
        async with asyncio.timeout(chance.uniform(0.002, 0.004)), condition:
            while True:
                await lock._async_cond_wait(condition, 0.001)

    for _ in range(100):
        condition = lock._async_create_condition(lock._async_create_lock())
        outcomes = await asyncio.gather(*(select_a_server(condition) for _ in range(8)), return_exceptions=True)
        await asyncio.sleep(0.001)

        assert not condition.locked()
        assert {type(outcome) for outcome in outcomes} == {TimeoutError}


async def test_a_retry_that_meets_a_restarted_server_is_an_outage():
    store = MongoStore(Settings(mongodb_url="mongodb://127.0.0.1:1"), "service", {})

    assert store.is_outage(OperationFailure("This MongoDB deployment does not support retryable writes.", 20))
    assert not store.is_outage(OperationFailure("Some other illegal operation.", 20))
