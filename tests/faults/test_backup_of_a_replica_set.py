import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from unittest.mock import AsyncMock

from greenroom_cli.backups.restoring import restore
from greenroom_cli.backups.saving import save
from greenroom_cli.configuration import Settings
from greenroom_common.sealing import Keyring
from tests.support.clustered_stores import ReplicaSet
from tests.support.waiting import eventually


def write_pairs(database, stop):
    for number in count():
        if stop.is_set():
            return
        database.a_first.insert_one({"number": number})
        database.z_second.insert_one({"number": number})


async def test_a_replica_set_is_saved_at_one_instant_while_writes_go_on(stores, tmp_path):
    with ReplicaSet() as replicas, ThreadPoolExecutor(1) as pool:
        live, stop = replicas.client.live, threading.Event()
        # Copying this takes long enough for later pairs to be written between the other two.
        live.m_between.insert_many({"padding": "x" * 1000} for _ in range(20_000))
        live.z_second.create_index("number", unique=True)
        writer = pool.submit(write_pairs, live, stop)
        try:
            eventually(lambda: live.z_second.count_documents({}) > 5)
            manifest = save(
                Settings(mongodb_url=replicas.url, mongodb_database="live"), tmp_path / "backup.zip", Keyring("key")
            )
        finally:
            stop.set()
        writer.result()

        target = Settings(**stores.settings("redis") | {"mongodb_url": replicas.url, "mongodb_database": "restored"})
        await restore(target, tmp_path / "backup.zip", manifest, AsyncMock(), replace=False)

        restored = replicas.client.restored
        first, second = (restored[name].count_documents({}) for name in ("a_first", "z_second"))
        assert 0 < second <= first <= second + 1 < live.z_second.count_documents({})
        assert restored.m_between.count_documents({}) == 20_000
        assert restored.z_second.index_information()["number_1"]["unique"]
