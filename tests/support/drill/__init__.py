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
        model=True, model_latency_ms=150, replicas=2, without=["asr"], settings={"rate_limits": False, **settings}
    )


async def run_drill(mesh, script, *, candidates, seed, think_seconds=2.0, on_episode=lambda episode: None):
    """`script(ledger)` yields the faults of each episode, one or two at a time."""
    ledger = Ledger()
    tokens = [(await asyncio.to_thread(mesh.user)).token for _ in range(candidates)]
    crowd = [
        Candidate(mesh.url, token, ledger, random.Random(f"{seed} {number}"), think_seconds)
        for number, token in enumerate(tokens)
    ]
    saboteur, episodes = Saboteur(mesh, random.Random(seed)), []
    await saboteur.wait_until_mended()
    async with asyncio.TaskGroup() as group:
        for candidate in crowd:
            group.create_task(candidate.practise())
        await _everyone_answers(crowd)
        for faults in script(ledger):
            episode = await saboteur.strike(faults)
            await saboteur.wait_until_mended()
            await _everyone_answers(crowd)
            episode.close(ledger)
            episodes.append(episode)
            on_episode(episode)
        for candidate in crowd:
            candidate.leave()
    await saboteur.wait_until_mended()
    return Outcome(ledger, episodes, *await asyncio.to_thread(check, mesh, ledger, episodes))


async def _everyone_answers(crowd):
    async with asyncio.timeout(180):
        await asyncio.gather(*(candidate.next_reply() for candidate in crowd))
