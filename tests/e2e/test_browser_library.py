"""The library when the disk is short, and corrections from two places at once."""

import shutil
import tempfile

import pytest
from playwright.async_api import expect

from greenroom_common.disk import MB
from tests.support.browser import accessibility_faults, button, confirm
from tests.support.mesh import LocalMesh

pytestmark = pytest.mark.usefixtures("chromium_path")
QUESTION = {"text": "What does an index do?", "key_points": ["It avoids a full table scan"]}


@pytest.fixture(scope="module")
def mesh(stores):
    """Its disk is below the floor, by a margin that nothing else on this machine will undo."""
    floor_mb = shutil.disk_usage(tempfile.gettempdir()).free // MB * 3 // 2
    with LocalMesh(stores, model=True, settings={"min_free_disk_mb": floor_mb}, without=["asr"]) as running:
        yield running


def stored(user, name, content):
    document = user.post("/v1/documents", data={"kind": "notes"}, files={"file": (name, content)}).raise_for_status()
    return user.get(f"/v1/documents/{document.json()['id']}?wait_seconds=25").json()["id"]


async def test_a_full_disk_refuses_uploads_goes_on_answering_and_is_put_right_from_the_library(mesh, visit):
    user = mesh.user()
    stored(user, "large.bin", bytes(10 * MB))
    page = await visit(user, "/library")
    await expect(page.get_by_text("Your files take 10 MB of 2,048 MB.")).to_be_visible()
    await expect(page.get_by_text("disk is short of space, so you can add 0 KB")).to_be_visible()

    notes = {"name": "notes.md", "mimeType": "text/markdown", "buffer": b"A lease expires."}
    await page.locator("input[type=file]").first.set_input_files(notes)
    await expect(page.get_by_role("alert").filter(has_text="disk has too little room")).to_be_visible()
    assert await accessibility_faults(page) == []
    interview = user.post("/v1/interviews", json={"questions": [QUESTION]}).raise_for_status().json()
    answer = {"question_number": "1", "text": "It avoids a full table scan."}
    assert user.post(f"/v1/interviews/{interview['id']}/answers", json=answer).status_code == 200

    await button(page, "Delete large.bin").click()
    await confirm(page, "Delete")
    await expect(page.get_by_text("Your files take 0 KB")).to_be_visible()
    await button(page, "Try again").click()
    await expect(page.get_by_role("link", name="notes.md")).to_be_visible()


async def test_a_correction_replaces_a_newer_one_only_after_showing_it(mesh, visit):
    user = mesh.user()
    document_id = stored(user, "notes.txt", "The first text.")
    text = f"/v1/documents/{document_id}/text"
    page = await visit(user, f"/library/{document_id}")
    await button(page, "Correct").click()
    await page.get_by_label("The text as it should be").fill("From this tab.")
    user.put(text, json={"text": "From another device."}).raise_for_status()

    await button(page, "Save").click()

    await expect(page.get_by_text("From another device.")).to_be_visible()
    await expect(page.get_by_label("The text as it should be")).to_have_value("From this tab.")
    assert user.get(text).json()["text"] == "From another device."
    await button(page, "Replace the newer text").click()
    await expect(button(page, "Correct")).to_be_visible()
    assert user.get(text).json()["text"] == "From this tab."


async def test_a_file_read_in_the_wrong_encoding_is_put_right_on_its_page(mesh, visit):
    user = mesh.user()
    page = await visit(user, f"/library/{stored(user, 'notes.txt', '缓存 and leases'.encode('gb18030'))}")

    await button(page, "Western").click()
    await expect(page.get_by_text("»º´æ and leases")).to_be_visible()
    await button(page, "简体中文").click()

    await expect(page.get_by_text("缓存 and leases")).to_be_visible()
