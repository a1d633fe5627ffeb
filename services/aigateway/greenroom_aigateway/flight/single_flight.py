"""Runs a call once, however many ask for it on however many replicas.

Duplicates on one replica share a task, and only that task deals with Redis. It belongs to no caller, so none can
cancel it by leaving. Redis is asked before the call and told after it, and a failure of either step is passed
over, so trouble with coordination can cost a duplicate on another replica but never runs a call twice here.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import TLRUCache
from prometheus_client import Counter
from redis import RedisError

from greenroom_aigateway.domain.failures import FINAL_REASONS, interrupted
from greenroom_aigateway.domain.stages import Policy
from greenroom_aigateway.flight import envelope
from greenroom_aigateway.flight.ledger import Action, FlightKey, Ledger
from greenroom_aigateway.flight.progress import Progress
from greenroom_aigateway.flight.wakeups import Wakeups
from greenroom_common.errors import GreenroomError, Unavailable, internal_error
from greenroom_common.outage import StoreDown
from greenroom_common.tasks import Background, heartbeat, log_unexpected

POLL_SECONDS = 1
PUBLISH_SECONDS = 0.1
ABANDONED_SECONDS = 3
BRIEF_KEEP_SECONDS = 3
FAILURE_KEEP_SECONDS = 60
LOCAL_KEEP_SECONDS = 60
LOCAL_CACHE_BYTES = 16 * 2**20
_ENTRY_OVERHEAD_BYTES = 600

_COORDINATION_FAILURES = (StoreDown, RedisError)
_SEEN = Counter("greenroom_model_flights", "What single-flight did with requests.", ["action"])
_COUNT = {name: _SEEN.labels(name).inc for name in (*Action.__members__, "JOINED", "LOCAL_REPLAY", "LOCAL_ONLY")}


@dataclass(frozen=True)
class Job:
    key: FlightKey
    policy: Policy
    work: Callable[[Progress], Awaitable[bytes]]
    give_up_at: float
    """When to stop waiting for another replica."""
    streamed: bool = False


class Flight(NamedTuple):
    outcome: asyncio.Future[bytes | GreenroomError]
    progress: Progress

    async def result(self) -> bytes:
        outcome = await asyncio.shield(self.outcome)
        if isinstance(outcome, GreenroomError):
            raise outcome.with_traceback(None)
        return outcome


class SingleFlight:
    def __init__(self, ledger: Ledger, wakeups: Wakeups, background: Background) -> None:
        self._ledger = ledger
        self._wakeups = wakeups
        self._background = background
        self._flights: dict[FlightKey, Flight] = {}
        self._recent: TLRUCache[FlightKey, tuple[bytes, float]] = TLRUCache(
            LOCAL_CACHE_BYTES,
            ttu=lambda _key, entry, now: now + entry[1],
            getsizeof=lambda entry: len(entry[0]) + _ENTRY_OVERHEAD_BYTES,
        )

    def join(self, job: Job) -> Flight:
        if flight := self._flights.get(job.key):
            _COUNT["JOINED"]()
            return flight
        progress = Progress()
        if entry := self._recent.get(job.key):
            _COUNT["LOCAL_REPLAY"]()
            flight = Flight(asyncio.get_running_loop().create_future(), progress)
            flight.outcome.set_result(entry[0])
            progress.close()
        else:
            flight = self._flights[job.key] = Flight(self._background.spawn(self._fly(job, progress)), progress)
        return flight

    def users(self) -> set[str]:
        return {key.user_id for key in (*self._flights, *self._recent)}

    async def forget(self, user_id: str) -> None:
        """Drops a user's cached results and stops their calls."""
        if running := [flight.outcome for key, flight in self._flights.items() if key.user_id == user_id]:
            await asyncio.sleep(0)  # A task that is cancelled before it begins never runs its clean-up.
            for outcome in running:
                outcome.cancel()
            await asyncio.wait(running)
        for key in [key for key in self._recent if key.user_id == user_id]:
            self._recent.pop(key, None)

    async def _fly(self, job: Job, progress: Progress) -> bytes | GreenroomError:
        try:
            return await self._coordinate(job, progress)
        except GreenroomError as error:
            return error
        except asyncio.CancelledError:
            return interrupted()
        except Exception as error:
            log_unexpected(error)
            return internal_error()
        finally:
            del self._flights[job.key]
            progress.close()

    async def _coordinate(self, job: Job, progress: Progress) -> bytes:
        following = damaged = b""
        relayed = 0
        with self._wakeups.watch(f"{job.key.user_id}:{job.key.name}") as woken:
            while True:
                try:
                    acquired = await self._ledger.acquire(
                        job.key, job.policy.takeover_seconds, following=following, offset=relayed, damaged=damaged
                    )
                except _COORDINATION_FAILURES:
                    if relayed:
                        raise interrupted() from None
                    _COUNT["LOCAL_ONLY"]()
                    return self._remember(job, await job.work(progress))
                _COUNT[acquired.action.name]()
                if acquired.action in (Action.OWNER_NEW, Action.OWNER_TAKEOVER):
                    return await self._own(job, progress, acquired.token)
                if acquired.action is Action.FOLLOWER_WAIT:
                    if acquired.payload:
                        following, relayed = acquired.token, relayed + len(acquired.payload)
                        progress.emit(acquired.payload.decode())
                    if time.monotonic() > job.give_up_at:
                        raise Unavailable("MODEL_UNAVAILABLE", "The model is still working on this. Ask again.")
                    await self._wakeups.wait(woken, min(POLL_SECONDS, acquired.lease_ms / 1000 + 0.002))
                elif relayed and acquired.action is Action.REPLAY_FAILURE:
                    raise interrupted()
                elif (content := envelope.unseal(acquired.payload)) is None:
                    damaged = acquired.token
                elif acquired.action is Action.REPLAY_FAILURE:
                    raise envelope.decode_error(content)
                else:
                    return content

    async def _own(self, job: Job, progress: Progress, token: bytes) -> bytes:
        pulse = PUBLISH_SECONDS if job.streamed else job.policy.heartbeat_seconds
        try:
            async with heartbeat(pulse, self._pulse_of(job, progress, token)):
                result = await job.work(progress)
        except BaseException as error:
            if isinstance(error, GreenroomError) and error.reason in FINAL_REASONS:
                await self._complete(job, token, "FAILED", envelope.encode_error(error), FAILURE_KEEP_SECONDS, True)
            else:
                state = "FAILED" if isinstance(error, Exception) else "CANCELLED"
                await self._complete(job, token, state, b"", BRIEF_KEEP_SECONDS)
            raise
        keep_seconds = job.policy.keep_seconds
        if await self._complete(job, token, "SUCCEEDED", result, keep_seconds):
            self._remember(job, result)
        return result

    def _pulse_of(self, job: Job, progress: Progress, token: bytes) -> Callable[[], Awaitable[None]]:
        published, last_beat, watched, publishing = 0, time.monotonic(), False, True

        async def pulse() -> None:
            nonlocal published, last_beat, watched, publishing
            now = time.monotonic()
            news = "".join(progress.output[published:]) if publishing else ""
            if not progress.stalled and (news or now - last_beat >= 0.9 * job.policy.heartbeat_seconds):
                published, last_beat = len(progress.output), now
                # After a write that may not have happened, more output could leave a gap. Followers get the rest
                # with the result.
                was_publishing, publishing = publishing, False
                with suppress(*_COORDINATION_FAILURES):
                    watchers = await self._ledger.heartbeat(job.key, token, job.policy.takeover_seconds, news.encode())
                    publishing, watched = was_publishing, bool(watchers)
                    if news and watchers:
                        await self._wake(job, watchers)
            unheard = not progress.listeners and now - progress.last_listened > ABANDONED_SECONDS
            if job.streamed and unheard and not watched:
                self._flights[job.key].outcome.cancel()  # Nobody wants the rest, and every token is paid for.

        return pulse

    async def _complete(
        self, job: Job, token: bytes, state: str, content: bytes, keep_seconds: float, final: bool = False
    ) -> bool:
        """False if another owner has taken over."""
        with suppress(*_COORDINATION_FAILURES):
            sealed = envelope.seal(content)
            watchers = await self._ledger.complete(job.key, token, state, sealed, keep_seconds, final=final)
            if watchers is None:
                return False
            await self._wake(job, watchers)
        return True

    async def _wake(self, job: Job, replicas: list[str]) -> None:
        await self._wakeups.send(f"{job.key.user_id}:{job.key.name}", replicas)

    def _remember(self, job: Job, result: bytes) -> bytes:
        if job.policy.local_cache and len(result) < LOCAL_CACHE_BYTES // 8:
            self._recent[job.key] = result, min(job.policy.keep_seconds, LOCAL_KEEP_SECONDS)
        return result
