"""Two AI gateway replicas beside two LiteLLM proxies, on one Redis and in front of the same scripted providers.

uv run python -m benchmarks.aigateway [--only duplicates rate outage hang throughput killed] [--litellm PROGRAM]
"""

import argparse
import asyncio
import bisect
import secrets
import statistics
import time
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlsplit

import aiohttp
import orjson
import uvloop

from benchmarks.litellm_proxy import HEADERS, deployment, litellm_installed, litellm_proxies
from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom_aigateway.domain.stages import POLICIES, Stage
from greenroom_common.errors import GreenroomError
from tests.support.mesh import ModelProcess
from tests.support.model_gateway_process import gateway_process
from tests.support.stores import Stores

LIMIT = 50
GIVE_UP_SECONDS = 2
PROMPT = "Mark this answer, and reply in JSON. " + "We measured the slow path and changed the index. " * 40
REPLY = orjson.dumps({"score": 70, "feedback": "Clear, but it lacks a figure. " * 10}).decode()
SCHEMA = {"type": "object", "properties": {"score": {"type": "integer"}}, "required": ["score"]}
# Each case has a provider of its own, so that one case's open breaker does not help the next.
STAGES = {"plain": "evaluation", "limited": "follow_up", "failing": "demeanor", "hanging": "chat"}


class Greenroom:
    name = "Greenroom"

    def __init__(self, replicas):
        self.replicas = replicas

    @staticmethod
    def settings(primary, backup):
        usual = {"base_url": primary.base_url, "api_key": "scripted", "model": "scripted"}
        return {
            "providers": {
                "plain": usual | {"requests_per_second": 100_000},
                "limited": usual | {"requests_per_second": LIMIT},
                "failing": usual,
                # It gets as long as LiteLLM gives it.
                "hanging": usual | {"deadline_scale": GIVE_UP_SECONDS / POLICIES[Stage.CHAT].deadline_seconds},
                "backup": usual | {"base_url": backup.base_url},
            },
            "bindings": {stage: [case] for case, stage in STAGES.items()} | {"chat": ["hanging", "backup"]},
            "stages": {"demeanor": {"concurrency": 200}},
            "budgets": dict.fromkeys(("user_per_day", "group_per_day", "system_per_minute", "system_per_day"), 10**12),
            "replicas": 2,
        }

    async def call(self, replica, case, text):
        request = pb.GenerateRequest(
            stage=f"STAGE_{STAGES[case].upper()}",
            caller={"user_id": text[:2], "group_ids": ["class"]},
            messages=[{"role": pb.ROLE_USER, "text": PROMPT + text}],
            json_schema=orjson.dumps(SCHEMA),
        )
        with suppress(GreenroomError):
            return bool((await self.replicas[replica].Generate(request, timeout=60)).text)
        return False


class LiteLlm:
    def __init__(self, name, session, urls):
        self.name, self._session, self._urls = name, session, urls

    @staticmethod
    def config(primary, backup, redis_url=None, namespace=None):
        """With Redis it has its own shared cache and rate limit, the nearest that it comes to our guards."""
        config = {
            "model_list": [
                deployment("plain", primary.base_url),
                deployment("limited", primary.base_url, rpm=LIMIT * 60),
                deployment("failing", primary.base_url),
                deployment("hanging", primary.base_url, timeout=GIVE_UP_SECONDS, num_retries=0, max_retries=0),
                deployment("backup", backup.base_url),
            ],
            "router_settings": {"fallbacks": [{"hanging": ["backup"]}]},
        }
        if redis_url:
            url = urlsplit(redis_url)
            redis = {"host": url.hostname, "port": url.port, "password": url.password}
            config["router_settings"] |= {f"redis_{name}": value for name, value in redis.items()}
            config["router_settings"] |= {"routing_strategy": "usage-based-routing-v2", "enable_pre_call_checks": True}
            cache = {"type": "redis", "namespace": namespace, "ttl": 600, **redis}
            config["litellm_settings"] = {"cache": True, "cache_params": cache}
        return config

    async def call(self, replica, case, text):
        response_format = {"type": "json_schema", "json_schema": {"name": "reply", "schema": SCHEMA}}
        messages = [{"role": "user", "content": PROMPT + text}]
        body = {"model": case, "messages": messages, "response_format": response_format}
        async with self._session.post(self._urls[replica], json=body, headers=HEADERS) as response:
            await response.read()
            return response.ok


def unique():
    return secrets.token_hex(8)


async def at_once(gateway, case, texts):
    return await asyncio.gather(*(gateway.call(n % 2, case, text) for n, text in enumerate(texts)))


async def keep_busy(gateway, case, seconds, callers, replicas):
    """Answered calls a second."""
    began = time.monotonic()

    async def caller(replica):
        answered = 0
        while time.monotonic() < began + seconds:
            answered += await gateway.call(replica, case, unique())
        return answered

    return sum(await asyncio.gather(*(caller(n % replicas) for n in range(callers)))) / (time.monotonic() - began)


