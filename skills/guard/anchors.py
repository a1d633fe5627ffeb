"""Finds what `path::symbol` names, and gives it a fingerprint that ignores layout and comments."""

import ast
import hashlib
import json
import re
import tomllib
from collections.abc import Callable, Iterator
from typing import Any

import yaml
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, String, is_token_subtype

from skills.guard.tree import GuardError, Tree

_LEXERS = {"lua": "lua", "proto": "protobuf", "ts": "typescript", "tsx": "tsx"}
_DATA: dict[str, Callable[[str], Any]] = {
    "toml": tomllib.loads,
    "json": json.loads,
    "yaml": lambda text: list(yaml.safe_load_all(text)),
}


def fingerprint(tree: Tree, anchor: str) -> str | None:
    """None if the anchor no longer resolves."""
    path, _, symbol = anchor.partition("::")
    if path not in tree.files:
        return None
    language = path.rpartition(".")[2]
    if language == "py":
        essence = _python(tree.module(path), symbol)
    elif language in _DATA:
        essence = _data(path, tree.text(path), symbol)
    elif language in _LEXERS:
        essence = _tokens(tree.text(path), language, symbol)
    else:
        essence = None if symbol else " ".join(tree.text(path).split())
    return None if essence is None else hashlib.sha256(essence.encode()).hexdigest()[:12]


def definitions(scope: ast.AST) -> dict[str, list[ast.stmt]]:
    """What a module, class or function defines directly, by name."""
    found: dict[str, list[ast.stmt]] = {}
    for statement in ast.iter_child_nodes(scope):
        match statement:
            case (
                ast.FunctionDef(name=name)
                | ast.AsyncFunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.AnnAssign(target=ast.Name(id=name))
                | ast.Assign(targets=[ast.Name(id=name)])
            ):
                found.setdefault(name, []).append(statement)
    return found


def _python(module: ast.Module, symbol: str) -> str | None:
    nodes: list[ast.AST] = [module]
    for name in filter(None, re.split(r"\.|::", symbol)):
        nodes = [found for scope in nodes for found in definitions(scope).get(name, ())]
    if not nodes:
        return None
    # A limit or a table that the body reads is part of what it enforces. The loop also visits what it appends.
    constants = {name: found for name, found in definitions(module).items() if name.isupper()}
    for node in nodes:
        for name in sorted({each.id for each in ast.walk(node) if isinstance(each, ast.Name)}):
            nodes += constants.pop(name, ())
    return json.dumps(_plain(nodes))


def _plain(value: Any) -> Any:
    """Unlike `ast.dump`, the same on every Python: empty fields, which new versions add, are left out."""
    match value:
        case ast.Constant():
            return ascii(value.value)
        case ast.JoinedStr():
            return [_plain(part) for part in value.values if not (isinstance(part, ast.Constant) and not part.value)]
        case ast.AST():
            fields = {name: _plain(field) for name, field in ast.iter_fields(value)}
            return [type(value).__name__, {name: field for name, field in sorted(fields.items()) if field}]
        case list():
            return [_plain(item) for item in value if not _is_docstring(item)]
        case _:
            return value


def _is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _data(path: str, text: str, symbol: str) -> str | None:
    try:
        value = _DATA[path.rpartition(".")[2]](text)
    except (ValueError, yaml.YAMLError) as error:
        raise GuardError(f"{path} cannot be read: {error}") from None
    for key in filter(None, symbol.split(".")):
        if not isinstance(value, dict) or key not in value:
            return None
        value = value[key]
    return json.dumps(value, default=str)


def _tokens(text: str, language: str, symbol: str) -> str | None:
    for name in filter(None, symbol.split(".")):
        if not (text := _in_proto(text, name) if language == "proto" else _top_level(text, name)):
            return None
    return re.sub(r",(?=[)\]}])", "", "".join(_significant(text, language)))


def _significant(text: str, language: str) -> Iterator[str]:
    for kind, token in get_lexer_by_name(_LEXERS[language]).get_tokens(text):
        if is_token_subtype(kind, String):
            yield token.replace("'", '"')
        elif not is_token_subtype(kind, Comment):
            yield re.sub(r"[\s;]", "", token)


def without_comments(proto: str) -> str:
    return re.sub(r"//[^\n]*|/\*.*?\*/", "", proto, flags=re.DOTALL)


def _in_proto(text: str, name: str) -> str:
    """A service, message or enum with its block, or an RPC or field up to its semicolon."""
    text = without_comments(text)
    if block := re.search(rf"\b(?:service|message|enum)\s+{re.escape(name)}\s*{{", text):
        depth = 0
        for brace in re.finditer(r"[{}]", text[block.start() :]):
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                return text[block.start() : block.start() + brace.end()]
    line = re.search(rf"[^;{{}}]*\b{re.escape(name)}\s*[(=][^;]*;", text)
    return line[0] if line else ""


def _top_level(text: str, name: str) -> str:
    """A TypeScript or Lua declaration, which runs to the next one that starts in the first column."""
    opening = r"^(?:(?:export|default|async|local)\s+)*(?:function\*?|const|let|class|type|interface)\s+"
    found = re.search(rf"{opening}{re.escape(name)}\b.*?(?={opening}|\Z)", text, re.DOTALL | re.MULTILINE)
    return found[0] if found else ""
