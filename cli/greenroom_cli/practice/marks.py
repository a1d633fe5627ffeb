"""Prints each answer's marks when they come, and again if they change."""

import asyncio

from greenroom_cli.practice.api import Api, Json
from greenroom_cli.practice.screen import Screen

SOON_SECONDS = 0.5
LATER_SECONDS = 10


class Marks:
    def __init__(self, api: Api, screen: Screen, path: str, transcript: Json) -> None:
        """The marks that `transcript` already has are not printed."""
        self._api, self._screen, self._path = api, screen, path
        self._in_exam = transcript["interview"]["exam_mode"]
        self._known = self._evaluations(transcript)

    @property
    def owed(self) -> bool:
        return any(map(_is_being_marked, self._known.values()))

    def show(self, transcript: Json) -> bool:
        """Returns whether there was anything new."""
        earlier, self._known = self._known, self._evaluations(transcript)
        news = [
            turn
            for turn in _turns(transcript)
            if (now := self._known.get(turn["id"])) != earlier.get(turn["id"]) and now and not _is_being_marked(now)
        ]
        hinted = {each["question_number"]: each["most_score"] for each in transcript["hinted"]}
        for turn in news:
            self._screen.marks(turn, hinted.get(turn["question_number"]))
        return bool(news)

    async def watch(self, question: Json | None) -> None:
        """Runs for as long as some marks may change. The open `question` is said again below them."""
        while any(each["waiting"] or each["provisional"] for each in self._known.values()):
            if await self._look_again() and question:
                self._screen.reminder(question)

    async def settle(self) -> None:
        while self.owed:
            await self._look_again()

    async def _look_again(self) -> bool:
        await asyncio.sleep(SOON_SECONDS if self.owed else LATER_SECONDS)
        transcript = await self._api.attempt("GET", f"{self._path}/transcript")
        return transcript is not None and self.show(transcript)

    def _evaluations(self, transcript: Json) -> dict[str, Json]:
        """An exam's marks come with its report."""
        return {} if self._in_exam else {turn["id"]: turn["evaluation"] for turn in _turns(transcript)}


def _turns(transcript: Json) -> list[Json]:
    return [said["turn"] for said in transcript["utterances"] if said["turn"]]


def _is_being_marked(evaluation: Json) -> bool:
    """Marks that wait for a model to come back say why, and may be long in coming."""
    return bool(evaluation["waiting"] and not evaluation["cause"])
