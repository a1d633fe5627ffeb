"""RPCs from the protos, and routes from the gateway's declarations."""

import ast
import re
from collections.abc import Iterator

from skills.guard.anchors import without_comments
from skills.guard.indexes.program import Entry, Program, keyword, last_name, package

ROUTE = re.compile(r"(GET|POST|PUT|PATCH|DELETE|WebSocket) /\S*")
_SERVICE_OR_RPC = re.compile(
    r"\bservice\s+(\w+)|\brpc\s+(\w+)\s*\(\s*(stream\s)?[^)]*\)\s*returns\s*\(\s*(stream\s)?",
)
_STREAMS = {(False, False): "", (True, False): "requests", (False, True): "replies", (True, True): "both ways"}


def rpcs(program: Program) -> Iterator[Entry]:
    for path in program.tree.source(".proto"):
        service = ""
        for name, rpc, requests, replies in _SERVICE_OR_RPC.findall(without_comments(program.tree.text(path))):
            service = name or service
            if rpc:
                yield Entry("RPCs", f"{service}.{rpc}", path, (_STREAMS[bool(requests), bool(replies)],))


def routes(program: Program) -> Iterator[Entry]:
    for path, call in program.calls:
        if package(path) != "gateway" or not call.args:
            continue
        route = program.text(path, call.args[0])
        if last_name(call) == "websocket" and route:
            yield Entry("Routes", f"WebSocket {route}", path, ("", "", ""))
        elif ROUTE.fullmatch(route):
            rpc = program.text(path, call.args[1]) if call.args[1:] else ""
            yield Entry("Routes", route, path, (rpc and f"`{rpc}`", *_policy(program, path, call)))


def _policy(program: Program, path: str, call: ast.Call) -> tuple[str, str]:
    """Who may call, and the class of rate limit. A `partial` may have given the policy."""
    given = keyword(call, "policy") or keyword(program.follow(path, call.func).node, "policy")
    policy = program.follow(path, given or call)
    who, limit = keyword(policy.node, "who"), keyword(policy.node, "limit")
    return program.text(policy.path, who) or "user", (
        program.text(policy.path, limit) or "none"
    ) if limit else "default"
