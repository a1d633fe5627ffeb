"""Times starting, restarting and stopping a local installation, and signing in.

uv run python -m benchmarks.running [--starts 3]
"""

import argparse
import asyncio
import statistics
import time
from contextlib import contextmanager

import aiohttp
import psutil

from greenroom_gateway.settings import DEFAULT_LIMITS
from tests.support.mesh import PASSWORD, LocalMesh

STORE_NAMES = ("redis", "mongodb", "rabbitmq")
# High enough never to refuse, so that the limits' own cost is in the figures.
UNREACHED = {"per_minute": 10**9, "burst": 10**9}


@contextmanager
def timed(label):
    began = time.perf_counter()
    yield
    print(f"{label:<58}{time.perf_counter() - began:7.2f} s", flush=True)


def report_memory(mesh):
    def megabytes(pids):
        return sum(psutil.Process(pid).memory_full_info().uss for pid in pids) / 2**20

    stores = {each.pid for each in mesh.processes() if each.name in STORE_NAMES}
    services = {each.pid for each in mesh.processes()} - stores
    everything = {mesh.process.pid, *(child.pid for child in psutil.Process(mesh.process.pid).children(recursive=True))}
    print(
        f"idle private memory: services {megabytes(services):.0f} MB, stores {megabytes(stores):.0f} MB, "
        f"supervisor and helpers {megabytes(everything - services - stores):.0f} MB"
    )


async def rate(url, method, path, count, clients=8, **options):
    async def client(session, times):
        for _ in range(times):
            async with session.request(method, path, **options) as reply:
                reply.raise_for_status()
                await reply.read()

    async with aiohttp.ClientSession(url) as session:
        began = time.perf_counter()
        await asyncio.gather(*(client(session, count // clients) for _ in range(clients)))
        return count / (time.perf_counter() - began)


def time_accounts(mesh):
    user, other = mesh.user(), mesh.user()
    token = {"Authorization": f"Bearer {user.token}"}
    sign_in = {"json": {"username": other.username, "password": PASSWORD}}
    for label, *request, options in (
        ("no sign-in, no limit (GET /healthz)", "GET", "/healthz", 4000, {}),
        ("a rate limit (GET /v1/registration)", "GET", "/v1/registration", 4000, {}),
        ("token, limit, RPC and a read (GET /v1/account)", "GET", "/v1/account", 2000, {"headers": token}),
        ("signing in", "POST", "/v1/tokens", 240, sign_in),
        ("signing in, 80 at once", "POST", "/v1/tokens", 240, sign_in | {"clients": 80}),
    ):
        print(f"{label:<58}{asyncio.run(rate(mesh.url, *request, **options)):7.0f} /s", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--starts", type=int, default=3)
    arguments = parser.parse_args()

    with LocalMesh(model=True, settings={"limits": dict.fromkeys(DEFAULT_LIMITS, UNREACHED)}) as mesh:
        print(f"{'up, in a new data folder':<58}{mesh.seconds_to_ready:7.2f} s")
        time.sleep(3)
        report_memory(mesh)
        time_accounts(mesh)
        for name in ("interview", "gateway"):
            with timed(f"from killing {name} to /readyz"):
                mesh.kill(name)
                mesh.wait_until_ready()
        starts = []
        for _ in range(arguments.starts):
            with timed("stopping"):
                mesh.stop()
            mesh.start()
            starts.append(mesh.seconds_to_ready)
        print(f"{'up, in the same folder (median)':<58}{statistics.median(starts):7.2f} s, worst {max(starts):.2f} s")


if __name__ == "__main__":
    main()
