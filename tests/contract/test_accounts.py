import asyncio
import secrets
from contextlib import asynccontextmanager
from datetime import timedelta

import grpc
import pytest
from pymongo import AsyncMongoClient

from greenroom.accounts.v1 import accounts_pb2 as pb
from greenroom.accounts.v1.accounts_pb2_grpc import AccountsServiceStub
from greenroom.common.v1.common_pb2 import Caller
from greenroom_accounts import credentials, erasure, retention
from greenroom_accounts.main import Settings, open_service
from greenroom_accounts.records import now
from greenroom_common.errors import Unavailable
from greenroom_common.redis_store import RedisStore
from tests.support.grpc_bridge import Bridge, Refused, real_channel
from tests.support.mesh import PASSWORD, free_port
from tests.support.waiting import until

OPERATOR = Caller(admin=True)


class Accounts:
    """One replica: `await accounts.SignIn(username=...)` calls an RPC."""

    def __init__(self, service, settings):
        self.service, self.settings = service, settings
        self.parts = next(iter(service.servicers.values()))
        self._bridge = Bridge(service, settings)

    def __getattr__(self, rpc):
        return lambda **fields: self._bridge.call(rpc, getattr(pb, f"{rpc}Request")(**fields))

    async def register(self, **fields):
        return await self.Register(**{"username": secrets.token_hex(6), "password": PASSWORD, **fields})


@asynccontextmanager
async def replica(settings, *, without=None, purges=None):
    if without:
        settings = settings | {
            f"{without}_url": f"{without}://127.0.0.1:{free_port()}",
            f"{without}_timeout_seconds": 0.1,
        }
    patient = Settings(**{"redis_timeout_seconds": 20, "mongodb_timeout_seconds": 20} | settings)
    async with open_service(patient, purges or {}) as service:
        yield Accounts(service, patient)


@pytest.fixture(scope="module")
def settings(stores):
    return stores.settings("redis", "mongodb")


@pytest.fixture(scope="module")
async def accounts(settings):
    async with replica(settings) as running:
        yield running


@pytest.fixture(scope="module")
async def without_mongodb(settings):
    async with replica(settings, without="mongodb") as running:
        yield running


@pytest.fixture(scope="module")
async def database(settings):
    async with AsyncMongoClient(settings["mongodb_url"], tz_aware=True) as client:
        yield client[settings["mongodb_database"]]


@pytest.fixture(scope="module")
async def redis(settings):
    store = RedisStore(Settings(**settings))
    async with store.client:
        yield store


async def reason(call):
    try:
        await call
    except Refused as refusal:
        return refusal.reason


async def test_stores_hold_neither_a_password_nor_a_token(accounts, database, redis):
    user = await accounts.register()

    stored = await database.accounts_users.find_one(user.account.id)
    mirrored = await redis.client.hgetall(key := redis.key("accounts", "mirror", user.account.id))

    assert stored["password_hash"].startswith("$argon2id$")
    assert credentials.digest(user.token) in str(mirrored)
    assert not any(secret in f"{stored}{mirrored}" for secret in (PASSWORD, user.token.partition(".")[2]))
    assert await redis.client.ttl(key) > 0


async def test_one_of_many_simultaneous_registrations_gets_the_name(accounts):
    outcomes = await asyncio.gather(
        *(reason(accounts.register(username=name)) for name in ("Ada", "ADA", "ａda", "ada "))
    )

    assert sorted(outcomes, key=bool) == [None, *["USERNAME_TAKEN"] * 3]


async def test_an_unknown_name_and_a_wrong_password_are_refused_alike(accounts):
    user, owner = await accounts.register(), await accounts.SignInOwner()
    owner = await accounts.GetAccount(caller=(await accounts.CheckToken(token=owner.token)).caller)

    for username, password in ((user.account.username, "x"), ("nobody", PASSWORD), (owner.account.username, "")):
        assert await reason(accounts.SignIn(username=username, password=password)) == "WRONG_CREDENTIALS"


async def test_a_wrong_current_password_changes_and_deletes_nothing(accounts):
    user = await accounts.register()
    caller = Caller(user_id=user.account.id)

    assert await reason(accounts.ChangePassword(caller=caller, new_password="a new password")) == "WRONG_PASSWORD"
    assert await reason(accounts.DeleteAccount(caller=caller, password="wrong")) == "WRONG_PASSWORD"

    assert (await accounts.CheckToken(token=user.token)).caller == caller
    assert (await accounts.SignIn(username=user.account.username, password=PASSWORD)).account.id == caller.user_id


async def test_a_token_in_use_is_extended_and_an_unused_one_lapses(accounts, database):
    used, unused = await accounts.register(), await accounts.register()
    for user, days in ((used, 1), (unused, -1)):
        expiry = {"tokens.0.expires_at": now() + timedelta(days=days)}
        await database.accounts_users.update_one({"_id": user.account.id}, {"$set": expiry})

    await accounts.CheckToken(token=used.token)

    [token] = (await database.accounts_users.find_one(used.account.id))["tokens"]
    assert token["expires_at"] > now() + timedelta(days=29)
    assert await reason(accounts.CheckToken(token=unused.token)) == "INVALID_TOKEN"


