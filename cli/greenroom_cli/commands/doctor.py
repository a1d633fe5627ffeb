"""Check the settings, stores, services and model, and say what to change."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import typer

from greenroom_cli import checkup, preflight
from greenroom_cli.checkup import Finding
from greenroom_cli.configuration import ConfigFile, DataDir, Settings, configure, load
from greenroom_cli.failure import CommandError
from greenroom_cli.installation import settings_of
from greenroom_cli.local import programs
from greenroom_cli.local.folder import Folder
from greenroom_cli.local.scratch import running_alone
from greenroom_cli.local.stores import STORES, listening
from greenroom_cli.services import service_modules
from greenroom_common.mesh import Mesh
from greenroom_common.text.controls import printable

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def doctor(data_dir: DataDir = None, config: ConfigFile = None) -> None:
    logging.disable()  # The stores' clients log failed connections, which are findings here.
    if not asyncio.run(_report(_examine(data_dir, config))):
        raise typer.Exit(1)


async def _report(findings: AsyncIterator[Finding]) -> bool:
    failures = 0
    async for finding in findings:
        failures += not finding.ok
        mark = typer.style("ok  ", fg="green") if finding.ok else typer.style("FAIL", fg="red", bold=True)
        typer.echo(f"{mark}  {finding.subject:<22} {printable(finding.detail)}")
    typer.echo(f"\n{failures} to put right." if failures else "\nAll is well.")
    return not failures


async def _examine(data_dir: Path | None, config: Path | None) -> AsyncIterator[Finding]:
    try:
        settings = configure(data_dir, config)
        examiner = preflight.checked_services()["examiner"]
    except CommandError as error:
        yield Finding("settings", False, str(error))
        return
    yield Finding("settings", True, os.environ.get("GREENROOM_CONFIG", "no file; defaults and GREENROOM_* variables"))

    if run := Folder(settings.data_dir).running():
        settings, names = settings_of(run, settings), {process.name for process in run.processes}
    elif data_dir is None and settings.service_secret.get_secret_value():
        names = set(service_modules())
    else:
        names = set()
        yield Finding("greenroom", True, "not running, so this checks what `greenroom up` would use")
        yield checkup.check_port(settings)
    if run or not names:
        yield checkup.check_disk(settings)
    for finding in await asyncio.gather(*(checkup.check_store(name, settings, local=name in names) for name in STORES)):
        yield finding

    if not names:
        outlook = examiner.outlook(load(examiner.Settings, cache_dir=settings.cache_dir))
        yield Finding("examiner", True, outlook)
        async for finding in _check_models_alone(settings):
            yield finding
        return
    async with Mesh(settings) as mesh:
        services = [name for name in service_modules() if name in names and name not in ("gateway", "examiner")]
        for finding in await asyncio.gather(*(checkup.check_service(name, mesh) for name in services)):
            yield finding
        if "gateway" in names:
            yield await _check_gateway(settings)
        yield await checkup.check_examiner(mesh)
        async for finding in checkup.check_models(mesh):
            yield finding


async def _check_gateway(settings: Settings) -> Finding:
    url = urlsplit(settings.gateway_url)
    try:
        await asyncio.wait_for(listening(url.port or (443 if url.scheme == "https" else 80), url.hostname or ""), 3)
    except TimeoutError:
        return Finding("gateway", False, f"does not answer at {settings.gateway_url}. Read its log.")
    return Finding("gateway", True, settings.gateway_url)


async def _check_models_alone(settings: Settings) -> AsyncIterator[Finding]:
    """Runs the AI gateway for the moment, with the local MongoDB if there is one, since providers are saved there."""
    saved = (settings.data_dir / "mongodb").exists() and programs.installed(settings.cache_dir)
    with TemporaryDirectory() as scratch:
        if not saved:
            settings = settings.model_copy(update={"data_dir": Path(scratch)})
        alone = running_alone(settings, stores=["mongodb"] if saved else [], services=["aigateway"])
        try:
            async with alone as reachable, Mesh(reachable) as mesh:
                findings = [finding async for finding in checkup.check_models(mesh)]
        except CommandError as error:
            findings = [Finding("start-up", False, str(error))]
    for finding in findings:
        yield finding
