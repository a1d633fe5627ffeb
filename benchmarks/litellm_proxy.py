"""LiteLLM's Python proxy, the peer in benchmarks. It is installed apart from Greenroom and is never a dependency."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2

from tests.support.mesh import free_port
from tests.support.waiting import eventually

REQUIREMENT = "litellm[proxy]==1.108.*"
_MASTER_KEY = f"sk-{secrets.token_hex(32)}"
HEADERS = {"Authorization": f"Bearer {_MASTER_KEY}"}
"""Send these with every call: the proxy will not start without a key."""


@contextmanager
def litellm_installed():
    """Yields the program, in an environment that is then thrown away."""
    with tempfile.TemporaryDirectory(prefix="litellm-") as folder:
        subprocess.run(["uv", "venv", "--quiet", "--python", sys.executable, folder], check=True)
        subprocess.run(["uv", "pip", "install", "--quiet", "--python", folder, REQUIREMENT], check=True, cwd=folder)
        yield Path(folder) / "bin" / "litellm"


def deployment(name, base_url, **parameters):
    """An entry for `model_list`."""
    target = {"model": "openai/scripted", "api_base": base_url, "api_key": "scripted"}
    return {"model_name": name, "litellm_params": target | parameters}


@contextmanager
def litellm_proxies(program, *configs):
    """Starts one single-worker proxy for each configuration, all at once, and yields their chat URLs."""
    environment = os.environ | {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_LOG": "CRITICAL", "NO_PROXY": "*"}
    environment["LITELLM_MASTER_KEY"] = _MASTER_KEY
    processes = {}

    def ready(port):
        assert processes[port].poll() is None, (Path(folder) / f"{port}.log").read_text()
        with suppress(httpx2.TransportError):
            return httpx2.get(f"http://127.0.0.1:{port}/health/liveliness", trust_env=False).is_success

    with tempfile.TemporaryDirectory(prefix="litellm-run-") as folder:
        try:
            for config in configs:
                port = free_port()
                (Path(folder) / f"{port}.yaml").write_text(json.dumps(config))
                command = [program, "--config", f"{port}.yaml", "--host", "127.0.0.1", "--port", str(port)]
                with (Path(folder) / f"{port}.log").open("w") as log:
                    processes[port] = subprocess.Popen(
                        [*command, "--telemetry", "False"], cwd=folder, env=environment, stdout=log, stderr=log
                    )
            for port in processes:
                eventually(lambda port=port: ready(port), 300, "LiteLLM")
            yield [f"http://127.0.0.1:{port}/v1/chat/completions" for port in processes]
        finally:
            for process in processes.values():
                process.kill()
                process.wait()
