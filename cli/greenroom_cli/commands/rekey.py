"""Encrypt the stored provider keys with a new key."""

import typer

from greenroom_cli.configuration import ConfigFile, DataDir, configure
from greenroom_cli.failure import CommandError
from greenroom_cli.local.keys import key_file, new_key, write_keys
from greenroom_common.sealing import keys_in

app = typer.Typer(add_completion=False)


@app.command(help=__doc__)
def rekey(data_dir: DataDir = None, config: ConfigFile = None) -> None:
    settings = configure(data_dir, config)
    if not (settings.encryption_key_file or (settings.data_dir / "secrets.json").exists()):
        raise CommandError(f"There is no installation in {settings.data_dir}. Name its folder with --data-dir.")
    if not (file := key_file(settings)):
        raise CommandError("The service secret serves as the key here. Set encryption_key_file on every host first.")
    try:
        write_keys(file, [new_key(), *keys_in(file)])
    except OSError as error:
        raise CommandError(f"Cannot write {file} ({error.strerror}). Add a long random first line yourself.") from None
    print(
        f"The new key is the first line of {file}. Greenroom moves to it within seconds, or when it next starts. "
        "The other lines are then needed only for earlier backups. Keep a copy of the file apart from your backups."
    )
