"""The coaching services in this process, with the shared mesh as their peers."""

import asyncio
import io
import secrets
from datetime import UTC, datetime

import grpc
import pytest

from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceStub
from greenroom.common.v1.common_pb2 import Caller, PurgeRequest
from greenroom.interview.v1 import chat_pb2, demeanor_pb2, interview_pb2, practice_pb2, progress_pb2
from greenroom.interview.v1.chat_pb2_grpc import ChatServiceStub
from greenroom.interview.v1.interview_pb2_grpc import InterviewServiceStub
from greenroom.runtime.v1.runtime_pb2_grpc import RuntimeServiceStub
from greenroom_common.errors import GreenroomError, Unavailable
from greenroom_common.mesh import Mesh
from greenroom_common.portability import ImportedFile
from greenroom_common.redis_store import RedisStore
from greenroom_common.server import Service
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.adapters.runtime import Interviews
from greenroom_interview.coaching.chat import conversations
from greenroom_interview.coaching.demeanor.frame_lock import FrameLock
from greenroom_interview.coaching.wiring import open_coaching
from greenroom_interview.prompts import Prompts
from greenroom_interview.scoring.evaluator import Fallback
from greenroom_interview.scoring.provider import ProviderEvaluator
from greenroom_interview.scoring.small_models import LightEvaluator
from tests.support.grpc_bridge import Bridge, Refused, real_channel
from tests.support.mesh import free_port

POSE = demeanor_pb2.PoseFigures(seconds=5, face_share=1)


class Rig:
    def __init__(self, settings, peers, coaching):
        self.settings, self.user_data = settings, coaching.user_data
        self.service = Service(coaching.servicers, ready=lambda: True)
        self.call = Bridge(self.service, settings).call
        self.interviewer = InterviewServiceStub(peers.channel("interview"))

    async def interview(self, caller):
        """Two questions, the first of them skipped."""
        questions = [interview_pb2.OwnQuestion(text=text, key_points=["The sky is blue."]) for text in ("Why?", "How?")]
        created = await self.interviewer.CreateInterview(
            interview_pb2.CreateInterviewRequest(caller=caller, questions=questions)
        )
        interview_id = created.interview.id
        skip = interview_pb2.SkipQuestionRequest(caller=caller, id=interview_id, question_number="1")
        await self.interviewer.SkipQuestion(skip)
        return interview_id

    async def conversation(self, caller, **fields):
        request = chat_pb2.CreateConversationRequest(caller=caller, **fields)
        return (await self.call("CreateConversation", request)).conversation.id

    async def conversations(self, caller, **fields):
        return await self.call("ListConversations", chat_pb2.ListConversationsRequest(caller=caller, **fields))

    async def refusal(self, name, request):
        with pytest.raises(Refused) as refused:
            await self.call(name, request)
        return refused.value.code, refused.value.reason


@pytest.fixture(scope="module")
async def coach(shared_mesh, stores):
    # A database of its own, since expiry reaches every user's conversations.
    database = stores.settings("mongodb")["mongodb_database"]
    settings = shared_mesh.settings.model_copy(update={"mongodb_database": database})
    async with Mesh(settings) as peers:
        interviews, prompts = Interviews(RuntimeServiceStub(peers.channel("runtime"))), Prompts()
        models = Models(AiGatewayServiceStub(peers.channel("aigateway")))
        evaluator = Fallback(ProviderEvaluator(models, prompts), LightEvaluator(models))
        async with open_coaching(settings, peers, interviews, evaluator, prompts, lookup_seconds=30) as coaching:
            yield Rig(settings, peers, coaching)


@pytest.fixture
def caller():
    return Caller(user_id=secrets.token_hex(8))


@pytest.mark.parametrize(
    ("fields", "code", "reason"),
    [
        ({"question_number": "2"}, grpc.StatusCode.FAILED_PRECONDITION, "QUESTION_NOT_REACHED"),
        ({"question_number": "one"}, grpc.StatusCode.INVALID_ARGUMENT, "INVALID_QUESTION_NUMBER"),
        ({"text": " "}, grpc.StatusCode.INVALID_ARGUMENT, "EMPTY_ANSWER"),
        ({"text": "x" * 20_001}, grpc.StatusCode.OUT_OF_RANGE, "ANSWER_TOO_LONG"),
        ({"id": "missing"}, grpc.StatusCode.NOT_FOUND, "INTERVIEW_NOT_FOUND"),
    ],
)
async def test_a_bad_retry_is_refused_and_leaves_nothing(coach, caller, fields, code, reason):
    interview_id = await coach.interview(caller)
    good = {"caller": caller, "id": interview_id, "question_number": "1", "text": "The sky is blue."}

    assert await coach.refusal("RetryQuestion", practice_pb2.RetryQuestionRequest(**good | fields)) == (code, reason)

    assert not (
        await coach.call("ListRetries", practice_pb2.ListRetriesRequest(caller=caller, id=interview_id))
    ).retries


async def test_a_question_is_open_until_its_follow_up_is_over_and_then_the_follow_up_can_be_retried(coach, caller):
    on = {"caller": caller, "id": await coach.interview(caller)}
    answered = await coach.interviewer.SubmitAnswer(
        interview_pb2.SubmitAnswerRequest(**on, question_number="2", text="No idea.")
    )
    assert answered.interview.question.number == "2-F1"
    improve = practice_pb2.ImproveAnswerRequest(**on, question_number="2")
    assert (await coach.refusal("ImproveAnswer", improve))[1] == "QUESTION_STILL_OPEN"
    await coach.interviewer.SkipQuestion(interview_pb2.SkipQuestionRequest(**on, question_number="2-F1"))

    request = practice_pb2.RetryQuestionRequest(**on, question_number="2-F1", text="The sky is blue.")

    assert (await coach.call("RetryQuestion", request)).retry.gained_points == ["The sky is blue."]


async def test_questions_without_a_topic_are_charted_together(coach, caller):
    await coach.interview(caller)
    [topic] = (await coach.call("GetProgress", progress_pb2.GetProgressRequest(caller=caller))).topics
    assert (topic.name, topic.in_bank, topic.due) == ("Other questions", False, True)


async def test_the_banks_topics_are_listed_in_the_language_asked_for(coach):
    listed = await coach.call("ListBankTopics", progress_pb2.ListBankTopicsRequest(language="zh"))
    assert progress_pb2.BankTopic(topic="transactions", name="事务", area="数据库", question_count=4) in listed.topics
    unknown = progress_pb2.ListBankTopicsRequest(language="fr")
    assert (await coach.refusal("ListBankTopics", unknown))[1] == "UNSUPPORTED_LANGUAGE"


async def test_a_reading_is_replayed_even_after_the_end_but_no_new_one_is_taken(coach, caller):
    on = {"caller": caller, "id": await coach.interview(caller)}
    request = demeanor_pb2.ReadDemeanorRequest(**on, request_id="a", pose=POSE)
    first = await coach.call("ReadDemeanor", request)
    await coach.interviewer.FinishInterview(interview_pb2.FinishInterviewRequest(**on))

    assert await coach.call("ReadDemeanor", request) == first
    for fields, reason in [
        ({"request_id": "a", "image": b"other"}, "REQUEST_ID_REUSED"),
        ({"request_id": "b", "pose": POSE}, "INTERVIEW_FINISHED"),
        ({"image": bytes(5 * 2**20 + 1)}, "IMAGE_TOO_LARGE"),
        ({}, "NO_SAMPLE"),
    ]:
        assert (await coach.refusal("ReadDemeanor", demeanor_pb2.ReadDemeanorRequest(**on, **fields)))[1] == reason


async def test_the_frame_lock_holds_across_replicas_but_admits_a_copy(coach):
    async with RedisStore(coach.settings) as redis, FrameLock(redis).held("interview", "frame"):
        for _ in range(2):
            with pytest.raises(Unavailable, match="DEMEANOR_BUSY"):
                await FrameLock(redis).held("interview", "other frame").__aenter__()
        async with FrameLock(redis).held("interview", "frame"):
            pass


