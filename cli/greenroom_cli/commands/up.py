"""Start the stores and every service, and keep them running until Ctrl-C."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from typing import Annotated

import psutil
import typer

from greenroom_cli import examiner, preflight
from greenroom_cli.configuration import ConfigFile, DataDir, Settings, configure
from greenroom_cli.failure import CommandError
from greenroom_cli.installation import settings_of
from greenroom_cli.local.folder import Folder
from greenroom_cli.local.launch import launched, say, unless_failing
from greenroom_cli.local.plan import Plan, make_plan
from greenroom_cli.local.ports import Ports
from greenroom_cli.local.readiness import wait_until_ready
from greenroom_cli.local.rewriting import Rewriter
from greenroom_cli.local.supervisor import Supervisor
from greenroom_cli.owner import owner_link
from greenroom_cli.services import service_modules
from greenroom_common.errors import Unavailable
from greenroom_common.tasks import Background

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def up(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="The app's port.", show_default="8000")] = None,
    data_dir: DataDir = None,
    config: ConfigFile = None,
    replicas: Annotated[
        int | None, typer.Option(min=1, max=32, help="Copies of interview, runtime and aigateway.", show_default="1")
    ] = None,
    host: Annotated[
        str | None, typer.Option(help="The app's address. All else stays on loopback.", show_default="127.0.0.1")
    ] = None,
    without: Annotated[list[str] | None, typer.Option(help="Leave out a service, such as asr. Repeatable.")] = None,
) -> None:
    settings = configure(data_dir, config, port=port, replicas=replicas, host=host)
    known = service_modules()
    if unknown := set(without or ()) - set(known):
        raise CommandError(f"There is no service {min(unknown)!r}. The services are {', '.join(known)}.")
    folder = Folder(settings.data_dir)
    with folder.locked() as lock, Ports() as ports:
        plan = make_plan(settings, ports, [name for name in known if name not in (without or ())])
        asyncio.run(_run(plan, settings, folder, lock))
    say("Greenroom has stopped.")


async def _run(plan: Plan, settings: Settings, folder: Folder, lock: int) -> None:
    uv_pid = _uv_pid()
    say(f"Starting Greenroom. Its data is in {folder.path}")
    async with launched(plan, folder, lock) as supervisor:
        working = asyncio.create_task(_start_and_tend(plan, settings_of(plan.run, settings), supervisor))
        asked_at: list[float] = []

        def stop() -> None:
            asked_at.append(time.monotonic())
            if len(asked_at) == 1:
                say("Stopping. Press Ctrl-C again to stop without waiting.")
                working.cancel()
            elif asked_at[-1] - asked_at[0] > 0.5:  # A launcher such as uv may pass on the terminal's own signal.
                supervisor.kill_all()

        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup is respected
                asyncio.get_running_loop().add_signal_handler(number, stop)
        while not (await asyncio.wait([working], timeout=0.5))[0]:
            # `uv run` is what people see and kill, and it cannot pass SIGKILL on.
            if uv_pid and os.getppid() != uv_pid and not asked_at:
                stop()
        with suppress(asyncio.CancelledError):
            await working


def _uv_pid() -> int | None:
    with suppress(psutil.Error):
        if psutil.Process(os.getppid()).name() in ("uv", "uvx"):
            return os.getppid()
    return None


async def _start_and_tend(plan: Plan, settings: Settings, supervisor: Supervisor) -> None:
    began = time.monotonic()
    names = list(dict.fromkeys(child.name for child in plan.services))
    checker = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", preflight.__name__, *names),
        env=plan.services[0].environment if plan.services else None,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        process_group=0,
    )
    supervisor.adopt(checker)
    assert checker.stdout
    if (verdict := await checker.stdout.read()) != preflight.PASSED:
        raise CommandError(verdict.decode() or "The settings could not be checked; the cause is above.")
    # Services wait for their stores themselves, but MongoDB's driver rests for 10 s after a refused sign-in.
    for store in plan.stores:
        if store.set_up:
            await unless_failing(supervisor, store.ready())
    rewriters = [Rewriter(settings, store, supervisor) for store in plan.stores if store.site.folder.name == "mongodb"]
    for rewriter in rewriters:
        await rewriter.rewrite_if_due()
    for child in plan.services:
        supervisor.start(child)
    await unless_failing(supervisor, wait_until_ready(plan, settings))

    lines = [f"Greenroom is ready at {settings.gateway_url} ({time.monotonic() - began:.0f} s). Ctrl-C stops it."]
    with suppress(Unavailable):
        if "accounts" in names and (link := await owner_link(settings, only_if_unclaimed=True)):
            lines.append(f"Open this one-time link to sign in as the owner and choose a model:\n  {link}")
    print(*lines, sep="\n", flush=True)
    async with Background() as background:
        if "examiner" in names:
            background.spawn(examiner.narrate(settings, say))
        await supervisor.wait(checker)
        while True:
            supervisor.trim_logs()
            await asyncio.sleep(min(30, 3600 * settings.rewrite_within_hours))
            for rewriter in rewriters:
                await rewriter.rewrite_if_due()
