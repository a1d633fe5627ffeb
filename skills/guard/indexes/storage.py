"""Redis keys, MongoDB collections and queues, from the calls that name them."""

import ast
from collections.abc import Iterator
from itertools import product

from skills.guard.indexes.program import Entry, Function, Program, last_name, package, parameters


def redis_keys(program: Program) -> Iterator[Entry]:
    for path, call in program.calls:
        if isinstance(call.func, ast.Attribute) and call.func.attr == "key" and len(call.args) > 1:
            for service, tag, *parts in product(*(_spellings(program, path, each) for each in call.args)):
                yield Entry("Redis keys", ":".join((service, f"{{{tag}}}", *parts)), path)


def collections(program: Program) -> Iterator[Entry]:
    for path, call in program.calls:
        if last_name(call) == "collection" and call.args and package(path) != "common":
            for name in _spellings(program, path, call.args[0]):
                yield Entry("Collections", f"{package(path)}_{name}", path)


def queues(program: Program) -> Iterator[Entry]:
    for path, call in program.calls:
        if last_name(call) == "WorkQueue" and len(call.args) > 1:
            yield from (Entry("Queues", name, path) for name in _spellings(program, path, call.args[1]))


def _spellings(program: Program, path: str, node: ast.AST) -> list[str]:
    """Each text that the module gives `node`, or else a placeholder in capitals."""
    if text := program.text(path, node):
        return [text]
    match node:
        case ast.JoinedStr(values=parts):
            return ["".join(each) for each in product(*(_spellings(program, path, part) for part in parts))]
        case ast.FormattedValue(value=inner) | ast.Starred(value=inner) | ast.Call(func=ast.Name("str"), args=[inner]):
            return _spellings(program, path, inner)
        case ast.BoolOp(values=options):
            return [text for option in options for text in _spellings(program, path, option)]
        case ast.Name() if origins := _origins(program, path, node):
            return [text for origin in origins for text in _spellings(program, path, origin)]
    return [last_name(node).strip("_").upper() or "VALUE"]


def _origins(program: Program, path: str, name: ast.Name) -> list[ast.expr]:
    """The items that a comprehension's variable runs over, or the constants that the module passes to a parameter."""
    for scope in program.enclosing(path, name):
        for loop in getattr(scope, "generators", ()):
            if name.id in map(last_name, ast.walk(loop.target)):
                return _items(program, path, loop.iter)
        if isinstance(scope, Function):
            names = parameters(scope)
            if name.id in names:
                places = slice(names.index(name.id), names.index(name.id) + 1)
            elif scope.args.vararg and scope.args.vararg.arg == name.id:
                places = slice(len(names), None)
            else:
                return []
            calls = [call for where, call in program.calls if where == path and last_name(call) == scope.name]
            passed = [each for call in calls for each in call.args[places]]
            return passed if all(program.text(path, each) for each in passed) else []
    return []


def _items(program: Program, path: str, iterable: ast.expr) -> list[ast.expr]:
    match iterable:
        case ast.Call(func=ast.Attribute(value=owner, attr="items" | "values")):
            table = program.follow(path, owner).node
            return table.values if isinstance(table, ast.Dict) else []
    sequence = program.follow(path, iterable).node
    return sequence.elts if isinstance(sequence, ast.Tuple | ast.List) else []
