"""The interview service's gRPC contract. It runs in this process, against the mesh's other services."""

import asyncio
import json
import uuid

import grpc
import pytest

from greenroom.common.v1.common_pb2 import Caller
from greenroom.interview.v1 import interview_pb2 as pb
from greenroom.interview.v1 import interview_pb2_grpc, stored_pb2
from greenroom.portability.v1 import portability_pb2
from greenroom.runtime.v1 import runtime_pb2, runtime_pb2_grpc
from greenroom_common.errors import Unavailable
from greenroom_common.mesh import Mesh
from greenroom_common.portability import imported_id
from greenroom_interview.adapters import formats
from greenroom_interview.main import Settings, open_service
from tests.support.grpc_bridge import Bridge, Refused, real_channel
from tests.support.interviews import ADVERT, GOOD, HALF, POINTS, QUESTION
from tests.support.mesh import free_port
from tests.support.waiting import until


def settings_for(mesh, **changes):
    shared = {name: value for name, value in mesh.settings if name in Settings.model_fields}
    return Settings(**shared | {"rescore_seconds": 3600} | changes)


@pytest.fixture(scope="module")
async def running(shared_mesh):
    settings = settings_for(shared_mesh)
    async with open_service(settings) as service:
        yield service, settings


@pytest.fixture
async def bridge(mesh, running):
    return Bridge(*running)


@pytest.fixture
def caller():
    return Caller(user_id=uuid.uuid4().hex)


async def create(bridge, caller, count=2, **fields):
    request = pb.CreateInterviewRequest(caller=caller, questions=[QUESTION] * count, **fields)
    return (await bridge.call("CreateInterview", request)).interview


def answer(caller, interview, text=GOOD, number="1"):
    return pb.SubmitAnswerRequest(caller=caller, id=interview.id, question_number=number, text=text)


async def refusal(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.code, refused.value.reason


async def test_each_call_does_its_part_of_an_interview(bridge, caller):
    interview = await create(bridge, caller, 3)
    about = {"caller": caller, "id": interview.id}

    answered = await bridge.call("SubmitAnswer", answer(caller, interview))
    skipped = await bridge.call("SkipQuestion", pb.SkipQuestionRequest(**about, question_number="2"))
    finished = await bridge.call("FinishInterview", pb.FinishInterviewRequest(**about))

    assert list((await bridge.call("ListTurns", pb.ListTurnsRequest(**about))).turns) == [answered.turn, skipped.turn]
    assert (await bridge.call("GetInterview", pb.GetInterviewRequest(**about))).interview == finished.interview
    listed = await bridge.call("ListInterviews", pb.ListInterviewsRequest(caller=caller))
    assert list(listed.interviews) == [finished.interview]
    assert (await bridge.call("GetReport", pb.GetReportRequest(**about))).report.overall_score == 45
    assert (await bridge.call("WriteCommentary", pb.WriteCommentaryRequest(**about))).report.commentary
    assert GOOD in (await bridge.call("ExportReport", pb.ExportReportRequest(**about, format="markdown"))).content
    await bridge.call("DeleteInterview", pb.DeleteInterviewRequest(**about))
    gone = await refusal(bridge.call("GetInterview", pb.GetInterviewRequest(**about)))
    assert gone == (grpc.StatusCode.NOT_FOUND, "INTERVIEW_NOT_FOUND")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"language": "fr"}, "UNSUPPORTED_LANGUAGE"),
        ({"question_count": 0}, "INVALID_QUESTION_COUNT"),
        ({"question_count": 31}, "INVALID_QUESTION_COUNT"),
        ({"max_follow_ups": -1}, "INVALID_MAX_FOLLOW_UPS"),
        ({"questions": [QUESTION] * 31}, "TOO_MANY_QUESTIONS"),
        ({"questions": [{"text": " "}]}, "EMPTY_QUESTION"),
        ({"questions": [{"text": "Why?", "key_points": ["a"] * 31}]}, "QUESTION_TOO_LARGE"),
        ({"job_description": "x" * 20_001}, "ADVERT_TOO_LONG"),
        ({"questions": [QUESTION], "question_list_id": "a"}, "CONFLICTING_FIELDS"),
        ({"topics": ["alchemy"]}, "UNKNOWN_TOPIC"),
    ],
)
async def test_a_bad_order_is_refused_and_stores_nothing(bridge, caller, fields, reason):
    assert (await refusal(bridge.call("CreateInterview", pb.CreateInterviewRequest(caller=caller, **fields))))[
        1
    ] == reason
    assert not (await bridge.call("ListInterviews", pb.ListInterviewsRequest(caller=caller))).interviews


async def test_speech_hints_never_hold_key_points(bridge, caller):
    interview = await create(bridge, caller, job_description=ADVERT)

    context = await bridge.call(
        "GetSpeechContext", pb.GetSpeechContextRequest(caller=caller, interview_id=interview.id)
    )

    assert (context.question_text, context.job_description) == (QUESTION["text"], ADVERT.strip())
    assert POINTS[0] not in str(context)


