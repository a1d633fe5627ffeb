"""The conversation itself: what the interviewer says, what the candidate types, and the marks in between."""

import asyncio
import uuid
from contextlib import suppress

from greenroom_cli.practice import keyboard
from greenroom_cli.practice.api import Api, Json, Refused
from greenroom_cli.practice.keyboard import Keyboard, Typed
from greenroom_cli.practice.marks import Marks
from greenroom_cli.practice.screen import Screen

MOVES = {
    keyboard.HINT: "HINT",
    keyboard.REPEAT: "REPEAT",
    keyboard.CLARIFY: "CLARIFY",
    keyboard.WAIT: "WAIT",
    keyboard.SKIP: "PASS",
    keyboard.PASS: "PASS",
}
READ_AHEAD_SECONDS = 1
MARKS_PATIENCE_SECONDS = 30
LEAVING_PATIENCE_SECONDS = 3


class Conversation:
    def __init__(self, api: Api, screen: Screen, path: str, transcript: Json) -> None:
        self._api, self._screen, self._path, self._transcript = api, screen, path, transcript
        self._keyboard = Keyboard()
        self._marks = Marks(api, screen, path, transcript)

    @property
    def _interview(self) -> Json:
        return dict(self._transcript["interview"])

    @property
    def _number(self) -> str:
        """Empty once the questions are over."""
        return str(question["number"]) if (question := self._interview["question"]) else ""

    async def hold(self) -> Json:
        """Returns the interview when it has ended or the candidate has left."""
        self._screen.heading(self._interview)
        self._keyboard.offer(self._interview["pending_answer"])
        self._say_where_things_stand()
        while self._number or self._transcript["inviting_questions"]:
            typed = await self._listen()
            if typed.command in (keyboard.QUIT, keyboard.FINISH):
                if typed.command == keyboard.FINISH and self._number:
                    await self._finish()
                break
            if message := self._message_for(typed):
                await self._send(message)
        if self._marks.owed:
            patience = LEAVING_PATIENCE_SECONDS if self._number else MARKS_PATIENCE_SECONDS
            with self._screen.busy("judging"), suppress(TimeoutError):
                await asyncio.wait_for(self._marks.settle(), patience)
        return self._interview

    async def _listen(self) -> Typed:
        hint = self._screen.word("toolbar" if self._number else "closing_hint")
        async with asyncio.TaskGroup() as tasks:
            meanwhile = [
                tasks.create_task(self._marks.watch(self._interview["question"])),
                tasks.create_task(self._read_ahead()),
            ]
            typed = await self._keyboard.read(hint, optional=not self._number)
            for task in meanwhile:
                task.cancel()
        return typed

    async def _read_ahead(self) -> None:
        """Lets the examiner read the draft as it grows, so that little is left to read when it is sent."""
        sent = None
        while self._number:
            if (text := self._keyboard.draft.strip()) != sent:
                await self._api.attempt("PUT", f"{self._path}/draft", {"question_number": self._number, "text": text})
                sent = text
            await asyncio.sleep(READ_AHEAD_SECONDS)

    def _message_for(self, typed: Typed) -> Json | None:
        if typed.command == keyboard.ANSWER:
            if misheard := self._misheard():
                return {"question_number": misheard["question_number"], "text": misheard["text"], "move": "ANSWER"}
            self._screen.say("nothing_misheard")
            return None
        move = MOVES.get(typed.command)
        if not self._number and move not in (None, "PASS"):
            self._screen.say("closing_hint")
            return None
        return {"question_number": self._number, "text": typed.text, "move": move}

    def _misheard(self) -> Json | None:
        """The candidate's last words, if they were taken for something else and can still be an answer."""
        spoken = (said for said in reversed(self._transcript["utterances"]) if said["speaker"] == "CANDIDATE")
        last = next((said for said in spoken if said["text"]), None)
        if not last or not last["question_number"] or last["move"] == "ANSWER":
            return None
        return dict(last) if last["move"] == "PASS" or last["question_number"] == self._number else None

    async def _send(self, message: Json) -> None:
        screen, number, hints = self._screen, self._number, self._transcript["hint_count"]
        try:
            with screen.busy("listening"):
                reply = await self._api.tell(f"{self._path}/messages", message | {"request_id": uuid.uuid4().hex})
        except Refused as refusal:
            await self._take_refusal(refusal, message)
            return
        await self._catch_up()
        heard = reply["heard"]["move"]
        if heard == "ANSWER" and self._interview["exam_mode"] and message["question_number"]:
            screen.say("recorded")
        if self._number != number and self._number:
            self._say_where_things_stand()
        elif message["question_number"] == number:
            screen.reply(reply["say"]["text"])
        elif question := self._interview["question"]:
            screen.reminder(question)
        if self._transcript["hint_count"] > hints and self._number == number:
            screen.say("hint_cost", most=self._transcript["most_score"])
        if heard != "ANSWER" and not message["move"] and number:
            screen.say("misheard", move=screen.word(f"move.{heard.lower()}"))
        if number and not self._number:
            screen.say("closing_hint")

    async def _take_refusal(self, refusal: Refused, message: Json) -> None:
        if refusal.reason in ("STALE_QUESTION", "INTERVIEW_FINISHED"):
            self._screen.warn(self._screen.word("moved_on"))
            await self._catch_up()
            self._say_where_things_stand()
        elif refusal.reason in ("ANSWER_TOO_LONG", "EMPTY_ANSWER", "TOO_MANY_ASIDES"):
            self._screen.warn(str(refusal))
            if not message["move"]:
                self._keyboard.offer(message["text"])
        else:
            raise refusal

    async def _finish(self) -> None:
        await self._api.post(f"{self._path}/finish")
        await self._catch_up()
        self._say_where_things_stand()

    async def _catch_up(self) -> None:
        self._transcript = await self._api.get(f"{self._path}/transcript")
        self._marks.show(self._transcript)

    def _say_where_things_stand(self) -> None:
        """The open question as it was put, and whatever the interviewer has added since."""
        said = [each for each in self._transcript["utterances"] if each["speaker"] == "INTERVIEWER"]
        if not self._number:
            self._screen.reply(said[-1]["text"])
            return
        asking, *since = [each["text"] for each in said if each["question_number"] == self._number]
        self._screen.question(self._interview, asking)
        for text in since:
            self._screen.reply(text)
