import asyncio
import uuid
from datetime import UTC, datetime

import pytest
from grpc import StatusCode

from greenroom.common.v1.common_pb2 import PurgeRequest
from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.paging import every_page
from greenroom_runtime.main import Settings
from tests.support.grpc_bridge import Bridge, Refused
from tests.support.runtime_rig import OWNER, Interview, intent, metric, reason_of


@pytest.fixture
async def bridge(rig):
    return Bridge(rig.replicas[0].service, rig.settings)


async def refusal(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.code, refused.value.reason


async def preparing(rig, bridge):
    header = pb.Header(interview_id=uuid.uuid4().hex, owner_id=OWNER)
    await bridge.call("CreateInterview", pb.CreateInterviewRequest(header=header, order=b"order"))
    return Interview(rig, header.interview_id, OWNER)


async def test_a_call_without_the_secret_is_refused(bridge):
    call = bridge.call("ListInterviews", pb.ListInterviewsRequest(owner_id=OWNER), secret="guess")
    assert await refusal(call) == (StatusCode.PERMISSION_DENIED, "WRONG_SERVICE_SECRET")


async def test_creating_twice_returns_the_first_and_another_request_is_refused(bridge):
    request = pb.CreateInterviewRequest(header={"interview_id": uuid.uuid4().hex, "owner_id": OWNER}, fingerprint="a")
    first, again = [await bridge.call("CreateInterview", request) for _ in range(2)]

    assert (first.created, again.created, again.header) == (True, False, first.header)
    request.fingerprint = "b"
    assert await refusal(bridge.call("CreateInterview", request)) == (
        StatusCode.FAILED_PRECONDITION,
        "REQUEST_ID_REUSED",
    )


async def test_one_preparer_holds_the_lock_until_it_lapses(rig, bridge):
    interview = await preparing(rig, bridge)

    async def lock(token):
        return await bridge.call("LockPreparation", pb.LockPreparationRequest(interview_id=interview.id, token=token))

    def complete(token):
        request = pb.CompletePreparationRequest(interview_id=interview.id, token=token, materials=token.encode())
        return bridge.call("CompletePreparation", request)

    async def abandoned():
        listed = await bridge.call("ListAbandonedPreparations", pb.ListAbandonedPreparationsRequest(page_size=100))
        return interview.id in listed.interview_ids

    assert [(await lock(token)).order for token in ("$first", "second", "$first")] == [b"order", b"", b"order"]
    assert not await abandoned()
    assert await reason_of(interview.answer(1)) == "INTERVIEW_NOT_READY"
    await rig.database.interviews.update_one({"_id": interview.id}, [{"$set": {"locked_until": "$created_at"}}])
    assert await abandoned()
    assert (await lock("second")).locked
    assert (await refusal(complete("$first")))[1] == "PREPARATION_LOST"
    await complete("second")
    await complete("second")
    view = await interview.view()
    assert (view.materials, view.question_number, await abandoned()) == (b"second", "1", False)


async def test_a_failed_preparation_keeps_its_cause(rig, bridge):
    interview = await preparing(rig, bridge)
    await bridge.call("LockPreparation", pb.LockPreparationRequest(interview_id=interview.id, token="t"))

    await bridge.call(
        "CompletePreparation", pb.CompletePreparationRequest(interview_id=interview.id, token="t", failure="No text.")
    )

    header = (await interview.view()).header
    assert (header.preparation, header.failure) == (pb.PREPARATION_FAILED, "No text.")


@pytest.mark.parametrize("outage", [None, "redis", "mongodb"])
async def test_someone_elses_interview_is_not_found_and_stays_untouched(rig, bridge, outage):
    interview = await rig.interview()
    first = await interview.answer(1)
    _, commit = await interview.claim(intent("2"))
    commit.caller_id = "intruder"
    ids = {"interview_id": interview.id, "caller_id": "intruder"}
    calls = {
        "EnsureRuntime": pb.EnsureRuntimeRequest(**ids),
        "ClaimTurn": pb.ClaimTurnRequest(**ids, intent=first.mark.intent, lease_token="t"),
        "CommitTurn": commit,
    }
    if outage:
        rig.cut(outage)
    else:
        calls["DeleteInterview"] = pb.DeleteInterviewRequest(**ids)
        calls["AttachRecord"] = pb.AttachRecordRequest(**ids, record={"key": "k", "kind": pb.RECORD_KIND_RETRY})

    for name, request in calls.items():
        assert await refusal(bridge.call(name, request)) == (StatusCode.NOT_FOUND, "INTERVIEW_NOT_FOUND"), name
    assert list((await interview.view()).turns) == [first]


async def test_a_warm_turn_costs_three_scripts(rig):
    interview = await rig.interview()

    def scripts():
        return [
            metric("greenroom_redis_scripts_total", script=f"runtime.{name}")
            for name in ("claim", "seal", "apply", "read")
        ]

    before = scripts()
    await interview.answer(1)

    assert [after - earlier for after, earlier in zip(scripts(), before, strict=True)] == [1, 1, 1, 0]


async def test_duplicates_wait_for_the_first_and_get_its_turn(rig):
    interview = await rig.interview()

    turns = await asyncio.gather(*(interview.answer(1, via=rig.replicas[n % 2]) for n in range(10)))

    assert turns == await interview.archived() * 10


async def test_a_claim_that_waits_in_vain_says_so_within_its_deadline(rig):
    interview = await rig.interview()
    await interview.claim(intent("1", "first"))

    assert await reason_of(interview.claim(intent("1", "second"), timeout=0.6)) in ("ANSWER_IN_PROGRESS", "TIMED_OUT")
    assert await interview.archived() == []


@pytest.mark.parametrize("claimed_first", [False, True])
async def test_a_claim_or_renewal_that_arrives_after_its_release_holds_nobody_up(rig, bridge, claimed_first):
    """A frozen replica serves what it was sent only when it thaws, by when the caller has given up through another."""
    interview = await rig.interview()
    await interview.answer(1)
    lease = {"interview_id": interview.id, "lease_token": "abandoned"}
    late = pb.ClaimTurnRequest(**lease, caller_id=OWNER, intent=intent("2"))
    if claimed_first:
        await bridge.call("ClaimTurn", late)
    await bridge.call("ReleaseLease", pb.ReleaseLeaseRequest(**lease))

    await bridge.call("RenewLease", pb.RenewLeaseRequest(**lease))
    assert await refusal(bridge.call("ClaimTurn", late)) == (StatusCode.UNAVAILABLE, "ANSWER_IN_PROGRESS")

    assert await rig.redis.client.hget(interview.key, "lease") != b"abandoned"
    _, commit = await interview.claim(intent("2"))
    assert commit.turn.mark.sequence == 2


async def test_only_the_holder_renews_or_releases_and_the_text_outlives_the_lease(rig, bridge):
    interview = await rig.interview()
    _, commit = await interview.claim(intent("1"), text="我的回答")
    holder = {"interview_id": interview.id, "lease_token": commit.lease_token}
    await interview.lapse_lease()

    await bridge.call("RenewLease", pb.RenewLeaseRequest(**holder))
    await bridge.call("ReleaseLease", pb.ReleaseLeaseRequest(interview_id=interview.id, lease_token="another"))
    assert await reason_of(interview.claim(intent("1", "rival"), timeout=0.4)) != "accepted"
    await bridge.call("ReleaseLease", pb.ReleaseLeaseRequest(**holder))

    assert (await interview.view()).pending_answer == "我的回答"
    await interview.answer(1, "rival")
    assert (await interview.view()).pending_answer == ""


async def test_finishing_fits_any_question(rig):
    interview = await rig.interview()
    await interview.answer(1)

    _, commit = await interview.claim(intent("", kind=pb.TURN_KIND_FINISH))
    await interview.commit(commit)

    assert (await interview.view()).confidence == pb.CONFIDENCE_TERMINAL


async def test_a_rescore_is_attached_once_and_ends_a_turns_being_provisional(rig, bridge):
    interview = await rig.interview()
    turn_id = (await interview.answer(1, provisional=True)).mark.turn_id

    async def provisional():
        listed = await bridge.call("ListProvisionalTurns", pb.ListProvisionalTurnsRequest())
        return turn_id in [turn.turn_id for turn in listed.turns]

    assert await provisional()
    for kind, content in (
        (pb.RECORD_KIND_RESCORE, b"first"),
        (pb.RECORD_KIND_RESCORE, b"again"),
        (pb.RECORD_KIND_RETRY, b"retry"),
    ):
        record = pb.Record(key=str(kind), kind=kind, turn_id=turn_id, content=content)
        await bridge.call(
            "AttachRecord", pb.AttachRecordRequest(interview_id=interview.id, caller_id=OWNER, record=record)
        )

    assert not await provisional()
    assert [record.content for record in (await interview.view()).records] == [b"first", b"retry"]
    assert [record.content for record in (await interview.view(pb.SCOPE_SCORE_ONLY)).records] == [b"first"]


async def test_pages_hold_each_interview_once_newest_first(rig, bridge):
    owner = uuid.uuid4().hex
    interviews = [await rig.interview(owner) for _ in range(6)]
    await interviews.pop(2).delete()
    await interviews[0].answer(1)

    views, request = [], pb.ListInterviewsRequest(owner_id=owner, page_size=2)
    while not views or request.page_token:
        page = await bridge.call("ListInterviews", request)
        views += page.views
        request.page_token = page.next_page_token

    assert {view.header.interview_id: len(view.marks) for view in views} == {
        interview.id: int(interview is interviews[0]) for interview in interviews
    }
    times = [view.header.created_at.ToNanoseconds() for view in views]
    assert (len(views), times) == (5, sorted(times, reverse=True))
    request.page_token = "nonsense"
    assert await refusal(bridge.call("ListInterviews", request)) == (StatusCode.INVALID_ARGUMENT, "INVALID_PAGE_TOKEN")


async def test_a_page_with_materials_and_retries_ends_early_rather_than_outgrow_a_message(rig, bridge):
    owner, materials = uuid.uuid4().hex, bytes(3 * 2**20)
    ids = [uuid.uuid4().hex for _ in range(5)]
    for interview_id in ids:
        header = pb.Header(interview_id=interview_id, owner_id=owner)
        await bridge.call("CreateInterview", pb.CreateInterviewRequest(header=header, materials=materials))
        for kind in (pb.RECORD_KIND_RETRY, pb.RECORD_KIND_DEMEANOR):
            record = pb.Record(key=str(kind), kind=kind, content=b"whole")
            await bridge.call(
                "AttachRecord", pb.AttachRecordRequest(interview_id=interview_id, caller_id=owner, record=record)
            )

    pages, request = [], pb.ListInterviewsRequest(owner_id=owner, with_practice=True)
    while not pages or request.page_token:
        page = await bridge.call("ListInterviews", request)
        pages.append(page.views)
        request.page_token = page.next_page_token

    views = [view for page in pages for view in page]
    assert [len(page) for page in pages] == [2, 2, 1]
    assert sorted(view.header.interview_id for view in views) == sorted(ids)
    assert all(view.materials == materials for view in views)
    assert [(each.kind, each.content) for view in views for each in view.records] == [
        (pb.RECORD_KIND_RETRY, b"whole")
    ] * 5


async def test_an_interview_is_idle_only_if_nothing_in_it_is_recent(rig, bridge):
    long_ago, cutoff = datetime(2001, 1, 1, tzinfo=UTC), datetime(2002, 1, 1, tzinfo=UTC)
    idle, answered, retried = [Interview(rig, uuid.uuid4().hex, OWNER) for _ in range(3)]
    for interview, retried_at in ((idle, long_ago), (answered, long_ago), (retried, None)):
        ids = {"interview_id": interview.id, "caller_id": OWNER}
        header = {"interview_id": interview.id, "owner_id": OWNER, "created_at": long_ago}
        await bridge.call("CreateInterview", pb.CreateInterviewRequest(header=header, materials=b"m"))
        record = pb.Record(key="k", kind=pb.RECORD_KIND_RETRY, created_at=retried_at)
        await bridge.call("AttachRecord", pb.AttachRecordRequest(**ids, record=record))
    await answered.answer(1)

    listed = await bridge.call("ListIdleInterviews", pb.ListIdleInterviewsRequest(before=cutoff))

    assert [header.interview_id for header in listed.headers] == [idle.id]


async def test_purge_leaves_only_tombstones_and_spares_other_users(rig, bridge):
    leaving, staying = await rig.interview(uuid.uuid4().hex), await rig.interview()
    await leaving.answer(1)
    kept = await staying.answer(1)

    for _ in range(2):
        await bridge.call("Purge", PurgeRequest(user_id=leaving.owner))

    assert await reason_of(leaving.view()) == "INTERVIEW_NOT_FOUND"
    assert (await leaving.archived(), await staying.archived()) == ([], [kept])
    assert await rig.redis.client.hkeys(leaving.key) == [b"deleted"]


async def test_a_claim_that_waited_holds_only_a_short_lease_until_its_caller_renews_it(rig, bridge):
    interview = await rig.interview()
    _, first = await interview.claim(intent("1"))
    waiting = asyncio.create_task(interview.claim(intent("1", "rival")))
    assert await reason_of(interview.claim(intent("1", "impatient"), timeout=0.6)) != "accepted"
    await bridge.call("ReleaseLease", pb.ReleaseLeaseRequest(interview_id=interview.id, lease_token=first.lease_token))
    await waiting

    ends_at = int(await rig.redis.client.hget(interview.key, "lease_until")) / 1000
    assert ends_at - (await rig.redis.client.time())[0] - 1 <= Settings().lease_seconds / 2


async def test_each_new_holder_of_a_preparation_is_one_more_attempt_and_a_renewal_is_not(rig, bridge):
    interview, attempts = await preparing(rig, bridge), []
    for token in "aabbc":
        await rig.database.interviews.update_one(
            {"_id": interview.id}, {"$set": {"locked_until": datetime(2001, 1, 1, tzinfo=UTC)}}
        )
        request = pb.LockPreparationRequest(interview_id=interview.id, token=token)
        attempts.append((await bridge.call("LockPreparation", request)).attempt)

    assert attempts == [1, 1, 2, 2, 3]


async def test_an_interview_with_more_records_than_a_request_may_hold_is_read_and_listed_whole(rig):
    owner = uuid.uuid4().hex
    older, large, newer = [await rig.interview(owner) for _ in range(3)]
    for number in range(34):
        record = pb.Record(key=str(number), kind=pb.RECORD_KIND_RETRY, content=bytes(2**20))
        await rig.runtime.AttachRecord(pb.AttachRecordRequest(interview_id=large.id, caller_id=owner, record=record))

    pages = every_page(rig.runtime.ListInterviews, pb.ListInterviewsRequest(owner_id=owner, with_practice=True))

    listed = [(view.header.interview_id, len(view.records)) async for page in pages for view in page.views]
    assert sorted(listed) == sorted([(newer.id, 0), (large.id, 34), (older.id, 0)])
    assert len((await large.view()).records) == 34


async def test_past_their_quota_a_user_can_finish_and_delete_interviews_but_not_begin_one(rig):
    owner = uuid.uuid4().hex
    interview = await rig.interview(owner)
    await rig.database.interviews.update_one({"_id": interview.id}, {"$inc": {"bytes": 2**30 - 20_000}})
    await interview.answer(1, "x" * 20_000)

    assert await reason_of(rig.interview(owner)) == "QUOTA_EXCEEDED"
    assert await reason_of(rig.interview()) == await reason_of(interview.answer(2)) == "accepted"
    await interview.delete()
    assert await reason_of(rig.interview(owner)) == "accepted"


async def test_a_renewal_tells_its_holder_that_the_interview_was_deleted(rig):
    interview = await rig.interview()
    _, commit = await interview.claim(intent("1"))
    renewal = pb.RenewLeaseRequest(interview_id=interview.id, lease_token=commit.lease_token)
    assert not (await rig.runtime.RenewLease(renewal)).deleted

    await interview.delete()

    assert (await rig.runtime.RenewLease(renewal)).deleted
