"""Download every program and model now, for offline or cluster use."""

import os
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Annotated

import typer

from greenroom_cli import preflight, progress
from greenroom_cli.configuration import ConfigFile, DataDir, configure, load
from greenroom_cli.failure import CommandError
from greenroom_cli.local import programs
from greenroom_common.models import ModelUnavailable

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def prefetch(
    data_dir: DataDir = None,
    config: ConfigFile = None,
    stores: Annotated[bool, typer.Option(help="Include Redis, MongoDB and RabbitMQ; a cluster needs none.")] = True,
    examiner: Annotated[
        bool | None, typer.Option(help="Include the examiner; by default, if it is needed and fits this machine.")
    ] = None,
    for_vllm: Annotated[
        Path | None, typer.Option(help="Only write the examiner's model to this folder, as vLLM must be given it.")
    ] = None,
) -> None:
    settings = configure(data_dir, config)
    os.environ["GREENROOM_CACHE_DIR"] = str(settings.cache_dir)
    services = preflight.checked_services()
    if for_vllm:
        _export(services["examiner"], for_vllm)
        return
    if stores:
        programs.install(settings.cache_dir, settings.conda_channel)
    if examiner is None and (reason := _reason_to_skip_the_examiner(services)):
        print(f"{reason} It is left out; --examiner fetches it all the same.")
        examiner = False
    if not preflight.fetch_models(services, [name for name in services if name != "examiner" or examiner is not False]):
        raise typer.Exit(1)
    print(f"Everything is in {settings.cache_dir}")


def _reason_to_skip_the_examiner(services: Mapping[str, ModuleType]) -> str | None:
    examiner, aigateway = services["examiner"], services["aigateway"]
    if aigateway.has_scoring_provider(load(aigateway.Settings)):
        return "A provider scores answers, so the examiner is not needed."
    reason: str | None = examiner.hindrance(load(examiner.Settings))
    return reason


def _export(examiner: ModuleType, target: Path) -> None:
    settings = load(examiner.Settings)
    try:
        with progress.shown("Downloading the examiner's model", as_bar=True) as report:
            examiner.export_for_vllm(settings, target, report)
    except (ModelUnavailable, OSError) as error:
        raise CommandError(str(error)) from None
    print(f"vllm serve {target} --runner pooling --convert embed --pooler-config.task token_embed \\")
    print(f"  --served-model-name examiner-{settings.examiner_layer}")
