"""Who is calling, and whether they are within their limits."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection

from greenroom.accounts.v1 import accounts_pb2, accounts_pb2_grpc
from greenroom.common.v1.common_pb2 import Caller
from greenroom_common.errors import GreenroomError, Unauthenticated
from greenroom_common.mesh import Mesh
from greenroom_common.names import name_key
from greenroom_common.redis_store import RedisStore
from greenroom_common.tasks import Background
from greenroom_gateway.forwarding import is_forwarded, named_clients
from greenroom_gateway.known_browsers import KnownBrowsers
from greenroom_gateway.rate_limits import RateLimits
from greenroom_gateway.settings import Settings, is_loopback
from greenroom_gateway.token_cache import TokenCache

_MAX_TOKEN_LENGTH = 200
_WRONG_GUESSES = {"WRONG_CREDENTIALS", "WRONG_PASSWORD"}


class Access:
    def __init__(self, settings: Settings, tokens: TokenCache, limits: RateLimits) -> None:
        self._settings = settings
        self._proxies = settings.trusted_proxies
        self._tokens = tokens
        self._limits = limits
        self.forget = tokens.forget
        self.browsers = KnownBrowsers(settings.service_secret.get_secret_value())

    def invite_required(self, connection: HTTPConnection) -> bool:
        """A forwarded request comes from outside, even if the gateway was set up for this machine alone."""
        return self._settings.invite_required or (self._settings.registration is None and is_forwarded(connection))

    async def admit_visitor(self, connection: HTTPConnection, limit: str) -> None:
        """Lets in a request that needs no sign-in, or raises RateLimited. `limit` names the route's class of limit."""
        await self._limits.spend(limit, self.address_of(connection))

    async def admit_user(self, connection: HTTPConnection, token: str, limit: str) -> Caller:
        """Returns the token's holder, or raises Unauthenticated or RateLimited."""
        try:
            if not (0 < len(token) <= _MAX_TOKEN_LENGTH and token.isascii()):
                raise Unauthenticated(
                    "SIGN_IN_REQUIRED", "Sign in, and send the token as `Authorization: Bearer TOKEN`."
                )
            caller = await self._tokens.holder(token)
        except Unauthenticated:
            await self.admit_visitor(connection, "default")
            raise
        await self._limits.spend(limit, caller.user_id)
        return caller

    @asynccontextmanager
    async def guessing(
        self, connection: HTTPConnection, account: str, *, signed_in: bool = False
    ) -> AsyncIterator[None]:
        """Limits wrong passwords. A try is paid for first, so parallel guesses count, and refunded unless wrong."""
        address = self.address_of(connection)
        account = name_key(account)
        if known := "token" if signed_in else self.browsers.recognise(connection, account):
            subjects = {"wrong_passwords": f"{known} {account}"}
        else:
            # Whoever forges the client's name gains only what the two wider limits allow.
            client = self._nearest(connection, believing_peer=not self._proxies)
            subjects = {
                "wrong_passwords": f"{address} {client} {account}",
                "wrong_passwords_by_address": address,
                "wrong_passwords_by_account": account,
            }
        paid = []
        try:
            for name, subject in subjects.items():
                await self._limits.spend(name, subject)
                paid.append(name)
            yield
        except GreenroomError as error:
            if error.reason in _WRONG_GUESSES:
                paid.clear()
            raise
        finally:
            for name in paid:
                await self._limits.spend(name, subjects[name], -1)

    def address_of(self, connection: HTTPConnection) -> str:
        """The nearest hop that is not a trusted proxy. With none declared, a proxy on this machine is believed."""
        is_local = connection.client is not None and is_loopback(connection.client.host)
        address = self._nearest(connection, believing_peer=is_local and not self._proxies)
        # What a proxy passes on is never counted as this machine's own.
        return f"through {address}" if is_loopback(address) and is_forwarded(connection) else address

    def _nearest(self, connection: HTTPConnection, *, believing_peer: bool) -> str:
        """An IPv6 client counts as its /64, all of which it can use."""
        client = connection.client.host if connection.client else ""
        with suppress(ValueError):
            for distance, hop in enumerate([client, *named_clients(connection)]):
                address = ip_address(hop)
                if isinstance(address, IPv6Address):
                    address = address.ipv4_mapped or address
                is_wide = address.version == 6 and not address.is_loopback
                client = str(ip_network((address, 64), strict=False) if is_wide else address)
                if not ((believing_peer and not distance) or any(address in network for network in self._proxies)):
                    break
        return client


@asynccontextmanager
async def open_access(settings: Settings, mesh: Mesh) -> AsyncIterator[Access]:
    accounts = accounts_pb2_grpc.AccountsServiceStub(mesh.channel("accounts"))

    async def ask(token: str) -> Caller:
        return (await accounts.CheckToken(accounts_pb2.CheckTokenRequest(token=token))).caller

    async with RedisStore(settings) as redis, Background() as background:
        yield Access(settings, TokenCache(ask, background), RateLimits(settings, redis))
