"""Saves an installation's data, and what the API showed of it, for later releases to prove that they can open it.

    python -m tests.support.saved_data NAME    # writes tests/data/NAME.zip and NAME.json

Save a new set whenever a format changes, and never rewrite an old one.
"""

import json
import sys

from tests.support.candidate import make_belongings, ok, ready_document
from tests.support.interviews import ADVERT, CHINESE_RESUME, HALF, QUESTION, Sitting, upload
from tests.support.mesh import PASSWORD, ROOT, LocalMesh
from tests.support.stores import Stores

DATA = ROOT / "tests" / "data"
CREDENTIALS = {"username": "candidate", "password": PASSWORD}
NOTES = "# Caching\n\nA cache keeps data close to its reader, at the risk of serving something stale.\n"


def mesh_for_saved_data(stores):
    return LocalMesh(stores, model=True, settings={"rate_limits": False}, without=["asr"])


def populate(mesh):
    """Returns the paths that show what was stored, and the interview that is left open."""
    user, admin = mesh.user(CREDENTIALS["username"]), mesh.admin()
    group = ok(admin.post("/v1/admin/groups", json={"name": "二班"}))
    admin.put(f"/v1/admin/groups/{group['id']}/members/{user.id}").raise_for_status()
    things = make_belongings(user)
    files = [("resume", "简历.txt", CHINESE_RESUME), ("notes", "notes.md", NOTES)]
    documents = [ready_document(user, upload(user, *file))["id"] for file in files]

    prepared = Sitting(user, resume_id=documents[0], job_description=ADVERT, question_count=3)
    prepared.prepared()
    ok(prepared.answer("1", "我梳理了应收账款流程。"))
    ok(prepared.finish())
    own = Sitting(user, questions=[QUESTION] * 2)
    ok(own.answer("1", HALF))
    ok(own.skip("1-F1"))
    ok(user.post(f"{own.path}/retries", json={"question_number": "1", "text": "Writes become slower."}))
    pose = {"seconds": 30, "face_share": 1, "eye_contact": 0.8, "movement_degrees": 4}
    ok(user.post(f"{own.path}/demeanor", json={"pose": pose}))

    paths = ["/v1/account", "/v1/interviews", "/v1/documents", f"/v1/conversations/{things.conversation_id}"]
    paths += [f"/v1/documents/{each}/text" for each in (things.document_id, *documents)]
    for interview in (prepared.id, own.id, things.interview_id):
        paths += [f"/v1/interviews/{interview}{page}" for page in ("", "/turns", "/report", "/retries", "/demeanor")]
    return {"pages": {path: ok(user.get(path)) for path in paths}, "open_interview": own.id}


if __name__ == "__main__":
    with Stores() as stores, mesh_for_saved_data(stores) as mesh:
        shown = json.dumps(populate(mesh), ensure_ascii=False, indent=1)
        (DATA / f"{sys.argv[1]}.json").write_text(f"{shown}\n", encoding="utf-8")
        mesh.command("backup", DATA / f"{sys.argv[1]}.zip", check=True)
