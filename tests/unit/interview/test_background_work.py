"""The lease's heartbeat and the re-score loop, against stand-ins that fail on cue."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from greenroom.common.v1.common_pb2 import Caller
from greenroom.interview.v1 import stored_pb2
from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom.scoring.v1 import scoring_pb2
from greenroom_common.errors import Conflict, NotFound, Unavailable
from greenroom_common.tasks import Background
from greenroom_interview.adapters import formats
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.conversation import answering
from greenroom_interview.conversation.composing import Composer
from greenroom_interview.conversation.requests import TurnRequest
from greenroom_interview.conversation.rules import RuleChain
from greenroom_interview.scoring.evaluator import Judgement
from greenroom_interview.scoring.rescoring import Rescorer

JUDGEMENT = Judgement(scoring_pb2.Evaluation(score=80), written=True)


def view_of(interview_id):
    turn = pb.Turn(mark={"turn_id": interview_id, "intent": {"kind": pb.TURN_KIND_ANSWER, "question_number": "1"}})
    return pb.View(
        header={"interview_id": interview_id},
        question_number="1",
        materials=formats.dump(stored_pb2.StoredMaterials(questions=[{"text": "Why?"}])),
        turns=[turn],
    )


class Peers:
    """The runtime, the judge and the AI gateway in one."""

    def __init__(self, waiting=0):
        self.waiting = [str(number) for number in range(waiting)]
        self.calls, self.judged = [], []
        self.available, self.failure, self.now = True, lambda _: None, 0
        self.renewed_twice = asyncio.Event()
        self.rescorer = Rescorer(self, Interviews(self), self, self, interval_seconds=5, clock=lambda: self.now)

    async def run_for(self, seconds):
        for _ in range(seconds // 5):
            await self.rescorer.sweep()
            self.now += 5

    async def can_score(self):
        return self.available

    async def evaluate(self, _case, asker):
        interview_id = asker.interview_id
        self.judged.append(interview_id)
        if not asker.rescore:
            await self.renewed_twice.wait()
        if error := self.failure(interview_id):
            raise error
        return JUDGEMENT

    async def ListProvisionalTurns(self, request):
        waiting = [] if request.records else self.waiting
        return pb.ListProvisionalTurnsResponse(turns=[{"interview_id": each, "turn_id": each} for each in waiting])

    async def EnsureRuntime(self, request):
        return pb.EnsureRuntimeResponse(view=view_of(request.interview_id))

    async def AttachRecord(self, request):
        self.waiting.remove(request.record.turn_id)
        return pb.AttachRecordResponse(record=request.record)

    async def ClaimTurn(self, request, timeout):
        return pb.ClaimTurnResponse(view=view_of(request.interview_id))

    async def RenewLease(self, _request, timeout):
        self.calls.append("renew")
        if len(self.calls) == 2:
            self.renewed_twice.set()
        raise Unavailable("TIMED_OUT", "A failed renewal must not stop the next.")

    async def ReleaseLease(self, _request):
        self.calls.append("release")

    async def CommitTurn(self, _request, timeout):
        self.calls.append("commit")
        return pb.CommitTurnResponse()


@pytest.mark.parametrize(("failure", "last"), [(None, "commit"), (Unavailable("MODEL_WARMING_UP", ""), "release")])
async def test_the_lease_is_renewed_while_judging_and_then_used_or_released(monkeypatch, failure, last):
    monkeypatch.setattr(answering, "RENEW_SECONDS", 0.01)
    peers = Peers()
    peers.failure = lambda _: failure

    async with Background(grace_seconds=10) as background:
        move = TurnRequest(Caller(), "id", pb.TURN_KIND_ANSWER, "1", text="Because.")
        await asyncio.gather(
            answering.Answering(peers, Composer(peers, None, RuleChain([])), background).make(move),
            return_exceptions=True,
        )

    assert (peers.calls[:2], [call for call in peers.calls if call != "renew"]) == (["renew"] * 2, [last])


async def test_judging_stops_once_the_interview_is_deleted(monkeypatch):
    monkeypatch.setattr(answering, "RENEW_SECONDS", 0.01)
    peers = Peers()
    peers.RenewLease = AsyncMock(return_value=pb.RenewLeaseResponse(deleted=True))

    async with Background() as background:
        move = TurnRequest(Caller(), "id", pb.TURN_KIND_ANSWER, "1", text="Because.")
        with pytest.raises(NotFound):
            await answering.Answering(peers, Composer(peers, None, RuleChain([])), background).make(move)

    assert (peers.judged, peers.calls) == (["id"], [])


async def test_a_release_that_went_down_a_dead_connection_is_sent_again():
    peers, lost = Peers(), Unavailable("SERVICE_UNAVAILABLE", "")
    peers.ClaimTurn, peers.ReleaseLease = AsyncMock(side_effect=lost), AsyncMock(side_effect=[lost, None])

    async with Background(grace_seconds=10) as background:
        move = TurnRequest(Caller(), "id", pb.TURN_KIND_ANSWER, "1", text="Because.")
        with pytest.raises(Unavailable):
            await answering.Answering(peers, None, background).make(move)

    tokens = [call.args[0].lease_token for call in peers.ReleaseLease.await_args_list]
    assert tokens == [peers.ClaimTurn.await_args.args[0].lease_token] * 2


async def test_nothing_is_asked_while_every_breaker_is_open():
    peers = Peers(waiting=10)
    peers.available = False

    await peers.run_for(60)

    assert peers.judged == []


async def test_an_outage_costs_a_probe_a_pause_and_the_backlog_clears_after_it():
    peers = Peers(waiting=200)
    peers.failure = lambda _: Unavailable("MODEL_UNAVAILABLE", "")
    await peers.run_for(600)
    probes = len(peers.judged)

    peers.failure = lambda _: None
    await peers.run_for(65)

    assert 15 <= probes <= 28
    assert (peers.waiting, len(peers.judged)) == ([], probes + 200)


@pytest.mark.parametrize("error", [Conflict("MODEL_REFUSED", ""), Unavailable("MODEL_UNAVAILABLE", "")])
async def test_a_turn_that_always_fails_does_not_block_the_rest(error):
    peers = Peers(waiting=20)
    peers.failure = lambda interview_id: error if interview_id == "0" else None

    await peers.run_for(60)

    assert (peers.waiting, peers.judged.count("0") <= 5) == (["0"], True)
