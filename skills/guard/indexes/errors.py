"""Error reasons, with the HTTP status of the error that carries each."""

import ast
import re
from collections.abc import Iterator

from skills.guard.anchors import definitions
from skills.guard.indexes.program import Entry, Function, Located, Program, keyword, last_name, parameters

_REASON = re.compile(r"[A-Z][A-Z_]{2,}")


def error_reasons(program: Program) -> Iterator[Entry]:
    for path, nodes in program.nodes.items():
        for node in nodes:
            if isinstance(node, ast.Call | ast.Tuple):
                for reason, status in _reasons(program, path, node):
                    yield Entry("Error reasons", reason, path, (status,))


def _reasons(program: Program, path: str, node: ast.Call | ast.Tuple) -> Iterator[tuple[str, str]]:
    given = [*node.args, keyword(node, "reason")] if isinstance(node, ast.Call) else [*node.elts]
    for place, value in enumerate(given):
        options = [value.body, value.orelse] if isinstance(value, ast.IfExp) else [value]
        for option in options:
            if not (isinstance(option, ast.Constant) and _REASON.fullmatch(reason := str(option.value))):
                continue
            if isinstance(node, ast.Call):
                callee = _callee(program, path, node)
                if value is keyword(node, "reason") or _parameters(program, callee)[place : place + 1] == ["reason"]:
                    yield reason, _status(program, callee)
            elif place and (status := _status(program, program.follow(path, node.elts[place - 1]))):
                yield reason, status  # A row of a table: the class, then its reason.
            elif not place and node.elts[1:] and program.text(path, node.elts[1]).endswith("."):
                yield reason, ""  # A reason, then its sentence.


def _callee(program: Program, path: str, call: ast.Call) -> Located:
    """For `super().__init__`, the base class; for `self.name`, the method."""
    if isinstance(call.func, ast.Attribute) and last_name(call.func.value) in ("super", "self"):
        owner = next(scope for scope in program.enclosing(path, call) if isinstance(scope, ast.ClassDef))
        if call.func.attr == "__init__" and owner.bases:
            return program.follow(path, owner.bases[0])
        return Located(path, definitions(owner).get(call.func.attr, [call])[0])
    return program.follow(path, call.func)


def _lineage(program: Program, found: Located) -> Iterator[ast.ClassDef]:
    if isinstance(found.node, ast.ClassDef):
        yield found.node
        for base in found.node.bases:
            yield from _lineage(program, program.follow(found.path, base))


def _parameters(program: Program, callee: Located) -> list[str]:
    constructors = (each for kind in _lineage(program, callee) for each in definitions(kind).get("__init__", ()))
    function = next(constructors, callee.node)
    return parameters(function) if isinstance(function, Function) else list(definitions(function))


def _status(program: Program, callee: Located) -> str:
    """A helper has the status of the error to which it hands its `reason`."""
    if isinstance(callee.node, Function):
        calls = (each for each in ast.walk(callee.node) if isinstance(each, ast.Call))
        handed = (call for call in calls if call.args and last_name(call.args[0]) == "reason")
        return next((_status(program, program.follow(callee.path, call.func)) for call in handed), "")
    for kind in _lineage(program, callee):
        for statement in kind.body:
            if "http_status" in map(last_name, ast.walk(statement)) and not isinstance(statement, Function):
                return next(str(each.value) for each in ast.walk(statement) if isinstance(each, ast.Constant))
    return ""