class Bench:
    def __init__(self, session, primary, ours, theirs, bare):
        self._session, self._primary = session, primary
        self._ours, self._theirs, self._bare = ours, theirs, bare

    def _provider(self, **cue):
        self._primary.reset()
        self._primary.cue(content=REPLY, **cue)

    async def run(self, cases):
        self._provider()
        for gateway in (self._theirs, self._ours):
            assert all(await at_once(gateway, "plain", [unique() for _ in range(20)])), f"{gateway.name} does not work"
        for case in cases:
            if case in ("throughput", "killed"):
                print(f"{case}: {await getattr(self, case)()}", flush=True)
            else:
                for gateway in (self._theirs, self._ours):
                    print(f"{case}, {gateway.name}: {await getattr(self, case)(gateway)}", flush=True)

    async def duplicates(self, gateway):
        self._provider(latency_ms=2000)
        answered = await at_once(gateway, "plain", [unique()] * 100)
        return f"{self._primary.calls()} upstream calls for 100 duplicates, {sum(answered)} answered"

    async def rate(self, gateway):
        self._provider()
        await keep_busy(gateway, "limited", seconds=8, callers=150, replicas=2)
        async with self._session.get(f"http://127.0.0.1:{self._primary.port}/calls") as response:
            arrivals = (await response.json())["arrivals"]
        most = max(bisect.bisect_right(arrivals, moment + 1) - n for n, moment in enumerate(arrivals))
        sustained = (len(arrivals) - 1) / (arrivals[-1] - arrivals[0])
        return f"at most {most} in any second and {sustained:.1f} sustained, under a limit of {LIMIT}"

    async def outage(self, gateway):
        # Slow failures, so that every first attempt is made before a breaker can learn anything.
        self._provider(status=503, latency_ms=500)
        await at_once(gateway, "failing", [unique() for _ in range(100)])
        return f"{self._primary.calls() / 100:.2f} upstream calls a request, for 100 at once"

    async def hang(self, gateway):
        self._provider(hang=True)

        async def timed(replica):
            began = time.monotonic()
            assert await gateway.call(replica, "hanging", unique())
            return time.monotonic() - began

        waves = [await asyncio.gather(*(timed(n % 2) for n in range(10))) for _ in range(4)]
        waited = sum(seconds >= GIVE_UP_SECONDS * 0.9 for wave in waves for seconds in wave)
        medians = ", ".join(f"{statistics.median(wave):.2f}" for wave in waves)
        return f"{waited} of 40 waited for the primary; median seconds in four waves of ten: {medians}"

    async def throughput(self):
        self._provider()
        rates = {gateway: [] for gateway in (self._theirs, self._bare, self._ours)}
        for _ in range(4):
            for gateway, found in rates.items():
                found.append(await keep_busy(gateway, "plain", seconds=3, callers=32, replicas=1))
                await asyncio.sleep(0.5)  # LiteLLM goes on logging after its replies.
        theirs, bare, ours = (statistics.median(found[1:]) for found in rates.values())  # The first round warms up.
        return (
            f"calls a second on one worker, medians of 3 interleaved rounds: Greenroom {ours:.0f}; "
            f"LiteLLM {theirs:.0f} ({ours / theirs:.1f} times); "
            f"LiteLLM without Redis {bare:.0f} ({ours / bare:.1f} times)"
        )

    async def killed(self):
        self._provider(latency_ms=2000)
        text = unique()
        owner = asyncio.create_task(self._ours.call(0, "plain", text))
        await asyncio.sleep(0.3)
        followers = asyncio.gather(*(self._ours.call(1, "plain", text) for _ in range(50)))
        await asyncio.sleep(0.2)
        self._ours.replicas[0].process.kill()
        began = time.monotonic()
        answered, _ = await followers, await owner
        bound = POLICIES[Stage.EVALUATION].takeover_seconds + 2
        return (
            f"{sum(answered)} of 50 followers answered {time.monotonic() - began:.1f} s after the kill "
            f"(takeover time and one call: {bound} s), with {self._primary.calls()} upstream calls"
        )


CASES = ("duplicates", "rate", "outage", "hang", "throughput", "killed")


async def main(arguments):
    async with AsyncExitStack() as stack:
        program = arguments.litellm or stack.enter_context(litellm_installed())
        stores = stack.enter_context(Stores()).settings("redis", "mongodb")
        primary, backup = stack.enter_context(ModelProcess()), stack.enter_context(ModelProcess())
        backup.cue(content=REPLY)
        settings = stores | Greenroom.settings(primary, backup)
        ours = Greenroom([await stack.enter_async_context(gateway_process(**settings)) for _ in range(2)])
        guarded = LiteLlm.config(primary, backup, stores["redis_url"], stores["namespace"])
        *urls, bare = stack.enter_context(litellm_proxies(program, guarded, guarded, LiteLlm.config(primary, backup)))
        session = await stack.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
        peers = LiteLlm("LiteLLM", session, urls), LiteLlm("LiteLLM without Redis", session, [bare])
        await Bench(session, primary, ours, *peers).run([case for case in CASES if case in arguments.only])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", nargs="+", choices=CASES, default=CASES)
    parser.add_argument("--litellm", help="an installed `litellm`; by default one is installed and thrown away")
    uvloop.run(main(parser.parse_args()))
