"""Puts coaching together for the interview service's `main`."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from google.protobuf.descriptor import ServiceDescriptor

from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceStub
from greenroom.common.v1 import common_pb2
from greenroom.documents.v1.documents_pb2_grpc import DocumentsServiceStub
from greenroom.interview.v1 import chat_pb2, demeanor_pb2, practice_pb2, progress_pb2
from greenroom_common.mesh import Mesh
from greenroom_common.mongo_store import MongoStore
from greenroom_common.redis_store import RedisStore
from greenroom_common.settings import Settings
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.documents import Documents
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.coaching.chat.conversations import INDEXES, Conversations
from greenroom_interview.coaching.chat.servicer import ChatServicer
from greenroom_interview.coaching.chat.user_data import UserData
from greenroom_interview.coaching.demeanor.frame_lock import FrameLock
from greenroom_interview.coaching.demeanor.servicer import DemeanorServicer
from greenroom_interview.coaching.practice.better_answers import BetterAnswers
from greenroom_interview.coaching.practice.retries import Retries
from greenroom_interview.coaching.practice.servicer import PracticeServicer
from greenroom_interview.coaching.progress.servicer import ProgressServicer
from greenroom_interview.planning.history import History
from greenroom_interview.prompts import Prompts
from greenroom_interview.scoring.evaluator import Evaluator


@dataclass(frozen=True)
class Coaching:
    servicers: dict[ServiceDescriptor, object]
    history: Callable[[str], Awaitable[History]]
    user_data: UserData


@asynccontextmanager
async def open_coaching(
    settings: Settings,
    mesh: Mesh,
    interviews: Interviews,
    evaluator: Evaluator,
    prompts: Prompts,
    *,
    lookup_seconds: float,
) -> AsyncIterator[Coaching]:
    """Neither store is on the answer path: Redis holds the lock on frames, and MongoDB the conversations."""
    async with RedisStore(settings) as redis, MongoStore(settings, "interview", INDEXES) as mongo:
        models, conversations = Models(AiGatewayServiceStub(mesh.channel("aigateway"))), Conversations(mongo)
        documents = Documents(DocumentsServiceStub(mesh.channel("documents")))
        practice = PracticeServicer(
            interviews, Retries(interviews, evaluator), BetterAnswers(interviews, models, prompts)
        )
        progress = ProgressServicer(interviews)
        demeanor = DemeanorServicer(interviews, models, prompts, FrameLock(redis))
        chat = ChatServicer(conversations, interviews, documents, models, prompts, lookup_seconds)
        user_data = UserData(conversations, interviews)
        servicers: dict[ServiceDescriptor, object] = {
            practice_pb2.DESCRIPTOR.services_by_name["PracticeService"]: practice,
            progress_pb2.DESCRIPTOR.services_by_name["ProgressService"]: progress,
            demeanor_pb2.DESCRIPTOR.services_by_name["DemeanorService"]: demeanor,
            chat_pb2.DESCRIPTOR.services_by_name["ChatService"]: chat,
            common_pb2.DESCRIPTOR.services_by_name["UserDataService"]: user_data,
        }
        yield Coaching(servicers, progress.history, user_data)
        await demeanor.flights.drain()
