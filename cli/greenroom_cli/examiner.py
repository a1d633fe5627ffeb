"""Tells how the examiner is doing."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom.aigateway.v1.aigateway_pb2_grpc import AiGatewayServiceStub
from greenroom_cli.configuration import Settings
from greenroom_common.errors import GreenroomError
from greenroom_common.mesh import Mesh

MEANWHILE = {
    pb.EXAMINER_STATE_DOWNLOADING: " Interviews work meanwhile, and their answers are marked again when it is ready.",
    pb.EXAMINER_STATE_TOO_LITTLE_MEMORY: " Without it or a provider, marks are only rough.",
    pb.EXAMINER_STATE_TOO_LITTLE_DISK: " Without it or a provider, marks are only rough.",
}
_POLL_SECONDS = 2


async def status_of(mesh: Mesh) -> pb.ExaminerStatus:
    reply = await AiGatewayServiceStub(mesh.channel("aigateway")).ListStages(pb.ListStagesRequest(), timeout=3)
    status: pb.ExaminerStatus = reply.examiner
    return status


async def narrate(settings: Settings, say: Callable[[str], None]) -> None:
    """Says each new state and each tenth of the download, until cancelled."""
    state, said = None, set[tuple[int, int]]()
    async with Mesh(settings) as mesh:
        while True:
            with suppress(GreenroomError):
                status = await status_of(mesh)
                step = status.state, int(status.progress * 10)
                # A download that keeps failing at one place is reported once.
                if step not in said and status.state != pb.EXAMINER_STATE_LOADING:
                    say(status.detail + (MEANWHILE.get(status.state, "") if status.state != state else ""))
                    troubled = status.state == pb.EXAMINER_STATE_FAILED
                    state, said = status.state, {step, *(said if troubled else ())}
            await asyncio.sleep(_POLL_SECONDS)
