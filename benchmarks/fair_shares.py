"""Times one user's upload, start and answer while three clients of another send the costliest legal input.

    uv run python -m benchmarks.fair_shares [--examiner off] [PART...]

It fails if any of them takes more than twice its usual time plus 5 s, or is refused. Rate limits are on, as by default.
"""

import argparse
import asyncio
import random
import secrets
import statistics
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice

import httpx2

from greenroom_documents.limits import LIMITS, Kind
from greenroom_interview.domain import limits
from tests.support.documents import pdf, scan, sentences
from tests.support.mesh import LocalMesh
from tests.support.speech import ANSWER as SPOKEN
from tests.support.speech import speak
from tests.support.speech_client import record
from tests.support.waiting import eventually

CLIENTS = 3
ROUNDS = 2
LEAD_SECONDS = 6
SLACK_SECONDS = 5
RESUME = ["Jane Roe", "Experience", "Engineer, Acme, 2019 - 2024", "Built a queue that cut checkout latency by 40%."]
ANSWER = (
    "We put a queue in front of the database, because writes came in bursts. I wrote the consumer, and latency fell."
)


@cache
def stock_of_sentences():
    return list(islice(sentences(0), 10_000))


def prose(characters):
    return " ".join(random.choices(stock_of_sentences(), k=characters // 40))[:characters]


@cache
def scanned_pages():
    page = scan([(40, 40 + 12 * line, prose(110)) for line in range(62)])
    return pdf(*[page] * LIMITS[Kind.RESUME].pages)


class User:
    def __init__(self, mesh, poll_seconds=0.05):
        self.poll_seconds = poll_seconds
        self.http, self.url, self.stopping, self.replies = mesh.user(), mesh.url, threading.Event(), Counter()

    def send(self, method, path, **options):
        reply = self.http.request(method, path, **options)
        self.replies[reply.status_code] += method == "POST"
        return reply.raise_for_status().json()

    def settled(self, path, waiting):
        while waiting(found := self.send("GET", path)) and not self.stopping.wait(self.poll_seconds):
            pass
        return found

    def upload(self, kind, name, data, *, until=lambda document: document["state"] != "PARSING"):
        document = self.send("POST", "/v1/documents", data={"kind": kind}, files={"file": (name, data)})
        return self.settled(f"/v1/documents/{document['id']}", lambda found: not until(found))

    def start(self, **order):
        interview = self.send("POST", "/v1/interviews", json=order)
        return self.settled(f"/v1/interviews/{interview['id']}", lambda found: found["state"] == "PREPARING")

    def answer(self, interview, text):
        return self.send(
            "POST", f"/v1/interviews/{interview['id']}/answers", json={"question_number": "1", "text": text}
        )

    def delete_everything(self):
        for kind in ("documents", "interviews"):
            for each in self.send("GET", f"/v1/{kind}?page_size=100")[kind]:
                self.http.delete(f"/v1/{kind}/{each['id']}")


def parsing(user):
    user.upload("questions", "list.csv", f"question,key points\n{secrets.token_hex()}?,{'a;' * 500_000}")
    user.upload("notes", "notes.md", f"{secrets.token_hex()}\n" + "# a\n- b\n" * 2_400_000)


def ocr(user):
    for kind in ("notes", "resume"):
        data = scanned_pages() + f"%{secrets.token_hex()}\n".encode()
        user.upload(
            kind, "scan.pdf", data, until=lambda found, kind=kind: kind == "notes" or found["state"] != "PARSING"
        )


def embedding(user):
    user.upload("notes", "notes.txt", prose(300_000), until=lambda found: found["embedded"])


def scoring(user):
    points = [prose(limits.MAX_KEY_POINT_CHARACTERS) for _ in range(limits.MAX_KEY_POINTS)]
    interview = user.start(questions=[{"text": prose(limits.MAX_QUESTION_CHARACTERS), "key_points": points}])
    user.answer(interview, " ".join(point[:660] for point in points))


def planning(user):
    bullets = [f"- Built a tool that read {'1,' * 1000}1d"] * 20 + [f"- Built {prose(70)}" for _ in range(1900)]
    resume = user.upload("resume", "cv.txt", "\n".join([*RESUME, *bullets]))
    while not user.stopping.is_set():
        user.start(resume_id=resume["id"], job_description=prose(limits.MAX_ADVERT_CHARACTERS), question_count=30)


def speech(user):
    async def until_stopped():
        recording = asyncio.create_task(record(user.url, user.http.token, speak(SPOKEN) * 150, real_time=False))
        await asyncio.to_thread(user.stopping.wait)
        recording.cancel()

    asyncio.run(until_stopped())


PARTS = {part.__name__: part for part in (parsing, ocr, embedding, planning, speech, scoring)}


def one_visit(user, *, speaks):
    """The seconds that each step took."""
    taken = {}

    def timed(name, step):
        began, result = time.monotonic(), step()
        taken[name] = time.monotonic() - began
        return result

    page = [(50, 80 + 20 * line, text) for line, text in enumerate([*RESUME, secrets.token_hex()])]
    resume = timed("resume", lambda: user.upload("resume", "cv.pdf", pdf(page)))
    notes = timed("notes", lambda: user.upload("notes", "notes.md", f"# Chapter\n\n{prose(3000)}"))
    interview = timed("start", lambda: user.start(resume_id=resume["id"]))
    assert {each["state"] for each in (resume, notes, interview)} == {"READY"}
    timed("answer", lambda: user.answer(interview, f"{ANSWER} ({secrets.token_hex(2)})"))
    if speaks:
        recording = timed(
            "speech", lambda: asyncio.run(record(user.url, user.http.token, speak(SPOKEN), real_time=False))
        )
        assert recording.ending["type"] == "final", recording.ending
    return taken


@contextmanager
def under_load(mesh, part, light):
    heavy = User(mesh, poll_seconds=0.5)

    def client():
        while not heavy.stopping.is_set():
            with suppress(httpx2.HTTPStatusError):
                part(heavy)
            heavy.stopping.wait(0.2)

    with ThreadPoolExecutor(CLIENTS) as threads:
        clients = [threads.submit(client) for _ in range(CLIENTS)]
        try:
            time.sleep(LEAD_SECONDS)
            visits = [one_visit(light, speaks=part is speech) for _ in range(ROUNDS)]
            yield visits, +heavy.replies
        finally:
            heavy.stopping.set()
        for each in clients:
            each.result()
    heavy.delete_everything()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--examiner", choices=["on", "off"], default="on")
    options = parser.parse_args()
    parts, missed = [PARTS[name] for name in options.parts or PARTS], False
    scanned_pages()
    with LocalMesh(settings={"examiner": options.examiner}, without=[] if speech in parts else ["asr"]) as mesh:
        light = User(mesh)
        eventually(
            lambda: light.send("GET", "/v1/models")["examiner"]["state"] in ("READY", "OFF"), 900, "the examiner"
        )
        eventually(lambda: _warm(light, speaks=speech in parts), 300, "the models")
        alone = [one_visit(light, speaks=speech in parts) for _ in range(ROUNDS)]
        usual = {step: statistics.median(visit[step] for visit in alone) for step in alone[0]}
        print(f"{'usual':10}", *(f"{step} {seconds:4.1f} s " for step, seconds in usual.items()), flush=True)
        for part in parts:
            with under_load(mesh, part, light) as (visits, replies):
                worst = {step: max(visit[step] for visit in visits) for step in visits[0]}
                late = [step for step, seconds in worst.items() if seconds > 2 * usual[step] + SLACK_SECONDS]
                missed |= bool(late)
                shown = (f"{step} {seconds:4.1f} s{'!' if step in late else ' '}" for step, seconds in worst.items())
                print(f"{part.__name__:10}", *shown, f"the other user's replies: {dict(replies)}", flush=True)
    sys.exit(missed)


def _warm(user, *, speaks):
    with suppress(httpx2.HTTPStatusError):
        return one_visit(user, speaks=speaks)


if __name__ == "__main__":
    main()
