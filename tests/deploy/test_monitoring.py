import json
import re
import shutil
import subprocess

import pytest
import yaml

from tests.support.mesh import ROOT

ALERTS = ROOT / "deploy/monitoring/alerts.yaml"
RULES = yaml.safe_load(ALERTS.read_text())["groups"][0]["rules"]
PANELS = json.loads((ROOT / "deploy/monitoring/dashboard.json").read_text())["panels"]
QUERIES = [target["expr"] for panel in PANELS for target in panel["targets"]]


@pytest.mark.skipif(not shutil.which("promtool"), reason="promtool is not on PATH; .ci/run takes Debian's")
def test_promtool_accepts_the_alerts_and_the_dashboards_queries(tmp_path):
    rules = [{"record": f"panel{number}", "expr": query} for number, query in enumerate(QUERIES)]
    (tmp_path / "panels.yaml").write_text(yaml.safe_dump({"groups": [{"name": "panels", "rules": rules}]}))

    checked = subprocess.check_output(["promtool", "check", "rules", ALERTS, tmp_path / "panels.yaml"], text=True)

    assert checked.count("SUCCESS") == 2


def test_every_metric_that_they_name_is_served(mesh):
    pages = [mesh.metrics(each.name) for each in mesh.processes() if each.metrics_address]
    served = {name.removesuffix("_total") for page in pages for name in re.findall(r"# TYPE (\w+)", page)}
    named = re.findall(r"greenroom_\w+", " ".join([*QUERIES, *(rule["expr"] for rule in RULES)]))

    assert {re.sub(r"_(total|count|bucket)$", "", name) for name in named} <= served


def test_the_manual_says_what_to_do_for_every_alert():
    manual = (ROOT / "docs/operations.md").read_text(encoding="utf-8")

    assert set(re.findall(r"`(Greenroom[A-Z]\w+)`", manual)) == {rule["alert"] for rule in RULES}
