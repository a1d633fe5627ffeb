"""What users stored with an earlier format opens whole."""

import asyncio
import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from pymongo import MongoClient

from greenroom.interview.v1.stored_pb2 import StoredMaterials
from greenroom.runtime.v1.runtime_pb2 import RepairTurnsRequest
from greenroom_common.work_queue import WorkQueue
from tests.support.candidate import answer, ok
from tests.support.interviews import HALF
from tests.support.mesh import GREENROOM
from tests.support.saved_data import CREDENTIALS, DATA, mesh_for_saved_data
from tests.support.waiting import eventually


def as_far_as(now, then):
    """`now`, without the fields that have been added to the API since or that signing in changes."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_far_as(now.get(name), value) for name, value in then.items() if name != "last_seen_at"}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return [*map(as_far_as, now, then)]
    return now


@pytest.mark.parametrize("name", ["format-1"])
def test_saved_data_shows_as_it_did_and_its_open_interview_goes_on(stores, name, tmp_path):
    saved = json.loads((DATA / f"{name}.json").read_bytes())
    mesh = mesh_for_saved_data(stores)
    subprocess.run(
        [*GREENROOM, "restore", DATA / f"{name}.zip", "--data-dir", tmp_path], env=mesh.environment, check=True
    )

    with mesh:
        user = mesh.visitor(ok(mesh.visitor().post("/v1/tokens", json=CREDENTIALS))["token"])
        for path, then in saved["pages"].items():
            assert as_far_as(ok(user.get(path)), then) == as_far_as(then, then), path
        assert ok(answer(user, saved["open_interview"], "2", "Still here."))["turn"]["question_number"] == "2"
        assert "stale" in user.post("/v1/library/search", json={"query": "cache"}).text


def test_a_resume_that_was_deleted_in_format_1_leaves_its_interview_after_the_upgrade(stores, tmp_path):
    mesh = mesh_for_saved_data(stores)
    variables = mesh.environment
    subprocess.run([*GREENROOM, "restore", DATA / "format-1.zip", "--data-dir", tmp_path], env=variables, check=True)
    with MongoClient(variables["GREENROOM_MONGODB_URL"]) as client:
        database = client[variables["GREENROOM_MONGODB_DATABASE"]]
        database.documents_records.delete_many({"kind": "resume"})

        def with_a_resume():
            stored = (StoredMaterials.FromString(each["materials"]) for each in database.runtime_interviews.find())
            return [each for each in stored if each.resume_text]

        assert len(with_a_resume()) == 1
        with mesh:
            eventually(lambda: not with_a_resume())


def test_an_export_from_the_first_release_is_imported_with_its_turns_and_scores(mesh):
    pages = json.loads((DATA / "format-1.json").read_bytes())["pages"]
    user = mesh.user()

    ok(user.post("/v1/account/import", files={"file": (DATA / "format-1-export.zip").read_bytes()}))

    ids = [each["id"] for each in ok(user.get("/v1/interviews"))["interviews"]]
    for old, new in zip(pages["/v1/interviews"]["interviews"], ids, strict=True):
        for page in ("turns", "retries"):
            then = pages[f"/v1/interviews/{old['id']}/{page}"]
            assert as_far_as(ok(user.get(f"/v1/interviews/{new}/{page}")), then) == then
        assert ok(user.get(f"/v1/interviews/{new}"))["overall_score"] == old["overall_score"]


def test_a_repair_that_the_first_release_queued_is_archived_and_its_follow_up_goes_on(stores, tmp_path):
    async def queue():
        async with WorkQueue(mesh.settings, "repairs") as repairs:
            await repairs.wait_until_up()
            await repairs.publish(message, owner_id=repair.owner_id)

    message = (DATA / "format-1-repair.binpb").read_bytes()
    repair, mesh = RepairTurnsRequest.FromString(message), mesh_for_saved_data(stores)
    subprocess.run(
        [*GREENROOM, "restore", DATA / "format-1.zip", "--data-dir", tmp_path], env=mesh.environment, check=True
    )

    with mesh, ThreadPoolExecutor(1) as apart:
        apart.submit(asyncio.run, queue()).result()
        user = mesh.visitor(ok(mesh.visitor().post("/v1/tokens", json=CREDENTIALS))["token"])
        path = f"/v1/interviews/{repair.interview_id}"
        eventually(lambda: user.get(f"{path}/turns").json()["turns"][-1]["answer"] == HALF)
        # Until the runtime next finds the queue empty, it replies 503 and the client sends again.
        eventually(lambda: answer(user, repair.interview_id, "2-F1", "Writes become slower.").is_success)
        assert ok(user.get(f"{path}/report"))["questions"][1]["earned_back"] > 0
