import asyncio
import socket
import subprocess
import threading

import pytest

from greenroom_cli.failure import CommandError
from greenroom_cli.local import programs, supervisor
from greenroom_cli.local.folder import Folder, Process, Run, started_at
from greenroom_cli.local.launch import unless_failing
from greenroom_cli.local.ports import LOOPBACK, Ports
from greenroom_cli.local.supervisor import Child, Supervisor
from tests.support.waiting import eventually


def shell(tmp_path, script):
    return Child("worker", "", ["/bin/sh", "-c", script], {"PATH": "/bin:/usr/bin"}, tmp_path / "worker.log", 0)


async def test_a_child_that_keeps_crashing_ends_start_up_with_its_log(tmp_path):
    async with Supervisor() as running:
        running.start(shell(tmp_path, "echo no such model; exit 3"))

        with pytest.raises(CommandError, match=r"(?s)worker cannot start.*no such model"):
            await unless_failing(running, asyncio.Event().wait())


async def test_a_child_that_ignores_sigterm_is_ended_with_its_own_children(tmp_path, monkeypatch):
    monkeypatch.setattr(supervisor, "STOP_GRACE_SECONDS", 0.1)
    child = shell(tmp_path, "trap '' TERM; sleep 600 & echo $!; wait")
    async with Supervisor() as running:
        running.start(child)
        grandchild = int(await asyncio.to_thread(eventually, lambda: child.pid and child.log.read_text()))

    assert eventually(lambda: not started_at(child.pid) and not started_at(grandchild))


def test_a_new_run_ends_leftovers_but_not_a_stranger_with_a_reused_pid(tmp_path):
    leftover, stranger = (subprocess.Popen(["sleep", "600"], start_new_session=True) for _ in range(2))
    records = [
        Process(name="redis", pid=leftover.pid, address="", started_at=started_at(leftover.pid)),
        Process(name="runtime", pid=stranger.pid, address="", started_at=started_at(stranger.pid) - 3600),
    ]
    folder = Folder(tmp_path)
    folder.record(Run(gateway_url="", environment={}, processes=records))
    threading.Thread(target=leftover.wait).start()

    try:
        assert folder.running() is None
        with folder.locked():
            assert (leftover.wait(30), stranger.poll()) == (-15, None)
    finally:
        stranger.kill()
        stranger.wait()


def test_a_port_is_refused_while_a_program_or_another_installation_has_it():
    with Ports() as first, Ports() as second, socket.create_server((LOOPBACK, 0)) as program:
        for port in (first.pick(), program.getsockname()[1]):
            with pytest.raises(CommandError, match=f"Port {port} is in use.*--port"):
                second.claim(LOOPBACK, port)


def test_a_channel_with_no_build_for_this_platform_says_what_to_do(tmp_path):
    (tmp_path / "mirror/noarch").mkdir(parents=True)
    (tmp_path / "mirror/noarch/repodata.json").write_text('{"packages": {}}')

    with pytest.raises(CommandError, match=r"has no build of redis-server.*GREENROOM_REDIS_URL"):
        programs.install(tmp_path / "cache", (tmp_path / "mirror").as_uri())

    assert not programs.installed(tmp_path / "cache")