async def test_an_answer_outlives_its_callers_deadline(mesh, bridge, running, caller):
    interview = await create(bridge, caller)
    mesh.model.cue(hang=True)

    async with real_channel(*running) as channel:
        stub = interview_pb2_grpc.InterviewServiceStub(channel)
        with pytest.raises(Unavailable, match="TIMED_OUT"):
            await stub.SubmitAnswer(answer(caller, interview), timeout=1)
        await until(mesh.model.calls)
        mesh.model.reset()

        request = pb.ListTurnsRequest(caller=caller, id=interview.id)
        await until(lambda: _turn_count(stub, request))
    assert mesh.model.calls() == 0


async def _turn_count(stub, request):
    return len((await stub.ListTurns(request)).turns)


async def test_without_the_ai_gateway_an_answer_is_kept_and_its_lease_freed(mesh, bridge, caller):
    interview = await create(bridge, caller)
    settings = settings_for(mesh, addresses=mesh.settings.addresses | {"aigateway": f"127.0.0.1:{free_port()}"})

    async with open_service(settings) as cut_off:
        with pytest.raises(Refused) as refused:
            await Bridge(cut_off, settings).call("SubmitAnswer", answer(caller, interview))

    assert (refused.value.code, refused.value.retry_after_seconds > 0) == (grpc.StatusCode.UNAVAILABLE, True)
    current = await bridge.call("GetInterview", pb.GetInterviewRequest(caller=caller, id=interview.id))
    assert current.interview.pending_answer == GOOD
    assert (await bridge.call("SubmitAnswer", answer(caller, interview))).turn.answer == GOOD


async def test_two_replicas_give_one_turn_for_one_answer(mesh, bridge, caller):
    interview = await create(bridge, caller)
    mesh.model.cue(latency_ms=200)

    async with Mesh(mesh.settings) as peers:
        other = interview_pb2_grpc.InterviewServiceStub(peers.channel("interview"))
        request = answer(caller, interview, HALF)
        here, there = await asyncio.gather(bridge.call("SubmitAnswer", request), other.SubmitAnswer(request))

    assert (here, mesh.model.calls()) == (there, 1)


async def test_a_preparation_that_no_process_holds_is_adopted(mesh, bridge, caller):
    order = stored_pb2.StoredOrder(request=pb.CreateInterviewRequest(caller=caller, job_description=ADVERT))
    header = runtime_pb2.Header(interview_id=uuid.uuid4().hex, owner_id=caller.user_id)
    async with Mesh(mesh.settings) as peers:
        runtime = runtime_pb2_grpc.RuntimeServiceStub(peers.channel("runtime"))
        await runtime.CreateInterview(runtime_pb2.CreateInterviewRequest(header=header, order=formats.dump(order)))

    async def question():
        request = pb.GetInterviewRequest(caller=caller, id=header.interview_id)
        return (await bridge.call("GetInterview", request)).interview.question.number

    assert (await until(question, pause=0.2), mesh.model.calls("extraction")) == ("1", 1)


async def exported_file(bridge, caller):
    interview = await create(bridge, caller, 1)
    await bridge.call("SubmitAnswer", answer(caller, interview, HALF))
    await bridge.call("SubmitAnswer", answer(caller, interview, POINTS[1], "1-F1"))
    report = (await bridge.call("WriteCommentary", pb.WriteCommentaryRequest(caller=caller, id=interview.id))).report
    pieces = await bridge.call("Export", portability_pb2.ExportRequest(user_id=caller.user_id))
    [piece] = [each.piece for each in pieces if each.piece.path == f"interviews/{interview.id}.json"]
    return report, json.loads(piece.data)


def import_file(bridge, user_id, file):
    piece = portability_pb2.Piece(path="interviews/any.json", data=json.dumps(file).encode())
    return bridge.call("Import", [portability_pb2.ImportRequest(user_id=user_id, piece=piece)])


async def test_an_imported_interview_has_the_same_report_and_comes_once(bridge, caller):
    report, file = await exported_file(bridge, caller)
    other = Caller(user_id=uuid.uuid4().hex)
    extra = json.loads(json.dumps(file["turns"][0]))
    extra["mark"] |= {"turn_id": "extra", "intent": extra["mark"]["intent"] | {"request_id": "lost its place"}}

    first = await import_file(bridge, other.user_id, file | {"extra_attempts": [extra]})
    repeats = [await import_file(bridge, user_id, file) for user_id in (other.user_id, caller.user_id)]

    report.interview_id = imported_id(other.user_id, report.interview_id)
    copy = (await bridge.call("GetReport", pb.GetReportRequest(caller=other, id=report.interview_id))).report
    assert [attempt.id for attempt in copy.extra_attempts] == ["extra"]
    copy.ClearField("extra_attempts")
    assert copy == report
    assert [dict(first.imported), *(dict(each.skipped) for each in repeats)] == [{"interviews": 1}] * 3


async def test_a_file_that_does_not_hold_together_is_not_imported(bridge, caller):
    _, file = await exported_file(bridge, caller)
    other = Caller(user_id=uuid.uuid4().hex)

    for damage in ({"turns": file["turns"][1:]}, {"materials": {}}, {"summary": []}, {"records": [{}]}, {"id": ""}):
        assert (await refusal(import_file(bridge, other.user_id, file | damage)))[1] == "INVALID_EXPORT"

    assert not (await bridge.call("ListInterviews", pb.ListInterviewsRequest(caller=other))).interviews
