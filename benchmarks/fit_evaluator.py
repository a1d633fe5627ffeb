"""Fits the built-in evaluator's weights to the development questions, and writes weights.json.

uv run python -m benchmarks.fit_evaluator
"""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from greenroom_aigateway.local.models import BuiltinModels
from greenroom_interview.scoring import light
from greenroom_interview.scoring.light.evidence import gather
from greenroom_interview.scoring.light.reader import Reader
from greenroom_interview.scoring.light.screening import screen
from greenroom_interview.scoring.light.weighing import Logistic, Scales

QUESTIONS = Path(__file__).parent / "data" / "development_questions.json"
WEIGHTS = Path(light.__file__).parent / "weights.json"
COVERED, CONTRADICTED, MISSED = "c", "x", "-"
# Shrinking the hidden state makes its weights dearer.
PENALTY = 0.1
STATE_SCALE = 0.02


@dataclass
class Example:
    """One key point and one answer. The label does not say which passage earned it; the fit works that out."""

    question: int
    verdict: str
    evidence: list
    weight: float


def labelled_answers(question):
    points = question["key_points"]
    word_for_word = (". " if question["language"] == "en" else "。").join(points)
    for kind, answer in {**question["answers"], "literal": word_for_word}.items():
        throughout = {"good": COVERED, "literal": COVERED, "reversed": CONTRADICTED}.get(kind, MISSED)
        yield answer, question["verdicts"].get(kind, throughout * len(points))


def examples(questions, reader):
    for number, question in enumerate(questions):
        text, points = question["question"], question["key_points"]
        for answer, verdicts in labelled_answers(question):
            claims = screen(answer, prompts=[text], subject_matter=" ".join(points)).claims
            together = gather(reader, text, points, claims)
            for index, verdict in enumerate(verdicts):
                yield Example(number, verdict, [item for item in together if item.statement == index], 1.0)
                # A follow-up asks about one point alone.
                yield Example(number, verdict, gather(reader, text, [points[index]], claims), 0.3)


def regress(signs, states, labels, weights):
    names, states = list(signs[0]), np.array(states, np.float64)
    mean, scale = states.mean(0), STATE_SCALE / states.std(0)
    rows = np.c_[np.ones(len(signs)), [list(row.values()) for row in signs], (states - mean) * scale]
    penalty = np.diag([0] + [PENALTY] * (rows.shape[1] - 1))
    solution = np.zeros(rows.shape[1])
    for _ in range(9):  # Newton's method
        chance = 1 / (1 + np.exp(-rows @ solution))
        curvature = (rows.T * (weights * chance * (1 - chance))) @ rows + penalty
        solution -= np.linalg.solve(curvature, rows.T @ (weights * (chance - labels)) + penalty @ solution)
    state = (solution[1 + len(names) :] * scale).round(5)
    named = dict(zip(names, solution[1 : 1 + len(names)].round(3).tolist(), strict=True))
    return Logistic(round(float(solution[0] - state @ mean), 3), named, state.tolist())


def first_guess(example):
    odds = "entailment_odds" if example.verdict == COVERED else "contradiction_odds"
    return max(example.evidence, key=lambda item: item.aboutness[odds] - 4 * item.aboutness["lags_best_passage"])


def fit(all_examples):
    usable = [example for example in all_examples if example.evidence]
    chosen = {id(example): first_guess(example) for example in usable if example.verdict != MISSED}
    addressed = [example for example in usable if example.verdict != MISSED]
    for _ in range(3):
        pairs = [(example, item, chosen.get(id(example))) for example in usable for item in example.evidence]
        aboutness = regress(
            [item.aboutness for _, item, _ in pairs],
            [item.state for _, item, _ in pairs],
            np.array([item is best for _, item, best in pairs]),
            # A runner-up may be about the point too, so it is a weak counter-example.
            np.array([example.weight * (1 if best is None or item is best else 0.3) for example, item, best in pairs]),
        )
        agreement = regress(
            [item.agreement for item in chosen.values()],
            [item.state for item in chosen.values()],
            np.array([example.verdict == COVERED for example in addressed]),
            np.array([example.weight for example in addressed]),
        )
        scales = Scales(aboutness, agreement)
        for example in addressed:
            chances = np.array([scales.weigh(item) for item in example.evidence])
            likelihood = chances.sum(1) * chances[:, int(example.verdict == CONTRADICTED)]
            chosen[id(example)] = example.evidence[likelihood.argmax()]
    return scales


def write(scales):
    WEIGHTS.write_text(json.dumps(asdict(scales)) + "\n")


if __name__ == "__main__":
    write(fit(list(examples(json.loads(QUESTIONS.read_bytes()), Reader(BuiltinModels())))))
    print(f"Wrote {WEIGHTS}. Raise VERSION in evaluator.py.")
