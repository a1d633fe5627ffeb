"""The failure table, row by row, and each rule that the model search found necessary."""

import asyncio

import pytest

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.errors import Unavailable
from tests.support.runtime_rig import MATERIALS, intent, metric, reason_of
from tests.support.waiting import until


@pytest.mark.parametrize("store", ["redis", "mongodb", "amqp"])
async def test_answers_replays_and_reads_go_on_without_any_one_store(rig, store):
    interview = await rig.interview()
    turns = [await interview.answer(1)]
    rig.cut(store)

    turns += [await interview.answer(2), await interview.answer(3)]

    assert [await interview.answer(number) for number in (1, 2, 3)] == turns
    assert list((await interview.view()).turns) == turns
    assert await reason_of(interview.answer(2, "second thoughts")) == "STALE_QUESTION"
    await rig.heal()
    turns.append(await interview.answer(4))
    assert await interview.archived() == turns
    assert not (await interview.view()).extra_attempts


@pytest.mark.parametrize("store", ["redis", "mongodb"])
async def test_a_frozen_store_is_waited_for_once_and_its_late_writes_do_no_harm(rig, store):
    interview = await rig.interview()
    rig.switches[store].freeze()

    turns = [await interview.answer(1)]
    assert not rig.replicas[0].stores[store].up
    turns += [await interview.answer(2), await interview.answer(3)]

    await rig.heal()
    turns.append(await interview.answer(4))
    assert await interview.archived() == turns


@pytest.mark.parametrize("other", ["redis", "amqp"])
async def test_without_mongodb_and_one_other_nothing_is_acknowledged_and_the_retry_is_safe(rig, other):
    interview = await rig.interview()
    rig.cut("mongodb", other)

    with pytest.raises(Unavailable) as refused:
        await interview.answer(1)

    assert refused.value.retry_after_seconds > 0
    await rig.heal()
    turn = await interview.answer(1)
    assert await interview.archived() == [turn]


async def test_without_redis_the_unique_key_picks_one_winner(rig):
    interview = await rig.interview()
    rig.cut("redis")
    (_, first), (_, copy), (_, rival) = [await interview.claim(intent("1", text)) for text in ("a", "a", "b")]

    winner = await interview.commit(first)

    assert await interview.commit(copy, via=rig.replicas[1]) == winner
    assert await reason_of(interview.commit(rival)) == "STALE_QUESTION"
    assert await interview.archived() == [winner]


async def test_simultaneous_commits_without_redis_make_one_turn(rig):
    interview = await rig.interview()
    rig.cut("redis")
    commits = [(await interview.claim(intent("1")))[1] for _ in range(10)]

    replies = await asyncio.gather(*(interview.commit(c, via=rig.replicas[n % 2]) for n, c in enumerate(commits)))

    assert replies == await interview.archived() * 10


async def test_redis_catches_up_on_its_return_and_so_outlasts_mongodb(rig):
    interview = await rig.interview()
    rig.cut("redis")
    await interview.answer(1)
    await rig.restore("redis")

    async def caught_up():
        return await rig.redis.client.hget(interview.key, "sequence") == b"1"

    await until(caught_up)
    rig.cut("mongodb")
    assert (await interview.answer(2)).mark.sequence == 2


async def test_redis_also_catches_up_on_a_commit_that_ends_after_its_return(rig):
    interview = await rig.interview()
    _, commit = await interview.claim(intent("1"))
    rig.cut("redis")
    rig.switches["mongodb"].freeze()
    committing = asyncio.create_task(interview.commit(commit))
    await asyncio.sleep(0.1)
    await rig.restore("redis")
    rig.switches["mongodb"].restore()
    await committing

    async def caught_up():
        return await rig.redis.client.hget(interview.key, "sequence") == b"1"

    assert await until(caught_up)


async def test_a_holder_whose_lease_was_taken_over_cannot_commit(rig):
    interview = await rig.interview()
    rig.cut("mongodb")  # Leaves fencing as the only guard.
    _, slow = await interview.claim(intent("1", "slow"))
    await interview.lapse_lease()
    _, successor = await interview.claim(intent("1", "successor"))

    assert await reason_of(interview.commit(slow)) == "ANSWER_IN_PROGRESS"
    winner = await interview.commit(successor)
    assert await reason_of(interview.commit(slow)) == "STALE_QUESTION"

    await rig.heal()
    assert await interview.archived() == [winner]


