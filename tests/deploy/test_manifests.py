"""The manifests pass a real API server, and say only what the code accepts."""

import json
import re
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
import yaml

from greenroom_cli import configuration
from greenroom_cli.services import service_modules
from greenroom_common.server import LIVENESS
from tests.support.kubernetes import api_server
from tests.support.mesh import GREENROOM, ROOT
from tests.support.programs import program

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="kube-apiserver is built for Linux only")

NAME = "app.kubernetes.io/name"
OVERLAYS = ["trial", "production", "every-component"]
STORE_URLS = {"RedisStore(": "redis", "MongoStore": "mongodb", "WorkQueue(": "amqp"}


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    with api_server(tmp_path_factory.mktemp("kubernetes")) as run:
        # A dry run cannot create the namespace whose PodSecurity labels the rest is judged by.
        assert run("apply", "-n", "greenroom", "-f", ROOT / "deploy/k8s/base/namespace.yaml").returncode == 0
        yield run


@pytest.fixture(scope="module")
def rendered(tmp_path_factory):
    overlays = Path(shutil.copytree(ROOT / "deploy/k8s", tmp_path_factory.mktemp("copy") / "k8s")) / "overlays"
    everything = Path(shutil.copytree(overlays / "production", overlays / "every-component")) / "kustomization.yaml"
    everything.write_text(everything.read_text().replace("# - ../../components", "- ../../components"))
    assert sorted(path.name for path in overlays.iterdir()) == sorted(OVERLAYS)
    return {
        name: subprocess.check_output([program("kubectl"), "kustomize", overlays / name], text=True)
        for name in OVERLAYS
    }


def of_kind(text, kind):
    return {each["metadata"]["name"]: each for each in yaml.safe_load_all(text) if each["kind"] == kind}


def source_of(service):
    package = Path(import_module(f"greenroom_{service}").__file__).parent
    return "\n".join(path.read_text(encoding="utf-8") for path in package.rglob("*.py"))


def accepted_settings(service, variables, monkeypatch):
    """Fails if nothing reads a variable or the service refuses its value."""
    with monkeypatch.context() as patch:
        patch.setattr("os.environ", variables)
        kinds = {name: import_module(module).Settings for name, module in service_modules().items()}
        assert configuration.check(kinds.values()) == []
        settings = kinds[service]()
    source = source_of(service)
    for needed in ["service_secret", *(f"{store}_url" for use, store in STORE_URLS.items() if use in source)]:
        settings.require(needed)
    return settings


def dry_run(kubectl, text):
    return kubectl("apply", "--dry-run=server", "--warnings-as-errors", "-f", "-", input=text)


@pytest.mark.parametrize("overlay", OVERLAYS)
def test_the_api_server_admits_every_object_under_restricted_pod_security(kubectl, rendered, overlay):
    outcome = dry_run(kubectl, rendered[overlay])
    assert outcome.returncode == 0, outcome.stderr


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [("runAsNonRoot: true", "runAsNonRoot: false", "PodSecurity"), ("readinessProbe", "readyProbe", "unknown field")],
)
def test_the_api_server_would_refuse_a_mistake(kubectl, rendered, right, wrong, complaint):
    outcome = dry_run(kubectl, rendered["production"].replace(right, wrong))
    assert outcome.returncode != 0
    assert complaint in outcome.stderr


@pytest.mark.parametrize("overlay", OVERLAYS)
def test_each_service_is_given_a_command_ports_and_settings_that_it_accepts(rendered, overlay, monkeypatch, tmp_path):
    text = rendered[overlay]
    example = (ROOT / "deploy/k8s/overlays/production/secrets.env.example").read_text()
    secret = dict(line.split("=", 1) for line in example.splitlines())
    for kind in (
        "Deployment",
        "ServiceAccount",
        "Service",
        "PodDisruptionBudget",
        "HorizontalPodAutoscaler",
        "NetworkPolicy",
    ):
        assert of_kind(text, kind).keys() >= service_modules().keys()

    for name, deployment in of_kind(text, "Deployment").items():
        (container,) = deployment["spec"]["template"]["spec"]["containers"]
        variables = dict(of_kind(text, "ConfigMap")[container["envFrom"][0]["configMapRef"]["name"]]["data"])
        for each in container["env"]:
            variables[each["name"]] = each.get("value") or secret[each["valueFrom"]["secretKeyRef"]["key"]]
        if "GREENROOM_TLS_DIR" in variables:
            assert variables["GREENROOM_TLS_DIR"] in [mount["mountPath"] for mount in container["volumeMounts"]]
            variables["GREENROOM_TLS_DIR"] = str(tmp_path)
        settings = accepted_settings(name, variables, monkeypatch)

        assert container["args"] == ["serve", name]
        ports = {port["name"]: port["containerPort"] for port in container["ports"]}
        (served,) = of_kind(text, "Service")[name]["spec"]["ports"]
        assert ports == {served["targetPort"]: settings.port, "metrics": settings.metrics_port}
        assert served["port"] == settings.port
        if name == "gateway":
            (ingress,) = (each["spec"] for each in of_kind(text, "Ingress").values())
            assert settings.allowed_hosts == ingress["tls"][0]["hosts"] == [ingress["rules"][0]["host"]]
            assert variables["GREENROOM_PUBLIC_URL"] == f"https://{settings.allowed_hosts[0]}"
        else:
            assert of_kind(text, "Service")[name]["spec"]["clusterIP"] == "None"
            assert container["readinessProbe"]["grpc"] == {"port": settings.health_port}
            assert container["livenessProbe"]["grpc"] == {"port": settings.health_port, "service": LIVENESS}


def test_the_init_containers_command_exists(rendered):
    (init,) = of_kind(rendered["production"], "Deployment")["asr"]["spec"]["template"]["spec"]["initContainers"]
    assert subprocess.run([*GREENROOM, *init["args"], "--help"], capture_output=True).returncode == 0


def test_network_policies_name_exactly_the_callers_that_the_code_has(rendered):
    services = service_modules().keys()
    sources = {name: source_of(name) for name in services}
    policies = of_kind(rendered["trial"], "NetworkPolicy")

    def allowed(name):
        return set(policies[name]["spec"]["ingress"][0]["from"][0]["podSelector"]["matchExpressions"][0]["values"])

    for callee in services - {"gateway"}:
        # A peer is named in `channel(...)`, in `peer=`, or in a tuple of services to go through.
        naming = re.compile(rf'(channel\(|peer=|^[A-Z_]+ = \([^)]*)"{callee}"', re.MULTILINE)
        assert allowed(callee) == {name for name in services - {callee} if naming.search(sources[name])}, callee
    for use, store in zip(STORE_URLS, ("redis", "mongodb", "rabbitmq"), strict=True):
        assert allowed(store) == {name for name in services if use in sources[name]}, store


def test_compose_runs_every_service_with_accepted_settings_and_publishes_only_the_proxy(monkeypatch):
    variables = {"HOST": "interview.example.edu", "SERVICE_SECRET": "secret", "STORE_PASSWORD": "password"}
    command = [program("docker-compose"), "-f", ROOT / "deploy/compose/compose.yaml", "config", "--format=json"]
    containers = json.loads(subprocess.check_output(command, env=variables))["services"]

    for name in service_modules():
        assert containers[name]["command"] == ["serve", name]
        accepted_settings(name, containers[name]["environment"], monkeypatch)
    gateway = accepted_settings("gateway", containers["gateway"]["environment"], monkeypatch)
    assert containers["proxy"]["command"][-1] == f"gateway:{gateway.port}"
    assert [name for name, each in containers.items() if each.get("ports")] == ["proxy"]
