"""Stores as production runs them, on loopback: a MongoDB replica set, Redis with Sentinel, and Redis Cluster.

python -m tests.support.clustered_stores COMMAND...    # runs it with the tests' Redis as a cluster
"""

import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from pymongo import MongoClient
from pymongo.errors import PyMongoError
from redis import Redis
from redis.exceptions import RedisError

from greenroom_cli.configuration import Settings
from greenroom_cli.local import programs
from tests.support.mesh import free_port
from tests.support.waiting import eventually

HOST = "127.0.0.1"


class Servers(ExitStack):
    def __enter__(self):
        settings = Settings()
        self.bin = programs.install(settings.cache_dir, settings.conda_channel) / "bin"
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="greenroom-cluster-")))
        self.password = secrets.token_hex(16)
        self.commands, self.processes = {}, {}
        try:
            self.set_up()
        except BaseException:
            self.close()
            raise
        return self

    def start(self, port, *command):
        """Without a command, starts that port's server again."""
        home = self.folder / str(port)
        home.mkdir(exist_ok=True)
        name, *arguments = self.commands.setdefault(port, command)
        self.processes[port] = process = subprocess.Popen(
            [self.bin / name, *arguments], cwd=home, stdout=subprocess.DEVNULL
        )
        self.enter_context(process)
        self.callback(process.kill)

    def kill(self, port):
        self.processes[port].kill()
        self.processes[port].wait()

    def start_redis(self, *lines, sentinel=False):
        port = free_port()
        config = self.folder / f"{port}.conf"
        config.write_text(
            "\n".join([f"bind {HOST}", f"port {port}", f"requirepass {self.password}", 'save ""', *lines])
        )
        self.start(port, "redis-server", config, *(["--sentinel"] if sentinel else []))
        eventually(lambda: self.ask(port, "PING"))
        return port

    def ask(self, port, *command):
        with (
            suppress(RedisError),
            Redis(HOST, port, password=self.password, decode_responses=True, protocol=2) as client,
        ):
            return client.execute_command(*command)


class ReplicaSet(Servers):
    def set_up(self):
        ports = [free_port() for _ in range(3)]
        for port in ports:
            self.start(
                port,
                *("mongod", "--replSet=rs", "--dbpath=.", f"--bind_ip={HOST}", f"--port={port}", "--nounixsocket"),
                *("--wiredTigerCacheSizeGB=0.25", "--quiet", "--setParameter=diagnosticDataCollectionEnabled=false"),
            )
        for port in ports:
            with MongoClient(HOST, port, directConnection=True, serverSelectionTimeoutMS=120_000) as member:
                member.admin.command("ping")
        members = [{"_id": number, "host": f"{HOST}:{port}"} for number, port in enumerate(ports)]
        with MongoClient(HOST, ports[0], directConnection=True) as first:
            first.admin.command("replSetInitiate", {"_id": "rs", "members": members})
        self.url = f"mongodb://{','.join(member['host'] for member in members)}/?replicaSet=rs"
        self.client = self.enter_context(MongoClient(self.url))
        self.wait_until_whole()

    def wait_until_whole(self):
        def whole():
            with suppress(PyMongoError):
                states = sorted(each["stateStr"] for each in self.client.admin.command("replSetGetStatus")["members"])
                return states == ["PRIMARY", "SECONDARY", "SECONDARY"]

        eventually(whole, 180, "the replica set")

    def step_down(self):
        self.client.admin.command("replSetStepDown", 5, secondaryCatchUpPeriodSecs=4, force=True)
        self.wait_until_whole()

    def kill_primary(self):
        """The old primary returns only after the election, with writes that may have to be rolled back."""
        port = int(self.client.admin.command("hello")["primary"].rpartition(":")[2])
        self.kill(port)
        eventually(lambda: self.client.primary not in (None, (HOST, port)), 120, "an election")
        self.start(port)
        self.wait_until_whole()


class SentinelGroup(Servers):
    def set_up(self):
        auth = f"masterauth {self.password}"
        master = self.start_redis(auth, "repl-diskless-sync-delay 0")
        self.servers = [master, self.start_redis(auth, "repl-diskless-sync-delay 0", f"replicaof {HOST} {master}")]
        watch = [f"sentinel monitor group {HOST} {master} 2", f"sentinel auth-pass group {self.password}"]
        watch += ["sentinel down-after-milliseconds group 2000", "sentinel failover-timeout group 5000"]
        self.sentinels = [self.start_redis(*watch, sentinel=True) for _ in range(3)]
        self.url = f"redis+sentinel://:{self.password}@{','.join(f'{HOST}:{port}' for port in self.sentinels)}/group"
        self.wait_until_whole()

    def master(self):
        return int(self.ask(self.sentinels[0], "SENTINEL", "GET-MASTER-ADDR-BY-NAME", "group")[1])

    def wait_until_whole(self):
        def whole():
            links = [(self.ask(port, "INFO", "replication") or {}).get("master_link_status") for port in self.servers]
            views = [self.ask(port, "INFO", "sentinel")["master0"] for port in self.sentinels]
            return "up" in links and all((v["status"], v["slaves"], v["sentinels"]) == ("ok", 1, 3) for v in views)

        eventually(whole, 120, "Sentinel")

    def fail_over(self):
        """For a while both servers take writes, and the old master's are then thrown away."""
        old = self.master()
        eventually(lambda: self.ask(self.sentinels[0], "SENTINEL", "FAILOVER", "group"))
        eventually(lambda: self.master() != old and self.ask(old, "INFO", "replication")["role"] == "slave", 120)
        self.wait_until_whole()

    def kill_master(self):
        old = self.master()
        self.kill(old)
        eventually(lambda: self.master() != old, 120, "a failover")
        self.start(old)
        self.wait_until_whole()


class RedisCluster(Servers):
    def set_up(self):
        ports = [self.start_redis("cluster-enabled yes", f"cluster-port {free_port()}") for _ in range(3)]
        create = [self.bin / "redis-cli", "--cluster", "create", *(f"{HOST}:{port}" for port in ports), "--cluster-yes"]
        subprocess.run(create, env={"REDISCLI_AUTH": self.password}, check=True, capture_output=True)
        eventually(lambda: all("cluster_state:ok" in self.ask(port, "CLUSTER", "INFO") for port in ports))
        self.url = f"redis+cluster://:{self.password}@{HOST}:{ports[0]}"


if __name__ == "__main__":
    with RedisCluster() as cluster:
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | {"GREENROOM_TEST_REDIS_URL": cluster.url}).returncode)
