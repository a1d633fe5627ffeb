"""Whatever was accepted stays readable, and can be taken to another account."""

import pytest
from pymongo import MongoClient

from greenroom.runtime.v1 import runtime_pb2
from greenroom_interview.coaching.practice.retries import MAX_RETRIES
from greenroom_interview.domain import limits
from greenroom_runtime.records import record_document
from tests.support.candidate import answer, begin_interview, ok


def longest(start, characters):
    return (f"{start}缓存" + "数据会过期，" * characters)[:characters]


def fill_with_copies_of_its_retry(mesh, user, interview_id):
    """As if each had been sent, which would take minutes. Returns their size."""
    with MongoClient(mesh.settings.require("mongodb_url")) as mongo:
        records = mongo[mesh.settings.mongodb_database].runtime_records
        stored = records.find_one({"interview_id": interview_id, "kind": runtime_pb2.RECORD_KIND_RETRY})
        retry = runtime_pb2.Record.FromString(stored["record"])
        for number in range(1, MAX_RETRIES):
            retry.key = f"retry:{number}"
            records.insert_one(record_document(interview_id, user.id, retry))
    return MAX_RETRIES * retry.ByteSize()


@pytest.mark.timeout(600)
def test_an_interview_with_every_retry_at_the_largest_size_is_read_exported_and_imported(mesh):
    user, other = mesh.user(), mesh.user()
    points = [longest(number, limits.MAX_KEY_POINT_CHARACTERS) for number in range(limits.MAX_KEY_POINTS)]
    interview_id = begin_interview(user, [{"text": "缓存有什么用？", "key_points": points}])
    path = f"/v1/interviews/{interview_id}"
    ok(answer(user, interview_id, "1", "不知道。"))
    ok(user.post(f"{path}/retries", json={"question_number": "1", "text": "我" * limits.MAX_ANSWER_CHARACTERS}))
    assert fill_with_copies_of_its_retry(mesh, user, interview_id) > 64 * 2**20

    assert ok(user.get(f"{path}/report"))["answered_count"] == 1
    assert len(ok(user.get(f"{path}/retries"))["retries"]) == MAX_RETRIES
    ok(user.get("/v1/progress"))
    export = user.get("/v1/account/export").raise_for_status().content

    assert ok(other.post("/v1/account/import", files={"file": ("export.zip", export)}))["imported"]["interviews"] == 1
