"""Save all accounts, documents and interviews to one file, whether or not Greenroom is running."""

import asyncio
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import structlog
import typer
from pymongo.errors import PyMongoError

from greenroom_cli.backups.queues import queued_repairs
from greenroom_cli.backups.saving import save
from greenroom_cli.configuration import ConfigFile, DataDir, Settings, configure
from greenroom_cli.failure import CommandError
from greenroom_cli.installation import settings_of
from greenroom_cli.local.folder import Folder
from greenroom_cli.local.keys import key_file, keyring_of
from greenroom_cli.local.scratch import running_alone

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or a folder in which to name one by the time.")] = Path(),
    data_dir: DataDir = None,
    config: ConfigFile = None,
) -> None:
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())  # A service's log lines are noise here.
    target = file / f"greenroom-backup-{datetime.now(UTC):%Y%m%d-%H%M%S}.zip" if file.is_dir() else file
    if target.exists():
        raise CommandError(f"{target} exists already. Choose another name, so that no backup is lost.")
    try:
        asyncio.run(_back_up(configure(data_dir, config), target))
    except PyMongoError as error:
        raise CommandError(
            f"MongoDB failed ({type(error).__name__}), so no backup was made. Run `greenroom doctor`."
        ) from None
    except OSError as error:
        raise CommandError(f"Cannot write {target}: {error.strerror}.") from None


async def _back_up(settings: Settings, target: Path) -> None:
    configured = settings
    async with AsyncExitStack() as stack:
        if run := Folder(settings.data_dir).running():
            settings = settings_of(run, settings)
        elif not settings.names_every_store:
            if not (settings.data_dir / "secrets.json").exists():
                raise CommandError(f"There is no installation in {settings.data_dir}. Name its folder with --data-dir.")
            settings = await stack.enter_async_context(running_alone(settings, stores=["mongodb", "rabbitmq"]))
        queued = await queued_repairs(settings)
        manifest = await asyncio.to_thread(save, settings, target, keyring_of(configured), queued.jobs.values())
    records = sum(collection.documents for collection in manifest.collections.values())
    print(f"Saved {records:,} records to {target}. Keep it private.")
    print(f"Provider keys in it open only with {key_file(configured) or 'the service secret'}. Keep a copy elsewhere.")
    if not queued.complete:
        raise CommandError(
            "RabbitMQ could not be read to the end, so answers that are waiting in it may be missing from this backup. "
            "Run `greenroom doctor`, then back up again."
        )
