"""The room as a conversation in Chromium: asides, mishearings, marks that come late, and the close."""

import pytest
from playwright.async_api import expect

from tests.support.browser import DESKTOP, PHONE, accessibility_faults, button, confirm, heading
from tests.support.interviews import ADVERT, GOOD, HALF, POINTS, QUESTION
from tests.support.room import (
    answers,
    editor,
    lose_the_reply,
    moves,
    new_room,
    newest_words,
    record_messages,
    score,
    send,
)

pytestmark = pytest.mark.usefixtures("chromium_path")

SECOND = QUESTION | {"text": "And what does a second index cost?"}
UNSAFE = "I drop the backups first to make room"


@pytest.fixture
def user(mesh):
    return mesh.user()


@pytest.fixture
def room(user):
    return new_room(user, questions=[QUESTION, SECOND], max_follow_ups=1)


async def test_buttons_keep_the_draft_and_a_hint_says_what_it_costs(visit, mesh, user, room):
    page = await visit(user, room)
    await editor(page).fill(GOOD)
    for name, reply in (("Clarify", "whichever setting"), ("Repeat", "Sure."), ("A moment", "Take your time")):
        await button(page, name).click()
        await expect(newest_words(page)).to_contain_text(reply)
        await expect(button(page, name)).to_be_focused()
    for cost in ("can earn to 85", "from 85 to 70"):
        await expect(page.get_by_text(cost)).to_be_visible()
        await button(page, "Hint").click()
    await expect(page.get_by_text("can earn 70 at most")).to_be_visible()
    await expect(newest_words(page)).to_be_in_viewport(ratio=1)
    assert (await accessibility_faults(page), mesh.model.calls()) == ([], 0)

    await button(page, "Send").click()
    await expect(page.get_by_text("2 hints, so 70 at most")).to_be_visible()
    await editor(page).fill("Half a thought")
    await button(page, "Pass").click()
    await confirm(page, "Pass")
    await expect(page.get_by_role("status").filter(has_text="for question 2")).to_contain_text("Half a thought")
    assert moves(user, room) == ["CLARIFY", "REPEAT", "WAIT", "HINT", "HINT", "ANSWER", "PASS"]
    await page.get_by_role("link", name="See the report").click()
    await expect(page.get_by_role("article").first).to_contain_text("2 hints, so 70 at most")


async def test_a_hint_is_taken_once_through_lost_replies_a_refresh_and_a_second_tab(visit, user, room):
    page = await visit(user, room)
    sent = record_messages(page.context)
    await page.context.route("**/messages", lose_the_reply)
    await editor(page).fill("Half a thought")
    await button(page, "Hint").click()
    await expect(page.get_by_text("is being sent again")).to_be_visible()
    await page.reload()
    second = await page.context.new_page()
    async with second.expect_request("**/messages"):
        await second.goto(room)
    await page.context.unroute_all(behavior="wait")

    for tab in (page, second):
        await expect(button(tab, "Hint")).to_be_enabled()
        await expect(newest_words(tab)).to_contain_text("Here's a hint")
        await expect(editor(tab)).to_have_value("Half a thought")
    assert (moves(user, room), len({body["request_id"] for body in sent})) == (["HINT"], 1)


@pytest.mark.parametrize("move", ["hint", "pass"])
async def test_a_misheard_answer_is_sent_again_with_one_click(visit, user, room, move):
    page = await visit(user, room)
    await send(page, f"{GOOD} ({move})")
    await expect(page.locator(".mishearing", has_text=f"a {move}.")).to_be_visible()
    await button(page, "That was my answer").click()

    await expect(score(page)).to_have_text("90")
    await expect(heading(page, SECOND["text"])).to_be_visible()
    await expect(button(page, "That was my answer")).to_have_count(0)
    await expect(page.get_by_text("at most")).to_have_count(0)
    assert (answers(user, room), user.get(f"/v1{room}").json()["overall_score"]) == ([f"{GOOD} ({move})"], 90)


async def test_the_interviewer_goes_on_before_the_marks_which_do_not_disturb_the_typing(visit, mesh, user, room):
    page = await visit(user, room)
    mesh.model.cue(stage="evaluation", hold_after_chunks=12, times=1)
    await send(page, GOOD)
    await expect(heading(page, SECOND["text"])).to_be_visible()
    await expect(page.get_by_text("Marking…")).to_be_visible()
    await button(page, "Finish").click()
    await expect(page.get_by_role("dialog")).to_contain_text("still being marked. It counts")
    await button(page, "Cancel").click()
    await page.reload()
    await editor(page).fill("Meanwhile")
    place = await editor(page).bounding_box()
    mesh.model.reset()

    await expect(score(page)).to_have_text("90")
    await expect(editor(page)).to_be_focused()
    assert (await editor(page).input_value(), await editor(page).bounding_box()) == ("Meanwhile", place)


async def test_finishing_waits_for_an_answer_that_is_on_its_way_and_counts_it(visit, user, room):
    page = await visit(user, room)
    await page.route("**/messages", lambda route: route.abort())
    await editor(page).fill(GOOD)
    await button(page, "Finish").click()
    await expect(page.get_by_role("dialog")).to_contain_text("will not count")
    await button(page, "Cancel").click()
    await button(page, "Send").click()
    await button(page, "Finish").click()
    await expect(page.get_by_role("dialog")).to_contain_text("will count")
    await confirm(page, "Finish")
    await page.unroute("**/messages")

    await expect(heading(page, "1 of 2 answered")).to_be_visible()
    assert answers(user, room) == [GOOD]


