"""AiAdminService."""

import asyncio
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import orjson
from pydantic import ValidationError

from greenroom.aigateway.v1 import admin_pb2 as pb
from greenroom.common.v1.common_pb2 import Caller
from greenroom_aigateway.api.connection_test import check_provider
from greenroom_aigateway.domain.config import (
    BUILTIN,
    MAX_PROVIDERS,
    MAX_TARGETS,
    NAME_PATTERN,
    Budgets,
    Provider,
    StoredChoices,
    Target,
)
from greenroom_aigateway.domain.presets import PRESETS
from greenroom_aigateway.domain.stages import WIRE_STAGE, Stage, stage_of
from greenroom_aigateway.guards.breaker import Outcome
from greenroom_aigateway.routing.catalog import Catalog, check_binding
from greenroom_aigateway.routing.config_store import ConfigStore
from greenroom_aigateway.routing.lanes import Lane, Lanes
from greenroom_aigateway.routing.usage import UsageBook
from greenroom_common.errors import Conflict, InvalidInput, NotFound, require_admin
from greenroom_common.server import Context

MAX_EXTRA_BODY_CHARACTERS = 10_000
MAX_PAST_EMBEDDINGS = 50


class AiAdmin:
    def __init__(self, config: ConfigStore, lanes: Lanes, usage: UsageBook) -> None:
        self._config = config
        self._lanes = lanes
        self._usage = usage

    async def ListPresets(self, request: pb.ListPresetsRequest, _: Context) -> pb.ListPresetsResponse:
        require_admin(request.caller.admin)
        shown = {"label", "base_url", "model", "needs_key"}
        presets = [pb.Preset(name=name, **preset.model_dump(include=shown)) for name, preset in PRESETS.items()]
        return pb.ListPresetsResponse(presets=presets)

    async def ListProviders(self, request: pb.ListProvidersRequest, _: Context) -> pb.ListProvidersResponse:
        catalog = await self._latest(request.caller)
        return pb.ListProvidersResponse(providers=[_listed(catalog, name) for name in catalog.providers])

    async def PutProvider(self, request: pb.PutProviderRequest, _: Context) -> pb.PutProviderResponse:
        require_admin(request.caller.admin)
        name = request.name
        self._require_editable(name)
        if name == BUILTIN or not re.fullmatch(NAME_PATTERN, name):
            advice = f'Name it with up to 40 lower-case letters, digits, hyphens and underscores, and not "{BUILTIN}".'
            raise InvalidInput("INVALID_PROVIDER", advice)

        def put(stored: StoredChoices) -> None:
            before = stored.providers.get(name)
            provider = stored.providers[name] = _provider_in(request, before)
            if request.HasField("api_key") or not before or provider.base_url != before.base_url:
                stored.locked_keys.pop(name, None)
            if len(stored.providers) > MAX_PROVIDERS:
                raise Conflict("TOO_MANY_PROVIDERS", f"There may be {MAX_PROVIDERS} providers. Delete one first.")
            with _refused_as("INVALID_PROVIDER"):
                for stage, targets in stored.bindings.items():
                    check_binding(stage, [target for target in targets if target.provider == name], stored.providers)

        return pb.PutProviderResponse(provider=_listed(await self._config.edit(put), name))

    async def DeleteProvider(self, request: pb.DeleteProviderRequest, _: Context) -> pb.DeleteProviderResponse:
        require_admin(request.caller.admin)
        name = request.name
        self._require_editable(name)

        def delete(stored: StoredChoices) -> None:
            stored.providers.pop(name, None)
            stored.breaker_resets.pop(name, None)
            for targets in (*stored.bindings.values(), stored.past_embeddings):
                targets[:] = [target for target in targets if target.provider != name]

        await self._config.edit(delete)
        return pb.DeleteProviderResponse()

    async def CheckProviders(self, request: pb.CheckProvidersRequest, _: Context) -> pb.CheckProvidersResponse:
        catalog = await self._latest(request.caller)
        if request.HasField("provider"):
            providers = {request.name or "new": _provider_in(request, catalog.providers.get(request.name))}
        elif request.name:
            providers = {request.name: self._lane(request.name).provider}
        else:
            providers = catalog.providers
        found = await asyncio.gather(
            *(check_provider(name, each, _uses(catalog, name, each)) for name, each in providers.items())
        )
        checks = [check for some in found for check in some]
        return pb.CheckProvidersResponse(ok=all(check.ok for check in checks), checks=checks)

    async def ListBindings(self, request: pb.ListBindingsRequest, _: Context) -> pb.ListBindingsResponse:
        catalog = await self._latest(request.caller)
        return pb.ListBindingsResponse(bindings=[_binding(catalog, stage) for stage in Stage])

    async def PutBinding(self, request: pb.PutBindingRequest, _: Context) -> pb.PutBindingResponse:
        require_admin(request.caller.admin)
        stage = stage_of(request.stage)

        def bind(stored: StoredChoices) -> None:
            with _refused_as("INVALID_BINDING"):
                if len(request.targets) > MAX_TARGETS:
                    raise ValueError(f"a stage may have {MAX_TARGETS} providers at most")
                targets = [Target(provider=target.provider, model=target.model) for target in request.targets]
                check_binding(stage, targets, stored.providers | self._config.catalog.fixed.providers)
            stored.bindings[stage] = list(dict.fromkeys(targets))
            if stage is Stage.EMBEDDING:
                stored.past_embeddings = list(dict.fromkeys(targets + stored.past_embeddings))[:MAX_PAST_EMBEDDINGS]

        return pb.PutBindingResponse(binding=_binding(await self._config.edit(bind), stage))

    async def DeleteBinding(self, request: pb.DeleteBindingRequest, _: Context) -> pb.DeleteBindingResponse:
        require_admin(request.caller.admin)
        stage = stage_of(request.stage)
        catalog = await self._config.edit(lambda stored: stored.bindings.pop(stage, None))
        return pb.DeleteBindingResponse(binding=_binding(catalog, stage))

    async def ListBreakers(self, request: pb.ListBreakersRequest, _: Context) -> pb.ListBreakersResponse:
        await self._latest(request.caller)
        return pb.ListBreakersResponse(breakers=map(_breaker, self._lanes.by_name.values()))

    async def ResetBreaker(self, request: pb.ResetBreakerRequest, _: Context) -> pb.ResetBreakerResponse:
        await self._latest(request.caller)
        name = self._lane(request.name).name
        await self._config.edit(lambda stored: stored.breaker_resets.update({name: stored.revision + 1}))
        return pb.ResetBreakerResponse()

    async def GetBudgets(self, request: pb.GetBudgetsRequest, _: Context) -> pb.GetBudgetsResponse:
        catalog = await self._latest(request.caller)
        return pb.GetBudgetsResponse(budgets=pb.Budgets(**catalog.budgets.model_dump()))

    async def PutBudgets(self, request: pb.PutBudgetsRequest, _: Context) -> pb.PutBudgetsResponse:
        require_admin(request.caller.admin)
        with _refused_as("INVALID_BUDGETS"):
            if not request.HasField("budgets"):
                raise ValueError("send the budgets; use 0 for no limit")
            budgets = Budgets(**{name: getattr(request.budgets, name) for name in Budgets.model_fields})
        await self._config.edit(lambda stored: setattr(stored, "budgets", budgets))
        return pb.PutBudgetsResponse(budgets=request.budgets)

    async def ListUsage(self, request: pb.ListUsageRequest, _: Context) -> pb.ListUsageResponse:
        require_admin(request.caller.admin)
        return await self._usage.summarise(request)

    async def _latest(self, caller: Caller) -> Catalog:
        """An admin sees their own edit at once, whichever replica took it."""
        require_admin(caller.admin)
        await self._config.refresh()
        return self._config.catalog

    def _lane(self, name: str) -> Lane:
        if name not in self._lanes.by_name:
            raise NotFound("PROVIDER_NOT_FOUND", "There is no provider of that name.")
        return self._lanes.by_name[name]

    def _require_editable(self, name: str) -> None:
        if name in self._config.catalog.fixed.providers:
            raise Conflict("PROVIDER_READ_ONLY", f'"{name}" comes from the settings. Change it there.')


