"""What surrounds the room: the report, library, coach, account and admin pages, and how the app is served."""

import json
import re
import zipfile

import pytest
from playwright.async_api import expect

from greenroom_common.work_queue import WorkQueue
from tests.support.browser import DESKTOP, PHONE, accessibility_faults, button, confirm, heading
from tests.support.mesh import PASSWORD, LocalMesh, ModelProcess

QUESTION = {"text": "What does an index do?", "key_points": ["It avoids a full table scan", "Writes become slower"]}
NOTES = "# Databases\n\n## What is a covering index?\n\nIt holds every column that a query needs.\n"

in_browser = pytest.mark.usefixtures("chromium_path")


def finished_interview(user):
    created = user.post("/v1/interviews", json={"questions": [QUESTION], "max_follow_ups": 0}).raise_for_status()
    room = f"/interviews/{created.json()['id']}"
    user.post(f"/v1{room}/answers", json={"question_number": "1", "text": "Avoids a full scan."}).raise_for_status()
    return room


def stored_notes(user):
    document = user.post("/v1/documents", data={"kind": "notes"}, files={"file": ("notes.md", NOTES)}).json()
    assert user.get(f"/v1/documents/{document['id']}?wait_seconds=25").json()["state"] == "READY"
    return f"/library/{document['id']}"


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def test_pages_come_with_a_strict_policy_and_other_paths_are_not_pages(mesh):
    visitor = mesh.visitor()
    page = visitor.get("/interviews/any/report")

    policy = page.headers["content-security-policy"]
    assert page.text == visitor.get("/").text
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
    assert visitor.get("/face.html").headers["content-security-policy"].startswith("sandbox allow-scripts;")
    for path in ("/v1/nothing", "/assets/gone.js", "/assets/%2e%2e", "/assets/..%2findex.html", "/assets/a%00b"):
        assert visitor.get(path).status_code == 404


@in_browser
async def test_the_first_load_is_under_250_kb(visit, mesh):
    page = await visit(mesh.user())
    await expect(button(page, "Start interview")).to_be_enabled()
    await page.evaluate("document.fonts.ready")

    sizes = await page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    print(f"first load: {sum(sizes):,} bytes")
    assert 50_000 < sum(sizes) < 250_000


@in_browser
@pytest.mark.parametrize(
    "looks",
    [{"viewport": DESKTOP}, {"viewport": PHONE, "locale": "zh-CN", "color_scheme": "dark"}],
    ids=["desktop-english-light", "phone-chinese-dark"],
)
async def test_axe_finds_nothing_on_any_page(visit, mesh, looks):
    user = mesh.user()
    finished = finished_interview(user)
    waiting = f"/interviews/{user.post('/v1/interviews', json={'questions': [QUESTION]}).json()['id']}"
    own_pages = ["/", waiting, finished, f"{finished}/report", "/progress", "/library", stored_notes(user)]
    pages = {
        mesh.visitor(): ["/", "/owner"],
        user: [*own_pages, "/coach", "/account"],
        mesh.admin(): ["/setup", "/admin/people", "/admin/models", "/admin/usage", "/admin/health"],
    }
    for client, paths in pages.items():
        page = await visit(client, paths[0], **looks)
        for path in paths:
            await page.evaluate(
                "path => {history.pushState(null, '', path); dispatchEvent(new Event('popstate'))}", path
            )
            await expect(page.locator("h1")).to_be_visible()
            await expect(page.locator(".spinner, progress")).to_have_count(0)
            assert await accessibility_faults(page) == [], path
            assert await page.get_by_role("alert").all_inner_texts() == [], path


