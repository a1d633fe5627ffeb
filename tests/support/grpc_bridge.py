"""Drives asynchronous servicers through grpcio-testing, whose server is synchronous and runs them on threads.

    bridge = Bridge(service, settings)
    response = await bridge.call("ClaimTurn", request)      # raises Refused, with .code and .reason
    responses = await bridge.call("Search", request)        # a list, for a streamed reply
    responses = await bridge.call("Transcribe", [a, b, c])  # a list in, for a streamed request

`real_channel` serves the same service on a loopback port, for deadlines, cancellation and back-pressure.
"""

import asyncio
from contextlib import asynccontextmanager

import grpc
import grpc_testing

from greenroom.common.v1.common_pb2 import Problem
from greenroom_common import wire
from greenroom_common.mesh import Mesh
from greenroom_common.server import guarded, serving


class Refused(Exception):
    def __init__(self, code, trailers):
        problem = Problem.FromString(dict(trailers or ()).get(wire.PROBLEM_TRAILER, b""))
        super().__init__(f"{code.name} {problem.reason}: {problem.detail}")
        self.code, self.reason, self.detail = code, problem.reason, problem.detail
        self.retry_after_seconds = problem.retry_after_seconds


class Bridge:
    def __init__(self, service, settings):
        loop = asyncio.get_running_loop()
        self._secret = settings.require("service_secret")
        self._methods = {method.name: method for descriptor in service.servicers for method in descriptor.methods}
        servicers = {
            descriptor: _Synchronous(descriptor, servicer, settings, loop)
            for descriptor, servicer in service.servicers.items()
        }
        self._server = grpc_testing.server_from_dictionary(servicers, grpc_testing.strict_real_time())

    async def call(self, name, request, *, timeout=60, secret=None):
        metadata = ((wire.SECRET_HEADER, self._secret if secret is None else secret),)
        return await asyncio.to_thread(self._invoke, self._methods[name], request, metadata, timeout)

    def _invoke(self, method, request, metadata, timeout):
        replies = "stream" if method.server_streaming else "unary"
        if method.client_streaming:
            rpc = getattr(self._server, f"invoke_stream_{replies}")(method, metadata, timeout)
            for message in request:
                rpc.send_request(message)
            rpc.requests_closed()
        else:
            rpc = getattr(self._server, f"invoke_unary_{replies}")(method, metadata, request, timeout)
        *response, trailers, code, _ = rpc.termination()
        if code != grpc.StatusCode.OK:
            raise Refused(code, trailers)
        return list(_responses(rpc)) if method.server_streaming else response[0]


@asynccontextmanager
async def real_channel(service, settings):
    """Yields the channel that another service would use."""
    async with serving(service, settings.model_copy(update={"port": 0, "drain_seconds": 1})) as port:
        client = settings.model_copy(update={"addresses": {"tested": f"127.0.0.1:{port}"}})
        async with Mesh(client) as mesh:
            yield mesh.channel("tested")


def _responses(rpc):
    while True:
        try:
            yield rpc.take_response()
        except ValueError:
            return


class _Aborted(Exception):
    pass


class _Context:
    """grpcio-testing's context with the one method that differs under asyncio."""

    def __init__(self, context):
        self._context = context

    def __getattr__(self, name):
        return getattr(self._context, name)

    async def abort(self, code, details, trailers):
        self._context.set_code(code)
        self._context.set_details(details)
        self._context.set_trailing_metadata(trailers)
        raise _Aborted


class _Synchronous:
    def __init__(self, descriptor, servicer, settings, loop):
        for method in descriptor.methods:
            setattr(self, method.name, self._bridged(method, guarded(method, servicer, settings), loop))

    @staticmethod
    def _bridged(method, implementation, loop):
        async def incoming(requests):
            while (request := await asyncio.to_thread(next, requests, None)) is not None:
                yield request

        async def run(request, context):
            responses = []
            outcome = implementation(incoming(request) if method.client_streaming else request, _Context(context))
            try:
                if not method.server_streaming:
                    return await outcome
                async for response in outcome:
                    responses.append(response)
            except _Aborted:
                pass
            return iter(responses) if method.server_streaming else None

        return lambda request, context: asyncio.run_coroutine_threadsafe(run(request, context), loop).result()
