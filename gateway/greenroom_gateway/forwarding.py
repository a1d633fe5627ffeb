"""Tells a request that a proxy passed on from one that was sent directly, whether or not the proxy was declared."""

import re

from starlette.requests import HTTPConnection

_CLIENT_HEADERS = ("x-forwarded-for", "forwarded", "x-real-ip", "cf-connecting-ip", "true-client-ip", "x-client-ip")


def is_forwarded(connection: HTTPConnection) -> bool:
    # With no header configured, nginx still gives itself away by speaking HTTP/1.0.
    return connection.scope.get("http_version") == "1.0" or any(
        name in (*_CLIENT_HEADERS, "via") or name.startswith("x-forwarded-") for name in connection.headers
    )


def named_clients(connection: HTTPConnection) -> list[str]:
    """The hops that the request says it came through, nearest first and without ports. Anyone can write them."""
    name = next((name for name in _CLIENT_HEADERS if name in connection.headers), _CLIENT_HEADERS[0])
    text = ",".join(connection.headers.getlist(name))
    hops = re.findall(r'\bfor="?([^";,]*)', text, re.IGNORECASE) if name == "forwarded" else text.split(",")
    return [_without_port(hop.strip()) for hop in reversed(hops) if hop]


def _without_port(hop: str) -> str:
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop
