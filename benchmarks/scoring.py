"""Measures how well answers are scored, by language. Prints totals only, so that a held-out set stays unseen.

    uv run python -m benchmarks.scoring [--url URL --token TOKEN] traps FILE [--as-reference]
    uv run python -m benchmarks.scoring [--url URL --token TOKEN] grades FILE [--development] [--per-question N]
    uv run python -m benchmarks.scoring [--url URL --token TOKEN] lengths

With no URL it calls the built-in evaluator in this process. With one, it holds one-question interviews through
the REST API, so it measures whichever model that installation has bound to the evaluation stage.
"""

import argparse
import json
import random
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path

import httpx2

from greenroom_aigateway.local.models import BuiltinModels
from greenroom_interview.scoring.light import judging
from tests.support.cases import case_of

DEVELOPMENT = Path(__file__).parent / "data" / "development_questions.json"
GOOD_FROM, TRAP_BELOW = 60, 40
PARTLY_RIGHT = {"partial", "mixed", "incomplete"}
RETRIES = 60


class InProcess:
    def __init__(self):
        self._models = BuiltinModels()
        self._models.warm()

    def __call__(self, question, language, answer):
        case = case_of(
            answer,
            question=question["text"],
            language=language,
            kind=f"QUESTION_KIND_{question.get('kind', 'UNSPECIFIED')}",
            key_points=[{"text": text, "essential": True} for text in question.get("key_points", [])],
            reference_answer=question.get("reference_answer", ""),
        )
        began = time.perf_counter()
        judgement = judging.judge(case, self._models).evaluation
        return judgement.score, judgement.evaluator, time.perf_counter() - began


class OverRest:
    def __init__(self, url, token):
        self._client = httpx2.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}, timeout=300)

    def __call__(self, question, language, answer):
        interview, _ = self._send("POST", "/v1/interviews", questions=[question], language=language, max_follow_ups=0)
        path = f"/v1/interviews/{interview['id']}"
        while interview["state"] == "PREPARING":
            time.sleep(0.05)
            interview, _ = self._send("GET", path)
        reply, seconds = self._send("POST", f"{path}/answers", question_number="1", text=answer)
        self._client.delete(path)
        evaluation = reply["turn"]["evaluation"]
        return evaluation["score"], evaluation["evaluator"], seconds

    def _send(self, method, path, **body):
        for _ in range(RETRIES):
            began = time.perf_counter()
            reply = self._client.request(method, path, json=body or None)
            if reply.status_code not in (429, 503):
                break
            time.sleep(float(reply.headers.get("Retry-After", 1)))
        if reply.is_error:
            raise SystemExit(f"{method} {path}: {reply.text}")
        return reply.json(), time.perf_counter() - began


class Tally:
    """Scores answers, and remembers who judged them and how long it took."""

    def __init__(self, judge):
        self._judge = judge
        self.evaluators = Counter()
        self.seconds = []

    def score(self, question, language, answer):
        score, evaluator, seconds = self._judge(question, language, answer)
        self.evaluators[evaluator] += 1
        self.seconds.append(seconds)
        return score

    def __str__(self):
        seconds = sorted(self.seconds)
        return (
            f"judged by {dict(self.evaluators)}; seconds an answer: median {statistics.median(seconds):.2f}, "
            f"95th percentile {seconds[int(0.95 * len(seconds))]:.2f}, worst {seconds[-1]:.2f}"
        )


def as_asked(entry, as_reference):
    question = {"text": entry["question"], **({"kind": entry["kind"]} if "kind" in entry else {})}
    if as_reference:
        return question | {"reference_answer": (". " if entry["language"] == "en" else "。").join(entry["key_points"])}
    return question | {"key_points": entry.get("key_points", [])}


