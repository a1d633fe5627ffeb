import hashlib

from tests.support.documents import pdf
from tests.support.interviews import RESUME, Sitting
from tests.support.waiting import eventually

NOTES = """# Why do databases use indexes?
They find rows without scanning the whole table.

# How do plants get energy?
Leaves turn sunlight into sugar.
"""


def add(user, kind, filename, data):
    reply = user.post("/v1/documents", data={"kind": kind}, files={"file": (filename, data)})
    assert reply.status_code == 202, reply.text
    return settled(user, reply.json())


def settled(user, document):
    def ended():
        current = user.get(f"/v1/documents/{document['id']}", params={"wait_seconds": 20}).json()
        return current["state"] != "PARSING" and current

    return eventually(ended)


def test_a_resume_is_read_shown_corrected_and_deleted(mesh):
    user, data = mesh.user(), pdf([(50, 100, "Jane Reo", 18), (50, 130, "Engineer at Acme.")])
    resume = add(user, "resume", "简历 1.pdf", data)
    path = f"/v1/documents/{resume['id']}"

    assert (resume["state"], resume["error"], resume["page_count"]) == ("READY", None, 1)
    assert user.get(f"{path}/text").json()["text"] == "Jane Reo\nEngineer at Acme."
    settled(user, user.put(f"{path}/text", json={"text": "Jane Roe"}).json())
    assert user.get(f"{path}/text").json()["text"] == "Jane Roe"
    original = user.get(f"{path}/original")
    assert (original.content, original.headers["content-type"]) == (data, "application/pdf")
    assert mesh.user().get(f"{path}/original").status_code == 404
    assert (user.delete(path).status_code, user.get(path).status_code) == (204, 404)


def test_an_original_is_served_so_that_a_browser_cannot_run_it(mesh):
    user = mesh.user()
    advert = add(user, "job", "x.html; a=é.html", "<html><script>alert(1)</script><p>Wanted: engineer")

    headers = user.get(f"/v1/documents/{advert['id']}/original").headers

    assert (headers["content-type"], headers["x-content-type-options"]) == ("application/octet-stream", "nosniff")
    assert headers["content-disposition"] == "attachment; filename*=UTF-8''x.html%3B%20a%3D%C3%A9.html"
    assert "sandbox" in headers["content-security-policy"]


def test_bad_uploads_get_an_error_that_names_the_cause(mesh):
    user = mesh.user()

    def send(kind, data):
        reply = user.post("/v1/documents", data={"kind": kind}, files={"file": ("cv.txt", data)})
        return reply.status_code, reply.json()["reason"]

    assert send("resume", b"") == (400, "EMPTY_FILE")
    assert send("resume", bytes(30 * 2**20)) == (413, "FILE_TOO_LARGE")
    assert send("poem", b"Roses")[0] == 400
    assert "encrypted" in add(user, "resume", "cv.pdf", pdf([(50, 100, "Jane")], encrypt="secret"))["error"]


def test_notes_sent_in_parts_are_found_by_meaning_with_the_local_model(builtin_mesh):
    user, data = builtin_mesh.user(), NOTES.encode().ljust(2**20 + 10)
    described = {
        "kind": "NOTES",
        "filename": "notes.md",
        "size_bytes": len(data),
        "sha256": hashlib.sha256(data).hexdigest(),
    }
    notes = user.post("/v1/uploads", json=described).json()
    size = notes["upload"]["part_size_bytes"]
    for number in (1, 0):
        user.put(f"/v1/uploads/{notes['id']}/parts/{number}", content=data[number * size :][:size]).raise_for_status()
    user.post(f"/v1/uploads/{notes['id']}/complete").raise_for_status()
    eventually(lambda: user.get(f"/v1/documents/{notes['id']}").json()["embedded"], 280)

    def by_meaning():
        found = user.post("/v1/library/search", json={"query": "植物的光合作用"}).json()
        return found["used_vectors"] and found["hits"]

    assert eventually(by_meaning)[0]["passage"]["heading"] == "How do plants get energy?"


def test_a_shared_document_names_its_owner(mesh):
    owner, reader, admin = mesh.user(), mesh.user(), mesh.admin()
    group = admin.post("/v1/admin/groups", json={"name": owner.username}).json()
    for member in (owner, reader):
        admin.put(f"/v1/admin/groups/{group['id']}/members/{member.id}").raise_for_status()
    path = f"/v1/documents/{add(owner, 'notes', 'notes.md', NOTES)['id']}"

    eventually(lambda: owner.put(f"{path}/sharing", json={"group_id": group["id"]}).is_success)

    [listed] = eventually(lambda: reader.get("/v1/documents").json()["documents"])
    assert (listed["owner_name"], listed["group_id"]) == (owner.username, group["id"])
    assert reader.get(path).json()["owner_name"] == owner.username


def test_a_model_that_writes_questions_is_given_the_owners_correction(mesh):
    user = mesh.user()
    resume = add(user, "resume", "cv.txt", RESUME)["id"]
    structure = user.get(f"/v1/documents/{resume}/structure").json()["structure"]
    structure["posts"][0]["employer"] = "Tarn Clinic"
    user.put(f"/v1/documents/{resume}/structure", json={"structure": structure}).raise_for_status()

    Sitting(user, resume_id=resume, question_count=2).prepared()

    assert mesh.model.last_material()["resume_as_corrected"]["posts"][0]["employer"] == "Tarn Clinic"
