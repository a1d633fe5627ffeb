"""Whole answers a second with an instant model, beside another installation of Greenroom, such as the last release.

uv run python -m benchmarks.against PATH/TO/bin/greenroom
"""

import statistics
import sys

import aiohttp
import uvloop

from benchmarks.answers import CALLERS, ROUND_SECONDS, ROUNDS, Interviews, rate
from tests.support.mesh import LocalMesh


async def compare(meshes):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        pools = {name: Interviews(session, mesh) for name, mesh in meshes.items()}
        for pool in pools.values():
            await pool.fill(400)
            await rate(pool.answer, CALLERS, 2)
        rates = {name: [] for name in pools}
        for number in range(ROUNDS):
            for name in sorted(pools, reverse=bool(number % 2)):
                rates[name].append(await rate(pools[name].answer, CALLERS, ROUND_SECONDS))
    for name, each in rates.items():
        print(f"{name}: {statistics.median(each):.0f} a second ({', '.join(f'{one:.0f}' for one in each)})")
    print(f"ratio: {statistics.median(a / b for a, b in zip(rates['this'], rates['other'], strict=True)):.2f}")


def main():
    options = {"model": True, "without": ["asr"], "settings": {"rate_limits": False}}
    with LocalMesh(**options) as this, LocalMesh(**options, cli=[sys.argv[1]]) as other:
        uvloop.run(compare({"this": this, "other": other}))


if __name__ == "__main__":
    main()