def traps(tally, arguments):
    results = defaultdict(lambda: defaultdict(list))
    for entry in json.loads(arguments.file.read_bytes()):
        question, language = as_asked(entry, arguments.as_reference), entry["language"]
        scores = {kind: tally.score(question, language, answer) for kind, answer in entry["answers"].items()}
        for kind, score in scores.items():
            passed = score >= GOOD_FROM and score > scores["partial"] if kind == "good" else score < TRAP_BELOW
            for column in (language, "all"):
                results[kind][column].append((passed, score))
    columns = sorted(results["good"], key=lambda column: (column == "all", column))
    print(f"{'passed (mean score)':<34}", *(f"{column:>18}" for column in columns))
    for kind, by_language in results.items():
        target = f">= {GOOD_FROM} and > partial" if kind == "good" else f"< {TRAP_BELOW}"
        cells = []
        for column in columns:
            passed, scores = zip(*by_language[column], strict=True)
            count = "" if kind in PARTLY_RIGHT else f"{sum(passed)}/{len(passed)}"
            cells.append(f"{count} ({statistics.mean(scores):.0f})".rjust(18))
        print(f"{kind} {'' if kind in PARTLY_RIGHT else target}".ljust(34), *cells)


def grades(tally, arguments):
    """The first, third, fifth... questions were used in development; the others are held out."""
    lines = arguments.file.read_text(encoding="utf-8").splitlines()[0 if arguments.development else 1 :: 2]
    by_question = []
    for entry in map(json.loads, lines):
        question = {"text": entry["question"], "reference_answer": entry["reference_answer"]}
        answers = [answer for answer in entry["answers"] if answer["text"].strip()]
        answers = random.Random(0).sample(answers, min(len(answers), arguments.per_question or len(answers)))
        by_question.append([(tally.score(question, "en", item["text"]), 100 * item["grade"]) for item in answers])
    print_agreement(by_question)


def print_agreement(by_question):
    scores, human = zip(*(pair for pairs in by_question for pair in pairs), strict=True)
    columns = [list(zip(*pairs, strict=True)) for pairs in by_question]
    # Where every score or every grade is the same, r has no value.
    within = [statistics.correlation(*both) for both in columns if all(len(set(column)) > 1 for column in both)]
    print(f"en: {len(scores)} answers to {len(by_question)} questions")
    print(f"Pearson r {statistics.correlation(scores, human):.3f}")
    if within:
        print(f"mean r within each of {len(within)} questions {statistics.mean(within):.3f}")
    print(f"mean score {statistics.mean(scores):.0f}, mean grade {statistics.mean(human):.0f}")


def lengths(tally, _):
    """A good answer at the very end of ever more unrelated text."""
    entries = json.loads(DEVELOPMENT.read_bytes())
    for language in ("en", "zh"):
        entry, *others = [entry for entry in entries if entry["language"] == language]
        padding = " ".join(answer for other in others for answer in other["answers"].values()) * 3
        good = entry["answers"]["good"]
        for size in (len(good) + 1, 2_500, 5_000, 10_000, 20_000):
            score = tally.score(as_asked(entry, False), language, f"{padding[: size - len(good) - 1]}\n{good}")
            print(f"{language} {size:>6} characters: score {score:>3} in {tally.seconds[-1]:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--url", help="a running installation")
    parser.add_argument("--token", help="from POST /v1/tokens")
    commands = parser.add_subparsers(required=True)
    command = commands.add_parser("traps", help="good, partial and trap answers to each question")
    command.add_argument("file", type=Path)
    command.add_argument("--as-reference", action="store_true", help="send the key points as a reference answer")
    command.set_defaults(run=traps)
    command = commands.add_parser("grades", help="answers that people have graded, one question a line")
    command.add_argument("file", type=Path)
    command.add_argument("--development", action="store_true", help="the questions that were tuned on")
    command.add_argument("--per-question", type=int, help="a seeded sample of each question's answers")
    command.set_defaults(run=grades)
    commands.add_parser("lengths", help="time against the answer's length").set_defaults(run=lengths)
    arguments = parser.parse_args()
    if bool(arguments.url) != bool(arguments.token):
        parser.error("--url and --token go together")
    tally = Tally(OverRest(arguments.url, arguments.token) if arguments.url else InProcess())
    arguments.run(tally, arguments)
    print(tally)


if __name__ == "__main__":
    main()
