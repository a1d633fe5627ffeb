"""Parsing when workers, parsers and the broker fail."""

import asyncio
import hashlib
import socket
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime

import psutil
import pytest

from greenroom.common.v1.common_pb2 import PurgeRequest
from greenroom.documents.v1 import documents_pb2 as pb
from greenroom_common.work_queue import WorkQueue
from greenroom_documents import main
from greenroom_documents.ingest import jobs
from greenroom_documents.ingest.memory_pressure import MemoryPressure
from greenroom_documents.limits import Kind
from tests.support.documents import book, parsed
from tests.support.documents_service import running_documents, someone
from tests.support.mesh import clean_environment
from tests.support.waiting import until

RESUME = ("Jane Roe", "cv.txt", pb.DOCUMENT_KIND_RESUME)
READY, FAILED, PARSING = pb.DOCUMENT_STATE_READY, pb.DOCUMENT_STATE_FAILED, pb.DOCUMENT_STATE_PARSING
LONG_AGO = datetime(2001, 1, 1, tzinfo=UTC)
PAUSED = {"parser_min_free_memory_mb": 10**9}


@pytest.fixture
def no_broker(stores):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        yield stores.settings("mongodb") | {"amqp_url": f"amqp://127.0.0.1:{unanswered.getsockname()[1]}"}


def parsers(parent=None):
    found = []
    for child in psutil.Process(parent).children():
        with suppress(psutil.Error):
            found += [child] if "greenroom_documents.ingest.parser_child" in child.cmdline() else []
    return found


async def test_with_no_broker_a_resume_is_read_while_a_library_file_holds_its_parser(no_broker):
    user = someone()
    async with running_documents(**no_broker) as documents:
        notes = await documents.upload(user, book(150, "md"))
        [library_parser] = await until(parsers)
        library_parser.suspend()
        waiting = await documents.upload(user, "More notes.")

        assert (await documents.add(user, *RESUME)).state == READY
        assert (await documents.call("GetDocument", user, id=waiting.id)).state == PARSING

        await documents.call("DeleteDocument", user, id=notes.id)
        library_parser.resume()
        assert (await documents.settled(user, waiting)).state == READY
        assert documents.rows(notes.id) == {"tombstones": 1}


async def test_a_worker_killed_mid_file_ends_with_the_chunks_of_a_clean_run(stores):
    user, data, values = someone(), book(300, "md"), stores.settings("mongodb", "rabbitmq")
    variables = {f"GREENROOM_{name.upper()}": value for name, value in values.items()}
    variables |= {"GREENROOM_PORT": "0"}
    async with running_documents(**values, **PAUSED) as documents:
        variables["GREENROOM_ADDRESSES__AIGATEWAY"] = documents.settings.addresses["aigateway"]
        notes = await documents.upload(user, data)
        command = [sys.executable, "-c", "from greenroom_documents.main import main; main()"]
        with subprocess.Popen(command, env=clean_environment() | variables, stderr=subprocess.DEVNULL) as worker:
            try:
                await until(lambda: documents.database.documents_chunks.find_one())
                orphans = parsers(worker.pid)
                assert not [name for name in orphans[0].environ() if name.startswith("GREENROOM_")]
            finally:
                worker.kill()
        assert (await documents.call("GetDocument", user, id=notes.id)).state == PARSING
        await until(lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in orphans))

    async with running_documents(**values) as documents:
        documents.database.documents_records.update_one({}, {"$set": {"heartbeat_at": LONG_AGO}})
        assert (await documents.settled(user, notes)).state == READY
        hidden = {"_id": False, "document_id": False, "revision": False}
        stored = list(documents.database.documents_chunks.find({}, hidden).sort("number"))

    assert stored == (await asyncio.to_thread(parsed, data, "notes.md", Kind.NOTES))["chunk"]


async def test_two_replicas_merge_an_upload_once_and_both_can_search_it(no_broker):
    user, data = someone(), b"A lease expires."
    described = {"kind": pb.DOCUMENT_KIND_NOTES, "size_bytes": len(data), "sha256": hashlib.sha256(data).hexdigest()}
    async with running_documents(**no_broker) as one, running_documents(**no_broker) as other:
        notes = await one.call("StartUpload", user, **described)
        await other.call("PutPart", user, id=notes.id, data=data)

        await asyncio.gather(*(replica.call("CompleteUpload", user, id=notes.id) for replica in (one, other) * 2))

        await one.settled(user, notes)
        assert one.database.documents_records.find_one()["revision"] == 1
        assert [len((await each.call("Search", user, query="lease")).hits) for each in (one, other)] == [1, 1]


