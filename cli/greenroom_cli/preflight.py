"""Checks every service's settings and fetches its models.

`greenroom up` runs this as a process, which takes the memory of importing every service away with it. It closes its
standard output once the services may start, and goes on fetching what only some interviews need.
"""

import os
import sys
from collections.abc import Iterable, Mapping
from importlib import import_module
from inspect import signature
from types import ModuleType

from greenroom_cli import configuration, progress
from greenroom_cli.failure import CommandError
from greenroom_cli.services import service_modules

FETCHED_WHILE_RUNNING = {"asr"}
# Only once it runs can it learn whether it is needed.
FETCHES_FOR_ITSELF = {"examiner"}
PASSED = b"passed\n"


def checked_services() -> dict[str, ModuleType]:
    services = {name: import_module(module) for name, module in service_modules().items()}
    for warning in configuration.check(service.Settings for service in services.values()):
        print(warning, file=sys.stderr)
    return services


def fetch_models(services: Mapping[str, ModuleType], names: Iterable[str], *, as_bar: bool = True) -> bool:
    """Says what could not be fetched, and returns whether everything was."""
    complete = True
    for name in names:
        if prefetch := getattr(services[name], "prefetch", None):
            try:
                with progress.shown(f"Downloading the models of {name}", as_bar=as_bar) as report:
                    reporting = {"progress": report} if "progress" in signature(prefetch).parameters else {}
                    prefetch(configuration.load(services[name].Settings), **reporting)
            except Exception as error:  # a hub's client fails in many ways, and none should stop the other downloads
                complete = False
                print(f"{error}\n`greenroom prefetch` tries the models of {name} again.", file=sys.stderr)
    return complete


def main(names: list[str]) -> None:
    names = [name for name in names if name not in FETCHES_FOR_ITSELF]
    verdict = os.dup(1)
    os.dup2(2, 1)
    try:
        services = checked_services()
    except CommandError as error:
        os.write(verdict, str(error).encode())
        return
    fetch_models(services, [name for name in names if name not in FETCHED_WHILE_RUNNING])
    os.write(verdict, PASSED)
    os.close(verdict)
    fetch_models(services, [name for name in names if name in FETCHED_WHILE_RUNNING], as_bar=False)


if __name__ == "__main__":
    main(sys.argv[1:])
