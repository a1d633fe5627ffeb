"""Snapshots, and rebuilding the hot state from them."""

import asyncio
from datetime import UTC, datetime

import pytest

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_runtime.archive import turn_document
from greenroom_runtime.deletion import Deletion
from greenroom_runtime.hot import Hot
from greenroom_runtime.reader import Reader
from greenroom_runtime.snapshots import compare_and_set
from tests.support.runtime_rig import MATERIALS, intent, metric, reason_of


async def with_a_follow_up(rig):
    interview = await rig.interview()
    turns = [await interview.answer(1), await interview.answer(2, then="2-F1")]
    turns.append(await interview.answer("2-F1", then="2-F2"))
    await interview.snapshot_reaches(3)
    return interview, turns


async def test_a_rebuild_brings_back_materials_follow_ups_and_old_request_ids(rig):
    interview, turns = await with_a_follow_up(rig)
    await interview.flush()

    reply, _ = await interview.claim(intent("2-F2"))

    assert (reply.view.materials, list(reply.view.turns)) == (MATERIALS, turns[1:])
    assert await interview.answer(1) == turns[0]
    reused = interview.answer("2-F2", request_id=turns[0].mark.intent.request_id)
    assert await reason_of(reused) == "REQUEST_ID_REUSED"


@pytest.mark.parametrize("cold", [False, True], ids=["warm", "cold"])
@pytest.mark.parametrize(
    ("scope", "turns", "marks", "materials"),
    [
        (pb.SCOPE_FLOW_ONLY, 2, 0, b""),
        (pb.SCOPE_SCORE_ONLY, 0, 3, b""),
        (pb.SCOPE_PLAYBACK_ONLY, 3, 0, b""),
        (pb.SCOPE_MATERIAL_ONLY, 0, 0, MATERIALS),
        (pb.SCOPE_HOT_RUNTIME, 2, 3, MATERIALS),
        (pb.SCOPE_FULL_RUNTIME, 3, 3, MATERIALS),
    ],
)
async def test_each_scope_gives_its_parts_and_its_source(rig, scope, turns, marks, materials, cold):
    interview, _ = await with_a_follow_up(rig)
    if cold:
        await interview.flush()

    view = await interview.view(scope)

    assert (len(view.turns), len(view.marks), view.materials) == (turns, marks, materials)
    assert (view.question_number, view.confidence) == ("2-F2", pb.CONFIDENCE_EXACT)
    assert view.source == (pb.SOURCE_SNAPSHOT if cold else pb.SOURCE_CACHE)


@pytest.mark.parametrize("source", [pb.SOURCE_SNAPSHOT, pb.SOURCE_ARCHIVE])
async def test_the_archives_tail_is_replayed_on_an_old_or_missing_snapshot(rig, source):
    interview = await rig.interview()
    turns = [await interview.answer(1)]
    old = await interview.snapshot_reaches(1)
    turns.append(await interview.answer(2))
    await interview.snapshot_reaches(2)
    change = {"$set" if source == pb.SOURCE_SNAPSHOT else "$unset": {"snapshot": old}}
    await rig.database.interviews.update_one({"_id": interview.id}, change)
    await interview.flush()

    view = await interview.view()

    assert (list(view.turns), view.source, view.confidence) == (turns, source, pb.CONFIDENCE_DERIVED)


async def test_an_ended_interview_is_terminal(rig):
    interview = await rig.interview()
    await interview.answer(1, then="")
    await interview.flush()

    assert (await interview.view()).confidence == pb.CONFIDENCE_TERMINAL
    assert await reason_of(interview.answer(2)) == "INTERVIEW_FINISHED"


async def test_many_callers_on_two_replicas_share_one_rebuild(rig):
    interview, turns = await with_a_follow_up(rig)
    await interview.flush()
    before = metric("greenroom_rebuilds_total")

    views = await asyncio.gather(*(interview.view(pb.SCOPE_FLOW_ONLY, via=rig.replicas[n % 2]) for n in range(40)))

    assert {view.head_id for view in views} == {turns[-1].mark.turn_id}
    assert metric("greenroom_rebuilds_total") == before + 1


