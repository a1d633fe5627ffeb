"""How a command finds the installation that it is to work on."""

from pathlib import Path

from pydantic import SecretStr, TypeAdapter

from greenroom_cli.configuration import Settings, configure
from greenroom_cli.failure import CommandError
from greenroom_cli.local.folder import Folder, Run


def connect(data_dir: Path | None = None) -> Settings:
    """The settings of the installation running from `data_dir`, ready for `Mesh(settings)`.

    With no folder named and none running, a service secret in the environment means a cluster's.
    """
    settings = configure(data_dir)
    if run := Folder(settings.data_dir).running():
        return settings_of(run, settings)
    if data_dir is None and settings.service_secret.get_secret_value():
        return settings
    raise not_running(settings.data_dir)


def settings_of(run: Run, base: Settings) -> Settings:
    given = {name.removeprefix("GREENROOM_").lower(): value for name, value in run.environment.items()}
    hidden = ("service_secret", "redis_url", "mongodb_url", "amqp_url")
    return base.model_copy(
        update={
            **{name: SecretStr(given[name]) for name in hidden if name in given},
            "addresses": TypeAdapter(dict[str, str]).validate_json(given["addresses"]),
            "mongodb_database": given["mongodb_database"],
            "namespace": given["namespace"],
            "gateway_url": run.gateway_url,
        }
    )


def not_running(data_dir: Path) -> CommandError:
    return CommandError(
        f"Greenroom is not running from {data_dir}. Start it with `greenroom up`, or name its folder with --data-dir."
    )
