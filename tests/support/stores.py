"""Real Redis, MongoDB and RabbitMQ from the product's own launcher, each started when it is first asked for.

    settings = Settings(**stores.settings("redis", "mongodb"))  # a namespace and database that nothing else uses

GREENROOM_TEST_REDIS_URL, GREENROOM_TEST_MONGODB_URL and GREENROOM_TEST_AMQP_URL name servers to use instead. Only
the namespaces and databases made here are touched on them, and those are removed afterwards.
"""

import asyncio
import os
import secrets
import shutil
import tempfile
import threading
from contextlib import AsyncExitStack
from pathlib import Path

from pymongo import MongoClient

from greenroom_cli.backups.queues import delete_queues
from greenroom_cli.configuration import Settings
from greenroom_cli.local import programs
from greenroom_cli.local.launch import unless_failing
from greenroom_cli.local.ports import Ports
from greenroom_cli.local.stores import STORES, Site
from greenroom_cli.local.supervisor import Supervisor
from greenroom_common.redis_store import RedisStore

SERVICE_SECRET = "a secret for tests"


class Stores:
    def __init__(self):
        self._urls = {name: os.environ.get(f"GREENROOM_TEST_{key.upper()}") for name, (key, _) in STORES.items()}
        self._borrowed = {name for name, url in self._urls.items() if url}
        self._namespaces = []

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="greenroom-stores-"))
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._stack = AsyncExitStack()
        self._ports = self._stack.enter_context(Ports())
        self._supervisor = self._run(self._stack.enter_async_context(Supervisor()))
        return self

    def __exit__(self, *_):
        try:
            self._run(self._remove_namespaces())
        finally:
            self._run(self._stack.aclose())
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()
            shutil.rmtree(self._folder)

    def settings(self, *names):
        """Arguments for any service's Settings. `names` are "redis", "mongodb" or "rabbitmq"; by default, all."""
        names = names or tuple(STORES)
        if missing := [name for name in names if not self._urls[name]]:
            defaults = Settings()
            self._run(self._start(missing, programs.install(defaults.cache_dir, defaults.conda_channel)))
        namespace = f"test-{secrets.token_hex(6)}"
        self._namespaces.append((namespace, self._borrowed.intersection(names)))
        urls = {STORES[name][0]: self._urls[name] for name in names}
        return {**urls, "namespace": namespace, "mongodb_database": namespace, "service_secret": SERVICE_SECRET}

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _start(self, names, prefix):
        started = {}
        for name in names:
            site = Site(prefix, self._folder / name, self._folder / "logs", secrets.token_hex(16), self._ports)
            started[name] = STORES[name][1](site)
            for child in started[name].children:
                self._supervisor.start(child)
        for name, store in started.items():
            await asyncio.wait_for(unless_failing(self._supervisor, store.ready()), 180)
            self._urls[name] = store.url

    async def _remove_namespaces(self):
        def using(name):
            return [namespace for namespace, names in self._namespaces if name in names]

        if namespaces := using("mongodb"):
            with MongoClient(self._urls["mongodb"]) as client:
                for namespace in namespaces:
                    client.drop_database(namespace)
        if namespaces := set(using("redis")):
            async with RedisStore(Settings(redis_url=self._urls["redis"])).client as client:
                async for key in client.scan_iter("test-*", count=5000):
                    if key.partition(b":")[0].decode() in namespaces:
                        await client.unlink(key)
        if namespaces := using("rabbitmq"):
            await delete_queues(self._urls["rabbitmq"], *namespaces)
