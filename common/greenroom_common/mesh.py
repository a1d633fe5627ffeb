"""Calls to other services. Each has a deadline, carries the secret, and fails with a GreenroomError."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from typing import Any, Self, cast

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from greenroom_common import telemetry, tracing, wire
from greenroom_common.errors import GreenroomError
from greenroom_common.settings import DEFAULT_SERVICE_PORT, Settings

DEFAULT_DEADLINE_SECONDS = 10
CONNECT_WAIT_SECONDS = 1.5

_CLIENT_OPTIONS: list[tuple[str, int | str]] = [
    *wire.OPTIONS,
    ("grpc.max_receive_message_length", -1),
    ("grpc.service_config", json.dumps({"loadBalancingConfig": [{"round_robin": {}}]})),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 500),
    ("grpc.dns_min_time_between_resolutions_ms", 2000),
    # A proxy set for downloads must never see traffic between services.
    ("grpc.enable_http_proxy", 0),
]


class Mesh:
    """`stub = RuntimeServiceStub(mesh.channel("runtime"))`, then `await stub.Call(request, timeout=seconds)`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._peers: dict[str, _Peer] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for peer in self._peers.values():
            await peer.channel.close()

    def channel(self, service: str) -> grpc.aio.Channel:
        if service not in self._peers:
            self._peers[service] = _Peer(service, self._settings)
        return cast(grpc.aio.Channel, self._peers[service])

    async def is_ready(self, service: str) -> bool:
        health: Any = health_pb2_grpc.HealthStub(self.channel(service))
        try:
            reply = await health.Check(health_pb2.HealthCheckRequest(), timeout=2)
        except GreenroomError:
            return False
        return bool(reply.status == health_pb2.HealthCheckResponse.SERVING)


class _Peer:
    """Stands in for a channel. gRPC's own interceptors would cost a task on every call."""

    def __init__(self, service: str, settings: Settings) -> None:
        address = settings.addresses.get(service, f"{service}:{DEFAULT_SERVICE_PORT}")
        target = f"ipv4:{address}" if "," in address or address.startswith("127.") else f"dns:///{address}"
        # gRPC's buffer for resending adds a fifth to every call, and pays only where connections are recycled.
        options = [*_CLIENT_OPTIONS, ("grpc.enable_retries", int(settings.connection_age_seconds > 0))]
        if settings.tls_dir:
            credentials = grpc.ssl_channel_credentials(*wire.tls_files(settings.tls_dir))
            options.append(("grpc.default_authority", wire.TLS_NAME))
            self.channel = grpc.aio.secure_channel(target, credentials, options)
        else:
            self.channel = grpc.aio.insecure_channel(target, options)
        self._service = service
        self._secret = (wire.SECRET_HEADER, settings.require("service_secret"))

    def unary_unary(self, path: str, **options: Any) -> Callable[..., Awaitable[Any]]:
        method = self.channel.unary_unary(path, **options)

        async def call(request: Any, *, timeout: float = DEFAULT_DEADLINE_SECONDS) -> Any:
            if self.channel.get_state() != grpc.ChannelConnectivity.READY:
                # Rides out a restart without waiting a whole deadline for a service that is gone.
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.channel.channel_ready(), min(timeout, CONNECT_WAIT_SECONDS))
            with tracing.span(path[1:], "CLIENT", tracing.current()):
                try:
                    return await method(request, timeout=timeout, metadata=self._metadata())
                except grpc.aio.AioRpcError as failure:
                    raise wire.error_of(failure, self._service) from None

        return call

    def unary_stream(self, *args: Any, **options: Any) -> Callable[..., "_Stream"]:
        return self._streaming(self.channel.unary_stream(*args, **options))

    def stream_unary(self, *args: Any, **options: Any) -> Callable[..., "_Stream"]:
        return self._streaming(self.channel.stream_unary(*args, **options))

    def stream_stream(self, *args: Any, **options: Any) -> Callable[..., "_Stream"]:
        return self._streaming(self.channel.stream_stream(*args, **options))

    def _streaming(self, method: Any) -> Callable[..., "_Stream"]:
        def call(request: Any = None, *, timeout: float = DEFAULT_DEADLINE_SECONDS) -> _Stream:
            return _Stream(method(request, timeout=timeout, metadata=self._metadata()), self._service)

        return call

    def _metadata(self) -> tuple[tuple[str, str], ...]:
        metadata = self._secret, (telemetry.REQUEST_ID_HEADER, telemetry.request_id.get())
        return (*metadata, (tracing.PARENT_HEADER, parent)) if (parent := tracing.current()) else metadata


class _Stream:
    """A streaming call, with gRPC's own methods."""

    def __init__(self, call: Any, service: str) -> None:
        self._call = call
        self._service = service
        self.cancel = call.cancel
        self.done = call.done

    def __await__(self) -> Any:
        return self._translated(self._call).__await__()

    async def __aiter__(self) -> AsyncIterator[Any]:
        try:
            while (message := await self.read()) is not grpc.aio.EOF:
                yield message
        finally:
            self.cancel()

    async def read(self) -> Any:
        return await self._translated(self._call.read())

    async def write(self, message: Any) -> None:
        await self._translated(self._call.write(message))

    async def done_writing(self) -> None:
        await self._translated(self._call.done_writing())

    async def _translated(self, step: Awaitable[Any]) -> Any:
        try:
            return await step
        except grpc.aio.AioRpcError as failure:
            raise wire.error_of(failure, self._service) from None
