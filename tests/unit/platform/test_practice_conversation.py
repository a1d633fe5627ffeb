"""The terminal's conversation against a server that records what it is sent, and breaks off its first reply."""

import asyncio
import io
import os
import sys

import orjson
from aiohttp import web
from aiohttp.test_utils import TestServer
from rich.console import Console

from greenroom_cli.practice.api import Api
from greenroom_cli.practice.conversation import Conversation
from greenroom_cli.practice.screen import Screen

QUESTION = {"number": "1", "text": "Why?", "source": {"reason": ""}}
INTERVIEW = {"title": "Test", "notice": "", "exam_mode": False, "pending_answer": "", "question_count": 1}
TRANSCRIPT = {
    "interview": INTERVIEW | {"question": QUESTION},
    "utterances": [{"speaker": "INTERVIEWER", "text": "Hello. Why?", "question_number": "1", "turn": None}],
    "hint_count": 0,
    "hinted": [],
    "inviting_questions": False,
}


async def test_a_draft_is_read_ahead_and_a_message_goes_again_until_it_is_replied_to(monkeypatch):
    drafts, messages, printed = asyncio.Queue(), [], io.StringIO()

    async def put_draft(request):
        drafts.put_nowait(await request.json())
        return web.Response(status=204)

    async def send_message(request):
        messages.append(await request.json())
        events = [{"heard": {"move": "WAIT"}}, {"say": {"text": "Take your time.", "question_number": "1"}}]
        stream = b"".join(b"data: %b\n\n" % orjson.dumps(event) for event in events)
        return web.Response(body=stream[:-10] if len(messages) == 1 else stream)

    async def get_transcript(_):
        return web.json_response(TRANSCRIPT)

    app = web.Application()
    app.add_routes([web.put("/draft", put_draft), web.post("/messages", send_message)])
    app.add_routes([web.get("/transcript", get_transcript)])
    reading, writing = os.pipe()
    with os.fdopen(reading) as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        async with TestServer(app) as server, Api(str(server.make_url("")), "", on_wait=print) as api:
            conversation = Conversation(api, Screen(Console(file=printed)), "", await api.get("/transcript"))
            held = asyncio.create_task(conversation.hold())
            os.write(writing, b"Let me think\n")
            while (draft := await asyncio.wait_for(drafts.get(), 30))["text"] == "":
                pass
            os.close(writing)
            await held

    assert draft == {"question_number": "1", "text": "Let me think"}
    assert (len(messages), messages[0] == messages[1], messages[0]["text"]) == (2, True, "Let me think")
    assert printed.getvalue().count("Take your time.") == 1
