import asyncio
import uuid

import pytest

from greenroom.common.v1.common_pb2 import PurgeRequest
from greenroom.compensator.v1 import compensator_pb2 as pb
from greenroom.runtime.v1.runtime_pb2 import RepairTurnsRequest
from greenroom_cli.backups.queues import queued_repairs
from greenroom_runtime import main as runtime
from greenroom_runtime.archive import turn_document
from tests.support.grpc_bridge import Bridge
from tests.support.runtime_rig import intent, metric, reason_of
from tests.support.waiting import until


@pytest.fixture
async def bridge(rig):
    return Bridge(rig.compensator_service, rig.settings)


async def queue_repair(rig, interview, *turns):
    message = RepairTurnsRequest(interview_id=interview.id, owner_id=interview.owner, turns=turns)
    await rig.queue.publish(message.SerializeToString(), owner_id=interview.owner)


async def dead_letters(bridge, count):
    async def listed():
        letters = (await bridge.call("ListDeadLetters", pb.ListDeadLettersRequest())).dead_letters
        return letters if len(letters) == count else None

    return await until(listed)


def handled(outcome):
    return metric("greenroom_queue_messages_total", queue="repairs", outcome=outcome)


async def test_repairs_in_any_order_and_any_number_of_times_archive_each_turn_once(rig):
    interview = await rig.interview()
    turns = [await interview.answer(number) for number in (1, 2, 3)]
    await rig.database.turns.delete_many({"interview_id": interview.id})

    for count in (3, 1, 2, 3):
        await queue_repair(rig, interview, *turns[:count])
    await rig.heal()

    assert await interview.archived() == turns
    assert not (await interview.view()).extra_attempts


async def test_a_backup_copies_waiting_and_dead_repairs_and_a_restore_archives_or_queues_each(rig):
    interview = await rig.interview(owner := uuid.uuid4().hex)
    turns = [await interview.answer(number) for number in (1, 2)]
    await rig.queue.publish(b"\xff is no repair", owner_id=owner)
    await until(lambda: rig.queue.dead_letters(1))
    await rig.stop_compensator()
    await rig.database.turns.delete_many({"interview_id": interview.id})
    await queue_repair(rig, interview, *turns)
    for _ in range(25):  # More often than the broker would deliver one message.
        await rig.queue.contents()

    queued = await queued_repairs(rig.settings)

    jobs = [job for job in queued.jobs.values() if job.owner_id == owner]
    assert (queued.complete, sorted(job.failures for job in jobs)) == (True, [0, 4])
    assert len((await rig.queue.contents()).waiting) == 1
    restored = rig.database.collection("restored_repairs")
    await restored.insert_many({"owner_id": owner, "queued_at": job.queued_at, "body": job.body} for job in jobs)
    async with runtime.open_service(rig.settings) as service:
        await until(lambda: rig.database.turns.count_documents({"interview_id": interview.id}))
        await until(service.ready)
        assert await interview.archived() == turns

        async def emptied():
            return not await restored.count_documents({})

        await until(emptied)
    assert len((await rig.queue.contents()).waiting) == 2
    await rig.heal()

    async def both_are_dead():
        return [job.owner_id for job in await rig.queue.dead_letters(10)].count(owner) == 2

    await until(both_are_dead)
    await rig.queue.purge(owner)


async def test_an_outage_uses_up_no_attempts_and_heals_with_no_operator(rig):
    interview = await rig.interview()
    failures = handled("retried") + handled("dead")
    rig.cut("mongodb")
    turn = await interview.answer(1)
    await asyncio.sleep(1.5)  # Four times as long as all of its retries would take.

    assert (await rig.backlog()).waiting == 1
    await until(lambda: metric("greenroom_queue_age_seconds", queue="repairs") > 1)
    assert metric("greenroom_queue_backlog", queue="repairs") == 1
    await rig.heal()
    assert await interview.archived() == [turn]
    assert handled("retried") + handled("dead") == failures


async def test_a_repair_that_keeps_failing_is_dead_lettered_with_its_cause_and_can_be_replayed(rig, bridge):
    interview = await rig.interview()
    first = await interview.answer(1)
    _, second = await interview.claim(intent("2"))
    await rig.database.turns.delete_one({"interview_id": interview.id})
    retried = handled("retried")

    await queue_repair(rig, interview, second.turn)

    (letter,) = await dead_letters(bridge, 1)
    assert (letter.interview_id, letter.sequences, letter.failures) == (interview.id, [2], 4)
    assert letter.cause.startswith("SEQUENCE_GAP")
    assert handled("retried") == retried + 3
    await rig.database.turns.insert_one(turn_document(interview.id, interview.owner, first))
    assert (await bridge.call("ReplayDeadLetters", pb.ReplayDeadLettersRequest(ids=["another"]))).replayed == 0
    await dead_letters(bridge, 1)
    assert (await bridge.call("ReplayDeadLetters", pb.ReplayDeadLettersRequest(ids=[letter.id]))).replayed == 1
    await rig.heal()
    assert await interview.archived() == [first, second.turn]
    assert (await bridge.call("GetBacklog", pb.GetBacklogRequest())).dead_letters == 0


async def test_dead_letters_survive_listing_and_go_with_their_owner(rig, bridge):
    leaving, staying = uuid.uuid4().hex, uuid.uuid4().hex
    for owner in (leaving, staying):
        await rig.queue.publish(b"\xff is no protobuf", owner_id=owner)
    for _ in range(25):  # A quorum queue's default delivery limit is 20.
        await dead_letters(bridge, 2)
    first = await bridge.call("ListDeadLetters", pb.ListDeadLettersRequest(page_size=1))
    second = await bridge.call("ListDeadLetters", pb.ListDeadLettersRequest(page_token=first.next_page_token))
    assert len({letter.id for letter in [*first.dead_letters, *second.dead_letters]}) == 2

    await bridge.call("Purge", PurgeRequest(user_id=leaving))

    assert [job.owner_id for job in await rig.queue.dead_letters(10)] == [staying]
    await bridge.call("Purge", PurgeRequest(user_id=staying))


async def test_without_rabbitmq_the_backlog_is_unknown_not_zero(rig):
    rig.cut("amqp")

    assert await reason_of(rig.backlog()) == "STORE_UNAVAILABLE"
