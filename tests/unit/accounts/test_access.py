import asyncio
from contextlib import AsyncExitStack, suppress

import httpx2
import pytest
from starlette.requests import HTTPConnection
from starlette.responses import Response

from greenroom_common.errors import RateLimited, Unauthenticated
from greenroom_common.redis_store import RedisStore
from greenroom_common.tasks import Background
from greenroom_gateway.access import Access
from greenroom_gateway.origins import OwnSiteOnly
from greenroom_gateway.rate_limits import RateLimits
from greenroom_gateway.settings import Settings
from greenroom_gateway.token_cache import TokenCache
from tests.support.mesh import free_port

SLOW = {"default": {"per_minute": 0.01, "burst": 6}}


def connection(address="192.0.2.1", forwarded=None, headers=None, **scope):
    headers = ({"x-forwarded-for": forwarded} if forwarded else {}) | (headers or {})
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    return HTTPConnection({"type": "http", "client": (address, 1), "headers": encoded, **scope})


@pytest.fixture
async def gateway(stores):
    """Makes the `Access` of one gateway after another, all on one Redis."""
    shared = stores.settings("redis")
    async with AsyncExitStack() as stack:

        async def start(**changes):
            settings = Settings(**shared | changes)
            redis = await stack.enter_async_context(RedisStore(settings))
            return Access(settings, TokenCache(None, Background()), RateLimits(settings, redis))

        yield start


async def admitted(attempts):
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    assert all(outcome is None or isinstance(outcome, RateLimited) for outcome in outcomes)
    return outcomes.count(None)


async def guess(access, address, username, *, right=False, **request):
    with suppress(Unauthenticated):
        async with access.guessing(connection(address, **request), username):
            await asyncio.sleep(0)
            if not right:
                raise Unauthenticated("WRONG_CREDENTIALS", "")


async def test_gateways_share_one_limit_and_addresses_do_not(gateway):
    pair = [await gateway(limits=SLOW), await gateway(limits=SLOW)]

    assert await admitted(each.admit_visitor(connection(), "default") for each in pair * 10) == 6
    assert await admitted([pair[0].admit_visitor(connection("192.0.2.2"), "default")]) == 1
    with pytest.raises(RateLimited) as refusal:
        await pair[0].admit_visitor(connection(), "default")
    assert 5900 < refusal.value.retry_after_seconds <= 6000


async def test_without_redis_each_gateway_keeps_to_its_share(gateway):
    access = await gateway(limits=SLOW, replicas=2, redis_url=f"redis://127.0.0.1:{free_port()}")

    assert await admitted(access.admit_visitor(connection(), "default") for _ in range(10)) == 3


async def test_limits_can_be_turned_off(gateway):
    access = await gateway(limits=SLOW, rate_limits="off")

    assert await admitted(access.admit_visitor(connection(), "default") for _ in range(10)) == 10


async def test_parallel_wrong_passwords_are_limited_without_locking_the_holder_out(gateway):
    access = await gateway()

    assert await admitted(guess(access, "192.0.2.9", name) for name in ["ada", "ADA", " Ａda"] * 10) == 10
    assert await admitted([guess(access, "192.0.2.1", "ada", right=True)]) == 1


@pytest.mark.parametrize("proxy", ["127.0.0.1", "::1", "172.17.0.1"])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("x-forwarded-for", "10.9.9.9, {}"),
        ("x-forwarded-for", "{}:4711"),
        ("forwarded", 'For="{}";proto=https'),
        ("x-real-ip", "{}"),
    ],
)
async def test_a_stranger_behind_an_undeclared_proxy_locks_out_nobody_else(gateway, proxy, name, value):
    access = await gateway()
    stranger, holder = ({name: value.format(address)} for address in ("203.0.113.9", "198.51.100.7"))

    assert await admitted(guess(access, proxy, "ada", headers=stranger) for _ in range(30)) == 10
    assert await admitted([guess(access, proxy, "ada", right=True, headers=holder)]) == 1
    assert await admitted([guess(access, proxy, "ada", right=True)]) == 1


