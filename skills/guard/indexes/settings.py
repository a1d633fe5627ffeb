"""Every setting, with its type, limits, default and meaning in the words of someone who writes TOML."""

import ast
import json
from collections.abc import Iterator
from typing import Any

from skills.guard.anchors import definitions
from skills.guard.indexes.program import Entry, Located, Program, keyword, last_name

_TYPES = {
    **dict.fromkeys(["str", "Any"], "text"),
    **dict.fromkeys(["Path", "DirectoryPath", "FilePath"], "path"),
    "SecretStr": "secret",
    "bool": "`true` or `false`",
    "int": "whole number",
    "float": "number",
    "PositiveInt": "whole number above 0",
    "PositiveFloat": "number above 0",
    "IPvAnyNetwork": "network",
}
# Defaults that depend on the machine, by the name that works them out.
_COMPUTED = {
    "cpu_count": "by the number of cores",
    "DEFAULT_THREADS": "by the number of cores",
    "user_data_path": "your system's data folder",
    "user_cache_path": "your system's cache folder",
}


def settings(program: Program) -> Iterator[Entry]:
    for path in program.paths.values():
        for found in definitions(program.tree.module(path)).get("Settings", ()):
            for name, cells in _fields(program, Located(path, found), ""):
                yield Entry("Settings", name, path, cells)


def _fields(program: Program, model: Located, prefix: str) -> Iterator[tuple[str, tuple[str, str, str]]]:
    for field in _declared(model.node):
        name = prefix + last_name(field.target)
        if name.startswith("_") or name.endswith("model_config") or last_name(field.annotation) == "ClassVar":
            continue
        kind = _type(program, model.path, field.annotation) + _limits(program, model.path, field.value)
        meaning = program.text(model.path, field.value and keyword(field.value, "description"))
        yield name, (kind, _default(program, model.path, field.value, nested=bool(prefix)), meaning)
        for suffix, inner in _nested(program, model.path, field.annotation):
            yield from _fields(program, inner, f"{name}{suffix}.")


def _declared(node: ast.AST) -> list[ast.AnnAssign]:
    return [each for each in node.body if isinstance(each, ast.AnnAssign)] if isinstance(node, ast.ClassDef) else []


def _arguments(node: ast.Subscript) -> list[ast.expr]:
    return node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]


def _nested(program: Program, path: str, annotation: ast.AST) -> Iterator[tuple[str, Located]]:
    """The tables inside a setting, each with the part of its key that leads there."""
    found = program.follow(path, annotation)
    match found.node:
        case ast.ClassDef() if _declared(found.node):
            yield "", found
        case ast.BinOp(left=inner):
            yield from _nested(program, found.path, inner)
        case ast.Subscript() as generic:
            container, arguments = last_name(generic), _arguments(generic)
            step = {"dict": ".NAME", "list": "[]"}.get(container, "")
            inner = arguments[-1 if container == "dict" else 0]
            yield from ((step + rest, model) for rest, model in _nested(program, found.path, inner))


def _type(program: Program, path: str, annotation: ast.AST) -> str:
    found = program.follow(path, annotation)
    path, node = found.path, found.node
    match node:
        case ast.BinOp(left=inner):
            return _type(program, path, inner)
        case ast.ClassDef() if not _declared(node):
            return _either([name.lower() for name in definitions(node) if name.isupper()])
        case ast.ClassDef():
            return "table"
        case ast.Subscript():
            first, *others = arguments = _arguments(node)
            match last_name(node):
                case "Literal":
                    return _either([program.text(path, each) for each in arguments])
                case "Annotated":
                    return _type(program, path, first) + "".join(_limits(program, path, each) for each in others)
                case "dict":
                    keys = _type(program, path, first)
                    return "table" if keys == "text" else f"table whose NAME is {keys}"
                case "tuple" if others and not isinstance(others[0], ast.Constant):
                    return f"list of {len(arguments)}, each a {_type(program, path, first)}"
            return f"list ({_type(program, path, first)})"
    return _TYPES.get(last_name(node), last_name(node))


def _either(words: list[str]) -> str:
    *others, last = [f"`{word}`" for word in words] or ["text"]
    return f"{', '.join(others)} or {last}" if others else last


def _limits(program: Program, path: str, field: ast.expr | None) -> str:
    given = {name: node for name in ("gt", "ge", "lt", "le") if field and (node := keyword(field, name))}
    bounds = {name: _value(program, path, node) for name, node in given.items()}
    words = {"gt": "above", "ge": "from", "lt": "below", "le": "to" if "ge" in bounds else "up to"}
    shown = {name: f"{bound:,.10g}" for name, bound in bounds.items() if isinstance(bound, int | float) and bound < 1e9}
    return "".join(f" {words[name]} {bound}" for name, bound in shown.items())


def _default(program: Program, path: str, given: ast.expr | None, *, nested: bool) -> str:
    if isinstance(given, ast.Call) and last_name(given) == "Field":
        given = given.args[0] if given.args else keyword(given, "default") or keyword(given, "default_factory")
    if given is None:
        return "" if nested else "required"
    if computed := [_COMPUTED[name] for each in ast.walk(given) if (name := last_name(each)) in _COMPUTED]:
        return computed[0]
    value = _value(program, path, given)
    if value is ...:
        return "as below" if _declared(program.follow(path, getattr(given, "func", given)).node) else "built in"
    return "" if value in (None, "", [], {}) else f"`{json.dumps(value, ensure_ascii=False)}`"


def _value(program: Program, path: str, node: ast.AST) -> Any:
    """Ellipsis for what only running the code would tell."""
    found = program.follow(path, node)
    match found.node:
        case ast.Call(func=ast.Name("SecretStr"), args=[inner]):
            return _value(program, found.path, inner)
        case ast.Name("dict" | "list"):
            return None
        case ast.expr() as expression:
            try:
                return json.loads(json.dumps(ast.literal_eval(expression)))
            except (ValueError, TypeError):
                return ...
    return ...
