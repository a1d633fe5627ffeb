"""Preparations are shared out by user, stop with their interview, and are not adopted for ever."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from greenroom.interview.v1 import stored_pb2
from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.tasks import Background
from greenroom_interview.adapters import formats
from greenroom_interview.planning import preparations
from tests.support.waiting import until


class Peers:
    """The runtime and the planner. An interview's id is its owner's and a digit, and `slow` ones never end."""

    def __init__(self, *ids, attempt=1):
        self.ids, self.attempt, self.running, self.outcomes = set(ids), attempt, set(), {}

    async def ListAbandonedPreparations(self, _request):
        return pb.ListAbandonedPreparationsResponse(interview_ids=sorted(self.ids, reverse=True))

    async def LockPreparation(self, request):
        order = stored_pb2.StoredOrder(request={"caller": {"user_id": request.interview_id[:-1]}})
        locked = request.interview_id in self.ids
        return pb.LockPreparationResponse(locked=locked, order=formats.dump(order), attempt=self.attempt)

    async def CompletePreparation(self, request):
        self.outcomes[request.interview_id] = request.failure

    async def prepare(self, interview_id, _order, _opening):
        self.running.add(interview_id)
        try:
            await asyncio.sleep(600 * interview_id.startswith("slow"))
        finally:
            self.running.remove(interview_id)
        return stored_pb2.StoredSummary(), stored_pb2.StoredMaterials()


@pytest.fixture
async def adopt(monkeypatch):
    monkeypatch.setattr(preparations, "RENEW_SECONDS", 0.01)
    monkeypatch.setattr(preparations, "AT_ONCE", 3)
    async with Background() as background:
        yield lambda peers: preparations.Preparations(peers, AsyncMock(), peers, background).adopt_abandoned()


async def test_one_users_preparations_leave_room_for_anothers_and_stop_when_deleted(adopt):
    peers = Peers(*(f"slow{number}" for number in range(9)), "other1")
    await adopt(peers)

    await until(lambda: peers.outcomes)
    assert len(peers.running) == 2
    peers.ids.clear()

    await until(lambda: not peers.running)
    assert peers.outcomes == {"other1": ""}


async def test_a_preparation_that_keeps_stopping_its_worker_is_failed_and_not_run_again(adopt):
    peers = Peers("slow1", attempt=5)
    await adopt(peers)

    await until(lambda: peers.outcomes)

    assert ("cut short 4 times" in peers.outcomes["slow1"], peers.running) == (True, set())