async def test_without_redis_the_frame_lock_holds_within_the_process(coach):
    nowhere = type(coach.settings)(redis_url=f"redis://127.0.0.1:{free_port()}")
    async with RedisStore(nowhere) as redis, (lock := FrameLock(redis)).held("interview", "frame"):
        with pytest.raises(Unavailable, match="DEMEANOR_BUSY"):
            await lock.held("interview", "other frame").__aenter__()


async def test_conversations_are_created_once_paged_and_purged(coach, caller):
    made = [await coach.conversation(caller, request_id=name) for name in "abca"]

    first = await coach.conversations(caller, page_size=2)
    second = await coach.conversations(caller, page_size=2, page_token=first.next_page_token)

    assert sorted(each.id for each in (*first.conversations, *second.conversations)) == sorted(made[:3])
    await coach.call("Purge", PurgeRequest(user_id=caller.user_id))
    assert not (await coach.conversations(caller)).conversations


async def test_a_bad_message_is_refused(coach, caller, monkeypatch):
    monkeypatch.setattr(conversations, "MAX_EXCHANGES", 1)
    on = {"caller": caller, "id": await coach.conversation(caller)}
    await coach.call("AskCoach", chat_pb2.AskCoachRequest(**on, text="$exchanges", request_id="$a"))

    for fields, reason in [
        ({"text": "\u200b"}, "EMPTY_MESSAGE"),
        ({"text": "x" * 4001}, "MESSAGE_TOO_LONG"),
        ({"text": "Other", "request_id": "$a"}, "REQUEST_ID_REUSED"),
        ({"text": "One more"}, "CONVERSATION_FULL"),
    ]:
        assert (await coach.refusal("AskCoach", chat_pb2.AskCoachRequest(**on, **fields)))[1] == reason
    assert len((await coach.call("GetConversation", chat_pb2.GetConversationRequest(**on))).messages) == 2


async def test_copies_of_a_message_share_one_model_call_and_one_reply(coach, caller, mesh):
    request = chat_pb2.AskCoachRequest(caller=caller, id=await coach.conversation(caller), text="Why?", request_id="a")
    mesh.model.cue(stage="chat", hang=True)
    async with real_channel(coach.service, coach.settings) as channel:
        copies = [aiter(ChatServiceStub(channel).AskCoach(request, timeout=60)) for _ in range(3)]
        for copy in copies:
            await anext(copy)
        while not mesh.model.calls("chat"):
            await asyncio.sleep(0.05)
        mesh.model.reset()
        replies = [[event async for event in copy][-1].reply for copy in copies]

    assert replies == replies[:1] * 3 and replies[0].text
    assert mesh.model.calls("chat") == 0


async def test_a_reply_that_outlasts_its_deadline_can_be_asked_for_again(coach, caller, mesh):
    request = chat_pb2.AskCoachRequest(caller=caller, id=await coach.conversation(caller), text="Why?", request_id="a")
    mesh.model.cue(stage="chat", hang=True)
    async with real_channel(coach.service, coach.settings) as channel:
        with pytest.raises(GreenroomError):
            [event async for event in ChatServiceStub(channel).AskCoach(request, timeout=0.5)]
    mesh.model.reset()

    assert not (await coach.call("AskCoach", request))[-1].reply.passages_only


async def test_a_conversation_is_imported_once_and_expires_when_idle(coach, caller):
    conversation_id = await coach.conversation(caller)
    await coach.call("AskCoach", chat_pb2.AskCoachRequest(caller=caller, id=conversation_id, text="Why?"))
    [(path, content)] = [file async for file in coach.user_data.export(caller.user_id)]
    other = Caller(user_id="other" + caller.user_id)

    added = [
        (await coach.user_data.import_file(ImportedFile(each.user_id, path, io.BytesIO(content))))[1]
        for each in (caller, other, other)
    ]

    assert added == [False, True, False]
    [copy] = (await coach.conversations(other)).conversations
    assert await coach.user_data.expire(copy.created_at.ToDatetime(UTC).replace(year=2000)) == 0
    assert copy.title == "Why?"
    await coach.user_data.expire(datetime(2100, 1, 1, tzinfo=UTC))
    assert not (await coach.conversations(other)).conversations
