"""Whole answers through REST and the mesh, beside LiteLLM's proxy merely forwarding the same model call.

    uv run python -m benchmarks.answers [peer] [crowd] [overload]

Sign-in, metrics and journaled commits are on; per-user rate limits are off. Clients, services, stores and the
scripted model all share the machine.
"""

import argparse
import asyncio
import itertools
import random
import statistics
import time
from collections import Counter, deque

import aiohttp
import orjson
import psutil
import uvloop

from benchmarks.litellm_proxy import HEADERS, deployment, litellm_installed, litellm_proxies
from greenroom_common.tasks import settle_garbage_collector
from tests.support.interviews import QUESTION
from tests.support.mesh import LocalMesh
from tests.support.scripted_model import ScriptedModel

CALLERS = 64
ROUNDS = 5
ROUND_SECONDS = 4
ANSWER = "We looked at the slowest queries first, compared their plans, and tried each change on a copy. " * 6
STORES = ("redis", "mongodb", "rabbitmq")
_serial = itertools.count()


def unique(text):
    return f"{text}{next(_serial)}"


class Interviews:
    """A pool of open interviews, each of which takes one answer at a time."""

    def __init__(self, session, mesh, users=20):
        self._session, self._url = session, mesh.url
        self._headers = itertools.cycle([{"Authorization": f"Bearer {mesh.user().token}"} for _ in range(users)])
        self._idle, self._all = deque(), []

    async def fill(self, count):
        async def create(times):
            for _ in range(times):
                headers = next(self._headers)
                url = f"{self._url}/v1/interviews"
                async with self._session.post(url, json={"questions": [QUESTION] * 30}, headers=headers) as reply:
                    reply.raise_for_status()
                    interview = {
                        "url": f"{url}/{(await reply.json())['id']}",
                        "headers": headers,
                        "number": "1",
                        "told": 0,
                    }
                self._idle.append(interview)
                self._all.append(interview)

        await asyncio.gather(*(create(count // 8) for _ in range(8)))

    async def answer(self):
        """Returns the reply's status."""
        interview = self._idle.popleft()
        body = orjson.dumps({"question_number": interview["number"], "text": unique(ANSWER)})
        async with self._session.post(f"{interview['url']}/answers", data=body, headers=interview["headers"]) as reply:
            content = await reply.read()
        if reply.status == 200:
            told = orjson.loads(content)
            assert not told["turn"]["evaluation"]["provisional"]
            interview["told"] += 1
            interview["number"] = (told["interview"]["question"] or {}).get("number")
        else:
            assert reply.status in (429, 503) and reply.headers["Retry-After"], content
        if interview["number"]:
            self._idle.append(interview)
        return reply.status

    async def miscounted(self):
        """How many interviews hold other turns than their clients were told of."""
        wrong = 0
        for interview in self._all:
            async with self._session.get(f"{interview['url']}/turns", headers=interview["headers"]) as reply:
                wrong += len((await reply.json())["turns"]) != interview["told"]
        return wrong


async def rate(call, callers, seconds):
    """Successes a second, with each caller sending its next request on getting a reply."""
    began = time.perf_counter()

    async def caller():
        done = 0
        while time.perf_counter() - began < seconds:
            done += await call() == 200
        return done

    return sum(await asyncio.gather(*(caller() for _ in range(callers)))) / (time.perf_counter() - began)


async def timed(call):
    began = time.perf_counter()
    return await call(), time.perf_counter() - began


async def arrivals(call, per_second, seconds):
    """Sends at random times whatever the replies do, and returns each one's status and seconds."""
    chance, due, tasks = random.Random(1), time.perf_counter(), []
    for _ in range(int(per_second * seconds)):
        due += chance.expovariate(per_second)
        if (early := due - time.perf_counter()) > 0:
            await asyncio.sleep(early)
        tasks.append(asyncio.create_task(timed(call)))
    return await asyncio.gather(*tasks)


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def services_megabytes(mesh):
    """Shared pages are split among their users. Helpers such as parsers count; stores and the supervisor do not."""
    services = [psutil.Process(each.pid) for each in mesh.processes() if each.name not in STORES]
    family = [each for service in services for each in (service, *service.children(recursive=True))]
    return sum(each.memory_full_info().pss for each in family) / 2**20


def cpu_seconds(mesh):
    pids = {each.name: each.pid for each in mesh.processes()}
    spent = {name: sum(psutil.Process(pid).cpu_times()[:2]) for name, pid in pids.items()}
    return Counter(spent | {"client": time.process_time()})


async def model_request(session, mesh):
    """The body that an answer sends to its model, caught by a second provider."""
    admin = mesh.admin()
    with ScriptedModel() as listener:
        provider = {"provider": {"base_url": listener.base_url, "model": "scripted"}, "api_key": "scripted"}
        admin.put("/v1/admin/providers/listener", json=provider).raise_for_status()
        admin.put("/v1/admin/bindings/EVALUATION", json={"targets": [{"provider": "listener"}]}).raise_for_status()
        interviews = Interviews(session, mesh, users=1)
        await interviews.fill(8)
        await interviews.answer()
        admin.put("/v1/admin/bindings/EVALUATION", json={"targets": [{"provider": "default"}]}).raise_for_status()
        return listener.requests[-1][2]


async def peer(session, mesh):
    print(f"Idle services: {services_megabytes(mesh):.0f} MB")
    body, interviews = await model_request(session, mesh), Interviews(session, mesh)
    await interviews.fill(800)
    config = {
        "model_list": [deployment("scripted", mesh.model.base_url, extra_headers={"X-Greenroom-Stage": "evaluation"})]
    }
    with litellm_installed() as program, litellm_proxies(program, config) as (url,):

        async def forward():
            async with session.post(url, json=body | {"user": unique("")}, headers=HEADERS) as reply:
                await reply.read()
            assert reply.status == 200
            return reply.status

        calls = {"Greenroom": interviews.answer, "LiteLLM": forward}
        rates, lone, cpu, answered = {name: [] for name in calls}, {name: [] for name in calls}, Counter(), 0
        for _ in range(ROUNDS + 1):
            for name, call in calls.items():
                before, calls_before = cpu_seconds(mesh), mesh.model.calls()
                rates[name].append(await rate(call, CALLERS, ROUND_SECONDS))
                await asyncio.sleep(1)  # Both go on working after their replies.
                if name == "Greenroom":
                    cpu, answered = cpu + (cpu_seconds(mesh) - before), answered + mesh.model.calls() - calls_before
        for _ in range(200):
            for name, call in calls.items():
                lone[name].append((await timed(call))[1])
                await asyncio.sleep(0.05)
    ours, theirs = (statistics.median(found[1:]) for found in rates.values())  # The first round warms up.
    print(f"A second, {CALLERS} callers: {ours:.0f} answers, {theirs:.0f} forwarded calls, ratio {ours / theirs:.2f}")
    ours, theirs = (1000 * statistics.median(found) for found in lone.values())
    print(f"Alone: an answer {ours:.1f} ms, a forwarded call {theirs:.1f} ms, ratio {ours / theirs:.2f}")
    print("CPU ms an answer:", ", ".join(f"{name} {1000 * spent / answered:.2f}" for name, spent in cpu.most_common(7)))


async def crowd(session, mesh, candidates=2000, model_seconds=2, every_seconds=30, minutes=5):
    interviews, chance = Interviews(session, mesh, users=candidates), random.Random(1)
    await interviews.fill(candidates)
    mesh.model.cue(latency_ms=model_seconds * 1000)
    memory, outcomes, began = [], [], time.perf_counter()

    async def candidate(offset):
        for due in range(0, minutes * 60, every_seconds):
            await asyncio.sleep(began + offset + due - time.perf_counter())
            outcomes.append(await timed(interviews.answer))

    async def watch():
        for _ in range(minutes):
            await asyncio.sleep(60)
            memory.append(f"{await asyncio.to_thread(services_megabytes, mesh):.0f}")

    await asyncio.gather(watch(), *(candidate(chance.uniform(0, every_seconds)) for _ in range(candidates)))
    mesh.model.reset()
    p99 = percentile([seconds for _, seconds in outcomes], 0.99)
    print(
        f"{candidates} candidates: {len(outcomes)} answers, {sum(status != 200 for status, _ in outcomes)} errors, "
        f"p99 {p99:.3f} s ({p99 / model_seconds - 1:.1%} over the model); MB by minute: {', '.join(memory)}"
    )


async def overload(session, mesh, loads=(0.5, 1, 1.5, 2), seconds=12):
    """Offers multiples of the peak, which is found just before each, since a machine's speed drifts."""
    interviews = Interviews(session, mesh)
    await interviews.fill(8000)
    peaks, rounds = [], {load: [] for load in loads}
    for _ in range(ROUNDS):
        for load in loads:
            peaks.append(peak := await rate(interviews.answer, CALLERS, ROUND_SECONDS))
            began = time.perf_counter()
            outcomes = await arrivals(interviews.answer, load * peak, seconds)
            served, refused = ([took for status, took in outcomes if (status == 200) is ok] for ok in (True, False))
            goodput = len(served) / (time.perf_counter() - began) / peak
            waits = [percentile(each or [0], share) for each in (served, refused) for share in (0.5, 0.99)]
            rounds[load].append((goodput, len(refused) / len(outcomes), *waits))
            await asyncio.sleep(1.5)
    print(f"Peak: {statistics.median(peaks):.0f} answers a second")
    for load, found in rounds.items():
        goodput, refused, *waits = map(statistics.median, zip(*found, strict=True))
        print(
            f"Offered {load:.0%} of it: served {goodput:.0%} (worst round {min(found)[0]:.0%}), "
            f"median {waits[0]:.2f} s, p99 {waits[1]:.2f} s; refused {refused:.0%} of requests, "
            f"median {1000 * waits[2]:.0f} ms, p99 {1000 * waits[3]:.0f} ms"
        )
    print(f"Interviews miscounted: {await interviews.miscounted()}")


CASES = {case.__name__: case for case in (peer, overload, crowd)}


async def run(names):
    settle_garbage_collector()  # The clients' CPU comes out of the same cores.
    with LocalMesh(model=True, settings={"rate_limits": False}) as mesh:
        await asyncio.sleep(5)  # RabbitMQ is still settling.
        # LiteLLM closes a connection after 5 idle seconds, which is the length of a round.
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=2)) as session:
            for name in names:
                await CASES[name](session, mesh)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", metavar="case", help=f"any of {', '.join(CASES)}; all by default")
    uvloop.run(run(parser.parse_args().cases or CASES))


if __name__ == "__main__":
    main()
