"""Token budgets. A call reserves the most that it could use, and settles what it really used after its reply."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cachetools import LRUCache
from redis import RedisError

from greenroom.common.v1.common_pb2 import Caller
from greenroom_aigateway.domain.config import Budgets
from greenroom_common.errors import RateLimited
from greenroom_common.outage import StoreDown
from greenroom_common.redis_store import RedisStore

SETTLE_SECONDS = 0.5
_MINUTE, _DAY = 60, 86400
_FLUSH_BATCH = 500


class Account(NamedTuple):
    """One budget in one minute or day."""

    owner: str
    ends_at: int


class Reservation(NamedTuple):
    accounts: list[Account]
    tokens: int


class BudgetKeeper:
    """While Redis is out, each replica may spend its share of what it last knew to be left."""

    def __init__(self, redis: RedisStore, replicas: int) -> None:
        self._redis = redis
        self._script = redis.script("greenroom_aigateway", "spend")
        self._replicas = replicas
        self._unsettled: Counter[Account] = Counter()
        self._last_known: LRUCache[Account, int] = LRUCache(50_000)

    async def reserve(self, budgets: Budgets, caller: Caller, tokens: int) -> Reservation:
        """One script, whichever budgets apply. Raises BUDGET_EXCEEDED."""
        now = time.time()
        limits = _limits(budgets, caller, now)
        accounts = list(limits)
        if not accounts:
            return Reservation([], 0)
        try:
            refused = await self._spend(accounts, tokens, list(limits.values()))
        except (StoreDown, RedisError):
            refused = next((a for a in accounts if self._projected(a, tokens) > limits[a]), None)
            if refused is None:
                self._unsettled.update(dict.fromkeys(accounts, tokens))
        if refused:
            raise RateLimited("BUDGET_EXCEEDED", _refusal(refused), retry_after_seconds=refused.ends_at - now)
        return Reservation(accounts, tokens)

    def settle(self, reservation: Reservation, used_tokens: int) -> None:
        for account in reservation.accounts:
            self._unsettled[account] += used_tokens - reservation.tokens

    async def flush(self) -> None:
        now = time.time()
        for account in [account for account in self._unsettled if account.ends_at < now]:
            del self._unsettled[account]
        accounts = list(self._unsettled)
        for start in range(0, len(accounts), _FLUSH_BATCH):
            batch = accounts[start : start + _FLUSH_BATCH]
            await self._spend(batch, 0, [0] * len(batch))

    async def purge(self, user_id: str) -> None:
        account = _user_account(user_id, time.time())
        self._unsettled.pop(account, None)
        async with self._redis.guard():
            await self._redis.client.unlink(self._key(account))

    def _projected(self, account: Account, tokens: int) -> int:
        unsettled = self._unsettled[account]
        spent_alone = max(unsettled, 0) + tokens
        return self._last_known.get(account, 0) + min(unsettled, 0) + spent_alone * self._replicas

    async def _spend(self, accounts: Sequence[Account], tokens: int, limits: Sequence[int]) -> Account | None:
        corrections = {account: self._unsettled.pop(account, 0) for account in accounts}
        now = int(time.time())
        arguments = [
            number
            for account, limit in zip(accounts, limits, strict=True)
            for number in (corrections[account], limit, max(account.ends_at - now, 0) + _MINUTE)
        ]
        try:
            refused, *totals = await self._script([self._key(account) for account in accounts], tokens, *arguments)
        except BaseException:
            self._unsettled.update(corrections)
            raise
        self._last_known.update(zip(accounts, totals, strict=True))
        return accounts[refused - 1] if refused else None

    def _key(self, account: Account) -> str:
        return self._redis.key("aigateway", "budgets", account.owner, str(account.ends_at))


def _end_of(period: int, now: float) -> int:
    return (int(now) // period + 1) * period


def _user_account(user_id: str, now: float) -> Account:
    return Account(f"user:{user_id}", _end_of(_DAY, now))


def _limits(budgets: Budgets, caller: Caller, now: float) -> dict[Account, int]:
    midnight = _end_of(_DAY, now)
    limits = {
        _user_account(caller.user_id, now): budgets.user_per_day if caller.user_id else 0,
        **{Account(f"group:{group}", midnight): budgets.group_per_day for group in caller.group_ids},
        Account("day", midnight): budgets.system_per_day,
        Account("minute", _end_of(_MINUTE, now)): budgets.system_per_minute,
    }
    return {account: limit for account, limit in limits.items() if limit}


def _refusal(account: Account) -> str:
    scope = account.owner.partition(":")[0]
    if scope == "minute":
        return "This installation's token budget for the minute is spent. Try again in a minute."
    whose = {"user": "Your", "group": "Your group's", "day": "This installation's"}[scope]
    return f"{whose} token budget for today is spent. It renews at midnight UTC, or an admin can raise it."