async def test_a_slow_write_back_never_moves_redis_backwards_or_takes_a_lease(rig):
    interview = await rig.interview()
    await interview.answer(1)
    read_earlier = await Reader(rig.database).load(interview.id)
    await interview.answer(2)
    _, commit = await interview.claim(intent("3"))

    await Hot(rig.redis, 10).restore(read_earlier.view)

    state = await rig.redis.client.hmget(interview.key, "sequence", "archived", "lease")
    assert state == [b"2", b"2", commit.lease_token.encode()]


async def test_a_slow_write_back_never_restores_a_deleted_interview(rig):
    interview = await rig.interview()
    read_earlier = await Reader(rig.database).load(interview.id)
    await interview.delete()

    await Hot(rig.redis, 10).restore(read_earlier.view)

    assert await rig.redis.client.hkeys(interview.key) == [b"deleted"]


async def test_a_snapshot_is_not_written_over_a_newer_one_nor_when_unchanged(rig):
    interview = await rig.interview()
    _, commit = await interview.claim(intent("1"))
    await rig.database.turns.insert_one(turn_document(interview.id, interview.owner, commit.turn))
    slow_write = compare_and_set(await Reader(rig.database).load(interview.id))
    await interview.answer(2)
    newer = await interview.snapshot_reaches(2)

    await rig.database.interviews.bulk_write([slow_write])

    assert await interview.snapshot_reaches(2) == newer
    assert compare_and_set(await Reader(rig.database).load(interview.id)) is None


async def test_a_snapshot_that_failed_is_written_when_mongodb_returns(rig):
    interview = await rig.interview()
    turn = await interview.answer(1)
    rig.cut("mongodb")
    await asyncio.sleep(0.4)
    await rig.restore("mongodb")

    assert (await interview.snapshot_reaches(1))["mutation_id"] == turn.mark.turn_id


async def test_a_gap_is_reported_and_stops_writes_but_hides_nothing(rig):
    interview, turns = await with_a_follow_up(rig)
    await rig.database.turns.delete_one({"interview_id": interview.id, "sequence": 2})
    await rig.database.interviews.update_one({"_id": interview.id}, {"$unset": {"snapshot": ""}})
    await interview.flush()
    before = metric("greenroom_damaged_interviews_total", flaw="gap")

    view = await interview.view()

    assert (list(view.turns), list(view.extra_attempts)) == (turns[:1], turns[2:])
    assert view.confidence == pb.CONFIDENCE_READ_ONLY
    assert metric("greenroom_damaged_interviews_total", flaw="gap") > before
    assert await reason_of(interview.answer(2, "again")) == "RECOVERING"
    assert await reason_of(interview.view(load_mode=pb.LOAD_MODE_READ_WRITE_REQUIRED)) == "RECOVERING"


async def test_missing_materials_are_reported_and_stop_writes(rig):
    interview = await rig.interview()
    await rig.database.interviews.update_one({"_id": interview.id}, {"$unset": {"materials": ""}})
    await interview.flush()

    assert await reason_of(interview.answer(1)) == "RECOVERING"
    assert metric("greenroom_damaged_interviews_total", flaw="no_materials")


async def test_the_sweeper_purges_a_write_that_landed_after_the_deletion(rig):
    interview = await rig.interview()
    turn = await interview.answer(1)
    await interview.snapshot_reaches(1)
    await interview.delete()
    await rig.database.turns.insert_one(turn_document(interview.id, interview.owner, turn))
    await rig.database.interviews.update_one({"_id": interview.id}, {"$set": {"sweep_at": datetime.now(UTC)}})

    await Deletion(rig.database, Hot(rig.redis, 10)).sweep()

    assert await interview.archived() == []
    tombstone = await rig.database.interviews.find_one({"_id": interview.id})
    assert set(tombstone) == {"_id", "owner_id", "deleted_at", "sweep_at"}
