"""Finds the TOML file, and words what is wrong with it or with a GREENROOM_* variable."""

import os
import tomllib
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, TypeVar

import platformdirs
import typer
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_settings import SettingsError

from greenroom_cli.failure import CommandError
from greenroom_common import settings

S = TypeVar("S", bound=settings.Settings)
DataDir = Annotated[Path | None, typer.Option(help="The installation's data folder.", show_default=False)]
ConfigFile = Annotated[
    Path | None, typer.Option(help="A TOML file of settings; by default greenroom.toml in the data folder.")
]


class Settings(settings.Settings):
    """What the commands read beyond the common settings."""

    port: int = Field(8000, ge=1, le=65535, description="The gateway's port.")
    conda_channel: str = Field("conda-forge", description="Where the stores come from: conda-forge or a mirror's URL.")
    gateway_url: str = Field("http://gateway:8000", description="Where commands find the REST API in a cluster.")
    public_url: str = Field("", description="The address that people open, for printed links; else the gateway's own.")
    rewrite_within_hours: float = Field(
        23, gt=0, le=8760, description="The longest that deleted text stays in the local MongoDB's files."
    )

    @property
    def names_every_store(self) -> bool:
        return all(url.get_secret_value() for url in (self.redis_url, self.mongodb_url, self.amqp_url))

    @property
    def public_address(self) -> str:
        return self.public_url.rstrip("/") or self.gateway_url


def configure(data_dir: Path | None, config: Path | None = None, **options: Any) -> Settings:
    """Reads the settings, with the command's options on top. Children of this process then read the same file."""
    named = config or os.environ.get("GREENROOM_CONFIG")
    folder = data_dir or os.environ.get("GREENROOM_DATA_DIR") or platformdirs.user_data_path("greenroom")
    file = Path(named or Path(folder, "greenroom.toml")).expanduser().resolve()
    if named or file.exists():
        os.environ["GREENROOM_CONFIG"] = str(file)
    given = {name: value for name, value in {"data_dir": data_dir, **options}.items() if value is not None}
    loaded = load(Settings, **given)
    loaded.data_dir, loaded.cache_dir = (path.expanduser().resolve() for path in (loaded.data_dir, loaded.cache_dir))
    return loaded


def load(kind: type[S], **given: Any) -> S:
    _read_file()
    try:
        return kind(**given)
    except ValidationError as error:
        raise CommandError("\n".join(map(_describe, error.errors()))) from None
    except SettingsError as error:
        raise CommandError(f"A GREENROOM_* variable that holds a list or table must be JSON: {error}.") from None


def check(kinds: Iterable[type[settings.Settings]]) -> list[str]:
    """Raises if a service would refuse a value or none would read a key. Returns warnings about unread variables."""
    fields = dict(Settings.model_fields)
    load(Settings)
    for kind in kinds:
        load(kind)
        fields |= kind.model_fields
    for key, value in _read_file().items():
        if key not in fields:
            raise CommandError(f"{_file()}: there is no setting `{key}`.{_suggest(key, fields)}")
        try:
            TypeAdapter[Any](fields[key].annotation or Any).validate_python(value, extra="forbid")
        except ValidationError as error:
            for flaw in error.errors():
                if flaw["type"] == "extra_forbidden":
                    raise CommandError(_describe({**flaw, "loc": (key, *flaw["loc"])})) from None
    known = {f"GREENROOM_{name.upper()}" for name in [*fields, "config"]}
    return [
        f"Nothing reads {name}.{_suggest(name, known)}"
        for name in os.environ
        if name.startswith("GREENROOM_")
        and not name.startswith("GREENROOM_TEST_")
        and name.upper().partition("__")[0] not in known
    ]


def _file() -> str:
    return os.environ.get("GREENROOM_CONFIG", "")


def _read_file() -> dict[str, Any]:
    if not _file():
        return {}
    try:
        text = Path(_file()).read_text(encoding="utf-8")
        if text.startswith("\ufeff"):
            raise CommandError(f"{_file()} begins with a byte-order mark. Save it as UTF-8 without one.")
        return tomllib.loads(text)
    except OSError as error:
        raise CommandError(f"Cannot read the settings file {_file()}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise CommandError(f"{_file()} is not UTF-8. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise CommandError(f"{_file()} is not valid TOML: {error}. Text values need double quotes.") from None


def _suggest(name: str, known: Collection[str]) -> str:
    by_bare_name = {candidate.lower().removeprefix("greenroom_"): candidate for candidate in known}
    close = get_close_matches(name.lower().removeprefix("greenroom_"), by_bare_name, n=1)
    return f" Did you mean `{by_bare_name[close[0]]}`?" if close else ""


def _describe(flaw: Mapping[str, Any]) -> str:
    """Never quotes the value, which may be a key."""
    message = flaw["msg"].removeprefix("Value error, ").rstrip(".")
    if not flaw["loc"]:
        return f"{message}."
    key, variable = ".".join(map(str, flaw["loc"])), f"GREENROOM_{flaw['loc'][0]}".upper()
    source = variable if any(name.partition("__")[0] == variable for name in os.environ) else _file() or "Settings"
    if flaw["type"] == "extra_forbidden":
        return f"{source}: there is no setting `{key}`."
    return f"{source}: `{key}` has a bad value. {message}."