async def test_what_is_missing_waits_for_the_follow_up_and_no_internal_number_is_shown(visit, user, room):
    page = await visit(user, room)
    await send(page, HALF)
    await expect(page.get_by_text("The rest comes after the follow-up.")).to_be_visible()
    assert POINTS[1] not in await page.content()
    await editor(page).fill("Left behind")
    user.post(f"/v1{room}/answers", json={"question_number": "1-F1", "text": GOOD}).raise_for_status()
    await button(page, "Send").click()

    await expect(page.get_by_text("You wrote this for a follow-up to question 1")).to_be_visible()
    await expect(page.get_by_role("listitem").filter(has_text="Missed")).to_contain_text(POINTS[1])
    shown = [await page.get_by_role("main").text_content()]
    shown += [user.get(f"/v1{room}/report/export", params={"format": name}).text for name in ("markdown", "html")]
    assert [("Question 1, follow-up 1" in text, "1-F1" in text) for text in shown] == [(True, False)] * 3


async def test_a_sitting_chosen_by_tone_and_minutes_runs_from_greeting_to_close(visit, user):
    page = await visit(user)
    for choice in ("Tough", "By time", "10"):
        await page.get_by_role("radio", name=choice, exact=True).check()
    await button(page, "Start interview").click()
    await expect(newest_words(page)).to_contain_text("I'll press you")
    for number in (1, 2):
        await expect(heading(page, f"Question {number} of 2")).to_be_visible()
        await button(page, "Pass").click()
        await confirm(page, "Pass")

    await expect(newest_words(page)).to_contain_text("What do you want to ask?")
    await page.get_by_label("Your question").fill("What would I do first?")
    await button(page, "Send").click()
    await expect(newest_words(page)).to_contain_text("good one to ask")
    assert await accessibility_faults(page) == []
    await button(page, "No more questions").click()
    await expect(newest_words(page)).to_contain_text("Your report is ready")
    await expect(page.get_by_role("textbox")).to_have_count(0)


async def test_the_first_question_can_be_answered_before_the_plan_is_ready(visit, mesh, user):
    mesh.model.cue(stage="extraction", times=1, hold_after_chunks=20)
    room = new_room(user, questions=[], job_description=ADVERT, question_count=2)
    page = await visit(user, room)
    async with page.expect_request("**/messages"):
        await send(page, GOOD)
    early = user.get(f"/v1{room}").json()
    await expect(heading(page, early["question"]["text"])).to_be_visible()
    mesh.model.reset()

    await expect(heading(page, "Question 2 of 2")).to_be_visible()
    assert (early["state"], answers(user, room)) == ("PREPARING", [GOOD])


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["beside", "folded"])
async def test_a_concern_is_shown_with_its_quote(visit, mesh, user, viewport):
    room = new_room(user, questions=[QUESTION, SECOND])
    points = [{"number": number, "point": "", "verdict": "covered", "quote": "sorted structure"} for number in (1, 2)]
    marks = {"correctness": 40, "completeness": 20, "logic": 20, "depth": 15, "clarity": 5}
    concerns = [{"kind": "unsafe", "quote": UNSAFE, "explanation": "Nothing could be restored."}]
    reply = {"points": points, "marks": marks, "feedback": "Fine.", "concerns": concerns, "follow_up_needed": False}
    mesh.model.cue(stage="evaluation", times=1, content=reply | {"follow_up": None, "follow_up_points": []})
    user.post(f"/v1{room}/answers", json={"question_number": "1", "text": f"{GOOD} {UNSAFE}."}).raise_for_status()
    page = await visit(user, room, viewport=viewport)

    await expect(page.locator("mark.bad")).to_have_text(UNSAFE)
    listed = page.get_by_role("list", name="Concerns")
    await expect(listed).to_be_visible(visible=viewport is DESKTOP)
    if viewport is PHONE:
        await page.get_by_text("Concern", exact=True).click()
    await expect(listed).to_contain_text("Nothing could be restored.")
    await expect(listed).to_contain_text("Unsafe")
    await expect(score(page)).to_have_text("20")
    assert await accessibility_faults(page) == []


async def test_a_rough_score_says_so_with_its_cause(visit, mesh, user):
    page = await visit(
        user, new_room(user, questions=[{"text": "Tell me about a hard day.", "kind": "BEHAVIOURAL"}, SECOND])
    )
    mesh.model.cue(stage="evaluation", content="No marks here.")
    await send(page, "The oven broke at dawn, so I borrowed the one next door and we opened on time.")

    await expect(page.get_by_text("Rough: will be scored again")).to_be_visible()
    await expect(page.get_by_text("The model that scores answers did not reply properly.")).to_be_visible()
    assert await accessibility_faults(page) == []


async def test_an_admin_examines_the_model(visit, mesh):
    page = await visit(mesh.admin(), "/admin/models")
    await button(page, "Examine the model").click()

    card = page.get_by_role("region", name="How good are the scores?")
    await expect(card).to_contain_text("It does not pass")
    await expect(card).to_contain_text("Scored by default/scripted")
    await expect(card).to_contain_text("120 tokens")
    assert await accessibility_faults(page) == []
