"""A correction keeps page numbers and never replaces a newer one, and a wrong encoding can be taken back."""

import pytest

from greenroom.documents.v1 import documents_pb2 as pb
from tests.support.documents import book, pdf
from tests.support.documents_service import running_documents, someone
from tests.support.grpc_bridge import Refused


@pytest.fixture(scope="module")
async def documents(stores):
    async with running_documents(**stores.settings("mongodb", "rabbitmq")) as running:
        yield running


async def text_of(documents, user, document):
    return (await documents.call("GetText", user, id=document.id)).text


async def correct(documents, user, document, text, **options):
    await documents.call("CorrectText", user, id=document.id, text=text, **options)
    return await documents.settled(user, document)


def pages_by_heading(documents, document):
    chunks = documents.database.documents_chunks.find({"document_id": document.id, "revision": document.revision})
    return {(chunk["heading"].partition(":")[0], chunk["page"]) for chunk in chunks}


@pytest.mark.parametrize(("extension", "noted"), [("pdf", True), ("pptx", True), ("pdf", False)])
async def test_passages_keep_their_pages_through_corrections(documents, extension, noted):
    user = someone()
    notes = await documents.add(user, book(4, extension), f"notes.{extension}")
    expected = {(f"Chapter {number}", number + 1) for number in range(4)}
    assert pages_by_heading(documents, notes) == expected
    if not noted:  # As the first release stored it, and as an import does.
        documents.database.documents_records.update_one({"_id": notes.id}, {"$unset": {"page_marks": ""}})
    text = await text_of(documents, user, notes)

    notes = await correct(documents, user, notes, text.replace("Chapter 2:", "Chapter 2: mended") + "\nAdded.")
    assert (pages_by_heading(documents, notes), notes.page_count) == (expected, 4)

    first, second = (text.rindex("#", 0, text.index(f"Chapter {number}")) for number in (1, 2))
    notes = await correct(documents, user, notes, text[:first] + text[second:])
    assert pages_by_heading(documents, notes) == expected - {("Chapter 1", 2)}


async def test_a_corrected_resume_keeps_its_page_count(documents):
    user = someone()
    resume = await documents.add(
        user,
        pdf([(50, 100, "Jane Roe, engineer")], [(50, 100, "Education at Leeds")]),
        "cv.pdf",
        pb.DOCUMENT_KIND_RESUME,
    )

    assert (await correct(documents, user, resume, "Jane Doe, engineer")).page_count == 2


async def test_a_correction_of_an_older_text_is_refused_but_a_repeat_is_not(documents):
    user = someone()
    read = await documents.add(user, "The first text.")
    for _ in range(2):
        newer = await correct(documents, user, read, "From one tab.", revision=read.revision)

    with pytest.raises(Refused, match="TEXT_CHANGED"):
        await correct(documents, user, read, "From another tab.", revision=read.revision)

    assert (await text_of(documents, user, read), newer.revision) == ("From one tab.", read.revision + 1)


@pytest.mark.parametrize(("right", "shown"), [("gb18030", "gb18030"), ("utf-8", "")])
async def test_a_file_read_in_the_wrong_encoding_can_be_put_right(documents, right, shown):
    user, text = someone(), "缓存 and leases."
    notes = await documents.add(user, text.encode(right), "notes.txt")

    for encoding in ("windows-1252", right):
        await documents.call("ReparseDocument", user, id=notes.id, encoding=encoding)
        notes = await documents.settled(user, notes)
        assert (await text_of(documents, user, notes) == text) == (encoding == right)

    assert notes.encoding == shown


@pytest.mark.parametrize("is_list", [False, True])
async def test_what_an_owner_took_out_is_out_of_their_groups_reach(documents, is_list):
    owner, member = someone("class"), someone("class")
    file = ("list.csv", pb.DOCUMENT_KIND_QUESTIONS) if is_list else ("notes.txt",)
    shared = await documents.add(owner, "question,answer\nWhy?,Because\nSalary?,Secret\n", *file)
    await documents.call("ShareDocument", owner, id=shared.id, group_id="class")
    assert await documents.call("ReadOriginal", member, id=shared.id)

    if is_list:
        await documents.call(
            "CorrectTable", owner, id=shared.id, edits={"rows": [{"number": 2, "use": "ROW_USE_REMOVED"}]}
        )
        await documents.settled(owner, shared)
    else:
        await correct(documents, owner, shared, "Why? Because.")

    with pytest.raises(Refused, match="ORIGINAL_NOT_SHARED"):
        await documents.call("ReadOriginal", member, id=shared.id)
    assert "Secret" not in await text_of(documents, member, shared)
    assert b"Secret" in (await documents.call("ReadOriginal", owner, id=shared.id))[0].data
