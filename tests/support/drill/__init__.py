"""The fault drill: candidates answer through the gateway while processes are killed and frozen under them."""

import asyncio
import random
from dataclasses import dataclass

from tests.support.drill.candidates import Candidate, Ledger
from tests.support.drill.checker import check
from tests.support.drill.faults import Episode, Saboteur
from tests.support.mesh import LocalMesh


@dataclass
class Outcome:
    ledger: Ledger
    episodes: list[Episode]
    violations: list[str]
    extra_attempts: int


def drill_mesh(**settings):
    return LocalMesh(
        model=True,
        model_latency_ms=150,
        replicas=2,
        without=["asr"],
        settings={"rate_limits": False, "owed_marks_seconds": 5, **settings},
    )


async def run_drill(
    mesh,
    script,
    *,
    candidates,
    seed,
    think_seconds=2.0,
    stuck_seconds=120,
    other_faults=None,
    on_episode=lambda episode: None,
):
    """`script(ledger)` yields the faults of each episode, one or two at a time."""
    ledger = Ledger()
    # Marks then come well after their reading, so that many a fault falls between the two.
    mesh.model.cue(stage="evaluation", chunk_delay_ms=8)
    tokens = [(await asyncio.to_thread(mesh.user)).token for _ in range(candidates)]
    crowd = [
        Candidate(mesh.url, token, ledger, random.Random(f"{seed} {number}"), think_seconds)
        for number, token in enumerate(tokens)
    ]
    saboteur, episodes = Saboteur(mesh, random.Random(seed), other_faults or {}), []

    async def everyone_answers():
        async with asyncio.timeout(stuck_seconds):
            await saboteur.wait_until_mended()
            await asyncio.gather(*(candidate.next_reply() for candidate in crowd))

    stuck = []
    await saboteur.wait_until_mended()
    try:
        async with asyncio.TaskGroup() as group:
            practising = [group.create_task(candidate.practise()) for candidate in crowd]
            await everyone_answers()
            for faults in script(ledger):
                episodes.append(episode := await saboteur.strike(faults))
                await everyone_answers()
                episode.close(ledger)
                on_episode(episode)
            for candidate in crowd:
                candidate.leave()
            async with asyncio.timeout(stuck_seconds):
                await asyncio.wait(practising)
    except* TimeoutError:
        stuck = [f"stuck: a candidate or a repair got nowhere for {stuck_seconds} s"]
    violations, extra_attempts = await asyncio.to_thread(check, mesh, ledger, episodes)
    return Outcome(ledger, episodes, stuck + violations, extra_attempts)
