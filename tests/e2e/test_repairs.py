import aio_pika

from greenroom.runtime.v1 import runtime_pb2
from greenroom_common.work_queue import Job
from tests.support.waiting import eventually


async def test_the_command_and_the_api_list_and_replay_dead_letters(mesh):
    admin = mesh.admin()
    eventually(lambda: admin.get("/v1/admin/repairs/backlog").is_success)
    repair = runtime_pb2.RepairTurnsRequest(interview_id="gone", turns=[{"mark": {"sequence": 2}}])
    dead = Job("letter", repair.SerializeToString(), "someone", queued_at=0, failures=4, cause="SEQUENCE_GAP: why")
    async with await aio_pika.connect(mesh.settings.require("amqp_url")) as connection:
        channel = await connection.channel()
        await channel.default_exchange.publish(dead.message(), f"{mesh.settings.namespace}.repairs.dead")

    (letter,) = eventually(lambda: admin.get("/v1/admin/repairs").json()["dead_letters"])
    assert (letter["interview_id"], letter["sequences"]) == ("gone", [2])
    assert "interview gone turns 2  SEQUENCE_GAP: why" in mesh.command("repairs", "list").stdout
    assert mesh.command("repairs", "replay", "no-such-id").returncode == 1

    assert mesh.command("repairs", "replay").stdout == "Queued again: 1.\n"
    assert eventually(lambda: admin.get("/v1/admin/repairs/backlog").json() == {"waiting": 0, "dead_letters": 0})
