"""The real `greenroom up`, in a temporary folder and on a free port.

    with LocalMesh(stores, model=True, replicas=2, settings={"rate_limits": False}, without=["asr"]) as mesh:
        user = mesh.user()                        # an httpx2.Client, with .id, .username, .password and .token
        user.post("/v1/interviews", json={})
        mesh.admin(), mesh.visitor()              # the owner, and nobody
        mesh.model.cue(status=503), mesh.model.calls("evaluation"), mesh.model.reset()
        mesh.kill("runtime"), mesh.wait_until_ready()
        with mesh.frozen("interview"): ...
        mesh.command("status", "--json")          # a finished subprocess
        Mesh(mesh.settings)                       # gRPC to its services; the settings also hold its stores' URLs

Pass no `stores` and it runs its own, which a test may then kill or freeze too.
"""

import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import grpc
import httpx2
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from greenroom.accounts.v1 import accounts_pb2, accounts_pb2_grpc
from greenroom_cli.configuration import Settings
from greenroom_cli.installation import settings_of
from greenroom_cli.local.folder import Folder
from greenroom_cli.local.ports import LOOPBACK, Ports
from greenroom_common import wire
from tests.support.scripted_replies.evaluation import material_of
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]
GREENROOM = [sys.executable, "-m", "greenroom_cli"]
PASSWORD = "correct horse battery"
# The first start downloads programs and models.
START_SECONDS = 900
_INHERITED = ("GREENROOM_CACHE_DIR", "GREENROOM_CONDA_CHANNEL")


def free_port():
    with Ports() as ports:
        return ports.pick()


def clean_environment():
    """Without the settings of whoever runs the tests, whose model key must never be spent on them."""
    return {
        name: value for name, value in os.environ.items() if not name.startswith("GREENROOM_") or name in _INHERITED
    }


class Client(httpx2.Client):
    def __init__(self, url, token=None, **identity):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        super().__init__(base_url=url, headers=headers, timeout=120, trust_env=False, verify=False)
        self.token = token
        vars(self).update(identity)


class ModelProcess:
    """The scripted model in a process of its own, with the methods of `ScriptedModel`."""

    def __init__(self, latency_ms=0):
        self.port = free_port()
        self.base_url = f"http://{LOOPBACK}:{self.port}/v1"
        self._arguments = ["--port", str(self.port), "--latency-ms", str(latency_ms)]

    def __enter__(self):
        command = [sys.executable, "-m", "tests.support.scripted_model", *self._arguments]
        self._process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE)
        self._control = Client(f"http://{LOOPBACK}:{self.port}")
        assert self._process.stdout.readline(), "the scripted model did not start"
        return self

    def __exit__(self, *_):
        self._control.close()
        self._process.kill()
        self._process.communicate()

    def calls(self, stage=None):
        counts = self._control.get("/calls").json()
        return counts["by_stage"].get(stage, 0) if stage else counts["total"]

    def last_material(self):
        return material_of(self._control.get("/last").json())

    def cue(self, **fields):
        self._control.post("/cue", json=fields).raise_for_status()

    def reset(self):
        self._control.post("/reset").raise_for_status()


