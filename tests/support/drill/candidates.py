"""Clients that retry as the API tells them to, and write down everything that they are told."""

import asyncio
import time
from dataclasses import dataclass, field

import aiohttp

from tests.support.interviews import events_in

QUESTIONS = [
    {"text": f"Question {number}: how does a cache help?", "key_points": ["It keeps data close", "It can go stale"]}
    for number in range(1, 31)
]
PHRASES = ["It keeps data close", "It can go stale", "缓存让数据更近", "I am not sure", "We measured it"]


@dataclass
class Exchange:
    """One request, with all of its retries."""

    interview_id: str
    verb: str
    body: dict
    sent_at: float
    replied_at: float
    status: int
    reply: dict
    turned_away: bool


@dataclass
class Ledger:
    tokens: dict[str, str] = field(default_factory=dict)
    """By interview id."""
    exchanges: list[Exchange] = field(default_factory=list)
    acknowledged: set[str] = field(default_factory=set)
    """Each answer's text is unique."""


async def _events_of(response):
    """Up to `say`, since a client need not wait for the marks."""
    events = {}
    async for line in response.content:
        if "say" in (events := events | events_in(line.decode())):
            break
    return events


class Candidate:
    def __init__(self, url, token, ledger, chance, think_seconds):
        self._url, self._token, self._ledger, self._chance = url, token, ledger, chance
        self._think_seconds = think_seconds
        self._replied = asyncio.Event()
        self._leaving = False

    def leave(self):
        self._leaving = True

    async def next_reply(self):
        self._replied.clear()
        await self._replied.wait()

    async def practise(self):
        async with aiohttp.ClientSession(self._url, headers={"Authorization": f"Bearer {self._token}"}) as self._http:
            while not self._leaving:
                body = {"request_id": self._unique(), "questions": QUESTIONS[: self._chance.randint(3, 30)]}
                status, interview, _ = await self._send("POST", "/v1/interviews", body)
                assert status == 201, interview
                self._ledger.tokens[interview["id"]] = self._token
                while interview["question"] and not self._leaving:
                    interview = await self._move(interview["id"], interview["question"]["number"])
                    self._replied.set()
                    await asyncio.sleep(self._chance.uniform(0, self._think_seconds))

    async def _move(self, interview_id, question):
        answer, message = self._answer(question), self._message(question)
        verb, bodies = self._chance.choices(
            [
                ("answers", [answer]),
                ("answers", [answer] * 3),  # An impatient click.
                ("answers", [answer, self._answer(question)]),  # Two tabs.
                ("messages", [message]),
                ("messages", [message] * 3),
                ("messages", [message, self._message(question)]),
                ("skip", [{"question_number": question}] * 2),
                ("finish", [{}] * 2),
            ],
            weights=[38, 5, 5, 38, 5, 5, 3.5, 0.5],
        )[0]
        exchanges = await asyncio.gather(*(self._exchange(interview_id, verb, body) for body in bodies))
        if accepted := [each.reply for each in exchanges if each.status == 200]:
            if said := accepted[0].get("say"):
                return {"id": interview_id, "question": said["question_number"] and {"number": said["question_number"]}}
            return accepted[0].get("interview", accepted[0])
        status, interview, _ = await self._send("GET", f"/v1/interviews/{interview_id}")
        assert status == 200, interview
        return interview

    def _answer(self, question):
        text = f"{'. '.join(self._chance.sample(PHRASES, self._chance.randint(1, 4)))}. ({self._unique()})"
        named = {"request_id": self._unique()} if self._chance.random() < 0.7 else {}
        return {"question_number": question, "text": text, **named}

    def _message(self, question):
        """A third are asides, which the scripted model knows by their brackets."""
        body = self._answer(question) | {"request_id": self._unique()}
        if self._chance.random() < 1 / 3:
            body["text"] += f" ({self._chance.choice(['clarify', 'repeat', 'hint', 'wait'])})"
        return body

    def _unique(self):
        return f"{self._chance.getrandbits(64):016x}"

    async def _exchange(self, interview_id, verb, body):
        sent_at = time.monotonic()
        status, reply, turned_away = await self._send("POST", f"/v1/interviews/{interview_id}/{verb}", body)
        exchange = Exchange(interview_id, verb, body, sent_at, time.monotonic(), status, reply, turned_away)
        self._ledger.exchanges.append(exchange)
        if status == 200 and (verb == "answers" or reply.get("heard") == {"move": "ANSWER"}):
            self._ledger.acknowledged.add(body["text"])
        return exchange

    async def _send(self, method, path, body=None):
        # Now and then a client hangs up on its first attempt, at any point in the answer.
        patience = self._chance.uniform(0.001, 0.2) if self._chance.random() < 0.05 else 40
        turned_away = False
        for attempt in range(1, 400):
            try:
                timeout = aiohttp.ClientTimeout(patience if attempt == 1 else 40)
                async with self._http.request(method, path, json=body, timeout=timeout) as response:
                    if response.content_type == "text/event-stream":
                        if "say" in (events := await _events_of(response)):
                            return response.status, events, turned_away
                    elif response.status not in (429, 503):
                        return response.status, await response.json(content_type=None), turned_away
                    pause = float(response.headers.get("Retry-After", 0.25))
            except TimeoutError:
                continue
            except aiohttp.ClientError:
                pause = 0.25
            turned_away = True
            await asyncio.sleep(pause)
        raise AssertionError(f"{method} {path} was never served")
