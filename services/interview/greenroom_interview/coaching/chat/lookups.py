"""Runs a round of tool calls: four at once, under one deadline, each failing alone."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from greenroom.aigateway.v1.aigateway_pb2 import ToolCall
from greenroom.interview.v1.chat_pb2 import Citation
from greenroom_common.errors import GreenroomError
from greenroom_common.tasks import log_unexpected
from greenroom_interview.coaching.chat.tools import Tool

AT_ONCE = 4
MOST_CALLS = 8


@dataclass(frozen=True)
class Outcome:
    passages: Sequence[Citation] = ()
    error: str = ""


async def look_up(calls: Sequence[ToolCall], tools: Mapping[str, Tool], deadline_seconds: float) -> list[Outcome]:
    """One outcome for each call, in their order."""
    slots, deadline = asyncio.Semaphore(AT_ONCE), asyncio.get_running_loop().time() + deadline_seconds

    async def run(call: ToolCall) -> Outcome:
        if call.name not in tools:
            return Outcome(error="There is no such tool.")
        try:
            arguments = tools[call.name].arguments.model_validate_json(call.arguments or "{}")
        except ValidationError as flaws:
            if missing := [flaw["loc"][0] for flaw in flaws.errors() if flaw["type"] == "missing"]:
                return Outcome(error=f"Give a {missing[0]}.")
            return Outcome(error="The arguments must be a JSON object of strings.")
        try:
            async with asyncio.timeout_at(deadline), slots:
                return Outcome(await tools[call.name].run(arguments))
        except TimeoutError:
            return Outcome(error="The lookup took too long.")
        except GreenroomError as error:
            return Outcome(error=error.detail)
        except Exception as error:
            log_unexpected(error)
            return Outcome(error="The lookup failed.")

    outcomes = await asyncio.gather(*map(run, calls[:MOST_CALLS]))
    return outcomes + [Outcome(error=f"Ask for {MOST_CALLS} lookups at most.")] * len(calls[MOST_CALLS:])
