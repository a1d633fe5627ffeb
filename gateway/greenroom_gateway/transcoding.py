"""Declares REST routes in terms of RPCs, so the protos are the only description of the API.

    routes = Routes("interviews", peer="interview", service=interview_pb2.DESCRIPTOR.services_by_name["..."])
    routes.rpc("POST /v1/interviews/{id}/finish", "FinishInterview", reply="interview")

A request message is filled from the path, then from the query (GET, DELETE) or the JSON body. Its `caller`
field comes only from the token.
"""

import inspect
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Annotated, Any, TypeVar
from weakref import WeakKeyDictionary

import orjson
from fastapi import APIRouter, Body, Path, Query
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass
from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from greenroom_common.errors import GreenroomError, InvalidInput
from greenroom_common.mesh import Mesh
from greenroom_gateway import problems, schemas
from greenroom_gateway.edge import Handler, Policy, caller_of, edge_of, guarded_route

F = TypeVar("F", bound=Callable[..., Any])
Around = Callable[[Request, Any, Callable[[], Awaitable[Any]]], Awaitable[Any]]
"""Wraps a unary call. It is given the request, its message, and the function that sends it."""

USER = Policy()
ADMIN = Policy(who="admin")
ANYONE = Policy(who="anyone")
OPEN = Policy(who="anyone", limit="")


def json_response(message: Message, status: int = 200) -> Response:
    return Response(orjson.dumps(schemas.to_json(message)), status, {"Cache-Control": "no-store"}, "application/json")


class Routes:
    """The app serves every `Routes` at the top level of a module in `greenroom_gateway.routes`."""

    def __init__(self, tag: str, *, peer: str = "", service: ServiceDescriptor | None = None) -> None:
        self.router = APIRouter(tags=[tag])
        self.websocket = self.router.websocket
        self._peer = peer
        self._service = service

    def rpc(
        self,
        route: str,
        name: str,
        *,
        reply: str = "",
        status: int = 200,
        policy: Policy = USER,
        deadline_seconds: float = 0,
        around: Around | None = None,
    ) -> None:
        """`reply` names the response's field to send in its place. A streamed reply becomes server-sent events."""
        assert self._service, "give Routes a peer and a service"
        method = self._service.methods_by_name[name]
        reader = _RequestReader(method, route, signed_in=policy.who != "anyone")
        call = _Call(self._peer, method, deadline_seconds or policy.deadline_seconds)

        def unwrap(response: Message) -> Message:
            return getattr(response, reply) if reply else response

        async def handle(request: Request) -> Response:
            message = await reader.read(request)
            send = partial(call, edge_of(request).mesh, message)
            if method.server_streaming:
                return await _event_stream(unwrap(event) async for event in send())
            response = unwrap(await (around(request, message, send) if around else send()))
            return Response(status_code=status) if status == 204 else json_response(response, status)

        shown = method.output_type.fields_by_name[reply].message_type if reply else method.output_type
        assert shown
        options: dict[str, Any] = {"response_model": None if status == 204 else schemas.output_model(shown)}
        if method.server_streaming:
            options |= {"response_class": _Events, "response_description": _EVENTS_DESCRIPTION}
        description = schemas.comment_on(method.full_name)
        self._add(
            route, reader.endpoint(), policy, handle, name=name, description=description, status_code=status, **options
        )

    def handler(self, route: str, *, policy: Policy = USER, **options: Any) -> Callable[[F], F]:
        """Adds an ordinary FastAPI endpoint, for what is not JSON. `options` are FastAPI's."""

        def add(endpoint: F) -> F:
            self._add(route, endpoint, policy, None, **{"name": endpoint.__name__, **options})
            return endpoint

        return add

    def _add(
        self, route: str, endpoint: Callable[..., Any], policy: Policy, handle: Handler | None, **options: Any
    ) -> None:
        verb, path = route.split()
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", options["name"]).lower()
        extra: dict[str, Any] = {"x-access": policy.who, "security": [] if policy.who == "anyone" else [{"token": []}]}
        self.router.add_api_route(
            path,
            endpoint,
            methods=[verb],
            operation_id=words,
            summary=words.replace("_", " ").capitalize(),
            openapi_extra=extra | options.pop("openapi_extra", {}),
            route_class_override=guarded_route(policy, handle),
            **options,
        )


