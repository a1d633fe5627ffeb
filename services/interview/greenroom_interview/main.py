"""The interview service."""

import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from pydantic import Field

from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceStub
from greenroom.documents.v1.documents_pb2_grpc import DocumentsServiceStub
from greenroom.interview.v1 import conversation_pb2, interview_pb2, qualification_pb2
from greenroom.runtime.v1.runtime_pb2_grpc import RuntimeServiceStub
from greenroom_common import portability
from greenroom_common import settings as common
from greenroom_common.mesh import Mesh
from greenroom_common.server import Service, run_service
from greenroom_common.tasks import Background
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.documents import Documents
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.api.conversation import ConversationServicer
from greenroom_interview.api.portability import PortabilityServicer
from greenroom_interview.api.qualification import QualificationServicer
from greenroom_interview.api.servicer import InterviewServicer
from greenroom_interview.api.sources import SourcesServicer
from greenroom_interview.coaching.wiring import open_coaching
from greenroom_interview.conversation.answering import Answering
from greenroom_interview.conversation.closing import Closing
from greenroom_interview.conversation.composing import Composer
from greenroom_interview.conversation.drafts import STATUS_SECONDS, Drafts
from greenroom_interview.conversation.follow_ups import FollowUps
from greenroom_interview.conversation.rules import FollowUpRule, RuleChain, default_rules
from greenroom_interview.planning.model_interviewer import ModelInterviewer
from greenroom_interview.planning.planner import Planner
from greenroom_interview.planning.preparations import Preparations
from greenroom_interview.prompts import Prompts
from greenroom_interview.reports.commentary import Commentator
from greenroom_interview.scoring.evaluator import Fallback
from greenroom_interview.scoring.examiner.evaluator import ExaminerEvaluator
from greenroom_interview.scoring.memory import Remembering
from greenroom_interview.scoring.provider import ProviderEvaluator
from greenroom_interview.scoring.rescoring import Rescorer
from greenroom_interview.scoring.small_models import LightEvaluator

ADOPT_EVERY_SECONDS = 3


class Settings(common.Settings):
    follow_up_rules: list[FollowUpRule] = Field(
        default_factory=default_rules, description="The ordered rules that decide on a follow-up."
    )
    prompts_dir: Path | None = Field(None, description="A folder whose NAME.j2 files replace the packaged prompts.")
    rescore_seconds: float = Field(5, gt=0, description="How often to look for provisional turns to score again.")
    owed_marks_seconds: float = Field(
        35, gt=0, description="How long to wait for the marks that follow a reading before asking for them again."
    )
    coach_lookup_seconds: float = Field(8, gt=0, description="The deadline for one round of the coach's tool calls.")


@asynccontextmanager
async def open_service(settings: Settings) -> AsyncIterator[Service]:
    async with Mesh(settings) as mesh, Background(grace_seconds=2) as background, AsyncExitStack() as stack:
        runtime = RuntimeServiceStub(mesh.channel("runtime"))
        documents = Documents(DocumentsServiceStub(mesh.channel("documents")))
        models = Models(AiGatewayServiceStub(mesh.channel("aigateway")))
        prompts = Prompts(settings.prompts_dir)
        interviews, provider = Interviews(runtime), ProviderEvaluator(models, prompts)
        examiner = ExaminerEvaluator(models)
        examined = Remembering(examiner, models)
        evaluator = Fallback(provider, examined, LightEvaluator(models))
        drafts = Drafts(interviews, examiner, background)
        coaching = await stack.enter_async_context(
            open_coaching(settings, mesh, interviews, evaluator, prompts, lookup_seconds=settings.coach_lookup_seconds)
        )

        planner = Planner(documents, ModelInterviewer(models, prompts), coaching.history)
        preparations = Preparations(runtime, documents, planner, background)
        composer = Composer(evaluator, FollowUps(models, prompts), RuleChain(settings.follow_up_rules))
        answering = Answering(runtime, composer, background)
        conversation = ConversationServicer(
            interviews, answering, drafts, Closing(interviews, models, prompts), evaluator, settings.owed_marks_seconds
        )
        commentator = Commentator(interviews, models, prompts)
        rescorer = Rescorer(
            runtime,
            interviews,
            models,
            Fallback(provider, examined),
            interval_seconds=settings.rescore_seconds,
            owed_seconds=settings.owed_marks_seconds,
        )
        background.every(STATUS_SECONDS, drafts.follow_status)
        background.every(ADOPT_EVERY_SECONDS, preparations.adopt_abandoned)
        background.every(settings.rescore_seconds, rescorer.sweep)

        user_data = coaching.user_data
        servicer = InterviewServicer(
            interviews, preparations, answering, drafts, commentator, user_data.forget_interview
        )
        sources = SourcesServicer(interviews, documents, user_data.forget_document)
        servicers = {
            portability.SOURCES: sources,
            interview_pb2.DESCRIPTOR.services_by_name["InterviewService"]: servicer,
            conversation_pb2.DESCRIPTOR.services_by_name["ConversationService"]: conversation,
            qualification_pb2.DESCRIPTOR.services_by_name["QualificationService"]: QualificationServicer(evaluator),
            portability.SERVICE: PortabilityServicer(runtime, interviews, user_data, sources),
            **coaching.servicers,
        }
        yield Service(servicers, ready=lambda: True)
        await answering.drain()


def main() -> None:
    # While someone's plan is computed in a thread, every step of an answer waits this long for the interpreter.
    sys.setswitchinterval(0.0005)
    run_service("interview", Settings(), open_service)