async def test_a_sealed_turn_is_finished_by_whoever_comes_next(rig):
    interview = await rig.interview()
    _, commit = await interview.claim(intent("1", "sealed"))
    rig.cut("mongodb", "amqp")
    assert await reason_of(interview.commit(commit)) == "STORE_UNAVAILABLE"
    await rig.restore("mongodb")

    assert await reason_of(interview.answer(1, "rival", via=rig.replicas[1])) == "STALE_QUESTION"
    assert await interview.answer(1, "sealed") == commit.turn
    assert await interview.archived() == [commit.turn]


async def test_a_flush_in_the_middle_of_an_answer_costs_nothing(rig):
    interview = await rig.interview()
    first = await interview.answer(1)
    _, commit = await interview.claim(intent("2"))
    await interview.flush()

    assert await interview.archived() == [first]
    assert await interview.commit(commit) == commit.turn
    assert await interview.archived() == [first, commit.turn]


async def test_reads_and_refusals_check_the_archive_when_redis_is_old(rig):
    interview = await rig.interview()
    old = await interview.image()
    turns = [await interview.answer(1), await interview.answer(2)]

    await interview.roll_back_to(old)
    assert (await interview.view(pb.SCOPE_FLOW_ONLY)).question_number == "3"
    await interview.roll_back_to(old)
    turns.append(await interview.answer(3))

    assert await interview.archived() == turns


async def test_an_unarchived_tail_stands_against_a_shorter_archive(rig):
    interview = await rig.interview()
    turns = [await interview.answer(1)]
    await rig.stop_compensator()
    rig.cut("mongodb")
    turns.append(await interview.answer(2))
    await rig.restore("mongodb")

    assert list((await interview.view()).turns) == turns
    assert await interview.archived() == turns[:1]


async def test_a_duplicate_key_with_the_same_turn_id_is_success(rig):
    interview = await rig.interview()
    _, commit = await interview.claim(intent("1"))
    before = await interview.image()
    await interview.commit(commit)
    await interview.roll_back_to(before)

    assert not (await rig.runtime.CommitTurn(commit)).HasField("replayed")
    assert await interview.archived() == [commit.turn]


async def test_a_duplicate_key_with_another_turn_id_adopts_the_archive_then_replays_or_refuses(rig):
    interview = await rig.interview()
    old = await interview.image()
    first = await interview.answer(1)

    await interview.roll_back_to(old)
    assert await interview.answer(1) == first
    await interview.roll_back_to(old)
    assert await reason_of(interview.answer(1, "rival")) == "STALE_QUESTION"

    assert await rig.redis.client.hmget(interview.key, "head", "sealed") == [first.mark.turn_id.encode(), None]


async def test_only_sealed_turns_are_queued(rig):
    interview = await rig.interview()
    _, commit = await interview.claim(intent("1"))
    queued = metric("greenroom_turns_queued_total")
    rig.cut("redis", "mongodb")

    assert await reason_of(interview.commit(commit)) == "STORE_UNAVAILABLE"
    assert metric("greenroom_turns_queued_total") == queued


async def test_a_commit_carries_its_unarchived_ancestors(rig):
    interview = await rig.interview()
    await rig.stop_compensator()
    rig.cut("mongodb")
    turns = [await interview.answer(1), await interview.answer(2)]
    await rig.restore("mongodb")

    turns.append(await interview.answer(3))

    assert await interview.archived() == turns


async def test_a_turn_is_not_archived_without_its_parent(rig):
    interview = await rig.interview()
    await rig.stop_compensator()
    rig.cut("mongodb")
    first = await interview.answer(1)
    _, commit = await interview.claim(intent("2"))
    rig.cut("redis")
    await rig.restore("mongodb")

    assert await reason_of(interview.commit(commit)) == "RECOVERING"
    assert await interview.archived() == []
    await rig.heal()
    assert await interview.archived() == [first]


async def test_a_question_ahead_is_retryable_while_the_archive_is_out_of_reach(rig):
    interview = await rig.interview()
    old = await interview.image()
    await interview.answer(1)
    await interview.snapshot_reaches(1)
    rig.cut("mongodb")
    await interview.roll_back_to(old)

    assert await reason_of(interview.answer(2)) == "RECOVERING"
    await rig.heal()
    assert (await interview.answer(2)).mark.sequence == 2


