"""What every process reads from its environment and the TOML file. Services subclass it to add their own."""

import os
from pathlib import Path

import platformdirs
from pydantic import DirectoryPath, Field, FilePath, SecretStr
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict, TomlConfigSettingsSource

DEFAULT_SERVICE_PORT = 50051


class Settings(BaseSettings):
    """A `GREENROOM_*` variable wins over the file named by `GREENROOM_CONFIG`, which wins over the default."""

    # One file serves every service, so each passes over the others' keys.
    model_config = SettingsConfigDict(
        env_prefix="GREENROOM_",
        env_nested_delimiter="__",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    host: str = Field("127.0.0.1", description="The address to listen on.")
    port: int = Field(DEFAULT_SERVICE_PORT, ge=0, le=65535, description="The port to listen on.")
    metrics_port: int = Field(0, ge=0, le=65535, description="The port for Prometheus metrics; 0 for none.")
    service_secret: SecretStr = Field(SecretStr(""), description="What services show each other. Required.")
    encryption_key_file: FilePath | None = Field(
        None, description="The keys that encrypt stored provider keys, one a line and newest first."
    )
    addresses: dict[str, str] = Field(
        default_factory=dict,
        description="Each service's `host:port`, or several `ip:port` joined by commas; else its name, port 50051.",
    )
    replicas: int = Field(1, ge=1, description="How many copies of this service share a limit while Redis is out.")
    drain_seconds: float = Field(20, ge=0, description="How long calls in progress may go on after SIGTERM.")
    tls_dir: DirectoryPath | None = Field(
        None, description="A folder with `tls.crt`, `tls.key` and `ca.crt`, for mutual TLS between services."
    )
    health_port: int = Field(0, ge=0, le=65535, description="A second port with gRPC health alone, without TLS.")
    connection_age_seconds: int = Field(
        0, ge=0, description="How often callers must reconnect, and so find new replicas in DNS; 0 for never."
    )
    otlp_endpoint: str = Field("", description="An OTLP collector's gRPC URL. Unset, no traces are made.")

    redis_url: SecretStr = Field(
        SecretStr(""),
        description="`redis://`, `rediss://`, `redis+cluster://` or `redis+sentinel://:PASSWORD@HOST:PORT,.../MASTER`.",
    )
    mongodb_url: SecretStr = Field(SecretStr(""), description="A MongoDB connection string.")
    amqp_url: SecretStr = Field(SecretStr(""), description="RabbitMQ's `amqp://` or `amqps://` URL.")
    mongodb_database: str = Field("greenroom", description="The MongoDB database.")
    namespace: str = Field("greenroom", pattern=r"^[\w-]+$", description="The prefix of Redis keys and queue names.")
    redis_timeout_seconds: float = Field(1.5, gt=0, description="After this long without a reply, Redis is skipped.")
    mongodb_timeout_seconds: float = Field(3, gt=0, description="The same for MongoDB.")
    amqp_timeout_seconds: float = Field(3, gt=0, description="The same for RabbitMQ.")

    data_dir: Path = Field(
        default_factory=lambda: platformdirs.user_data_path("greenroom"), description="Local stores, secrets and logs."
    )
    cache_dir: Path = Field(
        default_factory=lambda: platformdirs.user_cache_path("greenroom"), description="Downloaded programs and models."
    )
    min_free_disk_mb: int | None = Field(
        None, ge=0, description="Uploads stop with less free on MongoDB's disk. Unset, 2048 or a third of the disk."
    )
    rate_limits: bool = Field(True, description="`off` lifts per-user and per-address limits and budgets.")
    examiner: bool = Field(True, description="`off` never downloads or starts the local language model.")
    log_level: str = Field("INFO", pattern=r"^(?i:debug|info|warning|error)$", description="The least level logged.")

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, env_settings, TomlConfigSettingsSource(settings_cls, os.environ.get("GREENROOM_CONFIG"))

    def require(self, name: str) -> str:
        """Returns a secret that this process cannot run without, or exits saying which one to set."""
        secret: SecretStr = getattr(self, name)
        if not secret.get_secret_value():
            raise SystemExit(f"Set GREENROOM_{name.upper()}, or run `greenroom up`, which sets it for you.")
        return secret.get_secret_value()
