import pytest

from greenroom.documents.v1 import documents_pb2 as pb
from greenroom.documents.v1 import structure_pb2 as parts
from greenroom.portability.v1 import portability_pb2
from tests.support.documents import book
from tests.support.documents_service import running_documents, someone
from tests.support.grpc_bridge import Refused

RESUME = "Jo Roe\nExperience\nCook, Orla, 2008 - 2020\n- Cut waste by a third in one year"
LIST = "question,answer\nWhy?,Because\n,Orphan\n" + "How?,So\n" * 60
REMOVAL = {"rows": [{"number": 2, "use": "ROW_USE_REMOVED"}]}


@pytest.fixture(scope="module")
async def documents(stores):
    async with running_documents(**stores.settings("mongodb", "rabbitmq")) as documents:
        yield documents


async def test_a_resume_stored_without_structure_gains_it_and_stays_as_it_was(documents):
    resume = await documents.add(user := someone(), RESUME, "cv.txt", pb.DOCUMENT_KIND_RESUME)
    read = await documents.call("GetStructure", user, id=resume.id)
    documents.database.documents_structures.delete_many({"document_id": resume.id})

    assert (read.structure.posts[0].employer, read.structure.level) == ("Orla", parts.CAREER_LEVEL_SENIOR)
    assert await documents.call("GetStructure", user, id=resume.id) == read
    assert await documents.call("GetDocument", user, id=resume.id) == resume
    assert documents.rows(resume.id)["structures"] == 1


async def test_a_corrected_structure_stands_until_it_is_undone_or_the_text_is_corrected(documents):
    resume = await documents.add(user := someone(), RESUME, "cv.txt", pb.DOCUMENT_KIND_RESUME)

    async def title_after(call, **fields):
        await documents.call(call, user, id=resume.id, **fields)
        await documents.settled(user, resume)
        return (await documents.call("GetStructure", user, id=resume.id)).structure.title

    assert await title_after("CorrectStructure", structure={"title": "Chef"}) == "Chef"
    assert await title_after("ReparseDocument") == "Chef"
    assert await title_after("CorrectStructure") == "Cook"
    assert await title_after("CorrectStructure", structure={"title": "Chef"}) == "Chef"
    assert await title_after("CorrectText", text=RESUME.replace("Cook", "Waiter")) == "Waiter"
    with pytest.raises(Refused, match="no such document"):
        await documents.call("CorrectStructure", someone(), id=resume.id, structure={"title": "Thief"})


async def test_a_failed_list_shows_its_rows_and_is_rescued_by_an_edit(documents):
    failed = await documents.add(user := someone(), LIST, "list.csv", pb.DOCUMENT_KIND_QUESTIONS)

    first = await documents.call("GetTable", user, id=failed.id)
    second = await documents.call("GetTable", user, id=failed.id, page_token=first.next_page_token)
    await documents.call("CorrectTable", user, id=failed.id, edits=REMOVAL)
    rescued = await documents.settled(user, failed)

    assert [row.number for row in first.part.rows if row.problem] == [2]
    assert (len(first.part.rows) + len(second.part.rows), second.next_page_token) == (63, "")
    assert (rescued.state, rescued.question_count, rescued.corrected) == (pb.DOCUMENT_STATE_READY, 61, True)
    assert (await documents.call("GetTable", user, id=failed.id)).edits == parts.TableEdits(**REMOVAL)


async def test_an_export_carries_the_owners_edits(documents):
    listed = await documents.add(user := someone(), LIST, "list.csv", pb.DOCUMENT_KIND_QUESTIONS)
    await documents.call("CorrectTable", user, id=listed.id, edits=REMOVAL)
    exported = await documents.bridge.call("Export", portability_pb2.ExportRequest(user_id=user.user_id))

    heir = someone()
    pieces = [portability_pb2.ImportRequest(user_id=heir.user_id, piece=each.piece) for each in exported]
    await documents.bridge.call("Import", pieces)

    [restored] = (await documents.call("ListDocuments", heir)).documents
    assert (await documents.settled(heir, restored)).question_count == 61


async def test_a_passage_comes_with_its_neighbours_and_a_second_upload_says_that_it_is_one(documents):
    notes = await documents.add(user := someone(), book(2, "md"))

    async def around(chunk):
        return [each.chunk for each in (await documents.call("GetPassage", user, id=notes.id, chunk=chunk)).passages]

    assert [await around(chunk) for chunk in (0, 4, 999)] == [[0, 1, 2], [2, 3, 4, 5, 6], []]
    assert [(await documents.upload(user, book(2, "md", seed))).duplicate for seed in (0, 1)] == [True, False]
