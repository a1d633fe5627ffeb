"""The quota, the floor of free space, and how far a file may grow."""

import hashlib

import pytest

from greenroom.documents.v1 import documents_pb2 as pb
from greenroom_common.disk import MB, Disk, DiskWatch
from tests.support.documents import book
from tests.support.documents_service import running_documents, someone
from tests.support.grpc_bridge import Refused
from tests.support.waiting import until

READY, NOTES = pb.DOCUMENT_STATE_READY, pb.DOCUMENT_KIND_NOTES


@pytest.fixture(scope="module")
async def documents(stores):
    async with running_documents(**stores.settings("mongodb", "rabbitmq"), document_quota_mb=40) as running:
        yield running


@pytest.fixture
def free_mb(monkeypatch):
    """Sets the free space of a disk whose floor is 100 MB."""

    def set_free(megabytes):
        async def current(_):
            return Disk(megabytes * MB, 100 * MB)

        monkeypatch.setattr(DiskWatch, "current", current)

    return set_free


def start(documents, user, size):
    digest = hashlib.sha256(str(size).encode()).hexdigest()
    return documents.call("StartUpload", user, kind=NOTES, filename="big.txt", size_bytes=size, sha256=digest)


async def refusal(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.reason


async def test_the_quota_is_shown_counts_unfinished_uploads_and_is_freed_by_deleting(documents):
    user = someone()
    first = await start(documents, user, 30 * MB)

    storage = await documents.call("GetStorage", user)
    assert (storage.used_bytes, storage.quota_bytes, storage.room_bytes) == (30 * MB, 40 * MB, 10 * MB)
    assert await refusal(start(documents, user, 10 * MB + 1)) == "QUOTA_EXCEEDED"
    assert (await start(documents, user, 30 * MB)).id == first.id
    assert (await documents.add(someone(), "Another's notes.")).state == READY

    await documents.call("DeleteDocument", user, id=first.id)
    assert (await documents.call("GetStorage", user)).used_bytes == 0


async def test_what_a_file_grows_into_counts_and_a_file_that_outgrows_the_quota_leaves_nothing(documents):
    user, data = someone(), book(200, "md")
    reserved = await start(documents, user, 38 * MB)

    failed = await documents.add(user, data)

    assert failed.error_reason == "QUOTA_EXCEEDED"
    await until(lambda: "chunks" not in documents.rows(failed.id))
    await documents.call("DeleteDocument", user, id=reserved.id)
    assert (await documents.add(user, data)).state == READY
    assert (await documents.call("GetStorage", user)).used_bytes > 4 * len(data)


async def test_tiny_sections_share_passages_and_are_all_still_found(documents):
    user, text = someone(), "".join(f"# h{number}\nb\n" for number in range(2000))

    notes = await documents.add(user, text)

    assert notes.chunk_count < 64 + len(text) / 90
    hit, *_ = (await documents.call("Search", user, query="h1999")).hits
    assert "h1999" in hit.passage.text


async def test_below_the_floor_only_a_user_who_holds_little_may_upload_and_then_nobody(documents, free_mb):
    hoarder, newcomer = someone(), someone()
    held = await start(documents, hoarder, 20 * MB)

    free_mb(99)
    assert await refusal(documents.upload(hoarder, "More notes.")) == "DISK_FULL"
    assert (await documents.call("GetStorage", hoarder)).room_bytes == 0
    assert await refusal(start(documents, newcomer, 11 * MB)) == "DISK_FULL"
    assert (await documents.add(newcomer, "Jane Roe", "cv.txt", pb.DOCUMENT_KIND_RESUME)).state == READY

    free_mb(49)
    assert await refusal(documents.upload(newcomer, "Notes.")) == "DISK_FULL"
    assert await refusal(documents.call("PutPart", hoarder, id=held.id, data=bytes(MB))) == "DISK_FULL"
    await documents.call("DeleteDocument", hoarder, id=held.id)
    assert documents.rows(held.id) == {"tombstones": 1}
