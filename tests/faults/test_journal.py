"""A write is acknowledged only after MongoDB's journal has it, shown by pausing the journal of a real server."""

import asyncio

from pymongo import AsyncMongoClient

from greenroom.runtime.v1 import runtime_pb2 as pb
from greenroom_common.settings import Settings
from greenroom_common.tasks import Background
from greenroom_runtime.archive import Archive
from greenroom_runtime.database import Database
from tests.support.clustered_stores import HOST, Servers
from tests.support.mesh import free_port


class Standalone(Servers):
    def set_up(self):
        port = free_port()
        options = ("--dbpath=.", f"--bind_ip={HOST}", f"--port={port}", "--nounixsocket")
        self.start(port, "mongod", *options, "--setParameter=enableTestCommands=1")
        self.url = f"mongodb://{HOST}:{port}"


async def test_a_turn_its_duplicate_and_the_barrier_after_a_read_all_wait_for_the_journal():
    turn = pb.Turn(mark={"turn_id": "turn", "sequence": 1})
    with Standalone() as server:
        settings = Settings(mongodb_url=server.url, mongodb_timeout_seconds=60)
        async with Database(settings) as database, AsyncMongoClient(server.url) as client, Background() as background:
            await database.wait_until_up()
            await database.interviews.insert_one({"_id": "interview"})
            await client.admin.command("configureFailPoint", "pauseJournalFlusherBeforeFlush", mode="alwaysOn")
            await asyncio.sleep(0.5)  # A flush that had begun ends.
            one, other = Archive(database, background), Archive(database, background)
            writes = [background.spawn(each.append("interview", "owner", [turn])) for each in (one, other)]
            writes.append(background.spawn(one.wait_until_durable("interview")))

            acknowledged, _ = await asyncio.wait(writes, timeout=1)
            await client.admin.command("configureFailPoint", "pauseJournalFlusherBeforeFlush", mode="off")

            assert not acknowledged
            assert await asyncio.gather(*writes) == [1, 1, None]