@in_browser
async def test_a_retry_shows_before_and_after_and_the_report_exports(visit, mesh):
    user = mesh.user()
    page = await visit(user, f"{finished_interview(user)}/report")
    await button(page, "Try it again").click()
    await page.get_by_label("Your new answer").fill("It avoids a full table scan. Writes become slower.")
    await button(page, "Send").click()
    await expect(page.locator(".comparison").get_by_role("listitem")).to_have_text(["Writes become slowerGained"])
    await button(page, "Show a better answer").click()
    await expect(heading(page, "A better answer")).to_be_visible()

    await button(page, "Export").click()
    async with page.expect_download() as download:
        await button(page, "JSON").click()
    assert json.loads((await (await download.value).path()).read_bytes())["questions"][0]["text"] == QUESTION["text"]


@in_browser
async def test_an_interrupted_upload_resumes_without_sending_a_part_twice(visit, mesh):
    user = mesh.user()
    page = await visit(user, "/library")
    probe = user.post("/v1/uploads", json={"kind": "NOTES", "filename": "a", "size_bytes": 1, "sha256": "0" * 64})
    user.delete(f"/v1/documents/{probe.json()['id']}")
    notes = file("notes.md", NOTES.encode() + b"\n" * probe.json()["upload"]["part_size_bytes"])
    await page.route("**/parts/1", lambda route: route.abort())
    async with page.expect_response("**/parts/0"):
        await page.get_by_label("Add notes").set_input_files(notes)
    await page.reload()
    await page.unroute("**/parts/1")
    await expect(page.get_by_text("Choose the same file again")).to_be_visible()

    parts = []
    page.on("request", lambda request: "/parts/" in request.url and parts.append(request.url.rpartition("/")[2]))
    await page.get_by_label("Add notes").set_input_files(notes)
    await expect(page.get_by_text("1 question")).to_be_visible()
    await page.get_by_role("searchbox").fill("covering index")
    await page.keyboard.press("Enter")

    await expect(page.get_by_role("list", name="Results")).to_contain_text("every column")
    assert parts == ["1"]


@in_browser
async def test_a_question_list_in_an_old_encoding_becomes_an_interview(visit, mesh):
    page = await visit(mesh.user(), "/library", locale="zh-CN")
    await page.get_by_label("导入题目").set_input_files(
        file("题单.csv", "问题,答案\n什么是事务？,一组操作\n".encode("gbk"))
    )
    await button(page, "简体中文").click()
    await page.get_by_role("link", name="题单.csv").click()
    await button(page, "用这些题目面试").click()

    await expect(heading(page, "什么是事务？")).to_be_visible()


@in_browser
async def test_a_resume_that_cannot_be_read_says_why_and_can_be_pasted(visit, mesh):
    page = await visit(mesh.user())
    await page.get_by_label("Drop your resume").set_input_files(file("cv.pdf", b"%PDF-1.7 cut short"))
    await expect(page.get_by_role("alert")).to_contain_text("damaged")
    await page.get_by_role("link", name="Paste its text").click()
    await page.get_by_label("The text as it should be").fill("Pat Placeholder\nNurse on a cardiac ward for six years.")
    await page.reload()
    await button(page, "Save").click()

    await expect(page.get_by_role("region", name="The text that was read")).to_contain_text("cardiac ward")


@in_browser
async def test_an_input_methods_enter_does_not_send_and_a_real_one_does(visit, mesh):
    user = mesh.user()
    stored_notes(user)
    page = await visit(user, "/coach")
    message = page.get_by_label("Your message")
    await message.fill("What is a covering index? ")
    keyboard = await page.context.new_cdp_session(page)
    await keyboard.send("Input.imeSetComposition", {"text": "suoyin", "selectionStart": 6, "selectionEnd": 6})
    await keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
    await keyboard.send("Input.insertText", {"text": "索引"})
    await message.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # As Safari reports it.
    await expect(message).to_have_value("What is a covering index? 索引")

    await page.keyboard.press("Enter")
    await expect(page.get_by_role("log").locator("summary").first).to_contain_text("notes.md")
    await expect(page.get_by_role("log").locator(".said")).to_have_text(["What is a covering index? 索引"])


