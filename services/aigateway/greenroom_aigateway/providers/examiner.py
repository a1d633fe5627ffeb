"""The examiner service, as the gateway uses it. Its requests may hold drafts, so they pass by every store and cache."""

import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from greenroom.aigateway.v1 import aigateway_pb2 as pb
from greenroom.examiner.v1 import examiner_pb2
from greenroom.examiner.v1.examiner_pb2_grpc import ExaminerServiceStub
from greenroom_common.errors import Conflict, GreenroomError, RateLimited, Unavailable
from greenroom_common.mesh import Mesh

POLL_SECONDS = 0.5
_REPLY_SECONDS = 3
_START_SECONDS = 20
_LOAD_SECONDS = 90
_LONGEST_CALL_SECONDS = 3600

_NOT_USED = (
    pb.EXAMINER_STATE_OFF,
    pb.EXAMINER_STATE_NOT_NEEDED,
    pb.EXAMINER_STATE_TOO_LITTLE_MEMORY,
    pb.EXAMINER_STATE_TOO_LITTLE_DISK,
)
_OFF = pb.ExaminerStatus(state=pb.EXAMINER_STATE_OFF, detail="The examiner is turned off (GREENROOM_EXAMINER=off).")
_STARTING = pb.ExaminerStatus(state=pb.EXAMINER_STATE_LOADING, detail="The examiner is starting.")
_OUT_OF_REACH = pb.ExaminerStatus(state=pb.EXAMINER_STATE_FAILED, detail="The examiner's service does not answer.")


class Examiner:
    def __init__(self, mesh: Mesh, *, on: bool, needed: Callable[[], bool | None]) -> None:
        self.status = _STARTING if on else _OFF
        self._stub: Any = ExaminerServiceStub(mesh.channel("examiner")) if on else None
        self._needed = needed
        self._began = time.monotonic()
        self._settled = not on

    @property
    def settled(self) -> bool:
        """False while a model that is on disk is first being loaded, so that the first answer is examined too."""
        return self._settled or not self._needed() or time.monotonic() - self._began > _LOAD_SECONDS

    async def poll(self) -> None:
        if not self._stub:
            return
        request = examiner_pb2.PrepareRequest(needed=self._needed())
        try:
            status = (await self._stub.Prepare(request, timeout=_REPLY_SECONDS)).status
            self.status = _STARTING if status.state == pb.EXAMINER_STATE_UNSPECIFIED else status
        except GreenroomError as error:
            starting = self.status is _STARTING and time.monotonic() - self._began < _START_SECONDS
            # It yields the CPU, so it may be slow to reply while everything starts.
            loading = self.status.state == pb.EXAMINER_STATE_LOADING and error.reason == "TIMED_OUT"
            if not (starting or loading):
                self.status = _OUT_OF_REACH
        self._settled |= self.status.state != pb.EXAMINER_STATE_LOADING

    async def read(self, request: pb.ReadRequest, patience: float | None) -> pb.ReadResponse:
        with self._calling() as stub:
            reply = await stub.Read(examiner_pb2.ReadRequest(request=request), timeout=_timeout(patience))
        response: pb.ReadResponse = reply.response
        return response

    async def write(self, request: pb.WriteRequest, patience: float | None) -> AsyncIterator[pb.WriteResponse]:
        with self._calling() as stub:
            async for reply in stub.Write(examiner_pb2.WriteRequest(request=request), timeout=_timeout(patience)):
                yield reply.response

    async def forget(self, user_id: str) -> None:
        """An examiner that cannot be reached has lost its memory, or lets it expire within minutes."""
        with suppress(Unavailable, Conflict), self._calling() as stub:
            await stub.Forget(examiner_pb2.ForgetRequest(user_id=user_id), timeout=_REPLY_SECONDS)

    @contextmanager
    def _calling(self) -> Iterator[Any]:
        if self.status.state in _NOT_USED:
            raise Conflict("NO_MODEL", self.status.detail)
        if self.status.state != pb.EXAMINER_STATE_READY:
            raise Unavailable("EXAMINER_NOT_READY", self.status.detail)
        try:
            yield self._stub
        except Unavailable as error:
            if error.reason == "TIMED_OUT":
                raise RateLimited("EXAMINER_BUSY", "The examiner did not finish in the time allowed.") from None
            if error.reason == "SERVICE_UNAVAILABLE":
                raise Unavailable("EXAMINER_NOT_READY", _OUT_OF_REACH.detail) from None
            raise


def _timeout(patience: float | None) -> float:
    """A little short, so that the caller hears the reason and not only that time ran out."""
    return _LONGEST_CALL_SECONDS if patience is None else max(patience - 0.1, 0.001)
