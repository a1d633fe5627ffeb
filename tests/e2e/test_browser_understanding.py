"""Seeing and correcting what was read from a file, and finding one's way back to it."""

import pytest
from playwright.async_api import expect

from tests.support.browser import accessibility_faults, button, confirm
from tests.support.documents import book
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("chromium_path")

RESUME = "Jo Roe\nExperience\nCook, Orla, 2008 - 2020\n- Cut waste from 30 to 12 kilos a week\nSkills\nPastry, HACCP"
NOTES = book(3, "md") + b"## Sauces\nA roux is flour cooked in butter.\n\n" + book(1, "md", 1)


def stored(user, kind, name, content):
    document = user.post("/v1/documents", data={"kind": kind}, files={"file": (name, content)}).json()
    return user.get(f"/v1/documents/{document['id']}?wait_seconds=25").json()["id"]


@pytest.mark.parametrize(
    ("locale", "edit", "employer", "save"), [("en-GB", "Edit", "Employer", "Save"), ("zh-CN", "修改", "单位", "保存")]
)
async def test_an_interview_asks_about_a_resume_as_its_owner_corrected_it(
    visit, builtin_mesh, locale, edit, employer, save
):
    resume = stored(user := builtin_mesh.user(), "resume", "cv.txt", RESUME)
    page = await visit(user, f"/library/{resume}", locale=locale)
    await button(page, edit).click()
    await page.get_by_label(employer, exact=True).fill("Orla Hotel")
    assert await accessibility_faults(page) == []
    await button(page, save).click()
    await expect(page.get_by_text("Cook · Orla Hotel")).to_be_visible()

    order = {"resume_id": resume, "format": "DEEP_DIVE"}
    path = f"/v1/interviews/{user.post('/v1/interviews', json=order).json()['id']}"
    interview = eventually(lambda: (found := user.get(path).json())["question"] and found)
    assert "Cook, Orla Hotel" in interview["question"]["text"]
    assert interview["level"] == "SENIOR"


@pytest.mark.parametrize(
    ("locale", "row", "removed", "column", "answer", "save"),
    [
        ("en-GB", "Row 3", "Removed", "Column 3", "Key points", "Save"),
        ("zh-CN", "第 3 行", "已移除", "第 3 列", "要点", "保存"),
    ],
)
async def test_a_failed_list_is_put_right_in_its_preview(visit, mesh, locale, row, removed, column, answer, save):
    content = "question,answer,extra\nWhat is a roux?,Flour in fat,thickens\n,Orphan,\n"
    listed = stored(user := mesh.user(), "questions", "list.csv", content)
    page = await visit(user, f"/library/{listed}", locale=locale)
    await page.get_by_label(row, exact=True).select_option(label=removed)
    await page.get_by_label(column, exact=True).select_option(label=answer)
    await page.get_by_role("textbox").nth(3).fill("What is a white roux?")
    assert await accessibility_faults(page) == []
    await button(page, save).click()

    await expect(page.get_by_role("listitem").filter(has_text="What is a white roux?")).to_contain_text("thickens")


async def test_a_hit_opens_at_its_passage_and_the_results_wait_until_its_document_goes(visit, mesh):
    stored(user := mesh.user(), "notes", "kitchen.md", NOTES)
    stored(user, "notes", "other.md", "# Leases\nA lease expires.")
    page = await visit(user, "/library")
    await page.get_by_label("Add notes").set_input_files({"name": "copy.md", "mimeType": "text/plain", "buffer": NOTES})
    await expect(page.get_by_text("You already have copy.md, as kitchen.md")).to_be_visible()
    await page.get_by_role("searchbox").fill("roux flour butter")
    await page.keyboard.press("Enter")
    hit = page.get_by_role("link", name="kitchen.md · Sauces")

    await hit.click()
    await expect(page.locator("mark")).to_have_text("Sauces A roux is flour cooked in butter.")
    await expect(page.locator("mark")).to_be_in_viewport()
    await page.go_back()
    await expect(hit).to_be_visible()
    await button(page, "Delete kitchen.md").click()
    await confirm(page, "Delete")
    await expect(hit).to_have_count(0)
