"""Small steps in the browser's interview room."""

import re

from tests.support.browser import button

QUESTIONS = [
    {"text": "What does an index do?", "key_points": ["An index avoids a full table scan"]},
    {"text": "What is a deadlock?", "key_points": ["Two transactions wait for each other"]},
]
GOOD = "An index avoids a full table scan."


def new_room(user, **fields):
    created = user.post("/v1/interviews", json={"questions": QUESTIONS, "max_follow_ups": 0, **fields})
    return f"/interviews/{created.raise_for_status().json()['id']}"


def turns(user, room):
    return user.get(f"/v1{room}/turns").json()["turns"]


def answers(user, room):
    return [turn["answer"] for turn in turns(user, room)]


def editor(page):
    return page.get_by_role("textbox", name="Your answer")


def score(page):
    return page.get_by_role("img", name=re.compile("^Score")).first


async def send(page, text):
    await editor(page).fill(text)
    await button(page, "Send").click()


def record_messages(page):
    sent = []
    page.on("request", lambda request: request.url.endswith("/messages") and sent.append(request.post_data_json))
    return sent


def moves(user, room):
    said = user.get(f"/v1{room}/transcript").json()["utterances"]
    return [each["move"] for each in said if each["speaker"] == "CANDIDATE"]


def newest_words(page):
    return page.get_by_role("log").locator(".words").last


async def lose_the_reply(route):
    await route.fetch()
    await route.abort()
