"""UserDataService and PortabilityService: a user's cached results, budget and usage, in every store and replica."""

from collections.abc import AsyncIterator
from datetime import UTC
from hashlib import sha256

import orjson

from greenroom.common.v1.common_pb2 import PurgeRequest, PurgeResponse
from greenroom.portability.v1 import portability_pb2 as pb
from greenroom_aigateway.domain.config import StoredChoices
from greenroom_aigateway.flight.ledger import Ledger
from greenroom_aigateway.flight.single_flight import SingleFlight
from greenroom_aigateway.guards.budgets import BudgetKeeper
from greenroom_aigateway.providers.examiner import Examiner
from greenroom_aigateway.routing.config_store import ConfigStore
from greenroom_aigateway.routing.usage import UsageBook
from greenroom_common.errors import InvalidInput
from greenroom_common.portability import exported
from greenroom_common.server import Context

ANNOUNCED_PURGES = 200


class UserData:
    def __init__(
        self,
        config: ConfigStore,
        flights: SingleFlight,
        ledger: Ledger,
        budgets: BudgetKeeper,
        usage: UsageBook,
        examiner: Examiner,
    ) -> None:
        self._config = config
        self._flights = flights
        self._ledger = ledger
        self._budgets = budgets
        self._usage = usage
        self._examiner = examiner
        self._followed: set[str] = set()

    async def Purge(self, request: PurgeRequest, _: Context) -> PurgeResponse:
        user_id = request.user_id
        if not user_id:
            raise InvalidInput("INVALID_REQUEST", "Name the user to purge.")

        def announce(stored: StoredChoices) -> None:
            stored.purged_users = list(dict.fromkeys([_digest(user_id), *stored.purged_users]))[:ANNOUNCED_PURGES]

        await self._config.edit(announce)
        await self._remove(user_id)
        await self._examiner.forget(user_id)
        return PurgeResponse()

    async def Export(self, request: pb.ExportRequest, _: Context) -> AsyncIterator[pb.ExportResponse]:
        rows = await self._usage.of_user(request.user_id)
        for piece in exported("usage.json", orjson.dumps({"format": 1, "usage": rows}, option=orjson.OPT_INDENT_2)):
            yield piece

    async def Import(self, requests: AsyncIterator[pb.ImportRequest], _context: Context) -> pb.ImportResponse:
        """Usage is what one installation paid for, so another takes none of it."""
        async for _ in requests:
            pass
        return pb.ImportResponse()

    async def Expire(self, request: pb.ExpireRequest, _: Context) -> pb.ExpireResponse:
        return pb.ExpireResponse(deleted=await self._usage.expire(request.before.ToDatetime(UTC)))

    async def follow_purges(self) -> None:
        """Each replica purges again, for what it held in memory or wrote late."""
        announced = set(self._config.catalog.stored.purged_users)
        if news := announced - self._followed:
            for user_id in self._flights.users() | self._usage.recent_users():
                if _digest(user_id) in news:
                    await self._remove(user_id)
        self._followed = announced

    async def _remove(self, user_id: str) -> None:
        await self._flights.forget(user_id)
        await self._ledger.purge(user_id)
        await self._budgets.purge(user_id)
        await self._usage.purge(user_id)


def _digest(user_id: str) -> str:
    return sha256(user_id.encode()).hexdigest()[:24]
