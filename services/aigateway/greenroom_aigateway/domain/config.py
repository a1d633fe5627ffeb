"""What an operator can choose: providers, which stages use them, and budgets."""

import ipaddress
from functools import cached_property
from hashlib import sha256
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, SecretStr, StringConstraints, field_serializer, model_validator
from yarl import URL

from greenroom_aigateway.domain.presets import PRESETS, JsonMode, Preset, preset_at
from greenroom_aigateway.domain.stages import Stage

BUILTIN = "builtin"
MAX_PROVIDERS = 50
MAX_TARGETS = 5
NAME_PATTERN = r"^[a-z0-9_-]{1,40}$"

ProviderName = Annotated[str, StringConstraints(pattern=NAME_PATTERN)]
Word = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]
Tokens = Annotated[int, Field(ge=0, le=10**15)]


class _Choice(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True, allow_inf_nan=False)


class Provider(_Choice):
    preset: str = Field(description="The kind of provider; else told from `base_url`.")
    base_url: str = Field(max_length=2000, description="The API's address; else the preset's.")
    api_key: SecretStr = Field(SecretStr(""), description="Its key, if it needs one.")
    model: Word = Field("", description="Its model for the text stages, and for a binding that names none.")
    requests_per_second: float = Field(0, ge=0, le=1_000_000, description="Its limit over all replicas; 0 for none.")
    max_concurrency: int = Field(ge=1, le=10_000, description="Calls at once from one replica; else the preset's.")
    deadline_scale: float = Field(ge=0.01, le=6, description="Multiplies each stage's deadline; else the preset's.")
    prompt_price: float = Field(0, ge=0, le=1e9, description="The price of a million tokens read, for usage reports.")
    completion_price: float = Field(0, ge=0, le=1e9, description="The price of a million tokens written.")
    voice: Word = Field("alloy", description="The voice that reads questions aloud.")
    extra_body: dict[str, Any] = Field({}, description="Fields to add to each chat request.")
    json_mode: JsonMode = Field(description="How JSON is asked for; else the preset's way.")

    @model_validator(mode="before")
    @classmethod
    def _fill_from_preset(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        fields = {name: value for name, value in given.items() if value not in ("", 0, None)}
        # People paste whole endpoints, and keys with a line break.
        base_url = str(fields.get("base_url", "")).strip().rstrip("/").removesuffix("/chat/completions")
        key = fields.get("api_key", "")
        key = (key.get_secret_value() if isinstance(key, SecretStr) else str(key)).strip()
        if not (key.isascii() and key.isprintable() and len(key) <= 4096):
            raise ValueError("api_key must be one line of plain ASCII; copy it again")
        name = fields.get("preset") or preset_at(base_url)
        if name not in PRESETS:
            raise ValueError(f"preset must be one of {', '.join(PRESETS)}")
        base_url = base_url or PRESETS[name].base_url
        url = URL(base_url)
        if url.scheme not in ("http", "https") or not url.host or not base_url.isprintable() or " " in base_url:
            raise ValueError("base_url must look like https://host/v1")
        if url.user or url.password or url.query_string or url.fragment:
            raise ValueError("base_url may hold no password or query; put the key in api_key")
        if 0 < float(fields.get("requests_per_second", 0)) < 0.001:
            raise ValueError("requests_per_second must be 0, for no limit, or at least 0.001")
        defaults = PRESETS[name].model_dump(include={"max_concurrency", "deadline_scale", "json_mode"})
        return defaults | fields | {"preset": name, "base_url": base_url, "api_key": key}

    @field_serializer("api_key", when_used="json")
    def _reveal_for_sealing(self, key: SecretStr) -> str:
        return key.get_secret_value()

    @cached_property
    def kind(self) -> Preset:
        return PRESETS[self.preset]

    @cached_property
    def fingerprint(self) -> str:
        return sha256(self.model_dump_json().encode()).hexdigest()

    @cached_property
    def host(self) -> str:
        return URL(self.base_url).host or ""

    @cached_property
    def label(self) -> str:
        return self.host if self.preset == "compatible" else self.kind.label

    @cached_property
    def outside(self) -> bool:
        try:
            return not ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host != "localhost"


class Target(_Choice):
    """Written in a settings file as "provider" or "provider:model"."""

    provider: ProviderName = Field(description="The provider's name.")
    model: Word = Field("", description="The model; else the provider's own.")

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: Any) -> Any:
        if isinstance(given, str):
            provider, _, model = given.partition(":")
            return {"provider": provider, "model": model}
        return given


class Budgets(_Choice):
    user_per_day: Tokens = Field(2_000_000, description="Tokens for each user in a UTC day; 0 for no limit.")
    group_per_day: Tokens = Field(0, description="The same for each group.")
    system_per_minute: Tokens = Field(0, description="Tokens for the whole installation in a minute; 0 for no limit.")
    system_per_day: Tokens = Field(0, description="The same in a UTC day.")


Bindings = dict[Stage, Annotated[list[Target], Field(max_length=MAX_TARGETS)]]


class Choices(BaseModel):
    """One layer of choices: the settings file's, or the admin's."""

    model_config = ConfigDict(hide_input_in_errors=True)

    providers: dict[ProviderName, Provider] = Field(default_factory=dict, max_length=MAX_PROVIDERS)
    bindings: Bindings = {}
    budgets: Budgets | None = None


class StoredChoices(Choices):
    """The admin's layer, with the signals that every replica must see."""

    revision: int = 0
    locked_keys: dict[str, str] = Field(default={}, exclude=True)
    """By provider, the sealed keys that cannot be opened here. They are kept, in case the right key turns up."""
    past_embeddings: list[Target] = []
    """An index that was built with one of these can still be searched."""
    breaker_resets: dict[str, int] = {}
    purged_users: list[str] = []
    """Digests of the latest few ids, so that each replica drops what it holds of them in memory."""
