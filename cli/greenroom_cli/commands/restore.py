"""Load a backup into a stopped installation, or into a new data folder."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from aio_pika.exceptions import AMQPError
from pymongo.errors import PyMongoError
from redis.exceptions import RedisError

from greenroom_cli.backups import restoring, sealed
from greenroom_cli.backups.manifest import Manifest, verified
from greenroom_cli.backups.queues import discard_queues
from greenroom_cli.configuration import ConfigFile, DataDir, Settings, configure
from greenroom_cli.failure import CommandError
from greenroom_cli.local.folder import Folder
from greenroom_cli.local.keys import key_file, keyring_of, write_keys
from greenroom_cli.local.scratch import running_alone
from greenroom_cli.services import service_modules
from greenroom_common.mesh import Mesh
from greenroom_common.sealing import keys_in
from greenroom_common.text.controls import printable

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def restore(
    file: Annotated[Path, typer.Argument(help="A file made by `greenroom backup`.")],
    replace: Annotated[bool, typer.Option("--replace", help="Discard the data that is there now.")] = False,
    key: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="The encryption.key that was in use then."),
    ] = None,
    data_dir: DataDir = None,
    config: ConfigFile = None,
) -> None:
    settings, manifest = configure(data_dir, config), verified(file)
    if key:
        _take_keys(settings, key)
    try:
        asyncio.run(_restore(settings, file, manifest, replace))
    except (PyMongoError, RedisError, AMQPError, OSError) as error:
        raise CommandError(
            f"A store failed ({type(error).__name__}). Run `greenroom doctor`, then restore again before starting."
        ) from None
    print(f"Restored the backup of {manifest.made_at:%Y-%m-%d %H:%M} UTC. Start Greenroom again.")
    keyring = keyring_of(settings)
    if settings.data_dir.is_dir() and (saved := restoring.restore_settings(file, settings.data_dir, keyring)):
        print(f"The settings that were in use then are in {saved}")
    if locked := sealed.locked(file, keyring):
        print("This installation lacks the backup's encryption key. Restore with --key FILE, or enter these again:")
        print(printable("\n".join(f"  {name}" for name in locked)))


def _take_keys(settings: Settings, source: Path) -> None:
    if not (own := key_file(settings)):
        raise CommandError(f"The service secret serves as the key here. Set encryption_key_file to {source} instead.")
    try:
        write_keys(own, [*keys_in(own), *keys_in(source)])
    except UnicodeDecodeError:
        raise CommandError(f"{source} is not a file of keys. Nothing was changed.") from None
    except OSError as error:
        raise CommandError(f"Cannot add {source} to {own}: {error.strerror}. Nothing was changed.") from None


async def _restore(settings: Settings, file: Path, manifest: Manifest, replace: bool) -> None:
    if Folder(settings.data_dir).running() or await _cluster_is_running(settings):
        raise CommandError("Greenroom is running. Stop every service, then restore.")
    discard = partial(discard_queues, settings)
    async with AsyncExitStack() as stack:
        if not settings.names_every_store:
            settings = await stack.enter_async_context(running_alone(settings, stores=["redis", "mongodb"]))
        await restoring.restore(settings, file, manifest, discard, replace=replace)


async def _cluster_is_running(settings: Settings) -> bool:
    if not (settings.names_every_store and settings.service_secret.get_secret_value()):
        return False
    async with Mesh(settings) as mesh:
        return any(await asyncio.gather(*(mesh.is_ready(name) for name in service_modules() if name != "gateway")))
