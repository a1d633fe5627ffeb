"""Matches a job to an occupation by meaning, for a title that the table lacks or that is in another language."""

import asyncio
from collections.abc import Sequence

import structlog

from greenroom.aigateway.v1.aigateway_pb2 import CompareRequest
from greenroom.common.v1.common_pb2 import Caller
from greenroom_common.errors import GreenroomError
from greenroom_interview.adapters.aigateway import Models
from greenroom_interview.planning.occupations.table import Occupation, nearest

# The first question must not wait for a model that is still being downloaded, or is busy.
PATIENCE_SECONDS = 0.5
MOST_DUTIES, LONGEST_TEXT = 4, 150


async def by_meaning(models: Models, caller: Caller, title: str, duties: Sequence[str]) -> Occupation | None:
    texts = [text[:LONGEST_TEXT] for text in (title, *duties[:MOST_DUTIES]) if text]
    if not texts:
        return None
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            reply = await models.compare(CompareRequest(caller=caller, texts=texts))
    except (TimeoutError, GreenroomError) as error:
        structlog.get_logger().info("no occupation was matched by meaning", cause=type(error).__name__)
        return None
    return await asyncio.to_thread(nearest, reply.rows)
