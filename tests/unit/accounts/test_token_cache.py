import asyncio

import pytest

from greenroom.common.v1.common_pb2 import Caller
from greenroom_common.errors import Unauthenticated, Unavailable
from greenroom_common.tasks import Background
from greenroom_gateway.token_cache import TokenCache


class Accounts:
    def __init__(self):
        self.now, self.asked, self.error = 0.0, 0, None
        self.may_reply = asyncio.Event()
        self.may_reply.set()

    def clock(self):
        self.now += 1e-6
        return self.now

    async def ask(self, token):
        self.asked += 1
        error = self.error
        await self.may_reply.wait()
        if error:
            raise error
        return Caller(user_id="ada")


@pytest.fixture
async def accounts():
    async with Background() as background:
        accounts = Accounts()
        accounts.cache = TokenCache(accounts.ask, background, accounts.clock)
        yield accounts


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_crowd_of_requests_makes_one_check(accounts):
    callers = await asyncio.gather(*(accounts.cache.holder("token") for _ in range(50)))

    assert {caller.user_id for caller in callers} == {"ada"}
    assert accounts.asked == 1


async def test_a_check_outlasts_an_outage_for_thirty_seconds_and_no_longer(accounts):
    await accounts.cache.holder("token")
    accounts.error = Unavailable("SERVICE_UNAVAILABLE", "")

    accounts.now = 29
    assert (await accounts.cache.holder("token")).user_id == "ada"
    await settle()
    accounts.now = 30.1
    with pytest.raises(Unavailable):
        await accounts.cache.holder("token")


async def test_a_revocation_elsewhere_is_found_by_the_background_check(accounts):
    await accounts.cache.holder("token")
    accounts.error, accounts.now = Unauthenticated("INVALID_TOKEN", ""), 11

    await accounts.cache.holder("token")
    await settle()

    with pytest.raises(Unauthenticated):
        await accounts.cache.holder("token")


@pytest.mark.parametrize("forgotten", ["ada", None])
async def test_a_check_that_a_revocation_overtakes_is_not_believed(accounts, forgotten):
    accounts.may_reply.clear()
    slow = asyncio.create_task(accounts.cache.holder("token"))
    await settle()

    accounts.error = Unauthenticated("INVALID_TOKEN", "")
    accounts.cache.forget(forgotten)
    accounts.may_reply.set()

    with pytest.raises(Unauthenticated):
        await slow
