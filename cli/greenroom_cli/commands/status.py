"""List the processes of a running installation."""

import asyncio
import json
from typing import Annotated

import typer

from greenroom_cli import examiner
from greenroom_cli.configuration import DataDir, Settings, configure
from greenroom_cli.installation import not_running, settings_of
from greenroom_cli.local.folder import Folder
from greenroom_common.errors import GreenroomError
from greenroom_common.mesh import Mesh

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def status(
    data_dir: DataDir = None, as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False
) -> None:
    settings = configure(data_dir)
    folder = Folder(settings.data_dir)
    run = folder.running()
    processes = [process for process in run.processes if process.listed] if run else []
    if as_json:
        print(json.dumps([each.model_dump(exclude={"listed", "started_at"}) for each in processes], indent=2))
    if not run:
        raise not_running(folder.path)
    if not as_json:
        print(f"{'NAME':<14}{'PID':<10}{'ADDRESS':<24}METRICS")
        for each in processes:
            print(f"{each.name:<14}{each.pid:<10}{each.address:<24}{each.metrics_address or ''}".rstrip())
        print(f"\nThe app is at {run.gateway_url}, and the logs are in {folder.logs}")
        print(asyncio.run(_about_the_examiner(settings_of(run, settings))))


async def _about_the_examiner(settings: Settings) -> str:
    async with Mesh(settings) as mesh:
        try:
            return (await examiner.status_of(mesh)).detail
        except GreenroomError:
            return "The examiner's state is unknown, since the AI gateway does not answer."