@in_browser
async def test_the_start_page_names_an_outside_provider(visit, mesh):
    user = mesh.user()
    models = user.get("/v1/models").json()
    for stage in models["stages"]:
        stage["providers"] = [{"label": "Acme", "host": "api.acme.example", "outside": True, "model": "m"}]
    page = await visit(user)
    await expect(page.get_by_text("stay on this Greenroom")).to_be_visible()
    await page.route("**/v1/models", lambda route: route.fulfill(json=models))
    await page.reload()

    await expect(page.get_by_text("Your resume and answers will be sent to Acme (api.acme.example).")).to_be_visible()
    await expect(page.get_by_text("stay on this Greenroom")).to_have_count(0)


@in_browser
async def test_an_account_is_exported_and_deleted_with_its_drafts(visit, mesh):
    user = mesh.user()
    finished_interview(user)
    page = await visit(user)
    await page.get_by_label("Job advert").fill("A private draft")
    await page.get_by_role("link", name="Account").click()
    async with page.expect_download() as download:
        await button(page, "Export everything").click()
    with zipfile.ZipFile(await (await download.value).path()) as export:
        assert export.namelist()
    await page.get_by_text("Import from another Greenroom").click()
    await page.get_by_label("Choose an export").set_input_files(await (await download.value).path())
    await expect(page.get_by_role("row", name="Interviews")).to_have_text("Interviews001")

    await button(page, "Delete my account").click()
    await page.get_by_role("dialog").get_by_label("Current password").fill("not the password")
    await confirm(page, "Delete everything")
    await expect(page.get_by_role("alert")).to_contain_text("not the account's current password")
    await page.get_by_role("dialog").get_by_label("Current password").fill(PASSWORD)
    await confirm(page, "Delete everything")

    await expect(page.get_by_label("Username")).to_be_visible()
    assert "private draft" not in await page.evaluate("JSON.stringify(localStorage)")
    assert user.get("/v1/account").status_code == 401


@in_browser
async def test_signing_out_removes_drafts_even_when_the_token_has_lapsed(visit, mesh):
    user = mesh.user()
    page = await visit(user, "/coach")
    await page.get_by_label("Your message").fill("A private draft")
    await page.get_by_role("link", name="Account").click()
    await button(page, "Sign out").click()
    await page.route("**/v1/tokens/current", lambda route: route.fulfill(status=401, json={"reason": "INVALID_TOKEN"}))
    await confirm(page, "Sign out")

    await expect(page.get_by_label("Username")).to_be_visible()
    assert "private draft" not in await page.evaluate("JSON.stringify(localStorage)")


@pytest.fixture(scope="module")
def new_installation(chromium_path, stores):
    with LocalMesh(stores, without=["asr"], settings={"repair_retry_seconds": [0.1] * 3}) as mesh:
        yield mesh


async def test_the_owner_link_leads_to_a_tested_model(visit, new_installation):
    mesh = new_installation
    page = await visit(mesh.visitor(), re.search(r"/owner#\S+", mesh.output)[0])
    await page.get_by_label("Username").fill("head teacher")
    await page.get_by_label("Password").fill(PASSWORD)
    await button(page, "Continue").click()
    with ModelProcess() as model:
        await page.get_by_label("Provider").select_option(label=preset_label(mesh, "compatible"))
        await page.get_by_label("Address").fill(model.base_url)
        await page.get_by_label("Model", exact=True).fill("scripted")
        model.cue(status=401)
        await button(page, "Save").click()
        await expect(page.get_by_role("alert")).to_contain_text("key")
        assert mesh.admin().get("/v1/admin/providers").json()["providers"] == []
        model.reset()
        await page.get_by_label("API key").fill("scripted")
        await button(page, "Test connection").click()
        await expect(page.get_by_text("The connection works.")).to_be_visible()
        await button(page, "Save").click()
        await expect(heading(page, "New interview")).to_be_visible()

    await page.goto("/admin/models")
    await button(page, "Edit Reading camera frames").click()
    await button(page, "Add a step").click()
    await page.get_by_label("Model", exact=True).fill("sees")
    await confirm(page, "Save")
    await expect(page.get_by_text("compatible / sees")).to_be_visible()


