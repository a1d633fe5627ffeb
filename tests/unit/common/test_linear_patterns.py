"""No regular expression in the product does more than linear work, whatever text it meets."""

import ast
import gc
import importlib
import re
import tomllib
from collections import defaultdict
from pathlib import Path
from types import FunctionType, ModuleType

import pytest

from tests.support.backtracking import slow_input

ROOT = Path(__file__).parents[3]
PACKAGES = [
    ROOT / path
    for path in tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"][
        "packages"
    ]
    if not path.startswith("generated")
]
ONCE = ("match", "fullmatch", "search")
EVERYWHERE = ("compile", "finditer", "findall", "sub", "subn", "split")


class Names(dict):
    """A module's names. A local one, from which a pattern is built as the program runs, stands for a plain word."""

    def __missing__(self, name):
        return "word"


def patterns_within(value, depth=4):
    if isinstance(value, re.Pattern):
        yield value
    elif depth and not isinstance(value, ModuleType | FunctionType | type):
        for part in gc.get_referents(value):
            yield from patterns_within(part, depth - 1)


def patterns_of(package):
    """Each pattern that is a constant, lies within one or is written in a call, with the ways in which it is run."""
    trees = {path: ast.parse(path.read_bytes()) for path in package.rglob("*.py") if path.stem != "__main__"}
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    methods = {id(node.value): node.attr for node in nodes if isinstance(node, ast.Attribute)}
    uses = defaultdict(set)
    for node in nodes:
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            uses[getattr(node, "id", None) or node.attr].add(methods.get(id(node), "finditer"))
    for path, tree in trees.items():
        name = ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
        names = Names(vars(importlib.import_module(name)))
        assigned = {
            node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
        constants = set()
        for constant in sorted(assigned & names.keys()):
            for pattern in patterns_within(names[constant]):
                constants.add(pattern.pattern)
                ways = uses[constant] - {"pattern"} if pattern is names[constant] else {"finditer"}
                yield from ((f"{name}.{constant}", pattern, way) for way in sorted(ways))
        for call in ast.walk(tree):
            match call:
                case ast.Call(ast.Attribute(ast.Name("re"), way), [source, *rest]) if way in ONCE + EVERYWHERE:
                    text = eval(ast.unparse(source), {}, names)
                    flags = sum(map(re.RegexFlag.__getitem__, flag_names([*rest, *call.keywords])))
                    if way != "compile" or text not in constants:
                        yield f"{name}:{call.lineno}", re.compile(text, flags), way


def flag_names(arguments):
    named = {node.attr for each in arguments for node in ast.walk(each) if isinstance(node, ast.Attribute)}
    return named & re.RegexFlag.__members__.keys()


@pytest.mark.parametrize("package", PACKAGES, ids=lambda path: path.name)
def test_every_pattern_is_linear(package):
    found = {(pattern, way if way in ONCE else "finditer"): place for place, pattern, way in patterns_of(package)}

    slow = [
        f"{place} {way} on {text!r}" for (pattern, way), place in found.items() if (text := slow_input(pattern, way))
    ]

    assert not slow, "\n".join(slow)


def test_constants_calls_and_built_patterns_are_all_found(tmp_path, monkeypatch):
    (package := tmp_path / "sample_of_patterns").mkdir()
    (package / "__init__.py").write_text(
        "import re\nONE = re.compile('a+')\nMANY = {'b': [re.compile(each) for each in ['b+']]}\n"
        "def read(text, end): return ONE.match(text), re.sub(f'c+{end}', '', text)"
    )
    monkeypatch.syspath_prepend(tmp_path)

    found = {(pattern.pattern, way) for _, pattern, way in patterns_of(package)}

    assert found >= {("a+", "match"), ("b+", "finditer"), ("c+word", "sub")}


@pytest.mark.parametrize(
    ("source", "method", "is_slow"),
    [
        (r"\d[\d,]*\d*%", "finditer", True),
        (r"(?<![\d,])\d[\d,]*+%", "finditer", False),
        (r"\s+$", "search", True),
        (r"\s+$", "match", False),
        (r"(a|aa)+b", "match", True),
        (r"<.*?>", "finditer", True),
        (r"<[^<>]*>", "finditer", False),
        (r"\w+\s*\w*", "fullmatch", True),
        (r"\w{1,80}@", "finditer", False),
        (r"x(?=.*y)", "finditer", True),
    ],
)
def test_the_search_tells_slow_patterns_from_linear_ones(source, method, is_slow):
    assert bool(slow_input(re.compile(source), method)) is is_slow
