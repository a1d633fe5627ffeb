"""The fault drill in a short form, and proof that its checker can fail."""

import shutil
from pathlib import Path

import pytest

import greenroom_runtime
from tests.support.drill import drill_mesh, run_drill
from tests.support.drill.faults import Fault

QUICK_TO_NOTICE = {"redis_timeout_seconds": 1, "mongodb_timeout_seconds": 1.5, "amqp_timeout_seconds": 1.5}


async def drill(*episodes, **options):
    with drill_mesh(**QUICK_TO_NOTICE, lease_seconds=4) as mesh:
        return await run_drill(mesh, lambda _: episodes, candidates=12, seed=1, think_seconds=0.3, **options)


async def test_nothing_is_lost_or_doubled():
    outcome = await drill(
        [Fault("freeze", "mongodb", 3), Fault("flush", "redis")],
        [Fault("freeze", "redis", 2.5), Fault("kill", "gateway")],
        [Fault("kill", "mongodb"), Fault("kill", "runtime")],
        [Fault("rewind", "redis"), Fault("kill", "interview")],
        [Fault("freeze", "rabbitmq", 2), Fault("kill", "aigateway")],
    )

    assert outcome.violations == []
    assert len(outcome.ledger.acknowledged) > 60
    assert any(exchange.turned_away for exchange in outcome.ledger.exchanges)


@pytest.fixture
def mutate(tmp_path, monkeypatch):
    """Edits a copy of the runtime, which the mesh's processes then import instead."""
    copy = Path(shutil.copytree(Path(greenroom_runtime.__file__).parent, tmp_path / "greenroom_runtime"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    def replace(file, old, new):
        source = (copy / file).read_text(encoding="utf-8")
        assert old in source
        (copy / file).write_text(source.replace(old, new), encoding="utf-8")

    return replace


async def test_without_fencing_the_checker_finds_two_turns_acknowledged_for_one_place(mutate):
    mutate("lua/claim.lua", "if leased_to_another(state, token)", "if false")
    mutate("lua/seal.lua", "if fenced and", "if false and")

    outcome = await drill([Fault("freeze", "mongodb", 6)], stuck_seconds=20)

    assert any(violation.startswith(("displaced", "lost", "broken")) for violation in outcome.violations)


async def test_without_the_unique_key_the_checker_finds_a_doubled_turn(mutate):
    mutate("database.py", 'unique=True, name="one_turn_per_place"', "")

    outcome = await drill([Fault("freeze", "redis", 5)], stuck_seconds=20)

    assert any(violation.startswith("doubled") for violation in outcome.violations)