def preset_label(mesh, name):
    return next(
        each["label"] for each in mesh.admin().get("/v1/admin/presets").json()["presets"] if each["name"] == name
    )


async def test_an_admin_invites_a_class_sets_a_budget_and_disables_a_user(visit, new_installation):
    admin = new_installation.admin()
    page = await visit(admin, "/admin")
    await page.get_by_label("New group").fill("Class of 27")
    await button(page, "Add group").click()
    await button(page, "New invite").click()
    await page.get_by_role("checkbox", name="Class of 27").check()
    await confirm(page, "Create link")
    pupil = await visit(new_installation.visitor(), await page.get_by_label("Invite link").input_value())
    await pupil.get_by_label("Username").fill("pupil")
    await pupil.get_by_label("Password").fill(PASSWORD)
    await button(pupil, "Create account").click()
    await expect(heading(pupil, "New interview")).to_be_visible()

    await page.reload()
    await button(page, "Manage pupil").click()
    await expect(page.get_by_role("checkbox", name="Class of 27")).to_be_checked()
    await confirm(page, "Disable")
    await expect(button(page, "Enable")).to_be_visible()
    await pupil.reload()
    await expect(heading(pupil, "Welcome back")).to_be_visible()

    await page.goto("/admin/usage")
    await page.get_by_label("Each group, a day").fill("5000")
    await button(page, "Save budgets").click()
    await expect(page.get_by_text("The budgets are in force.")).to_be_visible()
    assert admin.get("/v1/admin/budgets").json()["group_per_day"] == 5000


async def test_a_control_never_shows_what_the_server_refused(visit, new_installation):
    admin, user = new_installation.admin(), new_installation.user("sharer")
    group = admin.post("/v1/admin/groups", json={"name": "Readers"}).json()["id"]
    admin.put(f"/v1/admin/groups/{group}/members/{user.id}").raise_for_status()
    page, people = await visit(user, stored_notes(user)), await visit(admin, "/admin/people")
    menu = page.get_by_label("Who can see it")
    await menu.select_option(label="Readers")
    await expect(menu).to_have_value("Readers")
    await button(people, "Manage sharer").click()
    for tab, path in ((page, "**/sharing"), (people, "**/members/*")):
        await tab.route(path, lambda route: route.fulfill(status=503, json={"reason": "STORE_UNAVAILABLE"}))

    await menu.select_option(label="Only me")
    await people.get_by_role("checkbox", name="Readers").click()

    for tab in (page, people):
        await expect(tab.get_by_role("alert")).to_be_visible()
    assert await menu.input_value() == "Readers"
    assert await people.get_by_role("checkbox", name="Readers").is_checked()


async def test_an_admin_replays_a_dead_letter(visit, new_installation):
    async with WorkQueue(new_installation.settings, "repairs") as repairs:
        await repairs.publish(b"\xff is no turn", owner_id="nobody")
    page = await visit(new_installation.admin(), "/admin/health")
    await button(page, "Replay").click()

    await expect(page.get_by_text("Queued again: 1.")).to_be_visible()


async def test_the_only_admin_is_warned_before_deleting_their_account(visit, new_installation):
    admin = new_installation.admin()
    page = await visit(admin, "/account")
    await button(page, "Delete my account").click()
    if admin.get("/v1/account").json()["has_password"]:
        await page.get_by_role("dialog").get_by_label("Current password").fill(PASSWORD)
    await confirm(page, "Delete everything")

    await expect(page.get_by_text("You are the only admin")).to_be_visible()
    await expect(button(page, "Delete everything")).to_be_disabled()
    assert admin.get("/v1/account").status_code == 200
    await page.get_by_label("Leave this Greenroom without an admin").check()
    await confirm(page, "Delete everything")
    await expect(page.get_by_label("Username")).to_be_visible()