class _RequestReader:
    def __init__(self, method: MethodDescriptor, route: str, *, signed_in: bool) -> None:
        self._message = method.input_type
        self._build = GetMessageClass(method.input_type)
        self._in_path = re.findall(r"{(\w+)}", route)
        self._in_query = route.startswith(("GET ", "DELETE "))
        self._takes_caller = signed_in and "caller" in self._message.fields_by_name
        elsewhere = frozenset(self._message.fields_by_name) - frozenset(self._in_path)
        self._path_model = schemas.input_model(self._message, elsewhere)
        self._model = schemas.input_model(self._message, frozenset([*self._in_path, "caller"]))
        self._repeated = {field.name for field in self._message.fields if field.is_repeated}

    async def read(self, request: Request) -> Message:
        try:
            if self._in_query:
                query = request.query_params
                rest = self._model.model_validate(
                    {k: query.getlist(k) if k in self._repeated else query[k] for k in query}
                )
            else:
                rest = self._model.model_validate_json(await request.body() or b"{}", strict=True)
            fields = schemas.fields_of(rest) | schemas.fields_of(self._path_model.model_validate(request.path_params))
        except ValidationError as error:
            raise problems.invalid_request(error.errors()[0]) from None
        if self._takes_caller:
            fields["caller"] = caller_of(request)
        try:
            return self._build(**fields)
        except (ValueError, OverflowError):
            raise InvalidInput("INVALID_REQUEST", "A value in the request is out of range.") from None

    def endpoint(self) -> Callable[..., Awaitable[None]]:
        """A function whose signature tells FastAPI what to put in the OpenAPI document. It is never called."""

        def parameter(name: str, annotation: Any) -> inspect.Parameter:
            return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=annotation)

        parameters = [
            parameter(name, Annotated[str, Path(description=self._path_model.model_fields[name].description)])
            for name in self._in_path
        ]
        model: type[BaseModel] = self._model
        if model.model_fields:
            parameters.append(parameter("fields", Annotated[model, Query() if self._in_query else Body()]))

        async def described() -> None: ...

        described.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return described


class _Call:
    def __init__(self, peer: str, method: MethodDescriptor, deadline_seconds: float) -> None:
        self._peer = peer
        self._method = method
        self._deadline_seconds = deadline_seconds
        self._bound: WeakKeyDictionary[Mesh, Any] = WeakKeyDictionary()

    def __call__(self, mesh: Mesh, request: Message) -> Any:
        if mesh not in self._bound:
            method, channel = self._method, mesh.channel(self._peer)
            self._bound[mesh] = (channel.unary_stream if method.server_streaming else channel.unary_unary)(
                f"/{method.containing_service.full_name}/{method.name}",
                request_serializer=GetMessageClass(method.input_type).SerializeToString,
                response_deserializer=GetMessageClass(method.output_type).FromString,
            )
        return self._bound[mesh](request, timeout=self._deadline_seconds)


_EVENTS_DESCRIPTION = (
    "Server-sent events, each with one JSON object. A failure midway is an `error` event with a problem."
)


class _Events(StreamingResponse):
    media_type = "text/event-stream"


async def _event_stream(messages: AsyncIterator[Message]) -> Response:
    # The first message is awaited here, so that a refusal gets its own status rather than 200.
    first = await anext(messages, None)

    async def events() -> AsyncIterator[bytes]:
        message = first
        try:
            while message is not None:
                yield b"data: %b\n\n" % orjson.dumps(schemas.to_json(message))
                message = await anext(messages, None)
        except GreenroomError as error:
            yield b"event: error\ndata: %b\n\n" % problems.problem_of(error).model_dump_json().encode()

    return _Events(events(), headers={"Cache-Control": "no-store", "X-Accel-Buffering": "no"})