async def test_redis_alone_checks_a_token_with_its_role_and_groups(accounts, without_mongodb):
    user, group = await accounts.register(), (await accounts.CreateGroup(caller=OPERATOR, name="Year 2")).group
    await accounts.AddMember(caller=OPERATOR, group_id=group.id, user_id=user.account.id)
    await accounts.SetAdmin(user_id=user.account.id, admin=True)

    checked = await without_mongodb.CheckToken(token=user.token)

    assert checked.caller == Caller(user_id=user.account.id, group_ids=[group.id], admin=True)
    await accounts.SignOut(token=user.token)
    assert await reason(without_mongodb.CheckToken(token=user.token)) == "STORE_UNAVAILABLE"


async def test_an_old_redis_image_does_not_bring_a_revoked_token_back(accounts, without_mongodb, redis):
    user = await accounts.register()
    key = redis.key("accounts", "mirror", user.account.id)
    image = await redis.client.hgetall(key)
    await accounts.SignOut(token=user.token)
    await accounts.parts.mirror.catch_up()

    await redis.client.hset(key, mapping=image | {b"run": b"an earlier run of Redis"})

    assert await reason(accounts.CheckToken(token=user.token)) == "INVALID_TOKEN"
    assert await reason(without_mongodb.CheckToken(token=user.token)) == "STORE_UNAVAILABLE"


async def test_a_late_copy_never_undoes_a_revocation(accounts, without_mongodb):
    user = await accounts.register()
    before = await accounts.parts.users.get(user.account.id)
    await accounts.SignOut(token=user.token)

    await accounts.parts.mirror.publish(before)

    assert await reason(without_mongodb.CheckToken(token=user.token)) == "STORE_UNAVAILABLE"


async def test_what_redis_missed_reaches_it_through_another_replica(settings, accounts, without_mongodb):
    leaving = await accounts.register()
    async with replica(settings, without="redis") as without_redis:
        await without_redis.SignOut(token=leaving.token)
        arriving = await without_redis.register()

    await accounts.parts.mirror.catch_up()

    assert await reason(without_mongodb.CheckToken(token=leaving.token)) == "STORE_UNAVAILABLE"
    assert await reason(without_mongodb.CheckToken(token=arriving.token)) is None


async def test_an_emptied_redis_is_refilled(accounts, without_mongodb, redis, monkeypatch):
    monkeypatch.setattr("greenroom_accounts.users.BATCH", 2)
    users = [await accounts.register() for _ in range(5)]
    await accounts.parts.mirror.catch_up()

    await redis.client.delete(*await redis.client.keys(redis.key("accounts", "mirror", "*")))

    async def all_pass():
        return not any([await reason(without_mongodb.CheckToken(token=user.token)) for user in users])

    assert await until(all_pass)


async def test_an_invite_makes_no_more_accounts_than_it_allows(accounts):
    taken = (await accounts.register()).account.username
    code = (await accounts.CreateInvite(caller=OPERATOR, max_uses=2)).code
    assert await reason(accounts.register(username=taken, invite_code=code)) == "USERNAME_TAKEN"

    outcomes = await asyncio.gather(*(reason(accounts.register(invite_code=f" {code.upper()}")) for _ in range(5)))

    assert sorted(outcomes, key=bool) == [None, None, *["INVALID_INVITE"] * 3]


async def test_a_withdrawn_invite_is_refused_and_no_longer_listed(accounts):
    created = await accounts.CreateInvite(caller=OPERATOR, note="Ms Lee")
    assert (await accounts.ListInvites(caller=OPERATOR)).invites[0].note == "Ms Lee"

    await accounts.DeleteInvite(caller=OPERATOR, invite_id=created.invite.id)

    assert await reason(accounts.register(invite_code=created.code)) == "INVALID_INVITE"
    assert "Ms Lee" not in str(await accounts.ListInvites(caller=OPERATOR))


async def test_users_are_listed_in_pages_and_a_query_is_plain_text(accounts):
    for name in ("page.c", "Page.a", "page.b", "pagexd"):
        await accounts.register(username=name)

    first = await accounts.ListUsers(caller=OPERATOR, query="PAGE.", page_size=2)
    last = await accounts.ListUsers(caller=OPERATOR, query="PAGE.", page_size=2, page_token=first.next_page_token)

    assert [user.username for user in [*first.users, *last.users]] == ["Page.a", "page.b", "page.c"]
    assert not last.next_page_token
    assert (await accounts.ListUsers(caller=OPERATOR, user_ids=[last.users[0].id, "gone"])).users == last.users
    assert not (await accounts.ListUsers(caller=OPERATOR, query="(\0[")).users
    assert await reason(accounts.ListUsers(caller=OPERATOR, page_token="?")) == "INVALID_PAGE_TOKEN"


