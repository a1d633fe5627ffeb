"""Fits the evaluators' heads, and measures them on questions that took no part in the fit.

    uv run python -m benchmarks.grading fit
    uv run python -m benchmarks.grading report [--light] [--samples FOLDER]
    uv run python -m benchmarks.grading speed
    uv run python -m benchmarks.grading check

`fit` and `report` keep what the models read in a file, so only their first run is slow and it can be interrupted.
"""

import argparse
import asyncio
from pathlib import Path

from benchmarks.grading import agreement, cache, data, fitting, live, samples
from benchmarks.grading.gateway import LAYER, MODEL
from greenroom_aigateway.local.models import EMBEDDING_MODEL, ENTAILMENT_MODEL
from greenroom_common.settings import Settings
from greenroom_interview.scoring.examiner import prompt, verdicts
from greenroom_interview.scoring.examiner.weighing import Weighing
from greenroom_interview.scoring.heads import Heads
from greenroom_interview.scoring.light import estimate, judging


def fit(options):
    rows, vectors = data.for_fitting(), cache.Vectors(options.cache)
    heads, unseen = fitting.fit(rows, cache.readings([row.case for row in rows], vectors))
    Heads({"model": MODEL, "layer": LAYER, "prompt": prompt.VERSION}, heads).save(verdicts.HEADS)
    light = fitting.fit_light(rows, cache.CachedSmallModels(vectors))
    Heads({"models": [EMBEDDING_MODEL, ENTAILMENT_MODEL]}, light).save(estimate.HEADS)
    print(f"Wrote {verdicts.HEADS} and {estimate.HEADS}.\n\n== The examiner, cross-validated by question")
    judged = [(row, verdicts.judge(row.case, weighing)) for row, weighing in zip(rows, unseen, strict=True)]
    _on_own_data([(row, judgement) for row, judgement in judged if row.kind != "trap"])


def report(options):
    vectors = cache.Vectors(options.cache)

    def judged(title, rows):
        print(f"\n== {title}", flush=True)
        if options.light:
            small_models = cache.CachedSmallModels(vectors)
            return [(row, judging.judge(row.case, small_models)) for row in rows]
        readings, heads = cache.readings([row.case for row in rows], vectors), verdicts.fitted_heads().by_name
        return [
            (row, verdicts.judge(row.case, Weighing(each, heads))) for row, each in zip(rows, readings, strict=True)
        ]

    _on_own_data(judged("Held out", list(filter(data.is_held_out, [*data.answers(), *data.remarks()]))))
    agreement.traps(judged("Traps", samples.traps(data.DATA / "held_out_questions.json")))
    if options.samples:
        folder = options.samples / "grading"
        agreement.scores(judged("Sample spoken answers", samples.spoken(folder)))
        agreement.traps(judged("Sample traps", samples.traps(folder / "traps.json")))
        for name, rows in samples.students(folder).items():
            agreement.scores(judged(f"Human graders: {name}", rows))


def _on_own_data(judged):
    graded = [(row, judgement) for row, judgement in judged if row.kind != "remark"]
    for measure in (agreement.scores, agreement.concerns, agreement.ticks):
        measure(graded)
    agreement.moves(judged)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--cache", type=Path, default=Settings().cache_dir / "grading.sqlite")
    commands = parser.add_subparsers(required=True)
    commands.add_parser("fit", help="write both heads files").set_defaults(run=fit)
    command = commands.add_parser("report", help="agreement on held-out answers, remarks and traps")
    command.add_argument("--light", action="store_true", help="of the light evaluator instead of the examiner")
    command.add_argument("--samples", type=Path, help="a folder that holds grading/")
    command.set_defaults(run=report)
    commands.add_parser("speed", help="seconds from Send to the score").set_defaults(
        run=lambda _: asyncio.run(live.speed())
    )
    commands.add_parser("check", help="fail if agreement has fallen").set_defaults(
        run=lambda _: asyncio.run(live.check())
    )
    options = parser.parse_args()
    options.cache.parent.mkdir(parents=True, exist_ok=True)
    options.run(options)


if __name__ == "__main__":
    main()
