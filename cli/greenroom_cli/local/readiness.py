"""Waits for a launched installation to be able to hold an interview."""

import asyncio
import time
from urllib.parse import urlsplit

from greenroom_cli.configuration import Settings
from greenroom_cli.local.launch import say
from greenroom_cli.local.plan import Plan
from greenroom_cli.local.stores import listening
from greenroom_common.mesh import Mesh

_PATIENCE_SECONDS = 45
# The gateway has no gRPC health, and the compensator's waits for RabbitMQ, which no interview has to.
_READY_WHEN_LISTENING = {"gateway", "compensator"}


async def wait_until_ready(plan: Plan, settings: Settings) -> None:
    """Returns when the services can work, and says from time to time which cannot."""
    waiting = list(dict.fromkeys(child.name for child in plan.services if child.name not in _READY_WHEN_LISTENING))
    complain_at = time.monotonic() + _PATIENCE_SECONDS
    async with Mesh(settings) as mesh:
        while waiting:
            await asyncio.sleep(0.1)
            ready = await asyncio.gather(*map(mesh.is_ready, waiting))
            waiting = [name for name, is_ready in zip(waiting, ready, strict=True) if not is_ready]
            if waiting and time.monotonic() > complain_at:
                complain_at += _PATIENCE_SECONDS
                say(f"Still waiting for {', '.join(waiting)}. `greenroom doctor` looks for the cause.")
    for child in plan.services:
        url = urlsplit(settings.gateway_url if child.name == "gateway" else f"//{child.address}")
        await listening(url.port or 0, url.hostname or "")
