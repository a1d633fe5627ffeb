"""Holding an interview in Chromium, and losing nothing while things go wrong."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from tests.support.browser import accessibility_faults, button, confirm, heading
from tests.support.room import (
    GOOD,
    QUESTIONS,
    answers,
    editor,
    lose_the_reply,
    new_room,
    record_messages,
    score,
    send,
    turns,
)

pytestmark = pytest.mark.usefixtures("chromium_path")

SECOND_OF_AUDIO = 2 * 16_000
MARKUP = '<img src=x onerror="window.ran=true"><script>window.ran=true</script>'


@pytest.fixture
def user(mesh):
    return mesh.user()


@pytest.fixture
def room(user):
    return new_room(user)


async def test_a_visitor_goes_from_the_sample_resume_to_a_report(visit, mesh):
    page = await visit(mesh.visitor())
    await page.get_by_label("Username").fill("first visitor")
    await page.get_by_label("Password").fill("a long password")
    await page.keyboard.press("Enter")
    await button(page, "Try a made-up resume").click()
    await page.get_by_role("group", name="Questions", exact=True).get_by_label("3").check()
    await page.get_by_label("Format").select_option(label="Project deep dive")
    await expect(page.get_by_text("Several questions on each of a few things")).to_be_visible()
    await expect(page.get_by_role("link", name="Check the text")).to_be_visible()
    await button(page, "Start interview").click()

    await expect(page.get_by_text("Question 1 of 3")).to_be_visible()
    await send(page, "No idea.")
    await expect(page.get_by_text("Question 1 of 3 · follow-up 1")).to_be_visible()
    await button(page, "Pass").click()
    await confirm(page, "Pass")
    await expect(page.get_by_text("Question 2 of 3")).to_be_visible()
    await button(page, "Finish").click()
    await confirm(page, "Finish")

    await expect(heading(page, "1 of 3 answered")).to_be_visible()
    await expect(page.get_by_role("article")).to_contain_text("No idea.")
    await expect(heading(page, "Your resume")).to_be_visible()


async def test_a_typed_interview_needs_only_the_keyboard(visit, user, room):
    page = await visit(user, room)
    await expect(heading(page, QUESTIONS[0]["text"])).to_be_focused()
    await tab_to(page, editor(page))
    for question in QUESTIONS:
        await expect(heading(page.get_by_role("log"), question["text"])).to_be_in_viewport()
        await expect(editor(page)).to_be_focused()
        await page.keyboard.insert_text(question["key_points"][0])
        await page.keyboard.press("Control+Enter")
        await expect(page.locator("mark").last).to_have_text(question["key_points"][0])
    await expect(page.get_by_role("status").filter(has_text="Question 2 scored 90.")).to_be_attached()
    await tab_to(page, button(page, "No more questions"))
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("link", name="See the report")).to_be_focused()
    await page.keyboard.press("Enter")

    await expect(page.get_by_role("img", name="Scores by criterion").locator("canvas")).to_have_attribute(
        "width", re.compile(r"\d")
    )
    await expect(score(page)).to_have_text(str(user.get(f"/v1{room}/report").json()["overall_score"]))


async def tab_to(page, target):
    for _ in range(6):
        await page.keyboard.press("Tab")
        if await target.evaluate("element => element === document.activeElement"):
            return
    pytest.fail(f"Tab does not lead to {target}")


async def test_a_spoken_answer_is_captioned_edited_and_sent_with_its_delivery(visit, user, room):
    page = await visit(user, room, permissions=["microphone"])
    await editor(page).fill("For example:")
    async with page.expect_request(lambda sent: sent.url.endswith("/draft") and "database" in sent.post_data):
        await button(page, "Speak").click()
    await expect(page.locator(".captions .settled")).to_contain_text("much faster")
    assert await accessibility_faults(page) == []
    await button(page, "Stop").click()

    await expect(editor(page)).to_have_value(re.compile("^For example: .*database.*much faster"))
    edited = f"{await editor(page).input_value()} That is all."
    await send(page, edited)
    await expect(score(page)).to_be_visible()
    [turn] = turns(user, room)
    assert turn["answer"] == edited
    assert 2 < turn["delivery"]["duration_seconds"] < 10


async def test_text_typed_over_a_dictation_has_no_speaking_figures(visit, user, room):
    page = await visit(user, room, permissions=["microphone"])
    await button(page, "Speak").click()
    await expect(page.locator(".captions")).to_contain_text("database")
    await button(page, "Stop").click()
    await send(page, GOOD)

    await expect(score(page)).to_be_visible()
    assert [(turn["answer"], turn["delivery"]) for turn in turns(user, room)] == [(GOOD, None)]


async def test_speech_is_neither_lost_nor_doubled_when_its_socket_drops(visit, user, room):
    page = await visit(user, "/", permissions=["microphone"])
    connections = []
    third_opened = asyncio.Event()

    def relay(socket):
        """Cuts the first connection in mid-sentence, and the second once the sentence is settled."""
        server, audio = socket.connect_to_server(), bytearray()
        connections.append(audio)
        number = len(connections)

        async def from_page(message):
            server.send(message)
            audio.extend(message if isinstance(message, bytes) else b"")
            if number == 1 and len(audio) > SECOND_OF_AUDIO:
                await socket.close()

        async def from_server(message):
            socket.send(message)
            if number == 2 and "faster" in json.loads(message).get("committed_text", ""):
                await socket.close()
            if number == 3:
                third_opened.set()

        socket.on_message(from_page)
        server.on_message(from_server)

    await page.route_web_socket("**/v1/transcriptions", relay)
    await page.goto(room)
    await button(page, "Speak").click()
    await asyncio.wait_for(third_opened.wait(), 120)
    await button(page, "Stop").click()

    heard = await editor(page).input_value()
    assert (heard.count("database"), heard.count("faster")) == (1, 1)
    assert connections[1].startswith(connections[0])


async def test_a_blocked_microphone_is_explained_and_typing_goes_on(visit, user, room):
    page = await visit(user, room, permissions=[])
    await button(page, "Speak").click()

    await expect(page.get_by_role("alert")).to_contain_text("The microphone is blocked")
    await expect(editor(page)).to_be_editable()


async def test_no_audio_goes_to_an_outside_provider_before_it_is_named(visit, user, room):
    page = await visit(user, room, permissions=["microphone"])
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    outside = {"provider": "iflytek", "external": True, "max_seconds": 900}
    await page.route("**/v1/transcriptions/provider", lambda route: route.fulfill(json=outside))
    await button(page, "Speak").click()

    await expect(page.get_by_role("dialog")).to_contain_text("your voice is sent to iFlytek")
    await expect(page.get_by_role("dialog")).to_contain_text("You are coming through clearly")
    assert sockets == []
    async with page.expect_websocket():
        await button(page, "Start speaking").click()


async def test_all_that_the_interviewer_says_is_read_aloud_and_only_by_a_voice_on_the_device(visit, user, room):
    page = await visit(user, room)
    await page.evaluate("""() => {
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
        speechSynthesis.getVoices = () => [
            {name: "online", lang: "en-US", localService: false, default: true},
            {name: "chinese", lang: "zh-CN", localService: true},
            {name: "on the device", lang: "en-GB", localService: true},
        ];
        window.spoken = [];
        speechSynthesis.speak = said => spoken.push([said.text, said.voice.name]);
        window.hasSpoken = async count => {
            while (spoken.length < count) await new Promise(resolve => setTimeout(resolve, 20));
        };
    }""")
    await editor(page).fill(GOOD)
    for count, name in enumerate(("Read aloud", "Repeat", "Repeat", "Send"), 1):
        await button(page, name).click()
        await asyncio.wait_for(page.evaluate("count => hasSpoken(count)", count), 60)

    said = user.get(f"/v1{room}/transcript").json()["utterances"][::2]
    assert await page.evaluate("spoken") == [[each["text"], "on the device"] for each in said]
    assert said[0]["text"].endswith(QUESTIONS[0]["text"])


async def test_a_refresh_keeps_the_draft_and_the_pause(visit, user, room):
    page = await visit(user, room)
    await editor(page).fill("Half an answer, 一半")
    await button(page, "Pause").click()
    await page.reload()
    await button(page, "Resume").click()

    await expect(editor(page)).to_have_value("Half an answer, 一半")


async def test_a_refresh_while_an_answer_is_being_scored_makes_one_turn(visit, mesh, user, room):
    page = await visit(user, room)
    sent = record_messages(page)
    with mesh.frozen("aigateway"):
        async with page.expect_request("**/messages"):
            await send(page, GOOD)
        async with page.expect_request("**/messages"):
            await page.reload()

    await expect(score(page)).to_be_visible()
    assert answers(user, room) == [GOOD]
    assert len({body["request_id"] for body in sent}) == 1


async def test_an_answer_survives_a_restart_of_the_services_that_hold_it(visit, mesh, user, room):
    page = await visit(user, room)
    sent = record_messages(page)
    await editor(page).fill(GOOD)
    with mesh.frozen("interview"):
        async with page.expect_request("**/messages"):
            await button(page, "Send").click()
        mesh.kill("interview")
        mesh.kill("gateway")

    await expect(page.get_by_text("is being sent again")).to_be_visible()
    await expect(score(page)).to_be_visible()
    mesh.wait_until_ready()
    assert answers(user, room) == [GOOD]
    assert len(sent) > 1
    assert all(body == sent[0] for body in sent)


async def test_an_answer_whose_reply_is_lost_is_not_doubled(visit, mesh, user, room):
    page = await visit(user, room)
    await page.route("**/messages", lose_the_reply, times=1)
    await send(page, GOOD)

    await expect(heading(page, QUESTIONS[1]["text"])).to_be_visible()
    await expect(editor(page)).to_be_editable()
    await expect(editor(page)).to_have_value("")
    await expect(page.get_by_text("was not counted")).to_have_count(0)
    assert answers(user, room) == [GOOD]
    assert mesh.model.calls("evaluation") == 1


async def test_two_tabs_agree(visit, user, room):
    first = await visit(user, room)
    second = await first.context.new_page()
    await second.goto(room)
    await editor(first).fill(GOOD)
    await expect(editor(second)).to_have_value(GOOD)
    await button(second, "Send").click()

    await expect(heading(first, QUESTIONS[1]["text"])).to_be_visible()
    await expect(heading(second, QUESTIONS[1]["text"])).to_be_visible()
    assert answers(user, room) == [GOOD]


async def test_text_for_a_question_answered_on_another_device_is_kept(visit, user, room):
    page = await visit(user, room)
    await editor(page).fill("Typed on the laptop")
    user.post(f"/v1{room}/answers", json={"question_number": "1", "text": GOOD}).raise_for_status()
    await button(page, "Send").click()
    await button(page, "Add to my next answer").click()

    await expect(editor(page)).to_have_value("Typed on the laptop")
    assert answers(user, room) == [GOOD]


async def test_a_draft_outlives_an_expired_sign_in(visit, user, room):
    page = await visit(user, room)
    await editor(page).fill(GOOD)
    user.delete("/v1/tokens/current").raise_for_status()
    await button(page, "Send").click()
    await page.get_by_label("Username").fill(user.username)
    await page.get_by_label("Password").fill(user.password)
    await button(page, "Sign in").click()

    await expect(page.locator("mark")).to_have_text(GOOD)


async def test_exam_mode_holds_feedback_until_the_end(visit, user):
    room = new_room(user, exam_mode=True)
    page = await visit(user, room)
    await send(page, GOOD)
    await expect(heading(page, QUESTIONS[1]["text"])).to_be_visible()
    await expect(page.locator(".score-ring, mark")).to_have_count(0)
    await expect(page.get_by_text("The marks come after the exam.")).to_be_visible()
    for path, shown in ((f"{room}/report", "This exam is still under way"), ("/progress", "1 of 2 answered")):
        await page.goto(path)
        await expect(page.get_by_text(shown)).to_be_visible()
        await expect(page.locator(".score-ring, mark, .bars, .badge:is(.good, .warn, .bad)")).to_have_count(0)
    await page.goto(room)
    await send(page, "They wait.")
    await expect(score(page)).to_be_visible()
    await page.get_by_role("link", name="See the report").click()

    await expect(page.locator("mark").first).to_have_text(GOOD)


async def test_markup_in_a_resume_a_question_and_an_answer_stays_text(visit, user):
    resume = f"Pat Placeholder\nBuilt {MARKUP} pages in Python, cutting load time by 40%.\n"
    page = await visit(user)
    await page.get_by_label("Drop your resume").set_input_files(
        {"name": "<b>cv.txt", "mimeType": "text/plain", "buffer": resume.encode()}
    )
    await page.get_by_role("link", name="Check the text").click()
    await expect(heading(page, "<b>cv.txt")).to_be_visible()
    await assert_shown_as_text(page)

    room = new_room(user, title=MARKUP, questions=[{"text": MARKUP, "key_points": [MARKUP]}])
    await page.goto(room)
    await send(page, MARKUP)
    await expect(page.locator("mark")).to_have_text(MARKUP)
    await assert_shown_as_text(page)
    await page.get_by_role("link", name="See the report").click()
    await expect(page.get_by_role("article")).to_be_visible()
    await assert_shown_as_text(page)


async def assert_shown_as_text(page):
    await expect(page.get_by_role("main")).to_contain_text(MARKUP)
    assert await page.locator("main :is(img, script, b)").count() == 0
    assert await page.evaluate("window.ran") is None


async def test_the_face_model_loads_on_demand_and_only_figures_leave(visit, user, room):
    page = await visit(user, "/", permissions=["camera"])
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(room)
    await button(page, "Camera").click()
    assert not any("face" in url for url in fetched)
    await button(page, "Turn on the camera").click()
    await expect(page.get_by_text("No face in view")).to_be_visible()

    async with page.expect_request("**/demeanor") as posted:
        await send(page, GOOD)
    body = (await posted.value).post_data_json
    assert list(body) == ["pose"]
    assert body["pose"]["face_share"] == 0
