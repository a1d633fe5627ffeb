"""Compares what clients were told with MongoDB's archive, the turn lists and the reports."""

import time
from collections import Counter, defaultdict
from functools import partial
from itertools import pairwise

from pymongo import MongoClient

from greenroom.runtime.v1 import runtime_pb2
from greenroom_interview.adapters.events import events_of
from greenroom_interview.domain import totals
from tests.support.mesh import Client

LISTED = (runtime_pb2.TURN_KIND_ANSWER, runtime_pb2.TURN_KIND_SKIP)
MARKS_SECONDS = 120


def check(mesh, ledger, episodes):
    """Returns a sentence for each violation, and the number of extra attempts."""
    double_outages = [episode for episode in episodes if episode.hit_redis_and_mongodb]
    exchanges = defaultdict(list)
    for exchange in ledger.exchanges:
        exchanges[exchange.interview_id].append(exchange)
    violations, extra_count = [], 0
    with MongoClient(mesh.settings.require("mongodb_url")) as mongo, Client(mesh.url) as http:
        archive = mongo[mesh.settings.mongodb_database].runtime_turns
        give_up_at = time.monotonic() + MARKS_SECONDS
        while archive.count_documents({"provisional": True}) and time.monotonic() < give_up_at:
            time.sleep(0.5)
        for interview_id, token in ledger.tokens.items():
            found = archive.find({"interview_id": interview_id}).sort("sequence")
            marks = [runtime_pb2.Turn.FromString(document["turn"]).mark for document in found]
            replies = [
                http.get(f"/v1/interviews/{interview_id}/{page}", headers={"Authorization": f"Bearer {token}"})
                for page in ("turns", "report", "transcript")
            ]
            flaws = [*_archive_flaws(marks), *(f"unreadable: {each.text}" for each in replies if not each.is_success)]
            if not flaws:
                listed, report, transcript = (reply.json() for reply in replies)
                flaws += _listing_flaws(marks, listed["turns"])
                flaws += _promise_flaws(exchanges[interview_id], listed, report, double_outages)
                flaws += _message_flaws(exchanges[interview_id], transcript, listed, double_outages)
                flaws += _report_flaws(marks, listed["turns"], report)
                extra_count += len(listed["extra_attempts"])
            violations += [f"{flaw} (interview {interview_id})" for flaw in flaws]
    return violations, extra_count


def _archive_flaws(marks):
    for what, values in {
        "place": [mark.sequence for mark in marks],
        "request": [mark.intent.request_id for mark in marks],
        "question": [mark.intent.question_number for mark in marks if mark.intent.kind != runtime_pb2.TURN_KIND_ASIDE],
    }.items():
        yield from (
            f"doubled: {count} turns for {what} {value}" for value, count in Counter(values).items() if count > 1
        )
    chain = [(mark.sequence, mark.parent_id) for mark in marks]
    if chain != [*enumerate(["", *(mark.turn_id for mark in marks)], 1)][:-1]:
        yield "broken: the archive is not one chain"


def _listing_flaws(marks, turns):
    if [turn["id"] for turn in turns] != [m.turn_id for m in marks if m.intent.kind in LISTED]:
        yield "listing: the turns shown are not the archive's"


def _excused(double_outages, exchange):
    return any(each.began_at <= exchange.replied_at <= each.ended_at for each in double_outages)


def _message_flaws(exchanges, transcript, listed, double_outages):
    said = {first["request_id"]: (first, then) for first, then in pairwise(transcript["utterances"])}
    extra = {turn["request_id"] for turn in listed["extra_attempts"]}
    for exchange in (each for each in exchanges if each.verb == "messages"):
        text, request_id = exchange.body["text"], exchange.body["request_id"]
        if exchange.status != 200:
            if request_id in said:
                yield f"wrongly refused: {text!r} is in the transcript, yet got {exchange.reply}"
        elif request_id in said:
            first, then = said[request_id]
            stored = (
                text == first["text"] and {"move": first["move"]},
                {name: then[name] for name in exchange.reply["say"]},
            )
            if stored != (exchange.reply["heard"], exchange.reply["say"]) and not _excused(double_outages, exchange):
                yield f"changed: {text!r} is not stored as it was told"
        elif not _excused(double_outages, exchange) or (
            exchange.reply["heard"]["move"] == "ANSWER" and request_id not in extra
        ):
            yield f"lost: {text!r}"
    yield from (f"unmarked: {turn['answer']!r}" for turn in listed["turns"] if turn["evaluation"]["waiting"])