async def test_a_job_that_keeps_getting_stuck_fails_after_three_restarts_and_can_be_read_again(no_broker):
    user = someone()
    async with running_documents(**no_broker) as documents:
        resume = await documents.add(user, *RESUME)
        dead_worker = {"state": "parsing", "token": "dead", "heartbeat_at": LONG_AGO}

        documents.database.documents_records.update_one({}, {"$set": dead_worker | {"restarts": 3}})

        assert (await documents.settled(user, resume)).error_reason == "PARSER_STUCK"
        await documents.call("ReparseDocument", user, id=resume.id)
        assert (await documents.settled(user, resume)).state == READY


async def test_a_parser_that_keeps_dying_is_retried_then_fails_and_leaves_a_dead_letter(stores, monkeypatch):
    for module in (jobs, main):
        monkeypatch.setattr(module, "RETRY_DELAYS_SECONDS", (0.05, 0.05, 0.05))
    monkeypatch.setattr("greenroom_documents.ingest.intake.BROKER_HEAD_START_SECONDS", 60)
    monkeypatch.setattr(sys, "executable", "false")
    user = someone()
    async with (
        running_documents(**stores.settings("mongodb", "rabbitmq")) as documents,
        WorkQueue(documents.settings, "documents.resumes") as queue,
    ):
        await until(lambda: all(lane.queue.up for lane in documents.servicer.intake.lanes))

        failed = await documents.add(user, *RESUME)

        assert (failed.state, failed.error_reason) == (FAILED, "PARSER_FAILED")
        [letter] = await until(lambda: queue.dead_letters(5))
        assert (letter.body.decode(), letter.failures) == (failed.id, 4)

        async def purged():
            await documents.bridge.call("Purge", PurgeRequest(user_id=user.user_id))
            return not (await queue.depth()).dead

        await until(purged)


@pytest.mark.parametrize(
    ("cap", "reason"),
    [({"parser_memory_mb": 5}, "EXPANDS_TOO_FAR"), ({"library_parse_seconds": 0.05}, "TOOK_TOO_LONG")],
)
async def test_a_parser_past_a_cap_is_stopped_and_leaves_nothing(no_broker, cap, reason):
    async with running_documents(**no_broker, **cap) as documents:
        failed = await documents.add(someone(), book(100, "md"))

        assert failed.error_reason == reason
        assert not parsers()
        await until(lambda: "chunks" not in documents.rows(failed.id))


async def test_intake_waits_while_memory_is_short(no_broker, monkeypatch):
    user, checks = someone(), []
    monkeypatch.setattr(MemoryPressure, "has_room", lambda _: checks.append(1))
    async with running_documents(**no_broker) as documents:
        resume = await documents.upload(user, *RESUME)
        checks.clear()
        await until(lambda: len(checks) >= 2)
        assert documents.database.documents_records.find_one()["token"] is None

        monkeypatch.undo()

        assert (await documents.settled(user, resume)).state == READY


@pytest.mark.parametrize("kind", [pb.DOCUMENT_KIND_RESUME, pb.DOCUMENT_KIND_NOTES])
async def test_a_user_whose_files_hold_their_parsers_holds_up_nobody_and_deleting_stops_them(stores, monkeypatch, kind):
    heavy, light, parse = someone(), someone(), jobs.parse_in_child
    stalled = set()

    async def stalling(task, **caps):
        if task["filename"] == "slow.txt":
            stalled.add(task["path"])
            try:
                await asyncio.Event().wait()
            finally:
                stalled.remove(task["path"])
        async for output in parse(task, **caps):
            yield output

    monkeypatch.setattr(jobs, "parse_in_child", stalling)
    async with running_documents(**stores.settings("mongodb", "rabbitmq"), library_parsers=2) as documents:
        await until(lambda: all(lane.queue.up for lane in documents.servicer.intake.lanes))
        slow = [await documents.upload(heavy, f"File {number}", "slow.txt", kind) for number in range(6)]
        await until(lambda: len(stalled) == 2)

        assert (await documents.add(light, *RESUME)).state == READY
        assert (await documents.add(light, "Some notes.")).state == READY

        assert len(stalled) == 2
        for document in slow:
            await documents.call("DeleteDocument", heavy, id=document.id)
        await until(lambda: not stalled)


async def test_owners_take_turns_at_embedding_however_many_files_each_has(no_broker):
    heavy, light = someone(), someone()
    async with running_documents(**no_broker) as documents:
        notes = [await documents.add(heavy, f"Notes number {number}.") for number in range(3)]
        last = await documents.add(light, "# First\nOne.\n# Second\nTwo.")
        await documents.embedded(light, last)

        documents.gateway.model = "second"

        def sizes():
            return [size for model, size in documents.gateway.batches if model == "second"]

        await until(lambda: len(sizes()) == len(notes) + 1)
        assert sizes().index(2) <= 1
