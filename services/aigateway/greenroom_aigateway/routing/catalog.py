"""Works out, from the settings and the admin's choices, which providers each stage tries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from greenroom_aigateway.domain.config import BUILTIN, Budgets, Choices, Provider, StoredChoices, Target
from greenroom_aigateway.domain.stages import CHAT_STAGES, TEXT_STAGES, Policy, Stage


@dataclass(frozen=True)
class Route:
    stage: Stage
    policy: Policy
    targets: tuple[Target, ...]
    """Each names its model."""
    deadline_seconds: float
    fingerprint: bytes
    """Changes with anything that could change a reply; empty with no targets."""
    embedding_batch: int


class Catalog:
    """The admin's bindings and budgets win over the file's; the file's providers cannot be replaced."""

    def __init__(self, fixed: Choices, stored: StoredChoices, policies: Mapping[Stage, Policy]) -> None:
        self.fixed = fixed
        self.stored = stored
        self.providers = fixed.providers | stored.providers | fixed.providers
        self.budgets = stored.budgets or fixed.budgets or Budgets()
        self._policies = policies
        bindings = fixed.bindings | stored.bindings
        with_a_model = [Target(provider=name) for name, provider in self.providers.items() if provider.model]
        self.bindings = {stage: bindings.get(stage, with_a_model if stage in TEXT_STAGES else []) for stage in Stage}
        self.routes = {stage: self._route(stage, targets) for stage, targets in self.bindings.items()}

    @property
    def scores(self) -> bool:
        """Whether a provider scores answers."""
        return bool(self.routes[Stage.EVALUATION].targets)

    def embedding_route(self, model: str) -> Route:
        """The providers that serve exactly `model`, since vectors from two models cannot be compared."""
        present = self.routes[Stage.EMBEDDING]
        if not model or (present.targets and present.targets[0].model == model):
            return present
        known = [*self.fixed.bindings.get(Stage.EMBEDDING, []), *self.stored.past_embeddings]
        return self._route(Stage.EMBEDDING, [target for target in dict.fromkeys(known) if target.model == model])

    def _route(self, stage: Stage, targets: Sequence[Target]) -> Route:
        # A stored binding may outlive a provider that the file once held.
        named = [
            Target(provider=target.provider, model=model)
            for target in targets
            if (provider := self.providers.get(target.provider)) and (model := target.model or provider.model)
        ]
        providers = [self.providers[target.provider] for target in named]
        policy = self._policies[stage]
        scale = max((provider.deadline_scale for provider in providers), default=1)
        identity = [(target.provider, target.model, self.providers[target.provider].fingerprint) for target in named]
        fingerprint = repr(identity).encode() if named else b""
        batch = min((provider.kind.embedding_batch for provider in providers), default=1)
        return Route(stage, policy, tuple(named), policy.deadline_seconds * scale, fingerprint, batch)


def check_binding(stage: Stage, targets: Sequence[Target], providers: Mapping[str, Provider]) -> None:
    """Raises ValueError, saying what to change, unless every target can serve the stage."""
    for target in targets:
        provider = providers.get(target.provider)
        if provider is None:
            hint = "leave it out: it always comes last" if target.provider == BUILTIN else "add it first"
            raise ValueError(f'{stage} names "{target.provider}", which is no provider; {hint}')
        if not target.model and not (provider.model and stage in CHAT_STAGES):
            raise ValueError(f'{stage} needs a model name for "{target.provider}"')
        if provider.kind.protocol == "xingchen" and stage not in CHAT_STAGES:
            raise ValueError(f"a Xingchen workflow cannot serve {stage}")
    if stage is Stage.EMBEDDING and len({target.model for target in targets}) > 1:
        raise ValueError("embedding providers must all serve one model, since two models' vectors cannot be compared")
