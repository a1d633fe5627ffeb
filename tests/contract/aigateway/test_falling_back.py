"""The chain of evaluators, in front of a real AI gateway."""

import asyncio

from greenroom.aigateway.v1 import admin_pb2
from greenroom.common.v1.common_pb2 import Caller
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.prompts import Prompts
from greenroom_interview.scoring.evaluator import Asker, Fallback
from greenroom_interview.scoring.provider import ProviderEvaluator
from greenroom_interview.scoring.small_models import LightEvaluator
from tests.support.cases import case_of
from tests.support.mesh import free_port
from tests.support.model_gateway import ADMIN, LOADED_ONCE, failure_of
from tests.support.waiting import until

CASE = case_of("An index makes reads fast.", question="Why index?", key_points=[{"text": "Reads are faster"}])
ASKER = Asker(Caller(user_id="ada"), "an-interview")


def provider_of(replica):
    return ProviderEvaluator(Models(replica.stub), Prompts())


async def judged_by(replica):
    await asyncio.to_thread(LOADED_ONCE.warm)
    chain = Fallback(provider_of(replica), LightEvaluator(Models(replica.stub)))
    evaluation = (await until(lambda: chain.evaluate(CASE, ASKER))).evaluation
    return evaluation.evaluator, evaluation.points[0].point, evaluation.provisional


async def test_the_built_in_evaluator_stands_in_provisionally_but_not_for_a_rescore(gateways):
    unreachable = {"primary": gateways.primary.settings(base_url=f"http://127.0.0.1:{free_port()}/v1")}
    replica, without_a_model = await gateways.start(providers=unreachable), await gateways.start(providers={})
    again = Asker(ASKER.caller, ASKER.interview_id, rescore=True)

    assert await judged_by(replica) == ("builtin", "Reads are faster", True)
    assert await judged_by(without_a_model) == ("builtin", "Reads are faster", False)
    assert "cannot be reached" in (await failure_of(provider_of(replica).evaluate(CASE, again))).detail
    assert (await failure_of(provider_of(without_a_model).evaluate(CASE, again))).reason == "NO_MODEL"


async def test_a_spent_budget_does_not_stop_an_interview(gateways):
    replica = await gateways.start()
    await replica.admin.PutBudgets(admin_pb2.PutBudgetsRequest(caller=ADMIN, budgets={"user_per_day": 1}))

    assert await judged_by(replica) == ("builtin", "Reads are faster", True)
    assert gateways.primary.calls() == 0
