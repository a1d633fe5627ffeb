import asyncio
import hashlib
from datetime import UTC, datetime, timedelta
from unittest.mock import AsyncMock

import gridfs
import pytest

from greenroom.common.v1.common_pb2 import PurgeRequest
from greenroom.documents.v1 import documents_pb2 as pb
from greenroom.documents.v1.documents_pb2_grpc import DocumentsServiceStub
from greenroom.portability.v1 import portability_pb2
from greenroom_common.errors import GreenroomError, Unavailable
from tests.support.documents import book
from tests.support.documents_service import running_documents, someone
from tests.support.grpc_bridge import Refused, real_channel
from tests.support.waiting import until

RESUME, NOTES, QUESTIONS = pb.DOCUMENT_KIND_RESUME, pb.DOCUMENT_KIND_NOTES, pb.DOCUMENT_KIND_QUESTIONS
READY, FAILED = pb.DOCUMENT_STATE_READY, pb.DOCUMENT_STATE_FAILED
MB = 2**20
LARGE = b"Jane Roe" + b" " * (2 * MB + 100)
STUDY = (
    "# Why use a lease?\nA lease expires.\n# What is a car?\nA car is a car.\n# 什么是缓存穿透？\n查询不存在的数据。"
)


@pytest.fixture(scope="module")
async def running(stores):
    async with running_documents(**stores.settings("mongodb", "rabbitmq")) as documents:
        yield documents


@pytest.fixture
def documents(running):
    running.gateway.reset()
    return running


