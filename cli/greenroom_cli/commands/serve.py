"""Run one service in the foreground, as a container does."""

import os
from importlib import import_module
from typing import Annotated

import typer

from greenroom_cli.configuration import load
from greenroom_cli.failure import CommandError
from greenroom_cli.services import service_modules

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command(help=__doc__)
def serve(name: Annotated[str, typer.Argument(help="The service, such as gateway or runtime.")]) -> None:
    modules = service_modules()
    if name not in modules:
        raise CommandError(f"There is no service {name!r}. The services are {', '.join(modules)}.")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("GRPC_VERBOSITY", "ERROR")  # Its notes on each closed connection are not JSON.
    service = import_module(modules[name])
    load(service.Settings)
    service.main()
