"""Which processes make up a local installation, and what each is told."""

import json
import os
import sys
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from greenroom_cli.configuration import Settings
from greenroom_cli.local import programs
from greenroom_cli.local.folder import Folder, Run
from greenroom_cli.local.keys import key_file
from greenroom_cli.local.ports import LOOPBACK, Ports
from greenroom_cli.local.stores import STORES, Site, Store
from greenroom_cli.local.supervisor import Child
from greenroom_cli.services import service_modules

REPLICATED = {"interview", "runtime", "aigateway"}
# The edge stops first and the services that others call stop last.
_STOP_ORDER = {"gateway": 0, "runtime": 2, "aigateway": 2, "examiner": 2}
_DRAIN_SECONDS = 5


@dataclass(frozen=True)
class Plan:
    stores: list[Store]
    services: list[Child]
    run: Run


def make_plan(settings: Settings, ports: Ports, services: Collection[str], stores: Collection[str] = STORES) -> Plan:
    """A store is left out if the settings name a server for it."""
    services = [name for name in services if name != "examiner" or settings.examiner]
    folder = Folder(settings.data_dir)
    secrets = folder.secrets()
    if "gateway" in services:
        ports.claim(settings.host, settings.port)
    common = {
        "DATA_DIR": str(settings.data_dir),
        "CACHE_DIR": str(settings.cache_dir),
        "SERVICE_SECRET": settings.service_secret.get_secret_value() or secrets.service,
        "MONGODB_DATABASE": settings.mongodb_database,
        "NAMESPACE": settings.namespace,
    }
    if "examiner" not in services and "examiner" not in settings.addresses:
        common["EXAMINER"] = "off"
    if keys := key_file(settings):
        common["ENCRYPTION_KEY_FILE"] = str(keys.resolve())
    local_stores = []
    for name, (setting, prepare) in STORES.items():
        url = getattr(settings, setting).get_secret_value()
        if not url and name in stores:
            prefix = programs.install(settings.cache_dir, settings.conda_channel)
            local_stores.append(prepare(Site(prefix, folder.path / name, folder.logs, getattr(secrets, name), ports)))
            url = local_stores[-1].url
        # A service that runs without a store is given a port on which nothing will ever answer.
        common[setting.upper()] = url or f"{setting.removesuffix('_url')}://{LOOPBACK}:{ports.pick()}"

    listeners = {
        name: [(LOOPBACK, ports.pick()) for _ in range(settings.replicas if name in REPLICATED else 1)]
        for name in services
        if name != "gateway"
    }
    addresses = {name: ",".join(_address(*each) for each in replicas) for name, replicas in listeners.items()}
    # Likewise for a service that is left out, whose bare name would otherwise be looked up in DNS.
    absent = {name: _address(LOOPBACK, ports.pick()) for name in service_modules() if name not in services}
    common["ADDRESSES"] = json.dumps(absent | settings.addresses | addresses)
    if "gateway" in services:
        listeners["gateway"] = [(settings.host, settings.port)]
    if "drain_seconds" not in settings.model_fields_set:
        common["DRAIN_SECONDS"] = str(_DRAIN_SECONDS)
    shared = {f"GREENROOM_{name}": value for name, value in common.items()}

    children = [
        Child(
            name,
            _address(host, port),
            [sys.executable, "-P", "-m", "greenroom_cli", "serve", name],
            {
                **_inherited_environment(settings),
                **shared,
                "GREENROOM_HOST": host,
                "GREENROOM_PORT": str(port),
                # Metrics share their service's address, and have no password.
                "GREENROOM_METRICS_PORT": str(ports.pick() if host == LOOPBACK else 0),
                "GREENROOM_REPLICAS": str(len(replicas)),
                "OPENBLAS_NUM_THREADS": "1",
            },
            folder.logs / (f"{name}.log" if number == 1 else f"{name}-{number}.log"),
            _STOP_ORDER.get(name, 1),
        )
        for name, replicas in listeners.items()
        for number, (host, port) in enumerate(replicas, 1)
    ]
    reachable_host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(settings.host, settings.host)
    return Plan(
        local_stores, children, Run(gateway_url=f"http://{_address(reachable_host, settings.port)}", environment=shared)
    )


def _inherited_environment(settings: Settings) -> dict[str, str]:
    """Where Python may not keep bytecode beside the source, each child would compile every library at every start."""
    environment = dict(os.environ)
    if environment.pop("PYTHONDONTWRITEBYTECODE", None) or not os.access(Path(__file__).parent, os.W_OK):
        environment.setdefault("PYTHONPYCACHEPREFIX", str(settings.cache_dir / "bytecode"))
    return environment


def _address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