async def refusal(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.reason


def sha256(data):
    return hashlib.sha256(data).hexdigest()


async def start(documents, user, data=LARGE):
    return await documents.call(
        "StartUpload", user, kind=RESUME, filename="cv.txt", size_bytes=len(data), sha256=sha256(data)
    )


async def put(documents, user, upload, number, data=LARGE):
    part = data[number * MB : (number + 1) * MB]
    return await documents.call("PutPart", user, id=upload.id, number=number, data=part, sha256=sha256(part))


async def found(documents, user, query, **options):
    return [hit.passage.heading for hit in (await documents.call("Search", user, query=query, **options)).hits]


async def test_one_file_sent_many_times_at_once_is_stored_and_parsed_once(documents):
    user = someone()

    copies = await asyncio.gather(*(documents.add(user, "张伟，后端工程师", "简历.txt", RESUME) for _ in range(5)))

    assert {(each.id, each.state, each.language, each.filename) for each in copies} == {
        (copies[0].id, READY, "zh", "简历.txt")
    }
    assert documents.rows(copies[0].id) == {
        "records": 1,
        "originals.files": 1,
        "originals.chunks": 1,
        "texts": 1,
        "structures": 1,
    }
    assert documents.database.documents_records.find_one(copies[0].id)["revision"] == 1
    assert (await documents.upload(someone(), "张伟，后端工程师", "简历.txt", RESUME)).id != copies[0].id


async def test_an_upload_resumes_and_is_merged_once_into_an_ordinary_gridfs_file(documents):
    user = someone()
    upload = await start(documents, user)
    await put(documents, user, upload, 2)
    assert await refusal(documents.call("CompleteUpload", user, id=upload.id)) == "PARTS_MISSING"

    resumed = await start(documents, user)
    await asyncio.gather(*(put(documents, user, upload, number) for number in (0, 1, 1, 2)))
    merged = await asyncio.gather(*(documents.call("CompleteUpload", user, id=upload.id) for _ in range(5)))

    assert (resumed.id, list(resumed.upload.received_parts), resumed.progress) == (upload.id, [2], 1 / 3)
    assert pb.DOCUMENT_STATE_UPLOADING not in {each.state for each in merged}
    assert (await documents.settled(user, upload)).state == READY
    assert documents.database.documents_records.find_one(upload.id)["revision"] == 1
    assert gridfs.GridFS(documents.database, "documents_originals").get(upload.id).read() == LARGE


async def test_a_bad_part_is_refused_and_not_stored(documents):
    user = someone()
    upload = await start(documents, user)

    def send(**part):
        return refusal(documents.call("PutPart", user, id=upload.id, **part))

    assert await send(number=3, data=b"x") == "INVALID_PART"
    assert await send(number=0, data=b"short") == "INVALID_PART"
    assert await send(number=0, data=bytes(MB), sha256=sha256(b"other")) == "CHECKSUM_MISMATCH"
    assert documents.rows(upload.id) == {"records": 1}


async def test_parts_that_are_not_the_file_are_dropped_so_that_it_can_be_sent_again(documents):
    user = someone()
    upload = await start(documents, user, b"Jane Roe")
    await put(documents, user, upload, 0, b"John Doe")

    assert await refusal(put(documents, user, upload, 0, b"Jane Roe")) == "PART_DIFFERS"
    assert await refusal(documents.call("CompleteUpload", user, id=upload.id)) == "CHECKSUM_MISMATCH"
    assert (await documents.add(user, b"Jane Roe", "cv.txt", RESUME)).state == READY


async def test_a_deletion_is_remembered_until_the_interview_service_has_heard_of_it(documents, monkeypatch):
    user, removal = someone(), documents.servicer.removal
    resume = await documents.add(user, b"Jane Roe, nurse", "cv.txt", RESUME)
    monkeypatch.setattr(removal, "_forget_copies", told := AsyncMock(side_effect=Unavailable("DOWN", "")))
    await documents.call("DeleteDocument", user, id=resume.id)
    documents.database.documents_tombstones.update_one(
        {"_id": resume.id}, {"$set": {"at": datetime(2000, 1, 1, tzinfo=UTC)}}
    )

    await removal.sweep(24 * 3600)
    assert documents.rows(resume.id) == {"tombstones": 1}

    told.side_effect = None
    await removal.sweep(24 * 3600)
    told.assert_awaited_with(user.user_id, resume.id)
    assert documents.rows(resume.id) == {}


async def test_abandoned_uploads_and_writes_after_a_deletion_are_swept(documents):
    user, database = someone(), documents.database
    abandoned, recent = await start(documents, user), await start(documents, user, b"recent")
    await put(documents, user, abandoned, 0)
    long_ago = datetime.now(UTC) - timedelta(days=2)
    database.documents_records.update_one({"_id": abandoned.id}, {"$set": {"touched_at": long_ago}})
    database.documents_tombstones.insert_one({"_id": "deleted", "at": long_ago})
    database.documents_chunks.insert_one({"document_id": "deleted"})

    await documents.servicer.removal.sweep(24 * 3600)

    assert documents.rows(abandoned.id) == {"tombstones": 1}
    assert documents.rows("deleted") == {}
    assert documents.rows(recent.id) == {"records": 1}


async def test_an_empty_oversized_or_cut_off_file_is_refused_and_nothing_is_kept(documents):
    user = someone()
    cut_off = pb.CreateDocumentRequest(caller=user, kind=RESUME, size_bytes=100, data=b"Jane")

    assert await refusal(documents.upload(user, b"")) == "EMPTY_FILE"
    assert await refusal(start(documents, user, bytes(20 * MB + 1))) == "FILE_TOO_LARGE"
    assert await refusal(documents.bridge.call("CreateDocument", [cut_off])) == "UPLOAD_INCOMPLETE"
    assert not (await documents.call("ListDocuments", user)).documents


async def test_a_failed_resume_shows_its_cause_has_no_text_and_can_be_read_again(documents):
    user = someone()
    failed = await documents.add(user, "张伟，后端工程师".encode("gbk"), "cv.txt", RESUME)
    assert (failed.state, failed.error_reason) == (FAILED, "NOT_UNICODE")
    assert await refusal(documents.call("GetText", user, id=failed.id)) == "DOCUMENT_FAILED"

    again = await documents.settled(
        user, await documents.call("ReparseDocument", user, id=failed.id, encoding="gb18030")
    )

    assert not again.HasField("error")
    assert (await documents.call("GetText", user, id=failed.id)).text == "张伟，后端工程师"


async def test_a_correction_replaces_the_text_and_its_passages_but_not_the_original(documents):
    user = someone()
    notes = await documents.add(user, "# Leeses\nThey expire.")
    assert await found(documents, user, "leeses") == ["Leeses"]
    assert await refusal(documents.call("CorrectText", user, id=notes.id, text=" ")) == "NO_TEXT"

    await documents.call("CorrectText", user, id=notes.id, text="# Locks\nThey expire.")
    corrected = await documents.settled(user, await documents.call("ReparseDocument", user, id=notes.id))

    assert corrected.corrected
    assert (await found(documents, user, "leeses"), await found(documents, user, "lock")) == ([], ["Locks"])
    assert [part.data for part in await documents.call("ReadOriginal", user, id=notes.id)] == [
        b"# Leeses\nThey expire."
    ]
    await documents.settled(user, await documents.call("ReparseDocument", user, id=notes.id, discard_correction=True))
    assert (await documents.call("GetText", user, id=notes.id)).text == "# Leeses\nThey expire."
    await until(lambda: documents.rows(notes.id)["chunks"] == 1)


async def test_long_text_comes_in_pages_and_its_chunks_are_embedded_in_batches(documents):
    user, data = someone(), book(200, "md")
    notes = await documents.embedded(user, await documents.add(user, data))

    first = await documents.call("GetText", user, id=notes.id)
    second = await documents.call("GetText", user, id=notes.id, page_token=first.next_page_token)

    assert (first.text + second.text).split() == data.decode().split()
    assert not second.next_page_token
    assert max(size for _, size in documents.gateway.batches) == 32
    assert await refusal(documents.call("CorrectText", user, id=notes.id, text=first.text)) == "TOO_MUCH_TEXT"


async def test_search_finds_by_keyword_and_by_meaning_and_falls_back_step_by_step(documents):
    user = someone()
    await documents.embedded(user, await documents.add(user, STUDY))

    async def search(query):
        reply = await documents.call("Search", user, query=query)
        return [hit.passage.heading for hit in reply.hits], reply.used_vectors, reply.reranked

    assert await search("缓存穿透") == (["什么是缓存穿透？"], True, False)
    assert await search("automobile") == (["What is a car?"], True, False)
    assert await search("car expires") == (["What is a car?", "Why use a lease?"], True, False)
    documents.gateway.reranks = True
    assert await search("car expires") == (["Why use a lease?", "What is a car?"], True, True)
    documents.gateway.reranks, documents.gateway.down = False, {"first"}
    assert await search("automobile leases") == (["Why use a lease?"], False, False)


async def test_a_document_is_seen_by_its_owner_and_the_group_it_is_shared_with_alone(documents):
    owner, classmate, stranger = someone("class"), someone("class"), someone("other", admin=True)
    notes = await documents.add(owner, STUDY)
    await documents.add(stranger, "Nothing relevant.")
    assert await found(documents, classmate, "lease") == []
    assert await refusal(documents.call("ShareDocument", owner, id=notes.id, group_id="other")) == "NOT_IN_GROUP"

    await documents.call("ShareDocument", owner, id=notes.id, group_id="class")

    assert (await found(documents, classmate, "lease"))[0] == "Why use a lease?"
    assert await found(documents, stranger, "lease") == []
    for name in ("GetDocument", "GetText", "ReadOriginal", "ListQuestions", "DeleteDocument", "CompleteUpload"):
        assert await refusal(documents.call(name, stranger, id=notes.id)) == "DOCUMENT_NOT_FOUND"
    assert await refusal(documents.call("DrawMaterial", stranger, document_ids=[notes.id])) == "DOCUMENT_NOT_FOUND"
    assert await refusal(found(documents, stranger, "lease", document_ids=[notes.id])) == "DOCUMENT_NOT_FOUND"
    for name in ("DeleteDocument", "CorrectText", "ReparseDocument", "ShareDocument", "PutPart"):
        assert await refusal(documents.call(name, classmate, id=notes.id)) == "NOT_THE_OWNER"
    await documents.call("ShareDocument", owner, id=notes.id)
    assert await found(documents, classmate, "lease") == []


async def test_deleting_and_purging_remove_the_file_chunks_and_vectors(documents):
    user = someone()
    notes, other = await documents.embedded(user, await documents.add(user, STUDY)), await documents.add(user, "Other.")
    assert {"originals.chunks", "chunks", "vectors", "questions"} <= documents.rows(notes.id).keys()
    assert await found(documents, user, "lease", document_ids=[other.id]) == []

    await documents.call("DeleteDocument", user, id=notes.id)
    assert await found(documents, user, "lease") == []
    await documents.embedded(user, other)
    await documents.bridge.call("Purge", PurgeRequest(user_id=user.user_id))

    assert documents.rows(notes.id) == documents.rows(other.id) == {"tombstones": 1}


async def test_an_interview_draws_cited_questions_and_passages_from_notes_and_lists(documents):
    user = someone()
    notes = await documents.add(user, STUDY)
    listed = await documents.add(user, "question;key points\nWhy us?;mission|people\nWhy now?;", "list.csv", QUESTIONS)

    drawn = await documents.call(
        "DrawMaterial", user, document_ids=[listed.id, notes.id], passage_count=2, question_count=9
    )
    page = await documents.call("ListQuestions", user, id=listed.id, page_size=1)
    rest = await documents.call("ListQuestions", user, id=listed.id, page_token=page.next_page_token)

    assert [each.text for each in drawn.questions] == [
        "Why us?",
        "Why use a lease?",
        "Why now?",
        "What is a car?",
        "什么是缓存穿透？",
    ]
    assert (drawn.questions[1].citation.filename, drawn.questions[1].citation.text) == (
        "notes.md",
        "Why use a lease?\nA lease expires.",
    )
    assert [passage.document_id for passage in drawn.passages] == [notes.id] * 2
    assert [list(each.key_points) for each in (*page.questions, *rest.questions)] == [["mission", "people"], []]


async def test_documents_are_listed_newest_first_in_pages(documents):
    user = someone()
    ids = [(await start(documents, user, name)).id for name in (b"one", b"two", b"three")]

    first = await documents.call("ListDocuments", user, page_size=2)
    second = await documents.call("ListDocuments", user, page_token=first.next_page_token)

    assert [each.id for each in (*first.documents, *second.documents)] == ids[::-1]
    assert not (await documents.call("ListDocuments", user, kind=NOTES)).documents


async def test_an_export_restores_a_corrected_document_in_another_account_once(documents):
    user, heir = someone(), someone()
    resume = await documents.add(user, "Jane Reo", "cv.txt", RESUME)
    await documents.call("CorrectText", user, id=resume.id, text="Jane Roe")
    exported = await documents.bridge.call("Export", portability_pb2.ExportRequest(user_id=user.user_id))
    pieces = [portability_pb2.ImportRequest(user_id=heir.user_id, piece=each.piece) for each in exported]

    outcomes = [await documents.bridge.call("Import", pieces) for _ in range(2)]

    assert [(each.imported["documents"], each.skipped["documents"]) for each in outcomes] == [(1, 0), (0, 1)]
    [restored] = (await documents.call("ListDocuments", heir)).documents
    assert (await documents.settled(heir, restored)).created_at == resume.created_at
    assert (await documents.call("GetText", heir, id=restored.id)).text == "Jane Roe"
    assert await refusal(documents.bridge.call("Import", pieces[1:])) == "INVALID_EXPORT"
    pieces[0].piece.data = b'{"format": 2}'
    assert await refusal(documents.bridge.call("Import", pieces)) == "EXPORT_TOO_NEW"


async def test_documents_expire_unless_they_were_read_or_found(documents):
    user = someone()
    _, read, searched = [await documents.add(user, text) for text in ("Forgotten.", "Opened.", "Leases.")]
    long_ago = {"$set": {"touched_at": datetime(2001, 1, 1, tzinfo=UTC)}}
    documents.database.documents_records.update_many({"owner_id": user.user_id}, long_ago)
    await documents.call("GetText", user, id=read.id)
    await found(documents, user, "leases")

    await documents.bridge.call("Expire", portability_pb2.ExpireRequest(before=datetime(2002, 1, 1, tzinfo=UTC)))

    assert {each.id for each in (await documents.call("ListDocuments", user)).documents} == {read.id, searched.id}


async def test_on_a_real_channel_a_refusal_keeps_its_reason_and_a_stalled_upload_ends_at_its_deadline(documents):
    user = someone()
    first = pb.CreateDocumentRequest(caller=user, kind=RESUME, size_bytes=30 * MB, data=b"Jane Roe")
    async with real_channel(documents.service, documents.settings) as channel:
        stub = DocumentsServiceStub(channel)
        with pytest.raises(GreenroomError, match="FILE_TOO_LARGE"):
            await stub.CreateDocument(iter([first, *[pb.CreateDocumentRequest(data=bytes(MB))] * 30]), timeout=60)
        stalled = stub.CreateDocument(timeout=0.5)
        with pytest.raises(GreenroomError):
            await stalled.write(first)
            await stalled

    assert not (await documents.call("ListDocuments", user)).documents


async def test_a_new_embedding_model_gets_its_own_index_and_search_switches_only_when_it_is_whole(documents):
    user, admin, gateway = someone(), someone(admin=True), documents.gateway
    await documents.embedded(user, await documents.add(user, STUDY))

    async def indexes():
        return {index.model: index for index in (await documents.call("ListIndexes", admin)).indexes}

    async def has(model, check):
        return check((await indexes()).get(model, pb.Index()))

    async def searched_with():
        gateway.batches.clear()
        assert await found(documents, user, "automobile") == ["What is a car?"]
        return gateway.batches[-1][0]

    gateway.model, gateway.down = "second", {"second"}
    await until(lambda: has("second", lambda index: index.error))
    assert (await indexes())["second"].state == pb.INDEX_STATE_BUILDING
    assert await searched_with() == "first"

    gateway.down = set()
    await documents.call("BuildIndex", admin)
    await until(lambda: has("second", lambda index: index.state == pb.INDEX_STATE_ACTIVE))
    first, second = (await indexes()).values()
    assert (first.state, second.vector_count, second.dimensions) == (pb.INDEX_STATE_STANDBY, second.chunk_count, 600)
    assert await searched_with() == "second"

    await documents.call("ActivateIndex", admin, id=first.id)
    await until(lambda: has("first", lambda index: index.state == pb.INDEX_STATE_ACTIVE))
    assert await searched_with() == "first"
    assert await refusal(documents.call("DeleteIndex", admin, id=first.id)) == "INDEX_ACTIVE"
    assert await refusal(documents.call("DeleteIndex", user, id=second.id)) == "ADMIN_ONLY"
    await documents.call("DeleteIndex", admin, id=second.id)
    assert documents.database.documents_vectors.distinct("index_id") == [first.id]
