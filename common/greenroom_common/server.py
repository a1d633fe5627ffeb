"""Runs a gRPC service: checks the secret, translates errors, reports health and drains on SIGTERM."""

import asyncio
import hmac
import signal
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AbstractAsyncContextManager, AbstractContextManager, aclosing, asynccontextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

import grpc
import structlog
import uvloop
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message_factory import GetMessageClass
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from prometheus_client import Counter, Histogram

from greenroom_common import telemetry, tracing, wire
from greenroom_common.errors import Forbidden, GreenroomError, internal_error
from greenroom_common.settings import Settings
from greenroom_common.tasks import Background, settle_garbage_collector

S = TypeVar("S", bound=Settings)
Context = grpc.aio.ServicerContext[Any, Any]

LIVENESS = "liveness"
"""The health name that is serving for as long as the event loop turns. The empty name is readiness."""

RPC_SECONDS = Histogram(
    "greenroom_rpc_seconds", "Time spent serving RPCs.", ["method"], buckets=telemetry.SECONDS_BUCKETS
)
RPC_ERRORS = Counter("greenroom_rpc_errors", "RPCs that failed.", ["method", "code", "reason"])
log = structlog.get_logger()


@dataclass(frozen=True)
class Service:
    """What a `main.py` wires together.

    A servicer is any object with an async method `(request, context)` for each of its descriptor's RPCs (an async
    generator for a streamed reply). It fails a call by raising a GreenroomError.
    """

    servicers: Mapping[ServiceDescriptor, object]
    ready: Callable[[], bool]


def run_service(name: str, settings: S, open_service: Callable[[S], AbstractAsyncContextManager[Service]]) -> None:
    async def run() -> None:
        stopping = asyncio.Event()
        for signum in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(signum, stopping.set)
        async with open_service(settings) as service, serving(service, settings) as port:
            settle_garbage_collector()
            log.info("serving", port=port)
            await stopping.wait()
            log.info("draining")

    telemetry.start_telemetry(name, settings)
    uvloop.run(run())


@asynccontextmanager
async def serving(service: Service, settings: Settings) -> AsyncIterator[int]:
    """Listens until the block ends, then turns unready and lets calls in progress finish. Yields the port."""
    options = [*wire.OPTIONS, ("grpc.max_receive_message_length", wire.MAX_REQUEST_BYTES), ("grpc.so_reuseport", 0)]
    if settings.connection_age_seconds:
        options.append(("grpc.max_connection_age_ms", settings.connection_age_seconds * 1000))
    server = grpc.aio.server(options=options)
    for descriptor, servicer in service.servicers.items():
        handlers = {method.name: _handler(method, servicer, settings) for method in descriptor.methods}
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(descriptor.full_name, handlers)])
    monitor = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(monitor, server)
    status = health_pb2.HealthCheckResponse

    async def report() -> None:
        await monitor.set("", status.SERVING if service.ready() else status.NOT_SERVING)

    await monitor.set(LIVENESS, status.SERVING)
    await report()
    port = _listen(server, settings)
    servers = [server]
    if settings.health_port:  # The kubelet's probes show no certificate.
        servers.append(probed := grpc.aio.server())
        health_pb2_grpc.add_HealthServicer_to_server(monitor, probed)
        probed.add_insecure_port(f"{settings.host}:{settings.health_port}")
    for each in servers:
        await each.start()
    try:
        async with Background() as background:
            background.every(0.2, report)
            yield port
    finally:
        await monitor.enter_graceful_shutdown()
        for each in servers:
            await each.stop(settings.drain_seconds)


def _listen(server: grpc.aio.Server, settings: Settings) -> int:
    address = f"{settings.host}:{settings.port}"
    if not settings.tls_dir:
        return server.add_insecure_port(address)
    authority, key, certificate = wire.tls_files(settings.tls_dir)
    credentials = grpc.ssl_server_credentials([(key, certificate)], authority, require_client_auth=True)
    return server.add_secure_port(address, credentials)


def guarded(method: MethodDescriptor, servicer: object, settings: Settings) -> Callable[[Any, Any], Any]:
    """A servicer's method as callers meet it: behind the secret, timed, and with its errors as statuses."""
    implementation = getattr(servicer, method.name)
    secret = settings.require("service_secret").encode()
    seconds = RPC_SECONDS.labels(method.name)

    span_name = f"{method.containing_service.full_name}/{method.name}"

    def admit(context: Any) -> AbstractContextManager[None]:
        metadata = dict(context.invocation_metadata())
        if not hmac.compare_digest(metadata.get(wire.SECRET_HEADER, "").encode(), secret):
            # Not Unauthenticated, which would sign a user out over an operator's mistake.
            raise Forbidden("WRONG_SERVICE_SECRET", "Give every service the same GREENROOM_SERVICE_SECRET.")
        telemetry.request_id.set(metadata.get(telemetry.REQUEST_ID_HEADER, ""))
        return tracing.span(span_name, "SERVER", metadata.get(tracing.PARENT_HEADER, ""))

    async def fail(context: Context, error: Exception) -> None:
        if not isinstance(error, GreenroomError):
            log.error("call failed", method=method.name, exc_info=error)
            error = internal_error()
        RPC_ERRORS.labels(method.name, error.code.name, error.reason).inc()
        await context.abort(error.code, error.reason, wire.trailers_of(error))

    async def reply(request: Any, context: Context) -> Any:
        started = time.perf_counter()
        try:
            with admit(context):
                return await implementation(request, context)
        except Exception as error:
            await fail(context, error)
        finally:
            seconds.observe(time.perf_counter() - started)

    async def stream(request: Any, context: Context) -> AsyncIterator[Any]:
        started = time.perf_counter()
        try:
            with admit(context):
                async with aclosing(implementation(request, context)) as messages:
                    async for message in messages:
                        yield message
        except Exception as error:
            await fail(context, error)
        finally:
            seconds.observe(time.perf_counter() - started)

    return stream if method.server_streaming else reply


def _handler(method: MethodDescriptor, servicer: object, settings: Settings) -> "grpc.RpcMethodHandler[Any, Any]":
    arity = "_".join("stream" if streams else "unary" for streams in (method.client_streaming, method.server_streaming))
    handler: grpc.RpcMethodHandler[Any, Any] = getattr(grpc, f"{arity}_rpc_method_handler")(
        guarded(method, servicer, settings),
        request_deserializer=GetMessageClass(method.input_type).FromString,
        response_serializer=GetMessageClass(method.output_type).SerializeToString,
    )
    return handler