@pytest.mark.parametrize("rpc", pb.DESCRIPTOR.services_by_name["AdminService"].methods_by_name)
async def test_administration_needs_a_role_that_is_held_now(accounts, rpc):
    former = Caller(user_id=(await accounts.register()).account.id, admin=True)

    assert [await reason(getattr(accounts, rpc)(caller=each)) for each in (Caller(), former)] == ["ADMIN_ONLY"] * 2


async def test_there_is_one_owner_and_a_password_ends_the_printing_of_links(stores):
    async with replica(stores.settings("redis", "mongodb")) as accounts:
        tokens = [reply.token for reply in await asyncio.gather(*(accounts.SignInOwner() for _ in range(4)))]
        code = (await accounts.CreateOwnerLink(only_if_unclaimed=True)).code
        assert await reason(accounts.ClaimOwner(code=code, password="short")) == "INVALID_PASSWORD"

        claimed = await accounts.ClaimOwner(code=code, username="Ada", password=PASSWORD)

        assert {(await accounts.CheckToken(token=token)).caller.user_id for token in tokens} == {claimed.account.id}
        assert (await accounts.SignIn(username="ada", password=PASSWORD)).account.owner
        assert not (await accounts.CreateOwnerLink(only_if_unclaimed=True)).code


async def test_a_deletion_is_finished_by_the_next_process_and_repeated_for_late_writes(stores, monkeypatch):
    settings, purged = stores.settings("redis", "mongodb"), []

    async def down(user_id):
        raise Unavailable("SERVICE_UNAVAILABLE", "")

    def working(name):
        async def purge(user_id):
            purged.append((name, user_id))

        return purge

    async with replica(settings, purges={"runtime": down, "documents": working("documents")}) as accounts:
        user = await accounts.register(username="ada")
        user_id = user.account.id
        assert not (await accounts.DeleteAccount(caller=Caller(user_id=user_id), password=PASSWORD)).complete
        assert await reason(accounts.CheckToken(token=user.token)) == "INVALID_TOKEN"
        assert (await accounts.register(username="ada")).account.id != user_id

    async with replica(settings, purges={name: working(name) for name in ("runtime", "documents")}) as accounts:
        await accounts.parts.erasure.sweep()
        assert set(purged) == {("documents", user_id), ("runtime", user_id)}
        await accounts.parts.mirror.catch_up()

        for wait in erasure.LATER_ROUNDS:
            purged.clear()
            monkeypatch.setattr(erasure, "now", lambda wait=wait: now() + wait)
            await accounts.parts.erasure.sweep()
            assert set(purged) == {("documents", user_id), ("runtime", user_id)}
        assert not await accounts.parts.users.matching({"_id": user_id})


async def test_idle_accounts_go_but_admins_and_active_ones_stay(accounts, database):
    idle, admin, active = [await accounts.register() for _ in range(3)]
    await accounts.SetAdmin(user_id=admin.account.id, admin=True)
    long_ago = {"$set": {"last_seen_at": now() - timedelta(days=12)}}
    await database.accounts_users.update_many({"_id": {"$in": [idle.account.id, admin.account.id]}}, long_ago)

    await retention.delete_idle_accounts(accounts.parts.users, accounts.parts.erasure, days=10)

    outcomes = [await reason(accounts.CheckToken(token=user.token)) for user in (idle, admin, active)]
    assert outcomes == ["INVALID_TOKEN", None, None]


async def test_the_operators_calls_need_the_service_secret(accounts):
    with pytest.raises(Refused) as refusal:
        await Bridge(accounts.service, accounts.settings).call("SignInOwner", pb.SignInOwnerRequest(), secret="guess")

    assert refusal.value.code == grpc.StatusCode.PERMISSION_DENIED


async def test_a_deletion_goes_on_after_its_callers_deadline(stores):
    may_end, ended = asyncio.Event(), asyncio.Event()

    async def slow_purge(user_id):
        await may_end.wait()
        ended.set()

    async with (
        replica(stores.settings("redis", "mongodb"), purges={"runtime": slow_purge}) as accounts,
        real_channel(accounts.service, accounts.settings) as channel,
    ):
        caller = (await accounts.CheckToken(token=(await accounts.SignInOwner()).token)).caller
        with pytest.raises(Unavailable):
            request = pb.DeleteAccountRequest(caller=caller, even_if_last_admin=True)
            await AccountsServiceStub(channel).DeleteAccount(request, timeout=1.5)
        may_end.set()

        assert await asyncio.wait_for(ended.wait(), 60)


async def test_the_only_admin_who_can_sign_in_must_insist_on_deleting_their_account(stores):
    async with replica(stores.settings("redis", "mongodb")) as accounts:
        await accounts.CreateOwnerLink()
        first, second = [(await accounts.register()).account for _ in range(2)]
        for account in (first, second):
            await accounts.SetAdmin(user_id=account.id, admin=True)

        def delete(account, **fields):
            return reason(accounts.DeleteAccount(caller=Caller(user_id=account.id), password=PASSWORD, **fields))

        assert await delete(first) is None
        assert await delete(second) == "LAST_ADMIN"
        assert (await accounts.FindUser(username=second.username)).last_admin
        assert await delete(second, even_if_last_admin=True) is None