@contextmanager
def _refused_as(reason: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        place = "".join(f"{part}: " for part in first["loc"])
        raise InvalidInput(reason, f"{place}{first['msg'].removeprefix('Value error, ')}.") from None
    except ValueError as error:
        raise InvalidInput(reason, f"{error}.") from None


def _provider_in(request: pb.PutProviderRequest | pb.CheckProvidersRequest, before: Provider | None) -> Provider:
    fields: dict[str, Any] = {field.name: value for field, value in request.provider.ListFields()}
    with _refused_as("INVALID_PROVIDER"):
        if len(request.provider.extra_body) > MAX_EXTRA_BODY_CHARACTERS:
            raise ValueError(f"extra_body may be {MAX_EXTRA_BODY_CHARACTERS:,} characters at most")
        try:
            fields["extra_body"] = orjson.loads(request.provider.extra_body.strip() or "{}")
        except orjson.JSONDecodeError:
            raise ValueError("extra_body must be a JSON object") from None
        provider = Provider.model_validate(fields | {"api_key": request.api_key})
    if request.HasField("api_key") or not (before and before.api_key):
        return provider
    # Otherwise anyone who may edit a provider could read its key, by pointing it at a server of their own.
    if provider.base_url != before.base_url:
        raise InvalidInput("KEY_REQUIRED", "The address has changed, so give the key again.")
    return Provider.model_validate(fields | {"api_key": before.api_key})


def _listed(catalog: Catalog, name: str) -> pb.NamedProvider:
    provider = catalog.providers[name]
    extra_body = orjson.dumps(provider.extra_body).decode() if provider.extra_body else ""
    shown = pb.Provider(**provider.model_dump(exclude={"api_key", "extra_body"}), extra_body=extra_body)
    read_only = name in catalog.fixed.providers
    locked = name in catalog.stored.locked_keys and not read_only
    return pb.NamedProvider(
        name=name, provider=shown, has_key=bool(provider.api_key), read_only=read_only, key_locked=locked
    )


def _uses(catalog: Catalog, name: str, provider: Provider) -> list[tuple[Stage, str]]:
    bound = [
        (stage, target.model or provider.model)
        for stage, targets in catalog.bindings.items()
        for target in targets
        if target.provider == name
    ]
    return [(stage, model) for stage, model in [(Stage.CHAT, provider.model), *bound] if model]


def _binding(catalog: Catalog, stage: Stage) -> pb.Binding:
    targets = [pb.Target(provider=target.provider, model=target.model) for target in catalog.bindings[stage]]
    return pb.Binding(stage=WIRE_STAGE[stage], targets=targets, customised=stage in catalog.stored.bindings)


def _breaker(lane: Lane) -> pb.Breaker:
    now = time.monotonic()
    return pb.Breaker(
        provider=lane.name,
        state=pb.BreakerState.Value(f"BREAKER_STATE_{lane.breaker.state(now).name}"),
        failure_rate=lane.breaker.rate(Outcome.FAILED),
        slow_rate=lane.breaker.rate(Outcome.SLOW),
        retry_in_seconds=lane.breaker.retry_in(now),
        last_error=lane.last_error,
        running=lane.admission.running,
        queued=lane.admission.queued,
    )
