"""The product's Python, read without running it: names are followed through assignments and imports."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from skills.guard.anchors import definitions
from skills.guard.tree import Tree

Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(frozen=True)
class Entry:
    """One row of an index. `source` is the file that declares it, and decides which skill it belongs to."""

    kind: str
    name: str
    source: str
    cells: tuple[str, ...] = ()


@dataclass(frozen=True)
class Located:
    path: str
    node: ast.AST


class Program:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.paths = {
            found[1].removesuffix("/__init__").replace("/", "."): path
            for path in tree.source(".py")
            if (found := re.search(r"/(greenroom_\w+/.+)\.py$", path))
        }
        self.nodes = {path: list(ast.walk(tree.module(path))) for path in self.paths.values()}
        self.calls = [
            (path, node) for path, nodes in self.nodes.items() for node in nodes if isinstance(node, ast.Call)
        ]

    def follow(self, path: str, node: ast.AST) -> Located:
        """What a name stands for at the top of a module: a value, class, function or module; else the node itself."""
        found = None
        if isinstance(node, ast.Name):
            found = self._member(path, node.id)
        elif isinstance(node, ast.Attribute):
            owner = self.follow(path, node.value)
            found = self._member(owner.path, node.attr) if isinstance(owner.node, ast.Module) else None
        return found or Located(path, node)

    def _member(self, path: str, name: str) -> Located | None:
        module = self.tree.module(path)
        for statement in definitions(module).get(name, ()):
            if isinstance(statement, ast.Assign | ast.AnnAssign) and statement.value:
                return self.follow(path, statement.value)
            return Located(path, statement)
        for statement in module.body:
            if isinstance(statement, ast.ImportFrom):
                for alias in statement.names:
                    if (alias.asname or alias.name) != name:
                        continue
                    if submodule := self.paths.get(f"{statement.module}.{alias.name}"):
                        return Located(submodule, self.tree.module(submodule))
                    if origin := self.paths.get(statement.module or ""):
                        return self._member(origin, alias.name)
        return None

    def text(self, path: str, node: ast.AST | None) -> str:
        """The string that `node` stands for; empty if it is anything else."""
        found = node and self.follow(path, node).node
        return found.value if isinstance(found, ast.Constant) and isinstance(found.value, str) else ""

    def enclosing(self, path: str, node: ast.AST) -> Iterator[ast.AST]:
        """The classes, functions and comprehensions around `node`, innermost first."""
        scopes = (ast.ClassDef, Function, ast.ListComp, ast.DictComp, ast.SetComp, ast.GeneratorExp)
        for scope in reversed(self.nodes[path]):
            if isinstance(scope, scopes) and any(each is node for each in ast.walk(scope)):
                yield scope


def last_name(node: ast.AST) -> str:
    """`c` for `a.b.c`, `c[d]` and `c(d)`."""
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
        case ast.Subscript(value=inner) | ast.Call(func=inner):
            return last_name(inner)
    return ""


def keyword(call: ast.AST, name: str) -> ast.expr | None:
    return next((each.value for each in getattr(call, "keywords", ()) if each.arg == name), None)


def parameters(function: Function) -> list[str]:
    return [each.arg for each in function.args.posonlyargs + function.args.args if each.arg not in ("self", "cls")]


def package(path: str) -> str:
    """`asr` for any file of `greenroom_asr`."""
    return path.partition("greenroom_")[2].partition("/")[0]
