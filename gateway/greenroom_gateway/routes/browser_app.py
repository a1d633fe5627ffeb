"""Serves the compiled browser app under a content security policy that allows nothing from other hosts."""

import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response

from greenroom_common.errors import NotFound
from greenroom_gateway.transcoding import OPEN, Routes

STATIC = Path(__file__).parent.parent / "static"
PAGES = ("owner", "join", "setup", "interviews", "progress", "library", "coach", "account", "admin")
"""The first segments of the paths that the app's own router knows."""

APP_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; "
    "img-src 'self' blob:; media-src blob:; frame-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"
)
# The face model needs eval, so it gets a frame with no origin, which can reach neither the token nor the network.
FACE_POLICY = (
    "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; connect-src blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'"
)
HEADERS = {
    "Content-Security-Policy": APP_POLICY,
    "Permissions-Policy": "camera=(self), microphone=(self), geolocation=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
# Python's own table of types comes from the host, and some hosts call scripts text/plain.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
ASSET_NAME = re.compile(r"[\w.-]{1,100}", re.ASCII)

routes = Routes("app")


async def page() -> Response:
    return FileResponse(STATIC / "index.html", headers=HEADERS)


for path in ["/", *(f"/{name}{rest}" for name in PAGES for rest in ("", "/{rest:path}"))]:
    routes.handler(f"GET {path}", policy=OPEN, include_in_schema=False)(page)


@routes.handler("GET /face.html", policy=OPEN, include_in_schema=False)
async def face_sandbox() -> Response:
    return FileResponse(STATIC / "face.html", headers=HEADERS | {"Content-Security-Policy": FACE_POLICY})


@routes.handler("GET /assets/{name}", policy=OPEN, include_in_schema=False)
async def asset(name: str, request: Request) -> Response:
    """Each name holds a hash of the content, so browsers may keep it for good."""
    file = STATIC / "assets" / name
    if not (ASSET_NAME.fullmatch(name) and file.is_file()):
        raise NotFound("NO_SUCH_ASSET", "This file belongs to another version of the app. Reload the page.")
    headers = HEADERS | {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    media_type = MEDIA_TYPES.get(file.suffix, "application/octet-stream")
    if "gzip" in request.headers.get("accept-encoding", "") and (packed := file.with_name(f"{name}.gz")).is_file():
        file, headers["Content-Encoding"] = packed, "gzip"
    return FileResponse(file, headers=headers, media_type=media_type)
