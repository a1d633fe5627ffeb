"""Kills and freezes every process under answering candidates, then checks that nothing was lost or doubled.

uv run python -m benchmarks.fault_drill [--answers 20000] [--faults 200] [--candidates 50] [--seed 1] [--clustered]
"""

import argparse
import asyncio
import random
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace

from tests.support.clustered_stores import ReplicaSet, SentinelGroup
from tests.support.drill import drill_mesh, run_drill
from tests.support.drill.faults import EVERY_FAULT, ROLLING_RESTART, STORES, Fault

# Longer than the 15 s in which answering must resume, so that waiting for the thaw would miss it.
LONG_FREEZE_SECONDS = 18


def episodes(chance, enough):
    """Rounds of every fault alone, then Redis with MongoDB in each way, then other pairs."""

    def timed(fault, seconds):
        return replace(fault, hold_seconds=seconds) if fault.action == "freeze" else fault

    def on(*targets):
        return [fault for fault in EVERY_FAULT if fault.target in targets]

    first_round = True
    while not enough():
        # A frozen gateway is the one process that nothing stands in for here, so it is never held long.
        round_ = [
            [timed(fault, LONG_FREEZE_SECONDS if first_round and fault.target != "gateway" else chance.uniform(2, 7))]
            for fault in EVERY_FAULT
        ]
        pairs = [(chance.choice(on("mongodb")), fault) for fault in on("redis")]
        for _ in range(10):
            first = chance.choice(on(*STORES) if chance.random() < 0.6 else EVERY_FAULT)
            pairs.append((first, chance.choice([fault for fault in EVERY_FAULT if fault.target != first.target])))
        round_ += [[timed(fault, chance.uniform(4, 8)) for fault in pair] for pair in pairs]
        chance.shuffle(round_)
        yield from round_
        first_round = False


def cluster_episodes(store_faults, enough):
    """Rounds of each failover alone, two at once, and a rolling restart of every service."""
    while not enough():
        yield from ([fault] for fault in [*store_faults, *ROLLING_RESTART])
        yield [Fault("step down", "mongodb"), Fault("fail over", "redis")]
        yield [Fault("kill primary", "mongodb"), Fault("kill master", "redis")]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("answers", 20_000), ("faults", 200), ("candidates", 50), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--clustered", action="store_true", help="use a MongoDB replica set and Redis with Sentinel")
    options = parser.parse_args()
    struck, began, urls, store_faults = [], time.monotonic(), {}, {}

    def script(ledger):
        def enough():
            return len(struck) >= options.faults and len(ledger.acknowledged) >= options.answers

        return (
            cluster_episodes(store_faults, enough)
            if options.clustered
            else episodes(random.Random(options.seed), enough)
        )

    def note(episode):
        struck.extend(episode.faults)
        faults = " + ".join(map(str, episode.faults))
        print(
            f"{len(struck):4} {faults:44} longest wait {episode.longest_wait_seconds:5.1f} s, {episode.resent} resent",
            flush=True,
        )

    with ExitStack() as stack:
        if options.clustered:
            mongodb, redis = stack.enter_context(ReplicaSet()), stack.enter_context(SentinelGroup())
            urls = {"mongodb_url": mongodb.url, "redis_url": redis.url}
            store_faults = {
                Fault("step down", "mongodb"): mongodb.step_down,
                Fault("kill primary", "mongodb"): mongodb.kill_primary,
                Fault("fail over", "redis"): redis.fail_over,
                Fault("kill master", "redis"): redis.kill_master,
            }
        mesh = stack.enter_context(drill_mesh(**urls))
        outcome = asyncio.run(
            run_drill(
                mesh,
                script,
                candidates=options.candidates,
                seed=options.seed,
                other_faults=store_faults,
                on_episode=note,
            )
        )

    waits = defaultdict(list)
    for episode in outcome.episodes:
        if len(episode.faults) == 1:
            waits[str(episode.faults[0])].append(episode.longest_wait_seconds)
    print("\nLongest wait for a reply, by single fault:")
    for fault, seconds in sorted(waits.items()):
        print(f"  {fault:22}{max(seconds):5.1f} s over {len(seconds)}")
    exchanges = outcome.ledger.exchanges
    print(
        f"\n{len(outcome.ledger.acknowledged)} answers acknowledged in {len(outcome.ledger.tokens)} interviews; "
        f"{len(exchanges)} requests, {sum(each.turned_away for each in exchanges)} of them sent again; "
        f"{len(struck)} faults, {sum(len(each.faults) > 1 for each in outcome.episodes)} pairs overlapped; "
        f"{outcome.extra_attempts} extra attempts; {len(outcome.violations)} violations; "
        f"{(time.monotonic() - began) / 60:.0f} minutes."
    )
    print(*outcome.violations[:50], sep="\n")
    sys.exit(bool(outcome.violations))


if __name__ == "__main__":
    main()