class LocalMesh:
    def __init__(
        self,
        stores=None,
        *,
        model=False,
        model_latency_ms=0,
        replicas=1,
        settings=None,
        config="",
        without=(),
        cli=None,
    ):
        """`settings` become GREENROOM_* variables and `config` becomes greenroom.toml. `cli` is another `greenroom`."""
        self.model = ModelProcess(model_latency_ms) if model else None
        self.port = free_port()
        self.url = f"http://{LOOPBACK}:{self.port}"
        self.process = None
        self._variables = {"examiner": "off", **(stores.settings() if stores else {}), **(settings or {})}
        if self.model:
            scripted = dict.fromkeys(["llm_api_key", "llm_model", "llm_vision_model"], "scripted")
            self._variables = {"llm_base_url": self.model.base_url} | scripted | self._variables
        self._options = ["--port", str(self.port), "--replicas", str(replicas), *(f"--without={n}" for n in without)]
        self._config = config
        self._cli = cli or GREENROOM

    def __enter__(self):
        with ExitStack() as self._stack:
            scratch = Path(tempfile.mkdtemp(prefix="greenroom-mesh-")).resolve()
            self._stack.callback(shutil.rmtree, scratch, ignore_errors=True)
            # macOS's own data folder has a space in its path.
            self.data_dir, self._output = scratch / "data 数据", scratch / "output"
            self.data_dir.mkdir(mode=0o700)
            (self.data_dir / "greenroom.toml").write_text(self._config, encoding="utf-8")
            if self.model:
                self._stack.enter_context(self.model)
            self._stack.callback(self.stop)
            self.start()
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def start(self):
        """Returns once `up` has said that it is ready and RabbitMQ, which it need not wait for, is in use too."""
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*self._cli, "up", "--data-dir", self.data_dir, *self._options],
                env=self.environment,
                cwd=self._output.parent,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        began = time.monotonic()
        eventually(lambda: "is ready at" in self.output or self.process.poll() is not None, START_SECONDS, "up")
        assert self.process.poll() is None, self.output
        self.seconds_to_ready = time.monotonic() - began
        self.settings = settings_of(Folder(self.data_dir).running(), Settings(data_dir=self.data_dir))
        for each in self.processes("rabbitmq"):
            eventually(lambda address=each.address: _listening(address), 180, "RabbitMQ")
        for each in self.processes("compensator"):
            eventually(lambda address=each.address: _healthy(address), 180, "the compensator")

    def stop(self, number=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.process.send_signal(number)
            self.process.wait(120)

    @property
    def environment(self):
        variables = {
            f"GREENROOM_{name.upper()}": value if isinstance(value, str) else json.dumps(value)
            for name, value in self._variables.items()
        }
        return clean_environment() | variables

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8")

    def log(self, name):
        return (self.data_dir / "logs" / f"{name}.log").read_text(encoding="utf-8")

    def command(self, *arguments, **options):
        """Runs `greenroom ARGUMENTS` against this installation."""
        environment = clean_environment() | {"GREENROOM_DATA_DIR": str(self.data_dir)}
        options = {"env": environment, "capture_output": True, "text": True, "timeout": 240, **options}
        return subprocess.run([*self._cli, *map(str, arguments)], **options)

    def processes(self, name=None):
        """What `greenroom status` lists, each with .name, .pid, .address and .metrics_address."""
        return [each for each in Folder(self.data_dir).running().processes if each.listed and name in (None, each.name)]

    def pid(self, name, replica=0):
        return self.processes(name)[replica].pid

    def kill(self, name, replica=0, number=signal.SIGKILL):
        """Returns once the supervisor has started the successor, which may not be ready yet."""
        pid = self.pid(name, replica)
        os.kill(pid, number)
        eventually(lambda: self.pid(name, replica) != pid, what=f"{name} to be restarted")

    @contextmanager
    def frozen(self, name, replica=0):
        pid = self.pid(name, replica)
        os.kill(pid, signal.SIGSTOP)
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)

    def wait_until_ready(self, seconds=120):
        def ready():
            with suppress(httpx2.TransportError):
                return visitor.get("/readyz").is_success

        with Client(self.url) as visitor:
            eventually(ready, seconds, "/readyz")

    def metrics(self, name, replica=0):
        with Client(f"http://{self.processes(name)[replica].metrics_address}") as client:
            return client.get("/metrics").text

    def visitor(self, token=None, **identity):
        return self._stack.enter_context(Client(self.url, token, **identity))

    def user(self, username=None):
        credentials = {"username": username or f"user-{secrets.token_hex(5)}", "password": PASSWORD}
        with Client(self.url) as visitor:
            reply = visitor.post("/v1/accounts", json=credentials)
        assert reply.status_code == 201, reply.text
        return self.visitor(reply.json()["token"], id=reply.json()["account"]["id"], **credentials)

    def admin(self):
        target, secret = self.settings.addresses["accounts"], self.settings.service_secret.get_secret_value()
        with _channel(target) as channel:
            reply = accounts_pb2_grpc.OperatorServiceStub(channel).SignInOwner(
                accounts_pb2.SignInOwnerRequest(), timeout=60, metadata=[(wire.SECRET_HEADER, secret)]
            )
        return self.visitor(reply.token, id=reply.token.partition(".")[0])


def _listening(address):
    host, _, port = address.rpartition(":")
    with suppress(OSError), socket.create_connection((host, int(port)), 1):
        return True


def _channel(address):
    return grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)])


def _healthy(address):
    with _channel(address) as channel:
        reply = HealthStub(channel).Check(HealthCheckRequest(), timeout=60, wait_for_ready=True)
    return reply.status == HealthCheckResponse.SERVING