def _promise_flaws(exchanges, listed, report, double_outages):
    excused = partial(_excused, double_outages)
    counted = {turn["id"]: turn for turn in listed["turns"]}
    kept = {(turn["request_id"], turn["answer"]) for turn in listed["turns"] + listed["extra_attempts"]}
    counted_texts = {turn["answer"] for turn in counted.values() if not turn["skipped"]}
    for exchange in exchanges:
        text, told = exchange.body.get("text", ""), exchange.reply.get("turn")
        if exchange.status == 409:
            if text in counted_texts:
                yield f"wrongly refused: {text!r} counts, yet got {exchange.reply['reason']}"
        elif exchange.status != 200:
            yield f"failed: {exchange.verb} got {exchange.status} {exchange.reply}"
        elif exchange.verb == "messages":
            continue
        elif exchange.verb == "finish":
            if not report["finished"] and not excused(exchange):
                yield "lost: an acknowledged finish"
        elif (told["question_number"], told["answer"]) != (exchange.body["question_number"], text):
            yield f"mixed up: {text!r} was answered with another request's turn"
        elif told["id"] in counted:
            if _as_first_told(counted[told["id"]]) != _as_first_told(told):
                yield f"changed: {text!r} is not stored as it was told"
        elif (told["request_id"], text) not in kept:
            yield f"lost: {text!r}"
        elif not excused(exchange):
            yield f"displaced: {text!r} was acknowledged, but another turn counts, with no double outage"
    if listed["extra_attempts"] and not any(map(excused, exchanges)):
        yield "displaced: there are extra attempts, with no double outage"
    yield from (f"invented: {text!r}" for text in counted_texts - {each.body.get("text") for each in exchanges})


def _as_first_told(turn):
    """A provisional evaluation may have been replaced since."""
    if turn["provisional_score"] is None and not (turn["evaluation"] or {}).get("provisional"):
        return turn
    first = turn["evaluation"]["score"] if turn["provisional_score"] is None else turn["provisional_score"]
    return turn | {"evaluation": first, "provisional_score": None}


def _report_flaws(marks, turns, report):
    reported = [turn for question in report["questions"] for turn in question["turns"]]
    if len(reported) != len(turns) or any(
        a["id"] != b["id"] if a["withheld"] else a != b for a, b in zip(reported, turns, strict=True)
    ):
        yield "report: its turns are not the listed ones"
    # First the plain arithmetic, worked here from the turns as clients see them.
    mains = [turn for turn in turns if "-F" not in turn["question_number"]]
    scores = [question["score"] for question in report["questions"]]
    expected = {
        "first scores": [
            min(question["most_score"], turn["evaluation"]["score"])
            for turn, question in zip(mains, report["questions"], strict=False)
        ],
        "skipped": sum(turn["skipped"] for turn in mains),
        "reached": len(mains),
        "overall": int(sum(scores) / max(1, len(scores)) + 0.5),
    }
    shown = {
        "first scores": [question["score"] - question["earned_back"] for question in report["questions"]],
        "skipped": report["skipped_count"],
        "reached": report["skipped_count"] + report["answered_count"],
        "overall": report["overall_score"],
    }
    # Then the product's own fold, run on the archive instead of on what the service read.
    if not any(mark.provisional for mark in marks):
        expected["scores"] = [
            question.score for question in totals.add_up(events_of(marks, {}), report["question_count"]).questions
        ]
        shown["scores"] = scores
    yield from (
        f"report: {name} {shown[name]}, not {value}" for name, value in expected.items() if shown[name] != value
    )