async def test_a_question_ahead_is_retryable_while_repairs_are_pending_and_stale_after(rig):
    interview = await rig.interview()
    await rig.stop_compensator()
    rig.cut("mongodb")
    await interview.answer(1)
    await interview.flush()
    await rig.restore("mongodb")

    assert await reason_of(interview.answer(2, via=rig.replicas[1])) == "RECOVERING"
    await rig.heal()
    assert (await interview.answer(2)).mark.sequence == 2
    assert await reason_of(interview.answer(9)) == "STALE_QUESTION"


async def test_a_rebuild_is_read_only_while_repairs_are_pending(rig):
    interview = await rig.interview()
    first = await interview.answer(1)
    await rig.stop_compensator()
    await rig.start_compensator(repair_retry_seconds=(0.01, 0.01, 4))
    await rig.queue.publish(b"\xff waits for its last retry", owner_id=interview.owner)

    async def read_only():
        await interview.flush()
        return (await interview.view(via=rig.replicas[1])).confidence == pb.CONFIDENCE_READ_ONLY

    await until(read_only)
    assert await reason_of(interview.answer(2, via=rig.replicas[1])) == "RECOVERING"
    assert await interview.answer(1, via=rig.replicas[1]) == first
    await rig.heal()
    await rig.queue.purge(interview.owner)
    await rig.stop_compensator()


async def test_a_skip_names_its_question_so_a_repeat_skips_nothing_more(rig):
    interview = await rig.interview()
    _, commit = await interview.claim(intent("1", kind=pb.TURN_KIND_SKIP, request_id="a"))
    await interview.commit(commit)

    assert await reason_of(interview.claim(intent("1", kind=pb.TURN_KIND_SKIP, request_id="b"))) == "STALE_QUESTION"
    assert await reason_of(interview.claim(intent("", kind=pb.TURN_KIND_SKIP))) == "INVALID_REQUEST"
    assert (await interview.view()).question_number == "2"


async def test_when_both_stores_failed_the_displaced_turns_are_kept_as_extra_attempts(rig):
    interview = await rig.interview()
    old = await interview.image()
    counted = await interview.answer(1)
    await interview.snapshot_reaches(1)
    rig.cut("mongodb")
    await interview.roll_back_to(old)
    displaced = [await interview.answer(1, "acknowledged too"), await interview.answer(2)]

    await rig.heal()

    view = await interview.view()
    assert (list(view.turns), list(view.extra_attempts), view.question_number) == ([counted], displaced, "2")
    await interview.answer(2)
    assert list((await interview.view()).extra_attempts) == displaced[:1]


async def test_a_late_repair_never_brings_back_a_deleted_interview(rig):
    interview = await rig.interview()
    await rig.stop_compensator()
    rig.cut("mongodb")
    await interview.answer(1)
    await rig.restore("mongodb")
    await interview.delete()

    await rig.heal()

    assert await reason_of(interview.view()) == "INTERVIEW_NOT_FOUND"
    assert await interview.archived() == []


async def test_an_old_redis_never_brings_back_a_deleted_interview(rig):
    interview = await rig.interview()
    _, late = await interview.claim(intent("1"))
    old = await interview.image()
    await interview.delete()
    await interview.roll_back_to(old)

    assert await reason_of(interview.view()) == "INTERVIEW_NOT_FOUND"
    await interview.commit(late)

    async def swept():
        return not await interview.archived() and await rig.redis.client.hkeys(interview.key) == [b"deleted"]

    await until(swept)


async def test_a_creation_that_landed_late_is_ready_for_answers_once_it_is_repeated(rig):
    interview = await rig.interview()
    await interview.flush()  # As if the first attempt had timed out on MongoDB.
    header = pb.Header(interview_id=interview.id, owner_id=interview.owner)

    await rig.runtime.CreateInterview(pb.CreateInterviewRequest(header=header, materials=MATERIALS))

    rig.cut("mongodb")
    assert (await interview.answer(1)).mark.sequence == 1


async def test_creating_and_deleting_wait_for_mongodb(rig):
    interview = await rig.interview()
    rig.cut("mongodb")

    assert [await reason_of(rig.interview()), await reason_of(interview.delete())] == ["STORE_UNAVAILABLE"] * 2
    assert (await interview.view()).archive_unreachable
