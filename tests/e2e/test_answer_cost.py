"""What one warm answer costs, counted by the services' own metrics and by MongoDB's profiler."""

from collections import Counter

from prometheus_client.parser import text_string_to_metric_families
from pymongo import MongoClient

from tests.support.interviews import HALF, POOR, QUESTION, Sitting

# Counted apart: health and token checks, and what loops do by the clock.
ROUTINE = {
    "CheckToken",
    "GetBacklog",
    "ListAbandonedPreparations",
    "ListProvisionalTurns",
    "ListStages",
    "Expire",
    "Purge",
}


def counts(mesh, sample_name, label):
    found = Counter()
    for process in mesh.processes():
        if process.metrics_address:
            for family in text_string_to_metric_families(mesh.metrics(process.name)):
                found.update({each.labels[label]: each.value for each in family.samples if each.name == sample_name})
    return found


def test_a_warm_answer_with_a_follow_up_takes_four_rpcs_five_scripts_one_write_and_one_model_call(mesh):
    sitting = Sitting(mesh.user(), questions=[QUESTION] * 2)
    sitting.answer("1", POOR).raise_for_status()
    mesh.model.reset()
    counted = (("greenroom_rpc_seconds_count", "method"), ("greenroom_redis_scripts_total", "script"))
    before = [counts(mesh, *each) for each in counted]

    with MongoClient(mesh.settings.require("mongodb_url")) as client:
        database = client[mesh.settings.mongodb_database]
        database.command("profile", 2)
        reply = sitting.answer("1-F1", HALF).json()
        database.command("profile", 0)
        writes = [
            each["ns"].partition(".")[2] for each in database.system.profile.find({"op": {"$in": ["insert", "update"]}})
        ]

    rpcs, scripts = (counts(mesh, *each) - earlier for each, earlier in zip(counted, before, strict=True))
    assert reply["interview"]["question"]["number"] == "1-F2"
    assert {name: count for name, count in rpcs.items() if name not in ROUTINE} == dict.fromkeys(
        ["SubmitAnswer", "ClaimTurn", "Generate", "CommitTurn"], 1
    )
    assert sum(count for name, count in scripts.items() if not name.startswith("accounts.")) == 5, scripts
    # Snapshots and usage records follow a reply, so the first answer's may fall in this window.
    assert [name for name in writes if name not in ("runtime_interviews", "aigateway_usage")] == ["runtime_turns"]
    assert mesh.model.calls() == 1