async def test_a_browser_that_has_signed_in_before_cannot_be_locked_out_but_cannot_guess_freely(gateway):
    access = await gateway()
    own, anothers = ({"cookie": access.browsers.cookie_for(name).partition(";")[0]} for name in ("Ada", "eve"))
    for number in range(120):
        await admitted([guess(access, f"192.0.2.{number % 12}", "ada")])

    assert await admitted([guess(access, "192.0.2.1", "ada", right=True, headers=anothers)]) == 0
    assert await admitted([guess(access, "192.0.2.1", "ada", right=True, headers=own)]) == 1
    assert await admitted(guess(access, "192.0.2.1", "ada", headers=own) for _ in range(30)) == 10


@pytest.mark.parametrize(
    ("sent", "required"),
    [
        ({}, False),
        ({"forwarded": "127.0.0.1"}, True),
        ({"headers": {"forwarded": "for=unknown"}}, True),
        ({"headers": {"x-forwarded-proto": "https"}}, True),
        ({"headers": {"via": "1.1 caddy"}}, True),
        ({"http_version": "1.0"}, True),
    ],
)
async def test_a_forwarded_request_needs_an_invite_unless_registration_was_opened(gateway, sent, required):
    request = connection("127.0.0.1", **sent)

    assert (await gateway()).invite_required(request) is required
    assert not (await gateway(registration="open")).invite_required(request)


async def test_right_passwords_cost_nothing(gateway):
    access = await gateway()

    assert [await admitted([guess(access, "192.0.2.1", "ada", right=True)]) for _ in range(25)] == [1] * 25


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("10.0.0.5", "203.0.113.1, 198.51.100.7, 10.0.0.9", "198.51.100.7"),
        ("10.0.0.5", "nonsense", "10.0.0.5"),
        ("::ffff:192.0.2.1", None, "192.0.2.1"),
        ("2001:db8::1:2:3:4", None, "2001:db8::/64"),
    ],
)
async def test_only_a_trusted_proxy_can_name_the_client(gateway, peer, forwarded, counted):
    access = await gateway(trusted_proxies=["10.0.0.0/8"])

    assert access.address_of(connection(peer, forwarded)) == counted


@pytest.mark.parametrize(
    ("settings", "required"),
    [
        ({}, False),
        ({"host": "0.0.0.0"}, True),
        ({"allowed_hosts": ["interview.example"]}, True),
        ({"host": "0.0.0.0", "registration": "open"}, False),
        ({"registration": "invite"}, True),
    ],
)
def test_registration_needs_an_invite_wherever_others_can_reach_it(settings, required):
    assert Settings(**settings).invite_required is required


@pytest.mark.parametrize(
    ("listening", "host", "origin", "reason"),
    [
        ("127.0.0.1", "localhost:8000", "http://localhost:8000", None),
        ("127.0.0.1", "[::1]:8000", None, None),
        ("127.0.0.1", "Interview.Example", "https://interview.example", None),
        ("127.0.0.1", "127.0.0.1:8000", "https://interview.example", None),
        ("0.0.0.0", "192.0.2.4:8000", "http://192.0.2.4:8000", None),
        ("127.0.0.1", "192.0.2.4:8000", None, "FOREIGN_HOST"),
        ("0.0.0.0", "other.example", "http://other.example", "FOREIGN_HOST"),
        ("127.0.0.1", "localhost.other.example", None, "FOREIGN_HOST"),
        ("127.0.0.1", "other.example@localhost", None, "FOREIGN_HOST"),
        ("127.0.0.1", "localhost:8000", "http://localhost:3000", "FOREIGN_ORIGIN"),
        ("127.0.0.1", "localhost:8000", "null", "FOREIGN_ORIGIN"),
    ],
)
async def test_other_sites_are_refused(listening, host, origin, reason):
    app = OwnSiteOnly(Response("{}"), Settings(host=listening, allowed_hosts=["interview.example"]))
    headers = {"Host": host} | ({"Origin": origin} if origin else {})

    async with httpx2.AsyncClient(transport=httpx2.ASGITransport(app)) as client:
        reply = await client.get("http://localhost/", headers=headers)

    assert (reply.status_code, reply.json().get("reason")) == (403 if reason else 200, reason)
