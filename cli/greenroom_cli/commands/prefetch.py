"""Download every program and model now, for offline or cluster use."""

import os
from typing import Annotated

import typer

from greenroom_cli import preflight
from greenroom_cli.configuration import ConfigFile, DataDir, configure
from greenroom_cli.local import programs

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def prefetch(
    data_dir: DataDir = None,
    config: ConfigFile = None,
    stores: Annotated[bool, typer.Option(help="Include Redis, MongoDB and RabbitMQ; a cluster needs none.")] = True,
) -> None:
    settings = configure(data_dir, config)
    os.environ["GREENROOM_CACHE_DIR"] = str(settings.cache_dir)
    services = preflight.checked_services()
    if stores:
        programs.install(settings.cache_dir, settings.conda_channel)
    if not preflight.fetch_models(services, services):
        raise typer.Exit(1)
    print(f"Everything is in {settings.cache_dir}")
