"""The AI gateway's settings."""

from dataclasses import replace
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, PositiveInt, SecretStr, model_validator

from greenroom_aigateway.domain.config import Bindings, Budgets, Choices, Provider, ProviderName, Target
from greenroom_aigateway.domain.stages import POLICIES, Policy, Stage
from greenroom_aigateway.local.models import DEFAULT_THREADS, EMBEDDING_MODEL, ENTAILMENT_MODEL
from greenroom_aigateway.routing.catalog import check_binding
from greenroom_common import settings

DEFAULT_PROVIDER = "default"


class PolicyChanges(BaseModel):
    model_config = ConfigDict(extra="forbid")

    deadline_seconds: PositiveFloat | None = Field(None, description="The time for a call, with its retries.")
    idle_seconds: PositiveFloat | None = Field(None, description="How long a reply may fall silent.")
    heartbeat_seconds: PositiveFloat | None = Field(None, description="How often a shared call shows that it is alive.")
    takeover_seconds: PositiveFloat | None = Field(
        None, description="Another replica takes over after this long without that."
    )
    keep_seconds: PositiveFloat | None = Field(None, description="How long a result is kept for duplicates.")
    concurrency: PositiveInt | None = Field(None, description="Calls at once for each provider and replica.")
    max_tokens: PositiveInt | None = Field(None, description="The longest reply, unless the caller names another.")


class Settings(settings.Settings):
    llm_base_url: str = Field("", description='An OpenAI-compatible address, which becomes the provider "default".')
    llm_preset: str = Field("", description="That provider's preset, if its address does not show it.")
    llm_api_key: SecretStr = Field(SecretStr(""), description="That provider's key.")
    llm_model: str = Field("", description="Its model for the text stages; else the preset's.")
    llm_requests_per_second: float = Field(0, ge=0, description="Its limit over all replicas; 0 for none.")
    llm_vision_model: str = Field("", description="Its model for demeanor; else none.")
    llm_speech_model: str = Field("", description="Its model for reading questions aloud; else none.")
    llm_embedding_model: str = Field("", description="Its embedding model; else the local one.")
    llm_rerank_model: str = Field("", description="Its reranker; else none.")

    providers: dict[ProviderName, Provider] = Field({}, description="More providers, by name.")
    bindings: Bindings = Field({}, description='For each stage, "provider" or "provider:model" in the order to try.')
    budgets: Budgets = Field(Budgets(), description="Token budgets, until an admin sets others.")
    stages: dict[Stage, PolicyChanges] = Field({}, description="Changes to each stage's deadline and other limits.")
    model_queue_length: int = Field(1000, ge=1, description="Calls that may wait for one provider on one replica.")
    breaker_open_seconds: float = Field(5, gt=0, description="How long a breaker first stays open.")
    builtin_embedding_model: str = Field(EMBEDDING_MODEL, description="A copy of the default: a hub name or a folder.")
    builtin_entailment_model: str = Field(ENTAILMENT_MODEL, description="The same, for the built-in evaluator.")
    builtin_workers: int = Field(DEFAULT_THREADS, ge=1, description="Threads for the built-in models.")
    builtin_prefetch: bool = Field(True, description="Whether to download the built-in models at start-up.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        choices = self.choices()
        for stage, targets in choices.bindings.items():
            check_binding(stage, targets, choices.providers)
        bound = {target.provider for targets in choices.bindings.values() for target in targets}
        for name, provider in choices.providers.items():
            if not provider.model and name not in bound:
                raise ValueError(f"providers.{name} would never be used; give it a model or name it in bindings")
        for stage, policy in self.policies().items():
            if policy.takeover_seconds < 2 * policy.heartbeat_seconds:
                raise ValueError(f"stages.{stage}.takeover_seconds must be at least twice heartbeat_seconds")
        return self

    def policies(self) -> dict[Stage, Policy]:
        changes = {stage: change.model_dump(exclude_none=True) for stage, change in self.stages.items()}
        return {stage: replace(policy, **changes.get(stage, {})) for stage, policy in POLICIES.items()}

    def choices(self) -> Choices:
        special = {
            Stage.DEMEANOR: self.llm_vision_model,
            Stage.SPEECH: self.llm_speech_model,
            Stage.EMBEDDING: self.llm_embedding_model,
            Stage.RERANK: self.llm_rerank_model,
        }
        bindings = {stage: [Target(provider=DEFAULT_PROVIDER, model=name)] for stage, name in special.items() if name}
        providers = {}
        if self.llm_base_url or self.llm_preset:
            providers[DEFAULT_PROVIDER] = self._default_provider()
        elif bindings or self.llm_model or self.llm_api_key.get_secret_value():
            raise ValueError("set GREENROOM_LLM_BASE_URL or GREENROOM_LLM_PRESET too, to say where the model is")
        return Choices(providers=providers | self.providers, bindings=bindings | self.bindings, budgets=self.budgets)

    def _default_provider(self) -> Provider:
        fields = {
            "preset": self.llm_preset,
            "base_url": self.llm_base_url,
            "api_key": self.llm_api_key,
            "requests_per_second": self.llm_requests_per_second,
        }
        # A server with one model ignores the name; any other reports it as wrong.
        model = self.llm_model or Provider.model_validate(fields).kind.model or "default"
        return Provider.model_validate(fields | {"model": model})
