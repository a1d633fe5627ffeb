"""Assembles the FastAPI application from the modules in `routes`."""

import importlib
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from greenroom_common.errors import GreenroomError
from greenroom_common.mesh import Mesh
from greenroom_common.tasks import Background, settle_garbage_collector
from greenroom_gateway import problems, routes, shedding
from greenroom_gateway.access import open_access
from greenroom_gateway.edge import Edge
from greenroom_gateway.origins import OwnSiteOnly
from greenroom_gateway.settings import Settings
from greenroom_gateway.transcoding import Routes


class Gateway(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            _describe_problems_and_tokens(super().openapi())
        return super().openapi()


def create_app(settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with Mesh(settings) as mesh, open_access(settings, mesh) as access, Background() as background:
            edge = app.state.edge = Edge(settings, mesh, access)
            background.every(shedding.PROBE_SECONDS, lambda: edge.shedding.probe(mesh))
            settle_garbage_collector()
            yield

    # FastAPI's own documentation pages load scripts from other hosts.
    app = Gateway(
        title="Greenroom",
        version=version("greenroom"),
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # It would record URLs; see `tracing`.
    )
    app.add_middleware(OwnSiteOnly, settings=settings)
    for kind in (GreenroomError, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(kind, problems.respond_with_problem)
    # Routes are tried in order, so the busiest go first.
    for module in sorted(pkgutil.iter_modules(routes.__path__), key=lambda module: module.name != "interviews"):
        for group in vars(importlib.import_module(f"{routes.__name__}.{module.name}")).values():
            if isinstance(group, Routes):
                app.router.routes.extend(group.router.routes)
    return app


def _describe_problems_and_tokens(document: dict[str, Any]) -> None:
    components = document.setdefault("components", {})
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    shapes = components.setdefault("schemas", {})
    shapes["Problem"] = problems.Problem.model_json_schema()
    for unused in ("HTTPValidationError", "ValidationError"):
        shapes.pop(unused, None)
    problem = {
        "description": "A problem",
        "content": {problems.MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
    }
    for path in document["paths"].values():
        for operation in path.values():
            operation["responses"].pop("422", None)
            operation["responses"]["default"] = problem
