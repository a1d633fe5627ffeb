import asyncio

import pytest

from greenroom.common.v1.common_pb2 import Caller
from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.errors import Unavailable
from greenroom_interview.conversation.answering import MOST_COMMITS_WAITING, Answering
from greenroom_interview.conversation.composing import Composer
from greenroom_interview.conversation.requests import TurnRequest


class LaggingRuntime:
    def __init__(self):
        self.claims, self.backed_up, self.caught_up = 0, asyncio.Event(), asyncio.Event()

    async def ClaimTurn(self, request, **_):
        self.claims += 1
        return pb.ClaimTurnResponse(view=pb.View(question_number="1"))

    async def CommitTurn(self, request, **_):
        if self.claims == MOST_COMMITS_WAITING:
            self.backed_up.set()
        await self.caught_up.wait()
        return pb.CommitTurnResponse()


async def test_new_moves_are_refused_unclaimed_while_commits_back_up_and_duplicates_still_join():
    runtime = LaggingRuntime()
    answering = Answering(runtime, Composer(None, None, None), background=None)

    def finish(number):
        return asyncio.create_task(answering.make(TurnRequest(Caller(user_id="u"), str(number), pb.TURN_KIND_FINISH)))

    waiting = [finish(number) for number in range(MOST_COMMITS_WAITING)]
    await runtime.backed_up.wait()
    duplicate = finish(0)
    with pytest.raises(Unavailable, match="OVERLOADED"):
        await finish("late")
    assert runtime.claims == MOST_COMMITS_WAITING

    runtime.caught_up.set()
    assert (await asyncio.gather(*waiting))[0] == await duplicate
    assert (await finish("late")).turn.mark.sequence == 1
